//! Every format that users keep: links, states, and the saved work of a package. They are in
//! `docs/links.md`. What a release has written opens in every later one.

mod assignment;
mod course;
mod exercise;
pub(crate) mod hand_in;
mod link;
pub(crate) mod packing;
mod round;
mod teachers_file;
mod work;

pub(crate) use course::CourseWork;
pub(crate) use exercise::{ExerciseState, State};
pub(crate) use round::{RoundState, round_id};
pub(crate) use teachers_file::{StoredOutput, TeachersFile, UnreadableFile};
