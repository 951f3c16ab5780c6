//! What a learner has achieved.

/// All checks of one exercise so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Record {
    pub(crate) tries: u32,
    /// The best, from 0 to 1.
    pub(crate) score: f64,
    /// The codes of the named mistakes, each once.
    pub(crate) mistakes: Vec<String>,
}

/// One checked or revealed answer.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[expect(clippy::struct_field_names, reason = "the event's detail has these names")]
pub struct Answer {
    pub(crate) correct: bool,
    /// From 0 to 1.
    pub(crate) score: f64,
    /// What was typed, or the route's length as text. Empty on revealing.
    pub(crate) answer: String,
    /// The code of the likely mistake.
    pub(crate) mistake: Option<String>,
}

impl Record {
    pub(crate) fn of(answer: Option<&Answer>) -> Self {
        let mut record = Self::default();
        answer.inspect(|answer| record.add(answer));
        record
    }

    pub(crate) fn add(&mut self, answer: &Answer) {
        self.tries = self.tries.saturating_add(1);
        self.score = self.score.max(answer.score);
        let new = answer.mistake.clone().filter(|mistake| !self.mistakes.contains(mistake));
        self.mistakes.extend(new);
    }

    /// `None` before the first check, unless the answer was revealed.
    pub(crate) fn best(&self, is_revealed: bool) -> Option<f64> {
        (self.tries > 0 || is_revealed).then_some(self.score)
    }

    /// Whether a record from outside could have been made here.
    pub(crate) fn is_possible(&self) -> bool {
        let is_code = |code: &String| code.len() <= 20;
        (0.0..=1.0).contains(&self.score)
            && self.mistakes.len() <= 20
            && self.mistakes.iter().all(is_code)
    }
}

/// The work on one task.
pub(crate) trait Exercise {
    type Task: PartialEq;

    fn task(&self) -> &Self::Task;
    fn is_begun(&self) -> bool;
}

/// The exercises that were worked on last. A host that passes through other attributes on its way
/// to an exercise, or sets the state first, loses nothing.
#[derive(Clone, Debug)]
pub(crate) struct Exercises<E>(Vec<E>);

impl<E> Default for Exercises<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: Exercise> Exercises<E> {
    const MOST: usize = 8;

    pub(crate) fn get(&self, task: &E::Task) -> Option<&E> {
        self.0.iter().find(|exercise| exercise.task() == task)
    }

    pub(crate) fn get_mut(&mut self, task: &E::Task) -> Option<&mut E> {
        self.0.iter_mut().find(|exercise| exercise.task() == task)
    }

    /// Keeps `exercise`, and forgets neither it nor the one for the task on screen.
    pub(crate) fn insert(&mut self, exercise: E, on_screen: &E::Task) {
        let is_spare = |other: &E| other.task() != on_screen;
        self.0.retain(|other| {
            other.task() != exercise.task() && (other.is_begun() || !is_spare(other))
        });
        if let Some(oldest) =
            self.0.iter().position(is_spare).filter(|_| self.0.len() >= Self::MOST)
        {
            self.0.remove(oldest);
        }
        self.0.push(exercise);
    }
}
