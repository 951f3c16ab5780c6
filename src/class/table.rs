//! How a class did at one round: a row for each pupil, and what to go over.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::advice::RoundAdvice;
use crate::round::Miss;
use crate::saved::State;
use crate::scene::{Kind, Scene};

#[derive(Serialize, Tsify)]
pub struct Table {
    kinds: Vec<Kind>,
    rows: Vec<Row>,
    advice: RoundAdvice,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Row {
    /// The same for every hand-in of this pupil's work.
    #[serde(skip)]
    pub(super) key: String,
    pub(super) name: String,
    /// Tells one piece of work from another.
    pub(super) seed: u32,
    pub(super) score: f64,
    pub(super) exercises: Vec<Attempt>,
    /// The places of all its codes among those given to `Marker::table`, also of the replaced ones.
    pub(super) codes: Vec<usize>,
    /// Whether another name has handed in the same work.
    pub(super) shares_work: bool,
}

/// One pupil at one exercise.
#[derive(Clone, Serialize, Tsify)]
pub(super) struct Attempt {
    pub(super) score: f64,
    pub(super) tries: u32,
    pub(super) hints: u32,
    pub(super) revealed: bool,
    /// Whether the pupil has taken a fresh exercise in its place.
    pub(super) renewed: bool,
    pub(super) first: Option<Rc<FirstWrong>>,
}

#[derive(Serialize, Tsify)]
pub(super) struct FirstWrong {
    pub(super) answer: Miss,
    /// The code of its mistake, or of the rule that it breaks.
    pub(super) mistake: Option<String>,
    /// What an element needs to show it on the board.
    pub(super) scene: Scene,
    #[tsify(type = "unknown")]
    pub(super) state: State,
}

impl Row {
    /// It only ever grows as a pupil works on, so it tells the later of two hand-ins.
    fn effort(&self) -> u64 {
        let effort = |attempt: &Attempt| {
            u64::from(attempt.tries)
                + u64::from(attempt.hints)
                + u64::from(attempt.revealed)
                + u64::from(attempt.renewed)
        };
        self.exercises.iter().map(effort).sum()
    }
}

impl Table {
    /// `hand_ins` has a row for each code.
    pub(super) fn of(kinds: Vec<Kind>, hand_ins: Vec<Row>) -> Self {
        let mut rows = Vec::new();
        for row in hand_ins {
            add_or_replace(&mut rows, row);
        }
        // So that namesakes keep their places when one hands in again.
        rows.sort_by_key(|row| row.seed);
        for same_work in rows.chunk_by_mut(|one, other| one.seed == other.seed) {
            let is_shared = same_work.len() > 1;
            for row in same_work.iter_mut() {
                row.shares_work = is_shared;
            }
        }
        Self { advice: RoundAdvice::of(&rows, kinds.len()), kinds, rows }
    }
}

/// A later hand-in of the same work replaces the earlier one, in whatever order they come.
fn add_or_replace(rows: &mut Vec<Row>, mut row: Row) {
    let Some(kept) = rows.iter_mut().find(|other| other.key == row.key) else {
        rows.push(row);
        return;
    };
    if (row.effort(), row.score) >= (kept.effort(), kept.score) {
        std::mem::swap(kept, &mut row);
    }
    kept.codes.extend(row.codes);
}
