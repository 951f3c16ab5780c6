//! `<shortway-island>` and `<shortway-spider>`.

mod saving;
mod values;

use std::mem::{replace, take};

use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use super::{Aside, Frame};
use crate::action::{Effects, Topic};
use crate::explore::{Explorer, Tools};
use crate::fault::Fault;
use crate::figure::{Position, Stage, StageView};
use crate::program::{ProgramAction, ProgramExercise, ProgramView};
use crate::read::Import;
use crate::round::Assignment;
use crate::scene::{
    Attribute, Attributes, Change, Kind, Layer, Marking, Mode, Part, Scene, Settings, ShowAction,
    Shown, Tag, word,
};
use crate::session::{Session, SessionAction, SessionView, SharedSession};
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
    /// That of the round whose session this element works on.
    round_marking: Marking,
    sessions: Aside<SharedSession>,
    programs: Aside<Box<ProgramExercise>>,
    last_result: Option<ResultKey>,
}

/// It holds nothing that is covered or that practice hides.
#[derive(Serialize, Tsify)]
pub(crate) struct PuzzleView {
    frame: Frame,
    stage: StageView,
    /// One of these three, by the mode.
    tools: Option<Tools>,
    session: Option<SessionView>,
    program: Option<ProgramView>,
}

/// An action of the active model, or one that changes how its figure is shown.
#[derive(Deserialize)]
#[serde(untagged)]
enum Action<Own> {
    /// First, since strokes are among these, and each variant that does not fit costs an `Error`.
    Own(Own),
    Show(ShowAction),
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
    pub(crate) fn configure(&mut self, changes: Vec<Change>, was_on_screen: bool) {
        self.attributes.update(changes);
        self.settings = Settings::read(self.tag, &self.attributes, take(&mut self.settings.shown));
        self.explorer.get_mut().configure(&self.attributes, &self.settings, was_on_screen);
        if let Some(next) = self.next_model() {
            match replace(&mut self.active, next) {
                Active::Practice(session, _) if session.borrow().is_begun() => {
                    session.borrow_mut().dispatch(SessionAction::Cancel);
                    self.sessions.put(session);
                }
                Active::Program(program) if program.is_begun() => {
                    self.programs.put(program);
                }
                _ => {}
            }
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

    /// `None` if the active one stays.
    fn next_model(&mut self) -> Option<Active> {
        let seed = self.settings.seed.clone().unwrap_or_default();
        let has_bad_assignment =
            self.attributes.get(Attribute::Assignment).is_some() && self.assignment().is_none();
        Some(match (self.settings.mode, &self.active) {
            (Some(Mode::Program), _) if has_bad_assignment => {
                Active::Refused(Some(Fault::BadAssignment))
            }
            (Some(Mode::Program), Active::Program(program)) if program.seed == seed => {
                return None;
            }
            (Some(Mode::Program), _) => self
                .program(&seed)
                .map_or_else(|fault| Active::Refused(Some(fault)), Active::Program),
            (None, _) => Active::Refused(None),
            (Some(Mode::Practice), _) => match self.task() {
                Err(fault) => Active::Refused(fault),
                // An empty board is nothing to practise on.
                Ok(None) => Active::Figure(Mode::View),
                Ok(Some(task)) if self.session_at(&task).is_some() => return None,
                Ok(Some(task)) => {
                    let begun =
                        self.sessions.take(|session| session.borrow().task().asks_the_same(&task));
                    Active::Practice(
                        begun.unwrap_or_else(|| Session::new(task).shared()),
                        Shown::default(),
                    )
                }
            },
            _ if self.explorer.get().is_refused() => Active::Refused(None),
            (Some(mode), _) => Active::Figure(mode),
        })
    }

    /// The error is empty where the explorer or the settings name the fault.
    fn task(&self) -> Result<Option<Task>, Option<Fault>> {
        let (explorer, kind) = (self.explorer.get(), self.settings.kind.ok_or(None)?);
        match Task::challenge(kind, &self.attributes, self.settings.difficulty) {
            Some(challenge) => challenge.map(Some).map_err(Some),
            None if explorer.is_refused() => Err(None),
            None => Ok(explorer.task()),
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

    fn program(&mut self, seed: &str) -> Result<Box<ProgramExercise>, Fault> {
        let begun = self.programs.take(|program| program.seed == seed);
        Ok(begun.map_or_else(|| ProgramExercise::new(self.tag, seed).map(Box::new), Ok)?)
    }

    pub(crate) fn session(&self) -> Option<&SharedSession> {
        if let Active::Practice(session, _) = &self.active { Some(session) } else { None }
    }

    fn session_at(&self, task: &Task) -> Option<&SharedSession> {
        self.session().filter(|session| session.borrow().task().asks_the_same(task))
    }

    /// Works on a round's session from now on, if that is of the exercise on screen.
    pub(crate) fn attach(&mut self, session: &SharedSession, marking: Marking) {
        let is_ours = self.session_at(session.borrow().task()).is_some();
        if let (true, Active::Practice(own, _)) = (is_ours, &mut self.active) {
            *own = session.clone();
            self.round_marking = marking;
            self.set_marking();
        }
    }

    /// An action that the active model does not have is ignored, such as Undo in program mode.
    pub(crate) fn dispatch<'a>(&mut self, action: impl Deserializer<'a>) -> Effects {
        let shown = |puzzle: &Self| (puzzle.stage().on_screen(), puzzle.settings.attributes());
        let before = shown(self);
        let effects = self.act(action).unwrap_or_default();
        Effects { turned: effects.turned || shown(self) != before, ..effects }
    }

    fn act<'a, D: Deserializer<'a>>(&mut self, action: D) -> Result<Effects, D::Error> {
        let show = match (&mut self.active, &mut self.explorer) {
            (Active::Program(program), _) => {
                return Ok(program.dispatch(ProgramAction::deserialize(action)?));
            }
            (Active::Practice(session, _), _) => match Action::deserialize(action)? {
                Action::Own(action) => return Ok(session.borrow_mut().dispatch(action)),
                Action::Show(action) => action,
            },
            (Active::Figure(Mode::Explore), Explorer::Island(island)) => {
                match Action::deserialize(action)? {
                    Action::Own(action) => return Ok(island.dispatch(action, &mut self.settings)),
                    Action::Show(action) => action,
                }
            }
            (Active::Figure(Mode::Explore), Explorer::Spider(spider)) => {
                match Action::deserialize(action)? {
                    Action::Own(action) => {
                        return Ok(spider.dispatch(action, &mut self.settings.shown));
                    }
                    Action::Show(action) => action,
                }
            }
            _ => ShowAction::deserialize(action)?,
        };
        Ok(self.show(show))
    }

    fn shown_mut(&mut self) -> &mut Shown {
        if let Active::Practice(_, shown) = &mut self.active {
            shown
        } else {
            &mut self.settings.shown
        }
    }

    fn show(&mut self, action: ShowAction) -> Effects {
        let tag = self.tag;
        self.shown_mut().apply(action, tag);
        match (action, self.stage().step()) {
            (ShowAction::Cover { .. }, _) => Topic::Answer.into(),
            (ShowAction::Layer { layer: Layer::Walk, on: true }, _) => Topic::Route.into(),
            (ShowAction::Step { .. } | ShowAction::Explain { .. }, Some(step)) => {
                // Else uncovering would turn to a step that was held back.
                self.shown_mut().step = step;
                Topic::Step.into()
            }
            _ => Effects::default(),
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

    fn frame(&self, stage: &Stage) -> Frame {
        let (settings, mode) = (&self.settings, self.mode());
        let marking = self.marking();
        match &self.active {
            Active::Program(_) => {
                let assignment_title = self.assignment().map(|own| own.title);
                return Frame { mode, assignment_title, marking, ..Frame::default() };
            }
            Active::Refused(fault @ Some(_)) => {
                return Frame { fault: fault.clone(), marking, ..Frame::default() };
            }
            _ => {}
        }
        let is_figure = matches!(self.active, Active::Figure(_));
        let has_tools = mode == Some(Mode::Explore) && !settings.hides(Part::Toolbar);
        Frame {
            fault: self.explorer.get().fault().or(settings.faults.first()).cloned(),
            mode,
            assignment_title: None,
            marking,
            hidden: settings.hidden.clone(),
            covered: is_figure && settings.shown.covered,
            has_cover_switch: is_figure && settings.shown.has_been_covered || has_tools,
            is_explaining: stage.step().is_some() && !settings.hides(Part::Explanation),
        }
    }

    pub(crate) fn view(&self) -> PuzzleView {
        let stage = self.stage();
        let is_figure = matches!(self.active, Active::Figure(_));
        PuzzleView {
            frame: self.frame(&stage),
            stage: stage.view(),
            tools: is_figure.then(|| self.explorer.get().tools(&self.settings)),
            session: self.session().map(|session| session.borrow().view()),
            program: if let Active::Program(program) = &self.active {
                Some(program.view())
            } else {
                None
            },
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let attributes = if self.settings.mode == Some(Mode::Program) {
            let seed = self.settings.seed.clone().map(|seed| (Attribute::Seed, seed));
            let assignment = self.assignment().map(|own| (Attribute::Assignment, own.to_text()));
            let mode = (Attribute::Mode, word(Mode::Program).into());
            [Some(mode), seed, assignment].into_iter().flatten().collect()
        } else if self.is_challenge() {
            let asked =
                self.session().map(|session| session.borrow().task().rules().scene().attributes);
            // Those of a refused one stay as they were given, so that a reload does not set another.
            let mut given = self.attributes.given(CHALLENGE);
            let map = self.attributes.get(Attribute::Map).and_then(|map| Import::read(map).ok());
            given.extend(map.map(|import| (Attribute::Map, import.board.to_string())));
            [asked.unwrap_or(given), self.settings.attributes()].concat()
        } else {
            self.explorer.get().scene(&self.attributes, &self.settings)
        };
        Scene { tag: self.tag, attributes }
    }
}
