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
/// On a board with a longer side, cells are too small to draw a new island on.
const MOST_SIDE_TO_DRAW_ON: i32 = 24;
/// The size of the empty board that takes the place of such a board.
const FRESH_HEIGHT: i32 = 13;
const FRESH_WIDTH: i32 = 15;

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
        // Every row but the last ends in a line feed.
        let height = (rows.len() + 1).div_ceil(width + 1);
        let mut map = Map::new(height as i32, width as i32);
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
        let (height, width) = self.0.size();
        if height.max(width) > MOST_SIDE_TO_DRAW_ON {
            Self(Map::new(FRESH_HEIGHT, FRESH_WIDTH))
        } else {
            Self(Map::new(height, width))
        }
    }

    /// Whether land can be drawn there. Border cells stay water where the sea cannot grow past
    /// them.
    pub(crate) fn has_room_for(&self, cell: Cell) -> bool {
        let has_room = |coordinate: i32, size: i32| {
            // The first line needs two to spare, since the last may have to grow as well.
            let has_room_before = coordinate > 0 || size + 2 <= Self::MOST_SIDE;
            let has_room_after = coordinate < Self::MOST_SIDE - 1;
            has_room_before && has_room_after
        };
        self.0.contains(cell)
            && has_room(cell.row, self.0.height())
            && has_room(cell.column, self.0.width())
    }

    /// Fills or erases a cell, if there is room for it.
    #[must_use]
    pub fn painted(mut self, cell: Cell, is_land: bool) -> Self {
        if self.has_room_for(cell) {
            self.0.set(cell, is_land);
        }
        self
    }

    /// Adds sea wherever land touches the border. Also gives where the top left cell has moved to.
    pub fn grown(&self) -> (Self, Cell) {
        let ends = self.0.row_ends();
        // Along one axis: the new size, and how far the land moves.
        let grow = |size: i32, coordinate: fn(&Cell) -> i32| {
            let has_land_at = |edge: i32| ends.iter().any(|cell| coordinate(cell) == edge);
            let grows_before = has_land_at(0);
            let grows_after = has_land_at(size - 1);
            let growing_ends = i32::from(grows_before) + i32::from(grows_after);
            let gain = GROWTH.min((Self::MOST_SIDE - size) / growing_ends.max(1));
            let shift = if grows_before { gain } else { 0 };
            (size + gain * growing_ends, shift)
        };
        let (height, down) = grow(self.0.height(), |cell| cell.row);
        let (width, right) = grow(self.0.width(), |cell| cell.column);
        (Self(self.0.reframed(height, width, Offset { down, right })), Cell::new(down, right))
    }

    /// Adds sea evenly until the cell is inside the border, as far as there is room. Also gives the
    /// rows and columns that were added on each side.
    pub(crate) fn widened_to(self, cell: Cell) -> (Self, Offset) {
        let (height, width) = self.0.size();
        let needed = |coordinate: i32, size: i32| {
            let before = 1 - coordinate;
            let after = coordinate - (size - 2);
            let room = (Self::MOST_SIDE - size) / 2;
            before.max(after).clamp(0, room)
        };
        let more = Offset { down: needed(cell.row, height), right: needed(cell.column, width) };
        if more == Offset::default() {
            return (self, more);
        }
        let map = self.0.reframed(height + 2 * more.down, width + 2 * more.right, more);
        (Self(map), more)
    }

    /// Adds or removes sea evenly on both sides. It never cuts land off, so the board may stay
    /// larger than asked.
    #[must_use]
    pub fn resized(&self, height: i32, width: i32) -> Self {
        let ends = self.0.row_ends();
        // Along one axis: the new size, and how far the land moves.
        let fit = |wanted: i32, size: i32, coordinate: fn(&Cell) -> i32| {
            let first_land = ends.iter().map(coordinate).min().unwrap_or(1);
            let last_land = ends.iter().map(coordinate).max().unwrap_or(1);
            let least_size = last_land - first_land + Self::LEAST_SIDE;
            let new_size = wanted.min(Self::MOST_SIDE).max(least_size);
            let even_shift = new_size / 2 - size / 2;
            // The land has to stay off the border at both ends.
            let least_shift = 1 - first_land;
            let most_shift = new_size - 2 - last_land;
            (new_size, even_shift.min(most_shift).max(least_shift))
        };
        let (height, down) = fit(height, self.0.height(), |cell| cell.row);
        let (width, right) = fit(width, self.0.width(), |cell| cell.column);
        Self(self.0.reframed(height, width, Offset { down, right }))
    }

    /// The length of a shortest route. `None` without land.
    pub(crate) fn length(&self) -> Option<Length> {
        Some(Fences::around(&self.0.row_ends())?.length())
    }

    /// The shortest route to show by default. Empty without land. Round land on the border, it
    /// leaves the board.
    pub(crate) fn first_route(&self) -> Vec<Cell> {
        Corridor::around(&self.0).map_or(Vec::new(), |corridor| corridor.first_route())
    }

    /// Shortest route number `index`, if there is one.
    pub(crate) fn route(&self, index: &BigUint) -> Option<Vec<Cell>> {
        Corridor::around(&self.0)?.nth_route(index).ok()
    }

    /// The number of shortest routes, where they are counted.
    pub(crate) fn count(&self) -> Option<BigUint> {
        Corridor::around(&self.0)?.count().ok().flatten()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests;
