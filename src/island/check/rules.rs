//! The rules that a route keeps.

use super::Problem;
use crate::island::cell::{Cell, loop_steps};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;

/// The first rule that a closed loop of cells breaks, and where.
pub(super) fn first_problem(map: &Map, route: &[Cell]) -> Option<(Problem, Option<Cell>)> {
    if let Some(&cell) = route.iter().find(|&&cell| !map.contains(cell)) {
        return Some((Problem::OffMap, Some(cell)));
    }
    if let Some(&cell) = route.iter().find(|&&cell| map.is_land(cell)) {
        return Some((Problem::OnLand, Some(cell)));
    }
    // Fewer than three cells make no loop.
    if route.len() < 3 {
        return Some((Problem::Gap, route.last().copied()));
    }
    if let Some(cell) = gap(route) {
        return Some((Problem::Gap, Some(cell)));
    }
    if let Some(cell) = first_repeat(map, &mut route.iter().copied()) {
        return Some((Problem::Repeats, Some(cell)));
    }
    if let Some(cell) = self_crossing(map, route) {
        return Some((Problem::Crosses, Some(cell)));
    }
    if let Some(cell) = land_outside(map, route) {
        return Some((Problem::MissesLand, Some(cell)));
    }
    None
}

/// The first cell from which the route does not go on to a neighbour.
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
fn self_crossing(map: &Map, route: &[Cell]) -> Option<Cell> {
    let diagonals = || loop_steps(route).filter(|&(from, to)| (to - from).is_diagonal());
    // A corner is named by the cell to its top left.
    let corner =
        |(from, to): (Cell, Cell)| Cell::new(from.row.min(to.row), from.column.min(to.column));
    let shared = first_repeat(map, &mut diagonals().map(corner))?;
    let (from, _) = diagonals().filter(|&step| corner(step) == shared).last()?;
    Some(from)
}

/// The upper cell of a step that changes rows. Beside that cell the step crosses a line that runs
/// just below the centres of its row, and the even-odd rule counts such crossings.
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
    for row in 0..map.height() {
        let mut ahead = crossings.runs(row, true).flatten().peekable();
        let mut is_inside = false;
        for run in map.runs(row, true) {
            while ahead.next_if(|&column| column < run.start).is_some() {
                is_inside = !is_inside;
            }
            if !is_inside {
                return Some(Cell::new(row, run.start));
            }
        }
    }
    None
}
