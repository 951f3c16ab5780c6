//! All that one element holds. Attributes choose its model, and actions go to that model.
//!
//! ```text
//! configure(attributes) ─┐         ┌→ view, figure   the screen
//!                        ├→ model ─┼→ scene          what an author chose
//! dispatch(action) ──────┘         └→ state          what a learner did
//! ```

mod puzzle;
mod quiz;

use serde::Serialize;
use tsify::Tsify;

pub(crate) use puzzle::Puzzle;
pub(crate) use quiz::Quiz;

use crate::error::excerpt;
use crate::fault::Fault;
use crate::scene::{Marking, Mode, Part};

/// The start of an action that no model has. It is a slip in a template, and never the user's.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct UnknownAction(pub(crate) String);

impl UnknownAction {
    fn of(json: &str) -> Self {
        Self(excerpt(json))
    }
}

/// The part of a view that all elements have.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Frame {
    /// What is wrong with an attribute.
    fault: Option<Fault>,
    /// Null if there is nothing to show but the fault.
    mode: Option<Mode>,
    /// The title of its assignment, if it is homework.
    assignment_title: Option<String>,
    /// The marking in force, whether an attribute, a quiz or an assignment has set it.
    marking: Marking,
    hidden: Vec<Part>,
    covered: bool,
    has_cover_switch: bool,
    /// Whether a step of the proof or the working is on screen with its text.
    is_explaining: bool,
}

/// Work that other attributes have put aside, the newest last. So a host that passes through other
/// attributes on its way to an exercise, or sets the state first, loses nothing.
struct Aside<T>(Vec<T>);

impl<T> Aside<T> {
    const MOST: usize = 8;

    fn new() -> Self {
        Self(Vec::new())
    }

    fn put(&mut self, work: T) {
        self.0.push(work);
        if self.0.len() > Self::MOST {
            self.0.remove(0);
        }
    }

    fn take(&mut self, is_wanted: impl FnMut(&T) -> bool) -> Option<T> {
        let place = self.0.iter().rposition(is_wanted)?;
        Some(self.0.remove(place))
    }
}

#[cfg(test)]
mod tests;
