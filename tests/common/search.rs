//! Shortest routes by searching for them.

use std::collections::{BTreeSet, HashMap};

use pathfinding::prelude::{dijkstra, dijkstra_all};

use super::legality::{broken_rule, length_of};
use super::{Grid, Place};

/// Whole-number step costs. They order lengths exactly as √2 does on any map in these tests.
const STRAIGHT: u64 = 1_000_000_000;
const DIAGONAL: u64 = 1_414_213_562;

pub fn cost(length: shortway::Length) -> u64 {
    length.straight as u64 * STRAIGHT + length.diagonal as u64 * DIAGONAL
}

pub fn neighbours(grid: &Grid, (row, column): Place) -> impl Iterator<Item = (Place, u64)> {
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
        .into_iter()
        .map(move |(down, right)| {
            ((row + down, column + right), if down * right == 0 { STRAIGHT } else { DIAGONAL })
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

fn with_tolls(grid: &Grid, toll: impl Fn(Place, Place) -> u64) -> u64 {
    let toll = &toll;
    let (top, cut) = grid.all(b'#')[0];
    let successors = |&(from, laps): &(Place, i32)| {
        let next = neighbours(grid, from).map(move |(to, cost)| {
            let side = |place: Place| i32::from(place.1 >= cut);
            let is_north = from.0 + to.0 < 2 * top;
            ((to, laps + if is_north { side(to) - side(from) } else { 0 }), cost + toll(from, to))
        });
        next.filter(|&((_, laps), _)| (0..=1).contains(&laps))
    };
    let round_from = |row| dijkstra(&((row, cut), 0), successors, |&end| end == ((row, cut), 1));
    (0..top).filter_map(round_from).map(|(_, cost)| cost).min().unwrap()
}

/// A loop whatever its start and its direction.
pub fn as_steps(route: &[Place]) -> BTreeSet<(Place, Place)> {
    let step = |n: usize| (route[n], route[(n + 1) % route.len()]);
    (0..route.len()).map(step).map(|(a, b)| (a.min(b), a.max(b))).collect()
}

/// Every legal route that costs at most `limit`, by trying all loops from their first cell.
pub fn all_routes(grid: &Grid, limit: u64) -> Vec<Vec<Place>> {
    let land = grid.all(b'#');
    let mut found = Vec::new();
    for start in grid.all(b'.').into_iter().filter(|start| start.0 < land[0].0) {
        let mut home = dijkstra_all(&start, |&place| neighbours(grid, place));
        home.insert(start, (start, 0));
        let search = Exhaustive { grid, land: &land, home, limit };
        search.extend(&mut vec![start], 0, &mut found);
    }
    found
}

struct Exhaustive<'a> {
    grid: &'a Grid,
    land: &'a [Place],
    /// The cost of the way back to the start.
    home: HashMap<Place, (Place, u64)>,
    limit: u64,
}

impl Exhaustive<'_> {
    fn extend(&self, path: &mut Vec<Place>, spent: u64, found: &mut Vec<Vec<Place>>) {
        let (start, here) = (path[0], path[path.len() - 1]);
        for (next, step) in neighbours(self.grid, here) {
            let spent = spent + step;
            if next == start {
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
            let (low, high) =
                (self.land.iter().map(along).min(), self.land.iter().map(along).max());
            let (from, to) = (along(&here), along(&start));
            let low = low.filter(|&low| path.iter().all(|place| along(place) >= low));
            let high = high.filter(|&high| path.iter().all(|place| along(place) <= high));
            let span = high.map_or(from.max(to), |high| high + 1)
                - low.map_or(from.min(to), |low| low - 1);
            (2 * span - (from - to).abs()) as u64
        };
        let (down, across) = (travel(|place| place.0), travel(|place| place.1));
        let least = down.min(across) * DIAGONAL + down.abs_diff(across) * STRAIGHT;
        least.max(self.home[&here].1)
    }
}

/// The least cost of any legal loop through exactly these cells.
pub fn best_reading(grid: &Grid, path: &mut Vec<Place>, marks: &[Place]) -> Option<u64> {
    if path.len() == marks.len() {
        return broken_rule(grid, path).is_none().then(|| cost(length_of(path)));
    }
    let next: Vec<Place> = neighbours(grid, path[path.len() - 1])
        .map(|(place, _)| place)
        .filter(|place| marks.contains(place) && !path.contains(place))
        .collect();
    next.into_iter()
        .filter_map(|place| {
            path.push(place);
            let best = best_reading(grid, path, marks);
            path.pop();
            best
        })
        .min()
}
