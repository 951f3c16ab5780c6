//! What the actions of all models share: arrow keys, undo, and the effects that they give back.

mod arrow;
mod effects;
mod history;

pub(crate) use arrow::Arrow;
pub(crate) use effects::{Effects, Topic};
pub(crate) use history::History;
