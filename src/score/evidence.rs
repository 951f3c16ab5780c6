//! The work behind a record, which a teacher's page judges again.

use serde::{Deserialize, Serialize};

/// A checked answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exhibit<Work> {
    pub(crate) work: Work,
    /// How often strict marking had halved the point by then.
    pub(crate) halvings: u8,
    /// Which of the exercises drawn for its place in a round it answers. `None` for the present one.
    pub(crate) draw: Option<u32>,
}

/// The two answers that a teacher gets to see. `Work` is a task's work, or its saved form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evidence<Work> {
    /// The answer that earned the score.
    pub(crate) best: Option<Exhibit<Work>>,
    pub(crate) first_wrong: Option<Exhibit<Work>>,
}

impl<Work> Default for Evidence<Work> {
    fn default() -> Self {
        Self { best: None, first_wrong: None }
    }
}

impl<Work> Evidence<Work> {
    pub(crate) fn is_empty(&self) -> bool {
        self.best.is_none() && self.first_wrong.is_none()
    }

    /// Converts the work of each exhibit, and drops an exhibit whose work cannot be converted.
    pub(crate) fn filter_map<Other>(
        self,
        convert: impl Fn(Work) -> Option<Other>,
    ) -> Evidence<Other> {
        let converted = |Exhibit { work, halvings, draw }| {
            Some(Exhibit { work: convert(work)?, halvings, draw })
        };
        Evidence {
            best: self.best.and_then(converted),
            first_wrong: self.first_wrong.and_then(converted),
        }
    }

    /// Labels the present exercise's exhibits with its draw, before another exercise replaces it.
    pub(crate) fn labelled(mut self, draw: u32) -> Self {
        for exhibit in self.best.iter_mut().chain(&mut self.first_wrong) {
            exhibit.draw.get_or_insert(draw);
        }
        self
    }
}
