//! Judges the answers in a class's codes again. A code holds no score.

use std::collections::HashMap;
use std::rc::Rc;

use super::filing::{Normalise, row_key};
use super::table::{Attempt, FirstWrong, Row, Table};
use crate::round::{Miss, Recipe};
use crate::saved::hand_in::{Entry, HandIn, ShortExhibit, Source};
use crate::saved::{ExerciseState, State};
use crate::scene::{Marking, Scene};
use crate::score::{Answer, Exhibit, WrongAnswer};
use crate::session::Session;
use crate::tasks::{Task, Work};
use crate::widget::Quiz;

/// Makes the table of one round, and judges each code only once.
pub struct Marker {
    source: Source,
    exercises: Exercises,
    normalise: Normalise,
    /// By code. `None` for one that is damaged or of another round.
    rows: HashMap<String, Option<Row>>,
}

impl Marker {
    /// For the round of this code. `None` if the code is damaged.
    pub fn new(code: &str, normalise: Normalise) -> Option<Self> {
        let source = HandIn::from_code(code)?.round;
        let exercises = Exercises { recipe: recipe_of(&source)?, made: HashMap::new() };
        Some(Self { source, exercises, normalise, rows: HashMap::new() })
    }

    /// It leaves out the codes of other rounds.
    pub fn table(&mut self, codes: &[String]) -> Table {
        let mut rows = Vec::new();
        for (place, code) in codes.iter().enumerate() {
            if !self.rows.contains_key(code) {
                let row = self.judge(code);
                self.rows.insert(code.clone(), row);
            }
            if let Some(row) = &self.rows[code] {
                rows.push(Row { codes: vec![place], ..row.clone() });
            }
        }
        let recipe = &self.exercises.recipe;
        Table::of((0..recipe.count).map(|place| recipe.kind(place)).collect(), rows)
    }

    fn judge(&mut self, code: &str) -> Option<Row> {
        let hand_in = HandIn::from_code(code)?;
        let key = row_key(&hand_in, self.normalise);
        let HandIn { name, seed, round, exercises: entries } = hand_in;
        if round != self.source || entries.len() != self.exercises.recipe.count {
            return None;
        }
        self.exercises.recipe.own_seed = seed;
        let draws: Vec<u32> = entries.iter().map(|entry| entry.draw).collect();
        let renewed = self.exercises.recipe.renewed(&draws);
        let attempt =
            |(place, entry)| self.exercises.attempt(place, entry, renewed.contains(&place));
        let exercises: Vec<_> = entries.into_iter().enumerate().map(attempt).collect();
        let total: f64 = exercises.iter().map(|attempt| attempt.score).sum();
        let score = total / f64::from(exercises.len() as u32);
        Some(Row { key, name, seed, score, exercises, codes: Vec::new(), shares_work: false })
    }
}

/// The exercises of one round. A class shares most of them, and a challenge is slow to make.
struct Exercises {
    recipe: Recipe,
    /// By seed, place and draw.
    made: HashMap<(String, usize, u32), Option<Rc<Task>>>,
}

impl Exercises {
    fn task(&mut self, place: usize, draw: u32) -> Option<Rc<Task>> {
        let Self { recipe, made } = self;
        made.entry((recipe.seed(), place, draw))
            .or_insert_with(|| recipe.task(place, draw).map(Rc::new))
            .clone()
    }

    /// The exhibit's answer, and its task with the work on it. `draw` is that of the place's
    /// present exercise.
    fn judge(
        &mut self,
        place: usize,
        draw: u32,
        exhibit: &Exhibit<Work>,
    ) -> Option<(Answer, Task)> {
        let blank = self.task(place, exhibit.draw.unwrap_or(draw))?;
        let mut task = Task::clone(&blank);
        let is_resumed = task.rules_mut().resume(&exhibit.work);
        if !is_resumed {
            return None;
        }
        Some((task.rules().answer()?, task))
    }

    /// What the exhibit earns. `None` if it is no answer to its exercise.
    fn score(&mut self, place: usize, draw: u32, exhibit: &Exhibit<Work>) -> Option<f64> {
        let (answer, _) = self.judge(place, draw, exhibit)?;
        let is_strict = self.recipe.marking == Marking::Strict;
        let earned = if is_strict { answer.correct.into() } else { answer.score };
        Some(earned * 0.5_f64.powi(exhibit.halvings.into()))
    }

    fn first_wrong(
        &mut self,
        place: usize,
        draw: u32,
        exhibit: &Exhibit<Work>,
    ) -> Option<FirstWrong> {
        let (answer, task) = self.judge(place, draw, exhibit)?;
        let wrong = WrongAnswer::of(&answer, task.rules().flaw());
        Some(FirstWrong {
            answer: Miss::of(&task, &wrong),
            mistake: wrong.code().map(Into::into),
            scene: task.rules().scene(),
            state: State::Exercise(ExerciseState::of(&Session::new(task))),
        })
    }

    fn attempt(&mut self, place: usize, entry: Entry, renewed: bool) -> Attempt {
        let hints = entry.hints();
        let revealed = entry.was_revealed();
        let [best, first] = entry.exhibits.map(ShortExhibit::open);
        let score = best.and_then(|best| self.score(place, entry.draw, &best));
        let first = first.and_then(|first| self.first_wrong(place, entry.draw, &first));
        Attempt {
            score: score.unwrap_or(0.0),
            tries: entry.tries,
            hints,
            revealed,
            renewed,
            first: first.map(Rc::new),
        }
    }
}

/// `None` for what no quiz could have written.
pub(super) fn recipe_of(source: &Source) -> Option<Recipe> {
    let (assignment, is_strict) = match source {
        Source::Quiz(link) => return Quiz::recipe_of(&Scene::from_fragment(link).ok()?),
        Source::Assignment(assignment) => (assignment, true),
        Source::Children(assignment, is_strict) => (assignment, *is_strict),
    };
    if !assignment.is_possible() {
        return None;
    }
    let marking = if is_strict { Marking::Strict } else { Marking::Generous };
    Some(Recipe { marking, ..Recipe::of(assignment.clone(), 0) })
}
