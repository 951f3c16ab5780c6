//! Islands to grow and to storm. A seed's puzzle never changes, and tests pin samples.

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
    let level = difficulty as usize;
    // A storm needs no room but for the route. Growing needs some, and must not betray its direction.
    let (land, margin) = match change {
        Change::Grow => ([6, 8, 10][level], [2, 3, 3][level]),
        Change::Storm => ([9, 14, 18][level], 1),
    };
    loop {
        let map = framed(&scatter(&mut random, land), margin);
        if map.height().max(map.width()) > MOST_SIDE || !map.survey().is_empty() {
            continue;
        }
        let Ok(island) = Reshaping::new(Board(map), change, level + 1) else { continue };
        let outcomes = island.outcomes();
        let targets = island.good_targets(&outcomes);
        if !targets.is_empty() {
            let target = (*random.pick(&targets)).clone();
            return Ok((island, target));
        }
    }
}

/// Each new cell shares a side with an earlier one.
fn scatter(random: &mut Random, count: usize) -> Vec<Cell> {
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

fn framed(cells: &[Cell], margin: i32) -> Map {
    let span = |place: fn(&Cell) -> i32| {
        let (first, last) = (
            cells.iter().map(place).min().unwrap_or(0),
            cells.iter().map(place).max().unwrap_or(0),
        );
        (margin - first, last - first + 1 + 2 * margin)
    };
    let ((down, height), (right, width)) = (span(|cell| cell.row), span(|cell| cell.column));
    let mut map = Map::new(height, width);
    for &cell in cells {
        map.set(cell + Offset { down, right }, true);
    }
    map
}
