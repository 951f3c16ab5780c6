//! Every format that users keep: links, and the states of exercises and rounds. They are in
//! `docs/links.md`. What a release has written opens in every later one.

mod exercise;
mod link;
mod packing;
mod round;
mod work;

pub(crate) use exercise::{ExerciseState, State};
pub(crate) use round::{RoundState, round_id};
