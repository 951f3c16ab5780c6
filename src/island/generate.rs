//! Islands for practice.
//!
//! A seed's island never changes, and tests pin samples. A better generator takes a new prefix.

use super::board::Board;
use super::cell::{Cell, Offset};
use super::fences::Fences;
use super::length::Length;
use super::map::Map;
use crate::Error;
use crate::random::{Difficulty, Random, is_v2};

/// What the first generator asks of an island.
struct Recipe {
    side: i32,
    arms: i32,
    land: (usize, usize),
    /// Water cells with land on two opposite sides, which tempt a route inwards.
    bay: (usize, usize),
}

/// One island without lakes or corner contacts. Its map has at most 12 cells a side, so that a cell
/// is 24 px wide on a screen of 320 px.
///
/// # Errors
///
/// If the seed has the prefix of a later generator.
pub fn generate_island(seed: &str, difficulty: Difficulty) -> Result<Board, Error> {
    let generate = if is_v2(seed) { by_crossings } else { by_size };
    Ok(Board(generate(&mut Random::new(seed, difficulty)?, difficulty)))
}

/// The first generator: a harder island is larger, and has more bays.
fn by_size(random: &mut Random, difficulty: Difficulty) -> Map {
    let recipe = match difficulty {
        Difficulty::Easy => Recipe { side: 8, arms: 3, land: (13, 22), bay: (0, 1) },
        Difficulty::Medium => Recipe { side: 10, arms: 4, land: (26, 40), bay: (3, 7) },
        Difficulty::Hard => Recipe { side: 12, arms: 6, land: (40, 58), bay: (9, 24) },
    };
    loop {
        let map = grow(recipe.side, recipe.arms, random);
        if suits(&recipe, &map) {
            return map;
        }
    }
}

/// The second generator: round a harder island, a shortest route has to leave the coast more often.
fn by_crossings(random: &mut Random, difficulty: Difficulty) -> Map {
    let (side, arms, wanted) = match difficulty {
        Difficulty::Easy => (random.between(8, 10), 3, 0),
        Difficulty::Medium => (random.between(10, 11), 4, 1),
        Difficulty::Hard => (12, random.between(4, 5), 2),
    };
    loop {
        let map = grow(side, arms, random);
        if crossings(&map).min(2) == wanted
            && map.land().count() as i32 >= side * side / 5
            && map.survey().is_empty()
        {
            return map;
        }
    }
}

/// For programs: a hard island, `scale` times as large and with a rough coast, on a map that is
/// wider than it is high. It too is one island without lakes or corner contacts.
pub(crate) fn generate_large_island(random: &mut Random, scale: i32) -> Map {
    let small = by_crossings(random, Difficulty::Hard);
    let mut map = Map::new(scale * small.height(), scale * small.width() + random.between(1, 4));
    for cell in cells(&map.clone()) {
        map.set(cell, small.is_land(Cell::new(cell.row / scale, cell.column / scale)));
    }
    for _ in 0..(scale - 1) * map.height() * map.width() / 2 {
        let cell =
            Cell::new(random.between(1, map.height() - 2), random.between(1, map.width() - 2));
        let is_land = |heading: usize| map.is_land(cell + Offset::step(heading));
        // Land that joins one stretch of coast, and by a side, encloses nothing.
        let stretches = (0..8).filter(|&heading| is_land(heading) && !is_land(heading + 1)).count();
        if stretches == 1 && map.land_around(cell) > 1 {
            map.set(cell, true);
        }
    }
    map
}

/// On how many of the eight legs from fence to fence every shortest route crosses open water.
fn crossings(map: &Map) -> usize {
    let Some(fences) = Fences::around(&map.row_ends()) else { return 0 };
    (0..8).filter(|&f| !can_follow_coast(map, fences.touch(f), fences.touch(f + 1), f)).count()
}

/// Whether cells that touch the land lead to `to` without a detour, in `heading` and the next one.
fn can_follow_coast(map: &Map, from: Cell, to: Cell, heading: usize) -> bool {
    from == to
        || (heading..heading + 2).any(|turned| {
            let next = from + Offset::step(turned);
            Length::between(from, next) + Length::between(next, to) == Length::between(from, to)
                && !map.is_land(next)
                && map.land_around(next) > 0
                && can_follow_coast(map, next, to, heading)
        })
}

/// Wandering arms from the middle, thick at first and thin at their tips.
fn grow(side: i32, arms: i32, random: &mut Random) -> Map {
    let mut map = Map::new(side, side);
    let first_heading = random.between(0, 7);
    for arm in 0..arms {
        let mut cell = Cell::new(side / 2 - random.between(0, 1), side / 2 - random.between(0, 1));
        let mut heading = (first_heading + arm * 8 / arms) as usize;
        let steps = random.between(side / 3, side * 2 / 3);
        for step in 0..steps {
            let thickness = if step < steps - 1 { random.between(2, 3) } else { 1 };
            let turn = random.between(0, 3);
            let beside = (0..thickness).map(|n| cell + Offset::step(2 * (turn + n) as usize));
            for land in beside.chain([cell]) {
                map.set(land, is_in_field(side, land));
            }
            heading += [7, 0, 0, 1][random.between(0, 3) as usize];
            cell = cell + Offset::step(heading);
        }
    }
    smooth(&mut map);
    map
}

/// Off the border, and out of the corners, which would make the island square.
fn is_in_field(side: i32, cell: Cell) -> bool {
    let [down, across] = [cell.row, cell.column].map(|place| place.min(side - 1 - place));
    down > 0 && across > 0 && down + across >= side / 3
}

/// Fills pinholes and the narrowest notches, which look like noise and not like coast.
fn smooth(map: &mut Map) {
    let rough = map.clone();
    for cell in cells(&rough) {
        let land_around = rough.land_around(cell);
        if land_around >= 7 || land_around <= 1 {
            map.set(cell, land_around >= 7);
        }
    }
}

fn suits(recipe: &Recipe, map: &Map) -> bool {
    let within = |(least, most): (usize, usize), count: usize| (least..=most).contains(&count);
    let Some(fences) = Fences::around(&map.row_ends()) else { return false };
    let span = |fence: usize| Fences::outward(fence).reach(fences.post(fence));
    let fills_the_map = [0, 2].iter().all(|&f| span(f) + span(f + 4) >= recipe.side - 4);
    let sees_land = |cell: Cell, heading: usize| {
        (1..recipe.side).any(|far| map.is_land(cell + Offset::step(heading) * far))
    };
    let in_bay = |&cell: &Cell| {
        !map.is_land(cell) && [0, 2].iter().any(|&h| sees_land(cell, h) && sees_land(cell, h + 4))
    };
    fills_the_map
        && within(recipe.land, map.land().count())
        && within(recipe.bay, cells(map).filter(in_bay).count())
        && map.survey().is_empty()
}

fn cells(map: &Map) -> impl Iterator<Item = Cell> {
    (0..map.height()).flat_map(|row| (0..map.width()).map(move |column| Cell::new(row, column)))
}

#[cfg(test)]
mod tests;
