//! Islands for practice.
//!
//! A seed's island never changes, and tests pin samples. A better generator takes a new prefix.

use super::board::Board;
use super::cell::{Cell, Offset};
use super::fences::Fences;
use super::map::Map;
use crate::Error;
use crate::random::{Difficulty, Random};

struct Recipe {
    /// At most 12, so that a cell is 24 px wide on a screen of 320 px.
    side: i32,
    /// The arms of land that grow from the middle.
    arms: i32,
    land: (usize, usize),
    /// Water cells with land on two opposite sides, which tempt a route inwards.
    bay: (usize, usize),
}

/// One island without lakes or corner contacts.
///
/// # Errors
///
/// If the seed has the prefix of a later generator.
pub fn generate_island(seed: &str, difficulty: Difficulty) -> Result<Board, Error> {
    let recipe = match difficulty {
        Difficulty::Easy => Recipe { side: 8, arms: 3, land: (13, 22), bay: (0, 1) },
        Difficulty::Medium => Recipe { side: 10, arms: 4, land: (26, 40), bay: (3, 7) },
        Difficulty::Hard => Recipe { side: 12, arms: 6, land: (40, 58), bay: (9, 24) },
    };
    let mut random = Random::new(seed.trim_start_matches("v2:"), difficulty)?;
    loop {
        let map = grow(&recipe, &mut random);
        if suits(&recipe, &map) {
            return Ok(Board(map));
        }
    }
}

/// Wandering arms from the middle, thick at first and thin at their tips.
fn grow(recipe: &Recipe, random: &mut Random) -> Map {
    let side = recipe.side;
    let mut map = Map::new(side, side);
    let first_heading = random.between(0, 7);
    for arm in 0..recipe.arms {
        let mut cell = Cell::new(side / 2 - random.between(0, 1), side / 2 - random.between(0, 1));
        let mut heading = (first_heading + arm * 8 / recipe.arms) as usize;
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
        let land_around = (0..8).filter(|&h| rough.is_land(cell + Offset::step(h))).count();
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
