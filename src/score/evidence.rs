//! The work behind a record, which a teacher's page judges again.

/// A checked answer.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Exhibit<Work> {
    pub(crate) work: Work,
    /// How often strict marking had halved the point by then.
    pub(crate) halvings: u8,
    /// The draw of its exercise, once another has taken that one's place in a round.
    pub(crate) draw: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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

    /// The same with its work in another form, without what has none.
    pub(crate) fn map<Other>(self, change: impl Fn(Work) -> Option<Other>) -> Evidence<Other> {
        let changed = |Exhibit { work, halvings, draw }| {
            Some(Exhibit { work: change(work)?, halvings, draw })
        };
        Evidence {
            best: self.best.and_then(changed),
            first_wrong: self.first_wrong.and_then(changed),
        }
    }

    /// For when the exercise of this draw gives way to another.
    pub(crate) fn dated(mut self, draw: u32) -> Self {
        for exhibit in self.best.iter_mut().chain(&mut self.first_wrong) {
            exhibit.draw.get_or_insert(draw);
        }
        self
    }
}
