//! The mathematics backwards: which few cells, added or washed away, give a route of which length.
//!
//! Every set of cells is tried. That is quick, since a length needs only the eight fences.

pub(crate) mod generate;
mod target;

use std::collections::{HashMap, HashSet};

use super::fences::Fences;
use super::{Board, Cell, Length, Offset};

/// So that a set of an island's cells is one `u64`.
pub(crate) const MOST_LAND: usize = 60;
pub(crate) const MOST_CHANGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Water becomes land.
    Grow,
    /// Land is washed away.
    Storm,
}

/// One island in one piece, and how it is to be changed.
#[derive(Clone, Debug)]
pub(crate) struct Reshaping {
    pub(crate) board: Board,
    pub(crate) change: Change,
    /// How many cells are to change.
    pub(crate) count: usize,
    /// A set of these cells is a `u64`, with a bit for each place in this list.
    land: Vec<Cell>,
    /// For each cell of `land`, the set of those that share a side with it.
    neighbours: Vec<u64>,
}

/// A length that can be reached.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) length: Length,
    /// How many sets of cells give it.
    ways: usize,
    /// The first of those sets.
    pub(crate) cells: Vec<Cell>,
}

/// Why an island cannot be reshaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    TooMuchLand(usize),
    NotOnePiece,
}

fn beside(cell: Cell) -> [Cell; 4] {
    Offset::SIDES.map(|side| cell + side)
}

/// How far some land reaches towards each fence.
type Extent = [i32; 8];

const NO_LAND: Extent = [i32::MIN; 8];

fn extent_of(cell: Cell) -> Extent {
    std::array::from_fn(|fence| Fences::outward(fence).reach(cell))
}

/// The extent of two pieces of land together.
fn furthest(one: Extent, other: Extent) -> Extent {
    std::array::from_fn(|fence| one[fence].max(other[fence]))
}

/// Calls `visit` with each set that adds `count` of the lowest `below` bits to the set `chosen`.
fn each_choice(below: usize, count: usize, chosen: u64, visit: &mut impl FnMut(u64)) {
    if count == 0 {
        visit(chosen);
        return;
    }
    for place in 0..below {
        each_choice(place, count - 1, chosen | (1 << place), visit);
    }
}

impl Reshaping {
    pub(crate) fn new(board: Board, change: Change, count: usize) -> Result<Self, Unfit> {
        let land: Vec<Cell> = board.map().land().collect();
        if land.len() > MOST_LAND {
            return Err(Unfit::TooMuchLand(land.len()));
        }
        let mut island = Self { board, change, count, land, neighbours: Vec::new() };
        island.neighbours = island.land.iter().map(|&cell| island.set_of(&beside(cell))).collect();
        if island.holds_together(0) { Ok(island) } else { Err(Unfit::NotOnePiece) }
    }

    /// The set of those of the cells that are land.
    fn set_of(&self, cells: &[Cell]) -> u64 {
        let mut set = 0;
        for cell in cells {
            if let Some(place) = self.land.iter().position(|own| own == cell) {
                set |= 1 << place;
            }
        }
        set
    }

    /// Whether the land without this set of cells is one piece.
    fn holds_together(&self, without: u64) -> bool {
        let all_land: u64 = (1 << self.land.len()) - 1;
        let rest = all_land & !without;
        if rest == 0 {
            return false;
        }
        // A flood fill from the first cell that is left.
        let mut reached = 0;
        let mut to_visit: u64 = 1 << rest.trailing_zeros();
        while to_visit != 0 {
            let place = to_visit.trailing_zeros() as usize;
            reached |= 1 << place;
            to_visit |= self.neighbours[place] & rest;
            to_visit &= !reached;
        }
        reached == rest
    }

    /// The island with these cells changed.
    pub(crate) fn changed(&self, cells: &[Cell]) -> Board {
        let is_land = self.change == Change::Grow;
        cells.iter().fold(self.board.clone(), |board, &cell| board.painted(cell, is_land))
    }

    /// Whether the island with these cells changed is one piece.
    pub(crate) fn allows(&self, cells: &[Cell]) -> bool {
        match self.change {
            Change::Grow => self.are_joined_to_land(cells),
            Change::Storm => self.holds_together(self.set_of(cells)),
        }
    }

