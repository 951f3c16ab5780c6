//! What a teacher has chosen. Link, package, worksheet and file are all made from this one value.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::MOST_EXERCISES;
use crate::random::Difficulty;
use crate::scene::{Kind, Scene, Tag};
use crate::tasks::Task;

pub(crate) const LONGEST_TITLE: usize = 60;

/// `postcard` stores the fields by their position, so their order is part of links, hand-ins and the
/// keys of tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Assignment {
    /// Tells assignments with the same exercises apart, and is the seed of a programming exercise.
    pub(crate) id: u32,
    pub(crate) title: String,
    /// Whether each pupil gets other generated exercises.
    pub(crate) is_varied: bool,
    /// The puzzle of a programming exercise, which replaces the items.
    pub(crate) program: Option<Tag>,
    pub(crate) items: Vec<Item>,
}

/// One exercise of an assignment. The order of the variants and of their fields is part of the
/// stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Item {
    Generated {
        kind: Kind,
        difficulty: Difficulty,
        seed: u32,
    },
    /// The teacher's own, as a link's fragment.
    Given(String),
}

impl Item {
    /// `None` for a generated one, and for a link that sets no exercise.
    pub(super) fn given_task(&self) -> Option<Task> {
        let Self::Given(link) = self else { return None };
        Task::of(Scene::from_fragment(link).ok()?)
    }
}

impl Assignment {
    /// Whether one from outside could have been made here.
    pub(crate) fn is_possible(&self) -> bool {
        let has_task = |item: &Item| match item {
            Item::Generated { kind, .. } => *kind != Kind::Challenges,
            Item::Given(_) => item.given_task().is_some(),
        };
        self.title.chars().count() <= LONGEST_TITLE
            && self.program != Some(Tag::Quiz)
            && (1..=MOST_EXERCISES).contains(&self.items.len())
            && self.items.iter().all(has_task)
    }
}
