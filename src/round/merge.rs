//! Joins two copies of the work on a round, such as a host's late reply and what was done meanwhile.

use std::mem::swap;

use super::{Round, Slot};

impl Round {
    /// No exercise's score falls. Where both copies are as good, what is on screen stays.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let has_other_seed = self.is_generated && self.recipe.seed() != other.recipe.seed();
        let is_better_round = has_other_seed && other.score() > self.score();
        if !self.is_begun() || is_better_round {
            swap(self, &mut other);
        }
        for (own, other) in self.slots.iter_mut().zip(other.slots) {
            own.merge(other, has_other_seed);
        }
    }
}

impl Slot {
    /// An exercise from another seed cannot replace this one, but its record still counts.
    fn merge(&mut self, mut other: Self, has_other_seed: bool) {
        let is_other_draw = self.earlier.draw != other.earlier.draw;
        // Of two draws, that with the better score stays, or else the later.
        let rank = |slot: &Self| (slot.result().score, slot.earlier.draw);
        if !has_other_seed && is_other_draw && rank(&other) > rank(self) {
            swap(self, &mut other);
        }
        self.earlier.hints = self.earlier.hints.max(other.earlier.hints);
        self.earlier.was_revealed |= other.earlier.was_revealed;

        let (Some(own_session), Some(other_session)) = (&self.session, &other.session) else {
            return;
        };
        let mut other_session = other_session.borrow().clone();
        if has_other_seed {
            other_session.drop_evidence();
        } else if is_other_draw {
            other_session.label_evidence(other.earlier.draw);
        }
        own_session.borrow_mut().merge(other_session);
    }
}
