//! Checking an answer, and what that does to the record.

use super::Session;
use crate::action::{Effects, Topic};
use crate::score::{Answer, Exhibit};

impl Session {
    pub(super) fn check(&mut self) -> Effects {
        let mut task = self.task().clone();
        let has_checked = task.rules_mut().check();
        if !has_checked {
            return Effects::default();
        }
        // A check leaves the work as it is only if that has been checked already.
        let is_repeat = task.rules().work() == self.task().rules().work();
        let is_free = self.is_strict() && !task.rules().is_complete();
        self.history.amend(task);
        let answer = if is_free { None } else { self.marked_answer() };
        if let Some(answer) = &answer
            && self.is_open()
            && !is_repeat
        {
            self.enter_try(answer);
        }
        Effects { answer, ..Topic::Verdict.into() }
    }

    /// The task's checked answer, with the score that the marking gives it.
    fn marked_answer(&self) -> Option<Answer> {
        let answer = self.task().rules().answer()?;
        Some(if self.is_revealed {
            Answer { correct: false, score: 0.0, ..answer }
        } else if self.is_strict() {
            let score = if answer.correct { self.record.strict.worth(self.hints) } else { 0.0 };
            Answer { score, ..answer }
        } else {
            answer
        })
    }

    /// Under strict marking, a wrong answer that has been given before is no try.
    fn enter_try(&mut self, answer: &Answer) {
        if self.is_strict() {
            self.record.strict.is_solved = answer.correct;
            if !answer.correct {
                let fingerprint = self.task().rules().fingerprint();
                let is_new = self.record.strict.add_miss(&fingerprint);
                if !is_new {
                    return;
                }
            }
        }
        self.keep_evidence(answer);
        self.count_try();
    }

    /// It must come before `count_try`, since it compares the answer with the best score so far.
    fn keep_evidence(&mut self, answer: &Answer) {
        let halvings = if self.is_strict() { self.record.strict.halvings(self.hints) } else { 0 };
        let exhibit = Exhibit { work: self.task().rules().work(), halvings, draw: None };
        if answer.score > self.record.score {
            self.evidence.best = Some(exhibit.clone());
        }
        if !answer.correct {
            self.evidence.first_wrong.get_or_insert(exhibit);
        }
    }

    /// Adds the checked answer to the record, if there is one.
    pub(crate) fn count_try(&mut self) {
        if let Some(answer) = self.marked_answer() {
            let flaw = self.task().rules().flaw();
            self.record.add_with_flaw(&answer, flaw);
        }
    }
}
