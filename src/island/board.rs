//! The editor's map. Each edit gives a new board, so undo is a matter of keeping the old ones.

use std::fmt;

use num_bigint::BigUint;

use super::cell::{Cell, Offset, line};
use super::corridor::Corridor;
use super::fences::Fences;
use super::length::Length;
use super::map::Map;
use super::note::Note;
use super::read::{MapOptions, Reader, positions_of};
use super::write::{Symbols, write};
use crate::Error;

/// The rows or columns added where a stroke reaches the border: room for the route, and to draw on.
const GROWTH: i32 = 2;

/// A map that fits the editor. It may be all water, and during a stroke have land on its border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(crate) Map);

/// A map that was pasted or opened in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub board: Board,
    pub notes: Vec<Note>,
    /// The cells of a route that was drawn on it.
    pub marks: Vec<Cell>,
}

impl Import {
    /// The map with its marks in `#.o`, whatever form it came in.
    pub fn drawing(&self) -> String {
        write(self.board.map(), &self.marks, &Symbols::default())
    }
}

impl Board {
    pub const MOST_SIDE: i32 = 256;
    pub const LEAST_SIDE: i32 = 3;

    /// The inverse of `to_string`. Anything else goes through [`Board::import`].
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

    /// Reads any map, and pads it only if it cannot be read without.
    ///
    /// # Errors
    ///
    /// As the reader's, except that all water is an empty board.
    pub fn import(text: &str) -> Result<Import, Error> {
        // One line may be in the form of the attribute `map`.
        let has_slashes = text.len() <= crate::Limit::BYTES
            && text.contains('/')
            && !text.trim().contains(['\n', '\r']);
        let text = if has_slashes { &text.replace('/', "\n") } else { text };
        let read = |pad| {
            let mut reader = Reader::new(MapOptions { pad, ..MapOptions::default() });
            reader.most_side = Self::MOST_SIDE;
            reader.read(text)
        };
        let reading = match read(false) {
            Ok(reading) if reading.map.has_land() => reading,
            Err(Error::Ragged { .. }) => read(true)?,
            Ok(_) | Err(Error::LandOnBorder(_)) => {
                let padded = read(true)?;
                // A single line among other text is prose, such as a heading's `##`.
                if padded.map.height() == 3
                    && padded.notes.starts_with(&[Note::SkippedLine, Note::Padded])
                {
                    return Err(Error::NoLand);
                }
                padded
            }
            Err(error) => return Err(error),
        };
        let board = Self(reading.map);
        // Only a map without land can be smaller than `LEAST_SIDE`.
        let board = board.resized(board.0.height(), board.0.width());
        let marks = reading.marks.iter().collect();
        Ok(Import { board, notes: reading.notes, marks })
    }

    pub fn map(&self) -> &Map {
        &self.0
    }

    /// The cell at a position in fractions of the width and the height, and how many cells the
    /// position is from its centre. It may lie a little off the board.
    pub(crate) fn cell_at(&self, (x, y): (f64, f64)) -> (Cell, f64) {
        let along = |fraction: f64, side: i32| fraction.clamp(-1.0, 2.0) * f64::from(side);
        let (down, right) = (along(y, self.0.height()), along(x, self.0.width()));
        let off_centre = |place: f64| (place - place.floor() - 0.5).powi(2);
        let cell = Cell::new(down.floor() as i32, right.floor() as i32);
        (cell, (off_centre(down) + off_centre(right)).sqrt())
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

    /// Fills or erases the line between two cells. Border cells stay water where the sea cannot
    /// grow past them.
    #[must_use]
    pub fn painted(mut self, from: Cell, to: Cell, land: bool) -> Self {
        let (height, width) = (self.0.height(), self.0.width());
        let has_room = |place: i32, size: i32| {
            (place > 0 || size + 2 <= Self::MOST_SIDE) && place < Self::MOST_SIDE - 1
        };
        for cell in std::iter::once(from).chain(line(from, to)) {
            if has_room(cell.row, height) && has_room(cell.column, width) {
                self.0.set(cell, land);
            }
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

    /// `None` without land.
    pub(super) fn island(&self) -> Option<super::Island> {
        let options = MapOptions { land: Some("#"), water: Some("."), ..MapOptions::default() };
        super::read_text(&self.to_string(), &options).ok()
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
