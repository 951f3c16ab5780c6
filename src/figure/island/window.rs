//! The part of the sea that the picture shows, and which cell a position in it means.

use serde::Deserialize;
use tsify::Tsify;

use super::UNIT;
use super::paths::centre;
use crate::figure::Position;
use crate::figure::shape::Spot;
use crate::island::{Cell, Map, Offset};

/// The sea on each side of a close-up, for its labels, besides a tenth of what its cells span.
const CLOSE_UP_MARGIN: i32 = UNIT;
/// A position counts as at most this many pictures away from the picture, so that its cell stays in
/// range.
const MOST_PICTURES_AWAY: f64 = 16.0;

/// A rectangle in the figure's units. It always has the shape of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(super) corner: Spot,
    pub(super) size: Spot,
}

/// The top left and the bottom right corner of what the page has in view. With open sea round the
/// picture it is more than the picture, and less where the user has zoomed in.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
pub(crate) struct InView(Position, Position);

impl Default for InView {
    fn default() -> Self {
        Self((0.0, 0.0), (1.0, 1.0))
    }
}

impl Window {
    pub(crate) fn whole(map: &Map) -> Self {
        Self { corner: (0, 0), size: (map.width() * UNIT, map.height() * UNIT) }
    }

    /// The smallest window that shows these cells in its middle.
    pub(super) fn close_up(map: &Map, cells: &[Cell]) -> Self {
        // Along one axis: the middle of the cells, and the room that they need.
        let span = |coordinate: fn(Spot) -> i32| {
            let coordinates = || cells.iter().map(|&cell| coordinate(centre(cell)));
            let least = coordinates().min().unwrap_or(0);
            let most = coordinates().max().unwrap_or(0);
            (i32::midpoint(least, most), (most - least) * 6 / 5 + 2 * CLOSE_UP_MARGIN)
        };
        let (x, least_width) = span(|(x, _)| x);
        let (y, least_height) = span(|(_, y)| y);
        // A whole multiple of the board's size has the board's shape.
        let multiple = (least_width / map.width()).max(least_height / map.height()) + 1;
        let (width, height) = (multiple * map.width(), multiple * map.height());
        Self { corner: (x - width / 2, y - height / 2), size: (width, height) }
    }

    /// The same view of a board that has grown by `margin` at the top and on the left.
    pub(super) fn shifted(self, margin: Offset) -> Self {
        let (x, y) = self.corner;
        Self { corner: (x + margin.right * UNIT, y + margin.down * UNIT), ..self }
    }

    pub(super) fn view_box(self) -> String {
        let Self { corner: (x, y), size: (width, height) } = self;
        format!("{x} {y} {width} {height}")
    }

    /// A position as rows down and columns to the right, with their fractions.
    fn in_cells(self, (x, y): Position) -> (f64, f64) {
        let Self { corner: (left, top), size: (width, height) } = self;
        let along = |fraction: f64, start: i32, size: i32| {
            let fraction = fraction.clamp(-MOST_PICTURES_AWAY, 1.0 + MOST_PICTURES_AWAY);
            (f64::from(start) + fraction * f64::from(size)) / f64::from(UNIT)
        };
        (along(y, top, height), along(x, left, width))
    }

    /// The cell at a position. It may lie off the board.
    pub(crate) fn cell_at(self, at: Position) -> Cell {
        let (down, right) = self.in_cells(at);
        Cell::new(down.floor() as i32, right.floor() as i32)
    }

    /// How many cells a position is from the centre of its cell.
    pub(crate) fn off_centre(self, at: Position) -> f64 {
        let (down, right) = self.in_cells(at);
        let off = |cells: f64| cells - cells.floor() - 0.5;
        (off(down).powi(2) + off(right).powi(2)).sqrt()
    }

    /// Whether any part of the cell is in view.
    pub(crate) fn shows(self, InView(top_left, bottom_right): InView, cell: Cell) -> bool {
        let (top, left) = self.in_cells(top_left);
        let (bottom, right) = self.in_cells(bottom_right);
        let (row, column) = (f64::from(cell.row), f64::from(cell.column));
        row + 1.0 > top && row < bottom && column + 1.0 > left && column < right
    }
}
