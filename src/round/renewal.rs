//! A fresh exercise in the place of one that has ended with less than its point.

use super::recipe::DrawnTask;
use super::{Earlier, Round, Slot};
use crate::scene::Marking;
use crate::score::{Ledger, Record};
use crate::session::{Progress, Session};
use crate::tasks::Task;

/// Whether more can be earned at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    /// Its exercise still takes an answer.
    Open,
    /// Only with a fresh exercise.
    Renewable,
    Settled,
}

impl Round {
    pub(super) fn prospect(&self, place: usize) -> Prospect {
        let slot = &self.slots[place];
        if slot.is_open() {
            return Prospect::Open;
        }
        let is_drawn = self.is_generated && !self.recipe.is_given(place);
        // Without this limit, guessing, revealing and taking another would earn everything in the end.
        let has_had_its_chance = self.recipe.marking == Marking::Strict && slot.is_renewed;
        if slot.result().score < 1.0 && is_drawn && !has_had_its_chance {
            Prospect::Renewable
        } else {
            Prospect::Settled
        }
    }

    pub(super) fn can_renew(&self) -> bool {
        self.at < self.slots.len() && self.prospect(self.at) == Prospect::Renewable
    }

    /// Replaces the exercise on screen. False if it cannot be.
    pub(super) fn renew(&mut self) -> bool {
        if !self.can_renew() {
            return false;
        }
        let Some(fresh) = self.fresh_slot(self.at) else { return false };
        self.slots[self.at] = fresh;
        true
    }

    /// The fresh exercise takes over the record, but not the answers, which were to another question.
    fn fresh_slot(&self, place: usize) -> Option<Slot> {
        let first_tasks = self.recipe.tasks().into_iter().map(|drawn| drawn.task);
        let known: Vec<Task> = first_tasks.chain(self.tasks()).collect();
        let old = &self.slots[place];
        let DrawnTask { draw, task } = self.recipe.fresh_task(place, old.earlier.draw, &known)?;

        let Progress { record, evidence, .. } = old.progress();
        let progress = Progress {
            record: Record {
                answer: String::new(),
                wrong: Vec::new(),
                strict: Ledger::default(),
                ..record
            },
            evidence: evidence.labelled(old.earlier.draw),
            ..Progress::default()
        };
        let result = old.result();
        Some(Slot {
            session: Some(Session::resumed(task, progress)?.shared()),
            earlier: Earlier { draw, hints: result.hints, was_revealed: result.revealed },
            is_renewed: true,
        })
    }
}
