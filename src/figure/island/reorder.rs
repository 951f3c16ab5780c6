//! The key of the proof: one stretch of the route, whose steps slide into another order.

use super::Window;
use super::paths::{arriving, midpoint, trail};
use super::routes::beads;
use crate::figure::shape::Shape;
use crate::island::corridor::Corridor;
use crate::island::{Cell, Offset};

/// More steps than this have no room for their lengths.
const MOST_NAMED_STEPS: usize = 14;
/// So many lines of type fill the shorter side of the window, within the two sizes below.
const LINES_IN_WINDOW: i32 = 11;
const SMALLEST_TYPE: i32 = 7;
const LARGEST_TYPE: i32 = 12;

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
        vec![
            Shape::group("before", self.old_order()),
            Shape::group("after", self.new_order(window)),
        ]
    }

    fn old_order(&self) -> Vec<Shape> {
        let mut shapes: Vec<Shape> = self.by_the_land.windows(2).map(line_of).collect();
        shapes.extend(beads(&self.by_the_land));
        shapes.push(trail(&self.by_the_land).shape("whole"));
        shapes
    }

    fn new_order(&self, window: Window) -> Vec<Shape> {
        let (width, height) = window.size;
        let type_size = (width.min(height) / LINES_IN_WINDOW).clamp(SMALLEST_TYPE, LARGEST_TYPE);
        let mut waiting: Vec<&[Cell]> = self.by_the_land.windows(2).collect();
        let count = waiting.len();
        let mut slides = Vec::new();
        for (place, step) in self.on_the_fences.windows(2).enumerate() {
            // It comes from the first old step in its direction that is still waiting.
            let old = match waiting.iter().position(|old| way_of(old) == way_of(step)) {
                Some(alike) => waiting.remove(alike),
                None => step,
            };
            let mut shapes = vec![line_of(step)];
            shapes.extend(beads(step));
            if count <= MOST_NAMED_STEPS {
                shapes.push(length_label(step, type_size));
            }
            let turn = f64::from(place as u32) / f64::from(count as u32);
            slides.push(arriving("slide", old[0] - step[0], turn, shapes));
        }
        slides
    }
}

fn way_of(step: &[Cell]) -> Offset {
    step[1] - step[0]
}

fn line_of(step: &[Cell]) -> Shape {
    trail(step).shape(if way_of(step).is_diagonal() { "diagonal" } else { "straight" })
}

/// On the seaward side, which is the left of a clockwise route.
fn length_label(step: &[Cell], size: i32) -> Shape {
    let way = way_of(step);
    let (x, y) = midpoint(step[0], step[1]);
    let beside = (x + way.down * (size - 1), y - way.right * (size - 1));
    let (class, text) = if way.is_diagonal() {
        ("step-length diagonal", "√2")
    } else {
        ("step-length straight", "1")
    };
    Shape::label(class, beside, text.into()).with("font-size", size.to_string())
}
