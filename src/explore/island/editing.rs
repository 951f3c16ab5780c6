//! Drawing on the board, and paging through its routes.

use std::rc::Rc;

use num_bigint::BigUint;

use super::import::Notice;
use super::{Drawing, IslandExplorer, RouteCount};
use crate::island::cell::Offset;
use crate::island::{Board, Cell};
use crate::model::{Effects, Topic};
use crate::random::scramble;
use crate::scene::Attribute;

/// A stroke under way. It changes a board of its own, so cancelling it costs nothing.
#[derive(Clone, Debug)]
pub(super) struct Stroke {
    pub(super) board: Board,
    /// The open sea that the board has taken in. It is the same on opposite sides, so nothing moves.
    pub(super) margin: Offset,
    has_open_sea: bool,
    /// On the board as it was before the stroke.
    last: Cell,
    is_land: bool,
    /// A press on land is a click that erases it if the pointer stays, and else starts a line.
    may_erase: bool,
}

impl Stroke {
    fn extended(mut self, cell: Cell) -> Self {
        if self.has_open_sea && self.is_land {
            let more;
            (self.board, more) = self.board.widened_to(cell + self.margin);
            self.margin = Offset {
                down: self.margin.down + more.down,
                right: self.margin.right + more.right,
            };
        }
        let board = self.board.painted(self.last + self.margin, cell + self.margin, self.is_land);
        Self { board, last: cell, ..self }
    }
}

impl IslandExplorer {
    pub(super) fn begin_stroke(&mut self, is_land: bool, has_open_sea: bool) {
        let (board, last, margin) = (self.board().clone(), self.cursor, Offset::default());
        let may_erase = is_land && board.map().is_land(last);
        self.cursor = board.nearest_cell(last);
        self.stroke =
            Some(Stroke { board, margin, has_open_sea, last, is_land, may_erase }.extended(last));
    }

    pub(super) fn extend_stroke(&mut self, cell: Cell) {
        if let Some(stroke) = self.stroke.take_if(|stroke| stroke.last != cell) {
            self.stroke = Some(Stroke { may_erase: false, ..stroke }.extended(cell));
        }
    }

    pub(super) fn finish_stroke(&mut self, topic: Topic) -> Effects {
        let Some(Stroke { board, margin, last, is_land, may_erase, .. }) = self.stroke.take()
        else {
            return Effects::default();
        };
        let last = last + margin;
        let hit_the_limit = is_land && board.map().contains(last) && !board.map().is_land(last);
        let (board, shift) =
            if may_erase { board.painted(last, last, false) } else { board }.grown();
        let cost = board.length().zip(self.board().length()).map(|(after, before)| after - before);
        self.cursor = self.cursor + margin + (shift - Cell::new(0, 0));
        let effects = self.revise(board);
        self.cost = cost.filter(|_| effects.edited);
        self.notice = hit_the_limit.then_some(Notice::Edge);
        Effects { topic: Some(topic), ..effects }
    }

    pub(super) fn resize(&mut self, rows: i32, columns: i32) -> Effects {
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
        self.change(|explorer| explorer.push(drawing))
    }

    /// A drawing that gives way to another is finished: Undo brings it back only as it was left.
    pub(super) fn push(&mut self, drawing: Drawing) {
        let left = self.history.present().number;
        if drawing.number != left {
            self.history.forget(|step| step.number == left);
        }
        if drawing != *self.history.present() {
            self.history.push(drawing);
        }
    }

    /// Every change of the drawing by the user passes here.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) -> Effects {
        let before = self.history.present().clone();
        change(self);
        let edited = *self.board() != before.board;
        let turned = self.history.present().route != before.route;
        (self.notice, self.cost) = (None, None);
        if edited {
            self.forget_board();
            self.overrules.add(&[Attribute::Map, Attribute::Index]);
        }
        if edited || turned {
            self.overrules.add(&[Attribute::Route]);
        }
        Effects { edited, turned, ..Topic::Answer.into() }
    }

    /// Forgets all that was said about the board before.
    pub(super) fn forget_board(&mut self) {
        (self.chosen, self.notice, self.cost) = (None, None, None);
        self.route_count = RouteCount::Pending;
        self.cursor = self.board().nearest_cell(self.cursor);
    }

    pub(super) fn dismiss_route(&mut self) -> Effects {
        match self.history.present() {
            Drawing { route: None, .. } => Effects::default(),
            present => self.commit(Drawing { route: None, ..present.clone() }),
        }
    }

    pub(super) fn count_routes(&mut self) {
        if matches!(self.route_count, RouteCount::Pending) {
            self.route_count =
                self.board().count().map_or(RouteCount::Uncounted, RouteCount::Known);
        }
    }

    /// `next` is given the index on screen and the last one.
    pub(super) fn turn(&mut self, next: impl FnOnce(BigUint, BigUint) -> BigUint) -> Effects {
        self.count_routes();
        let RouteCount::Known(count) = &self.route_count else { return Effects::default() };
        let index = self.chosen.as_ref().map_or(BigUint::ZERO, |chosen| chosen.0.clone());
        let next = next(index.clone(), count - 1_u8);
        let effects = self.dismiss_route();
        let turned = effects.turned || next != index;
        self.choose_route(next);
        self.overrules.add(&[Attribute::Index]);
        Effects { turned, topic: Some(Topic::Route), ..effects }
    }

    /// False if there is no such route.
    pub(super) fn choose_route(&mut self, index: BigUint) -> bool {
        if index == BigUint::ZERO {
            self.chosen = None;
            return true;
        }
        self.chosen = self.board().route(&index).map(|route| Rc::new((index, route)));
        self.chosen.is_some()
    }
}

/// By rejection sampling, so that every number is as likely.
pub(super) fn random_up_to(last: &BigUint, seed: u32) -> BigUint {
    let mut state = u64::from(seed);
    loop {
        let number = (0..last.bits()).fold(BigUint::ZERO, |number, _| {
            state = scramble(state);
            (number << 1_u8) + (state & 1)
        });
        if number <= *last {
            return number;
        }
    }
}
