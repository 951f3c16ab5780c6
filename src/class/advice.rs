//! What a teacher should go over. Each value stands for one sentence, and ties are told as ties.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::{Attempt, Row};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum RoundAdvice {
    /// Everybody solved everything at the first try, without a hint.
    Flawless,
    /// No answered exercise gave any trouble, but some were not answered.
    Unfinished,
    /// The hardest exercises, from 0.
    GoOver { exercises: Vec<usize>, mistake: Option<Prevalence> },
}

/// The named mistakes that most pupils made.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Prevalence {
    /// `exercises` are those in which it was made, from 0.
    Commonest { code: String, pupils: usize, exercises: Vec<usize> },
    /// So many pupils made each of them.
    Tied { codes: Vec<String>, pupils: usize },
}

impl Prevalence {
    /// `codes` has each mistake once for each pupil who made it.
    fn of<'a>(
        codes: impl Iterator<Item = &'a str>,
        exercises_with: impl Fn(&str) -> Vec<usize>,
    ) -> Option<Self> {
        let mut counts = BTreeMap::new();
        for code in codes {
            *counts.entry(code).or_insert(0) += 1;
        }
        let pupils = *counts.values().max()?;
        counts.retain(|_, count| *count == pupils);
        let codes: Vec<String> = counts.into_keys().map(Into::into).collect();
        Some(match &codes[..] {
            [code] => {
                Self::Commonest { code: code.clone(), pupils, exercises: exercises_with(code) }
            }
            _ => Self::Tied { codes, pupils },
        })
    }
}

impl Attempt {
    fn mistake(&self) -> Option<&str> {
        self.first.as_ref()?.mistake.as_deref()
    }

    /// Whether it took more than one right answer. An exercise that was left alone gave none.
    fn gave_trouble(&self) -> bool {
        let was_helped = self.hints > 0 || self.revealed || self.renewed;
        let was_missed = self.tries > 1 || (self.tries == 1 && self.score < 1.0);
        was_helped || was_missed
    }
}

/// How hard an exercise was. The fields are compared in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hardship {
    /// The points that the table shows as lost. In millionths, so that the order of the rows cannot
    /// break a tie.
    lost: u64,
    troubled_pupils: usize,
    revealed: usize,
    tries: u64,
}

impl Hardship {
    /// `None` if it gave nobody trouble, as when nobody has reached it.
    fn of(rows: &[Row], exercise: usize) -> Option<Self> {
        let attempts = || rows.iter().map(|row| &row.exercises[exercise]);
        let troubled_pupils = attempts().filter(|attempt| attempt.gave_trouble()).count();
        (troubled_pupils > 0).then(|| Self {
            lost: attempts().map(|attempt| (1e6 * (1.0 - attempt.score)).round() as u64).sum(),
            troubled_pupils,
            revealed: attempts().filter(|attempt| attempt.revealed).count(),
            tries: attempts().map(|attempt| u64::from(attempt.tries)).sum(),
        })
    }
}

impl RoundAdvice {
    pub(super) fn of(rows: &[Row], count: usize) -> Self {
        let hardships: Vec<_> = (0..count).map(|exercise| Hardship::of(rows, exercise)).collect();
        let Some(&worst) = hardships.iter().flatten().max() else {
            let is_all_solved = rows.iter().all(|row| row.score >= 1.0);
            return if is_all_solved { Self::Flawless } else { Self::Unfinished };
        };
        let exercises = (0..count).filter(|&exercise| hardships[exercise] == Some(worst)).collect();
        let exercises_with = |code: &str| {
            let has_it = |&exercise: &usize| {
                rows.iter().any(|row| row.exercises[exercise].mistake() == Some(code))
            };
            (0..count).filter(has_it).collect()
        };
        let mistake = Prevalence::of(rows.iter().flat_map(mistakes_of), exercises_with);
        Self::GoOver { exercises, mistake }
    }
}

/// The codes of a pupil's mistakes, each once.
fn mistakes_of(row: &Row) -> Vec<&str> {
    let mut codes: Vec<&str> = row.exercises.iter().filter_map(Attempt::mistake).collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}

/// What the advice needs of one student's best output.
#[derive(Deserialize)]
pub(crate) struct OutputResult {
    score: Option<f64>,
    mistake: Option<String>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct ProgramAdvice {
    marked: usize,
    /// Of those, the programs that pass every case.
    passing: usize,
    mistake: Option<Prevalence>,
}

impl ProgramAdvice {
    pub(crate) fn of(outcomes: &[OutputResult]) -> Self {
        let scores = || outcomes.iter().filter_map(|outcome| outcome.score);
        let codes = outcomes.iter().filter_map(|outcome| outcome.mistake.as_deref());
        Self {
            marked: scores().count(),
            passing: scores().filter(|&score| score >= 1.0).count(),
            mistake: Prevalence::of(codes, |_| Vec::new()),
        }
    }
}
