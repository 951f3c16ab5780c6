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
const SHORT_STEPS: usize = 24;
/// The most starts tried for short stretches. Even on a shortest route, a stretch that bends round
/// land looks as if it could be shortened. Each of the eight fences has up to `SHORT_STEPS` of
/// those, so this leaves some starts for a real mistake.
const MOST_STARTS: usize = 9 * SHORT_STEPS;

/// A stretch of the route, and a shorter way between its ends.
#[derive(Default)]
pub(super) struct Improvement {
    pub(super) detour: Vec<Cell>,
    pub(super) shortcut: Vec<Cell>,
}

/// `None` for a shortest route.
pub(super) fn find(map: &Map, route: &[Cell]) -> Option<Improvement> {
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
        let steps = SHORT_STEPS.min(self.len.saturating_sub(1));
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

    /// The stretches that the route's own octagon suggests: its sides, its corners, and the parts
    /// between two contacts with it.
    fn octagon_stretches(&self) -> Vec<Stretch> {
        let len = self.len;
        let Some(octagon) = Fences::around(&self.cells[..len]) else { return Vec::new() };
        // Adding a lap keeps the index from going below 0.
        let before = |index: usize| index + len - 1;
        let mut stretches = Vec::new();
        let mut is_contact = vec![false; len];
        for fence in 0..8 {
            let outward = Fences::outward(fence);
            let furthest = octagon.reach(fence);
            let is_on_side = |index: usize| outward.reach(self.cells[index]) == furthest;
            let mut arrival = None;
            for index in (0..len).filter(|&index| is_on_side(index)) {
                is_contact[index] = true;
                if !is_on_side(before(index)) {
                    arrival = Some(index);
                }
            }
            // A route as long as its octagon runs along each side only once, so one arrival will
            // do.
            let Some(first) = arrival else { continue };
            let last =
                first + (first + 1..first + len).take_while(|&index| is_on_side(index)).count();
            // Cut the corner at either end of the side, or move the whole side in.
            stretches.push(self.stretch_between(before(first), first + 1));
            stretches.push(self.stretch_between(before(last), last + 1));
            stretches.push(self.stretch_between(before(first), last + 1));
        }
        let contacts: Vec<usize> = (0..len).filter(|&index| is_contact[index]).collect();
        for (place, &contact) in contacts.iter().enumerate() {
            let next = contacts[(place + 1) % contacts.len()];
            stretches.push(self.stretch_between(contact, next));
        }
        stretches
    }

    /// Forwards from one index to another. Either may lie in a later lap.
    fn stretch_between(&self, start: usize, end: usize) -> Stretch {
        let start = start % self.len;
        Stretch { start, steps: (end + self.len - start) % self.len }
    }

    /// The first of the stretches that save most, with its shortcut.
    fn best_of(&self, stretches: &[Stretch]) -> Option<Improvement> {
        let mut best = None;
        let mut most_saved = 0.0;
        for &stretch in stretches {
            let saved = self.saving(stretch);
            if saved > most_saved
                && let Some(way) = self.shortcut(stretch)
            {
                best = Some((stretch, way));
                most_saved = saved;
            }
        }
        let (stretch, shortcut) = best?;
        Some(Improvement { detour: self.cells_of(stretch).to_vec(), shortcut })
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
        let along_route = at_end - self.sailed[start];
        let direct = Length::between(self.cells[start], self.cells[end]);
        (along_route - direct).value()
    }

    /// A legal way between a stretch's ends that turns once: diagonal steps first, or else last.
    fn shortcut(&self, stretch: Stretch) -> Option<Vec<Cell>> {
        let detour = self.cells_of(stretch);
        let (from, to) = (detour[0], detour[stretch.steps]);
        let whole = to - from;
        let diagonal_step = Offset { down: whole.down.signum(), right: whole.right.signum() };
        let diagonals = Length::between(from, to).diagonal;
        let diagonals_first = from + diagonal_step * diagonals;
        let diagonals_last = to + diagonal_step * -diagonals;
        self.shortcut_via(stretch, diagonals_first)
            .or_else(|| self.shortcut_via(stretch, diagonals_last))
    }

    /// The way between a stretch's ends that turns at this cell, if the route stays legal with it.
    fn shortcut_via(&self, stretch: Stretch, turn: Cell) -> Option<Vec<Cell>> {
        let detour = self.cells_of(stretch);
        let (from, to) = (detour[0], detour[stretch.steps]);
        let mut way = Vec::with_capacity((to - from).steps() as usize + 1);
        way.push(from);
        for cell in line(from, turn).chain(line(turn, to)) {
            if self.is_blocked(stretch, way[way.len() - 1], cell) {
                return None;
            }
            way.push(cell);
        }
        let keeps_land_inside = self.land_swept(&way) == self.land_swept(detour);
        keeps_land_inside.then_some(way)
    }

    /// Whether a step meets land, or the route outside the stretch that it replaces.
    fn is_blocked(&self, stretch: Stretch, from: Cell, to: Cell) -> bool {
        let steps_from_start = |cell: Cell| {
            let index = self.indices[(cell.row * self.map.width() + cell.column) as usize]?;
            Some((index as usize + self.len - stretch.start) % self.len)
        };
        let is_outside_stretch = |steps: usize| steps > stretch.steps;
        if self.map.is_land(to) || steps_from_start(to).is_some_and(is_outside_stretch) {
            return true;
        }
        if !(to - from).is_diagonal() {
            return false;
        }
        // A diagonal step also crosses any step between the two cells beside it.
        let one = steps_from_start(Cell::new(from.row, to.column));
        let other = steps_from_start(Cell::new(to.row, from.column));
        let (Some(one), Some(other)) = (one, other) else { return false };
        let apart = one.abs_diff(other);
        let are_one_step = apart == 1 || apart == self.len - 1;
        are_one_step && is_outside_stretch(one.max(other))
    }

    /// The land to the left of a path's steps down, less that to the left of its steps up. Round a
    /// simple loop this is the land inside (Green's theorem), so a shortcut must not change it.
    fn land_swept(&self, path: &[Cell]) -> i32 {
        let mut swept = 0;
        for step in path.windows(2) {
            if let Some(crossed) = row_crossing(step[0], step[1]) {
                let down = step[1].row - step[0].row;
                swept += down * self.map.land_left_of(crossed);
            }
        }
        swept
    }
}

/// As `find`, without the short stretches, which on a small map leave the octagon nothing to find.
#[cfg(test)]
pub(super) fn by_octagon_alone(map: &Map, route: &[Cell]) -> Option<Improvement> {
    let route = Route::new(map, route);
    route.best_of(&route.octagon_stretches())
}
