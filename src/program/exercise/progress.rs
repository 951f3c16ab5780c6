//! What is saved of the work on a programming exercise. The marks are not saved, but made again.

use serde::{Deserialize, Serialize};

use super::ProgramExercise;
use crate::Limit;
use crate::program::output::{AnswerSource, Answers, Found};
use crate::program::sheet::Sheet;
use crate::score::Record;

/// What a student has done.
#[derive(Serialize, Deserialize)]
pub(crate) struct ProgramProgress {
    record: Record,
    /// Those of the last output. Empty before the first output, and where a host had no room for them.
    #[serde(default)]
    answers: Answers,
    /// Those of an earlier output that passes more cases, for handing in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    better: Answers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<AnswerSource>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "betterSource")]
    better_source: Option<AnswerSource>,
    /// The last output and the better one, each if its answers may be misread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    printed: Option<[Option<String>; 2]>,
    /// The place among the failures of the one on screen.
    at: usize,
}

impl ProgramProgress {
    /// Leaves out the output, which the student still has. False if it is gone already.
    pub(crate) fn shorten(&mut self) -> bool {
        let had_answers = !self.answers.is_empty();
        self.answers.clear();
        self.better.clear();
        self.source = None;
        self.better_source = None;
        self.printed = None;
        had_answers
    }
}

/// Saved progress with its outputs marked again.
struct RestoredWork {
    record: Record,
    last: Option<Sheet>,
    better: Option<Sheet>,
}

impl ProgramExercise {
    pub(crate) fn progress(&self) -> ProgramProgress {
        let last = self.last.as_ref();
        let better = self.better.as_ref();
        let printed = [last, better].map(|sheet| sheet?.printed.clone());
        ProgramProgress {
            record: self.record.clone(),
            answers: last.map_or(Vec::new(), |sheet| sheet.answers.clone()),
            better: better.map_or(Vec::new(), |sheet| sheet.answers.clone()),
            source: last.and_then(|sheet| sheet.source.clone()),
            better_source: better.and_then(|sheet| sheet.source.clone()),
            printed: printed.iter().any(Option::is_some).then_some(printed),
            at: last.map_or(0, |sheet| sheet.shown_failure),
        }
    }

    /// Takes the place of the student's work. Faulty progress does nothing.
    pub(crate) fn resume(&mut self, progress: ProgramProgress) {
        let Some(work) = self.restore(progress) else { return };
        self.record = work.record;
        self.last = work.last;
        self.better = None;
        self.keep_better(work.better);
    }

    /// Adds to the student's work. False for faulty progress.
    pub(crate) fn merge(&mut self, progress: ProgramProgress) -> bool {
        let Some(mut work) = self.restore(progress) else { return false };
        self.record.merge(work.record);
        if self.last.is_none() {
            self.last = work.last.take();
        }
        self.keep_better(work.last.into_iter().chain(work.better));
        true
    }

    /// `None` for faulty progress.
    fn restore(&self, progress: ProgramProgress) -> Option<RestoredWork> {
        let ProgramProgress { record, answers, better, source, better_source, printed, at } =
            progress;
        if !record.is_possible() || !self.could_have(&answers) || !self.could_have(&better) {
            return None;
        }
        let [printed, better_printed] = printed.unwrap_or_default();
        let mut last = self.restore_sheet(Found { answers, source }, printed);
        if let Some(sheet) = &mut last {
            sheet.turn_to(at);
        }
        let better =
            self.restore_sheet(Found { answers: better, source: better_source }, better_printed);
        Some(RestoredWork { record, last, better })
    }

    /// Whether answers from outside could have been saved here.
    fn could_have(&self, answers: &Answers) -> bool {
        let bytes: usize = answers.iter().flatten().map(String::len).sum();
        let fits_cases = answers.is_empty() || answers.len() == self.cases.inputs.len();
        fits_cases && bytes <= Limit::OUTPUT_BYTES
    }

    fn restore_sheet(&self, found: Found, printed: Option<String>) -> Option<Sheet> {
        if found.answers.is_empty() {
            return None;
        }
        Some(Sheet::new(&self.cases, None, found).with_printed(&printed.unwrap_or_default()))
    }
}
