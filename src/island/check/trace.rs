//! Joins the marks of a drawing into the shortest legal loop that uses them all.
//!
//! That is a search for a Hamiltonian cycle, by backtracking with a limit on its moves. All such
//! loops have as many steps as there are marks, so the shortest has the fewest diagonals. It never
//! crosses itself: two crossing diagonals can be swapped for two straight steps round the same
//! land.
//!
//! A mark with fewer than two straight neighbours *needs* diagonal steps. A loop's *excess* is the
//! sum, over its marks, of the diagonal steps at a mark beyond that mark's need.
//!
//! Sets of marks and of land are compared by Zobrist hashing: each member has a random key, and a
//! set's hash is the XOR of its members' keys.

use super::budget::Budget;
use super::rules::row_crossing;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::random::scramble;

/// Several times the longest shortest route on the largest map.
const MOST_MARKS: usize = 100_000;
const MEMO_SLOTS: usize = 1 << 15;
/// The search tries straight steps first, since they lead to the shorter loops.
const HEADINGS: [usize; 8] = [0, 2, 4, 6, 1, 3, 5, 7];

pub(super) enum Trace {
    /// The shortest loop round all land, or else some loop that misses land.
    Loop(Vec<Cell>),
    /// No loop uses every mark. The search gets stuck at this one.
    Open(Option<Cell>),
    /// There are too many marks, or the moves ran out.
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

    // Iterative deepening on the excess, which settles most drawings at once.
    let mut search = Search::new(&drawing, start);
    let mut allowance = 1;
    loop {
        if search.run(allowance, budget).is_err() {
            return Trace::Tangled;
        }
        let has_tried_all_loops = !search.hit_allowance;
        if search.best.is_some() || has_tried_all_loops {
            break;
        }
        allowance *= 4;
    }
    match search.best.or(search.misses_land) {
        Some(order) => Trace::Loop(order.iter().map(|&mark| cells[mark]).collect()),
        None => Trace::Open(Some(cells[search.furthest.mark])),
    }
}

/// A step from a mark to a neighbouring one.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    is_diagonal: bool,
    /// The hash of the land to the left of where this step crosses a row, for the even-odd rule.
    land: u64,
}

/// The marks as a graph. They are numbered in reading order.
struct Drawing {
    /// For each mark, in the order of `HEADINGS`.
    links: Vec<Vec<Link>>,
    /// The diagonal steps that each mark must take because it has fewer than two straight
    /// neighbours.
    needs: Vec<i32>,
    /// The hash of all runs of land. The XOR of a loop's links equals it if the loop encloses them
    /// all.
    all_land: u64,
}

impl Drawing {
    fn new(map: &Map, cells: &[Cell]) -> Self {
        let (all_land, land_to_the_left) = hash_land(map, cells);
        let mark_at = |cell: Cell| cells.binary_search(&cell).ok();
        let link = |from: Cell, heading: usize| {
            let neighbour = from + Offset::step(heading);
            let to = mark_at(neighbour)?;
            let crossed = row_crossing(from, neighbour).and_then(mark_at);
            let land = crossed.map_or(0, |mark| land_to_the_left[mark]);
            Some(Link { to, is_diagonal: heading % 2 == 1, land })
        };
        let mut links = Vec::with_capacity(cells.len());
        let mut needs = Vec::with_capacity(cells.len());
        for &cell in cells {
            let own: Vec<Link> =
                HEADINGS.iter().filter_map(|&heading| link(cell, heading)).collect();
            let straight = own.iter().filter(|link| !link.is_diagonal).count() as i32;
            needs.push((2 - straight).max(0));
            links.push(own);
        }
        Self { links, needs, all_land }
    }

    /// The excess at a mark that a loop enters and leaves in these ways.
    fn excess_at(&self, mark: usize, enters_diagonally: bool, leaves_diagonally: bool) -> i32 {
        i32::from(enters_diagonally) + i32::from(leaves_diagonally) - self.needs[mark]
    }

    /// A dead end, or a mark that is not connected to `start`, which has the fewest links.
    fn loose_mark(&self, start: usize) -> Option<usize> {
        if self.links[start].len() < 2 {
            return Some(start);
        }
        let mut reached = vec![false; self.links.len()];
        let mut to_visit = vec![start];
        while let Some(mark) = to_visit.pop() {
            if !reached[mark] {
                reached[mark] = true;
                to_visit.extend(self.links[mark].iter().map(|link| link.to));
            }
        }
        reached.iter().position(|&reached| !reached)
    }
}

/// The hash of all runs of land, and for each of the marks that of the runs to its left in its row.
fn hash_land(map: &Map, marks: &[Cell]) -> (u64, Vec<u64>) {
    let marks_before = |end: Cell| marks.partition_point(|&mark| mark < end);
    let mut all_land = 0;
    let mut land_to_the_left = Vec::with_capacity(marks.len());
    for row in 0..map.height() {
        let mut runs_so_far = 0;
        for run in map.runs(row, true) {
            // The marks between the last run and this one get their hash.
            land_to_the_left.resize(marks_before(Cell::new(row, run.start)), runs_so_far);
            runs_so_far ^= scramble((row as u64) << 32 | run.start as u64);
        }
        land_to_the_left.resize(marks_before(Cell::new(row + 1, 0)), runs_so_far);
        all_land ^= runs_so_far;
    }
    (all_land, land_to_the_left)
}

