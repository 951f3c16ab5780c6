//! Which model an action goes to.

use serde::{Deserialize, Deserializer};

use super::{Active, Puzzle};
use crate::action::{Effects, Topic};
use crate::explore::Explorer;
use crate::program::ProgramAction;
use crate::scene::{Layer, Mode, ShowAction, Shown};

/// An action of the active model, or one that changes how its figure is shown.
#[derive(Deserialize)]
#[serde(untagged)]
enum Action<Own> {
    /// First, since strokes are among these, and each variant that does not fit costs an `Error`.
    Own(Own),
    Show(ShowAction),
}

impl Puzzle {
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
}
