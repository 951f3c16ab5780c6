//! What to tell a learner whose route is legal but too long.

use super::cell::{Cell, Offset, line, loop_steps};
use super::check::first_problem;
use super::length::Length;
use super::map::Map;

/// A likely reason for a route that is too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The route is the rectangle round the land.
    BoundingBox,
    /// It would be shortest if a diagonal step counted 2.
    DiagonalAsTwo,
    /// It follows the coast into a bay.
    IntoBay,
    /// It would be shortest if a diagonal step counted 1.
    DiagonalAsOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub habit: Option<Habit>,
    /// A stretch of the route that can be shortened.
    pub detour: Vec<Cell>,
    /// A shorter way between the same two cells, with which the route stays legal.
    pub shortcut: Vec<Cell>,
}

/// For a legal `route` that is longer than `best`.
pub fn advise(map: &Map, route: &[Cell], best: Length) -> Advice {
    // Short stretches are tried first: looking at all of them takes too long on a large map.
    let found = [24, 96, route.len()].into_iter().find_map(|most| best_shortcut(map, route, most));
    let (detour, shortcut) = found.unwrap_or_default();

    let length = Length::of_loop(route);
    let ties_with_diagonal_as = |weight: i32| {
        length.straight + weight * length.diagonal == best.straight + weight * best.diagonal
    };
    let habit = if is_rectangle(route) {
        Some(Habit::BoundingBox)
    } else if ties_with_diagonal_as(2) {
        Some(Habit::DiagonalAsTwo)
    } else if enters_bay(map, route, &detour, &shortcut) {
        Some(Habit::IntoBay)
    } else {
        ties_with_diagonal_as(1).then_some(Habit::DiagonalAsOne)
    };
    Advice { habit, detour, shortcut }
}

/// Of the stretches of at most `longest` steps, the one that saves most, with its shortcut.
fn best_shortcut(map: &Map, route: &[Cell], longest: usize) -> Option<(Vec<Cell>, Vec<Cell>)> {
    let twice = route.repeat(2);
    let (mut best, mut most_saved) = (None, 0.0);
    for steps in 2..=longest.min(route.len() - 1) {
        for start in 0..route.len() {
            let detour = &twice[start..=start + steps];
            let (from, to) = (detour[0], detour[steps]);
            let saved = (Length::of_path(detour) - Length::between(from, to)).value();
            if saved <= most_saved {
                continue;
            }
            let rest = &twice[start + steps + 1..start + route.len()];
            let is_legal = |way: &Vec<Cell>| {
                !way.iter().any(|&cell| map.is_land(cell))
                    && first_problem(map, &[way, rest].concat()).is_none()
            };
            if let Some(shortcut) = direct_ways(from, to).into_iter().find(is_legal) {
                (best, most_saved) = (Some((detour.to_vec(), shortcut)), saved);
            }
        }
    }
    best
}

/// The shortest ways over open water that turn once: diagonal steps first, and last.
fn direct_ways(from: Cell, to: Cell) -> [Vec<Cell>; 2] {
    let way = to - from;
    let diagonal = Offset { down: way.down.signum(), right: way.right.signum() }
        * Length::between(from, to).diagonal;
    [from + diagonal, to + diagonal * -1]
        .map(|turn| std::iter::once(from).chain(line(from, turn)).chain(line(turn, to)).collect())
}

fn is_rectangle(route: &[Cell]) -> bool {
    let steps: Vec<Offset> = loop_steps(route).map(|(from, to)| to - from).collect();
    let turns = (0..steps.len()).filter(|&n| steps[n] != steps[(n + 1) % steps.len()]).count();
    turns == 4 && Length::of_loop(route).diagonal == 0
}

/// Whether the detour runs beside land and its shortcut lies further out.
fn enters_bay(map: &Map, route: &[Cell], detour: &[Cell], shortcut: &[Cell]) -> bool {
    let [_, inner @ .., _] = detour else { return false };
    let coastal = |&cell: &Cell| (0..4).any(|side| map.is_land(cell + Offset::step(2 * side)));
    let turn = |cells: &[Cell]| {
        let sweep = |(a, b): (Cell, Cell)| i64::from((a - cells[0]).cross(b - cells[0]));
        loop_steps(cells).map(sweep).sum::<i64>()
    };
    inner.iter().any(coastal) && (turn(shortcut) - turn(detour)).signum() == turn(route).signum()
}

#[cfg(test)]
mod tests;
