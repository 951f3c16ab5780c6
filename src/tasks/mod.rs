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
    /// The route, as cells that follow each other.
    pub(crate) route: Vec<Cell>,
    /// The far end of a route whose middle is being redrawn.
    pub(crate) rest: Vec<Cell>,
    /// The cells that were marked. A point of the web has its ring as row and its radial as column.
    pub(crate) marks: Vec<Cell>,
    /// Whether the route or the marks stand as they were checked.
    pub(crate) checked: bool,
    /// The text that was checked last.
    pub(crate) answer: String,
    /// The text in the field.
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

/// What a session needs of a task.
pub(crate) trait Rules {
    /// The element and the attributes that set this task, without `mode`.
    fn scene(&self) -> Scene;
    /// The length that the exercise is about, so that a round can avoid the same one twice.
    /// `None` if the length does not tell it from other exercises.
    fn length(&self) -> Option<f64> {
        None
    }
    fn key(&self) -> Key;
    fn hint_count(&self) -> u8;

    fn play(&mut self, input: &Input);
    /// Whether, under generous marking, a right answer needs no check.
    fn checks_itself(&self) -> bool {
        false
    }
    /// Whether the last move calls for such a check, as closing a route does.
    fn triggers_check(&self) -> bool {
        false
    }
    /// Marks the work as checked. False if there is nothing to check.
    fn check(&mut self) -> bool;
    /// The result of the last check, while that still holds for the work.
    fn answer(&self) -> Option<Answer>;
    /// The rule that the checked route breaks.
    fn flaw(&self) -> Option<Problem> {
        None
    }
    /// Whether the work is a whole answer. Under strict marking, checking anything less is free.
    fn is_complete(&self) -> bool {
        true
    }
    /// Whether a whole answer waits for a check.
    fn awaits_check(&self) -> bool;
    /// The same text for the same answer, however it was entered.
    fn fingerprint(&self) -> String;
    /// Changes the work for Reveal: clears the wrong answer, or puts the right one on the board.
    fn reveal(&mut self) {}
    /// The task without its last move. Undo uses it for restored work, which has no history.
    fn one_step_back(&self) -> Option<Task> {
        None
    }

    fn work(&self) -> Work;
    /// Takes up saved work, and judges it again if it was checked.
    /// False if the work is impossible here, and the task must then be discarded.
    #[must_use]
    fn resume(&mut self, work: &Work) -> bool;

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
        attributes: &Attributes,
        difficulty: Difficulty,
    ) -> Option<Result<Self, Fault>> {
        Some(match kind {
            Kind::Grow => ReshapeTask::from_attributes(Change::Grow, attributes, difficulty)
                .map(Self::Reshape),
            Kind::Storm => ReshapeTask::from_attributes(Change::Storm, attributes, difficulty)
                .map(Self::Reshape),
            Kind::Find => FindTask::from_attributes(attributes, difficulty).map(Self::Find),
            Kind::Route | Kind::Jump | Kind::Challenges => return None,
        })
    }

    /// The exercise of a scene as an element or a link gives it.
    pub(crate) fn of(scene: Scene) -> Option<Self> {
        match scene.kind() {
            Kind::Route => Self::on_island(Board::from_rows(scene.get(Attribute::Map)?)),
            Kind::Jump => jump_of(&scene).map(Self::on_web),
            kind => {
                let attributes = Attributes::of(scene.attributes);
                Self::challenge(kind, &attributes, Difficulty::Medium)?.ok()
            }
        }
    }

    pub(crate) fn generate(kind: Kind, seed: &str, difficulty: Difficulty) -> Option<Self> {
        match kind {
            Kind::Route => Self::on_island(generate_island(seed, difficulty).ok()?),
            Kind::Jump => generate_jump(seed, difficulty, None).ok().map(Self::on_web),
            _ => {
                let attributes = Attributes::of(vec![(Attribute::Seed, seed.into())]);
                Self::challenge(kind, &attributes, difficulty)?.ok()
            }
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

fn jump_of(scene: &Scene) -> Option<Jump> {
    let size = |name, usual| match scene.get(name) {
        Some(text) => text.parse().ok(),
        None => Some(usual),
    };
    let rings = size(Attribute::Rings, Web::default().rings)?;
    let radials = size(Attribute::Radials, Web::default().radials)?;
    let web = Web::new(rings, radials).ok()?;
    web.jump(scene.get(Attribute::Spider)?, scene.get(Attribute::Fly)?).ok()
}
