//! The generated exercises of a round. Worksheets come from here too, so paper and screen agree.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{Assignment, Item};
use crate::random::Difficulty;
use crate::scene::{Attribute, Kind, Marking, Scene, Tag, word};
use crate::spider::search::hundredths;
use crate::tasks::Task;

/// The difficulty of a whole round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    Rising,
    Easy,
    Medium,
    Hard,
}

/// Some levels have few answers between them, so the search for a new one has to end somewhere.
/// A challenge takes much longer to make.
fn most_draws(kind: Kind) -> u32 {
    if kind.is_challenge() { 12 } else { 400 }
}

/// A long round can use up the answers of its level. Draws from this one on are of the level beside it.
const OTHER_LEVEL: u32 = 1 << 20;
/// A challenge is slow to make, but hardly ever needs a second draw.
const MOST_FRESH_DRAWS: u32 = 400;

/// What fixes a round. It gives the same exercises in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) puzzle: Tag,
    pub(crate) kind: Kind,
    pub(crate) marking: Marking,
    pub(crate) count: usize,
    pub(crate) level: Level,
    pub(crate) seed: Option<String>,
    /// Drawn at random, for a round without a seed.
    pub(crate) own_seed: u32,
    /// It takes the place of puzzle, kind, level and seed.
    pub(crate) assignment: Option<Assignment>,
}

/// Whether learners would round both answers to the same. Without a length, whether they are the same.
fn have_one_answer(one: &Task, other: &Task) -> bool {
    let answer = |task: &Task| task.rules().length().map(hundredths);
    answer(one)
        .zip(answer(other))
        .map_or_else(|| one.asks_the_same(other), |(one, other)| one == other)
}

/// Whether knowing the one answer could spare a pupil the other exercise.
fn gives_away(one: &Task, other: &Task) -> bool {
    let are_searches = matches!((one, other), (Task::Find(_), Task::Find(_)));
    let have_the_same_flies =
        are_searches && one.rules().key().answer == other.rules().key().answer;
    have_the_same_flies || have_one_answer(one, other)
}

impl Recipe {
    /// Five routes, from easy to hard.
    pub(crate) fn usual(own_seed: u32) -> Self {
        let (puzzle, kind, marking) = (Tag::Island, Kind::Route, Marking::default());
        Self {
            puzzle,
            kind,
            marking,
            count: 5,
            level: Level::Rising,
            seed: None,
            own_seed,
            assignment: None,
        }
    }

    /// Homework is always marked strictly.
    pub(crate) fn of(assignment: Assignment, own_seed: u32) -> Self {
        let (count, seed) = (assignment.items.len(), (!assignment.is_varied).then(String::new));
        Self {
            marking: Marking::Strict,
            count,
            seed,
            assignment: Some(assignment),
            ..Self::usual(own_seed)
        }
    }

    fn item(&self, place: usize) -> Option<&Item> {
        self.assignment.as_ref()?.items.get(place)
    }

    pub(super) fn is_given(&self, place: usize) -> bool {
        matches!(self.item(place), Some(Item::Given(_)))
    }

    pub(crate) fn scene(&self) -> Scene {
        if let Some(assignment) = &self.assignment {
            return Scene {
                tag: Tag::Quiz,
                attributes: vec![(Attribute::Assignment, assignment.to_text())],
            };
        }
        let mut attributes = vec![
            (Attribute::Puzzle, word(self.puzzle).into()),
            (Attribute::Count, self.count.to_string()),
            (Attribute::Difficulty, word(self.level).into()),
        ];
        attributes.extend(self.seed.clone().map(|seed| (Attribute::Seed, seed)));
        attributes
            .extend(self.kind.is_challenge().then(|| (Attribute::Task, word(self.kind).into())));
        let is_strict = self.marking == Marking::Strict;
        attributes.extend(is_strict.then(|| (Attribute::Marking, word(self.marking).into())));
        Scene { tag: Tag::Quiz, attributes }
    }

    pub(crate) fn seed(&self) -> String {
        self.seed.clone().unwrap_or_else(|| self.own_seed.to_string())
    }

    pub(crate) fn kind(&self, place: usize) -> Kind {
        let challenges = &self.puzzle.kinds()[1..];
        match self.item(place) {
            Some(Item::Generated { kind, .. }) => *kind,
            Some(Item::Given(link)) => {
                Scene::from_fragment(link).map_or(self.kind, |scene| scene.kind())
            }
            None if self.kind == Kind::Challenges => challenges[place % challenges.len()],
            None => self.kind,
        }
    }

