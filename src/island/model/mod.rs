//! All that `<shortway-island>` holds, and the actions that change it.

mod attributes;
mod editing;
mod import;
mod line;
mod practice;
mod review;
mod view;

use num_bigint::BigUint;

pub(crate) use practice::IslandState;
pub(crate) use view::IslandView;

use super::board::Board;
use super::cell::{Cell, Offset};
use super::{Length, to_decimal};
use crate::model::{Action, Effects, Exercises, History, Model, OnScreen, Panel, Topic};
use crate::scene::{Attribute, Layer, Mode, Scene, Settings, Shown, Tag};
use crate::words::joined;
use attributes::Given;
use editing::Stroke;
use import::Notice;
use practice::Practice;
use review::Review;

/// The puzzle's worked example, in a wider sea.
const EXAMPLE: &str = include_str!("example.txt");

/// One step of the history.
#[derive(Clone, Debug, PartialEq)]
struct Drawing {
    board: Board,
    /// Somebody's route, shown in place of ours.
    route: Option<Review>,
    /// Edits keep this number, and a map that takes the place of the drawing gets a new one.
    number: u32,
}

/// What takes too long to work out during a stroke.
#[derive(Clone, Debug, Default)]
struct RouteCount {
    is_current: bool,
    /// `None` where the routes are not counted.
    count: Option<BigUint>,
}

#[derive(Clone, Debug)]
pub(crate) struct IslandModel {
    settings: Settings,
    given: Given,
    history: History<Drawing>,
    drawings_begun: u32,
    stroke: Option<Stroke>,
    cursor: Cell,
    is_erasing: bool,
    /// Which shortest route is shown, with its cells, unless it is the first.
    chosen: Option<(BigUint, Vec<Cell>)>,
    route_count: RouteCount,
    /// The proof is a layer, and so is not held here.
    panel: Option<Panel>,
    /// Text in the map box that has not been used yet.
    draft: Option<String>,
    notice: Option<Notice>,
    /// What the last stroke did to the length.
    cost: Option<Length>,
    exercises: Exercises<Practice>,
}

impl Default for IslandModel {
    fn default() -> Self {
        let board = Board::from_rows(EXAMPLE.trim_end());
        Self {
            settings: Settings::new(Tag::Island),
            given: Given::default(),
            history: History::new(Drawing { board, route: None, number: 0 }),
            drawings_begun: 0,
            stroke: None,
            cursor: Cell::new(1, 1),
            is_erasing: false,
            chosen: None,
            route_count: RouteCount::default(),
            panel: None,
            draft: None,
            notice: None,
            cost: None,
            exercises: Exercises::default(),
        }
    }
}

impl IslandModel {
    /// The board without the stroke under way.
    fn board(&self) -> &Board {
        &self.history.present().board
    }

    /// `None` if there is nothing to show. An empty board is nothing to practise on.
    fn mode(&self) -> Option<Mode> {
        match self.settings.mode.filter(|_| !self.is_refused())? {
            Mode::Practice if !self.board().map().has_land() => Some(Mode::View),
            mode => Some(mode),
        }
    }

    fn practice(&self) -> Option<&Practice> {
        self.exercises.get(self.board()).filter(|_| self.mode() == Some(Mode::Practice))
    }

    fn practice_mut(&mut self) -> Option<&mut Practice> {
        let is_practice = self.mode() == Some(Mode::Practice);
        self.exercises.get_mut(&self.history.present().board).filter(|_| is_practice)
    }

    fn shown_mut(&mut self) -> &mut Shown {
        let is_practice = self.mode() == Some(Mode::Practice);
        match self.exercises.get_mut(&self.history.present().board) {
            Some(practice) if is_practice => &mut practice.shown,
            _ => &mut self.settings.shown,
        }
    }

    fn cancel_stroke(&mut self) {
        self.stroke = None;
        self.practice_mut().map(Practice::cancel_stroke);
    }

