//! The island puzzle: the shortest closed sea route round all land.

pub(crate) mod advice;
pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod check;
pub(crate) mod corridor;
mod count;
pub(crate) mod fences;
pub(crate) mod generate;
pub(crate) mod length;
pub(crate) mod map;
pub(crate) mod note;
pub(crate) mod outline;
pub(crate) mod reshape;
pub(crate) mod review;
mod survey;
pub(crate) mod write;

pub use board::Board;
pub use cell::Cell;
pub(crate) use cell::Offset;
pub use check::{Check, Problem, Verdict};
pub use length::Length;
pub use map::Map;
pub use note::Note;
