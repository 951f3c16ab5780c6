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

/// How long to search for an exercise with a new answer. Some levels have only a few answers, so the
/// search has to end, and sooner for a challenge, which is slow to make.
fn most_draws(kind: Kind) -> u32 {
    if kind.is_challenge() { 12 } else { 400 }
}

/// A long round can use up the answers of its level. Draws from this one on are of the level beside it.
const FIRST_DRAW_OF_OTHER_LEVEL: u32 = 1 << 20;
/// How long to search each level for a fresh exercise. This also serves for a challenge, which is
/// slow to make but hardly ever needs a second draw.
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
    /// If there is one, its items overrule `puzzle`, `kind` and `level`.
    pub(crate) assignment: Option<Assignment>,
}

/// An exercise, and which draw for its place it is.
pub(super) struct DrawnTask {
    pub(super) draw: u32,
    pub(super) task: Task,
}

/// Whether both lengths round to the same hundredths. Tasks without a length have to ask the same.
fn have_the_same_answer(one: &Task, other: &Task) -> bool {
    match (one.rules().length(), other.rules().length()) {
        (Some(one), Some(other)) => hundredths(one) == hundredths(other),
        _ => one.asks_the_same(other),
    }
}

/// Whether knowing the one answer could spare a pupil the other exercise.
fn gives_away(one: &Task, other: &Task) -> bool {
    let are_searches = matches!((one, other), (Task::Find(_), Task::Find(_)));
    let have_the_same_flies =
        are_searches && one.rules().key().answer == other.rules().key().answer;
    have_the_same_flies || have_the_same_answer(one, other)
}

impl Recipe {
    /// Five routes, from easy to hard.
    pub(crate) fn usual(own_seed: u32) -> Self {
        Self {
            puzzle: Tag::Island,
            kind: Kind::Route,
            marking: Marking::default(),
            count: 5,
            level: Level::Rising,
            seed: None,
            own_seed,
            assignment: None,
        }
    }

