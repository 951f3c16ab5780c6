//! The route that a learner draws, and the rules for changing it.
//!
//! Going back to an earlier cell does not throw the later ones away. They stay as the *rest*, and
//! ending a stroke on the rest takes it up again. That is how one corner is mended:
//!
//! ```text
//!   1 2 3 4      1 2 3 ·      1 2 3
//!         5            ·            4
//!         6            ·            5
//!    drawn      back to 3    on to the rest
//! ```

use std::mem::take;

use crate::island::cell::{Cell, line, twice_signed_area};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) cells: Vec<Cell>,
    /// What was cut off, and waits to be joined again. If it was cut from a closed loop, it ends on
    /// the first of `cells`.
    pub(super) rest: Vec<Cell>,
    /// How many of `cells` were there when the rest was cut off. The others are the new stretch.
    pub(super) kept: usize,
    /// Whether the last cell is joined to the first.
    pub(super) is_closed: bool,
}

impl Line {
    pub(super) fn head(&self) -> Option<Cell> {
        self.cells.last().copied()
    }

    pub(super) fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().rposition(|&other| other == cell)
    }

    /// Whether cells have been drawn since the rest was cut off.
    fn has_new_stretch(&self) -> bool {
        !self.rest.is_empty() && self.cells.len() > self.kept
    }

    fn is_rest_from_loop(&self) -> bool {
        self.rest.last() == self.cells.first()
    }

    /// The cells as they are drawn: back to the first once the loop is closed.
    pub(super) fn drawn(&self) -> Vec<Cell> {
        let back = if self.is_closed { self.cells.first() } else { None };
        self.cells.iter().chain(back).copied().collect()
    }

    pub(super) fn ends_beside_start(&self) -> bool {
        matches!(self.cells[..], [first, _, .., last] if (first - last).steps() == 1)
    }

    /// Closes the loop if that takes one step.
    pub(super) fn close_if_near(&mut self) {
        self.is_closed = self.ends_beside_start();
    }

    /// A click: back to an earlier cell, or on to any other. The first cell closes the loop.
    pub(super) fn click(&mut self, cell: Cell) {
        let Some(place) = self.place_of(cell) else {
            self.draw_to(cell);
            return;
        };
        let closes_loop = place == 0 && self.cells.len() >= 3;
        // Then the new stretch is being drawn backwards, towards the kept cells.
        let is_before_the_cut = self.has_new_stretch() && place + 1 < self.kept;
        if closes_loop || is_before_the_cut {
            self.draw_to(cell);
        } else {
            self.go_back_to(place);
        }
    }

    /// The later cells join the rest, unless they are of a new stretch, which is simply shortened.
    fn go_back_to(&mut self, place: usize) {
        let has_new_stretch = self.has_new_stretch();
        let later = self.cells.split_off(place + 1);
        if !has_new_stretch {
            self.rest = joined(later, &self.rest);
            self.kept = self.cells.len();
        }
    }

    /// Draws straight on. Retracing the last step takes it back, and the first cell closes the loop.
    pub(super) fn draw_to(&mut self, target: Cell) {
        let Some(head) = self.head() else {
            self.cells.push(target);
            return;
        };
        for cell in line(head, target) {
            if self.is_closed {
                return;
            }
            match self.cells[..] {
                [.., before, _] if before == cell => {
                    self.cells.pop();
                }
                [first, _, _, ..] if first == cell => self.is_closed = true,
                _ => self.cells.push(cell),
            }
        }
    }

    /// Opens a closed loop at one of its cells, to draw on from there. All of it becomes the rest.
    pub(super) fn open_at(&mut self, place: usize) {
        self.rest = take(&mut self.cells);
        self.rest.rotate_left(place + 1);
        self.cells.extend(self.rest.last());
        self.kept = 1;
        self.is_closed = false;
    }

    /// Takes back the click that cut the rest off. A loop stays open, since closing it is an answer.
    pub(super) fn rejoin(&mut self) {
        let was_loop = self.is_rest_from_loop();
        self.cells = joined(take(&mut self.cells), &take(&mut self.rest));
        if was_loop {
            self.cells.pop();
        }
        self.kept = 0;
    }

    /// Takes back the last step, which may be the one that closed the loop, and drops the rest.
    pub(super) fn step_back(&mut self) {
        if self.is_closed {
            self.is_closed = false;
        } else {
            self.cells.pop();
        }
        self.rest.clear();
        self.kept = 0;
    }

    /// Ends a stroke: if it stopped on the rest, the route goes on along that.
    pub(super) fn take_up_rest(&mut self) {
        self.turn_stretch_round();
        if self.is_closed {
            self.rest.clear();
        } else {
            self.go_on_along_rest();
        }
        self.kept = if self.rest.is_empty() { 0 } else { self.kept.min(self.cells.len()) };
    }

    /// It does nothing unless the route ends on the rest.
    fn go_on_along_rest(&mut self) {
        let was_loop = self.is_rest_from_loop();
        let rest = match self.rest.split_last() {
            // A loop's rest ends on the first cell, which the route has already.
            Some((_, before_first)) if was_loop => before_first,
            _ => &self.rest,
        };
        let Some(met) = rest.iter().position(|&cell| Some(cell) == self.head()) else { return };
        let onward = [&self.cells, &rest[met + 1..]].concat();
        let backward = self.cells.iter().chain(rest[..met].iter().rev()).copied().collect();
        // Up to the first cell, but without it.
        let mut backward = joined(backward, &self.cells[..1]);
        backward.pop();
        // A new stretch cuts a loop in two. The larger part is the one round the island.
        let goes_back =
            was_loop && twice_signed_area(&backward).abs() > twice_signed_area(&onward).abs();
        self.cells = if goes_back { backward } else { onward };
        self.is_closed = was_loop && self.cells.len() > 2;
        self.rest.clear();
    }

    /// A new stretch that ends on a kept cell was drawn backwards. It is reversed, and replaces the
    /// kept cells between its two ends.
    fn turn_stretch_round(&mut self) {
        if self.is_closed || !self.has_new_stretch() {
            return;
        }
        let cut = self.kept.saturating_sub(1);
        let Some(met) = self.cells[..cut].iter().position(|&cell| Some(cell) == self.head()) else {
            return;
        };
        self.cells.drain(met..cut);
        self.cells[met..].reverse();
        self.cells = joined(take(&mut self.cells), &take(&mut self.rest));
    }
}

