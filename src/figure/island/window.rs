//! The part of the sea that the picture shows, and which cell a position in it means.

use serde::Deserialize;
use tsify::Tsify;

use super::{UNIT, centre};
use crate::figure::Position;
use crate::figure::shape::Spot;
use crate::island::{Cell, Map, Offset};

/// The sea round the cells of a close-up, for their labels: so many cells, and a tenth of its size.
const CLOSE_UP_MARGIN: i32 = UNIT;

/// In the figure's units. It always has the shape of the board.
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

    /// The smallest that shows these cells in its middle.
    pub(super) fn close_up(map: &Map, cells: &[Cell]) -> Self {
        let span = |along: fn(Spot) -> i32| {
            let places = || cells.iter().map(|&cell| along(centre(cell)));
            let (least, most) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
            (i32::midpoint(least, most), (most - least) * 6 / 5 + 2 * CLOSE_UP_MARGIN)
        };
        let (x, width) = span(|spot| spot.0);
        let (y, height) = span(|spot| spot.1);
        let per_cell = (width / map.width()).max(height / map.height()) + 1;
        let size = (per_cell * map.width(), per_cell * map.height());
        Self { corner: (x - size.0 / 2, y - size.1 / 2), size }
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

    /// Rows down and columns to the right.
    fn place_of(self, (x, y): Position) -> (f64, f64) {
        let along = |fraction: f64, start: i32, size: i32| {
            (f64::from(start) + fraction.clamp(-16.0, 17.0) * f64::from(size)) / f64::from(UNIT)
        };
        (along(y, self.corner.1, self.size.1), along(x, self.corner.0, self.size.0))
    }

    /// It may lie off the board.
    pub(crate) fn cell_at(self, at: Position) -> Cell {
        let (down, right) = self.place_of(at);
        Cell::new(down.floor() as i32, right.floor() as i32)
    }

    /// How many cells a position is from the centre of its cell.
    pub(crate) fn off_centre(self, at: Position) -> f64 {
        let (down, right) = self.place_of(at);
        let off = |place: f64| place - place.floor() - 0.5;
        (off(down).powi(2) + off(right).powi(2)).sqrt()
    }

    /// Whether any part of the cell is in view.
    pub(crate) fn shows(self, InView(first, last): InView, cell: Cell) -> bool {
        let ((top, left), (bottom, right)) = (self.place_of(first), self.place_of(last));
        let (row, column) = (f64::from(cell.row), f64::from(cell.column));
        row + 1.0 > top && row < bottom && column + 1.0 > left && column < right
    }
}
