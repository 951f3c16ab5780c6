//! A rectangle of land and water.

use std::ops::Range;

use super::cell::{Cell, Offset};
use super::cell_set::CellSet;

/// A rectangle of land and water, at one bit for each cell. Everything off the map is water.
///
/// It displays as rows of `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    land: CellSet,
}

impl Map {
    /// All water.
    pub(crate) fn new(height: i32, width: i32) -> Self {
        Self { land: CellSet::new(height, width) }
    }

    pub(crate) fn of(land: CellSet) -> Self {
        Self { land }
    }

    pub(crate) fn cells(&self) -> &CellSet {
        &self.land
    }

    /// The height and the width.
    pub(crate) fn size(&self) -> (i32, i32) {
        (self.height(), self.width())
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.land.height()
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.land.width()
    }

    /// Whether the cell is on the map and is land.
    pub fn is_land(&self, cell: Cell) -> bool {
        self.land.contains(cell)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.land.in_bounds(cell)
    }

    pub(crate) fn is_border(&self, cell: Cell) -> bool {
        [0, self.height() - 1].contains(&cell.row) || [0, self.width() - 1].contains(&cell.column)
    }

    /// Of the cell's eight neighbours.
    pub(crate) fn land_around(&self, cell: Cell) -> usize {
        (0..8).filter(|&heading| self.is_land(cell + Offset::step(heading))).count()
    }

    /// On one of the cell's four sides.
    pub(crate) fn has_land_beside(&self, cell: Cell) -> bool {
        (0..4).any(|side| self.is_land(cell + Offset::step(2 * side)))
    }

    pub(crate) fn has_land(&self) -> bool {
        !self.land.is_empty()
    }

    /// Does nothing off the map.
    pub(crate) fn set(&mut self, cell: Cell, land: bool) {
        self.land.set(cell, land);
    }

    /// A row's land as bits, with the first column in the lowest. Spare bits are 0.
    pub(crate) fn row(&self, row: i32) -> &[u64] {
        self.land.row(row)
    }

    pub(crate) fn row_mut(&mut self, row: i32) -> &mut [u64] {
        self.land.row_mut(row)
    }

    /// The unbroken runs of land, or of water, in a row.
    pub(crate) fn runs(&self, row: i32, land: bool) -> impl Iterator<Item = Range<i32>> {
        self.land.runs(row, land)
    }

    /// The number of land cells to the left of a cell on the map, in its row.
    pub(crate) fn land_left_of(&self, cell: Cell) -> i32 {
        self.land.count_left_of(cell)
    }

    /// Every land cell, in reading order.
    pub(crate) fn land(&self) -> impl Iterator<Item = Cell> {
        self.land.iter()
    }

    /// The first and the last land cell of each row: all that a shortest route depends on.
    pub(crate) fn row_ends(&self) -> Vec<Cell> {
        self.land.row_ends()
    }

    pub(crate) fn land_on_border(&self) -> Option<Cell> {
        self.row_ends().into_iter().find(|&cell| self.is_border(cell))
    }

    /// The same land, moved by `shift`, on a map of another size. What does not fit is left out.
    pub(crate) fn reframed(&self, height: i32, width: i32, shift: Offset) -> Self {
        if (height, width, shift.steps()) == (self.height(), self.width(), 0) {
            return self.clone();
        }
        Self { land: self.land.reframed(height, width, shift) }
    }
}
