//! The kinds of exercise. A task says what an input does, what an answer is worth and what is on
//! the board. Undo, hints, tries and saving are the session's, and so the same for all.

mod find;
mod jump;
mod reshape;
mod route;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::action::Arrow;
use crate::fault::Fault;
use crate::figure::island::InView;
use crate::figure::{Position, Stage};
use crate::island::generate::generate_island;
use crate::island::reshape::Change;
use crate::island::{Board, Cell, Problem};
use crate::random::Difficulty;
use crate::scene::{Attribute, Attributes, Kind, Scene, Shown};
use crate::score::Answer;
use crate::spider::generate::generate_jump;
use crate::spider::{Jump, Web};
use find::{FindTask, FindView};
use jump::{JumpTask, JumpView};
use reshape::{ReshapeTask, ReshapeView};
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
        #[serde(default, rename = "inView")]
        in_view: InView,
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
    /// Cells, or points as ring and radial, that stand each for itself.
    pub(crate) marks: Vec<Cell>,
    /// Whether the route or the marks stand as they were checked.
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
    /// Whether anything may say how near an answer is.
    pub(crate) tells_nearness: bool,
}

/// The question and its right answer, for a teacher's report.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct Key {
    /// In ASCII without spaces, such as `H3-E2_45deg`.
    question: String,
    pub(crate) answer: String,
}

pub(crate) trait Rules {
    /// The element and the attributes that set this task, without `mode`.
    fn scene(&self) -> Scene;
    /// The length that the exercise is about, if that tells it from others. A round avoids the same twice.
    fn length(&self) -> Option<f64> {
        None
    }
    fn key(&self) -> Key;
    fn hints(&self) -> u8;

    fn play(&mut self, input: &Input);
    /// Whether, under generous marking, a right answer needs no check.
    fn checks_itself(&self) -> bool {
        false
    }
    /// Whether the last move has handed the work in by itself.
    fn is_finished(&self) -> bool {
        false
    }
    /// False if there is nothing to check.
    fn check(&mut self) -> bool;
    /// The check that stands.
    fn answer(&self) -> Option<Answer>;
    /// The rule that the checked route breaks.
    fn flaw(&self) -> Option<Problem> {
        None
    }
    /// Whether the work is a whole answer, which under strict marking can cost something.
    fn is_complete(&self) -> bool {
        true
    }
    /// Whether a whole answer waits for a check.
    fn awaits_check(&self) -> bool;
    /// The same text for the same answer, however it was entered.
    fn fingerprint(&self) -> String;
    /// Makes way for our answer, or puts it on the board.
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
    Reshape(ReshapeTask),
    Find(FindTask),
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum TaskView {
    Route(RouteView),
    Jump(JumpView),
    Reshape(ReshapeView),
    Find(FindView),
}

impl Task {
    /// `None` without land.
    pub(crate) fn on_island(board: Board) -> Option<Self> {
        Some(Self::Route(Box::new(RouteTask::new(board)?)))
    }

    pub(crate) fn on_web(jump: Jump) -> Self {
        Self::Jump(JumpTask::new(jump))
    }

    /// The challenge that the attributes set. `None` for a route or a jump, which an explorer sets.
    pub(crate) fn challenge(
        kind: Kind,
        given: &Attributes,
        difficulty: Difficulty,
    ) -> Option<Result<Self, Fault>> {
        Some(match kind {
            Kind::Grow => ReshapeTask::set(Change::Grow, given, difficulty).map(Self::Reshape),
            Kind::Storm => ReshapeTask::set(Change::Storm, given, difficulty).map(Self::Reshape),
            Kind::Find => FindTask::set(given, difficulty).map(Self::Find),
            Kind::Route | Kind::Jump | Kind::Challenges => return None,
        })
    }

    /// The exercise of a scene as an element or a link gives it.
    pub(crate) fn of(scene: Scene) -> Option<Self> {
        let size = |name, usual| scene.get(name).map_or(Some(usual), |text| text.parse().ok());
        match scene.kind() {
            Kind::Route => Self::on_island(Board::from_rows(scene.get(Attribute::Map)?)),
            Kind::Jump => {
                let usual = Web::default();
                let web = Web::new(
                    size(Attribute::Rings, usual.rings)?,
                    size(Attribute::Radials, usual.radials)?,
                )
                .ok()?;
                Some(Self::on_web(
                    web.jump(scene.get(Attribute::Spider)?, scene.get(Attribute::Fly)?).ok()?,
                ))
            }
            kind => {
                Self::challenge(kind, &Attributes::of(scene.attributes), Difficulty::Medium)?.ok()
            }
        }
    }

    pub(crate) fn generate(kind: Kind, seed: &str, difficulty: Difficulty) -> Option<Self> {
        match kind {
            Kind::Route => Self::on_island(generate_island(seed, difficulty).ok()?),
            Kind::Jump => generate_jump(seed, difficulty, None).ok().map(Self::on_web),
            _ => Self::challenge(
                kind,
                &Attributes::of(vec![(Attribute::Seed, seed.into())]),
                difficulty,
            )?
            .ok(),
        }
    }

    pub(crate) fn asks_the_same(&self, other: &Self) -> bool {
        self.rules().scene() == other.rules().scene()
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Route(task) => task.as_ref(),
            Self::Jump(task) => task,
            Self::Reshape(task) => task,
            Self::Find(task) => task,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Route(task) => task.as_mut(),
            Self::Jump(task) => task,
            Self::Reshape(task) => task,
            Self::Find(task) => task,
        }
    }
}
