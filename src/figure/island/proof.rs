//! The pictures and the numbers of the proof that a route is shortest.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::labels::side_lengths;
use super::reorder::{Reordering, widest_part};
use super::routes::{beads, closed_route};
use super::{UNIT, Window, centre};
use crate::figure::shape::{Path, Shape};
use crate::island::board::Board;
use crate::island::cell::{Cell, Offset};
use crate::island::corridor::Corridor;
use crate::island::length::Length;

/// In their order.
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
        let Reordering { by_the_land, on_the_fences } =
            Reordering::of(&Corridor::around(self.map())?)?;
        Some(Window::close_up(self.map(), &[by_the_land, on_the_fences].concat()))
    }

    /// The whole route that a step of the proof draws, if it draws one.
    pub(crate) fn route_of_proof(&self, step: ProofStep) -> Vec<Cell> {
        match (step, Corridor::around(self.map())) {
            (ProofStep::Touches | ProofStep::Reorder, Some(corridor)) => corridor.first_route(),
            (ProofStep::Octagon, Some(corridor)) => corridor.octagon(),
            _ => Vec::new(),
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
        // A diagonal fence is met along a whole step, so mark that step's middle.
        let half_step = Offset::step(fence) * (fence as i32 % 2 * UNIT / 2);
        let (x, y) = centre(corridor.fences.touch(fence));
        touches.add('M', &[x + half_step.right, y + half_step.down]).add('h', &[0]);
    }
    touches.shape("touch")
}

/// All but the fences, which every step has.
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
        ProofStep::Reorder => {
            Reordering::of(corridor).map_or_else(octagon, |stretch| stretch.shapes(window))
        }
        ProofStep::Octagon => {
            let lengths = Shape::group("lengths", side_lengths(&corridor.fences, window.size));
            [octagon(), vec![lengths]].concat()
        }
    }
}
