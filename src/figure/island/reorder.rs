//! The key of the proof: one stretch of the route, whose steps slide into another order.

use super::routes::{beads, is_diagonal};
use super::{Window, arriving, centre, trail};
use crate::figure::shape::Shape;
use crate::island::corridor::Corridor;
use crate::island::{Cell, Offset};

/// More steps than this have no room for their lengths.
const MOST_NAMED_STEPS: usize = 14;

/// The cells of a route in the corridor's widest stretch, both ends included.
pub(super) fn widest_part(corridor: &Corridor, route: &[Cell]) -> Vec<Cell> {
    let gates = corridor.widest_stretch();
    (gates.start..=gates.end).map(|place| route[place % route.len()]).collect()
}

/// The widest stretch of the corridor, in two orders of its steps.
pub(super) struct Reordering {
    pub(super) by_the_land: Vec<Cell>,
    pub(super) on_the_fences: Vec<Cell>,
}

impl Reordering {
    /// `None` if the land leaves the steps only one order.
    pub(super) fn of(corridor: &Corridor) -> Option<Self> {
        let by_the_land = widest_part(corridor, &corridor.closest());
        let on_the_fences = widest_part(corridor, &corridor.octagon());
        (by_the_land != on_the_fences).then_some(Self { by_the_land, on_the_fences })
    }

    /// The old order dashed, and each step in its new place, to which it slides from the old one.
    pub(super) fn shapes(&self, window: Window) -> Vec<Shape> {
        let mut waiting: Vec<&[Cell]> = self.by_the_land.windows(2).collect();
        let mut before: Vec<Shape> = waiting.iter().map(|step| line_of(step)).collect();
        before.extend(beads(&self.by_the_land));
        before.push(trail(&self.by_the_land).shape("whole"));

        let count = waiting.len();
        let type_size = (window.size.0.min(window.size.1) / 11).clamp(7, 12);
        let mut after = Vec::new();
        for (place, step) in self.on_the_fences.windows(2).enumerate() {
            let alike = waiting.iter().position(|old| way_of(old) == way_of(step));
            let old = alike.map_or(step, |alike| waiting.remove(alike));
            let mut shapes = vec![line_of(step)];
            shapes.extend(beads(step));
            if count <= MOST_NAMED_STEPS {
                shapes.push(length_of(step, type_size));
            }
            after.push(arriving(
                "slide",
                old[0] - step[0],
                f64::from(place as u32) / f64::from(count as u32),
                shapes,
            ));
        }
        vec![Shape::group("before", before), Shape::group("after", after)]
    }
}

fn way_of(step: &[Cell]) -> Offset {
    step[1] - step[0]
}

fn line_of(step: &[Cell]) -> Shape {
    trail(step).shape(if is_diagonal(way_of(step)) { "diagonal" } else { "straight" })
}

/// On the seaward side, which is the left of a clockwise route.
fn length_of(step: &[Cell], size: i32) -> Shape {
    let (from, to, way) = (centre(step[0]), centre(step[1]), way_of(step));
    let x = i32::midpoint(from.0, to.0) + way.down * (size - 1);
    let y = i32::midpoint(from.1, to.1) - way.right * (size - 1);
    let (class, text) = if is_diagonal(way) {
        ("step-length diagonal", "√2")
    } else {
        ("step-length straight", "1")
    };
    Shape::label(class, (x, y), text.into()).with("font-size", size.to_string())
}
