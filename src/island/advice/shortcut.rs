//! Finds a stretch of a legal route that can be shortened, in time linear in the route's length.
//!
//! A short stretch is the easiest to understand, so a bounded number of those are tried first. If
//! none will do, the octagon that bounds the route itself always gives one:
//!
//! - Between two contacts with its octagon, the route can follow the octagon instead. That is
//!   legal, as no land and no other part of the route is out there.
//! - If that saves nothing anywhere, the route is as long as its octagon, so some side of it stands
//!   further out than the land needs. That side can move in by one, or a sharp corner can be cut.

use crate::island::cell::{Cell, Offset, line};
use crate::island::check::row_crossing;
use crate::island::fences::Fences;
use crate::island::length::Length;
use crate::island::map::Map;

/// The most steps of a short stretch.
const SHORT: usize = 24;
/// The most starts tried for short stretches. Even a shortest route has up to `SHORT` starts at each
/// of the eight fences that look promising, so this leaves some for a real mistake.
const MOST_STARTS: usize = 9 * SHORT;

/// A stretch of the route, and a shorter way between its ends. `None` for a shortest route.
pub(super) fn find(map: &Map, route: &[Cell]) -> Option<(Vec<Cell>, Vec<Cell>)> {
    let route = Route::new(map, route);
    route.best_of(&route.short_stretches()).or_else(|| route.best_of(&route.octagon_stretches()))
}

/// Part of a route, as the index of its first cell and its number of steps. It may wrap round.
#[derive(Clone, Copy)]
struct Stretch {
    start: usize,
    steps: usize,
}

/// A legal route, indexed so that a shortcut is checked without looking at the rest of it.
struct Route<'a> {
    map: &'a Map,
    len: usize,
    /// Two laps, so that every stretch is a slice.
    cells: Vec<Cell>,
    /// Prefix sums: the length sailed before each cell of the first lap, and then the total.
    sailed: Vec<Length>,
    /// For each cell of the map, row by row, its index on the route.
    indices: Vec<Option<u32>>,
}

impl<'a> Route<'a> {
    fn new(map: &'a Map, route: &[Cell]) -> Self {
        let cells = route.repeat(2);
        let mut sailed = vec![Length::default()];
        let mut indices = vec![None; (map.height() * map.width()) as usize];
        for (index, &cell) in route.iter().enumerate() {
            sailed.push(sailed[index] + Length::between(cell, cells[index + 1]));
            indices[(cell.row * map.width() + cell.column) as usize] = Some(index as u32);
        }
        Self { map, len: route.len(), cells, sailed, indices }
    }

    fn short_stretches(&self) -> Vec<Stretch> {
        let steps = SHORT.min(self.len.saturating_sub(1));
        // If a stretch is as short as can be, so is every part of it.
        let starts: Vec<usize> = (0..self.len)
            .filter(|&start| self.saving(Stretch { start, steps }) > 0.0)
            .take(MOST_STARTS)
            .collect();
        let mut stretches = Vec::new();
        for steps in 2..=steps {
            for &start in &starts {
                stretches.push(Stretch { start, steps });
            }
        }
        stretches
    }

    /// The stretches that the module's comment describes.
    fn octagon_stretches(&self) -> Vec<Stretch> {
        let (len, route) = (self.len, &self.cells[..self.len]);
        let Some(octagon) = Fences::around(route) else { return Vec::new() };
        let between = |start: usize, end: usize| Stretch {
            start: start % len,
            steps: (end + len - start % len) % len,
        };
        let (mut stretches, mut is_contact) = (Vec::new(), vec![false; len]);
        for fence in 0..8 {
            let outward = Fences::outward(fence);
            let furthest = outward.reach(octagon.post(fence));
            let on_side = |index: usize| outward.reach(self.cells[index]) == furthest;
            let mut last_run = None;
            for index in (0..len).filter(|&index| on_side(index)) {
                is_contact[index] = true;
                if !on_side(index + len - 1) {
                    last_run = Some(index);
                }
            }
            // A route as long as its octagon runs along each side only once.
            let Some(first) = last_run else { continue };
            let last = first + (first + 1..first + len).take_while(|&index| on_side(index)).count();
            for (from, to) in [(first, first), (last, last), (first, last)] {
                stretches.push(between(from + len - 1, to + 1));
            }
        }
        let contacts: Vec<usize> = (0..len).filter(|&index| is_contact[index]).collect();
        for (place, &contact) in contacts.iter().enumerate() {
            stretches.push(between(contact, contacts[(place + 1) % contacts.len()]));
        }
        stretches
    }

