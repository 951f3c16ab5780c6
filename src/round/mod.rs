//! A round: a list of sessions, and which of them is on screen.

mod homework;
mod merge;
mod recipe;
mod report;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(crate) use homework::{Homework, Item};
pub(crate) use recipe::{Level, Recipe};
pub(crate) use report::Report;

use crate::model::{Effects, Ledger, Record, Topic};
use crate::session::{Progress, Session, SharedSession};
use crate::tasks::Task;

pub(crate) const MOST_EXERCISES: usize = 20;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RoundAction {
    /// Turns to an exercise, from 0. Past the last is the summary.
    Step { step: usize },
    /// A fresh exercise in place of one that can no longer earn the whole point.
    Renew,
}

/// What a place in the round keeps of the exercises that stood there before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Earlier {
    /// Which of the place's possible exercises is in use now.
    pub(crate) draw: u32,
    pub(crate) hints: u32,
    pub(crate) was_revealed: bool,
}

#[derive(Clone)]
struct Place {
    /// `None` for an author's exercise that has no answer.
    session: Option<SharedSession>,
    earlier: Earlier,
}

#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) recipe: Recipe,
    /// Else the exercises are given, and there is no fresh one for any of them.
    is_generated: bool,
    places: Vec<Place>,
    at: usize,
}

/// How one exercise of a round went.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct ExerciseResult {
    /// The best, from 0 to 1.
    score: f64,
    tries: u32,
    hints: u32,
    revealed: bool,
    /// The codes of the named mistakes, each once.
    mistakes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoundView {
    /// From 0. Past the last exercise, it is the summary.
    at: usize,
    results: Vec<ExerciseResult>,
    /// The places that have had no right answer yet. A late one earns only a part, but is done.
    unsolved: Vec<usize>,
    can_renew: bool,
}

impl Place {
    fn task(&self) -> Option<Task> {
        Some(self.session.as_ref()?.borrow().task().clone())
    }

    fn progress(&self) -> Progress {
        self.session.as_ref().map(|session| session.borrow().progress()).unwrap_or_default()
    }

    fn result(&self) -> ExerciseResult {
        let Progress { hints, is_revealed, record, .. } = self.progress();
        ExerciseResult {
            score: record.score,
            tries: record.tries,
            hints: self.earlier.hints.saturating_add(hints.into()),
            revealed: self.earlier.was_revealed || is_revealed && !record.is_won(),
            mistakes: record.mistakes,
        }
    }
}

impl Round {
    pub(crate) fn generated(recipe: Recipe) -> Self {
        let place = |(draw, task)| Place {
            session: Some(Session::new(task).shared()),
            earlier: Earlier { draw, ..Earlier::default() },
        };
        Self {
            places: recipe.tasks().into_iter().map(place).collect(),
            recipe,
            is_generated: true,
            at: 0,
        }
    }

    pub(crate) fn given(recipe: Recipe, sessions: Vec<Option<SharedSession>>) -> Self {
        let place = |session| Place { session, earlier: Earlier::default() };
        Self {
            places: sessions.into_iter().map(place).collect(),
            recipe,
            is_generated: false,
            at: 0,
        }
    }

    /// Exercises of the same kinds to look at, of which none is one of this round's.
    pub(crate) fn preview(&self) -> Self {
        let recipe = Recipe { count: self.places.len(), ..self.recipe.clone() };
        let counting = self.tasks();
        let mut known = counting.clone();
        for (place, task) in counting.iter().enumerate() {
            known.extend(recipe.sample(place, task.rules().scene().kind(), &known));
        }
        let samples = known.split_off(counting.len()).into_iter();
        Self::given(recipe, samples.map(|task| Some(Session::new(task).shared())).collect())
    }

    pub(crate) fn tasks(&self) -> Vec<Task> {
        self.places.iter().filter_map(Place::task).collect()
    }

