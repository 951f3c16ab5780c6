//! The generated exercises of a round. Worksheets come from here too, so paper and screen agree.

use crate::island::generate_island;
use crate::random::Difficulty;
use crate::scene::{Attribute, Scene, Tag};
use crate::spider::{Web, generate_jump};
use crate::words::words;

words! {
    /// The difficulty of a whole round.
    Level {
        Rising = "rising",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// Easy exercises have few answers between them, so the search for a new one has to end somewhere.
const MOST_DRAWS: u32 = 400;

/// What fixes a round. It gives the same exercises in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    pub(super) puzzle: Tag,
    pub(super) count: usize,
    pub(super) level: Level,
    pub(super) seed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Task {
    /// Which of its place's possible exercises this is.
    pub(super) draw: u32,
    pub(super) scene: Scene,
    /// The answer in hundredths, as a learner would round it.
    answer: i32,
}

impl Recipe {
    fn difficulty(&self, place: usize) -> Difficulty {
        match self.level {
            Level::Easy => Difficulty::Easy,
            Level::Medium => Difficulty::Medium,
            Level::Hard => Difficulty::Hard,
            // A third each, by the middle of the exercise's share of the round.
            Level::Rising => [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                [3 * (2 * place + 1) / (2 * self.count)],
        }
    }

    pub(super) fn task(&self, place: usize, draw: u32) -> Option<Task> {
        let (seed, difficulty) =
            (format!("v2:{place}/{draw}/{}", self.seed), self.difficulty(place));
        let (mut attributes, length) = if self.puzzle == Tag::Spider {
            let jump = generate_jump(&seed, difficulty, None).ok()?;
            (jump.attributes(Web::default()), jump.distance())
        } else {
            let board = generate_island(&seed, difficulty).ok()?;
            (vec![(Attribute::Map, board.to_string())], board.length()?.value())
        };
        attributes.push((Attribute::Mode, "practice".into()));
        Some(Task {
            draw,
            scene: Scene { tag: self.puzzle, attributes },
            answer: (100.0 * length).round() as i32,
        })
    }

    /// The first exercise from draw `from` on whose answer none of the `others` has.
    pub(super) fn new_task(&self, place: usize, from: u32, others: &[Task]) -> Option<Task> {
        let is_new = |task: &Task| others.iter().all(|other| other.answer != task.answer);
        let mut tasks = (from..from + MOST_DRAWS).filter_map(|draw| self.task(place, draw));
        tasks.find(is_new).or_else(|| self.task(place, from))
    }

    pub(super) fn tasks(&self) -> Vec<Task> {
        let mut tasks = Vec::new();
        for place in 0..self.count {
            tasks.extend(self.new_task(place, 0, &tasks));
        }
        tasks
    }
}
