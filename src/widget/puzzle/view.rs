//! What a puzzle element's templates are told.

use serde::Serialize;
use tsify::Tsify;

use super::{Active, Puzzle};
use crate::explore::Tools;
use crate::figure::{Stage, StageView};
use crate::program::ProgramView;
use crate::scene::{Mode, Part};
use crate::session::SessionView;
use crate::widget::Frame;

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

impl Puzzle {
    pub(crate) fn view(&self) -> PuzzleView {
        let stage = self.stage();
        let mut view = PuzzleView {
            frame: self.frame(&stage),
            stage: stage.view(),
            tools: None,
            session: None,
            program: None,
        };
        match &self.active {
            Active::Figure(_) => view.tools = Some(self.explorer.get().tools(&self.settings)),
            Active::Practice(session, _) => view.session = Some(session.borrow().view()),
            Active::Program(program) => view.program = Some(program.view()),
            Active::Refused(_) => {}
        }
        view
    }

    fn frame(&self, stage: &Stage) -> Frame {
        let bare = Frame { mode: self.mode(), marking: self.marking(), ..Frame::default() };
        match &self.active {
            Active::Program(_) => {
                let assignment_title = self.assignment().map(|assignment| assignment.title);
                Frame { assignment_title, ..bare }
            }
            Active::Refused(Some(fault)) => Frame { fault: Some(fault.clone()), ..bare },
            _ => {
                let settings = &self.settings;
                let is_figure = matches!(self.active, Active::Figure(_));
                let has_tools = bare.mode == Some(Mode::Explore) && !settings.hides(Part::Toolbar);
                Frame {
                    fault: self.explorer.get().fault().or(settings.faults.first()).cloned(),
                    hidden: settings.hidden.clone(),
                    covered: is_figure && settings.shown.covered,
                    has_cover_switch: has_tools || (is_figure && settings.shown.has_been_covered),
                    is_explaining: stage.step().is_some() && !settings.hides(Part::Explanation),
                    ..bare
                }
            }
        }
    }
}
