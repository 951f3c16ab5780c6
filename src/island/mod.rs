//! The island puzzle: the shortest closed sea route round all land.

mod advice;
mod board;
mod cell;
mod cell_set;
mod check;
mod corridor;
mod count;
mod fences;
mod figure;
mod generate;
mod length;
mod map;
pub(crate) mod model;
mod note;
mod read;
mod solve;
mod survey;
mod write;

pub(crate) use advice::{Habit, has_habit};
pub use board::Board;
pub use cell::Cell;
pub(crate) use cell::Offset;
use cell::line;
pub use check::{Check, Problem, Verdict};
pub(crate) use count::{from_decimal, to_decimal};
pub(crate) use generate::{generate_island, generate_large_island};
pub use length::Length;
pub use map::Map;
pub use note::Note;
pub use read::MapOptions;
pub(crate) use solve::read_text;
pub use solve::{Island, Solution, read_map};
