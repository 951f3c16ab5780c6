//! How a class did, from the codes that it handed in. Every answer is judged again.

use std::collections::HashMap;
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
    title: String,
    kinds: Vec<Kind>,
    rows: Vec<Row>,
    /// The places of all its codes, also of those that a later one has replaced.
    codes: Vec<usize>,
    /// The exercise that earned least, from 0, unless everybody earned everything.
    hardest: Option<usize>,
    /// The commonest first mistake, and how many pupils made it.
    mistake: Option<(String, usize)>,
    #[serde(skip)]
    source: Option<Source>,
}

#[derive(Serialize, Tsify)]
struct Row {
    name: String,
    score: f64,
    exercises: Vec<Attempt>,
    #[serde(skip)]
    seed: u32,
}

/// One pupil at one exercise.
#[derive(Serialize, Tsify)]
struct Attempt {
    score: f64,
    tries: u32,
    hints: u32,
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

    fn attempt(&mut self, place: usize, Entry { draw, tries, hints, exhibits }: Entry) -> Attempt {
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
        Attempt { score: score.unwrap_or(0.0), tries, hints, first: first.map(shown) }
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

impl Row {
    /// It only ever grows as a pupil works on.
    fn effort(&self) -> u64 {
        self.exercises.iter().map(|one| u64::from(one.tries) + u64::from(one.hints)).sum()
    }
}

impl Table {
    fn new(source: Source, recipe: &Recipe) -> Self {
        Self {
            title: recipe
                .homework
                .as_ref()
                .map_or_else(|| recipe.seed.clone().unwrap_or_default(), |own| own.title.clone()),
            kinds: (0..recipe.count).map(|place| recipe.kind(place)).collect(),
            rows: Vec::new(),
            codes: Vec::new(),
            hardest: None,
            mistake: None,
            source: Some(source),
        }
    }

    /// Two pupils with one name are two rows. Only a later hand-in of the same work replaces one.
    fn add(&mut self, row: Row) {
        match self.rows.iter_mut().find(|other| (&other.name, other.seed) == (&row.name, row.seed))
        {
            Some(other) if row.effort() >= other.effort() => *other = row,
            Some(_) => {}
            None => self.rows.push(row),
        }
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

    fn conclude(&mut self) {
        self.hardest = self.hardest();
        let mistakes = |row: &'_ Row| -> Vec<String> {
            row.exercises.iter().filter_map(|one| one.first.as_ref()?.mistake.clone()).collect()
        };
        let of_pupils: Vec<Vec<String>> = self.rows.iter().map(mistakes).collect();
        let mut codes = of_pupils.concat();
        codes.sort();
        codes.dedup();
        let counted = |code: String| {
            let pupils = of_pupils.iter().filter(|own| own.contains(&code)).count();
            (code, pupils)
        };
        self.mistake = codes.into_iter().map(counted).max_by_key(|(_, pupils)| *pupils);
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
        self.tables[place].codes.push(code);
        self.tables[place].add(Row { name, score, exercises, seed });
        Some(())
    }
}
