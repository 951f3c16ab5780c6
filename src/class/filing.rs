//! Where a hand-in is stored. Its key names its table and its row, so tables can be listed without
//! judging any answer.

use std::collections::HashMap;

use crc::{CRC_64_XZ, Crc};
use serde::Serialize;
use tsify::Tsify;

use super::marker::recipe_of;
use crate::round::Assignment;
use crate::saved::hand_in::{HandIn, LONGEST_NAME, Remains, Source, find_codes};
use crate::scene::{Tag, word};

/// Stands for the table of a code that cannot be read.
const DAMAGED: &str = "damaged";

/// Gives text in Unicode's form NFKC. Browsers have the tables for that, so the wasm needs none.
pub type Normalise = fn(&str) -> String;

/// A code with its key.
#[derive(Serialize, Tsify)]
pub struct Filed {
    /// The table, the row and a hash of the code, with dots between them.
    pub key: String,
    pub code: String,
}

/// What names a table whose assignment is not at hand.
#[derive(Serialize, Tsify)]
pub(crate) struct Heading {
    /// That of its assignment, if it has one.
    id: Option<u32>,
    title: String,
}

impl Heading {
    pub(crate) fn of(code: &str) -> Option<Self> {
        Some(match HandIn::from_code(code)?.round {
            Source::Assignment(Assignment { id, title, .. }) => Self { id: Some(id), title },
            other => Self { id: None, title: recipe_of(&other)?.seed.unwrap_or_default() },
        })
    }
}

/// Stored keys hold these hashes. So this function must never change, and nor may the order of the
/// fields and variants of anything that it is given.
fn hash(value: &impl Serialize) -> String {
    const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    format!("{:016x}", CRC.checksum(&bytes))
}

/// The table of a programming exercise. Its input is made from just these two.
pub(super) fn program_key(id: u32, puzzle: Tag) -> String {
    format!("{id}.{}", word(puzzle))
}

pub(crate) fn table_key(assignment: Assignment) -> String {
    match assignment.program {
        Some(puzzle) => program_key(assignment.id, puzzle),
        None => hash(&Source::Assignment(assignment)),
    }
}

/// The row and the hash of a student's file. Equal files that come in one batch get a row each.
pub(crate) fn output_key(name: &str, text: &str, earlier_copies: usize) -> String {
    let own = hash(&(name, text, earlier_copies));
    format!("{own}.{own}")
}

/// The row and the hash of a file that a student's page has saved. One piece of `work` is one row.
pub(super) fn saved_output_key(work: &str, text: &str) -> String {
    format!("{}.{}", hash(&work), hash(&(work, text)))
}

/// What stays of a name when it is typed a second time, perhaps on another keyboard.
fn gist(name: &str, normalise: Normalise) -> String {
    // By way of capitals, so that ß is SS.
    let folded = normalise(&normalise(name).to_uppercase().to_lowercase());
    folded.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// From the name and the quiz's own seed. So namesakes get a row each, and so does each name under
/// which one piece of work is handed in.
pub(super) fn row_key(hand_in: &HandIn, normalise: Normalise) -> String {
    hash(&(gist(&hand_in.name, normalise), hand_in.seed))
}

/// The codes in a message or a whole chat.
pub fn file_codes(text: &str, normalise: Normalise) -> Vec<Filed> {
    let mut counts = ExerciseCounts::new();
    let mut filed = Vec::new();
    for code in find_codes(text) {
        let key = whole_key(&code, normalise, &mut counts).unwrap_or_else(|| damaged_key(&code));
        filed.push(Filed { key, code });
    }
    filed
}

/// For each table, how many exercises its round has, or `None` if the round is impossible.
/// Finding that out can take long, and most codes of a class are of one round.
type ExerciseCounts = HashMap<String, Option<usize>>;

/// `None` if the code is damaged, or if no quiz could have written it.
fn whole_key(code: &str, normalise: Normalise, counts: &mut ExerciseCounts) -> Option<String> {
    let hand_in = HandIn::from_code(code)?;
    let table = hash(&hand_in.round);
    let count = *counts
        .entry(table.clone())
        .or_insert_with(|| recipe_of(&hand_in.round).map(|recipe| recipe.count));
    let is_possible =
        count == Some(hand_in.exercises.len()) && hand_in.name.chars().count() <= LONGEST_NAME;
    is_possible.then(|| format!("{table}.{}.{}", row_key(&hand_in, normalise), hash(&code)))
}

/// A code that is cut off takes in the chat after it, which differs from one paste to the next.
/// So its key is made from its start, where that can be read.
fn damaged_key(code: &str) -> String {
    let remains = Remains::of(code);
    let own = if remains.seed.is_some() { hash(&remains) } else { hash(&code) };
    format!("{DAMAGED}.{own}.{own}")
}
