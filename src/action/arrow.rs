//! Where the arrow keys lead, on the grid and on the web.

use serde::Deserialize;
use tsify::Tsify;

use crate::island::{Board, Cell, Offset};
use crate::spider::{Point, Web};

/// Clockwise, under the names of the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub(crate) enum Arrow {
    #[serde(rename = "ArrowUp")]
    Up,
    #[serde(rename = "ArrowRight")]
    Right,
    #[serde(rename = "ArrowDown")]
    Down,
    #[serde(rename = "ArrowLeft")]
    Left,
}

impl Arrow {
    pub(crate) fn on_board(self, board: &Board, from: Cell) -> Cell {
        board.nearest_cell(from + Offset::step(6 + 2 * self as usize))
    }

    /// Up is outwards and right is clockwise. From the centre, each arrow goes its own way.
    pub(crate) fn on_web(self, web: Web, from: Point) -> Point {
        match self {
            _ if from.ring == 0 => web.at((self as i32 * web.radials + 2) / 4, 1),
            Self::Up => web.at(from.radial, from.ring + 1),
            Self::Right => web.at(from.radial + 1, from.ring),
            Self::Down => web.at(from.radial, from.ring - 1),
            Self::Left => web.at(from.radial - 1, from.ring),
        }
    }
}
