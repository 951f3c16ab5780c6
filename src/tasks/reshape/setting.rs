//! From an author's attributes to a Grow or a Storm, or to the reason why there is none.

use strum::VariantArray;

use super::{Question, ReshapeTask};
use crate::error::excerpt;
use crate::fault::Fault;
use crate::island::Board;
use crate::island::reshape::generate::generate;
use crate::island::reshape::{Change, MOST_CHANGES, MOST_LAND, Reshaping, Unfit};
use crate::random::Difficulty;
use crate::read::Import;
use crate::read::expression::evaluate;
use crate::scene::{Attribute, Attributes};

/// The numbers of cells to try for an author who names none.
const PREFERRED_COUNTS: [usize; MOST_CHANGES] = [2, 3, 1];

fn read_count(text: &str) -> Result<usize, Fault> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_CHANGES).contains(count));
    count.ok_or_else(|| Fault::BadAttribute {
        name: "cells",
        value: excerpt(text),
        choices: "1, 2, 3".into(),
    })
}

fn reshaping(board: Board, change: Change, count: usize) -> Result<Reshaping, Fault> {
    Reshaping::new(board, change, count).map_err(|unfit| match unfit {
        Unfit::TooMuchLand(land) => Fault::TooMuchLand { land, most: MOST_LAND },
        Unfit::NotOnePiece => Fault::NotOnePiece,
    })
}

/// A question that can be asked about the author's island.
struct Proposal {
    question: Question,
    /// Whether its target is one of the island's `good_targets`.
    is_good: bool,
}

/// `None` if no change gives the author's `target`, or if there is no length to ask for.
fn proposal(island: Reshaping, target: Option<f64>) -> Option<Proposal> {
    const TOLERANCE: f64 = 1e-9;
    let outcomes = island.outcomes();
    let answer = match target {
        Some(target) => {
            outcomes.iter().find(|outcome| (outcome.length.value() - target).abs() < TOLERANCE)?
        }
        None => island.target(&outcomes)?,
    };
    let is_good = island.good_targets(&outcomes).iter().any(|good| good.length == answer.length);
    Some(Proposal { question: Question { island, answer: answer.clone() }, is_good })
}

impl ReshapeTask {
    pub(in crate::tasks) fn from_attributes(
        change: Change,
        attributes: &Attributes,
        difficulty: Difficulty,
    ) -> Result<Self, Fault> {
        let count = attributes.get(Attribute::Cells).map(read_count).transpose()?;
        let Some(map) = attributes.get(Attribute::Map) else {
            // A generated challenge has one cell if it is easy, two if medium and three if hard.
            let difficulty = count.map_or(difficulty, |count| Difficulty::VARIANTS[count - 1]);
            let seed = attributes.seed().unwrap_or_default();
            let (island, answer) = generate(seed, difficulty, change)?;
            return Ok(Self::new(Question { island, answer }));
        };
        let board = Import::read(map)?.board;
        if board.length().is_none() {
            return Err(Fault::NoLand);
        }
        let target_text = match change {
            Change::Grow => attributes.get(Attribute::Target),
            Change::Storm => None,
        };
        let target = match target_text {
            Some(text) => {
                Some(evaluate(text).map_err(|_| Fault::BadTarget { value: excerpt(text) })?)
            }
            None => None,
        };

        let counts = if count.is_some() { count.as_slice() } else { &PREFERRED_COUNTS };
        let mut proposals = Vec::new();
        for &count in counts {
            let island = reshaping(board.clone(), change, count)?;
            proposals.extend(proposal(island, target));
        }
        if proposals.is_empty() {
            return Err(match (change, target_text) {
                (Change::Storm, _) => Fault::NoStorm,
                (Change::Grow, Some(text)) => Fault::NoWayToTarget { value: excerpt(text) },
                (Change::Grow, None) => Fault::NoGrowth,
            });
        }
        let best = proposals.iter().position(|proposal| proposal.is_good).unwrap_or(0);
        Ok(Self::new(proposals.swap_remove(best).question))
    }
}
