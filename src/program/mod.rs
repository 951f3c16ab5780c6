//! Both puzzles as programming exercises: the input for a student's program, and the marks for its
//! output. The formats are in `docs/programming.md`.
//!
//! A seed's cases never change, and tests pin samples.

mod alignment;
mod islands;
mod jumps;

use crate::model::plain::Note;
use crate::random::{Difficulty, Random};
use crate::scene::Tag;
use crate::words::Word;
use crate::{Error, Limit};

/// The marks for a program's output.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Marks {
    /// The share of cases passed.
    score: f64,
    cases: Vec<MarkedCase>,
    /// The one mistake that explains the failures, where there is one.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"), tsify(optional))]
    mistake: Option<&'static str>,
}

/// One map or one jump of the input.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct MarkedCase {
    input: String,
    passed: bool,
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"), tsify(optional))]
    problem: Option<Note>,
}

impl MarkedCase {
    fn new(input: String, problem: Option<Note>) -> Self {
        Self { input, passed: problem.is_none(), problem }
    }
}

const MISSING: Note = Note { code: "missing", cell: None };
const UNREADABLE: Note = Note { code: "unreadable", cell: None };

pub(crate) fn test_input(puzzle: Tag, seed: &str) -> Result<String, Error> {
    let mut random = Random::new(seed, Difficulty::Hard)?;
    let input =
        if puzzle == Tag::Spider { jumps::input(&mut random) } else { islands::input(&mut random) };
    Ok(input + "\n")
}

pub(crate) fn mark_output(puzzle: Tag, output: &str, seed: &str) -> Result<Marks, Error> {
    let mut random = Random::new(seed, Difficulty::Hard)?;
    let lines = lines(output)?;
    let mark = if puzzle == Tag::Spider { jumps::mark } else { islands::mark };
    let (cases, mistake) = mark(&mut random, &lines);
    let passed = cases.iter().filter(|case| case.passed).count();
    Ok(Marks { score: f64::from(passed as u32) / f64::from(cases.len() as u32), cases, mistake })
}

/// Without the empty ones.
fn lines(output: &str) -> Result<Vec<&str>, Error> {
    let too_large = Err(Error::TooLarge(Limit::Output));
    if output.len() > Limit::OUTPUT_BYTES {
        return too_large;
    }
    let all = output.split(['\n', '\r', '\u{feff}']).map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = all.take(Limit::OUTPUT_LINES + 1).collect();
    if lines.len() > Limit::OUTPUT_LINES { too_large } else { Ok(lines) }
}

/// The first of the `mistakes` that explains every failure. One failure alone could be chance.
fn common_mistake<Mistake: Word, Failure>(
    mistakes: &[Mistake],
    failures: &[Failure],
    explains: impl Fn(Mistake, &Failure) -> bool,
) -> Option<&'static str> {
    let explains_all = |&&mistake: &&Mistake| failures.iter().all(|one| explains(mistake, one));
    mistakes.iter().find(explains_all).filter(|_| failures.len() > 1).map(|found| found.name())
}
