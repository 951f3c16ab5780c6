//! Drawing on the board, and paging through its routes.

use num_bigint::BigUint;

use super::import::{Notice, Source};
use super::{Action, Drawing, IslandModel};
use crate::island::board::Board;
use crate::island::cell::{Cell, Offset};
use crate::model::{Effects, Topic};
use crate::random::scramble;
use crate::scene::Attribute;

/// A stroke under way. It changes a board of its own, so cancelling it costs nothing.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    pub(super) board: Board,
    last: Cell,
    is_land: bool,
    /// A press on land is a click that erases it if the pointer stays, and else starts a line.
    may_erase: bool,
}

impl Drawing {
    pub(super) fn bytes(&self) -> usize {
        let map = self.board.map();
        let route = self.route.as_ref().map_or(0, super::review::Review::bytes);
        map.height() as usize * size_of_val(map.row(0)) + route
    }
}

impl IslandModel {
    pub(super) fn edit(&mut self, action: Action) -> Effects {
        if !matches!(action, Action::Drag(_) | Action::Release) {
            self.stroke = None;
        }
        match action {
            Action::Press(at, is_other_button) => {
                self.cursor = self.board().nearest_cell(self.board().cell_at(at).0);
                self.begin_stroke(!is_other_button && !self.is_erasing);
            }
            Action::Drag(at) => self.extend_stroke(self.board().cell_at(at).0),
            Action::Release => return self.finish_stroke(Topic::Answer),
            Action::Toggle => {
                self.begin_stroke(!self.is_erasing);
                return self.finish_stroke(Topic::Move);
            }
            Action::Arrow(arrow, _) => {
                self.begin_stroke(!self.is_erasing);
                self.cursor = self.board().nearest_cell(self.cursor + Offset::of_arrow(arrow));
                self.extend_stroke(self.cursor);
                return self.finish_stroke(Topic::Move);
            }
            Action::Eraser(is_on) => self.is_erasing = is_on,
            Action::Clear if self.board().map().has_land() => {
                self.is_erasing = false;
                let empty = self.new_drawing(self.board().cleared());
                return self.commit(empty);
            }
            Action::Undo => return self.change(|model| model.history.undo()),
            Action::Redo => return self.change(|model| model.history.redo()),
            Action::Resize(rows, columns) => return self.resize(rows, columns),
            Action::Type(text) => self.draft = Some(text),
            Action::DiscardText => (self.draft, self.notice) = (None, None),
            Action::UseText => return self.use_text(),
            Action::Paste(text) => return self.import(&text, Source::Paste),
            Action::Open(name, text) => return self.import(&text, Source::File(name)),
            Action::BadFile(name, size) => self.notice = Some(Notice::bad_file(name, size)),
            Action::TakeOffer => return self.take_offer(),
            Action::Dismiss => return self.dismiss_route(),
            Action::NextRoute => {
                return self
                    .turn(|index, last| if index < last { index + 1_u8 } else { BigUint::ZERO });
            }
            Action::PreviousRoute => {
                return self
                    .turn(|index, last| if index > BigUint::ZERO { index - 1_u8 } else { last });
            }
            Action::RandomRoute(seed) => return self.turn(|_, last| random_up_to(&last, seed)),
            _ => {}
        }
        Effects::default()
    }

    fn begin_stroke(&mut self, is_land: bool) {
        let (board, last) = (self.board().clone(), self.cursor);
        let may_erase = is_land && board.map().is_land(last);
        let board = board.painted(last, last, is_land);
        self.stroke = Some(Stroke { board, last, is_land, may_erase });
    }

    fn extend_stroke(&mut self, cell: Cell) {
        if let Some(stroke) = self.stroke.take_if(|stroke| stroke.last != cell) {
            let board = stroke.board.painted(stroke.last, cell, stroke.is_land);
            self.stroke = Some(Stroke { board, last: cell, may_erase: false, ..stroke });
        }
    }

