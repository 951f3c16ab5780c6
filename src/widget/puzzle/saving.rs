//! A puzzle element's score and state, on their way to the host and back.

use super::{Active, Puzzle};
use crate::program::ProgramProgress;
use crate::saved::{ExerciseState, State};

const PROGRAM_STATE_VERSION: u8 = 1;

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
            Active::Program(program) => Some(State::Program {
                version: PROGRAM_STATE_VERSION,
                program: self.tag,
                seed: program.seed.clone(),
                progress: Box::new(program.progress()),
            }),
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
                let Some(other) = state.open() else { return false };
                let is_same_exercise = own.borrow().task().asks_the_same(other.task());
                if is_same_exercise {
                    own.borrow_mut().merge(other);
                }
                is_same_exercise
            }
            (State::Program { version, program, seed, progress }, Active::Program(own)) => {
                if version != PROGRAM_STATE_VERSION || program != self.tag || seed != own.seed {
                    return false;
                }
                own.merge(*progress)
            }
            _ => false,
        }
    }

    /// A faulty state does nothing. That of another exercise waits until that exercise is set.
    pub(crate) fn restore(&mut self, state: State) {
        match state {
            State::Exercise(state) => self.restore_exercise(state),
            State::Program { version, program, seed, progress } => {
                if version == PROGRAM_STATE_VERSION && program == self.tag {
                    self.restore_program(&seed, *progress);
                }
            }
        }
    }

    fn restore_exercise(&mut self, state: ExerciseState) {
        let Some(session) = state.open() else { return };
        if let Some(on_screen) = self.session_at(session.task()) {
            on_screen.replace(session);
            self.set_marking();
        } else {
            self.take_session_aside(session.task());
            self.sessions.put(session.shared());
        }
    }

    fn restore_program(&mut self, seed: &str, progress: ProgramProgress) {
        if let Active::Program(on_screen) = &mut self.active
            && on_screen.seed == seed
        {
            on_screen.resume(progress);
        } else if let Ok(mut program) = self.program_for(seed) {
            program.resume(progress);
            self.programs.put(program);
        }
    }
}
