//! `<shortway-quiz>`.

use std::mem::{replace, take};

use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;
use tsify::Tsify;

use super::{Aside, Frame, Puzzle};
use crate::action::Effects;
use crate::error::excerpt;
use crate::fault::Fault;
use crate::round::{
    Assignment, Earlier, Item, Level, MOST_EXERCISES, Recipe, Report, Round, RoundAction, RoundView,
};
use crate::saved::hand_in::{Entry, HandIn, LONGEST_NAME, ShortExhibit, Source};
use crate::saved::{RoundState, round_id};
use crate::scene::{Attribute, Attributes, Change, Kind, Marking, Mode, Scene, Tag, word};
use crate::score::Exhibit;
use crate::session::{Progress, SharedSession};
use crate::tasks::Task;

pub(crate) struct Quiz {
    attributes: Attributes,
    faults: Vec<Fault>,
    id: String,
    round: Round,
    /// Whether the exercises are the element's children.
    has_children: bool,
    rounds: Aside<(String, Round)>,
    /// The last state that was set, if it is of another round.
    waiting: Option<RoundState>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct QuizView {
    frame: Frame,
    #[serde(flatten)]
    round: RoundView,
    /// The exercises, unless they are the element's children.
    tasks: Vec<Scene>,
    /// The properties of these names. Where the exercises differ, the first two are of the first.
    #[tsify(type = "'island' | 'spider'")]
    puzzle: Tag,
    task: Kind,
    difficulty: Level,
}

impl Quiz {
    /// `own_seed` is a random number. There is no round before the first `configure`.
    pub(crate) fn new(own_seed: u32) -> Self {
        let recipe = Recipe::usual(own_seed);
        Self {
            attributes: Attributes::default(),
            faults: Vec::new(),
            id: String::new(),
            round: Round::given(recipe, Vec::new()),
            has_children: false,
            rounds: Aside::new(),
            waiting: None,
        }
    }

    /// Forgets all work, for the next pupil. There is no round before the next `configure`.
    pub(crate) fn restart(&mut self, own_seed: u32) {
        *self = Self { attributes: take(&mut self.attributes), ..Self::new(own_seed) };
    }

    /// Takes a batch of attributes, and the scenes of all children in practice.
    pub(crate) fn configure(&mut self, changes: Vec<Change>, children: &[Scene]) {
        self.attributes.update(changes);
        let recipe = self.read_recipe();
        if children.len() > MOST_EXERCISES {
            self.faults.push(Fault::BadCount { value: children.len().to_string() });
        }
        let children = &children[..children.len().min(MOST_EXERCISES)];
        let id = round_id(&recipe, children);
        if id == self.id {
            self.round.recipe = recipe;
            return;
        }
        let round = match self.rounds.take(|(other, _)| *other == id) {
            Some((_, begun)) => begun,
            None if children.is_empty() => Round::generated(recipe),
            None => {
                let at = if self.has_children { self.round.at() } else { 0 };
                Round::given(recipe, self.sessions_for(children)).turned_to(at)
            }
        };
        let left = (replace(&mut self.id, id), replace(&mut self.round, round));
        if left.1.is_begun() {
            self.rounds.put(left);
        }
        self.has_children = !children.is_empty();
        if let Some(state) = self.waiting.take() {
            self.restore(state);
        }
    }

    fn read_recipe(&mut self) -> Recipe {
        let (attributes, faults) = (&self.attributes, &mut self.faults);
        faults.clear();
        let usual = Recipe::usual(self.round.recipe.own_seed);
        if let Some(text) = attributes.get(Attribute::Assignment) {
            let assignment = Assignment::from_text(text);
            faults.extend(assignment.is_none().then_some(Fault::BadAssignment));
            return assignment
                .map_or(usual.clone(), |assignment| Recipe::of(assignment, usual.own_seed));
        }
        let puzzles = attributes.choose(Attribute::Puzzle, &[Tag::Island, Tag::Spider], faults);
        let levels = attributes.choose(Attribute::Difficulty, Level::VARIANTS, faults);
        let count = attributes.get(Attribute::Count).and_then(|text| {
            let count =
                text.trim().parse().ok().filter(|count| (1..=MOST_EXERCISES).contains(count));
            faults.extend(count.is_none().then(|| Fault::BadCount { value: excerpt(text.trim()) }));
            count
        });
        let puzzle = puzzles.first().copied().unwrap_or(Tag::Island);
        let kinds = [puzzle.kinds(), &[Kind::Challenges]].concat();
        Recipe {
            puzzle,
            kind: attributes.choose(Attribute::Task, &kinds, faults).pop().unwrap_or(kinds[0]),
            marking: attributes.marking(faults),
            count: count.unwrap_or(usual.count),
            level: levels.first().copied().unwrap_or(Level::Rising),
            seed: attributes.seed().map(Into::into),
            ..usual
        }
    }

    /// Work belongs to its exercise: a child that stays keeps its session, and a changed one starts afresh.
    fn sessions_for(&self, children: &[Scene]) -> Vec<Option<SharedSession>> {
        let mut known: Vec<&SharedSession> = self.round.sessions().flatten().collect();
        let mut session_for = |child| {
            let fresh = Puzzle::of(child).session()?.clone();
            let asks_it = |session: &&SharedSession| {
                session.borrow().task().asks_the_same(fresh.borrow().task())
            };
            Some(
                known
                    .iter()
                    .position(asks_it)
                    .map_or(fresh.clone(), |place| known.remove(place).clone()),
            )
        };
        children.iter().map(&mut session_for).collect()
    }

