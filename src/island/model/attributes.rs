//! The attributes by which a host sets the island.

use super::import::Notice;
use super::review::Review;
use super::{Drawing, EXAMPLE, IslandModel};
use crate::error::excerpt;
use crate::island::board::Board;
use crate::island::from_decimal;
use crate::island::generate::generate_island;
use crate::model::Fault;
use crate::scene::{Attribute, Mode};

/// More digits than the count of any board has.
const MOST_DIGITS: usize = 400;

/// What the host has said, as far as a later attribute may depend on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Given {
    has_map: bool,
    /// These two wait for their map, until the user changes the board.
    pub(super) index: Option<String>,
    pub(super) route: Option<String>,
    /// Whether any board has been on screen.
    has_been_shown: bool,
    /// Whether the host has changed the drawing in this batch.
    has_changed: bool,
}

impl Given {
    pub(super) fn settle(&mut self, is_refused: bool) {
        self.has_been_shown |= !is_refused;
        self.has_changed = false;
    }
}

impl IslandModel {
    /// A bad map leaves the board as it was. Before there was one, it leaves nothing to show.
    pub(super) fn is_refused(&self) -> bool {
        !self.given.has_been_shown && self.settings.fault_of(Attribute::Map).is_some()
    }

    /// It goes into the scene, so that a reload or a link does not set the example in its place.
    pub(super) fn refused_seed(&self) -> Option<&String> {
        let is_exercise = self.settings.mode == Some(Mode::Practice);
        self.settings
            .seed
            .as_ref()
            .filter(|_| is_exercise && self.is_refused() && !self.given.has_map)
    }

    pub(super) fn take_attribute(&mut self, name: Attribute, value: Option<&str>) {
        let exercise =
            |model: &Self| model.settings.seed.clone().zip(Some(model.settings.difficulty));
        let (exercise_before, mode_before) = (exercise(self), self.settings.mode);
        let text = value.filter(|text| !text.trim().is_empty());
        if name == Attribute::Mode {
            self.cancel_stroke();
        }
        self.settings.set(name, value);
        match name {
            Attribute::Map => {
                self.given.has_map = text.is_some();
                self.load(text);
            }
            Attribute::Index => {
                self.given.index = text.map(str::to_owned);
                self.choose_given_index();
            }
            Attribute::Route => {
                self.given.route = text.map(str::to_owned);
                let drawing = self.history.present().clone();
                self.show_given(drawing);
            }
            // A seed says nothing while a map is given, so it must not undo the user's drawing.
            _ if exercise(self) != exercise_before && !self.given.has_map => self.load(None),
            _ if self.settings.mode != mode_before => (self.notice, self.cost) = (None, None),
            _ => {}
        }
    }

    fn load(&mut self, map: Option<&str>) {
        let read = |text: &str| {
            let import = Board::import(text)?;
            Ok((import.board, import.notes))
        };
        let loaded = match (map, &self.settings.seed) {
            (None, Some(seed)) => {
                generate_island(seed, self.settings.difficulty).map(|board| (board, Vec::new()))
            }
            _ => read(map.unwrap_or(EXAMPLE)),
        };
        self.settings.blame(Attribute::Map, loaded.as_ref().err().cloned().map(Fault::from));
        let Ok((board, notes)) = loaded else { return };
        if board != *self.board() {
            self.cancel_stroke();
            let drawing = self.new_drawing(board);
            self.show_given(drawing);
            self.forget_board();
            self.choose_given_index();
        }
        if !notes.is_empty() {
            self.notice = Some(Notice::read(&notes, None));
        }
    }

    /// Shows `drawing` with the host's route on it.
    fn show_given(&mut self, mut drawing: Drawing) {
        let review = self.given.route.as_ref().map(|text| Review::parse(&drawing.board, text));
        self.settings.blame(Attribute::Route, review.clone().and_then(Result::err));
        drawing.route = review.and_then(Result::ok);
        if drawing == *self.history.present() {
            return;
        }
        // What was never on screen is nothing to undo to.
        let bytes = drawing.bytes();
        if self.given.has_been_shown && !self.given.has_changed {
            self.push(drawing);
        } else {
            self.history.amend(drawing, bytes);
        }
        self.given.has_changed = true;
    }

    fn choose_given_index(&mut self) {
        let text = self.given.index.clone().unwrap_or_else(|| "0".into());
        let digits = Some(text.trim()).filter(|digits| digits.len() <= MOST_DIGITS);
        let index = digits.and_then(from_decimal);
        self.chosen = None;
        let exists = index.is_some_and(|index| self.choose_route(index));
        let fault = Fault::BadIndex { value: excerpt(text.trim()) };
        self.settings.blame(Attribute::Index, (!exists).then_some(fault));
    }
}
