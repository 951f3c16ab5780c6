//! Joins two copies of a session, such as the one on screen and one that a host has kept.

use super::Session;
use crate::score::{Evidence, Ledger};
use crate::tasks::Work;

impl Session {
    /// Takes in another copy. If that is of another exercise, only its record and evidence count.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let is_other_better = other.record.score > self.record.score;
        if self.task().asks_the_same(other.task()) {
            let has_work = self.task().rules().work() != Work::default() || self.stroke.is_some();
            if !has_work || is_other_better {
                self.history = other.history;
                self.stroke = None;
            }
            self.hints = self.hints.max(other.hints);
            self.is_revealed |= other.is_revealed;
        } else {
            other.record.strict = Ledger::default();
        }
        if is_other_better {
            self.evidence.best = other.evidence.best;
        }
        if self.evidence.first_wrong.is_none() {
            self.evidence.first_wrong = other.evidence.first_wrong;
        }
        self.record.merge(other.record);
    }

    /// Before a merge into the session of another draw: notes which draw the evidence answers.
    pub(crate) fn label_evidence(&mut self, draw: u32) {
        self.evidence = self.evidence.clone().labelled(draw);
    }

    /// Before a merge into a round from another seed, with which nobody could judge the evidence again.
    pub(crate) fn drop_evidence(&mut self) {
        self.evidence = Evidence::default();
    }
}
