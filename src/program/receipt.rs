//! What a teacher makes of a file that may be a program's output, and may be for another input.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::cases::Cases;
use super::islands;
use super::judgement::lacks_map;
use super::output::Caveat;
use super::saved_file::SavedFile;
use super::sheet::{Sheet, Shortfall};
use crate::island::advice::Habit;
use crate::scene::{Tag, word};
use crate::spider::answer::Mistake;
use crate::{Cell, Error, Problem};

/// How well a text fits the cases of one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// It has no more answers than a chat or a program's source has by chance.
    NoOutput,
    /// It is the input itself.
    Input,
    /// A student's page has saved it for another input.
    Other,
    /// It is an output for this puzzle, but nothing shows that it is for this seed.
    Possible,
    /// It is an output for this seed.
    Certain,
}

/// What the table shows of an output.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub(crate) struct OutputMarks {
    /// There is none if the output is for some other input.
    pub(crate) score: Option<f64>,
    #[tsify(type = "Habit | Exclude<Mistake, 'rings' | 'miscount'> | null")]
    mistake: Option<String>,
    failure: Option<FirstFailure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    caveat: Option<Caveat>,
    /// Whether the file ends with an output that only a person can judge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not", rename = "hasPrinted")]
    #[tsify(optional)]
    has_printed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
struct FirstFailure {
    /// Its case, from 1.
    number: usize,
    #[tsify(type = "FailureView['code']")]
    code: String,
    cell: Option<Cell>,
    printed: Option<String>,
}

impl OutputMarks {
    /// Whether marks from a file could have been made here.
    pub(crate) fn is_possible(&self) -> bool {
        self.score.is_none_or(|score| (0.0..=1.0).contains(&score))
            && self.mistake.as_deref().is_none_or(is_known_mistake)
            && self.failure.as_ref().is_none_or(|failure| is_known_failure(&failure.code))
    }
}

fn is_known_mistake(code: &str) -> bool {
    Habit::VARIANTS.iter().any(|&habit| word(habit) == code)
        || Mistake::VARIANTS.iter().any(|&mistake| word(mistake) == code)
}

fn is_known_failure(code: &str) -> bool {
    Problem::VARIANTS.iter().any(|&problem| word(problem) == code)
        || Shortfall::VARIANTS.iter().any(|&shortfall| word(shortfall) == code)
}

/// A file that a teacher was handed, held against the cases of one seed.
pub(crate) struct Receipt {
    pub(crate) fit: Fit,
    pub(crate) marks: OutputMarks,
}

impl Receipt {
    pub(crate) fn new(puzzle: Tag, seed: &str, text: &str) -> Result<Self, Error> {
        let saved = SavedFile::read(text);
        if let Some(SavedFile { note, .. }) = &saved
            && (note.puzzle != puzzle || note.seed != seed)
        {
            return Ok(Self { fit: Fit::Other, marks: OutputMarks::default() });
        }
        let cases = Cases::new(puzzle, seed)?;
        let sheet = Sheet::new(&cases, None, cases.read(text)?);
        let fit = if saved.is_some() {
            Fit::Certain
        } else if text.split_whitespace().eq(cases.input().split_whitespace()) {
            Fit::Input
        } else if cases.are_jumps() {
            fit_of_lengths(&sheet, text)
        } else {
            fit_of_drawings(&sheet)
        };
        let has_printed = saved.is_some_and(|file| !file.printed.is_empty());
        Ok(Self { fit, marks: OutputMarks { has_printed, ..marks_of(&sheet, &cases) } })
    }
}

fn marks_of(sheet: &Sheet, cases: &Cases) -> OutputMarks {
    if sheet.judgement.is_for_other_input {
        return OutputMarks::default();
    }
    let failure = sheet.failure(cases, 0).map(|failure| FirstFailure {
        number: failure.number,
        code: failure.code.into(),
        cell: failure.cell,
        printed: failure.printed,
    });
    let mistake = sheet.judgement.mistake.map(Into::into);
    let caveat = sheet.judgement.caveat.clone();
    OutputMarks {
        score: Some(sheet.judgement.score()),
        mistake,
        failure,
        caveat,
        has_printed: false,
    }
}

fn fit_of_lengths(sheet: &Sheet, text: &str) -> Fit {
    let answered = sheet.answers.iter().flatten().count();
    let passed = sheet.judgement.passed();
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let is_long = answered >= 100;
    let is_mostly_answers = answered >= 10 && 2 * answered >= lines;
    let is_mostly_right = passed >= 3 && 2 * passed > answered;
    // Every seed has the same jumps in another order, so about 3% of another seed's answers pass.
    let is_above_chance = 8 * passed > answered;
    let is_in_this_order = is_above_chance || sheet.judgement.mistake.is_some();
    if is_mostly_right || (is_long && is_in_this_order) {
        Fit::Certain
    } else if is_long || is_mostly_answers {
        Fit::Possible
    } else {
        Fit::NoOutput
    }
}

fn fit_of_drawings(sheet: &Sheet) -> Fit {
    let answered = sheet.answers.iter().flatten().count();
    let generated = &sheet.judgement.problems[islands::example_count()..];
    if answered < 3 && sheet.judgement.passed() == 0 {
        Fit::NoOutput
    } else if generated.iter().copied().all(lacks_map) {
        // The examples are the same for every seed.
        Fit::Possible
    } else {
        Fit::Certain
    }
}
