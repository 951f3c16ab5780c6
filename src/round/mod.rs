//! A round: a list of sessions, and which of them is on screen.
//!
//! A *place* is an index in that list. A recipe can generate any number of exercises for one place,
//! and a *draw* is the number of one of them.

mod assignment;
mod merge;
mod recipe;
mod renewal;
mod report;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(crate) use assignment::{Assignment, Item};
pub(crate) use recipe::{Level, Recipe};
pub(crate) use report::{Miss, Report};

use crate::action::{Effects, Topic};
use crate::scene::Marking;
use crate::score::Stake;
use crate::session::{Progress, Session, SharedSession};
use crate::tasks::Task;
use recipe::DrawnTask;
use renewal::Prospect;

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

/// What stands at one place of a round: its exercise, and what is kept of those that this replaced.
#[derive(Clone)]
struct Slot {
    /// `None` for an author's exercise that has no answer.
    session: Option<SharedSession>,
    earlier: Earlier,
    /// Whether its exercise is another than the one that it began with.
    is_renewed: bool,
}

#[derive(Clone)]
pub(crate) struct Round {
    pub(crate) recipe: Recipe,
    /// False for an author's own exercises, of which none can be replaced by a fresh one.
    is_generated: bool,
    slots: Vec<Slot>,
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

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoundView {
    /// From 0. Past the last exercise, it is the summary.
    at: usize,
    results: Vec<ExerciseResult>,
    /// The places whose exercise has had a right answer, also one that earned only a part.
    solved: Vec<usize>,
    /// The places where more can be earned, apart from the `second_chances`.
    open: Vec<usize>,
    /// Under strict marking, the places whose one fresh exercise can be taken now.
    second_chances: Vec<usize>,
    can_renew: bool,
    /// Whether the exercise on screen is such a fresh one, and still takes an answer.
    is_last_chance: bool,
}

impl ExerciseResult {
    fn is_tried(&self) -> bool {
        self.tries > 0 || self.revealed
    }
}

impl Slot {
    fn task(&self) -> Option<Task> {
        Some(self.session.as_ref()?.borrow().task().clone())
    }

    fn progress(&self) -> Progress {
        self.session.as_ref().map(|session| session.borrow().progress()).unwrap_or_default()
    }

    fn is_open(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.borrow().is_open())
    }

    /// Whether a right answer would earn no more than an earlier exercise here has.
    fn is_outdone(&self) -> bool {
        let Progress { record, hints, .. } = self.progress();
        matches!(record.stake(hints), Some(Stake::Outdone { .. }))
    }

    fn result(&self) -> ExerciseResult {
        let progress = self.progress();
        ExerciseResult {
            score: progress.record.score,
            tries: progress.record.tries,
            hints: self.earlier.hints.saturating_add(progress.hints.into()),
            revealed: self.earlier.was_revealed || progress.is_given_up(),
            mistakes: progress.record.mistakes,
        }
    }
}

impl Round {
    pub(crate) fn generated(recipe: Recipe) -> Self {
        let slot = |DrawnTask { draw, task }| Slot {
            session: Some(Session::new(task).shared()),
            earlier: Earlier { draw, ..Earlier::default() },
            is_renewed: false,
        };
        Self {
            slots: recipe.tasks().into_iter().map(slot).collect(),
            recipe,
            is_generated: true,
            at: 0,
        }
    }

    pub(crate) fn given(recipe: Recipe, sessions: Vec<Option<SharedSession>>) -> Self {
        let slot = |session| Slot { session, earlier: Earlier::default(), is_renewed: false };
        Self { slots: sessions.into_iter().map(slot).collect(), recipe, is_generated: false, at: 0 }
    }