    /// Homework whose generated exercises differ in this counts as rising.
    pub(crate) fn overall_level(&self) -> Level {
        let mut drawn = (0..self.count).filter(|&place| !self.is_given(place));
        let Some(first) = drawn.next().filter(|_| self.assignment.is_some()) else {
            return self.level;
        };
        match self.difficulty(first) {
            first if drawn.any(|place| self.difficulty(place) != first) => Level::Rising,
            Difficulty::Easy => Level::Easy,
            Difficulty::Medium => Level::Medium,
            Difficulty::Hard => Level::Hard,
        }
    }

    fn difficulty(&self, place: usize) -> Difficulty {
        if let Some(Item::Generated { difficulty, .. }) = self.item(place) {
            return *difficulty;
        }
        match self.level {
            Level::Easy => Difficulty::Easy,
            Level::Medium => Difficulty::Medium,
            Level::Hard => Difficulty::Hard,
            // A third each, by the middle of the exercise's share of the round.
            Level::Rising => Difficulty::VARIANTS[3 * (2 * place + 1) / (2 * self.count)],
        }
    }

    /// One of the possible exercises for a place in the round.
    pub(crate) fn task(&self, place: usize, draw: u32) -> Option<Task> {
        let pupil = self.seed();
        let seed = match self.item(place) {
            Some(item @ Item::Given(_)) => return item.given_task(),
            Some(Item::Generated { seed, .. }) => format!("v2:{seed}/{draw}/{pupil}"),
            None => format!("v2:{place}/{draw}/{pupil}"),
        };
        let difficulty = match self.difficulty(place) {
            usual if draw < OTHER_LEVEL => usual,
            Difficulty::Easy | Difficulty::Hard => Difficulty::Medium,
            Difficulty::Medium => Difficulty::Hard,
        };
        Task::generate(self.kind(place), &seed, difficulty)
    }

    /// The first draw whose answer none of the `others` has.
    fn first_task(&self, place: usize, others: &[Task]) -> Option<(u32, Task)> {
        let drawn = |draw| Some((draw, self.task(place, draw)?));
        let is_new =
            |(_, task): &(u32, Task)| !others.iter().any(|other| have_one_answer(task, other));
        let tries = if self.is_given(place) { 0 } else { most_draws(self.kind(place)) };
        (0..tries).filter_map(drawn).find(is_new).or_else(|| drawn(0))
    }

    /// The first draw `after` this one that none of the `known` exercises gives away.
    pub(super) fn fresh_task(
        &self,
        place: usize,
        after: u32,
        known: &[Task],
    ) -> Option<(u32, Task)> {
        let next = after.checked_add(1)?;
        let starts = [next, next.max(OTHER_LEVEL)].into_iter();
        starts
            .flat_map(|start| start..start.saturating_add(MOST_FRESH_DRAWS))
            .filter_map(|draw| Some((draw, self.task(place, draw)?)))
            .find(|(_, task)| !known.iter().any(|other| gives_away(other, task)))
    }

    /// The places whose draw is a later one than the round began with.
    pub(crate) fn renewed(&self, draws: &[u32]) -> Vec<usize> {
        // Most rounds have none, and need not be generated to tell.
        if draws.iter().all(|&draw| draw == 0) {
            return Vec::new();
        }
        let first_draws = self.tasks().into_iter().map(|(draw, _)| draw);
        let pairs = first_draws.zip(draws).enumerate();
        pairs.filter(|(_, (first, draw))| *draw > first).map(|(place, _)| place).collect()
    }

    /// The exercises with their draws.
    pub(super) fn tasks(&self) -> Vec<(u32, Task)> {
        let (mut draws, mut tasks) = (Vec::new(), Vec::new());
        for place in 0..self.count {
            if let Some((draw, task)) = self.first_task(place, &tasks) {
                draws.push(draw);
                tasks.push(task);
            }
        }
        draws.into_iter().zip(tasks).collect()
    }

    /// An exercise to look at that is none of the `others`. Routes and jumps are from the first
    /// generators, which no round uses, so they cannot turn up in a round that is yet to be drawn either.
    pub(super) fn sample(&self, place: usize, kind: Kind, others: &[Task]) -> Option<Task> {
        let drawn =
            |draw| Task::generate(kind, &format!("preview {place}/{draw}"), self.difficulty(place));
        let samples = || (0..most_draws(kind)).filter_map(drawn);
        let differs = |same: fn(&Task, &Task) -> bool| {
            move |task: &Task| !others.iter().any(|other| same(task, other))
        };
        samples()
            .find(differs(have_one_answer))
            .or_else(|| samples().find(differs(Task::asks_the_same)))
    }
}
