//! The pictures and the numbers of the proof that a route is shortest.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::Window;
use super::labels::side_lengths;
use super::paths::{centre, midpoint};
use super::reorder::{Reordering, widest_part};
use super::routes::{beads, closed_route};
use crate::figure::shape::{Path, Shape};
use crate::island::board::Board;
use crate::island::cell::{Cell, Offset};
use crate::island::corridor::Corridor;
use crate::island::length::Length;

/// The steps of the proof, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ProofStep {
    /// Eight fences close in on the land.
    Fences,
    /// Every route has to reach each one.
    Touches,
    /// Reordering steps does not change the length.
    Reorder,
    /// The octagon's sides add up to the answer.
    Octagon,
}

/// The numbers that the proof quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The length of the stretch that is shown reordered.
    pub stretch: Length,
    /// False if the land leaves the steps only one order.
    pub can_reorder: bool,
    /// The octagon's sides clockwise from the north, without those of no length.
    pub sides: Vec<Length>,
}

impl Board {
    /// `None` without land.
    pub fn proof(&self) -> Option<Proof> {
        let corridor = Corridor::around(self.map())?;
        let stretch = widest_part(&corridor, &corridor.closest());
        Some(Proof {
            stretch: Length::of_path(&stretch),
            can_reorder: Reordering::of(&corridor).is_some(),
            sides: sides(&corridor).map(|(from, to)| Length::between(from, to)).collect(),
        })
    }

    /// The close-up of the stretch that the proof reorders, if there is one.
    pub(super) fn window_of_reordering(&self) -> Option<Window> {
        let corridor = Corridor::around(self.map())?;
        let Reordering { by_the_land, on_the_fences } = Reordering::of(&corridor)?;
        Some(Window::close_up(self.map(), &[by_the_land, on_the_fences].concat()))
    }

    /// The whole route that a step of the proof draws, if it draws one.
    pub(crate) fn route_of_proof(&self, step: ProofStep) -> Vec<Cell> {
        let Some(corridor) = Corridor::around(self.map()) else { return Vec::new() };
        match step {
            ProofStep::Fences => Vec::new(),
            ProofStep::Touches | ProofStep::Reorder => corridor.first_route(),
            ProofStep::Octagon => corridor.octagon(),
        }
    }
}

fn sides(corridor: &Corridor) -> impl Iterator<Item = (Cell, Cell)> {
    (0..8).map(|fence| corridor.fences.side(fence)).filter(|(from, to)| from != to)
}

/// Where a shortest route has to meet each fence.
fn touches(corridor: &Corridor) -> Shape {
    let mut touches = Path::default();
    for fence in 0..8 {
        let cell = corridor.fences.touch(fence);
        let step = Offset::step(fence);
        // A diagonal fence is met along a whole step, so mark that step's middle.
        touches.dot(if step.is_diagonal() { midpoint(cell, cell + step) } else { centre(cell) });
    }
    touches.shape("touch")
}

/// What a step of the proof adds to the fences, which every step shows.
pub(super) fn shapes(corridor: &Corridor, step: ProofStep, window: Window) -> Vec<Shape> {
    let octagon = || {
        let cells = corridor.octagon();
        [closed_route(&cells), beads(&cells).into()].concat()
    };
    match step {
        ProofStep::Fences => Vec::new(),
        ProofStep::Touches => {
            let rims = touches(corridor);
            let cores = Shape { class: "touch-core", ..rims.clone() };
            [closed_route(&corridor.first_route()), vec![rims, cores]].concat()
        }
        ProofStep::Reorder => match Reordering::of(corridor) {
            Some(reordering) => reordering.shapes(window),
            None => octagon(),
        },
        ProofStep::Octagon => {
            let lengths = Shape::group("lengths", side_lengths(&corridor.fences, window.size));
            [octagon(), vec![lengths]].concat()
        }
    }
}
