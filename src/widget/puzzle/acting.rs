//! Which model an action goes to.

use serde_json::from_str;

use super::{Active, Puzzle};
use crate::action::{Effects, Topic};
use crate::explore::Explorer;
use crate::explore::island::IslandAction;
use crate::explore::spider::SpiderAction;
use crate::program::ProgramAction;
use crate::scene::{Layer, Mode, ShowAction, Shown};
use crate::session::SessionAction;
use crate::widget::UnknownAction;

impl Puzzle {
    /// Takes an action as JSON. That of another model is ignored, such as Undo in program mode.
    pub(crate) fn dispatch(&mut self, action: &str) -> Result<Effects, UnknownAction> {
        let shown = |puzzle: &Self| (puzzle.stage().on_screen(), puzzle.settings.attributes());
        let before = shown(self);
        match self.act(action) {
            Some(effects) => {
                Ok(Effects { turned: effects.turned || shown(self) != before, ..effects })
            }
            None if is_action(action) => Ok(Effects::default()),
            None => Err(UnknownAction::of(action)),
        }
    }

    /// `None` if the active model has no such action.
    fn act(&mut self, action: &str) -> Option<Effects> {
        match (&mut self.active, &mut self.explorer) {
            // Its figure has no cover, layers or explanation.
            (Active::Program(program), _) => {
                return from_str(action).ok().map(|own| program.dispatch(own));
            }
            (Active::Practice(session, _), _) => {
                if let Ok(own) = from_str(action) {
                    return Some(session.borrow_mut().dispatch(own));
                }
            }
            (Active::Figure(Mode::Explore), Explorer::Island(island)) => {
                if let Ok(own) = from_str(action) {
                    return Some(island.dispatch(own, &mut self.settings));
                }
            }
            (Active::Figure(Mode::Explore), Explorer::Spider(spider)) => {
                if let Ok(own) = from_str(action) {
                    return Some(spider.dispatch(own, &mut self.settings.shown));
                }
            }
            _ => {}
        }
        from_str(action).ok().map(|action| self.show(action))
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

/// Whether any of a puzzle's models has this action.
fn is_action(json: &str) -> bool {
    from_str::<IslandAction>(json).is_ok()
        || from_str::<SpiderAction>(json).is_ok()
        || from_str::<SessionAction>(json).is_ok()
        || from_str::<ProgramAction>(json).is_ok()
        || from_str::<ShowAction>(json).is_ok()
}
