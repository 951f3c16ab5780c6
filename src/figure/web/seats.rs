//! Where the two creatures sit, and how large they are.

use kurbo::Vec2;

use super::geometry::{direction, ends, left_of, spot};
use crate::figure::shape::Shape;
use crate::spider::jump::{Arrangement, Jump};

/// How far a creature of full size reaches from its middle.
const CREATURE_RADIUS: f64 = 135.0;
/// How far a creature steps aside for the triangle, and for the other creature on its point.
const ASIDE_FOR_TRIANGLE: f64 = 105.0;
const ASIDE_FOR_OTHER: f64 = 55.0;
/// The sizes of a creature, in per cent.
const FULL_SIZE: i32 = 100;
const SIZE_IN_SEARCH: i32 = 80;
const SIZE_IF_CROWDED: i32 = 68;
/// More rings than this are too close together for creatures of full size.
const MOST_ROOMY_RINGS: i32 = 6;

#[derive(Clone, Copy)]
pub(super) struct Seat {
    /// The location of the creature's point.
    point: Vec2,
    /// From there to the creature's middle.
    shift: Vec2,
    pub(super) percent: i32,
}

impl Seat {
    /// The spider's and the fly's. They step aside for each other, and for the triangle.
    pub(super) fn of_both(jump: Jump, has_triangle: bool) -> [Self; 2] {
        let [spider, fly] = ends(jump);
        // Out of the triangle, along the line that halves the angle at this corner.
        let away = |corner: Vec2, other: Vec2| {
            ASIDE_FOR_TRIANGLE * direction(direction(corner) + direction(corner - other))
        };
        let [spider_shift, fly_shift] = match jump.arrangement() {
            Arrangement::SamePoint => {
                [Vec2::new(-ASIDE_FOR_OTHER, 0.0), Vec2::new(ASIDE_FOR_OTHER, 0.0)]
            }
            _ if !has_triangle => [Vec2::ZERO; 2],
            Arrangement::Triangle => [away(spider, fly), away(fly, spider)],
            _ => [ASIDE_FOR_TRIANGLE * left_of(fly - spider); 2],
        };
        let is_crowded = has_triangle || jump.web.rings > MOST_ROOMY_RINGS;
        let percent = if is_crowded { SIZE_IF_CROWDED } else { FULL_SIZE };
        [
            Self { point: spider, shift: spider_shift, percent },
            Self { point: fly, shift: fly_shift, percent },
        ]
    }

    /// The spider's and the fly's in a search, where both sit right on their points.
    pub(super) fn in_search(jump: Jump) -> [Self; 2] {
        ends(jump).map(|point| Self { point, shift: Vec2::ZERO, percent: SIZE_IN_SEARCH })
    }

    pub(super) fn middle(self) -> Vec2 {
        self.point + self.shift
    }

    pub(super) fn radius(self) -> f64 {
        CREATURE_RADIUS * f64::from(self.percent) / 100.0
    }

    /// The outer group stands on the point, and the inner one shifts and scales the body. The
    /// jump's animation replaces the inner transform, and so starts on the point itself.
    pub(super) fn creature(self, class: &'static str, body: Vec<Shape>) -> Shape {
        let (across, down) = spot(self.shift);
        let transform = format!("translate({across} {down}) scale({}e-2)", self.percent);
        let inner = Shape::group("creature", body).with("transform", transform);
        let (x, y) = spot(self.point);
        Shape::group(class, vec![inner]).with("transform", format!("translate({x} {y})"))
    }

    /// The ring round the creature that clicks and keys move.
    pub(super) fn selection(self) -> Shape {
        Shape::circle("selected", spot(self.middle()), self.percent * 3 / 2)
    }
}
