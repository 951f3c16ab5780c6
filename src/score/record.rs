//! What a learner has achieved.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::Ledger;
use crate::error::excerpt;
use crate::island::Problem;

// Limits for a record that comes from outside.
const MOST_MISTAKES: usize = 20;
/// The first wrong answer, and one for each mistake.
const MOST_WRONG_ANSWERS: usize = MOST_MISTAKES + 1;
const MOST_CODE_BYTES: usize = 20;
const MOST_ANSWER_BYTES: usize = 99;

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

/// A wrong answer's `text` and `code`. It is stored as a pair, in that order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct WrongAnswer(String, Option<String>);

impl WrongAnswer {
    pub(crate) fn of(answer: &Answer, flaw: Option<Problem>) -> Self {
        let code = match flaw {
            Some(flaw) => Some(flaw.code().into()),
            None => answer.mistake.clone(),
        };
        Self(excerpt(answer.answer.trim()), code)
    }

    /// The start of the answer.
    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// The code of its mistake, or of the rule that it breaks.
    pub(crate) fn code(&self) -> Option<&str> {
        self.1.as_deref()
    }

    /// Whether it is a route that breaks a rule.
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
        let new_mistake = answer.mistake.clone().filter(|mistake| self.is_worth_noting(mistake));
        if !answer.correct && (self.wrong.is_empty() || new_mistake.is_some()) {
            self.wrong.push(WrongAnswer::of(answer, flaw));
        }
        self.mistakes.extend(new_mistake);
    }

    fn is_worth_noting(&self, mistake: &String) -> bool {
        // Whoever closes in on the answer by guessing passes through numbers that look badly rounded.
        let is_likely_a_guess = mistake == "rounding" && !self.wrong.is_empty();
        !is_likely_a_guess && !self.mistakes.contains(mistake)
    }

    /// Takes in another copy of the record. Doing so twice changes nothing more.
    pub(crate) fn merge(&mut self, mut other: Self) {
        // The better copy is the base, and the other adds only what that lacks.
        if (other.score, other.tries) > (self.score, self.tries) {
            std::mem::swap(self, &mut other);
        }
        self.strict.merge(&other.strict);
        self.tries = self.tries.max(other.tries);
        other.mistakes.retain(|mistake| !self.mistakes.contains(mistake));
        if !self.wrong.is_empty() {
            let is_new_mistake = |code: &str| other.mistakes.iter().any(|new| new == code);
            other.wrong.retain(|wrong| wrong.code().is_some_and(is_new_mistake));
        }
        self.wrong.append(&mut other.wrong);
        self.mistakes.append(&mut other.mistakes);
        // The copies may have made different tries.
        let known_tries = self.wrong.len() as u32 + u32::from(self.is_won());
        self.tries = self.tries.max(known_tries);
    }

    /// Whether the right answer has been given. After that, nothing counts for or against the learner.
    pub(crate) fn is_won(&self) -> bool {
        self.score >= 1.0 || self.strict.is_solved
    }

    /// The best score. `None` before the first check, unless the answer was revealed.
    pub(crate) fn best(&self, is_revealed: bool) -> Option<f64> {
        (self.tries > 0 || is_revealed).then_some(self.score)
    }

    /// Whether a record from outside could have been made here.
    pub(crate) fn is_possible(&self) -> bool {
        let is_code = |code: &str| code.len() <= MOST_CODE_BYTES;
        let is_wrong_answer = |wrong: &WrongAnswer| {
            wrong.text().len() <= MOST_ANSWER_BYTES && wrong.code().is_none_or(is_code)
        };
        (0.0..=1.0).contains(&self.score)
            && self.mistakes.len() <= MOST_MISTAKES
            && self.mistakes.iter().all(|code| is_code(code))
            && self.strict.is_possible()
            && self.wrong.len() <= MOST_WRONG_ANSWERS
            && self.wrong.iter().all(is_wrong_answer)
    }
}
