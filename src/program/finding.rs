//! What a student is told about an output as a whole.

use serde::Serialize;
use tsify::Tsify;

use super::cases::Cases;
use super::output::{AnswerSource, Caveat};
use super::sheet::Sheet;

/// The key of one sentence, with its values. Cases count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "key", rename_all = "camelCase")]
pub(super) enum Finding {
    AllPassed,
    OtherInput,
    Bug {
        #[tsify(type = "Habit | Exclude<Mistake, 'rings' | 'miscount'>")]
        bug: &'static str,
    },
    Caveat {
        caveat: Caveat,
    },
    OutputPart {
        start: usize,
        end: usize,
    },
    OutputStarts {
        start: usize,
    },
    OutputEnds {
        end: usize,
        count: usize,
    },
    #[serde(rename = "source.last-number")]
    ReadFrom {
        line: String,
    },
    #[serde(rename = "source.no-number")]
    NoNumber {
        line: String,
    },
    #[serde(rename = "source.no-map")]
    NoMap {
        line: String,
    },
    NoAnswers,
}

pub(super) fn findings(sheet: &Sheet, cases: &Cases) -> Vec<Finding> {
    let judgement = &sheet.judgement;
    if judgement.passed() == cases.inputs.len() {
        return vec![Finding::AllPassed];
    }
    if judgement.is_for_other_input {
        return vec![Finding::OtherInput];
    }
    let Some(answered) = sheet.answered() else {
        return vec![nothing_found(sheet, cases)];
    };
    let mut findings = Vec::new();
    if let Some(bug) = judgement.mistake {
        findings.push(Finding::Bug { bug });
    }
    // A caveat is a better reason for missing answers than any guess.
    if let Some(caveat) = judgement.caveat.clone() {
        findings.push(Finding::Caveat { caveat });
        return findings;
    }
    let start = answered.start + 1;
    let end = answered.end;
    let count = cases.inputs.len();
    // A terminal that has lost the start has lost more than one case.
    let has_lost_start = answered.start > 1;
    let ends_early = end < count;
    match (has_lost_start, ends_early) {
        (true, true) => findings.push(Finding::OutputPart { start, end }),
        (true, false) => findings.push(Finding::OutputStarts { start }),
        (false, true) => findings.push(Finding::OutputEnds { end, count }),
        (false, false) => {}
    }
    if judgement.mistake.is_none()
        && let Some(AnswerSource::Lines { line }) = &sheet.source
    {
        findings.push(Finding::ReadFrom { line: line.clone() });
    }
    findings
}

fn nothing_found(sheet: &Sheet, cases: &Cases) -> Finding {
    match sheet.source.clone() {
        Some(AnswerSource::Nothing { line }) if cases.are_jumps() => Finding::NoNumber { line },
        Some(AnswerSource::Nothing { line }) => Finding::NoMap { line },
        _ => Finding::NoAnswers,
    }
}
