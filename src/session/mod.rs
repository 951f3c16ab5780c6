//! A learner at one exercise: what all tasks share, which is undo, hints, tries and the score.

mod marking;
mod merge;
mod strokes;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use crate::action::{Effects, History, Topic};
use crate::scene::Marking;
use crate::score::{Answer, Evidence, Record};
use crate::tasks::{Help, Input, Task, Work};
pub(crate) use view::SessionView;

/// A round owns its sessions, and the element that shows one holds it too.
pub(crate) type SharedSession = Rc<RefCell<Session>>;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SessionAction {
    /// Takes back the stroke under way.
    Cancel,
    Undo,
    Redo,
    Check,
    Hint,
    Reveal,
    #[serde(untagged)]
    Play(Input),
}

/// All of a session that is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) work: Work,
    pub(crate) hints: u8,
    pub(crate) is_revealed: bool,
    pub(crate) record: Record,
    /// Only a round saves it.
    pub(crate) evidence: Evidence<Work>,
}

impl Progress {
    /// Whether the answer was revealed before the learner had found it.
    pub(crate) fn is_given_up(&self) -> bool {
        self.is_revealed && !self.record.is_won()
    }
}

#[derive(Clone)]
pub(crate) struct Session {
    /// The element that shows the session sets it.
    pub(crate) marking: Marking,
    history: History<Task>,
    /// The task as the stroke under way would leave it.
    stroke: Option<Task>,
    hints: u8,
    /// Hints taken after the right answer. They cost nothing, and are not saved.
    late_hints: u8,
    /// Whether the hint is newer than the verdict. The newer is shown first, where a phone has it
    /// in sight.
    is_hint_newest: bool,
    is_revealed: bool,
    record: Record,
    evidence: Evidence<Work>,
}

impl Session {
    pub(crate) fn new(task: Task) -> Self {
        Self {
            marking: Marking::default(),
            history: History::new(task),
            stroke: None,
            hints: 0,
            late_hints: 0,
            is_hint_newest: false,
            is_revealed: false,
            record: Record::default(),
            evidence: Evidence::default(),
        }
    }

    /// `None` unless the progress could have been made on this task.
    pub(crate) fn resumed(mut task: Task, progress: Progress) -> Option<Self> {
        let Progress { work, hints, is_revealed, record, evidence } = progress;
        let is_resumed = task.rules_mut().resume(&work);
        if !is_resumed || !record.is_possible() {
            return None;
        }
        let hints = hints.min(task.rules().hint_count());
        Some(Self { hints, is_revealed, record, evidence, ..Self::new(task) })
    }

    pub(crate) fn shared(self) -> SharedSession {
        Rc::new(RefCell::new(self))
    }

    /// Without the stroke under way.
    pub(crate) fn task(&self) -> &Task {
        self.history.present()
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress {
            work: self.task().rules().work(),
            hints: self.hints,
            is_revealed: self.is_revealed,
            record: self.record.clone(),
            evidence: self.evidence.clone(),
        }
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.progress() != Progress::default()
    }

    /// The best so far. `None` before the first check, unless the answer was revealed.
    pub(crate) fn score(&self) -> Option<f64> {
        self.record.best(self.is_revealed)
    }

    fn is_strict(&self) -> bool {
        self.marking == Marking::Strict
    }

    /// Whether an answer can still earn anything.
    pub(crate) fn is_open(&self) -> bool {
        !self.is_revealed && !self.record.is_won()
    }

    fn is_solved(&self) -> bool {
        self.task().rules().answer().is_some_and(|answer| answer.correct)
    }

    /// Once the answer is known, it takes the place of the hints.
    fn help(&self) -> Help {
        let shows_answer = self.is_revealed || self.is_solved();
        let tells_nearness = shows_answer || !self.is_strict();
        let hints = if shows_answer { 0 } else { self.hints_taken() };
        Help { hints, shows_answer, tells_nearness }
    }

    /// After a merge, the two counts can add up to more hints than the task has.
    fn hints_taken(&self) -> u8 {
        (self.hints + self.late_hints).min(self.task().rules().hint_count())
    }

    pub(crate) fn shows_answer(&self) -> bool {
        self.help().shows_answer
    }

    fn has_more_hints(&self) -> bool {
        self.hints_taken() < self.task().rules().hint_count() && !self.shows_answer()
    }

    pub(crate) fn dispatch(&mut self, action: SessionAction) -> Effects {
        let before = self.progress();
        let effects = self.act(action);
        let progressed = self.progress() != before;
        if progressed || matches!(effects.topic, Some(Topic::Verdict | Topic::Hint)) {
            self.is_hint_newest = effects.topic == Some(Topic::Hint);
        }
        Effects { progressed, ..effects }
    }

    fn act(&mut self, action: SessionAction) -> Effects {
        // Every action ends the stroke under way, unless `play` carries it on.
        let stroke = self.stroke.take();
        match action {
            SessionAction::Play(input) => self.play(&input, stroke),
            SessionAction::Cancel => Effects::default(),
            // In the middle of a stroke, they only take that back.
            SessionAction::Undo | SessionAction::Redo if stroke.is_some() => Effects::default(),
            SessionAction::Undo => {
                self.history.undo_or(self.task().rules().one_step_back());
                Topic::Progress.into()
            }
            SessionAction::Redo => {
                self.history.redo();
                Topic::Progress.into()
            }
            SessionAction::Check => self.check(),
            SessionAction::Hint => self.take_hint(),
            SessionAction::Reveal => self.reveal(),
        }
    }

    fn take_hint(&mut self) -> Effects {
        if !self.has_more_hints() {
            return Effects::default();
        }
        if self.is_open() {
            self.hints += 1;
        } else {
            self.late_hints += 1;
        }
        Topic::Hint.into()
    }

    fn reveal(&mut self) -> Effects {
        if self.shows_answer() {
            return Effects::default();
        }
        let mut task = self.task().clone();
        task.rules_mut().reveal();
        self.history.amend(task);
        self.is_revealed = true;
        Effects { answer: Some(Answer::default()), ..Topic::Reveal.into() }
    }
}
