//! The `state` of an island or a spider element.

use serde::{Deserialize, Serialize};

use crate::island::Cell;
use crate::program::ProgramProgress;
use crate::read::Import;
use crate::scene::{Attribute, Scene, Tag};
use crate::score::Record;
use crate::session::{Progress, Session};
use crate::spider::Web;
use crate::tasks::{Task, Work};

const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum State {
    Exercise(ExerciseState),
    Program {
        version: u8,
        program: Tag,
        seed: String,
        #[serde(flatten)]
        progress: Box<ProgramProgress>,
    },
}

/// Earlier releases left out the fields that went without saying.
#[derive(Serialize, Deserialize)]
pub(crate) struct ExerciseState {
    version: u8,
    #[serde(flatten)]
    task: TaskState,
    #[serde(default)]
    hints: u8,
    #[serde(default)]
    revealed: bool,
    record: Option<Record>,
}

/// A state does not name its variant. The first whose fields are there is read.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum TaskState {
    /// Any challenge.
    Marks {
        /// Its attributes, as a link's fragment.
        exercise: String,
        marks: Vec<Cell>,
        checked: bool,
    },
    Route {
        map: String,
        route: Vec<Cell>,
        #[serde(default)]
        rest: Vec<Cell>,
        #[serde(default)]
        checked: bool,
    },
    Jump {
        spider: String,
        fly: String,
        rings: i32,
        radials: i32,
        answer: String,
        draft: Option<String>,
    },
}

impl ExerciseState {
    pub(crate) fn of(session: &Session) -> Self {
        let Progress { work, hints, is_revealed: revealed, record, .. } = session.progress();
        let Work { route, rest, marks, checked, answer, draft } = work;
        let scene = session.task().rules().scene();
        let text = |name| scene.get(name).unwrap_or_default().to_owned();
        let size = |name, usual| text(name).parse().unwrap_or(usual);
        let task = if scene.kind().is_challenge() {
            TaskState::Marks { exercise: scene.to_fragment(), marks, checked }
        } else if scene.tag == Tag::Island {
            TaskState::Route { map: text(Attribute::Map), route, rest, checked }
        } else {
            TaskState::Jump {
                spider: text(Attribute::Spider),
                fly: text(Attribute::Fly),
                rings: size(Attribute::Rings, Web::default().rings),
                radials: size(Attribute::Radials, Web::default().radials),
                answer,
                draft: Some(draft),
            }
        };
        Self { version: VERSION, task, hints, revealed, record: Some(record) }
    }

    /// `None` for a faulty state.
    pub(crate) fn open(self) -> Option<Session> {
        if self.version != VERSION {
            return None;
        }
        let (task, work) = match self.task {
            TaskState::Marks { exercise, marks, checked } => {
                let task = Task::of(Scene::from_fragment(&exercise).ok()?)?;
                (task, Work { marks, checked, ..Work::default() })
            }
            TaskState::Route { map, route, rest, checked } => {
                let task = Task::on_island(Import::read(&map).ok()?.board)?;
                (task, Work { route, rest, checked, ..Work::default() })
            }
            TaskState::Jump { spider, fly, rings, radials, answer, draft } => {
                let jump = Web::new(rings, radials).ok()?.jump(&spider, &fly).ok()?;
                let draft = draft.unwrap_or_else(|| answer.clone());
                (Task::on_web(jump), Work { answer, draft, ..Work::default() })
            }
        };
        let has_record = self.record.is_some();
        let record = self.record.unwrap_or_default();
        let progress = Progress {
            work,
            hints: self.hints,
            is_revealed: self.revealed,
            record,
            ..Progress::default()
        };
        let mut session = Session::resumed(task, progress)?;
        if !has_record {
            // Then the checked answer in the state is the only try that is known.
            session.count_try();
        }
        Some(session)
    }
}
