//! How a class did, from the codes that it handed in. Every answer is judged again.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::Quiz;
use crate::model::{Answer, Exhibit};
use crate::round::Recipe;
use crate::saved::hand_in::{Entry, HandIn, LONGEST_NAME, ShortExhibit, Source};
use crate::saved::{ExerciseState, State};
use crate::scene::{Kind, Marking, Scene};
use crate::session::Session;
use crate::tasks::{Task, Work};

#[derive(Default, Serialize, Tsify)]
pub struct Class {
    /// One for each round, in the order of their first codes.
    tables: Vec<Table>,
    damaged: Vec<Damaged>,
}

#[derive(Serialize, Tsify)]
struct Damaged {
    /// Its place among the codes.
    code: usize,
    name: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Table {
    /// That of its assignment, if it has one.
    id: Option<u32>,
    title: String,
    kinds: Vec<Kind>,
    rows: Vec<Row>,
    /// The exercise that earned least, from 0, unless everybody earned everything.
    hardest: Option<usize>,
    mistake: Option<CommonMistake>,
    #[serde(skip)]
    source: Option<Source>,
}

/// The first mistake that most pupils made.
#[derive(Serialize, Tsify)]
struct CommonMistake {
    code: String,
    pupils: usize,
    /// Where most of them made it, from 0.
    exercise: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Row {
    name: String,
    score: f64,
    exercises: Vec<Attempt>,
    /// The places of all its codes, also of those that a later one has replaced.
    codes: Vec<usize>,
    /// Whether another name has handed in the same work, as from a shared device.
    shares_work: bool,
    #[serde(skip)]
    seed: u32,
}

/// One pupil at one exercise.
#[derive(Serialize, Tsify)]
struct Attempt {
    score: f64,
    tries: u32,
    hints: u32,
    revealed: bool,
    first: Option<FirstWrong>,
}

#[derive(Serialize, Tsify)]
struct FirstWrong {
    answer: String,
    mistake: Option<String>,
    /// What an element needs to show it on the board.
    scene: Scene,
    #[tsify(type = "unknown")]
    state: State,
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

    fn attempt(&mut self, place: usize, Entry { draw, tries, help, exhibits }: Entry) -> Attempt {
        let [best, first] = exhibits.map(ShortExhibit::open);
        let is_strict = self.recipe.marking == Marking::Strict;
        let score = best.and_then(|best| {
            let (answer, _) = self.judge(place, draw, &best)?;
            let earned = if is_strict { answer.correct.into() } else { answer.score };
            Some(earned * 0.5_f64.powi(best.halvings.into()))
        });
        let first = first.and_then(|first| self.judge(place, draw, &first));
        let shown = |(Answer { answer, mistake, .. }, task): (Answer, Task)| FirstWrong {
            answer,
            mistake,
            scene: task.rules().scene(),
            state: State::Exercise(ExerciseState::of(&Session::new(task))),
        };
        Attempt {
            score: score.unwrap_or(0.0),
            tries,
            hints: help / 2,
            revealed: help % 2 == 1,
            first: first.map(shown),
        }
    }
}

fn recipe_of(source: &Source) -> Option<Recipe> {
    Some(match source {
        Source::Quiz(link) => Quiz::recipe_of(&Scene::from_fragment(link).ok()?)?,
        Source::Homework(homework) | Source::Children(homework, _) => {
            homework.is_possible().then_some(())?;
            let marking = if matches!(source, Source::Children(_, false)) {
                Marking::Generous
            } else {
                Marking::Strict
            };
            Recipe { marking, ..Recipe::of(homework.clone(), 0) }
        }
    })
}

impl Attempt {
    fn mistake(&self) -> Option<&str> {
        self.first.as_ref()?.mistake.as_deref()
    }
}

impl Row {
    /// It only ever grows as a pupil works on.
    fn effort(&self) -> u64 {
        let of =
            |one: &Attempt| u64::from(one.tries) + u64::from(one.hints) + u64::from(one.revealed);
        self.exercises.iter().map(of).sum()
    }
}

impl Table {
    fn new(source: Source, recipe: &Recipe) -> Self {
        Self {
            id: recipe.homework.as_ref().map(|own| own.id),
            title: recipe
                .homework
                .as_ref()
                .map_or_else(|| recipe.seed.clone().unwrap_or_default(), |own| own.title.clone()),
            kinds: (0..recipe.count).map(|place| recipe.kind(place)).collect(),
            rows: Vec::new(),
            hardest: None,
            mistake: None,
            source: Some(source),
        }
    }

