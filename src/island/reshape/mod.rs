//! The mathematics backwards: which few cells, added or washed away, give a route of which length.
//!
//! Every set of cells is tried. That is quick, since a length needs only the eight fences.

pub(crate) mod generate;

use std::collections::{HashMap, HashSet};

use super::fences::Fences;
use super::{Board, Cell, Length, Offset};

/// So that a set of an island's cells is one `u64`.
pub(crate) const MOST_LAND: usize = 60;
pub(crate) const MOST_CHANGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Grow,
    Storm,
}

/// One island in one piece, and how it is to be changed.
#[derive(Clone, Debug)]
pub(crate) struct Reshaping {
    pub(crate) board: Board,
    pub(crate) change: Change,
    /// How many cells.
    pub(crate) count: usize,
    land: Vec<Cell>,
    /// For each of `land`, those that share a side with it, as bits.
    neighbours: Vec<u64>,
}

/// A length that can be reached.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) length: Length,
    /// How many sets of cells give it, and the first of them.
    ways: usize,
    pub(crate) cells: Vec<Cell>,
}

/// Why an island cannot be reshaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    TooMuchLand(usize),
    NotOnePiece,
}

fn beside(cell: Cell) -> [Cell; 4] {
    [0, 2, 4, 6].map(|heading| cell + Offset::step(heading))
}

/// How far the cell lies towards each fence.
fn reaches(cell: Cell) -> [i32; 8] {
    std::array::from_fn(|fence| Fences::outward(fence).reach(cell))
}

fn furthest(one: [i32; 8], other: [i32; 8]) -> [i32; 8] {
    std::array::from_fn(|fence| one[fence].max(other[fence]))
}

/// Calls `visit` with each way of choosing `count` more of the first `below` numbers.
fn each_choice(below: usize, count: usize, chosen: u64, visit: &mut impl FnMut(u64)) {
    if count == 0 {
        return visit(chosen);
    }
    for place in 0..below {
        each_choice(place, count - 1, chosen | 1 << place, visit);
    }
}

impl Reshaping {
    pub(crate) fn new(board: Board, change: Change, count: usize) -> Result<Self, Unfit> {
        let land: Vec<Cell> = board.map().land().collect();
        if land.len() > MOST_LAND {
            return Err(Unfit::TooMuchLand(land.len()));
        }
        let mut island = Self { board, change, count, land, neighbours: Vec::new() };
        island.neighbours = island.land.iter().map(|&cell| island.bits(&beside(cell))).collect();
        if island.holds_together(0) { Ok(island) } else { Err(Unfit::NotOnePiece) }
    }

    fn bits(&self, cells: &[Cell]) -> u64 {
        let places = cells.iter().filter_map(|cell| self.land.iter().position(|own| own == cell));
        places.fold(0, |bits, place| bits | 1 << place)
    }

    /// Whether the land without these cells is one piece.
    fn holds_together(&self, without: u64) -> bool {
        let rest = ((1 << self.land.len()) - 1) & !without;
        let (mut reached, mut open) = (0, rest & rest.wrapping_neg());
        while open != 0 {
            let place = open.trailing_zeros() as usize;
            reached |= 1 << place;
            open = (open | self.neighbours[place] & rest) & !reached;
        }
        rest != 0 && reached == rest
    }

    /// The island with these cells changed.
    pub(crate) fn changed(&self, cells: &[Cell]) -> Board {
        let is_land = self.change == Change::Grow;
        cells.iter().fold(self.board.clone(), |board, &cell| board.painted(cell, is_land))
    }

    /// Whether the island with these cells changed is one piece.
    pub(crate) fn allows(&self, cells: &[Cell]) -> bool {
        if self.change == Change::Storm {
            return self.holds_together(self.bits(cells));
        }
        let mut joined: Vec<Cell> = Vec::new();
        while let Some(&next) = cells.iter().find(|cell| {
            let is_land = |side: &Cell| self.board.map().is_land(*side) || joined.contains(side);
            !joined.contains(cell) && beside(**cell).iter().any(is_land)
        }) {
            joined.push(next);
        }
        joined.len() == cells.len()
    }

