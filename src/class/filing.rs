//! Where a hand-in is stored. Its key tells its table and its row, so a list of tables judges nothing.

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

/// Stored keys hold these, so they must never change.
fn hash(value: &impl Serialize) -> String {
    const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    let bytes = postcard::to_allocvec(value).unwrap_or_default();
    format!("{:016x}", CRC.checksum(&bytes))
}

/// The table of a program is known by what its input is made from.
pub(super) fn program_key(id: u32, puzzle: Tag) -> String {
    format!("{id}.{}", word(puzzle))
}

pub(crate) fn table_key(assignment: Assignment) -> String {
    match assignment.program {
        Some(puzzle) => program_key(assignment.id, puzzle),
        None => hash(&Source::Assignment(assignment)),
    }
}

/// The row and the hash of a student's file. `twin` counts the equal files that came with it.
pub(crate) fn output_key(name: &str, text: &str, twin: usize) -> String {
    let own = hash(&(name, text, twin));
    format!("{own}.{own}")
}

/// The same for all files that a student's page has saved from one piece of work.
pub(super) fn saved_output_key(work: &str, text: &str) -> String {
    format!("{}.{}", hash(&work), hash(&(work, text)))
}

/// What stays of a name when it is typed a second time, perhaps on another keyboard.
fn gist(name: &str, normalise: Normalise) -> String {
    // By way of capitals, so that ß is SS.
    let folded = normalise(&normalise(name).to_uppercase().to_lowercase());
    folded.chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Two pupils with one name are two rows, and so is one piece of work under two names.
pub(super) fn row_key(hand_in: &HandIn, normalise: Normalise) -> String {
    hash(&(gist(&hand_in.name, normalise), hand_in.seed))
}

/// The codes in a message or a whole chat.
pub fn file_codes(text: &str, normalise: Normalise) -> Vec<Filed> {
    // Checking a round can take long, and a class has only one.
    let mut lengths: HashMap<String, Option<usize>> = HashMap::new();
    let mut whole_key = |code: &str| {
        let hand_in = HandIn::from_code(code)?;
        let table = hash(&hand_in.round);
        let length = *lengths
            .entry(table.clone())
            .or_insert_with(|| recipe_of(&hand_in.round).map(|recipe| recipe.count));
        let is_possible =
            length == Some(hand_in.exercises.len()) && hand_in.name.chars().count() <= LONGEST_NAME;
        is_possible.then(|| format!("{table}.{}.{}", row_key(&hand_in, normalise), hash(&code)))
    };
    let filed = |code: String| {
        let key = whole_key(&code).unwrap_or_else(|| damaged_key(&code));
        Filed { key, code }
    };
    find_codes(text).into_iter().map(filed).collect()
}

/// A code that is cut off runs on into the chat, which is longer each time it is pasted.
fn damaged_key(code: &str) -> String {
    let own = match Remains::of(code) {
        remains @ Remains { seed: Some(_), .. } => hash(&remains),
        _ => hash(&code),
    };
    format!("{DAMAGED}.{own}.{own}")
}
