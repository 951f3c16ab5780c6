//! The small layers of the picture: the grid, the shadings, and what marks single cells.

use super::paths::{add_run, centre, squares};
use super::{Click, Overlay, UNIT};
use crate::figure::shape::{Path, Shape};
use crate::island::cell_set::CellSet;
use crate::island::corridor::Corridor;
use crate::island::{Board, Cell, Map};

/// More plots of free land than this are too small to tell apart, and slow to paint one by one.
const MOST_PLOTS: usize = 1000;
/// How many cells of open sea lie round a board that can be drawn on, for a page with room to show
/// them.
const OPEN_SEA: i32 = 48;

/// The lines between the cells, out to `beyond` cells past the border.
pub(super) fn grid(map: &Map, beyond: i32) -> Path {
    let start = -beyond * UNIT;
    let mut path = Path::default();
    for row in -beyond..=map.height() + beyond {
        path.add('M', &[start, row * UNIT]).add('h', &[(map.width() + 2 * beyond) * UNIT]);
    }
    for column in -beyond..=map.width() + beyond {
        path.add('M', &[column * UNIT, start]).add('v', &[(map.height() + 2 * beyond) * UNIT]);
    }
    path
}

/// The sea round a board that can be drawn on: as far as a stroke may reach, and a grid on the near
/// part.
pub(super) fn open_sea(map: &Map, click: Option<Click>) -> Vec<Shape> {
    if !matches!(click, Some(Click::Draw | Click::Erase)) {
        return Vec::new();
    }
    let start = -Board::MOST_SIDE * UNIT;
    let side = 3 * Board::MOST_SIDE * UNIT;
    let reach = Path::default().rectangle((start, start), (side, side)).shape("reach");
    vec![reach, grid(map, OPEN_SEA).shape("far-grid")]
}

pub(super) fn enclosed_water(fill: &CellSet) -> Shape {
    let mut path = Path::default();
    for row in 0..fill.height() {
        for run in fill.runs(row, true) {
            add_run(&mut path, Cell::new(row, run.start), run.end - run.start);
        }
    }
    path.shape("enclosed")
}

/// A disc on each cell that a challenge has changed, with a plus on new land and a minus on new
/// water.
pub(super) fn changed_cells(map: &Map, cells: &[Cell]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut signs = Path::default();
    for &cell in cells {
        let (x, y) = centre(cell);
        shapes.push(Shape::circle("changed", (x, y), 5));
        signs.line(&[(x - 2, y), (x + 2, y)]);
        if map.is_land(cell) {
            signs.line(&[(x, y - 2), (x, y + 2)]);
        }
    }
    shapes.push(signs.shape("sign"));
    shapes
}

/// Shows on the cell under the mouse what a click would do.
pub(super) fn click_preview(map: &Map, overlay: &Overlay) -> Option<Shape> {
    let cell = overlay.pointer?;
    // A click takes a change back, and so turns the cell over as drawing does.
    let click = if overlay.changed.contains(&cell) { Click::Draw } else { overlay.click? };
    match (click, map.is_land(cell)) {
        (Click::Draw | Click::Add, false) => Some(squares(&[cell], 2).shape("would-add")),
        (Click::Draw | Click::Erase | Click::Wash, true) => {
            Some(squares(&[cell], 2).shape("would-erase"))
        }
        (Click::Steer, false) => Some(Shape::circle("would-steer", centre(cell), 5)),
        _ => None,
    }
}

/// The water that could be land without lengthening the route.
pub(super) fn free_land(map: &Map, corridor: &Corridor) -> Shape {
    let mut free = Vec::new();
    for row in 0..map.height() {
        let water = map.runs(row, false).flatten().map(|column| Cell::new(row, column));
        free.extend(water.filter(|&cell| corridor.fences.enclose(cell)));
    }
    if free.len() <= MOST_PLOTS {
        return squares(&free, 3).shape("plot");
    }
    let mut path = Path::default();
    let are_in_a_run = |&left: &Cell, &right: &Cell| right == Cell::new(left.row, left.column + 1);
    for run in free.chunk_by(are_in_a_run) {
        add_run(&mut path, run[0], run.len() as i32);
    }
    path.shape("plot")
}

/// Empty where the corridor meets itself, since some of its loops are then no routes.
pub(super) fn shaded_corridor(corridor: &Corridor) -> Shape {
    let cells = if corridor.meets_itself() { Vec::new() } else { corridor.cells() };
    squares(&cells, 0).shape("shade")
}