    /// The first of the stretches that save most, with its shortcut.
    fn best_of(&self, stretches: &[Stretch]) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let (mut best, mut most_saved) = (None, 0.0);
        for &stretch in stretches {
            let saved = self.saving(stretch);
            if saved > most_saved
                && let Some(way) = self.shortcut(stretch)
            {
                (best, most_saved) = (Some((stretch, way)), saved);
            }
        }
        best.map(|(stretch, way)| (self.cells_of(stretch).to_vec(), way))
    }

    fn cells_of(&self, stretch: Stretch) -> &[Cell] {
        &self.cells[stretch.start..=stretch.start + stretch.steps]
    }

    /// How much longer a stretch is than the way between its ends over open water.
    fn saving(&self, Stretch { start, steps }: Stretch) -> f64 {
        let end = start + steps;
        let at_end = match end.checked_sub(self.len) {
            Some(in_second_lap) => self.sailed[self.len] + self.sailed[in_second_lap],
            None => self.sailed[end],
        };
        (at_end - self.sailed[start] - Length::between(self.cells[start], self.cells[end])).value()
    }

    /// A legal way between a stretch's ends that turns once: diagonal steps first, or else last.
    fn shortcut(&self, stretch: Stretch) -> Option<Vec<Cell>> {
        let detour = self.cells_of(stretch);
        let (from, to) = (detour[0], detour[stretch.steps]);
        let whole = to - from;
        let diagonal = Offset { down: whole.down.signum(), right: whole.right.signum() }
            * Length::between(from, to).diagonal;
        [from + diagonal, to + diagonal * -1].into_iter().find_map(|turn| {
            let mut way = Vec::with_capacity(whole.steps() as usize + 1);
            way.push(from);
            for cell in line(from, turn).chain(line(turn, to)) {
                if self.is_blocked(stretch, way[way.len() - 1], cell) {
                    return None;
                }
                way.push(cell);
            }
            (self.land_swept(&way) == self.land_swept(detour)).then_some(way)
        })
    }

    /// Whether a step meets land, or the route outside the stretch that it replaces.
    fn is_blocked(&self, stretch: Stretch, from: Cell, to: Cell) -> bool {
        let steps_from_start = |cell: Cell| {
            let index = self.indices[(cell.row * self.map.width() + cell.column) as usize]?;
            Some((index as usize + self.len - stretch.start) % self.len)
        };
        if self.map.is_land(to) || steps_from_start(to).is_some_and(|at| at > stretch.steps) {
            return true;
        } else if from.row == to.row || from.column == to.column {
            return false;
        }
        // A diagonal step also crosses any step between the two cells beside it.
        let beside = (Cell::new(from.row, to.column), Cell::new(to.row, from.column));
        match (steps_from_start(beside.0), steps_from_start(beside.1)) {
            (Some(one), Some(other)) => {
                let gap = one.abs_diff(other);
                (gap == 1 || gap == self.len - 1) && one.max(other) > stretch.steps
            }
            _ => false,
        }
    }

    /// The land to the left of a path's steps down, less that to the left of its steps up. Round a
    /// simple loop this is the land inside (Green's theorem), so a shortcut must not change it.
    fn land_swept(&self, path: &[Cell]) -> i32 {
        let swept = |step: &[Cell]| {
            let crossed = row_crossing(step[0], step[1])?;
            Some((step[1].row - step[0].row) * self.map.land_left_of(crossed))
        };
        path.windows(2).filter_map(swept).sum()
    }
}

#[cfg(test)]
pub(super) fn by_octagon_alone(map: &Map, route: &[Cell]) -> Option<(Vec<Cell>, Vec<Cell>)> {
    let route = Route::new(map, route);
    route.best_of(&route.octagon_stretches())
}