/// The last mark of a partial path.
#[derive(Clone, Copy, Default)]
struct Visit {
    mark: usize,
    /// How many of the mark's links have been tried.
    tried: usize,
    came_diagonally: bool,
    /// The excess at the marks before this one. That at the start is known only once the loop
    /// closes.
    excess: i32,
    /// The XOR of the path's links' land hashes.
    land: u64,
    /// The hash of the marks used.
    used: u64,
}

impl Visit {
    /// A hash of all that decides how this path can be completed.
    fn memo_key(&self, left_start_diagonally: bool) -> u64 {
        let ends = (self.mark as u64) << 2
            | u64::from(self.came_diagonally) << 1
            | u64::from(left_start_diagonally);
        scramble(self.used ^ self.land) ^ scramble(ends)
    }
}

/// How far a partial path got. The longer path is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PathEnd {
    steps: usize,
    mark: usize,
}

struct OutOfMoves;

struct Search<'a> {
    drawing: &'a Drawing,
    start: usize,
    /// For each mark. The start does not count, so that a path can return to it.
    on_path: Vec<bool>,
    /// A transposition table of keys, each with its least excess. Paths with the same key have the
    /// same completions, so only the one with the least excess is extended. Without it, each
    /// ambiguous corner would double the work.
    memo: Vec<(u64, i32)>,
    /// Whether the last run gave up a path for its excess.
    hit_allowance: bool,
    /// The shortest loop round all land so far.
    best: Option<Vec<usize>>,
    /// Some loop that leaves land outside.
    misses_land: Option<Vec<usize>>,
    furthest: PathEnd,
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
            furthest: PathEnd { steps: 0, mark: start },
        }
    }

    /// Tries all loops with less excess than `allowance`, depth first.
    fn run(&mut self, mut allowance: i32, budget: &mut Budget) -> Result<(), OutOfMoves> {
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
            let from = here.mark;
            let next = self.follow(here, link);

            // A path returns to the start when it has used every mark, and only then.
            let closes = link.to == self.start;
            let has_used_all_marks = path.len() == self.on_path.len();
            if self.on_path[link.to] || closes != has_used_all_marks {
                continue;
            }
            if budget.moves == 0 {
                return Err(OutOfMoves);
            }
            budget.moves -= 1;

            let left_start_diagonally = path.get(1).unwrap_or(&next).came_diagonally;
            let mut excess = next.excess;
            if closes {
                excess +=
                    self.drawing.excess_at(self.start, link.is_diagonal, left_start_diagonally);
            }
            if excess >= allowance {
                self.hit_allowance = true;
                continue;
            }

            if closes {
                let order = path.iter().map(|visit| visit.mark).collect();
                if next.land == self.drawing.all_land {
                    self.best = Some(order);
                    // From here on, only a shorter loop is of interest.
                    allowance = excess;
                } else {
                    self.misses_land = Some(order);
                }
                continue;
            }

            if self.strands_a_neighbour(from, link.to) {
                continue;
            }
            let key = next.memo_key(left_start_diagonally);
            let slot = key as usize % MEMO_SLOTS;
            let (known_key, least_excess) = self.memo[slot];
            if known_key == key && least_excess <= excess {
                continue;
            }
            self.memo[slot] = (key, excess);
            self.on_path[link.to] = true;
            self.furthest = self.furthest.max(PathEnd { steps: path.len(), mark: link.to });
            path.push(next);
        }
        Ok(())
    }

    /// The visit to which a link leads from `here`.
    fn follow(&self, here: &Visit, link: Link) -> Visit {
        let mut excess = here.excess;
        if here.mark != self.start {
            excess += self.drawing.excess_at(here.mark, here.came_diagonally, link.is_diagonal);
        }
        Visit {
            mark: link.to,
            tried: 0,
            came_diagonally: link.is_diagonal,
            excess,
            land: here.land ^ link.land,
            // The bits are inverted so that no mark has the key of a run of land.
            used: here.used ^ scramble(!(link.to as u64)),
        }
    }

    /// Whether leaving `from` for `to` leaves an unused neighbour without a way in and out.
    fn strands_a_neighbour(&self, from: usize, to: usize) -> bool {
        let links = &self.drawing.links;
        for &Link { to: neighbour, .. } in &links[from] {
            if neighbour == to || self.on_path[neighbour] {
                continue;
            }
            let open = links[neighbour].iter().filter(|link| !self.on_path[link.to]).count();
            // The path has already left the start, which needs only a way in.
            let needed = if neighbour == self.start { 1 } else { 2 };
            if open < needed {
                return true;
            }
        }
        false
    }
}
