//! Which route is on the board: somebody's, or one of the shortest.

use std::rc::Rc;

use num_bigint::BigUint;

use super::{Drawing, IslandExplorer, RouteCount};
use crate::action::{Effects, Topic};
use crate::random::scramble;
use crate::scene::Attribute;

/// Which of the shortest routes to show. After the last comes the first.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    Next,
    Previous,
    Random { seed: u32 },
}

impl IslandExplorer {
    /// Takes somebody's route off the board.
    pub(super) fn dismiss_route(&mut self) -> Effects {
        match self.history.present() {
            Drawing { route: None, .. } => Effects::default(),
            present => self.apply_drawing(Drawing { route: None, ..present.clone() }),
        }
    }

    pub(super) fn count_routes(&mut self) {
        if matches!(self.route_count, RouteCount::Pending) {
            self.route_count =
                self.board().count().map_or(RouteCount::Uncounted, RouteCount::Known);
        }
    }

    pub(super) fn turn_to_route(&mut self, turn: Turn) -> Effects {
        self.count_routes();
        let RouteCount::Known(count) = &self.route_count else { return Effects::default() };
        let index = self.chosen_index().cloned().unwrap_or_default();
        let next = match turn {
            Turn::Next => (&index + 1_u8) % count,
            Turn::Previous => (&index + count - 1_u8) % count,
            Turn::Random { seed } => random_up_to(&(count - 1_u8), seed),
        };
        let effects = self.dismiss_route();
        let turned = effects.turned || next != index;
        self.choose_route(next);
        self.overrules.overrule(&[Attribute::Index]);
        Effects { turned, topic: Some(Topic::Route), ..effects }
    }

    /// `None` for the first route.
    pub(super) fn chosen_index(&self) -> Option<&BigUint> {
        self.chosen.as_deref().map(|(index, _)| index)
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
fn random_up_to(last: &BigUint, seed: u32) -> BigUint {
    let mut state = u64::from(seed);
    loop {
        let mut number = BigUint::ZERO;
        for _ in 0..last.bits() {
            state = scramble(state);
            number = (number << 1_u8) + (state & 1);
        }
        if number <= *last {
            return number;
        }
    }
}
