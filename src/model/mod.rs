//! What explorers, sessions and programming exercises share: what comes in, and what comes out.

mod arrow;
mod credit;
mod evidence;
mod history;
mod ledger;
mod record;

use serde::Serialize;
use tsify::Tsify;

pub(crate) use arrow::Arrow;
pub(crate) use credit::{RevealCost, Stake};
pub(crate) use evidence::{Evidence, Exhibit};
pub(crate) use history::History;
pub(crate) use ledger::Ledger;
pub(crate) use record::{Answer, Record, WrongAnswer};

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
