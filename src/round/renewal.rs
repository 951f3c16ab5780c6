//! A fresh exercise in the place of one that has ended with less than its point.

use super::{Earlier, Place, Round};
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
    pub(super) fn prospect(&self, number: usize) -> Prospect {
        let place = &self.places[number];
        if place.is_open() {
            return Prospect::Open;
        }
        let is_drawn = self.is_generated && !self.recipe.is_given(number);
        // Else guessing, revealing and taking another would earn everything in the end.
        let has_had_its_chance = self.recipe.marking == Marking::Strict && place.is_renewed;
        if place.result().score < 1.0 && is_drawn && !has_had_its_chance {
            Prospect::Renewable
        } else {
            Prospect::Settled
        }
    }

    pub(super) fn can_renew(&self) -> bool {
        self.at < self.places.len() && self.prospect(self.at) == Prospect::Renewable
    }

    /// The fresh exercise takes over the record, but not the answers, which were to another question.
    pub(super) fn renew(&mut self) -> Option<()> {
        let first = self.recipe.tasks().into_iter().map(|(_, task)| task);
        let known: Vec<Task> = first.chain(self.tasks()).collect();
        let place = &mut self.places[self.at];
        let (draw, task) = self.recipe.fresh_task(self.at, place.earlier.draw, &known)?;
        let record = Record {
            answer: String::new(),
            wrong: Vec::new(),
            strict: Ledger::default(),
            ..place.progress().record
        };
        let evidence = place.progress().evidence.dated(place.earlier.draw);
        let progress = Progress { record, evidence, ..Progress::default() };
        *place = Place {
            earlier: Earlier {
                draw,
                hints: place.result().hints,
                was_revealed: place.result().revealed,
            },
            is_renewed: true,
            session: Some(Session::resumed(task, progress)?.shared()),
        };
        Some(())
    }
}
