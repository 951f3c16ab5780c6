//! Undo and redo. Each change makes a new value, so undoing is a matter of keeping the old ones.

use std::collections::VecDeque;

/// The oldest steps are forgotten past this much memory: about 500 of the largest boards.
const MOST_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct History<T> {
    past: VecDeque<(T, usize)>,
    past_bytes: usize,
    present: (T, usize),
    future: Vec<(T, usize)>,
}

impl<T: PartialEq> History<T> {
    pub(crate) fn new(present: T) -> Self {
        Self { past: VecDeque::new(), past_bytes: 0, present: (present, 0), future: Vec::new() }
    }

    pub(crate) fn present(&self) -> &T {
        &self.present.0
    }

    /// One step that can be undone, unless it changes nothing. `bytes` is its size on the heap.
    pub(crate) fn push(&mut self, next: T, bytes: usize) {
        if next != self.present.0 {
            self.future.clear();
            self.advance((next, bytes + size_of::<T>()));
        }
    }

    /// Takes earlier steps out of Undo's reach.
    pub(crate) fn forget(&mut self, is_unwanted: impl Fn(&T) -> bool) {
        self.past.retain(|(step, _)| !is_unwanted(step));
        self.past_bytes = self.past.iter().map(|(_, bytes)| bytes).sum();
    }

    /// Changes the present step instead of adding one.
    pub(crate) fn amend(&mut self, present: T, bytes: usize) {
        self.present = (present, bytes + size_of::<T>());
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.past_bytes -= earlier.1;
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.advance(later);
        }
    }

    fn advance(&mut self, next: (T, usize)) {
        self.past_bytes += self.present.1;
        self.past.push_back(std::mem::replace(&mut self.present, next));
        while self.past_bytes > MOST_BYTES {
            self.past_bytes -= self.past.pop_front().map_or(0, |(_, bytes)| bytes);
        }
    }
}

#[cfg(test)]
#[test]
fn the_oldest_steps_are_forgotten_first() {
    let mut history = History::new(0);
    (1..=100).for_each(|step| history.push(step, MOST_BYTES / 10));
    (0..100).for_each(|_| history.undo());
    assert_eq!(*history.present(), 91);
    (0..100).for_each(|_| history.redo());
    assert_eq!(*history.present(), 100);
}
