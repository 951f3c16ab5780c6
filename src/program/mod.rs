//! Both puzzles as programming exercises: the input for a student's program, and the marks for its
//! output. The formats are in `docs/programming.md`.
//!
//! An output is first read into one answer for each case, and the answers are then marked.
//! A seed's cases never change, and tests pin samples.

mod exercise;
mod finding;
mod islands;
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
use crate::random::{Difficulty, Random};
use crate::scene::{Tag, word};
use output::{AnswerSource, Answers, Caveat, Found, find_drawings, lines_of};
use saved_file::SavedFile;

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

struct Judgement {
    /// One for each case, and `None` where it passes.
    problems: Vec<Option<Remark>>,
    mistake: Option<&'static str>,
    /// Whether the output answers the cases of another seed.
    is_for_other_input: bool,
    caveat: Option<Caveat>,
}

impl Judgement {
    /// Takes on a caveat that bears on the failures. What may be misread is then not called wrong.
    fn heed(&mut self, caveat: &Caveat) {
        let has_failures = self.problems.iter().any(Option::is_some);
        let lacks_route = |problem| islands::is_lost(Some(problem)) || *problem == UNDRAWN;
        let bears = match caveat {
            // Only the true answers would fit a known mistake.
            Caveat::Unsure { .. } => has_failures && self.mistake.is_none(),
            Caveat::NotLast { .. } | Caveat::Cut { .. } => has_failures,
            Caveat::Unrecognised { .. } => self.problems.iter().flatten().any(lacks_route),
        };
        if !bears || self.is_for_other_input {
            return;
        }
        self.caveat = Some(caveat.clone());
        let doubted = match caveat {
            Caveat::Unsure { .. } | Caveat::NotLast { .. } => WRONG,
            Caveat::Unrecognised { .. } => UNDRAWN,
            Caveat::Cut { .. } => return,
        };
        if doubted == WRONG {
            self.mistake = None;
        }
        for problem in self.problems.iter_mut().flatten().filter(|problem| **problem == doubted) {
            *problem = UNREADABLE;
        }
    }

    fn passed(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_none()).count()
    }

    fn score(&self) -> f64 {
        f64::from(self.passed() as u32) / f64::from(self.problems.len() as u32)
    }
}

const MISSING: Remark = Remark { code: "missing", cell: None };
const LONGER: Remark = Remark { code: "longer", cell: None };
const WRONG: Remark = Remark { code: "wrong", cell: None };
/// A gap has no place only if the drawing has no marks.
const UNDRAWN: Remark = Remark { code: "gap", cell: None };
const UNREADABLE: Remark = Remark { code: "unreadable", cell: None };

/// The cases of one seed, each as it stands in the input.
struct Cases {
    puzzle: Tag,
    inputs: Vec<String>,
}

impl Cases {
    fn new(puzzle: Tag, seed: &str) -> Result<Self, Error> {
        let generate = if puzzle == Tag::Spider { jumps::cases } else { islands::cases };
        Ok(Self { puzzle, inputs: generate(&mut Random::new(seed, Difficulty::Hard)?) })
    }

    fn has_numbers(&self) -> bool {
        self.puzzle == Tag::Spider
    }

    fn input(&self) -> String {
        self.inputs.join(if self.has_numbers() { "\n" } else { "\n\n" }) + "\n"
    }

    fn read(&self, output: &str) -> Result<Found, Error> {
        let read = if self.has_numbers() { jumps::read } else { find_drawings };
        let Some(file) = SavedFile::read(output) else {
            return read(&self.inputs, &lines_of(output)?);
        };
        let answers = read(&self.inputs, &lines_of(file.answers)?)?.answers;
        Ok(Found { answers, source: file.note.caveat.map(AnswerSource::Caveat) })
    }

    /// An output that earns what these answers do.
    fn write(&self, answers: &Answers) -> String {
        if self.has_numbers() {
            return jumps::write(&self.inputs, answers);
        }
        answers.iter().flatten().map(String::as_str).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    fn judge(&self, found: &Found) -> Judgement {
        let judge = if self.has_numbers() { jumps::judge } else { islands::judge };
        let mut judgement = judge(&self.inputs, &found.answers);
        if let Some(AnswerSource::Caveat(caveat)) = &found.source {
            judgement.heed(caveat);
        }
        judgement
    }
}

/// A picture or a document has both of these once it is decoded, and text in any encoding does not.
pub(crate) fn is_binary(text: &str) -> bool {
    text.contains('\0') && text.contains('\u{fffd}')
}

pub fn test_input(puzzle: Tag, seed: &str) -> Result<String, Error> {
    Ok(Cases::new(puzzle, seed)?.input())
}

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

/// The first of the `mistakes` that explains every failure. One failure alone could be chance.
fn common_mistake<Mistake: Copy + Into<&'static str>, Failure>(
    mistakes: &[Mistake],
    failures: &[Failure],
    explains: impl Fn(Mistake, &Failure) -> bool,
) -> Option<&'static str> {
    let explains_all = |&&mistake: &&Mistake| failures.iter().all(|one| explains(mistake, one));
    mistakes.iter().find(explains_all).filter(|_| failures.len() > 1).map(|&found| word(found))
}