    pub(crate) fn sessions(&self) -> impl Iterator<Item = Option<&SharedSession>> {
        self.places.iter().map(|place| place.session.as_ref())
    }

    /// The same round, open at this place.
    pub(crate) fn turned_to(mut self, at: usize) -> Self {
        self.at = at.min(self.places.len());
        self
    }

    pub(crate) fn at(&self) -> usize {
        self.at
    }

    pub(crate) fn is_begun(&self) -> bool {
        let is_begun =
            |place: &Place| place.earlier.was_revealed || place.progress() != Progress::default();
        self.places.iter().any(is_begun)
    }

    /// The mean of the best scores.
    pub(crate) fn score(&self) -> f64 {
        let sum: f64 = self.places.iter().map(|place| place.result().score).sum();
        sum / f64::from(self.places.len().max(1) as u32)
    }

    pub(crate) fn dispatch(&mut self, action: RoundAction) -> Effects {
        let progressed = match action {
            RoundAction::Step { step } => {
                let step = step.min(self.places.len());
                std::mem::replace(&mut self.at, step) != step
            }
            RoundAction::Renew => self.can_renew() && self.renew().is_some(),
        };
        Effects { progressed, topic: progressed.then_some(Topic::Step), ..Effects::default() }
    }

    fn can_redraw(&self, place: usize) -> bool {
        self.is_generated && !self.recipe.is_given(place)
    }

    /// Whether the point of the exercise on screen can only be earned with another one.
    fn can_renew(&self) -> bool {
        let progress = self.places.get(self.at).map(Place::progress).unwrap_or_default();
        self.can_redraw(self.at)
            && (progress.is_revealed || progress.record.is_won())
            && progress.record.score < 1.0
    }

    /// The fresh exercise takes over the record, but not the answers, which were to another question.
    fn renew(&mut self) -> Option<()> {
        let first = self.recipe.tasks().into_iter().map(|(_, task)| task);
        let known: Vec<Task> = first.chain(self.tasks()).collect();
        let place = &mut self.places[self.at];
        let (draw, task) =
            self.recipe.new_task(self.at, place.earlier.draw.checked_add(1)?, &known)?;
        let record = Record {
            answer: String::new(),
            wrong: Vec::new(),
            strict: Ledger::default(),
            ..place.progress().record
        };
        let evidence = place.progress().evidence.dated(place.earlier.draw);
        let progress = Progress { record, evidence, ..Progress::default() };
        *place = Place {
            earlier: Earlier {
                draw,
                hints: place.result().hints,
                was_revealed: place.result().revealed,
            },
            session: Some(Session::resumed(task, progress)?.shared()),
        };
        Some(())
    }

    pub(crate) fn progress(&self) -> Vec<(Earlier, Progress)> {
        self.places.iter().map(|place| (place.earlier, place.progress())).collect()
    }

    /// `None` unless all of it could have been done on this round.
    pub(crate) fn resumed(
        &self,
        own_seed: u32,
        at: usize,
        progress: Vec<(Earlier, Progress)>,
    ) -> Option<Self> {
        (progress.len() == self.places.len()).then_some(())?;
        let recipe = Recipe { own_seed, ..self.recipe.clone() };
        let mut places = Vec::new();
        for (number, (earlier, progress)) in progress.into_iter().enumerate() {
            let task = if self.is_generated {
                recipe.task(number, earlier.draw)
            } else {
                self.places[number].task()
            };
            let session = match task {
                Some(task) => Some(Session::resumed(task, progress)?.shared()),
                None => None,
            };
            places.push(Place { session, earlier });
        }
        Some(Self { recipe, is_generated: self.is_generated, at: at.min(places.len()), places })
    }

    pub(crate) fn view(&self) -> RoundView {
        RoundView {
            at: self.at,
            results: self.places.iter().map(Place::result).collect(),
            unsolved: (0..self.places.len())
                .filter(|&place| !self.places[place].progress().record.is_won())
                .collect(),
            can_renew: self.can_renew(),
        }
    }
}
