//! All that `<shortway-quiz>` holds: a round of exercises, and a learner's results.
//!
//! Each exercise is an element with a model of its own. The quiz hears of its answers and its work,
//! and gives the work back when the learner returns to it.

mod round;
mod state;
mod view;
mod work;

pub(crate) use state::{QuizState, SavedEntry};
pub(crate) use work::Work;

use crate::error::excerpt;
use crate::model::{Action, Effects, Fault, Model, OnScreen, Record, Topic};
use crate::scene::{Attribute, Scene, Settings, Tag, checksum};
use crate::words::Word;
use round::{Level, Recipe, Task};
use view::QuizView;

const MOST_EXERCISES: usize = 20;

/// One place in the round. A fresh exercise takes over its results.
#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    record: Record,
    /// Of the exercises that stood in this place before.
    earlier_hints: u32,
    was_revealed: bool,
    /// The last of the answers with the best score, shortened.
    answer: String,
    work: Work,
}

#[derive(Clone, Debug)]
pub(crate) struct QuizModel {
    settings: Settings,
    puzzle: Tag,
    count: usize,
    level: Level,
    /// For a quiz without the attribute `seed`.
    own_seed: u32,
    /// The author's own exercises, as links. If there are any, `tasks` is empty.
    children: Vec<String>,
    tasks: Vec<Task>,
    entries: Vec<Entry>,
    at: usize,
    /// The last state that was set, or the work on a round that other attributes have put aside.
    waiting: Option<QuizState>,
}

impl QuizModel {
    /// `own_seed` is a random number.
    pub(crate) fn new(own_seed: u32) -> Self {
        let mut model = Self {
            settings: Settings::new(Tag::Quiz),
            puzzle: Tag::Island,
            count: 5,
            level: Level::Rising,
            own_seed,
            children: Vec::new(),
            tasks: Vec::new(),
            entries: Vec::new(),
            at: 0,
            waiting: None,
        };
        model.reconfigure(|_| {});
        model
    }

    fn recipe(&self) -> Recipe {
        let seed = self.settings.seed.clone().unwrap_or_else(|| self.own_seed.to_string());
        Recipe { puzzle: self.puzzle, count: self.count, level: self.level, seed }
    }

    fn checksum(&self) -> String {
        checksum(&if self.children.is_empty() {
            self.scene().to_fragment()
        } else {
            self.children.join(" ")
        })
    }

    /// Starts the round that `change` leads to, unless it is the same one.
    fn reconfigure(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.saved();
        let is_begun = self.entries.iter().any(|entry| *entry != Entry::default());
        change(self);
        if self.checksum() != before.round || self.entries.is_empty() {
            self.tasks = if self.children.is_empty() { self.recipe().tasks() } else { Vec::new() };
            (self.entries, self.at) =
                (vec![Entry::default(); self.tasks.len() + self.children.len()], 0);
            let waiting = self.waiting.take().filter(|state| self.load(state).is_none());
            self.waiting = waiting.or(is_begun.then_some(before));
        }
    }

    pub(crate) fn set_children(&mut self, mut children: Vec<String>) {
        let excess = (children.len() > MOST_EXERCISES)
            .then(|| Fault::BadCount { value: children.len().to_string() });
        // A quiz has no `map`, so that attribute stands for its children.
        self.settings.blame(Attribute::Map, excess);
        children.truncate(MOST_EXERCISES);
        self.reconfigure(|model| model.children = children);
    }

    /// Whether the point of the exercise on screen can only be earned with another one.
    fn can_renew(&self) -> bool {
        self.at < self.tasks.len()
            && self.entries[self.at].work.revealed
            && self.entries[self.at].record.score < 1.0
    }

    fn renew(&mut self) -> Option<()> {
        let at = Some(self.at).filter(|_| self.can_renew())?;
        let mut known = self.recipe().tasks();
        known.extend_from_slice(&self.tasks);
        self.tasks[at] = self.recipe().new_task(at, self.tasks[at].draw + 1, &known)?;
        let entry = &mut self.entries[at];
        entry.earlier_hints += u32::from(std::mem::take(&mut entry.work).hints);
        entry.was_revealed = true;
        Some(())
    }
}

fn shortened(answer: &str) -> String {
    excerpt(&answer.trim().replace(|c: char| c.is_control() || matches!(c, '"' | '\\'), " "))
}

impl Model for QuizModel {
    type View = QuizView;
    type State = QuizState;

    fn set(&mut self, name: Attribute, value: Option<&str>) {
        let text = value.unwrap_or_default().trim();
        self.reconfigure(|model| {
            let settings = &mut model.settings;
            match name {
                Attribute::Puzzle => {
                    model.puzzle = *settings
                        .words(name, text, &[Tag::Island, Tag::Spider])
                        .first()
                        .unwrap_or(&Tag::Island);
                }
                Attribute::Difficulty => {
                    model.level =
                        *settings.words(name, text, Level::ALL).first().unwrap_or(&Level::Rising);
                }
                Attribute::Count => {
                    let count = if text.is_empty() { Some(5) } else { text.parse().ok() };
                    let count = count.filter(|count| (1..=MOST_EXERCISES).contains(count));
                    settings.blame(
                        name,
                        count.is_none().then(|| Fault::BadCount { value: excerpt(text) }),
                    );
                    model.count = count.unwrap_or(model.count);
                }
                _ => settings.set(name, value),
            }
        });
    }

    fn settle(&mut self) {}

    fn restore(&mut self, state: QuizState) {
        self.waiting = self.load(&state).is_none().then_some(state);
    }

    fn act(&mut self, action: Action) -> Effects {
        match (action, self.entries.get_mut(self.at)) {
            (Action::Worked(work), Some(entry)) => entry.work = work,
            // Once the answer is known, a check is no longer a try.
            (Action::Answered(answer), Some(entry))
                if entry.record.score < 1.0 && !entry.work.revealed =>
            {
                if answer.score >= entry.record.score {
                    entry.answer = shortened(&answer.answer);
                }
                entry.record.add(&answer);
            }
            (Action::Step(place), _) if place != self.at => {
                self.at = place.min(self.entries.len());
                return Effects { progressed: true, ..Topic::Step.into() };
            }
            (Action::Renew, _) => {
                let renewed =
                    self.renew().map(|()| Effects { progressed: true, ..Topic::Step.into() });
                return renewed.unwrap_or_default();
            }
            _ => {}
        }
        // The exercise has fired the events of its own progress.
        Effects::default()
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn view(&self) -> QuizView {
        QuizView::of(self)
    }

    fn on_screen(&self) -> OnScreen {
        OnScreen { show: String::new(), step: 1, index: "0".into(), covered: false }
    }

    fn scene(&self) -> Scene {
        let mut attributes = vec![
            (Attribute::Puzzle, self.puzzle.name().to_owned()),
            (Attribute::Count, self.count.to_string()),
            (Attribute::Difficulty, self.level.name().to_owned()),
        ];
        attributes.extend(self.settings.seed.clone().map(|seed| (Attribute::Seed, seed)));
        Scene { tag: Tag::Quiz, attributes }
    }

    fn state(&self) -> Option<QuizState> {
        Some(self.saved())
    }

    fn score(&self) -> Option<f64> {
        let sum: f64 = self.entries.iter().map(|entry| entry.record.score).sum();
        Some(sum / f64::from(self.entries.len().max(1) as u8))
    }
}

#[cfg(test)]
mod tests;