/// `front` and then `back`, with a straight line across any gap between them.
fn joined(mut front: Vec<Cell>, back: &[Cell]) -> Vec<Cell> {
    let (Some(&end), [start, later @ ..]) = (front.last(), back) else {
        return [&front, back].concat();
    };
    front.extend(line(end, *start).chain(later.iter().copied()));
    front
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        /// A quiz saves a route as its steps, and so would lose all that follows a gap.
        #[test]
        fn no_edit_tears_the_route_or_its_rest(
            edits in prop::collection::vec((0..5, 0..5, 0..5), 40),
        ) {
            let mut line = Line::default();
            for (kind, row, column) in edits {
                let cell = Cell::new(row, column);
                match (kind, line.place_of(cell)) {
                    (0, Some(place)) if line.is_closed => line.open_at(place),
                    (0, _) if !line.is_closed => line.click(cell),
                    (1 | 2, _) => line.draw_to(cell),
                    (3, _) => line.take_up_rest(),
                    // A reload, which forgets where the new stretch began.
                    _ if !line.rest.is_empty() => line.kept = line.cells.len(),
                    _ => {}
                }
                for pair in line.cells.windows(2).chain(line.rest.windows(2)) {
                    prop_assert_eq!((pair[0] - pair[1]).steps(), 1, "{:?}", line);
                }
            }
        }
    }
}
