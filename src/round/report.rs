//! What the summary and a course's report say about one exercise.

use serde::Serialize;
use tsify::Tsify;

use super::renewal::Prospect;
use super::{ExerciseResult, Round, Slot};
use crate::scene::Marking;
use crate::score::{Record, WrongAnswer};
use crate::session::SharedSession;
use crate::tasks::{Key, Task};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    key: Key,
    result: ExerciseResult,
    /// The best one. Empty if there is none to name.
    answer: String,
    /// In the order in which it happened.
    story: Vec<Episode>,
    /// Whether its answer was revealed for good, so that only a new attempt can earn its point.
    is_lost: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Episode {
    NotAnswered,
    /// Mistakes whose answers are gone: they were to an earlier exercise, or did not fit into saved work.
    EarlierMistakes {
        codes: Vec<String>,
    },
    RevealedAndRenewed,
    /// After a right answer that earned only a part.
    Renewed,
    /// What the pupil believed. Later ones may be guesses, so they stand apart.
    FirstWrong {
        answer: Miss,
    },
    LaterWrong {
        answers: Vec<Miss>,
    },
    Revealed,
}

/// A wrong answer, as it can be named without saying anything false or giving anything away.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Miss {
    Plain {
        text: String,
    },
    Mistaken {
        text: String,
        code: String,
    },
    /// A route that breaks this rule. Its length says nothing, and may even be the right one.
    Flawed {
        code: String,
    },
    /// Such a route from saved work that does not name the rule. It is known by having the right length.
    Illegal,
    /// A wrong answer to a Grow or a Storm that is still open. Its length would say how near it was.
    Withheld,
}

impl Miss {
    pub(crate) fn of(task: &Task, wrong: &WrongAnswer) -> Self {
        let text = wrong.text().to_owned();
        match wrong.code() {
            Some(code) if wrong.is_flawed() => Self::Flawed { code: code.into() },
            Some(code) => Self::Mistaken { text, code: code.into() },
            None if matches!(task, Task::Route(_)) && text == task.rules().key().answer => {
                Self::Illegal
            }
            None => Self::Plain { text },
        }
    }
}

impl Slot {
    /// A wrong answer to a Grow or a Storm is the length that it gave, which would help with the
    /// next try.
    fn withholds_answers(&self) -> bool {
        matches!(self.task(), Some(Task::Reshape(_))) && self.is_open()
    }

    fn story(&self, withholds_answers: bool) -> Vec<Episode> {
        let task = match self.task() {
            Some(task) if self.result().is_tried() => task,
            _ => return vec![Episode::NotAnswered],
        };
        let progress = self.progress();
        let Record { mut mistakes, wrong, .. } = progress.record.clone();
        let mut story = Vec::new();

        mistakes.retain(|code| wrong.iter().all(|answer| answer.code() != Some(code)));
        if !mistakes.is_empty() {
            story.push(Episode::EarlierMistakes { codes: mistakes });
        }
        if self.earlier.was_revealed {
            story.push(Episode::RevealedAndRenewed);
        } else if self.is_renewed {
            story.push(Episode::Renewed);
        }
        let named = |wrong| if withholds_answers { Miss::Withheld } else { Miss::of(&task, wrong) };
        if let Some((first, later)) = wrong.split_first() {
            story.push(Episode::FirstWrong { answer: named(first) });
            if !later.is_empty() {
                story.push(Episode::LaterWrong { answers: later.iter().map(named).collect() });
            }
        }
        if progress.is_given_up() {
            story.push(Episode::Revealed);
        }
        story
    }
}

impl Round {
    pub(crate) fn reports(&self) -> Vec<Report> {
        let report = |(place, slot): (usize, &Slot)| {
            let progress = slot.progress();
            let withholds_answers = self.is_strict(slot) && slot.withholds_answers();
            Report {
                key: slot.task().map(|task| task.rules().key()).unwrap_or_default(),
                result: slot.result(),
                story: slot.story(withholds_answers),
                is_lost: progress.is_given_up() && self.prospect(place) == Prospect::Settled,
                answer: if withholds_answers { String::new() } else { progress.record.answer },
            }
        };
        self.slots.iter().enumerate().map(report).collect()
    }

    /// An author's exercise can be strict by itself.
    fn is_strict(&self, slot: &Slot) -> bool {
        let is_strict_itself =
            |session: &SharedSession| session.borrow().marking == Marking::Strict;
        self.recipe.marking == Marking::Strict
            || slot.session.as_ref().is_some_and(is_strict_itself)
    }
}
