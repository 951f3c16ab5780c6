//! The island puzzle: the shortest closed sea route round all land.

#[allow(missing_docs, reason = "only `widget` exports these")]
mod advice;
#[allow(missing_docs, reason = "only `widget` exports these")]
mod board;
mod cell;
mod cell_set;
mod check;
mod corridor;
mod count;
mod fences;
#[allow(missing_docs, reason = "only `widget` exports these")]
mod figure;
mod generate;
mod length;
mod map;
mod note;
mod read;
mod solve;
mod survey;
mod write;

pub use cell::Cell;
use cell::line;
pub use check::{Check, Problem, Verdict};
pub use length::Length;
pub use map::Map;
pub use note::Note;
pub use read::MapOptions;
pub use solve::{Island, Solution, read_map};

pub(crate) mod widget {
    pub use super::advice::{Advice, Habit, advise};
    pub use super::board::{Board, Import};
    pub use super::cell::line;
    pub use super::figure::{Overlay, Proof, ProofStep, island_figure};
    pub use super::generate::generate_island;
}
