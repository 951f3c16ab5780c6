//! Where the arrow keys lead, on the grid and on the web.

use serde::Deserialize;
use tsify::Tsify;

use crate::island::{Board, Cell, Offset};
use crate::spider::{Point, Web};

/// An arrow key, under the name that the browser gives it.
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
    /// The next cell in this direction, or the same one at the board's edge.
    pub(crate) fn on_board(self, board: &Board, from: Cell) -> Cell {
        let step = match self {
            Self::Up => Offset { down: -1, right: 0 },
            Self::Right => Offset { down: 0, right: 1 },
            Self::Down => Offset { down: 1, right: 0 },
            Self::Left => Offset { down: 0, right: -1 },
        };
        board.nearest_cell(from + step)
    }

    /// Up is outwards and right is clockwise. From the centre, an arrow leads the way that it points.
    pub(crate) fn on_web(self, web: Web, from: Point) -> Point {
        if from.ring == 0 {
            // Adding 2 rounds to the nearest radial.
            let radial = (self.quarter_turns() * web.radials + 2) / 4;
            return web.at(radial, 1);
        }
        match self {
            Self::Up => web.at(from.radial, from.ring + 1),
            Self::Right => web.at(from.radial + 1, from.ring),
            Self::Down => web.at(from.radial, from.ring - 1),
            Self::Left => web.at(from.radial - 1, from.ring),
        }
    }

    /// Clockwise from up.
    fn quarter_turns(self) -> i32 {
        match self {
            Self::Up => 0,
            Self::Right => 1,
            Self::Down => 2,
            Self::Left => 3,
        }
    }
}
