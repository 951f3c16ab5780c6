//! A rectangle of land and water.

use std::ops::Range;

use super::cell::{Cell, Offset};

/// A rectangle of land and water, at one bit for each cell. Everything off the map is water.
///
/// It displays as rows of `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    height: i32,
    width: i32,
    /// Each row starts a new word, with its first column in the lowest bit. Spare bits are 0.
    words: Vec<u64>,
}

impl Map {
    /// All water.
    pub(crate) fn new(height: i32, width: i32) -> Self {
        Self { height, width, words: vec![0; height as usize * (width as usize).div_ceil(64)] }
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Whether the cell is on the map and is land.
    pub fn is_land(&self, cell: Cell) -> bool {
        self.contains(cell)
            && self.row(cell.row)[cell.column as usize / 64] >> (cell.column % 64) & 1 == 1
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.column)
    }

    pub(crate) fn is_border(&self, cell: Cell) -> bool {
        [0, self.height - 1].contains(&cell.row) || [0, self.width - 1].contains(&cell.column)
    }

    pub(crate) fn has_land(&self) -> bool {
        self.words.iter().any(|&word| word != 0)
    }

    /// Does nothing off the map.
    pub(crate) fn set(&mut self, cell: Cell, land: bool) {
        if self.contains(cell) {
            let word = &mut self.row_mut(cell.row)[cell.column as usize / 64];
            let bit = 1 << (cell.column % 64);
            *word = if land { *word | bit } else { *word & !bit };
        }
    }

    pub(crate) fn row(&self, row: i32) -> &[u64] {
        &self.words[self.words_of(row)]
    }

    pub(crate) fn row_mut(&mut self, row: i32) -> &mut [u64] {
        let words = self.words_of(row);
        &mut self.words[words]
    }

    fn words_of(&self, row: i32) -> Range<usize> {
        let stride = (self.width as usize).div_ceil(64);
        row as usize * stride..(row as usize + 1) * stride
    }

    /// The unbroken runs of land, or of water, in a row.
    pub(crate) fn runs(&self, row: i32, land: bool) -> impl Iterator<Item = Range<i32>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = self.seek(row, end, land);
            end = self.seek(row, start, !land);
            (start < end).then_some(start..end)
        })
    }

    /// The first column from `column` on that holds land (or water), else the width.
    fn seek(&self, row: i32, mut column: i32, land: bool) -> i32 {
        let words = self.row(row);
        while column < self.width {
            let word = words[column as usize / 64];
            let ahead = (if land { word } else { !word }) >> (column % 64);
            if ahead != 0 {
                return (column + ahead.trailing_zeros() as i32).min(self.width);
            }
            column += 64 - column % 64;
        }
        self.width
    }

    /// Every land cell, in reading order.
    pub(crate) fn land(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| {
            self.runs(row, true).flatten().map(move |column| Cell::new(row, column))
        })
    }

    /// The first and the last land cell of each row: all that a shortest route depends on.
    pub(crate) fn row_ends(&self) -> Vec<Cell> {
        let mut ends = Vec::new();
        for row in 0..self.height {
            let words = self.row(row);
            if let Some(last) = words.iter().rposition(|&word| word != 0) {
                ends.push(Cell::new(row, self.seek(row, 0, true)));
                ends.push(Cell::new(row, last as i32 * 64 + words[last].ilog2() as i32));
            }
        }
        ends
    }

    pub(crate) fn land_on_border(&self) -> Option<Cell> {
        self.row_ends().into_iter().find(|&cell| self.is_border(cell))
    }

    /// The same land, moved by `shift`, on a map of another size. What does not fit is left out.
    pub(crate) fn reframed(&self, height: i32, width: i32, shift: Offset) -> Self {
        let mut map = Self::new(height, width);
        self.land().for_each(|cell| map.set(cell + shift, true));
        map
    }
}
