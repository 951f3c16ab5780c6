//! Which model the attributes choose, and what becomes of the work on the one before.

use std::mem::replace;

use super::{Active, Puzzle};
use crate::fault::Fault;
use crate::program::ProgramExercise;
use crate::scene::{Attribute, Mode, Shown};
use crate::session::{Session, SessionAction, SharedSession};
use crate::tasks::Task;

impl Puzzle {
    /// `None` if the active one stays.
    pub(super) fn next_model(&mut self) -> Option<Active> {
        match self.settings.mode {
            None => Some(Active::Refused(None)),
            Some(Mode::Program) => self.next_program(),
            Some(Mode::Practice) => self.next_practice(),
            Some(_) if self.explorer.get().is_refused() => Some(Active::Refused(None)),
            Some(mode) => Some(Active::Figure(mode)),
        }
    }

    /// Work on the model that leaves is put aside.
    pub(super) fn switch_to(&mut self, next: Active) {
        match replace(&mut self.active, next) {
            Active::Practice(session, _) if session.borrow().is_begun() => {
                session.borrow_mut().dispatch(SessionAction::Cancel);
                self.sessions.put(session);
            }
            Active::Program(program) if program.is_begun() => self.programs.put(program),
            _ => {}
        }
    }

    fn next_program(&mut self) -> Option<Active> {
        if self.attributes.get(Attribute::Assignment).is_some() && self.assignment().is_none() {
            return Some(Active::Refused(Some(Fault::BadAssignment)));
        }
        let seed = self.settings.seed.clone().unwrap_or_default();
        if matches!(&self.active, Active::Program(program) if program.seed == seed) {
            return None;
        }
        Some(match self.program_for(&seed) {
            Ok(program) => Active::Program(program),
            Err(fault) => Active::Refused(Some(fault)),
        })
    }

    fn next_practice(&mut self) -> Option<Active> {
        let task = match self.task() {
            Ok(Some(task)) => task,
            // An empty board is nothing to practise on.
            Ok(None) => return Some(Active::Figure(Mode::View)),
            Err(fault) => return Some(Active::Refused(fault)),
        };
        if self.session_at(&task).is_some() {
            return None;
        }
        let session = self.take_session_aside(&task).unwrap_or_else(|| Session::new(task).shared());
        Some(Active::Practice(session, Shown::default()))
    }

    /// The error is empty where the explorer or the settings name the fault.
    fn task(&self) -> Result<Option<Task>, Option<Fault>> {
        let Some(kind) = self.settings.kind else { return Err(None) };
        let explorer = self.explorer.get();
        match Task::challenge(kind, &self.attributes, self.settings.difficulty) {
            Some(Ok(challenge)) => Ok(Some(challenge)),
            Some(Err(fault)) => Err(Some(fault)),
            None if explorer.is_refused() => Err(None),
            None => Ok(explorer.task()),
        }
    }

    /// Takes back the work on this task, if it was put aside.
    pub(super) fn take_session_aside(&mut self, task: &Task) -> Option<SharedSession> {
        self.sessions.take(|session| session.borrow().task().asks_the_same(task))
    }

    /// The exercise with this seed that was put aside, or else a new one.
    pub(super) fn program_for(&mut self, seed: &str) -> Result<Box<ProgramExercise>, Fault> {
        match self.programs.take(|program| program.seed == seed) {
            Some(begun) => Ok(begun),
            None => Ok(Box::new(ProgramExercise::new(self.tag, seed)?)),
        }
    }
}
