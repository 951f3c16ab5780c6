//! From an author's attributes to a Grow or a Storm, or to the reason why there is none.

use strum::VariantArray;

use super::ReshapeTask;
use crate::error::excerpt;
use crate::fault::Fault;
use crate::island::reshape::generate::generate;
use crate::island::reshape::{Change, MOST_CHANGES, MOST_LAND, Outcome, Reshaping, Unfit};
use crate::random::Difficulty;
use crate::read::Import;
use crate::read::expression::evaluate;
use crate::scene::{Attribute, Attributes};

/// The numbers of cells to try for an author who names none.
const PREFERRED: [usize; MOST_CHANGES] = [2, 3, 1];

fn read_count(text: &str) -> Result<usize, Fault> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_CHANGES).contains(count));
    count.ok_or_else(|| Fault::BadAttribute {
        name: "cells",
        value: excerpt(text),
        choices: "1, 2, 3".into(),
    })
}

/// The puzzle with so many cells, and whether it is a good one.
fn puzzle(island: Reshaping, target: Option<f64>) -> Option<(bool, Reshaping, Outcome)> {
    let outcomes = island.outcomes();
    let answer = match target {
        Some(target) => {
            outcomes.iter().find(|outcome| (outcome.length.value() - target).abs() < 1e-9)
        }
        None => island.target(&outcomes),
    }?;
    let is_good = island.good_targets(&outcomes).iter().any(|good| good.length == answer.length);
    Some((is_good, island, answer.clone()))
}

impl ReshapeTask {
    pub(in crate::tasks) fn set(
        change: Change,
        given: &Attributes,
        difficulty: Difficulty,
    ) -> Result<Self, Fault> {
        let count = given.get(Attribute::Cells).map(read_count).transpose()?;
        let Some(map) = given.get(Attribute::Map) else {
            let difficulty = count.map_or(difficulty, |count| Difficulty::VARIANTS[count - 1]);
            let (island, answer) = generate(given.seed().unwrap_or_default(), difficulty, change)?;
            return Ok(Self::new(island, answer));
        };
        let board = Import::read(map)?.board;
        board.length().ok_or(Fault::NoLand)?;
        let text = given.get(Attribute::Target).filter(|_| change == Change::Grow);
        let value = || excerpt(text.unwrap_or_default());
        let target =
            text.map(evaluate).transpose().map_err(|_| Fault::BadTarget { value: value() })?;

        let mut puzzles = Vec::new();
        for count in PREFERRED.into_iter().filter(|&other| count.is_none_or(|count| count == other))
        {
            let island =
                Reshaping::new(board.clone(), change, count).map_err(|unfit| match unfit {
                    Unfit::TooMuchLand(land) => Fault::TooMuchLand { land, most: MOST_LAND },
                    Unfit::NotOnePiece => Fault::NotOnePiece,
                })?;
            puzzles.extend(puzzle(island, target));
        }
        let best = puzzles.into_iter().min_by_key(|(is_good, ..)| !is_good);
        best.map(|(_, island, answer)| Self::new(island, answer)).ok_or(match change {
            Change::Storm => Fault::NoStorm,
            Change::Grow if target.is_some() => Fault::NoWayToTarget { value: value() },
            Change::Grow => Fault::NoGrowth,
        })
    }
}
