//! Joins the marks of a drawing into the shortest legal loop that uses them all.
//!
//! That is a search for a Hamiltonian cycle, by backtracking with a limit on its moves. All such
//! loops have as many steps as there are marks, so the shortest has the fewest diagonals. It never
//! crosses itself: two crossing diagonals can be swapped for two straight steps round the same land.
//!
//! Sets of marks and of land are compared by Zobrist hashing: each member has a random key, and a
//! set's hash is the XOR of its members' keys.

use super::rules::row_crossing;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::random::scramble;

/// Several times the longest shortest route on the largest map.
const MOST_MARKS: usize = 100_000;
const MEMO_SLOTS: usize = 1 << 15;

/// The moves that searches may still make.
pub(crate) struct Budget(u32);

/// For one drawing.
impl Default for Budget {
    fn default() -> Self {
        Self(3_000_000)
    }
}

impl Budget {
    /// For all drawings of a program's output together.
    pub(crate) const OUTPUT: Self = Self(1_000_000);
    pub(crate) const NONE: Self = Self(0);

    /// Gives the next of so many searches an equal share, so that no tangle starves a later drawing.
    /// What it leaves goes to the others.
    pub(crate) fn share<T>(&mut self, searches: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let moves = self.0 / searches as u32;
        let mut share = Self(moves);
        let result = search(&mut share);
        self.0 -= moves - share.0;
        result
    }
}

pub(super) enum Trace {
    /// The shortest loop round all land, or else some loop that misses land.
    Loop(Vec<Cell>),
    /// No loop uses every mark. The search gets stuck at this one.
    Open(Option<Cell>),
    Tangled,
}

pub(super) fn trace(map: &Map, marks: &CellSet, budget: &mut Budget) -> Trace {
    let cells: Vec<Cell> = marks.iter().take(MOST_MARKS + 1).collect();
    if cells.len() > MOST_MARKS {
        return Trace::Tangled;
    }
    let drawing = Drawing::new(map, &cells);
    let Some(start) = (0..cells.len()).min_by_key(|&mark| drawing.links[mark].len()) else {
        return Trace::Open(None);
    };
    if let Some(loose) = drawing.loose_mark(start) {
        return Trace::Open(Some(cells[loose]));
    }

    // Iterative deepening on the number of needless diagonals, which settles most drawings at once.
    let mut search = Search::new(&drawing, start);
    let mut allowance = 1;
    while search.run(allowance, budget) {
        if search.best.is_some() || !search.hit_allowance {
            return match search.best.or(search.misses_land) {
                Some(order) => Trace::Loop(order.iter().map(|&mark| cells[mark]).collect()),
                None => Trace::Open(Some(cells[search.furthest.1])),
            };
        }
        allowance *= 4;
    }
    Trace::Tangled
}

#[derive(Clone, Copy)]
struct Link {
    to: usize,
    diagonal: bool,
    /// The hash of the land to the left of where this step crosses a row, for the even-odd rule.
    land: u64,
}

/// The marks as a graph.
struct Drawing {
    /// Straight links come first.
    links: Vec<Vec<Link>>,
    /// The diagonal steps that each mark must take because it has fewer than two straight neighbours.
    needs: Vec<i32>,
    /// The hash of all runs of land. The XOR of a loop's links equals it if the loop encloses them all.
    all_land: u64,
}

impl Drawing {
    fn new(map: &Map, cells: &[Cell]) -> Self {
        let (mut all_land, mut land_to_the_left) = (0, Vec::with_capacity(cells.len()));
        for row in 0..map.height() {
            let mut keys = 0;
            let mut record_up_to = |end: Cell, keys| {
                land_to_the_left.resize(cells.partition_point(|&cell| cell < end), keys);
            };
            for run in map.runs(row, true) {
                record_up_to(Cell::new(row, run.start), keys);
                keys ^= scramble((row as u64) << 32 | run.start as u64);
            }
            record_up_to(Cell::new(row + 1, 0), keys);
            all_land ^= keys;
        }
        let link = |from: Cell, heading: usize| {
            let cell = from + Offset::step(heading);
            let to = cells.binary_search(&cell).ok()?;
            let crossed = row_crossing(from, cell).and_then(|at| cells.binary_search(&at).ok());
            let land = crossed.map_or(0, |mark| land_to_the_left[mark]);
            Some(Link { to, diagonal: heading % 2 == 1, land })
        };
        let links: Vec<Vec<Link>> = cells
            .iter()
            .map(|&cell| [0, 2, 4, 6, 1, 3, 5, 7].iter().filter_map(|&h| link(cell, h)).collect())
            .collect();
        let straight = |links: &[Link]| links.iter().filter(|link| !link.diagonal).count() as i32;
        let needs = links.iter().map(|links| (2 - straight(links)).max(0)).collect();
        Self { links, needs, all_land }
    }

