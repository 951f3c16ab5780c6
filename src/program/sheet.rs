//! One output with its marks, and what its author is told about them.

use serde::Serialize;
use tsify::Tsify;

use super::output::{Answers, Found, Source};
use super::{Cases, Judgement};
use crate::error::excerpt;
use crate::fault::Fault;
use crate::island::Cell;

pub(super) struct Sheet {
    /// The file's. Pasted text has none.
    pub(super) name: Option<String>,
    pub(super) answers: Answers,
    pub(super) judgement: Judgement,
    pub(super) source: Option<Source>,
    /// Why it was not read. It then has no answers.
    pub(super) refusal: Option<Fault>,
    /// Which of its failures is on screen.
    pub(super) at: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct SheetView {
    pub(super) name: Option<String>,
    pub(super) refusal: Option<Fault>,
    pub(super) passed: usize,
    #[tsify(type = "Habit | Exclude<Mistake, 'rings' | 'miscount'> | null")]
    pub(super) mistake: Option<&'static str>,
    is_for_other_input: bool,
    source: Option<Source>,
    /// The numbers of the first and of the last case that has an answer, or 0.
    pub(super) start: usize,
    pub(super) end: usize,
    /// The one on screen.
    pub(super) failure: Option<FailureView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct FailureView {
    /// Its place among the failures, from 0.
    pub(super) at: usize,
    /// Its case, from 1.
    pub(super) number: usize,
    #[tsify(type = "Problem | 'longer' | 'wrong' | 'unreadable' | 'missing' | 'undrawn'")]
    pub(super) code: &'static str,
    pub(super) cell: Option<Cell>,
    /// The case as it stands in the input, if that is a map.
    map: Option<String>,
    /// The start of the answer, unless that is a drawing.
    pub(super) printed: Option<String>,
}

impl Sheet {
    pub(super) fn new(cases: &Cases, name: Option<String>, read: Result<Found, Fault>) -> Self {
        let refusal = read.as_ref().err().cloned();
        let Found { answers, source } = read
            .unwrap_or_else(|_| Found { answers: vec![None; cases.inputs.len()], source: None });
        let judgement = cases.judge(&answers);
        Self { name, answers, judgement, source, refusal, at: 0 }
    }

    /// The case of the failure with this place among the failures.
    pub(super) fn failing_case(&self, at: usize) -> Option<usize> {
        let problems = &self.judgement.problems;
        (0..problems.len()).filter(|&case| problems[case].is_some()).nth(at)
    }

    pub(super) fn turn_to(&mut self, at: usize) {
        if self.failing_case(at).is_some() {
            self.at = at;
        }
    }

    pub(super) fn failure(&self, cases: &Cases, at: usize) -> Option<FailureView> {
        let case = self.failing_case(at)?;
        let (problem, answer) = (self.judgement.problems[case].as_ref()?, &self.answers[case]);
        let is_undrawn = problem.code == "gap" && answer.as_ref() == Some(&cases.inputs[case]);
        Some(FailureView {
            at,
            number: case + 1,
            code: if is_undrawn { "undrawn" } else { problem.code },
            cell: problem.cell,
            map: (!cases.has_numbers()).then(|| cases.inputs[case].clone() + "\n"),
            printed: answer.as_deref().filter(|_| cases.has_numbers()).map(excerpt),
        })
    }

    pub(super) fn view(&self, cases: &Cases) -> SheetView {
        let has_answer = |answer: &Option<String>| answer.as_ref().is_some_and(|a| !a.is_empty());
        SheetView {
            name: self.name.clone(),
            refusal: self.refusal.clone(),
            passed: self.judgement.passed(),
            mistake: self.judgement.mistake,
            is_for_other_input: self.judgement.is_for_other_input,
            source: self.source.clone(),
            start: self.answers.iter().position(has_answer).map_or(0, |first| first + 1),
            end: self.answers.iter().rposition(has_answer).map_or(0, |last| last + 1),
            failure: self.failure(cases, self.at),
        }
    }
}
