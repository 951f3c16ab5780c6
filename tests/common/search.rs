//! Shortest routes by searching for them.

use std::collections::{BTreeSet, HashMap};

use pathfinding::prelude::{dijkstra, dijkstra_all};

use super::legality::{broken_rule, length_of, steps};
use super::{Grid, Place};

/// Whole-number step costs. They order lengths exactly as √2 does on any map in these tests.
const STRAIGHT: u64 = 1_000_000_000;
const DIAGONAL: u64 = 1_414_213_562;

pub fn cost(length: shortway::Length) -> u64 {
    length.straight as u64 * STRAIGHT + length.diagonal as u64 * DIAGONAL
}

/// The water round a cell, each with the cost of the step there.
pub fn neighbours(grid: &Grid, (row, column): Place) -> impl Iterator<Item = (Place, u64)> {
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
        .into_iter()
        .map(move |(down, right)| {
            let cost = if down == 0 || right == 0 { STRAIGHT } else { DIAGONAL };
            ((row + down, column + right), cost)
        })
        .filter(|&(place, _)| grid.is_water(place))
}

/// Dijkstra from one side of a cut to the other. The cut runs north from the island's top, just
/// west of that cell's column. Right for one island without corner contacts.
pub fn across_a_cut(grid: &Grid) -> u64 {
    with_tolls(grid, |_, _| 0)
}

/// The fewest times that a shortest route leaves the cells that touch the land. Each time costs 1,
/// which is too little to pay for any detour.
pub fn fewest_crossings(grid: &Grid) -> u64 {
    let is_coast = |place| neighbours_on_land(grid, place) > 0;
    with_tolls(grid, |from, to| u64::from(is_coast(from) && !is_coast(to))) - across_a_cut(grid)
}

fn neighbours_on_land(grid: &Grid, (row, column): Place) -> usize {
    let around = (0..9).map(|n| (row + n / 3 - 1, column + n % 3 - 1));
    around.filter(|&place| grid.at(place) == Some(b'#')).count()
}

/// As `across_a_cut`, with a toll added to the cost of each step.
fn with_tolls(grid: &Grid, toll: impl Fn(Place, Place) -> u64) -> u64 {
    let (top, cut) = grid.all(b'#')[0];
    // 1 for a step that crosses the cut eastwards, −1 for one westwards, and else 0.
    let laps_gained = |(from_row, from_column): Place, (to_row, to_column): Place| {
        let is_north_of_land = from_row + to_row < 2 * top;
        if is_north_of_land {
            i32::from(to_column >= cut) - i32::from(from_column >= cut)
        } else {
            0
        }
    };
    let successors = |&(from, laps): &(Place, i32)| {
        let mut next = Vec::new();
        for (to, cost) in neighbours(grid, from) {
            let laps = laps + laps_gained(from, to);
            if (0..=1).contains(&laps) {
                next.push(((to, laps), cost + toll(from, to)));
            }
        }
        next
    };
    let round_from = |row| dijkstra(&((row, cut), 0), successors, |&end| end == ((row, cut), 1));
    (0..top).filter_map(round_from).map(|(_, cost)| cost).min().unwrap()
}

/// A loop whatever its start and its direction.
pub fn as_steps(route: &[Place]) -> BTreeSet<(Place, Place)> {
    steps(route).into_iter().map(|(from, to)| (from.min(to), from.max(to))).collect()
}

/// Every legal route that costs at most `limit`, by trying all loops from their first cell.
pub fn all_routes(grid: &Grid, limit: u64) -> Vec<Vec<Place>> {
    let land = grid.all(b'#');
    let mut found = Vec::new();
    // A route's first cell in reading order lies above all land.
    let (top, _) = land[0];
    for start in grid.all(b'.').into_iter().filter(|&(row, _)| row < top) {
        let ways = dijkstra_all(&start, |&place| neighbours(grid, place));
        let mut home: HashMap<Place, u64> =
            ways.into_iter().map(|(place, (_, cost))| (place, cost)).collect();
        home.insert(start, 0);
        let search = Exhaustive { grid, land: &land, home, limit };
        search.extend(&mut vec![start], 0, &mut found);
    }
    found
}

struct Exhaustive<'a> {
    grid: &'a Grid,
    land: &'a [Place],
    /// The cost of the way back to the start.
    home: HashMap<Place, u64>,
    limit: u64,
}

impl Exhaustive<'_> {
    fn extend(&self, path: &mut Vec<Place>, spent: u64, found: &mut Vec<Vec<Place>>) {
        let (start, here) = (path[0], path[path.len() - 1]);
        for (next, step) in neighbours(self.grid, here) {
            let spent = spent + step;
            if next == start {
                // Each loop is met in both directions, and counts in one.
                let is_one_direction = path.len() > 2 && path[1] < here;
                if is_one_direction && spent <= self.limit && broken_rule(self.grid, path).is_none()
                {
                    found.push(path.clone());
                }
            } else if next > start && !path.contains(&next) {
                path.push(next);
                if spent + self.still_to_go(path) <= self.limit {
                    self.extend(path, spent, found);
                }
                path.pop();
            }
        }
    }

    /// A lower bound: the way home, and the travel along each axis to get past all the land.
    fn still_to_go(&self, path: &[Place]) -> u64 {
        let (start, here) = (path[0], path[path.len() - 1]);
        let travel = |along: fn(&Place) -> i32| {
            let (from, to) = (along(&here), along(&start));
            let first_land = self.land.iter().map(along).min().unwrap();
            let last_land = self.land.iter().map(along).max().unwrap();
            let has_passed_first = path.iter().any(|place| along(place) < first_land);
            let has_passed_last = path.iter().any(|place| along(place) > last_land);
            let low = if has_passed_first { from.min(to) } else { first_land - 1 };
            let high = if has_passed_last { from.max(to) } else { last_land + 1 };
            // Out to both extremes and back, less the part that lies between here and the start.
            (2 * (high - low) - (from - to).abs()) as u64
        };
        let down = travel(|&(row, _)| row);
        let across = travel(|&(_, column)| column);
        let least = down.min(across) * DIAGONAL + down.abs_diff(across) * STRAIGHT;
        least.max(self.home[&here])
    }
}

/// The least cost of any legal loop that starts with `path` and goes through exactly these marks.
pub fn best_reading(grid: &Grid, path: &mut Vec<Place>, marks: &[Place]) -> Option<u64> {
    if path.len() == marks.len() {
        return broken_rule(grid, path).is_none().then(|| cost(length_of(path)));
    }
    let next: Vec<Place> = neighbours(grid, path[path.len() - 1])
        .map(|(place, _)| place)
        .filter(|place| marks.contains(place) && !path.contains(place))
        .collect();
    let mut costs = Vec::new();
    for place in next {
        path.push(place);
        costs.extend(best_reading(grid, path, marks));
        path.pop();
    }
    costs.into_iter().min()
}