    /// Lets an element work on the session in this place.
    pub(crate) fn attach(&self, place: usize, exercise: &mut Puzzle) {
        if let Some(session) = self.round.sessions().nth(place).flatten() {
            exercise.attach(session, self.round.recipe.marking);
        }
    }

    /// Puts other exercises in the place of those that count.
    pub(crate) fn preview(&mut self) {
        (self.round, self.has_children) = (self.round.preview(), false);
    }

    pub(crate) fn dispatch<'a>(&mut self, action: impl Deserializer<'a>) -> Effects {
        RoundAction::deserialize(action)
            .map(|action| self.round.dispatch(action))
            .unwrap_or_default()
    }

    /// Homework and children take the place of the attributes `puzzle` and `task`.
    fn subject(&self) -> (Tag, Kind) {
        let recipe = &self.round.recipe;
        let is_chosen = self.has_children || recipe.assignment.is_some();
        let first = self.round.sessions().flatten().next().filter(|_| is_chosen);
        let scene = first.map(|session| session.borrow().task().rules().scene());
        scene.map_or((recipe.puzzle, recipe.kind), |scene| (scene.tag, scene.kind()))
    }

    pub(crate) fn view(&self) -> QuizView {
        let scene = |task: &Task| {
            let mut scene = task.rules().scene();
            scene.attributes.push((Attribute::Mode, word(Mode::Practice).into()));
            let marking =
                Some(self.round.recipe.marking).filter(|&marking| marking == Marking::Strict);
            scene
                .attributes
                .extend(marking.map(|marking| (Attribute::Marking, word(marking).into())));
            scene
        };
        // With a bad attribute, this would be another round than the author means.
        let mode = self.faults.is_empty().then_some(Mode::Practice);
        let assignment_title = self.round.recipe.assignment.as_ref().map(|own| own.title.clone());
        let (puzzle, task) = self.subject();
        QuizView {
            puzzle,
            task,
            difficulty: self.round.recipe.overall_level(),
            frame: Frame {
                fault: self.faults.first().cloned(),
                mode,
                assignment_title,
                marking: self.round.recipe.marking,
                ..Frame::default()
            },
            round: self.round.view(),
            tasks: self.round.tasks().iter().filter(|_| !self.has_children).map(scene).collect(),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        self.round.recipe.scene()
    }

    pub(crate) fn score(&self) -> f64 {
        self.round.score()
    }

    pub(crate) fn state(&self) -> RoundState {
        RoundState::of(&self.round, &self.id)
    }

    /// `None` if the scene has a fault.
    pub(crate) fn recipe_of(scene: &Scene) -> Option<Recipe> {
        let mut quiz =
            Self { attributes: Attributes::of(scene.attributes.clone()), ..Self::new(0) };
        Some(quiz.read_recipe()).filter(|_| quiz.faults.is_empty())
    }

    fn source(&self) -> Source {
        let recipe = &self.round.recipe;
        if self.has_children {
            let given = |task: &Task| Item::Given(task.rules().scene().to_fragment());
            let items = self.round.tasks().iter().map(given).collect();
            let own =
                Assignment { id: 0, title: String::new(), is_varied: false, program: None, items };
            return Source::Children(own, recipe.marking == Marking::Strict);
        }
        recipe
            .assignment
            .clone()
            .map_or_else(|| Source::Quiz(recipe.scene().to_fragment()), Source::Assignment)
    }

    /// The code that holds the name, the round and the work.
    pub(crate) fn hand_in(&self, name: &str) -> String {
        let entry = |(earlier, progress): (Earlier, Progress)| {
            let revealed = earlier.was_revealed || progress.is_given_up();
            let Progress { work, hints, record, mut evidence, .. } = progress;
            // A state of an earlier release has no evidence but the work on screen.
            if record.score > 0.0 && record.strict.is_empty() {
                evidence.best.get_or_insert(Exhibit { work, halvings: 0, draw: None });
            }
            let hints = earlier.hints.saturating_add(hints.into());
            let help = hints.saturating_mul(2) | u32::from(revealed);
            let exhibits = [evidence.best, evidence.first_wrong].map(ShortExhibit::of);
            Entry { draw: earlier.draw, tries: record.tries, help, exhibits }
        };
        let has_exercise = self.round.sessions().map(|session| session.is_some());
        let places = self.round.progress().into_iter().zip(has_exercise);
        let exercises = places.filter(|place| place.1).map(|place| entry(place.0)).collect();
        let name = name
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .chars()
            .take(LONGEST_NAME)
            .collect();
        HandIn { name, seed: self.round.recipe.own_seed, round: self.source(), exercises }.to_code()
    }

    pub(crate) fn reports(&self) -> Vec<Report> {
        self.round.reports()
    }

    /// Adds a state to the work that is there. False unless it is a state of this round.
    pub(crate) fn merge(&mut self, state: &RoundState) -> bool {
        state.open(&self.round, &self.id).map(|other| self.round.merge(other)).is_some()
    }

    pub(crate) fn restore(&mut self, state: RoundState) {
        match state.open(&self.round, &self.id) {
            Some(round) => (self.round, self.waiting) = (round, None),
            None => self.waiting = Some(state),
        }
    }
}
