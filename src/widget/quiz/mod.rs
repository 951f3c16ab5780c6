//! `<shortway-quiz>`.

mod attributes;
mod handing_in;

use std::mem::{replace, take};

use serde::Serialize;
use tsify::Tsify;

use super::{Aside, Frame, Puzzle, UnknownAction};
use crate::action::Effects;
use crate::fault::Fault;
use crate::round::{Level, MOST_EXERCISES, Recipe, Report, Round, RoundAction, RoundView};
use crate::saved::{RoundState, round_id};
use crate::scene::{Attribute, AttributeChange, Attributes, Kind, Marking, Mode, Scene, Tag, word};
use crate::session::SharedSession;
use crate::tasks::Task;
use attributes::read_recipe;

pub(crate) struct Quiz {
    attributes: Attributes,
    faults: Vec<Fault>,
    /// Tells this round from those of other attributes or children.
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
    pub(crate) fn configure(&mut self, changes: Vec<AttributeChange>, children: &[Scene]) {
        self.attributes.update(changes);
        self.faults.clear();
        let recipe = read_recipe(&self.attributes, self.round.recipe.own_seed, &mut self.faults);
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
        let id_before = replace(&mut self.id, id);
        let round_before = replace(&mut self.round, round);
        if round_before.is_begun() {
            self.rounds.put((id_before, round_before));
        }
        self.has_children = !children.is_empty();
        if let Some(state) = self.waiting.take() {
            self.restore(state);
        }
    }

    /// Work belongs to its exercise: a child that stays keeps its session, and a changed one starts afresh.
    fn sessions_for(&self, children: &[Scene]) -> Vec<Option<SharedSession>> {
        let mut known: Vec<&SharedSession> = self.round.sessions().flatten().collect();
        let mut sessions = Vec::new();
        for child in children {
            let mut session = Puzzle::of(child).session().cloned();
            let begun = session.as_ref().and_then(|fresh| {
                let fresh = fresh.borrow();
                known.iter().position(|known| known.borrow().task().asks_the_same(fresh.task()))
            });
            if let Some(place) = begun {
                session = Some(known.remove(place).clone());
            }
            sessions.push(session);
        }
        sessions
    }

    /// Lets an element work on the session in this place.
    pub(crate) fn attach(&self, place: usize, exercise: &mut Puzzle) {
        if let Some(session) = self.round.sessions().nth(place).flatten() {
            exercise.attach(session, self.round.recipe.marking);
        }
    }

    /// Puts other exercises in the place of those that count.
    pub(crate) fn preview(&mut self) {
        self.round = self.round.preview();
        self.has_children = false;
    }

    /// Takes an action as JSON.
    pub(crate) fn dispatch(&mut self, action: &str) -> Result<Effects, UnknownAction> {
        match serde_json::from_str::<RoundAction>(action) {
            Ok(action) => Ok(self.round.dispatch(action)),
            Err(_) => Err(UnknownAction::of(action)),
        }
    }

    /// The puzzle and the task. An assignment or children take the place of those attributes.
    fn subject(&self) -> (Tag, Kind) {
        let recipe = &self.round.recipe;
        let are_chosen = self.has_children || recipe.assignment.is_some();
        if are_chosen && let Some(first) = self.round.sessions().flatten().next() {
            let scene = first.borrow().task().rules().scene();
            return (scene.tag, scene.kind());
        }
        (recipe.puzzle, recipe.kind)
    }

    /// The scene of the element that shows this task.
    fn exercise_scene(&self, task: &Task) -> Scene {
        let mut scene = task.rules().scene();
        scene.attributes.push((Attribute::Mode, word(Mode::Practice).into()));
        if self.round.recipe.marking == Marking::Strict {
            scene.attributes.push((Attribute::Marking, word(Marking::Strict).into()));
        }
        scene
    }

    pub(crate) fn view(&self) -> QuizView {
        let recipe = &self.round.recipe;
        let frame = Frame {
            fault: self.faults.first().cloned(),
            // With a bad attribute, this would be another round than the author means.
            mode: self.faults.is_empty().then_some(Mode::Practice),
            assignment_title: recipe.assignment.as_ref().map(|assignment| assignment.title.clone()),
            marking: recipe.marking,
            ..Frame::default()
        };
        let generated = if self.has_children { Vec::new() } else { self.round.tasks() };
        let (puzzle, task) = self.subject();
        QuizView {
            frame,
            round: self.round.view(),
            tasks: generated.iter().map(|task| self.exercise_scene(task)).collect(),
            puzzle,
            task,
            difficulty: recipe.overall_level(),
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
        let mut faults = Vec::new();
        let recipe = read_recipe(&Attributes::of(scene.attributes.clone()), 0, &mut faults);
        faults.is_empty().then_some(recipe)
    }

    pub(crate) fn reports(&self) -> Vec<Report> {
        self.round.reports()
    }

    /// Adds a state to the work that is there. False unless it is a state of this round.
    pub(crate) fn merge(&mut self, state: &RoundState) -> bool {
        let Some(other) = state.open(&self.round, &self.id) else { return false };
        self.round.merge(other);
        true
    }

    /// The state of another round waits until the quiz is given that round.
    pub(crate) fn restore(&mut self, state: RoundState) {
        match state.open(&self.round, &self.id) {
            Some(round) => {
                self.round = round;
                self.waiting = None;
            }
            None => self.waiting = Some(state),
        }
    }
}
