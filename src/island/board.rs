//! The editor's map. Each edit gives a new board, so undo is a matter of keeping the old ones.

use std::fmt;

use num_bigint::BigUint;

use super::cell::{Cell, Offset};
use super::cell_set::positions_of;
use super::corridor::Corridor;
use super::fences::Fences;
use super::length::Length;
use super::map::Map;

/// The rows or columns added where a stroke reaches the border: room for the route, and to draw on.
const GROWTH: i32 = 2;

/// A map that fits the editor. It may be all water, and during a stroke have land on its border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) Map);

impl Board {
    pub const MOST_SIDE: i32 = 256;
    pub const LEAST_SIDE: i32 = 3;

    /// The inverse of `to_string`. Anything else goes through the reader.
    pub fn from_rows(rows: impl AsRef<[u8]>) -> Self {
        let rows = rows.as_ref();
        let width = rows.iter().position(|&byte| byte == b'\n').unwrap_or(rows.len());
        let mut map = Map::new((rows.len() + 1).div_ceil(width + 1) as i32, width as i32);
        for (row, cells) in (0..).zip(rows.chunks(width + 1)) {
            for (word, cells) in map.row_mut(row).iter_mut().zip(cells.chunks(64)) {
                *word = positions_of(b'#', cells);
            }
        }
        Self(map)
    }

    pub fn map(&self) -> &Map {
        &self.0
    }

    pub(crate) fn nearest_cell(&self, Cell { row, column }: Cell) -> Cell {
        Cell::new(row.clamp(0, self.0.height() - 1), column.clamp(0, self.0.width() - 1))
    }

    /// The most steps that a learner's route may have: enough to scribble over the whole board.
    pub(crate) fn most_steps(&self) -> usize {
        (4 * self.0.height() * (self.0.width() + 1)) as usize
    }

    /// An empty board of this size, unless its cells would be too small to draw on.
    pub(crate) fn cleared(&self) -> Self {
        let (height, width) = (self.0.height(), self.0.width());
        Self(if height.max(width) > 24 { Map::new(13, 15) } else { Map::new(height, width) })
    }

    /// Whether land can be drawn there. Border cells stay water where the sea cannot grow past them.
    pub(crate) fn has_room_for(&self, cell: Cell) -> bool {
        let has_room = |place: i32, size: i32| {
            (place > 0 || size + 2 <= Self::MOST_SIDE) && place < Self::MOST_SIDE - 1
        };
        self.0.contains(cell)
            && has_room(cell.row, self.0.height())
            && has_room(cell.column, self.0.width())
    }

    /// Fills or erases a cell, if there is room for it.
    #[must_use]
    pub fn painted(mut self, cell: Cell, land: bool) -> Self {
        if self.has_room_for(cell) {
            self.0.set(cell, land);
        }
        self
    }

    /// Adds sea wherever land touches the border. Also gives the new place of the first cell.
    pub fn grown(&self) -> (Self, Cell) {
        let ends = self.0.row_ends();
        let grow = |size: i32, place: fn(&Cell) -> i32| {
            let touches = |edge: i32| i32::from(ends.iter().any(|cell| place(cell) == edge));
            let (before, after) = (touches(0), touches(size - 1));
            let gain = GROWTH.min((Self::MOST_SIDE - size) / (before + after).max(1));
            (size + gain * (before + after), gain * before)
        };
        let (height, down) = grow(self.0.height(), |cell| cell.row);
        let (width, right) = grow(self.0.width(), |cell| cell.column);
        (Self(self.0.reframed(height, width, Offset { down, right })), Cell::new(down, right))
    }

    /// Adds sea evenly until the cell is inside the border, as far as there is room. Also gives how much.
    pub(crate) fn widened_to(self, cell: Cell) -> (Self, Offset) {
        let (height, width) = (self.0.height(), self.0.width());
        let needed = |place: i32, size: i32| {
            (1 - place).max(place + 2 - size).clamp(0, (Self::MOST_SIDE - size) / 2)
        };
        let more = Offset { down: needed(cell.row, height), right: needed(cell.column, width) };
        if more == Offset::default() {
            return (self, more);
        }
        (Self(self.0.reframed(height + 2 * more.down, width + 2 * more.right, more)), more)
    }

    /// Adds or removes sea evenly on both sides. It never cuts land off, so the board may stay
    /// larger than asked.
    #[must_use]
    pub fn resized(&self, height: i32, width: i32) -> Self {
        let ends = self.0.row_ends();
        let fit = |wanted: i32, size: i32, place: fn(&Cell) -> i32| {
            let first = ends.iter().map(place).min().unwrap_or(1);
            let last = ends.iter().map(place).max().unwrap_or(1);
            let wanted = wanted.min(Self::MOST_SIDE).max(last - first + Self::LEAST_SIDE);
            (wanted, (wanted / 2 - size / 2).min(wanted - 2 - last).max(1 - first))
        };
        let (height, down) = fit(height, self.0.height(), |cell| cell.row);
        let (width, right) = fit(width, self.0.width(), |cell| cell.column);
        Self(self.0.reframed(height, width, Offset { down, right }))
    }

    /// The length of a shortest route. `None` without land.
    pub(crate) fn length(&self) -> Option<Length> {
        Some(Fences::around(&self.0.row_ends())?.length())
    }

    /// Empty without land. Round land on the border, it leaves the board.
    pub(crate) fn first_route(&self) -> Vec<Cell> {
        Corridor::around(&self.0).map_or(Vec::new(), |corridor| corridor.first_route())
    }

    /// Shortest route number `index`, if there is one.
    pub(crate) fn route(&self, index: &BigUint) -> Option<Vec<Cell>> {
        Corridor::around(&self.0)?.nth_route(index).ok()
    }

    /// The number of shortest routes, where they are counted.
    pub(crate) fn count(&self) -> Option<BigUint> {
        Corridor::around(&self.0)?.count().ok()?
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests;