    fn open_panel(&mut self, panel: Option<Panel>) -> Effects {
        self.shown_mut().switch(Layer::Proof, panel == Some(Panel::Explanation));
        self.panel = panel.filter(|&panel| panel != Panel::Explanation);
        // That panel speaks of our routes, so the board has to show them.
        if panel == Some(Panel::Routes) { self.dismiss_route() } else { Effects::default() }
    }

    fn count_routes(&mut self) {
        if !self.route_count.is_current {
            let board = self.board();
            self.route_count = RouteCount { is_current: true, count: board.count() };
        }
    }

    fn index(&self) -> BigUint {
        self.chosen.as_ref().map_or(BigUint::ZERO, |(index, _)| index.clone())
    }
}

impl Model for IslandModel {
    type View = IslandView;
    type State = IslandState;

    fn set(&mut self, name: Attribute, value: Option<&str>) {
        self.take_attribute(name, value);
        let board = self.board().clone();
        if self.mode() == Some(Mode::Practice)
            && self.exercises.get(&board).is_none()
            && let Some(practice) = Practice::new(board.clone())
        {
            self.exercises.insert(practice, &board);
        }
    }

    fn settle(&mut self) {
        self.given.settle(self.is_refused());
    }

    fn restore(&mut self, state: IslandState) {
        if let Some(practice) = Practice::restored(state) {
            self.exercises.insert(practice, &self.history.present().board);
        }
    }

    fn act(&mut self, action: Action) -> Effects {
        match action {
            Action::Cancel => self.cancel_stroke(),
            Action::CountRoutes => self.count_routes(),
            Action::Cover(covered) => {
                self.settings.cover(covered);
                return Topic::Answer.into();
            }
            Action::Panel(panel) => return self.open_panel(panel),
            Action::Layer(layer, on) => self.shown_mut().switch(layer, on),
            Action::Step(step) => {
                self.shown_mut().step = step;
                // Else uncovering would turn to a step that was held back.
                self.shown_mut().step = self.proof_step().unwrap_or(step);
                return Topic::Step.into();
            }
            Action::Arrow(arrow, draws) if !draws || self.practice().is_some() => {
                self.cursor = self.board().nearest_cell(self.cursor + Offset::of_arrow(arrow));
                return Topic::Cursor.into();
            }
            _ if self.mode() == Some(Mode::Explore) => return self.edit(action),
            _ => {
                let mut cursor = self.cursor;
                let effects =
                    self.practice_mut().map(|practice| practice.apply(&action, &mut cursor));
                self.cursor = cursor;
                return effects.unwrap_or_default();
            }
        }
        Effects::default()
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn view(&self) -> IslandView {
        IslandView::of(self)
    }

    fn on_screen(&self) -> OnScreen {
        OnScreen {
            show: joined(&self.layers(), " "),
            step: self.proof_step().unwrap_or(0) + 1,
            index: to_decimal(&if self.practice().is_some() {
                BigUint::ZERO
            } else {
                self.index()
            }),
            covered: self.settings.covered,
        }
    }

    fn scene(&self) -> Scene {
        let Drawing { board, route, .. } = self.history.present();
        let mut attributes = vec![match self.refused_seed() {
            Some(seed) => (Attribute::Seed, seed.clone()),
            None => (Attribute::Map, board.to_string()),
        }];
        attributes.extend(self.settings.attributes());
        if matches!(self.mode(), Some(Mode::Explore | Mode::View)) {
            attributes.extend(
                self.chosen.as_ref().map(|(index, _)| (Attribute::Index, to_decimal(index))),
            );
            attributes.extend(route.as_ref().map(|route| (Attribute::Route, route.to_attribute())));
        }
        Scene { tag: Tag::Island, attributes }
    }

    fn state(&self) -> Option<IslandState> {
        self.practice().map(Practice::state)
    }

    fn score(&self) -> Option<f64> {
        self.practice().and_then(|practice| practice.record.best(practice.is_revealed))
    }
}

#[cfg(test)]
mod tests;
