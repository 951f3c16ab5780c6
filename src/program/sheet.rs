//! One output with its marks, and what its author is told about them.

use std::ops::Range;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::cases::Cases;
use super::finding::{Finding, findings};
use super::judgement::{Judgement, LONGER, UNDRAWN, UNREADABLE, WRONG};
use super::output::{AnswerSource, Answers, Caveat, Found};
use crate::error::excerpt;
use crate::island::note::Remark;
use crate::island::{Cell, Problem};

/// So many characters are plenty to check an output by hand, and leave room in a shared device's storage.
const LONGEST_PRINTED: usize = 100_000;

/// A marked output, like a marked answer sheet.
pub(super) struct Sheet {
    /// The file's name. Pasted text has none.
    name: Option<String>,
    pub(super) answers: Answers,
    pub(super) judgement: Judgement,
    pub(super) source: Option<AnswerSource>,
    /// The output itself, if the answers may be misread.
    pub(super) printed: Option<String>,
    /// The place among the failures of the one on screen.
    pub(super) shown_failure: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct SheetView {
    name: Option<String>,
    passed: usize,
    has_answers: bool,
    /// Whether the failures may be the marker's, and not the program's.
    is_unsure: bool,
    findings: Vec<Finding>,
    /// The one on screen.
    failure: Option<FailureView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct FailureView {
    /// Its place among the failures, from 0.
    at: usize,
    /// Its case, from 1.
    pub(super) number: usize,
    /// Names the sentence. Those that tell a place have `cell`, and those that quote have `printed`.
    #[tsify(type = "Problem | Shortfall")]
    pub(super) code: &'static str,
    pub(super) cell: Option<Cell>,
    /// The case as it stands in the input, if that is a map.
    map: Option<String>,
    /// The start of the answer, unless that is a drawing.
    pub(super) printed: Option<String>,
}

/// Why a case fails, if not by a broken rule of routes.
#[derive(Clone, Copy, Serialize, Tsify, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Shortfall {
    Longer,
    Undrawn,
    /// Every water cell is marked, and that is no route.
    Flooded,
    Tangled,
    /// No drawing was recognised as this map's, though there may be one.
    Unrecognised,
    Wrong,
    NoNumber,
    /// What was read may not be the answer.
    Unsure,
    /// Nothing was read, though there may be an answer.
    Unfound,
    Missing,
    /// Only in tables that earlier releases stored. It stands for `Tangled` or `NoNumber`.
    Unreadable,
}

impl Sheet {
    pub(super) fn new(cases: &Cases, name: Option<String>, found: Found) -> Self {
        let judgement = cases.judge(&found);
        let Found { answers, source } = found;
        Self { name, answers, judgement, source, printed: None, shown_failure: 0 }
    }

    /// Keeps the output's start, unless its answers were found for certain.
    pub(super) fn with_printed(self, output: &str) -> Self {
        let is_needed = self.is_unsure() && !output.is_empty();
        Self { printed: is_needed.then(|| output.chars().take(LONGEST_PRINTED).collect()), ..self }
    }

    /// From the first to the last case that has an answer.
    pub(super) fn answered(&self) -> Option<Range<usize>> {
        let has_answer = |answer: &Option<String>| answer.as_ref().is_some_and(|a| !a.is_empty());
        let first = self.answers.iter().position(has_answer)?;
        let last = self.answers.iter().rposition(has_answer)?;
        Some(first..last + 1)
    }

    fn is_unsure(&self) -> bool {
        let has_found_nothing = matches!(self.source, Some(AnswerSource::Nothing { .. }));
        let has_doubt = !matches!(self.judgement.caveat, None | Some(Caveat::Cut { .. }));
        has_found_nothing || has_doubt
    }

    /// The case of the failure with this place among the failures.
    pub(super) fn failing_case(&self, at: usize) -> Option<usize> {
        let problems = &self.judgement.problems;
        (0..problems.len()).filter(|&case| problems[case].is_some()).nth(at)
    }

    pub(super) fn turn_to(&mut self, at: usize) {
        if self.failing_case(at).is_some() {
            self.shown_failure = at;
        }
    }

    /// A wrong answer has more to tell than one that is missing.
    pub(super) fn turn_to_first_answered(&mut self) {
        let cases = self.judgement.problems.iter().zip(&self.answers);
        let mut failures = cases.filter(|(problem, _)| problem.is_some());
        self.shown_failure = failures.position(|(_, answer)| answer.is_some()).unwrap_or(0);
    }

    pub(super) fn failure(&self, cases: &Cases, at: usize) -> Option<FailureView> {
        let case = self.failing_case(at)?;
        let problem = self.judgement.problems[case].as_ref()?;
        let answer = self.answers[case].as_deref().filter(|answer| !answer.is_empty());
        let shortfall = if cases.are_jumps() {
            Some(self.shortfall_of_number(problem, answer))
        } else {
            self.shortfall_of_drawing(problem, answer)
        };
        Some(FailureView {
            at,
            number: case + 1,
            code: shortfall.map_or(problem.code, Into::into),
            cell: problem.cell,
            map: (!cases.are_jumps()).then(|| cases.inputs[case].clone() + "\n"),
            printed: answer.filter(|_| cases.are_jumps()).map(excerpt),
        })
    }

    fn shortfall_of_number(&self, problem: &Remark, answer: Option<&str>) -> Shortfall {
        match answer {
            None if self.is_unsure() => Shortfall::Unfound,
            None => Shortfall::Missing,
            Some(_) if self.is_unsure() => Shortfall::Unsure,
            Some(_) if *problem == WRONG => Shortfall::Wrong,
            Some(_) => Shortfall::NoNumber,
        }
    }

    /// `None` if the route breaks a rule, which the problem itself names.
    fn shortfall_of_drawing(&self, problem: &Remark, answer: Option<&str>) -> Option<Shortfall> {
        let lacks_route = answer.is_none_or(|drawing| !drawing.contains('o'));
        let may_have_missed_route = lacks_route && self.is_unsure();
        if problem.code == Problem::MapChanged.code() || may_have_missed_route {
            return Some(Shortfall::Unrecognised);
        }
        match answer {
            None => Some(Shortfall::Missing),
            Some(_) if *problem == UNDRAWN => Some(Shortfall::Undrawn),
            Some(_) if *problem == LONGER => Some(Shortfall::Longer),
            Some(drawing) if !drawing.contains('.') => Some(Shortfall::Flooded),
            Some(_) if *problem == UNREADABLE => Some(Shortfall::Tangled),
            Some(_) => None,
        }
    }

    pub(super) fn view(&self, cases: &Cases) -> SheetView {
        SheetView {
            name: self.name.clone(),
            passed: self.judgement.passed(),
            has_answers: self.answered().is_some(),
            is_unsure: self.is_unsure(),
            findings: findings(self, cases),
            failure: self.failure(cases, self.shown_failure),
        }
    }
}
