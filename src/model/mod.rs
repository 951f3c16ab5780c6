//! What the models of both puzzles share.
//!
//! A model holds all that an element shows. A host changes it by attributes and a user by actions,
//! and everything else only reads it:
//!
//! ```text
//! attribute ─┐          ┌→ view, figure   the screen
//!            ├→ model ──┼→ scene          links, tags and storage
//! action ────┘          └→ state          a learner's progress
//! ```

mod action;
mod fault;
mod history;
pub(crate) mod plain;
mod progress;

pub(crate) use action::{Action, Arrow, Creature, Panel};
pub(crate) use fault::Fault;
pub(crate) use history::History;
pub(crate) use progress::{Answer, Exercise, Exercises, Record};

use crate::scene::{Attribute, Mode, Part, Scene, Settings};
use crate::words::words;

pub(crate) trait Model: Sized {
    type View;
    /// A learner's progress as plain data. Every released form must keep opening.
    type State;

    /// Takes an attribute from the host, or its removal. Their order does not matter.
    fn set(&mut self, name: Attribute, value: Option<&str>);
    /// Ends a batch of attributes, which then counts as one change. The page is about to show it.
    fn settle(&mut self);
    /// Takes saved progress. That of another exercise waits until that exercise is set.
    fn restore(&mut self, state: Self::State);
    /// The puzzle's own part of [`Model::apply`].
    fn act(&mut self, action: Action) -> Effects;

    fn apply(&mut self, action: Action) -> Effects {
        self.settle();
        let shown = |model: &Self| (model.on_screen(), model.settings().shown.clone());
        let before = shown(self);
        let effects = self.act(action);
        Effects { turned: effects.turned || shown(self) != before, ..effects }
    }

    fn settings(&self) -> &Settings;
    fn view(&self) -> Self::View;
    fn on_screen(&self) -> OnScreen;
    fn scene(&self) -> Scene;
    /// `None` unless there is an exercise.
    fn state(&self) -> Option<Self::State>;
    /// The best score so far.
    fn score(&self) -> Option<f64>;
}

words! {
    /// What a screen reader should hear about. The words come from the view.
    Topic {
        Cursor = "cursor",
        /// The cursor's cell or the moved creature, and the answer.
        Move = "move",
        Answer = "answer",
        Import = "import",
        Progress = "progress",
        Verdict = "verdict",
        Hint = "hint",
        Reveal = "reveal",
        Step = "step",
        Route = "route",
    }
}

/// What an action brought about, for the element's events.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Effects {
    /// The map or the points changed.
    pub(crate) edited: bool,
    /// The learner's state changed.
    pub(crate) progressed: bool,
    /// What is shown changed: a layer, a step, a route or the cover.
    pub(crate) turned: bool,
    pub(crate) answer: Option<Answer>,
    pub(crate) topic: Option<Topic>,
    /// The way of the spider's jump, in the figure's units.
    pub(crate) leap: Option<(i32, i32)>,
}

impl From<Topic> for Effects {
    fn from(topic: Topic) -> Self {
        Self { topic: Some(topic), ..Self::default() }
    }
}

/// What a figure shows, in the form of the attributes of the same names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct OnScreen {
    pub(crate) show: String,
    pub(crate) step: usize,
    pub(crate) index: String,
    pub(crate) covered: bool,
}

/// The part of a view that both puzzles have.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct Frame {
    /// What is wrong with an attribute.
    pub(crate) fault: Option<Fault>,
    /// `None` if there is nothing to show but the fault.
    pub(crate) mode: Option<Mode>,
    pub(crate) hidden: Vec<Part>,
    pub(crate) covered: bool,
    pub(crate) has_cover_switch: bool,
    /// Whether a step of the proof or the working is on screen with its text.
    pub(crate) is_explaining: bool,
}

impl Frame {
    pub(crate) fn new(settings: &Settings, mode: Option<Mode>, step: Option<usize>) -> Self {
        let is_figure = matches!(mode, Some(Mode::Explore | Mode::View));
        let has_tools = mode == Some(Mode::Explore) && !settings.hides(Part::Toolbar);
        Self {
            fault: settings.fault().cloned(),
            mode,
            hidden: settings.hidden.clone(),
            covered: is_figure && settings.covered,
            is_explaining: step.is_some() && !settings.hides(Part::Explanation),
            has_cover_switch: is_figure && settings.has_been_covered || has_tools,
        }
    }
}
