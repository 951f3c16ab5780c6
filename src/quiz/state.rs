//! A round's progress as plain data, small enough for the 4,096 characters that SCORM 1.2 keeps.

use super::{Entry, QuizModel, Work};
use crate::model::Record;

/// Of the whole state as JSON. It stays under the 4,096 that SCORM keeps.
const MOST_CHARACTERS: usize = 3900;

/// The draw, the best score, the tries, the hints of earlier draws, whether one of those was
/// revealed, the mistakes, the best answer, and the work.
pub(crate) type SavedEntry = (u32, f64, u32, u32, bool, String, String, String);

/// The format is in `docs/links.md`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
pub(crate) struct QuizState {
    pub(crate) version: i32,
    /// A checksum of the attributes and the children.
    pub(crate) round: String,
    /// The one that the quiz drew for itself.
    pub(crate) seed: u32,
    /// The exercise on screen, from 0. Past the last, it is the summary.
    pub(crate) at: usize,
    pub(crate) exercises: Vec<SavedEntry>,
}

/// No less than the length of the text in JSON, where quotes and line feeds take two characters.
fn json_length(text: &str) -> usize {
    text.len() + text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | b'\n')).count()
}

impl QuizModel {
    /// Results always fit. Of the routes and the texts, as many as fit do, that on screen first.
    pub(super) fn saved(&self) -> QuizState {
        let save = |(place, entry): (usize, &Entry)| {
            let Entry { record, earlier_hints, was_revealed, answer, work } = entry;
            let draw = self.tasks.get(place).map_or(0, |task| task.draw);
            (
                draw,
                record.score,
                record.tries,
                *earlier_hints,
                *was_revealed,
                record.mistakes.join(" "),
                answer.clone(),
                work.flags(),
            )
        };
        let mut exercises: Vec<SavedEntry> = self.entries.iter().enumerate().map(save).collect();
        let fixed = exercises.iter().map(|entry| 60 + entry.5.len() + json_length(&entry.6));
        let mut room = MOST_CHARACTERS.saturating_sub(100 + fixed.sum::<usize>());
        let count = exercises.len();
        for place in (0..count).map(|later| (self.at + later) % count) {
            let work = self.entries[place].work.packed();
            if let Some(left) = room.checked_sub(json_length(&work)) {
                (exercises[place].7, room) = (work, left);
            }
        }
        QuizState {
            version: 1,
            round: self.checksum(),
            seed: self.own_seed,
            at: self.at,
            exercises,
        }
    }

    /// `None`, and no change, unless the state is a whole one of this round.
    pub(super) fn load(&mut self, state: &QuizState) -> Option<()> {
        let is_ours = state.version == 1
            && state.round == self.checksum()
            && state.exercises.len() == self.entries.len();
        let entry = |(_, score, tries, earlier_hints, was_revealed, mistakes, answer, work): &SavedEntry| {
            let mistakes = mistakes.split_whitespace().map(str::to_owned).collect();
            let record = Some(Record { tries: *tries, score: *score, mistakes }).filter(Record::is_possible)?;
            let work = Work::unpacked(work)?;
            Some(Entry { record, earlier_hints: *earlier_hints, was_revealed: *was_revealed, answer: super::shortened(answer), work })
        };
        self.entries =
            state.exercises.iter().map(entry).collect::<Option<_>>().filter(|_| is_ours)?;
        (self.own_seed, self.at) = (state.seed, state.at.min(self.entries.len()));
        let (recipe, draws) = (self.recipe(), state.exercises.iter().map(|entry| entry.0));
        let tasks = draws
            .take(self.tasks.len())
            .enumerate()
            .filter_map(|(place, draw)| recipe.task(place, draw));
        self.tasks = tasks.collect();
        Some(())
    }
}
