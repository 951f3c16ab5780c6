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
            rows.extend(self.rows[code].clone().map(|row| Row { codes: vec![place], ..row }));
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
        let score =
            exercises.iter().map(|one| one.score).sum::<f64>() / f64::from(exercises.len() as u32);
        Some(Row { key, name, seed, score, exercises, codes: Vec::new(), shares_work: false })
    }
}

/// The exercises of one round. A class shares most of them, and a challenge is slow to make.
struct Exercises {
    recipe: Recipe,
    made: HashMap<(String, usize, u32), Option<Rc<Task>>>,
}

impl Exercises {
    fn task(&mut self, place: usize, draw: u32) -> Option<Rc<Task>> {
        let Self { recipe, made } = self;
        made.entry((recipe.seed(), place, draw))
            .or_insert_with(|| recipe.task(place, draw).map(Rc::new))
            .clone()
    }

    fn judge(
        &mut self,
        place: usize,
        draw: u32,
        exhibit: &Exhibit<Work>,
    ) -> Option<(Answer, Task)> {
        let mut task = Task::clone(&*self.task(place, exhibit.draw.unwrap_or(draw))?);
        task.rules_mut().resume(&exhibit.work)?;
        Some((task.rules().answer()?, task))
    }

    fn attempt(&mut self, place: usize, entry: Entry, renewed: bool) -> Attempt {
        let Entry { draw, tries, help, exhibits } = entry;
        let [best, first] = exhibits.map(ShortExhibit::open);
        let is_strict = self.recipe.marking == Marking::Strict;
        let score = best.and_then(|best| {
            let (answer, _) = self.judge(place, draw, &best)?;
            let earned = if is_strict { answer.correct.into() } else { answer.score };
            Some(earned * 0.5_f64.powi(best.halvings.into()))
        });
        let first = first.and_then(|first| self.judge(place, draw, &first));
        let shown = |(answer, task): (Answer, Task)| {
            let wrong = WrongAnswer::of(&answer, task.rules().flaw());
            FirstWrong {
                answer: Miss::of(&task, &wrong),
                mistake: wrong.code().map(Into::into),
                scene: task.rules().scene(),
                state: State::Exercise(ExerciseState::of(&Session::new(task))),
            }
        };
        Attempt {
            score: score.unwrap_or(0.0),
            tries,
            hints: help / 2,
            revealed: help % 2 == 1,
            renewed,
            first: first.map(shown).map(Rc::new),
        }
    }
}

/// `None` for what no quiz could have written.
pub(super) fn recipe_of(source: &Source) -> Option<Recipe> {
    Some(match source {
        Source::Quiz(link) => Quiz::recipe_of(&Scene::from_fragment(link).ok()?)?,
        Source::Assignment(assignment) | Source::Children(assignment, _) => {
            assignment.is_possible().then_some(())?;
            let marking = if matches!(source, Source::Children(_, false)) {
                Marking::Generous
            } else {
                Marking::Strict
            };
            Recipe { marking, ..Recipe::of(assignment.clone(), 0) }
        }
    })
}
