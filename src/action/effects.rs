//! What an action brought about.

use serde::Serialize;
use tsify::Tsify;

use crate::score::Answer;

/// What a screen reader should hear about. The words come from the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Cursor,
    /// The cursor's cell or the moved creature, and the answer.
    Move,
    Answer,
    Import,
    Progress,
    Verdict,
    Hint,
    Reveal,
    Step,
    Route,
}

/// What an action brought about, for the element's events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub(crate) struct Effects {
    /// The map or the points changed.
    pub(crate) edited: bool,
    /// The learner's state changed.
    pub(crate) progressed: bool,
    /// What is shown changed: a layer, a step, a route or the cover.
    pub(crate) turned: bool,
    pub(crate) answer: Option<Answer>,
    pub(crate) topic: Option<Topic>,
}

impl From<Topic> for Effects {
    fn from(topic: Topic) -> Self {
        Self { topic: Some(topic), ..Self::default() }
    }
}