    /// An assignment is always marked strictly.
    pub(crate) fn of(assignment: Assignment, own_seed: u32) -> Self {
        // A fixed seed gives all pupils the same exercises. Without one, each pupil's own seed counts.
        let seed = if assignment.is_varied { None } else { Some(String::new()) };
        Self {
            marking: Marking::Strict,
            count: assignment.items.len(),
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
        if let Some(seed) = &self.seed {
            attributes.push((Attribute::Seed, seed.clone()));
        }
        if self.kind.is_challenge() {
            attributes.push((Attribute::Task, word(self.kind).into()));
        }
        if self.marking == Marking::Strict {
            attributes.push((Attribute::Marking, word(self.marking).into()));
        }
        Scene { tag: Tag::Quiz, attributes }
    }

    pub(crate) fn seed(&self) -> String {
        self.seed.clone().unwrap_or_else(|| self.own_seed.to_string())
    }

    pub(crate) fn kind(&self, place: usize) -> Kind {
        let challenges = self.puzzle.challenges();
        match self.item(place) {
            Some(Item::Generated { kind, .. }) => *kind,
            Some(Item::Given(link)) => {
                Scene::from_fragment(link).map_or(self.kind, |scene| scene.kind())
            }
            None if self.kind == Kind::Challenges => challenges[place % challenges.len()],
            None => self.kind,
        }
    }

    /// An assignment whose generated exercises differ in difficulty counts as rising.
    pub(crate) fn overall_level(&self) -> Level {
        if self.assignment.is_none() {
            return self.level;
        }
        let generated = (0..self.count).filter(|&place| !self.is_given(place));
        let mut difficulties = generated.map(|place| self.difficulty(place));
        let Some(first) = difficulties.next() else { return self.level };
        if difficulties.any(|other| other != first) {
            return Level::Rising;
        }
        match first {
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
            // The third of the round in which `place + ½` lies.
            Level::Rising => Difficulty::VARIANTS[3 * (2 * place + 1) / (2 * self.count)],
        }
    }

    /// One of the possible exercises for a place in the round.
    pub(crate) fn task(&self, place: usize, draw: u32) -> Option<Task> {
        let round_seed = self.seed();
        let seed = match self.item(place) {
            Some(item @ Item::Given(_)) => return item.given_task(),
            Some(Item::Generated { seed, .. }) => format!("v2:{seed}/{draw}/{round_seed}"),
            None => format!("v2:{place}/{draw}/{round_seed}"),
        };
        let difficulty = match self.difficulty(place) {
            usual if draw < FIRST_DRAW_OF_OTHER_LEVEL => usual,
            Difficulty::Easy | Difficulty::Hard => Difficulty::Medium,
            Difficulty::Medium => Difficulty::Hard,
        };
        Task::generate(self.kind(place), &seed, difficulty)
    }

    fn drawn(&self, place: usize, draw: u32) -> Option<DrawnTask> {
        Some(DrawnTask { draw, task: self.task(place, draw)? })
    }

    /// The first draw whose answer none of the `others` has, or else draw 0.
    fn first_task(&self, place: usize, others: &[DrawnTask]) -> Option<DrawnTask> {
        if self.is_given(place) {
            return self.drawn(place, 0);
        }
        let is_new = |drawn: &DrawnTask| {
            !others.iter().any(|other| have_the_same_answer(&drawn.task, &other.task))
        };
        let mut draws =
            (0..most_draws(self.kind(place))).filter_map(|draw| self.drawn(place, draw));
        draws.find(is_new).or_else(|| self.drawn(place, 0))
    }

    /// The first draw `after` this one that none of the `known` exercises gives away.
    pub(super) fn fresh_task(&self, place: usize, after: u32, known: &[Task]) -> Option<DrawnTask> {
        let next = after.checked_add(1)?;
        let starts = [next, next.max(FIRST_DRAW_OF_OTHER_LEVEL)].into_iter();
        starts
            .flat_map(|start| start..start.saturating_add(MOST_FRESH_DRAWS))
            .filter_map(|draw| self.drawn(place, draw))
            .find(|drawn| !known.iter().any(|other| gives_away(other, &drawn.task)))
    }

    /// The places whose draw is a later one than the round began with.
    pub(crate) fn renewed(&self, draws: &[u32]) -> Vec<usize> {
        // Most rounds have none, and need not be generated to tell.
        if draws.iter().all(|&draw| draw == 0) {
            return Vec::new();
        }
        let mut renewed = Vec::new();
        for (place, (first, &draw)) in self.tasks().iter().zip(draws).enumerate() {
            if draw > first.draw {
                renewed.push(place);
            }
        }
        renewed
    }

    /// The exercises that the round begins with.
    pub(super) fn tasks(&self) -> Vec<DrawnTask> {
        let mut tasks = Vec::new();
        for place in 0..self.count {
            if let Some(drawn) = self.first_task(place, &tasks) {
                tasks.push(drawn);
            }
        }
        tasks
    }

    /// An exercise for a preview that is none of the `others`, and if possible has another answer.
    ///
    /// Its seed lacks `v2:`, so a route or a jump comes from the older generator, which no round uses.
    /// That keeps it out of the rounds that pupils are yet to draw, too.
    pub(super) fn sample(&self, place: usize, kind: Kind, others: &[Task]) -> Option<Task> {
        let generate =
            |draw| Task::generate(kind, &format!("preview {place}/{draw}"), self.difficulty(place));
        let samples = || (0..most_draws(kind)).filter_map(generate);
        let has_new_answer =
            |task: &Task| !others.iter().any(|other| have_the_same_answer(task, other));
        let has_new_question = |task: &Task| !others.iter().any(|other| task.asks_the_same(other));
        samples().find(has_new_answer).or_else(|| samples().find(has_new_question))
    }
}