    /// A dead end, or a mark that is not connected to `start`, which has the fewest links.
    fn loose_mark(&self, start: usize) -> Option<usize> {
        if self.links[start].len() < 2 {
            return Some(start);
        }
        let (mut reached, mut to_visit) = (vec![false; self.links.len()], vec![start]);
        while let Some(mark) = to_visit.pop() {
            if !std::mem::replace(&mut reached[mark], true) {
                to_visit.extend(self.links[mark].iter().map(|link| link.to));
            }
        }
        reached.iter().position(|&reached| !reached)
    }
}

/// The last mark of a partial path.
#[derive(Clone, Copy, Default)]
struct Visit {
    mark: usize,
    /// How many of the mark's links have been tried.
    tried: usize,
    came_diagonally: bool,
    /// Diagonal steps beyond their needs at the marks before this one, the start excepted.
    excess: i32,
    /// The XOR of the path's links' land hashes.
    land: u64,
    /// The hash of the marks used.
    used: u64,
}

struct Search<'a> {
    drawing: &'a Drawing,
    start: usize,
    on_path: Vec<bool>,
    /// A transposition table. Paths with the same marks, the same land hash and the same ends have
    /// the same completions, so only the one with the least excess is extended. Without it, each
    /// ambiguous corner would double the work.
    memo: Vec<(u64, i32)>,
    hit_allowance: bool,
    best: Option<Vec<usize>>,
    misses_land: Option<Vec<usize>>,
    /// The length and the end of the longest partial path.
    furthest: (usize, usize),
}

impl<'a> Search<'a> {
    fn new(drawing: &'a Drawing, start: usize) -> Self {
        Self {
            drawing,
            start,
            on_path: vec![false; drawing.links.len()],
            memo: Vec::new(),
            hit_allowance: false,
            best: None,
            misses_land: None,
            furthest: (0, start),
        }
    }

    /// Tries all loops with less excess than `allowance`. False if the moves ran out.
    fn run(&mut self, mut allowance: i32, budget: &mut Budget) -> bool {
        self.memo = vec![(0, 0); MEMO_SLOTS];
        self.hit_allowance = false;
        let mut path = vec![Visit { mark: self.start, ..Visit::default() }];
        while let Some(here) = path.last_mut() {
            let Some(&link) = self.drawing.links[here.mark].get(here.tried) else {
                self.on_path[here.mark] = false;
                path.pop();
                continue;
            };
            here.tried += 1;
            let (from, next) = (here.mark, self.follow(here, link));
            let closes = link.to == self.start;
            if self.on_path[link.to] || closes != (path.len() == self.on_path.len()) {
                continue;
            }
            if budget.0 == 0 {
                return false;
            }
            budget.0 -= 1;
            let mut excess = next.excess;
            if closes {
                let diagonals = i32::from(path[1].came_diagonally) + i32::from(link.diagonal);
                excess += diagonals - self.drawing.needs[self.start];
            }
            if excess >= allowance {
                self.hit_allowance = true;
            } else if closes {
                let order = Some(path.iter().map(|visit| visit.mark).collect());
                if next.land == self.drawing.all_land {
                    (self.best, allowance) = (order, excess);
                } else {
                    self.misses_land = order;
                }
            } else if !self.strands_a_neighbour(from, link.to) && self.is_new(&next, path.get(1)) {
                self.on_path[link.to] = true;
                self.furthest = self.furthest.max((path.len(), link.to));
                path.push(next);
            }
        }
        true
    }

    fn follow(&self, here: &Visit, link: Link) -> Visit {
        let diagonals = i32::from(here.came_diagonally) + i32::from(link.diagonal);
        let added = diagonals - self.drawing.needs[here.mark];
        Visit {
            mark: link.to,
            tried: 0,
            came_diagonally: link.diagonal,
            excess: here.excess + if here.mark == self.start { 0 } else { added },
            land: here.land ^ link.land,
            used: here.used ^ scramble(!(link.to as u64)),
        }
    }

    /// Whether leaving `from` for `to` leaves an unused neighbour without a way in and out.
    fn strands_a_neighbour(&self, from: usize, to: usize) -> bool {
        let links = &self.drawing.links;
        let open = |mark: usize| links[mark].iter().filter(|link| !self.on_path[link.to]).count();
        let neighbours = links[from].iter().map(|link| link.to);
        neighbours
            .filter(|&mark| mark != to && !self.on_path[mark])
            .any(|mark| open(mark) < if mark == self.start { 1 } else { 2 })
    }

    fn is_new(&mut self, visit: &Visit, second: Option<&Visit>) -> bool {
        let left_diagonally = second.unwrap_or(visit).came_diagonally;
        let ends = (visit.mark as u64) << 2
            | u64::from(visit.came_diagonally) << 1
            | u64::from(left_diagonally);
        let key = scramble(visit.used ^ visit.land) ^ scramble(ends);
        let slot = &mut self.memo[key as usize % MEMO_SLOTS];
        let is_new = slot.0 != key || visit.excess < slot.1;
        if is_new {
            *slot = (key, visit.excess);
        }
        is_new
    }
}
