//! The kinds of exercise. A task says what an input does, what an answer is worth and what is on
//! the board. Undo, hints, tries and saving are the session's, and so the same for all.

mod jump;
mod route;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::figure::{Position, Stage};
use crate::island::generate::generate_island;
use crate::island::{Board, Cell};
use crate::model::{Answer, Arrow};
use crate::random::Difficulty;
use crate::scene::{Scene, Shown, Tag};
use crate::spider::Jump;
use crate::spider::generate::generate_jump;
use jump::{JumpTask, JumpView};
use route::{RouteTask, RouteView};

/// What a learner does on the board or in the answer's field. A task ignores what it has no use for.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Input {
    Press {
        at: Position,
    },
    Drag {
        at: Position,
    },
    Release,
    Arrow {
        key: Arrow,
    },
    /// Space: a click at the cursor.
    Toggle,
    StepBack,
    Clear,
    Write {
        text: String,
    },
}

/// A learner's work, in the one form that is saved. Each task uses the parts that it needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Work {
    /// Cells that follow each other, and a second such run that waits to be joined to them.
    pub(crate) route: Vec<Cell>,
    pub(crate) rest: Vec<Cell>,
    /// Whether the route stands as it was checked.
    pub(crate) checked: bool,
    /// The text that was checked last, and that which is being worked on.
    pub(crate) answer: String,
    pub(crate) draft: String,
}

/// How much the learner may see.
#[derive(Clone, Copy)]
pub(crate) struct Help {
    /// The hints on screen.
    pub(crate) hints: u8,
    pub(crate) shows_answer: bool,
}

/// The question and its right answer, for a teacher's report.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct Key {
    /// In ASCII without spaces, such as `H3-E2_45deg`.
    question: String,
    answer: String,
}

pub(crate) trait Rules {
    /// The element and the attributes that set this task, without `mode`.
    fn scene(&self) -> Scene;
    /// The length that is asked for, by which a round keeps its exercises different.
    fn length(&self) -> f64;
    fn key(&self) -> Key;
    fn hints(&self) -> u8;

    fn play(&mut self, input: &Input);
    /// Whether the last move has handed the work in by itself.
    fn is_finished(&self) -> bool {
        false
    }
    /// False if there is nothing to check.
    fn check(&mut self) -> bool;
    /// The check that stands.
    fn answer(&self) -> Option<Answer>;
    /// Makes way for our answer.
    fn reveal(&mut self) {}
    /// Restored work has no history, so Undo takes it back by this.
    fn earlier(&self) -> Option<Task> {
        None
    }

    fn work(&self) -> Work;
    /// `None` unless the work is possible. Its verdict is not saved, but made again.
    fn resume(&mut self, work: &Work) -> Option<()>;

    fn stage(&self, shown: Shown, help: Help) -> Stage;
    fn view(&self, help: Help) -> TaskView;
}

/// What is asked, together with the learner's work on it.
#[derive(Clone)]
pub(crate) enum Task {
    Route(Box<RouteTask>),
    Jump(JumpTask),
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum TaskView {
    Route(RouteView),
    Jump(JumpView),
}

impl Task {
    /// `None` without land.
    pub(crate) fn on_island(board: Board) -> Option<Self> {
        Some(Self::Route(Box::new(RouteTask::new(board)?)))
    }

    pub(crate) fn on_web(jump: Jump) -> Self {
        Self::Jump(JumpTask::new(jump))
    }

    pub(crate) fn generate(puzzle: Tag, seed: &str, difficulty: Difficulty) -> Option<Self> {
        if puzzle == Tag::Spider {
            generate_jump(seed, difficulty, None).ok().map(Self::on_web)
        } else {
            Self::on_island(generate_island(seed, difficulty).ok()?)
        }
    }

    pub(crate) fn asks_the_same(&self, other: &Self) -> bool {
        self.rules().scene() == other.rules().scene()
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Route(task) => task.as_ref(),
            Self::Jump(task) => task,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Route(task) => task.as_mut(),
            Self::Jump(task) => task,
        }
    }
}
