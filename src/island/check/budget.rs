//! A limit on the work of putting a drawing's marks in order.

/// The moves that searches may still make.
pub(crate) struct Budget {
    pub(super) moves: u32,
}

/// For one drawing.
impl Default for Budget {
    fn default() -> Self {
        Self { moves: 3_000_000 }
    }
}

impl Budget {
    /// For all drawings of a program's output together.
    pub(crate) const OUTPUT: Self = Self { moves: 1_000_000 };
    pub(crate) const NONE: Self = Self { moves: 0 };

    /// Runs the next of so many searches on an equal share of the moves, so that a tangled drawing
    /// cannot use up those of later ones. The moves that it does not make stay in the budget.
    pub(crate) fn share<T>(&mut self, searches: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let granted = self.moves / searches as u32;
        let mut share = Self { moves: granted };
        let result = search(&mut share);
        self.moves -= granted - share.moves;
        result
    }
}
