//! The pictures and the numbers of the proof that a route is shortest.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::labels::side_lengths;
use super::{UNIT, centre, dots, squares, trail};
use crate::figure::shape::{Path, Shape, Spot};
use crate::island::board::Board;
use crate::island::cell::{Cell, Offset};
use crate::island::corridor::Corridor;
use crate::island::fences::Fences;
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

/// A group that the style sheet may move into place, from `way` off and after `turn` others.
fn arriving(class: &'static str, way: Offset, turn: usize, shapes: Vec<Shape>) -> Shape {
    let (x, y) = (way.right * UNIT, way.down * UNIT);
    Shape::group(class, shapes).with("style", format!("--from:{x}px,{y}px;--turn:{turn}"))
}

pub(super) fn fences(class: &'static str, corridor: &Corridor) -> Shape {
    let reach = 2 + corridor.gates.len() as i32 / 20;
    let mut rails = Vec::new();
    for fence in 0..8 {
        let (from, to) = corridor.fences.side(fence);
        let overhang = Offset::step(fence) * reach;
        let wire = trail(&[from + overhang * -1, to + overhang]).shape("wire");
        let shapes = vec![Shape { class: "pickets", ..wire.clone() }, wire];
        rails.push(arriving("rail", Fences::outward(fence) * reach * 2, fence, shapes));
    }
    Shape::group(class, rails)
}

/// Steps of one kind in a row. Diagonal ones are hollow, so that colour is not the only sign.
fn run_of_steps(cells: &[Cell]) -> Vec<Shape> {
    let line = trail(cells).shape("straight");
    let mut shapes = if is_diagonal(cells[1] - cells[0]) {
        vec![Shape { class: "diagonal", ..line.clone() }, Shape { class: "hollow", ..line }]
    } else {
        vec![line]
    };
    shapes.push(dots(cells).shape("joints"));
    shapes
}

fn is_diagonal(step: Offset) -> bool {
    step.down * step.right != 0
}

/// The widest stretch as it runs by the land, and the same steps slid out to the fences.
fn reordering(corridor: &Corridor) -> [Shape; 2] {
    let near = widest_part(corridor, &corridor.closest());
    let far = widest_part(corridor, &corridor.octagon());
    let step = |cells: &[Cell], place: usize| cells[place + 1] - cells[place];
    let (steps, outward) = (near.len() - 1, step(&far, 0));
    // Where the next outward step goes, and the next inward one: all outward steps come first.
    let mut free = [0, (0..steps).filter(|&place| step(&far, place) == outward).count()];
    let (mut before, mut after, mut start) = (Vec::new(), Vec::new(), 0);
    for end in 1..=steps {
        if end == steps || step(&near, end) != step(&near, start) {
            let kind = usize::from(step(&near, start) != outward);
            let moved = &far[free[kind]..=free[kind] + end - start];
            before.extend(run_of_steps(&near[start..=end]));
            after.push(arriving("slide", near[start] - moved[0], kind, run_of_steps(moved)));
            free[kind] += end - start;
            start = end;
        }
    }
    [Shape::group("before", before), Shape::group("after", after)]
}

/// `size` is the figure's width and height.
pub(super) fn shapes(corridor: &Corridor, step: ProofStep, size: Spot) -> Vec<Shape> {
    let each_fence = |place: &dyn Fn(usize) -> Cell| (0..8).map(place).collect::<Vec<_>>();
    let posts = squares(&each_fence(&|fence| corridor.fences.post(fence)), 6).shape("post");
    let standing = || fences("fence behind", corridor);
    match step {
        // Its own class makes it a new element, so it closes in whenever this step is entered.
        ProofStep::Fences => vec![fences("fence closing", corridor), posts],
        ProofStep::Touches => {
            let mut touches = Path::default();
            for fence in 0..8 {
                // A diagonal fence is met along a whole step, so mark that step's middle.
                let half_step = Offset::step(fence) * (fence as i32 % 2 * UNIT / 2);
                let (x, y) = centre(corridor.fences.touch(fence));
                touches.add('M', &[x + half_step.right, y + half_step.down]).add('h', &[0]);
            }
            let route = trail(&corridor.first_route()).close().shape("route");
            vec![standing(), posts, route, touches.shape("touch")]
        }
        ProofStep::Reorder => {
            let [before, after] = reordering(corridor);
            let route = trail(&corridor.first_route()).close().shape("route faint");
            vec![standing(), route, before, after]
        }
        ProofStep::Octagon => {
            let octagon = corridor.octagon();
            vec![
                standing(),
                trail(&octagon).close().shape("route"),
                dots(&octagon).shape("stops"),
                Shape::group("lengths", side_lengths(&corridor.fences, size)),
            ]
        }
    }
}
