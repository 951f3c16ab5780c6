//! What a teacher is told about one exercise.

use serde::Serialize;
use tsify::Tsify;

use super::{ExerciseResult, Place, Round};
use crate::model::WrongAnswer;
use crate::tasks::Key;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    key: Key,
    result: ExerciseResult,
    /// The best one.
    answer: String,
    wrong: Vec<WrongAnswer>,
    /// Whether the exercise stands in for one that was revealed.
    is_renewed: bool,
    /// Whether it is an author's own, which has no fresh one.
    is_given: bool,
}

impl Round {
    pub(crate) fn reports(&self) -> Vec<Report> {
        let report = |(number, place): (usize, &Place)| {
            let record = place.progress().record;
            Report {
                key: place.task().map(|task| task.rules().key()).unwrap_or_default(),
                result: place.result(),
                answer: record.answer,
                wrong: record.wrong,
                is_renewed: place.earlier.was_revealed,
                is_given: !self.can_redraw(number),
            }
        };
        self.places.iter().enumerate().map(report).collect()
    }
}
