//! Lines, dots and squares on cells, in the figure's units.

use super::UNIT;
use crate::figure::shape::{Path, Shape, Spot};
use crate::island::{Cell, Offset};

/// A group that the style sheet may slide in, from `way` off. `turn` says when: from 0 for the
/// first of several groups to 1 for the last.
pub(super) fn arriving(class: &'static str, way: Offset, turn: f64, shapes: Vec<Shape>) -> Shape {
    let (x, y) = (way.right * UNIT, way.down * UNIT);
    let percent = (100.0 * turn) as i32;
    Shape::group(class, shapes).with("style", format!("--from:{x}px,{y}px;--turn:{percent}e-2"))
}

pub(super) fn centre(cell: Cell) -> Spot {
    (cell.column * UNIT + UNIT / 2, cell.row * UNIT + UNIT / 2)
}

/// Halfway between the centres of two cells.
pub(super) fn midpoint(from: Cell, to: Cell) -> Spot {
    let (from_x, from_y) = centre(from);
    let (to_x, to_y) = centre(to);
    (i32::midpoint(from_x, to_x), i32::midpoint(from_y, to_y))
}

/// A line through the centres of the cells.
pub(super) fn trail(cells: &[Cell]) -> Path {
    let mut path = Path::default();
    path.line(&cells.iter().copied().map(centre).collect::<Vec<_>>());
    path
}

/// A dot on the centre of each cell.
pub(super) fn dots(cells: &[Cell]) -> Path {
    let mut path = Path::default();
    for &cell in cells {
        path.dot(centre(cell));
    }
    path
}

/// A square in each cell, `inset` from the cell's sides.
pub(super) fn squares(cells: &[Cell], inset: i32) -> Path {
    let side = UNIT - 2 * inset;
    let mut path = Path::default();
    for cell in cells {
        path.rectangle((cell.column * UNIT + inset, cell.row * UNIT + inset), (side, side));
    }
    path
}

/// Appends the rectangle of some cells of one row.
pub(super) fn add_run(path: &mut Path, first: Cell, cells: i32) {
    path.rectangle((first.column * UNIT, first.row * UNIT), (cells * UNIT, UNIT));
}
