//! The cells of the grid, and the steps between them.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A square of the grid, counted from 0 at the top left. It may lie off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "[row: number, column: number]"))]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// Counted downwards.
    pub row: i32,
    /// Counted to the right.
    pub column: i32,
}

impl Cell {
    /// The cell in that row and column.
    ///
    /// ```
    /// let cell = shortway::Cell::new(0, 2);
    /// assert_eq!((cell.row, cell.column), (0, 2));
    /// assert_eq!(cell.to_string(), "row 1, column 3");
    /// ```
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }
}

impl From<(i32, i32)> for Cell {
    fn from((row, column): (i32, i32)) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

/// Counts from 1, as people do.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

/// The way from one cell to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub(crate) down: i32,
    pub(crate) right: i32,
}

impl Offset {
    /// The steps to the four cells that share a side with a cell, clockwise from the east.
    pub(crate) const SIDES: [Self; 4] =
        [Self::step(0), Self::step(2), Self::step(4), Self::step(6)];

    /// The single step in a heading: 0 is east, and each next one turns 45° clockwise.
    ///
    /// So odd headings are diagonal. Headings wrap round: adding 2 turns right, and adding 6 turns
    /// left.
    pub(crate) const fn step(heading: usize) -> Self {
        const DOWN: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const RIGHT: [i32; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
        Self { down: DOWN[heading % 8], right: RIGHT[heading % 8] }
    }

    /// Whether this way changes both the row and the column.
    pub(crate) fn is_diagonal(self) -> bool {
        self.down != 0 && self.right != 0
    }

    /// The fewest steps that cover this way.
    pub(crate) fn steps(self) -> i32 {
        self.down.abs().max(self.right.abs())
    }

    /// The cross product: positive if `other` turns clockwise from this.
    pub(crate) fn cross(self, other: Self) -> i32 {
        self.right * other.down - self.down * other.right
    }

    /// The dot product: how far `cell` lies in this direction.
    pub(crate) fn reach(self, cell: Cell) -> i32 {
        self.down * cell.row + self.right * cell.column
    }
}

impl Add<Offset> for Cell {
    type Output = Self;
    fn add(self, offset: Offset) -> Self {
        Self::new(self.row + offset.down, self.column + offset.right)
    }
}

impl Add for Offset {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { down: self.down + other.down, right: self.right + other.right }
    }
}

impl Sub for Cell {
    type Output = Offset;
    fn sub(self, from: Self) -> Offset {
        Offset { down: self.row - from.row, right: self.column - from.column }
    }
}

impl Mul<i32> for Offset {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self { down: self.down * times, right: self.right * times }
    }
}

/// Each step of a closed loop, the one from the last cell to the first included.
pub(crate) fn loop_steps(cells: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().copied().zip(cells.iter().copied().cycle().skip(1))
}

/// Twice the area inside a loop, by the shoelace formula. Its sign tells the loop's direction.
pub(crate) fn twice_signed_area(cells: &[Cell]) -> i64 {
    let sweep = |(from, to): (Cell, Cell)| i64::from((from - cells[0]).cross(to - cells[0]));
    loop_steps(cells).map(sweep).sum()
}

/// The cells of a straight line without gaps, after `from` and up to `to`.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let way = to - from;
    let steps = way.steps();
    (1..=steps).map(move |step| {
        // Linear interpolation, rounded to the nearest cell.
        let interpolate = |total: i32| (2 * total * step + steps).div_euclid(2 * steps);
        Cell::new(from.row + interpolate(way.down), from.column + interpolate(way.right))
    })
}

/// The cells of a straight line after `from` and up to `to`, each sharing a side with the one
/// before.
pub(crate) fn line_by_sides(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let way = to - from;
    let (rows, columns) = (way.down.abs(), way.right.abs());
    let (mut down, mut right) = (0, 0);
    (0..rows + columns).map(move |_| {
        // Compares (right + ½) / columns with (down + ½) / rows, without dividing.
        let meets_next_column_first = (2 * right + 1) * rows < (2 * down + 1) * columns;
        if meets_next_column_first {
            right += 1;
        } else {
            down += 1;
        }
        Cell::new(from.row + down * way.down.signum(), from.column + right * way.right.signum())
    })
}