    /// Whether each of these new cells shares a side with the land, directly or through others of
    /// them.
    fn are_joined_to_land(&self, cells: &[Cell]) -> bool {
        let mut joined: Vec<Cell> = Vec::new();
        loop {
            let is_land = |side: &Cell| self.board.map().is_land(*side) || joined.contains(side);
            let can_join =
                |cell: &Cell| !joined.contains(cell) && beside(*cell).iter().any(is_land);
            match cells.iter().copied().find(can_join) {
                Some(cell) => joined.push(cell),
                None => return joined.len() == cells.len(),
            }
        }
    }

    /// Whether further cells can still make a legal set of these.
    pub(crate) fn can_complete(&self, cells: &[Cell]) -> bool {
        let mut is_part_of_a_set = false;
        self.each_set(&mut |set, _| {
            if !is_part_of_a_set {
                is_part_of_a_set = cells.iter().all(|cell| set.contains(cell));
            }
        });
        is_part_of_a_set
    }

    /// Every length that a legal set gives, the shortest first.
    pub(crate) fn outcomes(&self) -> Vec<Outcome> {
        let mut found = HashMap::<Length, Outcome>::new();
        self.each_set(&mut |cells, length| {
            let first = || Outcome { length, ways: 0, cells: cells.to_vec() };
            found.entry(length).or_insert_with(first).ways += 1;
        });
        let mut outcomes: Vec<Outcome> = found.into_values().collect();
        outcomes.sort_by(|one, other| one.length.value().total_cmp(&other.length.value()));
        outcomes
    }

    /// Calls `visit` with each legal set of cells to change, and the length of the route after it.
    fn each_set(&self, visit: &mut dyn FnMut(&[Cell], Length)) {
        match self.change {
            Change::Grow => {
                let mut seen = self.land.iter().copied().collect();
                let coast = self.offer_neighbours(&self.land, &mut seen);
                let extent = self.land.iter().copied().map(extent_of).fold(NO_LAND, furthest);
                self.each_growth(&mut Vec::new(), extent, coast, &mut seen, visit);
            }
            Change::Storm => self.each_storm(visit),
        }
    }

    fn each_storm(&self, visit: &mut dyn FnMut(&[Cell], Length)) {
        let extents: Vec<Extent> = self.land.iter().copied().map(extent_of).collect();
        let mut washed_away = Vec::new();
        each_choice(self.land.len(), self.count, 0, &mut |set| {
            if !self.holds_together(set) {
                return;
            }
            washed_away.clear();
            let mut extent = NO_LAND;
            for (place, &cell) in self.land.iter().enumerate() {
                if set & (1 << place) == 0 {
                    extent = furthest(extent, extents[place]);
                } else {
                    washed_away.push(cell);
                }
            }
            visit(&washed_away, Fences::length_round(extent));
        });
    }

    /// Visits each way to complete `cells` from those `offered` and their neighbours. `extent` is
    /// that of the land with `cells`, and `seen` holds the land and all that this branch has been
    /// offered.
    ///
    /// This is Redelmeier's method: a cell is offered once on each branch, so no set comes twice.
    fn each_growth(
        &self,
        cells: &mut Vec<Cell>,
        extent: Extent,
        mut offered: Vec<Cell>,
        seen: &mut HashSet<Cell>,
        visit: &mut dyn FnMut(&[Cell], Length),
    ) {
        while let Some(cell) = offered.pop() {
            cells.push(cell);
            let extent = furthest(extent, extent_of(cell));
            if cells.len() == self.count {
                visit(cells, Fences::length_round(extent));
            } else {
                let new = self.offer_neighbours(&[cell], seen);
                let offered_next = [offered.as_slice(), &new].concat();
                self.each_growth(cells, extent, offered_next, seen, visit);
                for cell in &new {
                    seen.remove(cell);
                }
            }
            cells.pop();
        }
    }

    /// Adds to `seen` the cells beside these that could become land, and gives those that it
    /// lacked.
    fn offer_neighbours(&self, cells: &[Cell], seen: &mut HashSet<Cell>) -> Vec<Cell> {
        let mut offered = Vec::new();
        for cell in cells.iter().copied().flat_map(beside) {
            if self.board.map().is_border(cell) {
                continue;
            }
            let is_new = seen.insert(cell);
            if is_new {
                offered.push(cell);
            }
        }
        offered
    }
}
