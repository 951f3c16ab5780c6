//! A puzzle element's score and state, on their way to the host and back.

use super::{Active, Puzzle};
use crate::saved::{ExerciseState, State};

impl Puzzle {
    pub(crate) fn score(&self) -> Option<f64> {
        match &self.active {
            Active::Practice(session, _) => session.borrow().score(),
            Active::Program(program) => program.record.best(false),
            _ => None,
        }
    }

    pub(crate) fn state(&self) -> Option<State> {
        match &self.active {
            Active::Practice(session, _) => {
                Some(State::Exercise(ExerciseState::of(&session.borrow())))
            }
            Active::Program(program) => {
                let (seed, progress) = (program.seed.clone(), program.progress().into());
                Some(State::Program { version: 1, program: self.tag, seed, progress })
            }
            _ => None,
        }
    }

    /// Forgets all work on a programming exercise, for the next student.
    pub(crate) fn restart(&mut self) {
        if let Active::Program(program) = &mut self.active {
            program.restart();
        }
    }

    /// The best output, as a file to hand in.
    pub(crate) fn output(&self) -> Option<String> {
        let Active::Program(program) = &self.active else { return None };
        program.output()
    }

    /// Adds a state to the work that is there. False unless it is a state of this exercise.
    pub(crate) fn merge(&mut self, state: State) -> bool {
        match (state, &mut self.active) {
            (State::Exercise(state), Active::Practice(own, _)) => {
                let other =
                    state.open().filter(|other| own.borrow().task().asks_the_same(other.task()));
                other.map(|other| own.borrow_mut().merge(other)).is_some()
            }
            (State::Program { version: 1, program, seed, progress }, Active::Program(own)) => {
                program == self.tag && seed == own.seed && own.merge(*progress)
            }
            _ => false,
        }
    }

    /// A faulty state does nothing. That of another exercise waits until that exercise is set.
    pub(crate) fn restore(&mut self, state: State) {
        match (state, &mut self.active) {
            (State::Exercise(state), _) => {
                let Some(session) = state.open() else { return };
                if let Some(on_screen) = self.session_at(session.task()) {
                    on_screen.replace(session);
                    self.set_marking();
                } else {
                    self.sessions.take(|older| older.borrow().task().asks_the_same(session.task()));
                    self.sessions.put(session.shared());
                }
            }
            (State::Program { version, program, .. }, _) if version != 1 || program != self.tag => {
            }
            (State::Program { seed, progress, .. }, Active::Program(program))
                if program.seed == seed =>
            {
                program.resume(*progress);
            }
            (State::Program { seed, progress, .. }, _) => {
                let Ok(mut program) = self.program(&seed) else { return };
                program.resume(*progress);
                self.programs.put(program);
            }
        }
    }
}
