//! Islands to grow, and islands for a storm to wash cells from. A seed's puzzle never changes, and
//! tests pin samples.

use super::{Change, Outcome, Reshaping, beside};
use crate::Error;
use crate::island::{Board, Cell, Map, Offset};
use crate::random::{Difficulty, Random};

/// So that a cell is 24 px wide on a screen of 320 px.
const MOST_SIDE: i32 = 12;

/// A good puzzle, with its answer.
pub(crate) fn generate(
    seed: &str,
    difficulty: Difficulty,
    change: Change,
) -> Result<(Reshaping, Outcome), Error> {
    let mut random = Random::new(seed, difficulty)?;
    let change_count = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => 3,
    };
    // A storm needs sea only for the route. Growing needs more, and as much on every side, so that
    // the sea does not show which way to grow.
    let (land_cells, margin) = match (change, difficulty) {
        (Change::Grow, Difficulty::Easy) => (6, 2),
        (Change::Grow, Difficulty::Medium) => (8, 3),
        (Change::Grow, Difficulty::Hard) => (10, 3),
        (Change::Storm, Difficulty::Easy) => (9, 1),
        (Change::Storm, Difficulty::Medium) => (14, 1),
        (Change::Storm, Difficulty::Hard) => (18, 1),
    };
    loop {
        let map = framed(&connected_cells(&mut random, land_cells), margin);
        if map.height().max(map.width()) > MOST_SIDE || !map.survey().is_empty() {
            continue;
        }
        let Ok(island) = Reshaping::new(Board(map), change, change_count) else { continue };
        let outcomes = island.outcomes();
        let targets = island.good_targets(&outcomes);
        if !targets.is_empty() {
            let target = (*random.pick(&targets)).clone();
            return Ok((island, target));
        }
    }
}

/// So many cells, of which each shares a side with an earlier one.
fn connected_cells(random: &mut Random, count: usize) -> Vec<Cell> {
    let mut cells = vec![Cell::new(0, 0)];
    while cells.len() < count {
        let sides = beside(*random.pick(&cells));
        let cell = *random.pick(&sides);
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// A map with these cells as land, and `margin` cells of sea on each side.
fn framed(cells: &[Cell], margin: i32) -> Map {
    // Along one axis: the map's size, and how far the cells move.
    let fit = |coordinate: fn(&Cell) -> i32| {
        let first = cells.iter().map(coordinate).min().unwrap_or(0);
        let last = cells.iter().map(coordinate).max().unwrap_or(0);
        (last - first + 1 + 2 * margin, margin - first)
    };
    let (height, down) = fit(|cell| cell.row);
    let (width, right) = fit(|cell| cell.column);
    let mut map = Map::new(height, width);
    for &cell in cells {
        map.set(cell + Offset { down, right }, true);
    }
    map
}
