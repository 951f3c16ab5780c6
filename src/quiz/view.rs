//! What the quiz shows, as plain data for the templates.

use super::{Entry, QuizModel, Work};
use crate::model::{Frame, Record};
use crate::scene::{Mode, Scene};

/// How one exercise of a round went.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct ExerciseResult {
    /// The best, from 0 to 1.
    pub(super) score: f64,
    pub(super) tries: u32,
    pub(super) hints: u32,
    pub(super) revealed: bool,
    /// The codes of the named mistakes, each once.
    pub(super) mistakes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct QuizView {
    pub(super) frame: Frame,
    /// From 0. Past the last exercise, it is the summary.
    pub(super) at: usize,
    /// The generated exercises. There are none if the author has given some.
    pub(super) tasks: Vec<Scene>,
    /// For the exercise on screen.
    pub(super) work: Option<(Work, Record)>,
    pub(super) results: Vec<ExerciseResult>,
    /// The best answer to each exercise.
    answers: Vec<String>,
    /// Whether each stands in for one that was revealed.
    renewed: Vec<bool>,
    pub(super) can_renew: bool,
}

impl QuizView {
    pub(super) fn of(model: &QuizModel) -> Self {
        let result =
            |Entry { record, earlier_hints, was_revealed, work, .. }: &Entry| ExerciseResult {
                score: record.score,
                tries: record.tries,
                hints: earlier_hints.saturating_add(work.hints.into()),
                revealed: *was_revealed || work.revealed,
                mistakes: record.mistakes.clone(),
            };
        // With a bad attribute, this would be another round than the author means.
        let mode = model.settings.fault().is_none().then_some(Mode::Practice);
        Self {
            frame: Frame::new(&model.settings, mode, None),
            at: model.at,
            tasks: model.tasks.iter().map(|task| task.scene.clone()).collect(),
            work: model
                .entries
                .get(model.at)
                .map(|entry| (entry.work.clone(), entry.record.clone())),
            results: model.entries.iter().map(result).collect(),
            answers: model.entries.iter().map(|entry| entry.answer.clone()).collect(),
            renewed: model.entries.iter().map(|entry| entry.was_revealed).collect(),
            can_renew: model.can_renew(),
        }
    }
}
