//! The `state` of a quiz, small enough for the 4,096 characters that SCORM 1.2 keeps.

use serde::{Deserialize, Serialize};

use super::link::checksum;
use super::work::{flags, packed, unpacked};
use crate::error::excerpt;
use crate::model::Record;
use crate::round::{Earlier, Recipe, Round};
use crate::scene::Scene;
use crate::session::Progress;

/// Of the whole state as JSON.
const MOST_CHARACTERS: usize = 3900;

/// The draw, the best score, the tries, the hints of earlier draws, whether one of those was
/// revealed, the mistakes, the best answer, and the work.
type Entry = (u32, f64, u32, u32, bool, String, String, String);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RoundState {
    version: u8,
    round: String,
    /// The one that the quiz drew for itself.
    seed: u32,
    at: usize,
    exercises: Vec<Entry>,
}

/// Tells one round from another: by the author's own exercises, or else by its recipe.
pub(crate) fn round_id(recipe: &Recipe, children: &[Scene]) -> String {
    let links: Vec<String> = children.iter().map(Scene::to_fragment).collect();
    checksum(&if links.is_empty() { recipe.scene().to_fragment() } else { links.join(" ") })
}

/// No less than the length of the text in JSON, where quotes and line feeds take two characters.
fn json_length(text: &str) -> usize {
    text.len() + text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | b'\n')).count()
}

impl RoundState {
    /// Results always fit. Of the routes and the texts, as many as fit do, that on screen first.
    pub(crate) fn of(round: &Round, id: &str) -> Self {
        let (progress, at) = (round.progress(), round.at());
        let entry = |(Earlier { draw, hints, was_revealed }, progress): &(Earlier, Progress)| {
            let Record { tries, score, mistakes, answer } = &progress.record;
            let answer = answer.replace(char::is_control, " ");
            (
                *draw,
                *score,
                *tries,
                *hints,
                *was_revealed,
                mistakes.join(" "),
                answer,
                flags(progress),
            )
        };
        let mut exercises: Vec<Entry> = progress.iter().map(entry).collect();
        let fixed = exercises.iter().map(|entry| 60 + entry.5.len() + json_length(&entry.6));
        let mut room = MOST_CHARACTERS.saturating_sub(100 + fixed.sum::<usize>());
        let count = exercises.len();
        for place in (0..count).map(|later| (at + later) % count) {
            let work = packed(&progress[place].1);
            if let Some(left) = room.checked_sub(json_length(&work)) {
                (exercises[place].7, room) = (work, left);
            }
        }
        Self { version: 1, round: id.into(), seed: round.recipe.own_seed, at, exercises }
    }

    /// `None` unless this is a whole state of that round.
    pub(crate) fn open(&self, round: &Round, id: &str) -> Option<Round> {
        (self.version == 1 && self.round == id).then_some(())?;
        let entry = |(draw, score, tries, hints, was_revealed, mistakes, answer, work): Entry| {
            let mistakes = mistakes.split_whitespace().map(str::to_owned).collect();
            let record = Record { tries, score, mistakes, answer: excerpt(&answer) };
            Some((Earlier { draw, hints, was_revealed }, Progress { record, ..unpacked(&work)? }))
        };
        round.resumed(
            self.seed,
            self.at,
            self.exercises.iter().cloned().map(entry).collect::<Option<_>>()?,
        )
    }
}
