//! Drawing on the board, and paging through its routes.

use std::rc::Rc;

use num_bigint::BigUint;

use super::import::Notice;
use super::stroke::{Drawn, Stroke, Tool};
use super::{Drawing, IslandExplorer, RouteCount};
use crate::action::{Effects, Topic};
use crate::figure::island::Window;
use crate::island::Board;
use crate::random::scramble;
use crate::scene::Attribute;

impl IslandExplorer {
    /// At the cursor.
    pub(super) fn begin_stroke(&mut self, tool: Tool, window: Window) {
        self.stroke = Some(Stroke::begin(self.board().clone(), window, tool, self.cursor));
        self.cursor = self.board().nearest_cell(self.cursor);
    }

    /// A fill is a step of its own in the history, so that one Undo gives the bare outline.
    pub(super) fn finish_stroke(&mut self, topic: Topic) -> Effects {
        let Some(stroke) = self.stroke.take() else { return Effects::default() };
        let Drawn { bare, filled, shift, has_hit_the_limit } = stroke.finish(self.board());
        let lengths = filled.length().zip(self.board().length());
        let new_land = filled.map().cells().clone().difference(bare.map().cells());
        self.cursor = self.cursor + shift;
        let effects = self.change(|explorer| {
            explorer.push(explorer.revised(bare));
            explorer.push(explorer.revised(filled));
        });
        self.cost = lengths.map(|(after, before)| after - before).filter(|_| effects.edited);
        self.fill = Some(Rc::new(new_land)).filter(|land| !land.is_empty());
        self.notice = has_hit_the_limit.then_some(Notice::Edge);
        Effects { topic: Some(topic), ..effects }
    }

    pub(super) fn resize(&mut self, rows: i32, columns: i32) -> Effects {
        let effects = self.commit(self.revised(self.board().resized(rows, columns)));
        let map = self.board().map();
        if (map.height(), map.width()) != (rows, columns) {
            self.notice = Some(Notice::SizeLimit);
        }
        effects
    }

    /// An edit of the drawing on the board.
    fn revised(&self, board: Board) -> Drawing {
        let present = self.history.present();
        let route = present.route.clone().filter(|_| board == present.board);
        Drawing { board, route, number: present.number }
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
        self.forget_last_action();
        if edited {
            self.forget_board();
            self.overrules.add(&[Attribute::Map, Attribute::Index]);
        }
        if edited || turned {
            self.overrules.add(&[Attribute::Route]);
        }
        Effects { edited, turned, ..Topic::Answer.into() }
    }

    pub(super) fn forget_last_action(&mut self) {
        (self.notice, self.cost, self.fill) = (None, None, None);
    }

    /// Forgets all that was said about the board before.
    pub(super) fn forget_board(&mut self) {
        self.forget_last_action();
        self.chosen = None;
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
