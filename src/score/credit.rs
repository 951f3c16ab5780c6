//! What the page may say about an exercise's point. Each value stands for one sentence.

use serde::Serialize;
use tsify::Tsify;

use super::Record;

/// What an exercise is still worth. It is shown under strict marking, until the answer is revealed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Stake {
    /// What a right answer earns now.
    Worth { share: f64 },
    /// A second chance can no longer beat what the first exercise earned.
    Outdone { share: f64 },
    /// It has been solved, for less than the whole point.
    Earned { share: f64 },
}

/// What revealing the answer means for the score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RevealCost {
    /// Nothing had been earned, so the score is 0.
    Zero,
    /// A part of the point had been earned, and it stays.
    Capped { share: f64 },
    /// It had been solved already.
    Free { share: f64 },
}

impl Record {
    /// `None` once the whole point has been earned.
    pub(crate) fn stake(&self, hints: u8) -> Option<Stake> {
        let worth = self.strict.worth(hints);
        if self.is_won() {
            (self.score < 1.0).then_some(Stake::Earned { share: self.score })
        } else if worth <= self.score {
            Some(Stake::Outdone { share: self.score })
        } else {
            Some(Stake::Worth { share: worth })
        }
    }

    pub(crate) fn reveal_cost(&self) -> RevealCost {
        if self.is_won() {
            RevealCost::Free { share: self.score }
        } else if self.score > 0.0 {
            RevealCost::Capped { share: self.score }
        } else {
            RevealCost::Zero
        }
    }
}
