//! Undo and redo. Each change makes a new value, so undoing is a matter of keeping the old ones.

use std::mem::replace;

/// The oldest steps are forgotten past this many, which is 4 MiB of the largest boards.
const MOST_STEPS: usize = 500;

#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T> History<T> {
    pub(crate) fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub(crate) fn present(&self) -> &T {
        &self.present
    }

    /// One step that can be undone.
    pub(crate) fn push(&mut self, next: T) {
        self.future.clear();
        self.past.push(replace(&mut self.present, next));
        self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
    }

    /// Changes the present step instead of adding one.
    pub(crate) fn amend(&mut self, present: T) {
        self.present = present;
    }

    /// Takes earlier steps out of Undo's reach.
    pub(crate) fn forget(&mut self, is_unwanted: impl Fn(&T) -> bool) {
        self.past.retain(|step| !is_unwanted(step));
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.undo_or(None);
    }

    /// Undoes a step, or goes to `fallback` if none is left. Redo returns from either.
    pub(crate) fn undo_or(&mut self, fallback: Option<T>) {
        if let Some(earlier) = self.past.pop().or(fallback) {
            self.future.push(replace(&mut self.present, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.present, later));
        }
    }
}

#[cfg(test)]
#[test]
fn the_oldest_steps_are_forgotten_first() {
    let mut history = History::new(0);
    (1..=600).for_each(|step| history.push(step));
    (0..600).for_each(|_| history.undo());
    assert_eq!(*history.present(), 100);
    (0..600).for_each(|_| history.redo());
    assert_eq!(*history.present(), 600);
}
