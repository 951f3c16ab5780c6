//! Islands for practice.
//!
//! A seed's island never changes, and tests pin samples. A better generator takes a new prefix.

use std::ops::RangeInclusive;

use super::board::Board;
use super::cell::{Cell, Offset};
use super::fences::Fences;
use super::length::Length;
use super::map::Map;
use crate::Error;
use crate::random::{Difficulty, Random, is_v2};

/// How an arm bends after each step, in eighths of a turn clockwise. It goes straight on half the
/// time.
const BENDS: [usize; 4] = [7, 0, 0, 1];

/// What the first generator asks of an island.
struct Recipe {
    side: i32,
    arms: i32,
    land_cells: RangeInclusive<usize>,
    /// Water cells with land on two opposite sides, which tempt a route inwards.
    bay_cells: RangeInclusive<usize>,
}

/// One island without lakes or corner contacts. Its map has at most 12 cells a side, so that a cell
/// is 24 px wide on a screen of 320 px.
///
/// # Errors
///
/// If the seed has the prefix of a later generator.
pub fn generate_island(seed: &str, difficulty: Difficulty) -> Result<Board, Error> {
    let mut random = Random::new(seed, difficulty)?;
    let generate = if is_v2(seed) { by_open_water } else { by_size };
    Ok(Board(generate(&mut random, difficulty)))
}

/// The first generator: a harder island is larger, and has more bays.
fn by_size(random: &mut Random, difficulty: Difficulty) -> Map {
    let recipe = match difficulty {
        Difficulty::Easy => Recipe { side: 8, arms: 3, land_cells: 13..=22, bay_cells: 0..=1 },
        Difficulty::Medium => Recipe { side: 10, arms: 4, land_cells: 26..=40, bay_cells: 3..=7 },
        Difficulty::Hard => Recipe { side: 12, arms: 6, land_cells: 40..=58, bay_cells: 9..=24 },
    };
    loop {
        let map = grow(recipe.side, recipe.arms, random);
        if suits(&recipe, &map) {
            return map;
        }
    }
}

/// The second generator: round a harder island, a shortest route has to leave the coast more often.
fn by_open_water(random: &mut Random, difficulty: Difficulty) -> Map {
    let (side, arms, open_stretches) = match difficulty {
        Difficulty::Easy => (random.between(8, 10), 3, 0..=0),
        Difficulty::Medium => (random.between(10, 11), 4, 1..=1),
        Difficulty::Hard => (12, random.between(4, 5), 2..=8),
    };
    let least_land = (side * side / 5) as usize;
    loop {
        let map = grow(side, arms, random);
        if open_stretches.contains(&stretches_over_open_water(&map))
            && map.land().count() >= least_land
            && map.survey().is_empty()
        {
            return map;
        }
    }
}

/// For programs: a hard island, `scale` times as large and with a rough coast, on a map that is
/// wider than it is high. It too is one island without lakes or corner contacts.
pub(crate) fn generate_large_island(random: &mut Random, scale: i32) -> Map {
    let small = by_open_water(random, Difficulty::Hard);
    let height = scale * small.height();
    let width = scale * small.width() + random.between(1, 4);
    let mut map = Map::new(height, width);
    for cell in all_cells(height, width) {
        map.set(cell, small.is_land(Cell::new(cell.row / scale, cell.column / scale)));
    }
    let tries = (scale - 1) * height * width / 2;
    for _ in 0..tries {
        let row = random.between(1, height - 2);
        let column = random.between(1, width - 2);
        let cell = Cell::new(row, column);
        if can_join_coast(&map, cell) {
            map.set(cell, true);
        }
    }
    map
}

/// Whether land in this cell would join the island without making a lake or a corner contact.
fn can_join_coast(map: &Map, cell: Cell) -> bool {
    let is_land = |heading: usize| map.is_land(cell + Offset::step(heading));
    let arcs_of_land = (0..8).filter(|&heading| is_land(heading) && !is_land(heading + 1)).count();
    // Joining two arcs would enclose water. An arc of two or more cells has one at the cell's side.
    arcs_of_land == 1 && map.land_around(cell) > 1
}

