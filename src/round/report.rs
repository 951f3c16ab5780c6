//! What the summary and a course's report say about one exercise.

use serde::Serialize;
use tsify::Tsify;

use super::renewal::Prospect;
use super::{ExerciseResult, Place, Round};
use crate::scene::Marking;
use crate::score::{Record, WrongAnswer};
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
    /// Their answers were to another exercise, or did not fit into saved work.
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
    /// Such a route from saved work that does not name the rule.
    Illegal,
    /// Other cells than a challenge wants. Their length would say how near they were.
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

impl Place {
    /// A wrong answer to a challenge is the length that it gave.
    fn withholds_answers(&self) -> bool {
        matches!(self.task(), Some(Task::Reshape(_))) && self.is_open()
    }

    fn story(&self, withholds_answers: bool) -> Vec<Episode> {
        let result = self.result();
        let Some(task) = self.task().filter(|_| result.is_tried()) else {
            return vec![Episode::NotAnswered];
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
        let report = |(number, place): (usize, &Place)| {
            let progress = place.progress();
            let withholds_answers = self.is_strict(place) && place.withholds_answers();
            Report {
                key: place.task().map(|task| task.rules().key()).unwrap_or_default(),
                result: place.result(),
                story: place.story(withholds_answers),
                is_lost: progress.is_given_up() && self.prospect(number) == Prospect::Settled,
                answer: if withholds_answers { String::new() } else { progress.record.answer },
            }
        };
        self.places.iter().enumerate().map(report).collect()
    }

    /// An author's exercise can be strict by itself.
    fn is_strict(&self, place: &Place) -> bool {
        let own = place.session.as_ref().map(|session| session.borrow().marking);
        own.unwrap_or_default().max(self.recipe.marking) == Marking::Strict
    }
}
