//! The rules that a route keeps.

use super::Problem;
use crate::island::cell::{Cell, loop_steps};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;

/// The first rule that a closed loop of cells breaks, and where.
pub(super) fn first_problem(map: &Map, route: &[Cell]) -> Option<(Problem, Option<Cell>)> {
    let at = |problem, cell: Option<Cell>| cell.map(|cell| (problem, Some(cell)));
    let find = |is_faulty: &dyn Fn(Cell) -> bool| route.iter().copied().find(|&c| is_faulty(c));
    at(Problem::OffMap, find(&|cell| !map.contains(cell)))
        .or_else(|| at(Problem::OnLand, find(&|cell| map.is_land(cell))))
        .or_else(|| (route.len() < 3).then_some((Problem::Gap, route.last().copied())))
        .or_else(|| at(Problem::Gap, gap(route)))
        .or_else(|| at(Problem::Repeats, first_repeat(map, &mut route.iter().copied())))
        .or_else(|| at(Problem::Crosses, crossing(map, route)))
        .or_else(|| at(Problem::MissesLand, land_outside(map, route)))
}

fn gap(route: &[Cell]) -> Option<Cell> {
    loop_steps(route).find(|&(from, to)| (to - from).steps() > 1).map(|(from, _)| from)
}

fn first_repeat(map: &Map, cells: &mut dyn Iterator<Item = Cell>) -> Option<Cell> {
    let mut seen = CellSet::new(map.height(), map.width());
    for cell in cells {
        if seen.contains(cell) {
            return Some(cell);
        }
        seen.insert(cell);
    }
    None
}

/// Two diagonal steps cross when they pass the same corner. Gives the start of the later one.
fn crossing(map: &Map, route: &[Cell]) -> Option<Cell> {
    let diagonals = || loop_steps(route).filter(|(a, b)| a.row != b.row && a.column != b.column);
    let corner = |(a, b): (Cell, Cell)| Cell::new(a.row.min(b.row), a.column.min(b.column));
    let shared = first_repeat(map, &mut diagonals().map(corner))?;
    diagonals().filter(|&step| corner(step) == shared).last().map(|(from, _)| from)
}

/// The cell at which a step crosses a line just below the centres of a row, if it changes rows.
pub(crate) fn row_crossing(from: Cell, to: Cell) -> Option<Cell> {
    (from.row != to.row).then(|| from.min(to))
}

/// The even-odd rule: land is inside if the route crosses its row an odd number of times to
/// the left of it.
fn land_outside(map: &Map, route: &[Cell]) -> Option<Cell> {
    let mut crossings = CellSet::new(map.height(), map.width());
    for cell in loop_steps(route).filter_map(|(from, to)| row_crossing(from, to)) {
        crossings.toggle(cell);
    }
    (0..map.height()).find_map(|row| {
        let mut ahead = crossings.runs(row, true).flatten().peekable();
        let mut inside = false;
        map.runs(row, true).find_map(|run| {
            while ahead.next_if(|&column| column < run.start).is_some() {
                inside = !inside;
            }
            (!inside).then_some(Cell::new(row, run.start))
        })
    })
}