/// On how many of the eight stretches from fence to fence every shortest route leaves the coast.
fn stretches_over_open_water(map: &Map) -> usize {
    let Some(fences) = Fences::around(&map.row_ends()) else { return 0 };
    let leaves_coast = |&fence: &usize| {
        !can_follow_coast(map, fences.touch(fence), fences.touch(fence + 1), fence)
    };
    (0..8).filter(leaves_coast).count()
}

/// Whether cells that touch the land lead to `to` without a detour, in `heading` and the next one.
fn can_follow_coast(map: &Map, from: Cell, to: Cell, heading: usize) -> bool {
    if from == to {
        return true;
    }
    let is_coast = |cell: Cell| !map.is_land(cell) && map.land_around(cell) > 0;
    for next in [from + Offset::step(heading), from + Offset::step(heading + 1)] {
        let is_on_the_way =
            Length::between(from, next) + Length::between(next, to) == Length::between(from, to);
        if is_on_the_way && is_coast(next) && can_follow_coast(map, next, to, heading) {
            return true;
        }
    }
    false
}

/// Wandering arms from the middle, thick at first and thin at their tips.
fn grow(side: i32, arms: i32, random: &mut Random) -> Map {
    let mut map = Map::new(side, side);
    let first_heading = random.between(0, 7);
    for arm in 0..arms {
        let row = side / 2 - random.between(0, 1);
        let column = side / 2 - random.between(0, 1);
        let mut cell = Cell::new(row, column);
        let mut heading = (first_heading + arm * 8 / arms) as usize;
        let steps = random.between(side / 3, side * 2 / 3);
        for step in 0..steps {
            // The cell becomes land, and so do this many of the four beside it.
            let is_tip = step == steps - 1;
            let thickness = if is_tip { 1 } else { random.between(2, 3) };
            let first_side = random.between(0, 3);
            let sides = first_side..first_side + thickness;
            let beside = sides.map(|place| cell + Offset::SIDES[place as usize % 4]);
            for land in beside.chain([cell]) {
                map.set(land, may_be_land(side, land));
            }
            heading += random.pick(&BENDS);
            cell = cell + Offset::step(heading);
        }
    }
    smooth(&mut map);
    map
}

/// Land stays off the border, and out of the corners, which would make the island square.
fn may_be_land(side: i32, cell: Cell) -> bool {
    let from_border = |coordinate: i32| coordinate.min(side - 1 - coordinate);
    let (down, across) = (from_border(cell.row), from_border(cell.column));
    let is_in_corner = down + across < side / 3;
    down > 0 && across > 0 && !is_in_corner
}

/// Fills pinholes and the narrowest notches, and removes specks and spikes. They look like noise
/// and not like coast.
fn smooth(map: &mut Map) {
    let rough = map.clone();
    for cell in all_cells(rough.height(), rough.width()) {
        match rough.land_around(cell) {
            0 | 1 => map.set(cell, false),
            7 | 8 => map.set(cell, true),
            _ => {}
        }
    }
}

fn suits(recipe: &Recipe, map: &Map) -> bool {
    let Some(fences) = Fences::around(&map.row_ends()) else { return false };
    // From the land's first row to its last, and from its first column to its last.
    let down = fences.reach(0) + fences.reach(4);
    let across = fences.reach(2) + fences.reach(6);
    let fills_the_map = down.min(across) >= recipe.side - 4;
    let bay = all_cells(recipe.side, recipe.side).filter(|&cell| is_in_bay(map, cell));
    fills_the_map
        && recipe.land_cells.contains(&map.land().count())
        && recipe.bay_cells.contains(&bay.count())
        && map.survey().is_empty()
}

/// Whether a cell of a square map is water with land on two opposite sides, however far off.
fn is_in_bay(map: &Map, cell: Cell) -> bool {
    if map.is_land(cell) {
        return false;
    }
    let sees_land = |way: Offset| (1..map.width()).any(|steps| map.is_land(cell + way * steps));
    let [east, south, west, north] = Offset::SIDES;
    (sees_land(east) && sees_land(west)) || (sees_land(south) && sees_land(north))
}

fn all_cells(height: i32, width: i32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}

#[cfg(test)]
mod tests;
