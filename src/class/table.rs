//! How a class did at one round: a row for each pupil, and what to go over.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::saved::State;
use crate::scene::{Kind, Scene};

#[derive(Serialize, Tsify)]
pub struct Table {
    kinds: Vec<Kind>,
    rows: Vec<Row>,
    /// The exercise that earned least, from 0, unless everybody earned everything.
    hardest: Option<usize>,
    mistake: Option<CommonMistake>,
}

/// The first mistake that most pupils made.
#[derive(Serialize, Tsify)]
struct CommonMistake {
    code: String,
    pupils: usize,
    /// Where most of them made it, from 0.
    exercise: usize,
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
    /// The places of all its codes, also of those that a later one has replaced.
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
    pub(super) first: Option<Rc<FirstWrong>>,
}

#[derive(Serialize, Tsify)]
pub(super) struct FirstWrong {
    pub(super) answer: String,
    pub(super) mistake: Option<String>,
    /// What an element needs to show it on the board.
    pub(super) scene: Scene,
    #[tsify(type = "unknown")]
    pub(super) state: State,
}

impl Attempt {
    fn mistake(&self) -> Option<&str> {
        self.first.as_ref()?.mistake.as_deref()
    }
}

impl Row {
    /// It only ever grows as a pupil works on.
    fn effort(&self) -> u64 {
        let of =
            |one: &Attempt| u64::from(one.tries) + u64::from(one.hints) + u64::from(one.revealed);
        self.exercises.iter().map(of).sum()
    }
}

impl Table {
    /// `rows` has one for each code.
    pub(super) fn of(kinds: Vec<Kind>, rows: Vec<Row>) -> Self {
        let mut table = Self { kinds, rows: Vec::new(), hardest: None, mistake: None };
        for row in rows {
            table.add(row);
        }
        table.conclude();
        table
    }

    /// A later hand-in of the same work replaces the earlier one, in whatever order they come.
    fn add(&mut self, mut row: Row) {
        let Some(kept) = self.rows.iter_mut().find(|other| other.key == row.key) else {
            return self.rows.push(row);
        };
        if (row.effort(), row.score) >= (kept.effort(), kept.score) {
            std::mem::swap(kept, &mut row);
        }
        kept.codes.extend(row.codes);
    }

    /// One with wrong answers comes first, since the class can look at those.
    fn hardest(&self) -> Option<usize> {
        let column = |place: usize| self.rows.iter().map(move |row| &row.exercises[place]);
        let lost = |place| column(place).map(|one| 1.0 - one.score).sum::<f64>();
        let tries = |place| column(place).map(|one| u64::from(one.tries)).sum::<u64>();
        let has_wrong_answers = |place| column(place).any(|one| one.first.is_some());
        (0..self.kinds.len()).rev().filter(|&place| lost(place) > 0.0).max_by(|&one, &other| {
            (has_wrong_answers(one).cmp(&has_wrong_answers(other)))
                .then(lost(one).total_cmp(&lost(other)))
                .then(tries(one).cmp(&tries(other)))
        })
    }

    fn common_mistake(&self) -> Option<CommonMistake> {
        let attempts = self.rows.iter().flat_map(|row| &row.exercises);
        let codes: BTreeSet<&str> = attempts.filter_map(Attempt::mistake).collect();
        let pupils = |code| {
            let made_it = |row: &&Row| row.exercises.iter().any(|one| one.mistake() == Some(code));
            self.rows.iter().filter(made_it).count()
        };
        let code = codes.into_iter().max_by_key(|&code| pupils(code))?;
        let pupils_at = |place: usize| {
            self.rows.iter().filter(|row| row.exercises[place].mistake() == Some(code)).count()
        };
        let exercise = (0..self.kinds.len())
            .max_by_key(|&place| (pupils_at(place), Some(place) == self.hardest))?;
        Some(CommonMistake { code: code.into(), pupils: pupils(code), exercise })
    }

    fn conclude(&mut self) {
        self.hardest = self.hardest();
        self.mistake = self.common_mistake();
        // So that namesakes keep their places when one hands in again.
        self.rows.sort_by_key(|row| row.seed);
        for same_work in self.rows.chunk_by_mut(|one, other| one.seed == other.seed) {
            let is_shared = same_work.len() > 1;
            for row in same_work.iter_mut() {
                row.shares_work = is_shared;
            }
        }
    }
}
