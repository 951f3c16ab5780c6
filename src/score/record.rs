//! What a learner has achieved.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::Ledger;
use crate::error::excerpt;
use crate::island::Problem;

/// The tries at one exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Record {
    pub(crate) tries: u32,
    /// The best, from 0 to 1.
    pub(crate) score: f64,
    /// The codes of the named mistakes, each once.
    pub(crate) mistakes: Vec<String>,
    /// The start of the last answer with the best score. Empty for a route that breaks a rule.
    #[serde(skip)]
    pub(crate) answer: String,
    /// The first wrong answer, and each later one that brought a new mistake.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub(crate) wrong: Vec<WrongAnswer>,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    #[tsify(optional)]
    pub(crate) strict: Ledger,
}

/// Its start, and the code of its mistake or of the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WrongAnswer(String, Option<String>);

impl WrongAnswer {
    pub(crate) fn of(answer: &Answer, flaw: Option<Problem>) -> Self {
        let code = flaw.map(|flaw| flaw.code().into()).or_else(|| answer.mistake.clone());
        Self(excerpt(answer.answer.trim()), code)
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn code(&self) -> Option<&str> {
        self.1.as_deref()
    }

    pub(crate) fn is_flawed(&self) -> bool {
        Problem::VARIANTS.iter().any(|problem| self.code() == Some(problem.code()))
    }
}

/// One checked or revealed answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[expect(clippy::struct_field_names, reason = "the event's detail has these names")]
pub struct Answer {
    pub(crate) correct: bool,
    /// From 0 to 1.
    pub(crate) score: f64,
    /// What was typed, or the route's length as text. Empty on revealing.
    pub(crate) answer: String,
    /// The code of the likely mistake.
    pub(crate) mistake: Option<String>,
}

impl Record {
    pub(crate) fn add(&mut self, answer: &Answer) {
        self.add_with_flaw(answer, None);
    }

    /// `flaw` is the rule that a route breaks.
    pub(crate) fn add_with_flaw(&mut self, answer: &Answer, flaw: Option<Problem>) {
        self.tries = self.tries.saturating_add(1);
        if answer.score >= self.score {
            self.score = answer.score;
            self.answer =
                if flaw.is_some() { String::new() } else { excerpt(answer.answer.trim()) };
        }
        // Whoever closes in on the answer by guessing passes through numbers that look badly rounded.
        let is_true = |mistake: &String| self.wrong.is_empty() || mistake != "rounding";
        let new = answer
            .mistake
            .clone()
            .filter(|mistake| is_true(mistake) && !self.mistakes.contains(mistake));
        if !answer.correct && (self.wrong.is_empty() || new.is_some()) {
            self.wrong.push(WrongAnswer::of(answer, flaw));
        }
        self.mistakes.extend(new);
    }

    /// Takes in another copy of the record. Doing so twice changes nothing more.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if (other.score, other.tries) > (self.score, self.tries) {
            std::mem::swap(self, &mut other);
        }
        self.strict.merge(&other.strict);
        self.tries = self.tries.max(other.tries);
        other.mistakes.retain(|mistake| !self.mistakes.contains(mistake));
        let is_new = |mistake: &String| other.mistakes.contains(mistake);
        other.wrong.retain(|wrong| self.wrong.is_empty() || wrong.1.as_ref().is_some_and(is_new));
        self.wrong.append(&mut other.wrong);
        self.mistakes.append(&mut other.mistakes);
        // The copies may have made different tries.
        self.tries = self.tries.max(self.wrong.len() as u32 + u32::from(self.is_won()));
    }

    /// Whether the right answer has been given. After that, nothing counts for or against the learner.
    pub(crate) fn is_won(&self) -> bool {
        self.score >= 1.0 || self.strict.is_solved
    }

    /// `None` before the first check, unless the answer was revealed.
    pub(crate) fn best(&self, is_revealed: bool) -> Option<f64> {
        (self.tries > 0 || is_revealed).then_some(self.score)
    }

    /// Whether a record from outside could have been made here.
    pub(crate) fn is_possible(&self) -> bool {
        let is_code = |code: &String| code.len() <= 20;
        (0.0..=1.0).contains(&self.score)
            && self.mistakes.len() <= 20
            && self.mistakes.iter().all(is_code)
            && self.strict.is_possible()
            && self.wrong.len() <= 21
            && self.wrong.iter().all(|wrong| wrong.0.len() < 100 && wrong.1.iter().all(is_code))
    }
}
