//! Joins two copies of the work on a round, such as a host's late reply and what was done meanwhile.

use std::mem::swap;

use super::{Place, Round};

impl Round {
    /// No exercise's score falls. Where both copies are as good, what is on screen stays.
    pub(crate) fn merge(&mut self, mut other: Self) {
        let is_redrawn = self.is_generated && self.recipe.seed() != other.recipe.seed();
        if !self.is_begun() || is_redrawn && other.score() > self.score() {
            swap(self, &mut other);
        }
        for (own, other) in self.places.iter_mut().zip(other.places) {
            own.merge(other, is_redrawn);
        }
    }
}

impl Place {
    /// `is_redrawn` if the other's exercise is from another seed, and so cannot take this place.
    fn merge(&mut self, mut other: Self, is_redrawn: bool) {
        let rank = |place: &Self| (place.result().score, place.earlier.draw);
        if !is_redrawn && self.earlier.draw != other.earlier.draw && rank(&other) > rank(self) {
            swap(self, &mut other);
        }
        self.earlier.hints = self.earlier.hints.max(other.earlier.hints);
        self.earlier.was_revealed |= other.earlier.was_revealed;
        let draw = other.earlier.draw;
        if let (Some(own), Some(other)) = (&self.session, other.session) {
            let mut other = other.borrow().clone();
            if is_redrawn || self.earlier.draw != draw {
                other.date_evidence((!is_redrawn).then_some(draw));
            }
            own.borrow_mut().merge(other);
        }
    }
}