    fn finish_stroke(&mut self, topic: Topic) -> Effects {
        let Some(Stroke { board, last, is_land, may_erase }) = self.stroke.take() else {
            return Effects::default();
        };
        let hit_the_limit = is_land && board.map().contains(last) && !board.map().is_land(last);
        let (board, shift) =
            if may_erase { board.painted(last, last, false) } else { board }.grown();
        let cost = board.length().zip(self.board().length()).map(|(after, before)| after - before);
        self.cursor = self.cursor + (shift - Cell::new(0, 0));
        let effects = self.revise(board);
        self.cost = cost.filter(|_| effects.edited);
        self.notice = hit_the_limit.then_some(Notice::Edge);
        Effects { topic: Some(topic), ..effects }
    }

    fn resize(&mut self, rows: i32, columns: i32) -> Effects {
        let effects = self.revise(self.board().resized(rows, columns));
        let map = self.board().map();
        if (map.height(), map.width()) != (rows, columns) {
            self.notice = Some(Notice::SizeLimit);
        }
        effects
    }

    /// An edit of the drawing on the board.
    pub(super) fn revise(&mut self, board: Board) -> Effects {
        let present = self.history.present();
        let route = present.route.clone().filter(|_| board == present.board);
        self.commit(Drawing { board, route, number: present.number })
    }

    pub(super) fn new_drawing(&mut self, board: Board) -> Drawing {
        if board == *self.board() {
            return Drawing { board, route: None, number: self.history.present().number };
        }
        self.drawings_begun += 1;
        Drawing { board, route: None, number: self.drawings_begun }
    }

    pub(super) fn commit(&mut self, drawing: Drawing) -> Effects {
        self.change(|model| model.push(drawing))
    }

    /// A drawing that gives way to another is finished: Undo brings it back only as it was left.
    pub(super) fn push(&mut self, drawing: Drawing) {
        let (left, bytes) = (self.history.present().number, drawing.bytes());
        if drawing.number != left {
            self.history.forget(|step| step.number == left);
        }
        self.history.push(drawing, bytes);
    }

    /// Every change of the drawing by the user passes here.
    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Effects {
        let before = self.history.present().clone();
        change(self);
        let edited = *self.board() != before.board;
        (self.notice, self.cost) = (None, None);
        if edited {
            self.forget_board();
            self.given.index = None;
            self.settings.blame(Attribute::Map, None);
            self.settings.blame(Attribute::Index, None);
        }
        let turned = self.history.present().route != before.route;
        if edited || turned {
            self.given.route = None;
            self.settings.blame(Attribute::Route, None);
        }
        Effects { edited, turned, ..Topic::Answer.into() }
    }

    /// Forgets all that was said about the board before.
    pub(super) fn forget_board(&mut self) {
        (self.chosen, self.notice, self.cost) = (None, None, None);
        self.route_count.is_current = false;
        self.cursor = self.board().nearest_cell(self.cursor);
    }

    pub(super) fn dismiss_route(&mut self) -> Effects {
        match self.history.present() {
            Drawing { route: None, .. } => Effects::default(),
            present => self.commit(Drawing { route: None, ..present.clone() }),
        }
    }

    /// `next` is given the index on screen and the last one.
    fn turn(&mut self, next: impl FnOnce(BigUint, BigUint) -> BigUint) -> Effects {
        self.count_routes();
        let Some(count) = &self.route_count.count else { return Effects::default() };
        let index = next(self.index(), count - 1_u8);
        let effects = self.dismiss_route();
        self.choose_route(index);
        self.given.index = None;
        self.settings.blame(Attribute::Index, None);
        Effects { topic: Some(Topic::Route), ..effects }
    }

    /// False if there is no such route.
    pub(super) fn choose_route(&mut self, index: BigUint) -> bool {
        if index == BigUint::ZERO {
            self.chosen = None;
            return true;
        }
        self.chosen = self.board().route(&index).map(|route| (index, route));
        self.chosen.is_some()
    }
}

/// By rejection sampling, so that every number is as likely.
fn random_up_to(last: &BigUint, seed: u32) -> BigUint {
    let mut state = u64::from(seed);
    loop {
        let number = (0..last.bits()).fold(BigUint::ZERO, |number, _| {
            state = scramble(state);
            &number + &number + (state & 1) as u8
        });
        if number <= *last {
            return number;
        }
    }
}