    /// Whether further cells can still make a legal set of these.
    pub(crate) fn can_complete(&self, cells: &[Cell]) -> bool {
        let mut can = false;
        self.each_set(&mut |set, _| can = can || cells.iter().all(|cell| set.contains(cell)));
        can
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

    fn each_set(&self, visit: &mut dyn FnMut(&[Cell], Length)) {
        let all: Vec<[i32; 8]> = self.land.iter().copied().map(reaches).collect();
        if self.change == Change::Grow {
            let mut seen = self.land.iter().copied().collect();
            let coast = self.new_neighbours(&self.land, &mut seen);
            let extent = all.into_iter().fold([i32::MIN; 8], furthest);
            return self.each_growth(&mut Vec::new(), extent, coast, &mut seen, visit);
        }
        let mut cells = Vec::new();
        each_choice(self.land.len(), self.count, 0, &mut |gone| {
            if self.holds_together(gone) {
                let places =
                    |is_gone| (0..all.len()).filter(move |at| (gone >> at & 1 == 1) == is_gone);
                cells.splice(.., places(true).map(|place| self.land[place]));
                let extent = places(false).map(|place| all[place]).fold([i32::MIN; 8], furthest);
                visit(&cells, Fences::length_round(extent));
            }
        });
    }

    /// Redelmeier's method: a cell is offered once on each branch, so no set comes twice.
    fn each_growth(
        &self,
        cells: &mut Vec<Cell>,
        extent: [i32; 8],
        mut offered: Vec<Cell>,
        seen: &mut HashSet<Cell>,
        visit: &mut dyn FnMut(&[Cell], Length),
    ) {
        while let Some(cell) = offered.pop() {
            cells.push(cell);
            let extent = furthest(extent, reaches(cell));
            if cells.len() == self.count {
                visit(cells, Fences::length_round(extent));
            } else {
                let new = self.new_neighbours(&[cell], seen);
                self.each_growth(cells, extent, [offered.as_slice(), &new].concat(), seen, visit);
                for cell in &new {
                    seen.remove(cell);
                }
            }
            cells.pop();
        }
    }

    fn new_neighbours(&self, cells: &[Cell], seen: &mut HashSet<Cell>) -> Vec<Cell> {
        let around = cells.iter().copied().flat_map(beside);
        around.filter(|&cell| !self.board.map().is_border(cell) && seen.insert(cell)).collect()
    }

    /// The targets that make a good puzzle, of all the `outcomes`.
    pub(crate) fn good_targets<'a>(&self, outcomes: &'a [Outcome]) -> Vec<&'a Outcome> {
        if self.change == Change::Storm {
            return outcomes.first().filter(|best| self.is_good_storm(best)).into_iter().collect();
        }
        let sets: usize = outcomes.iter().map(|outcome| outcome.ways).sum();
        let middle = outcomes.get(1..outcomes.len().saturating_sub(1)).unwrap_or_default();
        middle.iter().filter(|outcome| outcome.ways == 1 || 50 * outcome.ways <= sets).collect()
    }

    /// Chopping off a peninsula is everybody's first guess, and taking the best cell each time the second.
    fn is_good_storm(&self, best: &Outcome) -> bool {
        let touches_another =
            |cell: &Cell| beside(*cell).iter().any(|side| best.cells.contains(side));
        best.ways == 1
            && Some(best.length) != self.board.length()
            && (self.count < 2 || !best.cells.iter().all(touches_another))
            && (self.count < 3 || !self.greed_reaches(best.length))
    }

    /// However it breaks ties.
    fn greed_reaches(&self, target: Length) -> bool {
        if self.count == 0 {
            return self.board.length() == Some(target);
        }
        let mut moves = Vec::new();
        Self { count: 1, ..self.clone() }
            .each_set(&mut |cells, length| moves.push((cells[0], length.value())));
        let least = moves.iter().map(|one| one.1).fold(f64::INFINITY, f64::min);
        moves.iter().filter(|one| one.1 <= least).any(|&(cell, _)| {
            let next = Self::new(self.changed(&[cell]), Change::Storm, self.count - 1);
            next.is_ok_and(|next| next.greed_reaches(target))
        })
    }

    /// For an island that somebody chose: a good target, or else the rarest that changes the length.
    pub(crate) fn target<'a>(&self, outcomes: &'a [Outcome]) -> Option<&'a Outcome> {
        let reachable = if self.change == Change::Storm { outcomes.get(..1)? } else { outcomes };
        let changing =
            reachable.iter().filter(|outcome| Some(outcome.length) != self.board.length());
        let good = self.good_targets(outcomes).into_iter().min_by_key(|outcome| outcome.ways);
        good.or(changing.min_by_key(|outcome| outcome.ways))
    }
}
