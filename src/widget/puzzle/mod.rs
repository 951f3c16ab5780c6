//! `<shortway-island>` and `<shortway-spider>`.

mod acting;
mod choosing;
mod saving;
mod values;
mod view;

use std::mem::take;

use super::Aside;
use crate::explore::Explorer;
use crate::fault::Fault;
use crate::figure::{Position, Stage};
use crate::program::ProgramExercise;
use crate::read::Import;
use crate::round::Assignment;
use crate::scene::{
    Attribute, AttributeChange, Attributes, Kind, Marking, Mode, Part, Scene, Settings, Shown, Tag,
    word,
};
use crate::session::SharedSession;
use crate::tasks::Task;
use values::ResultKey;

/// The attributes that set a challenge, besides its map.
const CHALLENGE: &[Attribute] = {
    use Attribute::{Cells, Clue, Fly, Radials, Rings, Seed, Spider, Target, Task};
    &[Task, Seed, Cells, Spider, Fly, Rings, Radials, Clue, Target]
};

/// The model that the attributes have chosen.
enum Active {
    /// The explorer, to use or only to look at.
    Figure(Mode),
    /// With its explanation, which opens once the answer is known.
    Practice(SharedSession, Shown),
    Program(Box<ProgramExercise>),
    /// An attribute is so bad that there is nothing to show.
    Refused(Option<Fault>),
}

pub(crate) struct Puzzle {
    tag: Tag,
    attributes: Attributes,
    settings: Settings,
    explorer: Explorer,
    active: Active,
    /// Where the mouse is over the figure, while no button is down.
    pub(crate) pointer: Option<Position>,
    /// The marking of the round whose session this element works on.
    round_marking: Marking,
    sessions: Aside<SharedSession>,
    programs: Aside<Box<ProgramExercise>>,
    last_result: Option<ResultKey>,
}

impl Puzzle {
    pub(crate) fn new(tag: Tag) -> Self {
        let attributes = Attributes::default();
        Self {
            tag,
            settings: Settings::read(tag, &attributes, Shown::default()),
            attributes,
            explorer: Explorer::new(tag),
            active: Active::Figure(Mode::Explore),
            pointer: None,
            round_marking: Marking::default(),
            sessions: Aside::new(),
            programs: Aside::new(),
            last_result: None,
        }
    }

    pub(crate) fn of(scene: &Scene) -> Self {
        let mut puzzle = Self::new(scene.tag);
        puzzle.configure(scene.changes(), false);
        puzzle
    }

    /// Takes a batch of attributes as one change. Their order does not matter.
    pub(crate) fn configure(&mut self, changes: Vec<AttributeChange>, was_on_screen: bool) {
        self.attributes.update(changes);
        self.settings = Settings::read(self.tag, &self.attributes, take(&mut self.settings.shown));
        self.explorer.get_mut().configure(&self.attributes, &self.settings, was_on_screen);
        if let Some(next) = self.next_model() {
            self.switch_to(next);
        }
        if self.attributes.has_changed(&[Attribute::Mode]) {
            self.round_marking = Marking::default();
        }
        self.set_marking();
    }

    fn marking(&self) -> Marking {
        self.settings.marking.max(self.round_marking)
    }

    fn set_marking(&self) {
        if let Some(session) = self.session() {
            session.borrow_mut().marking = self.marking();
        }
    }

    fn is_challenge(&self) -> bool {
        self.settings.mode == Some(Mode::Practice)
            && self.settings.kind.is_none_or(Kind::is_challenge)
    }

    /// What makes a programming exercise homework.
    fn assignment(&self) -> Option<Assignment> {
        Assignment::from_text(self.attributes.get(Attribute::Assignment)?)
    }

    pub(crate) fn session(&self) -> Option<&SharedSession> {
        if let Active::Practice(session, _) = &self.active { Some(session) } else { None }
    }

    /// The session on screen, if it is of this task.
    fn session_at(&self, task: &Task) -> Option<&SharedSession> {
        self.session().filter(|session| session.borrow().task().asks_the_same(task))
    }

    /// Works on a round's session from now on, if that is of the exercise on screen.
    pub(crate) fn attach(&mut self, session: &SharedSession, marking: Marking) {
        let is_ours = self.session_at(session.borrow().task()).is_some();
        if is_ours && let Active::Practice(own, _) = &mut self.active {
            *own = session.clone();
            self.round_marking = marking;
            self.set_marking();
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        let mut stage = match &self.active {
            Active::Program(program) => return program.stage(),
            Active::Practice(session, shown) => session.borrow().stage(shown),
            _ => self.explorer.get().figure(&self.settings),
        };
        match &mut stage {
            Stage::Web(web) => {
                web.has_line &= !self.settings.hides(Part::Route);
                web.has_length &= !self.settings.hides(Part::Result);
            }
            Stage::Island(island) => {
                island.overlay.pointer = self.pointer.map(|at| island.window().cell_at(at));
            }
        }
        stage
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        match self.active {
            Active::Figure(mode) => Some(mode),
            Active::Practice(..) => Some(Mode::Practice),
            Active::Program(_) => Some(Mode::Program),
            Active::Refused(_) => None,
        }
    }

    /// Whether the host may have the answer. A cover does not hide it from the host, but practice does.
    pub(crate) fn has_result(&self) -> bool {
        matches!(self.active, Active::Figure(_))
            || self.session().is_some_and(|session| session.borrow().shows_answer())
    }

    /// The property `drawing`.
    pub(crate) fn drawing(&self) -> u32 {
        if let Explorer::Island(island) = &self.explorer { island.drawing() } else { 0 }
    }

    pub(crate) fn scene(&self) -> Scene {
        let attributes = if self.settings.mode == Some(Mode::Program) {
            self.program_attributes()
        } else if self.is_challenge() {
            [self.challenge_attributes(), self.settings.attributes()].concat()
        } else {
            self.explorer.get().scene(&self.attributes, &self.settings)
        };
        Scene { tag: self.tag, attributes }
    }

    fn program_attributes(&self) -> Vec<(Attribute, String)> {
        let mut attributes = vec![(Attribute::Mode, word(Mode::Program).into())];
        if let Some(seed) = &self.settings.seed {
            attributes.push((Attribute::Seed, seed.clone()));
        }
        if let Some(assignment) = self.assignment() {
            attributes.push((Attribute::Assignment, assignment.to_text()));
        }
        attributes
    }

    fn challenge_attributes(&self) -> Vec<(Attribute, String)> {
        if let Some(session) = self.session() {
            return session.borrow().task().rules().scene().attributes;
        }
        // Those of a refused challenge stay as they were given, so that a reload does not set another.
        let mut given = self.attributes.given(CHALLENGE);
        if let Some(Ok(import)) = self.attributes.get(Attribute::Map).map(Import::read) {
            given.push((Attribute::Map, import.board.to_string()));
        }
        given
    }
}
