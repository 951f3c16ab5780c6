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

    /// The cells that are land.
    pub(crate) fn cells(&self) -> &CellSet {
        &self.land
    }

    /// The height and the width.
    pub(crate) fn size(&self) -> (i32, i32) {
        (self.height(), self.width())
    }

    /// The number of rows.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let island = read_map("....\n.##.\n....", &MapOptions::default())?;
    /// assert_eq!(island.map().height(), 3);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn height(&self) -> i32 {
        self.land.height()
    }

    /// The number of columns.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let island = read_map("....\n.##.\n....", &MapOptions::default())?;
    /// assert_eq!(island.map().width(), 4);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn width(&self) -> i32 {
        self.land.width()
    }

    /// Whether the cell is on the map and is land.
    ///
    /// ```
    /// use shortway::{Cell, MapOptions, read_map};
    ///
    /// let island = read_map("...\n.#.\n...", &MapOptions::default())?;
    /// assert!(island.map().is_land(Cell::new(1, 1)));
    /// assert!(!island.map().is_land(Cell::new(0, 1)));
    /// assert!(!island.map().is_land(Cell::new(-5, 9)));
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn is_land(&self, cell: Cell) -> bool {
        self.land.contains(cell)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.land.in_bounds(cell)
    }

    pub(crate) fn is_border(&self, cell: Cell) -> bool {
        let is_outer_row = cell.row == 0 || cell.row == self.height() - 1;
        let is_outer_column = cell.column == 0 || cell.column == self.width() - 1;
        is_outer_row || is_outer_column
    }

    /// How many of the cell's eight neighbours are land.
    pub(crate) fn land_around(&self, cell: Cell) -> usize {
        (0..8).filter(|&heading| self.is_land(cell + Offset::step(heading))).count()
    }

    /// Whether the cell shares a side with land.
    pub(crate) fn has_land_beside(&self, cell: Cell) -> bool {
        Offset::SIDES.iter().any(|&side| self.is_land(cell + side))
    }

    pub(crate) fn has_land(&self) -> bool {
        !self.land.is_empty()
    }

    /// Does nothing off the map.
    pub(crate) fn set(&mut self, cell: Cell, is_land: bool) {
        self.land.set(cell, is_land);
    }

    /// A row's land as bits, with the first column in the lowest. Spare bits are 0.
    pub(crate) fn row(&self, row: i32) -> &[u64] {
        self.land.row(row)
    }

    pub(crate) fn row_mut(&mut self, row: i32) -> &mut [u64] {
        self.land.row_mut(row)
    }

    /// The unbroken runs of land, or of water, in a row.
    pub(crate) fn runs(&self, row: i32, is_land: bool) -> impl Iterator<Item = Range<i32>> {
        self.land.runs(row, is_land)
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
        if (height, width) == self.size() && shift == Offset::default() {
            return self.clone();
        }
        Self { land: self.land.reframed(height, width, shift) }
    }
}