    /// Exercises of the same kinds to look at, of which none is one of this round's.
    pub(crate) fn preview(&self) -> Self {
        let recipe = Recipe { count: self.slots.len(), ..self.recipe.clone() };
        let own = self.tasks();
        let mut known = own.clone();
        for (place, task) in own.iter().enumerate() {
            known.extend(recipe.sample(place, task.rules().scene().kind(), &known));
        }
        let samples = known.split_off(own.len()).into_iter();
        Self::given(recipe, samples.map(|task| Some(Session::new(task).shared())).collect())
    }

    pub(crate) fn tasks(&self) -> Vec<Task> {
        self.slots.iter().filter_map(Slot::task).collect()
    }

    pub(crate) fn sessions(&self) -> impl Iterator<Item = Option<&SharedSession>> {
        self.slots.iter().map(|slot| slot.session.as_ref())
    }

    /// The same round, open at this place.
    pub(crate) fn turned_to(mut self, at: usize) -> Self {
        self.at = at.min(self.slots.len());
        self
    }

    pub(crate) fn at(&self) -> usize {
        self.at
    }

    pub(crate) fn is_begun(&self) -> bool {
        let is_begun =
            |slot: &Slot| slot.earlier.was_revealed || slot.progress() != Progress::default();
        self.slots.iter().any(is_begun)
    }

    /// The mean of the best scores.
    pub(crate) fn score(&self) -> f64 {
        let sum: f64 = self.slots.iter().map(|slot| slot.result().score).sum();
        sum / f64::from(self.slots.len().max(1) as u32)
    }

    pub(crate) fn dispatch(&mut self, action: RoundAction) -> Effects {
        let progressed = match action {
            RoundAction::Step { step } => {
                let before = self.at;
                self.at = step.min(self.slots.len());
                self.at != before
            }
            RoundAction::Renew => self.renew(),
        };
        Effects { progressed, topic: progressed.then_some(Topic::Step), ..Effects::default() }
    }

    pub(crate) fn progress(&self) -> Vec<(Earlier, Progress)> {
        self.slots.iter().map(|slot| (slot.earlier, slot.progress())).collect()
    }

    /// `None` unless all of it could have been done on this round.
    pub(crate) fn resumed(
        &self,
        own_seed: u32,
        at: usize,
        progress: Vec<(Earlier, Progress)>,
    ) -> Option<Self> {
        if progress.len() != self.slots.len() {
            return None;
        }
        let recipe = Recipe { own_seed, ..self.recipe.clone() };
        let draws: Vec<u32> = progress.iter().map(|(earlier, _)| earlier.draw).collect();
        let renewed = if self.is_generated { recipe.renewed(&draws) } else { Vec::new() };
        let mut slots = Vec::new();
        for (place, (earlier, progress)) in progress.into_iter().enumerate() {
            let task = if self.is_generated {
                recipe.task(place, earlier.draw)
            } else {
                self.slots[place].task()
            };
            let session = match task {
                Some(task) => Some(Session::resumed(task, progress)?.shared()),
                None => None,
            };
            slots.push(Slot { session, earlier, is_renewed: renewed.contains(&place) });
        }
        Some(Self { recipe, is_generated: self.is_generated, at: at.min(slots.len()), slots })
    }

    pub(crate) fn view(&self) -> RoundView {
        let is_strict = self.recipe.marking == Marking::Strict;
        let mut view =
            RoundView { at: self.at, can_renew: self.can_renew(), ..RoundView::default() };
        for (place, slot) in self.slots.iter().enumerate() {
            view.results.push(slot.result());
            if slot.progress().record.is_won() {
                view.solved.push(place);
            }
            match self.prospect(place) {
                Prospect::Renewable if is_strict => view.second_chances.push(place),
                Prospect::Open if is_strict && slot.is_outdone() => {}
                Prospect::Open | Prospect::Renewable => view.open.push(place),
                Prospect::Settled => {}
            }
        }
        let is_renewed = self.slots.get(self.at).is_some_and(|slot| slot.is_renewed);
        view.is_last_chance = is_strict && is_renewed && self.prospect(self.at) == Prospect::Open;
        view
    }
}
