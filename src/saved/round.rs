//! The `state` of a quiz.

use serde::{Deserialize, Serialize};

use super::link::checksum;
use super::work::{FLAGS, packed, unpacked};
use crate::error::excerpt;
use crate::round::{Earlier, Recipe, Round};
use crate::scene::{Marking, Scene};
use crate::score::{Evidence, Ledger, Record, WrongAnswer};
use crate::session::Progress;

/// The draw, the best score, the tries, the hints of earlier draws, whether one of those was
/// revealed, the mistakes, the best answer, the work, and what only some exercises have.
#[derive(Clone, Serialize, Deserialize)]
struct Entry(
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
    round: String,
    /// The one that the quiz drew for itself.
    seed: u32,
    at: usize,
    exercises: Vec<Entry>,
}

/// Tells one round from another: by the author's own exercises, or else by its recipe.
pub(crate) fn round_id(recipe: &Recipe, children: &[Scene]) -> String {
    let links: Vec<String> = children.iter().map(Scene::to_fragment).collect();
    let marking = if recipe.marking == Marking::Strict { " strict" } else { "" };
    checksum(&if links.is_empty() {
        recipe.scene().to_fragment()
    } else {
        links.join(" ") + marking
    })
}

impl Entry {
    fn of((earlier, progress): (Earlier, Progress)) -> Self {
        let (Earlier { draw, hints, was_revealed }, work) = (earlier, packed(&progress));
        let evidence =
            progress.evidence.map(|work| Some(packed(&Progress { work, ..Progress::default() })));
        let Record { tries, score, mistakes, answer, wrong, strict } = progress.record;
        Self(
            draw,
            score,
            tries,
            hints,
            was_revealed,
            mistakes.join(" "),
            answer,
            work,
            Details { wrong, strict, evidence },
        )
    }

    fn open(self) -> Option<(Earlier, Progress)> {
        let Self(
            draw,
            score,
            tries,
            hints,
            was_revealed,
            mistakes,
            answer,
            work,
            Details { wrong, strict, evidence },
        ) = self;
        let mistakes = mistakes.split_whitespace().map(str::to_owned).collect();
        let record = Record { tries, score, mistakes, answer: excerpt(&answer), wrong, strict };
        Some((
            Earlier { draw, hints, was_revealed },
            Progress {
                record,
                evidence: evidence.map(|work| Some(unpacked(&work)?.work)),
                ..unpacked(&work)?
            },
        ))
    }
}

impl RoundState {
    pub(crate) fn of(round: &Round, id: &str) -> Self {
        let exercises = round.progress().into_iter().map(Entry::of).collect();
        Self {
            version: 1,
            round: id.into(),
            seed: round.recipe.own_seed,
            at: round.at(),
            exercises,
        }
    }

    /// `None` unless this is a whole state of that round.
    pub(crate) fn open(&self, round: &Round, id: &str) -> Option<Round> {
        (self.version == 1 && self.round == id).then_some(())?;
        let progress = self.exercises.iter().cloned().map(Entry::open).collect::<Option<_>>()?;
        round.resumed(self.seed, self.at, progress)
    }

    /// Leaves out one more part: first the longest route or text that is not on screen, then the
    /// one that is, and last what was answered. False if only the scores are left.
    pub(super) fn shorten(&mut self) -> bool {
        // A course has its own report, and needs none of it.
        if self.exercises.iter().any(|entry| !entry.8.evidence.is_empty()) {
            self.exercises.iter_mut().for_each(|entry| entry.8.evidence = Evidence::default());
            return true;
        }
        let at = self.at;
        let with_work = self.exercises.iter_mut().enumerate().filter(|(_, e)| e.7.len() > FLAGS);
        if let Some((_, entry)) = with_work.max_by_key(|(place, e)| (*place != at, e.7.len())) {
            entry.7 = entry.7.get(..FLAGS).unwrap_or_default().into();
        } else if let Some(entry) =
            self.exercises.iter_mut().rfind(|entry| !entry.8.wrong.is_empty())
        {
            entry.8.wrong.pop();
        } else if let Some(entry) =
            self.exercises.iter_mut().rfind(|entry| entry.5.len() + entry.6.len() > 0)
        {
            (entry.5, entry.6) = Default::default();
        } else {
            return false;
        }
        true
    }
}
