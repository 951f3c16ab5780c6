//! The spider puzzle: the straight jump between two points of a web.

pub(crate) mod answer;
pub(crate) mod backwards;
pub(crate) mod generate;
pub(crate) mod jump;
pub(crate) mod programs;
pub(crate) mod search;
mod walk;
pub(crate) mod web;

pub use jump::Jump;
pub use walk::Walk;
pub use web::{Point, Web};
