//! A learner's input, and which of it becomes a step that Undo takes back.

use super::Session;
use crate::action::{Effects, Topic};
use crate::tasks::{Input, Task};

impl Session {
    /// A stroke works on a copy of the task until it is released, so a cancelled one is never an answer.
    pub(super) fn play(&mut self, input: &Input, stroke: Option<Task>) -> Effects {
        let continues_stroke = matches!(input, Input::Drag { .. } | Input::Release);
        let mut task = if continues_stroke {
            let Some(stroke) = stroke else { return Effects::default() };
            stroke
        } else {
            self.task().clone()
        };
        task.rules_mut().play(input);
        match input {
            Input::Press { .. } | Input::Drag { .. } => {
                self.stroke = Some(task);
                Effects::default()
            }
            // A text field has a history of its own.
            Input::Write { .. } => {
                self.history.amend(task);
                Effects::default()
            }
            _ => self.finish_move(task),
        }
    }

    /// `task` is as the move has left it. Moving only the cursor is no step to undo.
    fn finish_move(&mut self, task: Task) -> Effects {
        if task.rules().triggers_check() && !self.is_strict() {
            self.history.push(task);
            self.check()
        } else if task.rules().work() == self.task().rules().work() {
            self.history.amend(task);
            Topic::Cursor.into()
        } else {
            self.history.push(task);
            Topic::Progress.into()
        }
    }
}
