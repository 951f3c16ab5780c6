//! The rules of a route, checked the slow and obvious way.

use std::f64::consts::TAU;

use shortway::Length;

use super::{Grid, Place};

/// Each step of a loop, the one from the last cell to the first included.
pub fn steps(route: &[Place]) -> Vec<(Place, Place)> {
    (0..route.len()).map(|n| (route[n], route[(n + 1) % route.len()])).collect()
}

/// How often the loop goes clockwise round a place, by adding up angles.
pub fn winding(route: &[Place], (row, column): Place) -> i32 {
    let bearing = |(y, x): Place| f64::from(y - row).atan2(f64::from(x - column));
    let turn = |&(from, to): &(Place, Place)| {
        let turns = (bearing(to) - bearing(from)) / TAU;
        turns - turns.round()
    };
    steps(route).iter().map(turn).sum::<f64>().round() as i32
}

/// The code of the first rule that the loop breaks.
pub fn broken_rule(grid: &Grid, route: &[Place]) -> Option<&'static str> {
    let steps = steps(route);
    let pairs = || (0..route.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    // Two steps cross if they have the same middle, which is doubled here to keep it whole.
    let middle = |((y, x), (next_y, next_x)): (Place, Place)| (y + next_y, x + next_x);
    let is_far = |&((y, x), (next_y, next_x)): &(Place, Place)| {
        y.abs_diff(next_y) > 1 || x.abs_diff(next_x) > 1
    };
    if route.iter().any(|&place| grid.at(place).is_none()) {
        Some("off-map")
    } else if route.iter().any(|&place| !grid.is_water(place)) {
        Some("on-land")
    } else if route.len() < 3 || steps.iter().any(is_far) {
        Some("gap")
    } else if pairs().any(|(one, other)| route[one] == route[other]) {
        Some("repeats")
    } else if pairs().any(|(one, other)| middle(steps[one]) == middle(steps[other])) {
        Some("crosses")
    } else if grid.all(b'#').iter().any(|&land| winding(route, land) == 0) {
        Some("misses-land")
    } else {
        None
    }
}

pub fn is_diagonal((row, column): Place, (next_row, next_column): Place) -> bool {
    row != next_row && column != next_column
}

pub fn length_of(route: &[Place]) -> Length {
    let diagonal = steps(route).iter().filter(|&&(from, to)| is_diagonal(from, to)).count() as i32;
    Length { straight: route.len() as i32 - diagonal, diagonal }
}
