//! The spider puzzle: the straight jump between two points of a web.

mod answer;
mod creatures;
mod expression;
mod figure;
mod generate;
mod jump;
pub(crate) mod model;
mod programs;
mod steps;
mod walk;
mod web;

pub(crate) use expression::evaluate;
pub(crate) use generate::generate_jump;
pub use jump::Jump;
pub(crate) use programs::{PROGRAM_MISTAKES, is_close, leads_to};
pub use walk::Walk;
pub use web::{Point, Web};