    /// Two pupils with one name are two rows. Only a later hand-in of the same work replaces one.
    fn add(&mut self, mut row: Row) {
        let is_same = |other: &&mut Row| (&other.name, other.seed) == (&row.name, row.seed);
        let Some(kept) = self.rows.iter_mut().find(is_same) else { return self.rows.push(row) };
        if row.effort() >= kept.effort() {
            std::mem::swap(kept, &mut row);
        }
        kept.codes.extend(row.codes);
    }

    /// One with wrong answers comes first, since the class can look at those.
    fn hardest(&self) -> Option<usize> {
        let column = |place: usize| self.rows.iter().map(move |row| &row.exercises[place]);
        let lost = |place| column(place).map(|one| 1.0 - one.score).sum::<f64>();
        let tries = |place| column(place).map(|one| u64::from(one.tries)).sum::<u64>();
        let has_wrong_answers = |place| column(place).any(|one| one.first.is_some());
        (0..self.kinds.len()).rev().filter(|&place| lost(place) > 0.0).max_by(|&one, &other| {
            (has_wrong_answers(one).cmp(&has_wrong_answers(other)))
                .then(lost(one).total_cmp(&lost(other)))
                .then(tries(one).cmp(&tries(other)))
        })
    }

    fn common_mistake(&self) -> Option<CommonMistake> {
        let attempts = self.rows.iter().flat_map(|row| &row.exercises);
        let codes: BTreeSet<&str> = attempts.filter_map(Attempt::mistake).collect();
        let pupils = |code| {
            let made_it = |row: &&Row| row.exercises.iter().any(|one| one.mistake() == Some(code));
            self.rows.iter().filter(made_it).count()
        };
        let code = codes.into_iter().max_by_key(|&code| pupils(code))?;
        let pupils_at = |place: usize| {
            self.rows.iter().filter(|row| row.exercises[place].mistake() == Some(code)).count()
        };
        let exercise = (0..self.kinds.len())
            .max_by_key(|&place| (pupils_at(place), Some(place) == self.hardest))?;
        Some(CommonMistake { code: code.into(), pupils: pupils(code), exercise })
    }

    fn conclude(&mut self) {
        self.hardest = self.hardest();
        self.mistake = self.common_mistake();
        // So that namesakes keep their places when one hands in again.
        self.rows.sort_by_key(|row| row.seed);
        for same_work in self.rows.chunk_by_mut(|one, other| one.seed == other.seed) {
            let is_shared = same_work.len() > 1;
            for row in same_work.iter_mut() {
                row.shares_work = is_shared;
            }
        }
    }
}

impl Class {
    pub fn of(codes: &[String]) -> Self {
        let (mut class, mut rounds) = (Self::default(), Vec::new());
        for (place, code) in codes.iter().enumerate() {
            if HandIn::from_code(code)
                .and_then(|hand_in| class.add(place, hand_in, &mut rounds))
                .is_none()
            {
                class.damaged.push(Damaged { code: place, name: HandIn::name_in(code) });
            }
        }
        class.tables.iter_mut().for_each(Table::conclude);
        class
    }

    /// `None` for what no quiz could have written. `rounds` has the exercises of each table.
    fn add(&mut self, code: usize, hand_in: HandIn, rounds: &mut Vec<Exercises>) -> Option<()> {
        let HandIn { name, seed, round, exercises: entries } = hand_in;
        (name.chars().count() <= LONGEST_NAME).then_some(())?;
        let known = self.tables.iter().position(|table| table.source.as_ref() == Some(&round));
        let recipe =
            known.map_or_else(|| recipe_of(&round), |place| Some(rounds[place].recipe.clone()))?;
        (recipe.count == entries.len()).then_some(())?;
        let place = known.unwrap_or_else(|| {
            self.tables.push(Table::new(round, &recipe));
            rounds.push(Exercises { recipe, made: HashMap::new() });
            rounds.len() - 1
        });
        let own = &mut rounds[place];
        own.recipe.own_seed = seed;
        let exercises: Vec<_> =
            entries.into_iter().enumerate().map(|(at, entry)| own.attempt(at, entry)).collect();
        let score =
            exercises.iter().map(|one| one.score).sum::<f64>() / f64::from(exercises.len() as u32);
        self.tables[place].add(Row {
            name,
            score,
            exercises,
            codes: vec![code],
            shares_work: false,
            seed,
        });
        Some(())
    }
}
