//! The `state` of a quiz.

use serde::{Deserialize, Serialize};

use super::link::checksum;
use super::work::{FLAGS_LENGTH, pack_progress, unpack_progress};
use crate::error::excerpt;
use crate::round::{Earlier, Recipe, Round};
use crate::scene::{Marking, Scene};
use crate::score::{Evidence, Ledger, Record, WrongAnswer};
use crate::session::Progress;

const VERSION: u8 = 1;

/// What is saved of one place in the round.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "StoredEntry", into = "StoredEntry")]
struct Entry {
    draw: u32,
    /// The best, from 0 to 1.
    score: f64,
    tries: u32,
    /// The hints taken on the exercises that this one has replaced.
    earlier_hints: u32,
    /// Whether the answer to one of those was revealed.
    was_revealed: bool,
    /// Their codes, with spaces between them.
    mistakes: String,
    /// The best one.
    answer: String,
    /// As `pack_progress` writes it.
    work: String,
    details: Details,
}

/// An `Entry` is stored as a list, since a course has little room. The order is part of the format.
#[derive(Serialize, Deserialize)]
struct StoredEntry(
    u32,
    f64,
    u32,
    u32,
    bool,
    String,
    String,
    String,
    #[serde(default, skip_serializing_if = "Details::is_empty")] Details,
);

impl From<Entry> for StoredEntry {
    fn from(entry: Entry) -> Self {
        Self(
            entry.draw,
            entry.score,
            entry.tries,
            entry.earlier_hints,
            entry.was_revealed,
            entry.mistakes,
            entry.answer,
            entry.work,
            entry.details,
        )
    }
}

impl From<StoredEntry> for Entry {
    fn from(stored: StoredEntry) -> Self {
        let StoredEntry(
            draw,
            score,
            tries,
            earlier_hints,
            was_revealed,
            mistakes,
            answer,
            work,
            details,
        ) = stored;
        Self { draw, score, tries, earlier_hints, was_revealed, mistakes, answer, work, details }
    }
}

/// What only some exercises have.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Details {
    wrong: Vec<WrongAnswer>,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    strict: Ledger,
    #[serde(default, skip_serializing_if = "Evidence::is_empty")]
    evidence: Evidence<String>,
}

impl Details {
    fn is_empty(&self) -> bool {
        self.wrong.is_empty() && self.strict.is_empty() && self.evidence.is_empty()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RoundState {
    version: u8,
    /// Its `round_id`.
    round: String,
    /// The one that the quiz drew for itself.
    seed: u32,
    at: usize,
    exercises: Vec<Entry>,
}

/// Tells one round from another: by the author's own exercises, or else by its recipe.
pub(crate) fn round_id(recipe: &Recipe, children: &[Scene]) -> String {
    if children.is_empty() {
        return checksum(&recipe.scene().to_fragment());
    }
    let links: Vec<String> = children.iter().map(Scene::to_fragment).collect();
    let marking = if recipe.marking == Marking::Strict { " strict" } else { "" };
    checksum(&(links.join(" ") + marking))
}

impl Entry {
    fn of((earlier, progress): (Earlier, Progress)) -> Self {
        let work = pack_progress(&progress);
        let pack_work = |work| Some(pack_progress(&Progress { work, ..Progress::default() }));
        let evidence = progress.evidence.filter_map(pack_work);
        let Record { tries, score, mistakes, answer, wrong, strict } = progress.record;
        Self {
            draw: earlier.draw,
            score,
            tries,
            earlier_hints: earlier.hints,
            was_revealed: earlier.was_revealed,
            mistakes: mistakes.join(" "),
            answer,
            work,
            details: Details { wrong, strict, evidence },
        }
    }

    fn open(self) -> Option<(Earlier, Progress)> {
        let earlier =
            Earlier { draw: self.draw, hints: self.earlier_hints, was_revealed: self.was_revealed };
        let Details { wrong, strict, evidence } = self.details;
        let record = Record {
            tries: self.tries,
            score: self.score,
            mistakes: self.mistakes.split_whitespace().map(str::to_owned).collect(),
            answer: excerpt(&self.answer),
            wrong,
            strict,
        };
        let evidence = evidence.filter_map(|text| Some(unpack_progress(&text)?.work));
        Some((earlier, Progress { record, evidence, ..unpack_progress(&self.work)? }))
    }
}

impl RoundState {
    pub(crate) fn of(round: &Round, id: &str) -> Self {
        let exercises = round.progress().into_iter().map(Entry::of).collect();
        Self {
            version: VERSION,
            round: id.into(),
            seed: round.recipe.own_seed,
            at: round.at(),
            exercises,
        }
    }

    /// `None` unless this is a whole state of that round.
    pub(crate) fn open(&self, round: &Round, id: &str) -> Option<Round> {
        if self.version != VERSION || self.round != id {
            return None;
        }
        let progress = self.exercises.iter().cloned().map(Entry::open).collect::<Option<_>>()?;
        round.resumed(self.seed, self.at, progress)
    }

    /// Leaves out the one part that matters least. False if only the scores are left.
    pub(super) fn shorten(&mut self) -> bool {
        let entries = &mut self.exercises;
        if entries.iter().any(|entry| !entry.details.evidence.is_empty()) {
            // Only a hand-in needs the evidence, and a course has its own report.
            for entry in entries {
                entry.details.evidence = Evidence::default();
            }
        } else if let Some(entry) = longest_work(entries, self.at) {
            entry.work = entry.work.get(..FLAGS_LENGTH).unwrap_or_default().into();
        } else if let Some(entry) =
            entries.iter_mut().rfind(|entry| !entry.details.wrong.is_empty())
        {
            entry.details.wrong.pop();
        } else if let Some(entry) =
            entries.iter_mut().rfind(|entry| !entry.mistakes.is_empty() || !entry.answer.is_empty())
        {
            entry.mistakes.clear();
            entry.answer.clear();
        } else {
            return false;
        }
        true
    }
}

/// The entry with the longest route or text. That of the exercise on screen comes last.
fn longest_work(entries: &mut [Entry], on_screen: usize) -> Option<&mut Entry> {
    let with_work =
        entries.iter_mut().enumerate().filter(|(_, entry)| entry.work.len() > FLAGS_LENGTH);
    let (_, longest) =
        with_work.max_by_key(|(place, entry)| (*place != on_screen, entry.work.len()))?;
    Some(longest)
}
