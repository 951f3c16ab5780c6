//! The pictures and the numbers of the proof that a route is shortest.

use super::{UNIT, centre, dots, squares, trail};
use crate::figure::{Path, Shape};
use crate::island::board::Board;
use crate::island::cell::{Cell, Offset};
use crate::island::corridor::Corridor;
use crate::island::length::Length;
use crate::words::words;

words! {
    /// In their order.
    ProofStep {
        /// Eight fences close in on the land.
        Fences = "fences",
        /// Every route has to reach each one.
        Touches = "touches",
        /// Reordering steps costs nothing.
        Reorder = "reorder",
        /// The octagon's sides add up to the answer.
        Octagon = "octagon",
    }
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
            can_reorder: stretch != widest_part(&corridor, &corridor.octagon()),
            sides: sides(&corridor).map(|(from, to)| Length::between(from, to)).collect(),
        })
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

/// The cells of a route in the corridor's widest stretch, both ends included.
pub(super) fn widest_part(corridor: &Corridor, route: &[Cell]) -> Vec<Cell> {
    let gates = corridor.widest_stretch();
    (gates.start..=gates.end).map(|place| route[place % route.len()]).collect()
}

pub(super) fn fences(corridor: &Corridor) -> Vec<Shape> {
    let mut path = Path::default();
    for fence in 0..8 {
        let (from, to) = corridor.fences.side(fence);
        let overhang = Offset::step(fence) * (2 + corridor.gates.len() as i32 / 20);
        path.line(&[centre(from + overhang * -1), centre(to + overhang)]);
    }
    vec![path.shape("fence")]
}

pub(super) fn shapes(corridor: &Corridor, step: ProofStep) -> Vec<Shape> {
    let each_fence = |place: &dyn Fn(usize) -> Cell| (0..8).map(place).collect::<Vec<_>>();
    let posts = squares(&each_fence(&|fence| corridor.fences.post(fence)), 6).shape("post");
    match step {
        ProofStep::Fences => vec![posts],
        ProofStep::Touches => {
            let mut touches = Path::default();
            for fence in 0..8 {
                // A diagonal fence is met along a whole step, so mark that step's middle.
                let half_step = Offset::step(fence) * (fence as i32 % 2 * UNIT / 2);
                let (x, y) = centre(corridor.fences.touch(fence));
                touches.add('M', &[x + half_step.right, y + half_step.down]).add('h', &[0]);
            }
            let route = trail(&corridor.first_route()).close().shape("route thin");
            vec![posts, route, touches.shape("touch")]
        }
        ProofStep::Reorder => {
            let near = widest_part(corridor, &corridor.closest());
            let far = widest_part(corridor, &corridor.octagon());
            vec![
                trail(&corridor.first_route()).close().shape("route faint"),
                trail(&near).shape("route"),
                dots(&near).shape("stops"),
                trail(&far).shape("stretch"),
                dots(&far).shape("steps"),
            ]
        }
        ProofStep::Octagon => {
            let labels = sides(corridor).map(|(from, to)| {
                let (a, b) = (centre(from), centre(to));
                let middle = (i32::midpoint(a.0, b.0), i32::midpoint(a.1, b.1));
                Shape::label("side-length", middle, Length::between(from, to).to_string())
            });
            let octagon = corridor.octagon();
            let route = [trail(&octagon).close().shape("route"), dots(&octagon).shape("stops")];
            route.into_iter().chain(labels).collect()
        }
    }
}
