//! Both puzzles as programming exercises: the input for a student's program, and the marks for its
//! output. The formats are in `docs/programming.md`.
//!
//! An output is first read into one answer for each case, and the answers are then marked.
//! A seed's cases never change, and tests pin samples.

mod cases;
mod exercise;
mod finding;
mod islands;
mod judgement;
mod jumps;
mod output;
mod receipt;
mod saved_file;
mod sheet;

pub(crate) use exercise::{ProgramAction, ProgramExercise, ProgramProgress, ProgramView};
pub(crate) use receipt::{Fit, OutputMarks, Receipt};

use serde::Serialize;
use tsify::Tsify;

use crate::Error;
use crate::island::note::Remark;
use crate::scene::Tag;
use cases::Cases;

/// The marks for a program's output.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Marks {
    /// The share of cases passed.
    score: f64,
    cases: Vec<MarkedCase>,
    /// The one mistake that explains the failures, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    mistake: Option<&'static str>,
}

/// One map or one jump of the input.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MarkedCase {
    input: String,
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    problem: Option<Remark>,
}

/// Whether a decoded file is a picture or a document. Those have both zero bytes and bytes that are
/// not UTF-8, and text in any encoding does not.
pub(crate) fn is_binary(text: &str) -> bool {
    text.contains('\0') && text.contains('\u{fffd}')
}

/// The input for a student's program.
pub fn test_input(puzzle: Tag, seed: &str) -> Result<String, Error> {
    Ok(Cases::new(puzzle, seed)?.input())
}

/// Marks what a program printed for the input of this seed.
pub fn mark_output(puzzle: Tag, output: &str, seed: &str) -> Result<Marks, Error> {
    let cases = Cases::new(puzzle, seed)?;
    let judgement = cases.judge(&cases.read(output)?);
    let marked = |(input, problem): (String, Option<Remark>)| MarkedCase {
        input,
        passed: problem.is_none(),
        problem,
    };
    Ok(Marks {
        score: judgement.score(),
        mistake: judgement.mistake,
        cases: cases.inputs.into_iter().zip(judgement.problems).map(marked).collect(),
    })
}
