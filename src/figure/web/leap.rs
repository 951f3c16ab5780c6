//! The spider's leap of a given length, which may miss the fly.

use kurbo::Vec2;

use super::crop::HALF_SIDE;
use super::geometry::{RADIUS, ends, spot};
use crate::figure::shape::{Path, Shape, Spot};
use crate::spider::Jump;

/// A landing stays this far inside the picture, so that the spider stays in view.
const MARGIN: f64 = 110.0;

/// Where a leap of `length` towards the fly lands, kept inside the picture.
pub(super) fn landing(jump: Jump, length: f64) -> Spot {
    let [spider, fly] = ends(jump);
    // A spider that is on the fly already leaps downwards.
    let aim = if jump.spider == jump.fly { spider + Vec2::new(0.0, 1.0) } else { fly };
    let mut fraction = length * RADIUS / f64::from(jump.web.rings) / (aim - spider).length();
    for (from, to) in [(spider.x, aim.x), (spider.y, aim.y)] {
        let edge_ahead = (HALF_SIDE - MARGIN).copysign(to - from);
        let fraction_to_edge = ((edge_ahead - from) / (to - from)).abs();
        fraction = fraction.min(fraction_to_edge);
    }
    spot(spider.lerp(aim, fraction))
}

/// The way from the spider to that landing.
pub(super) fn leap_offset(jump: Jump, length: f64) -> (i32, i32) {
    let (start_x, start_y) = landing(jump, 0.0);
    let (end_x, end_y) = landing(jump, length);
    (end_x - start_x, end_y - start_y)
}

/// The line of a leap of the wrong length, and a cross where it lands.
pub(super) fn miss(jump: Jump, length: f64) -> Vec<Shape> {
    let [spider, _] = ends(jump);
    let (x, y) = landing(jump, length);
    let way = Path::default().line(&[spot(spider), (x, y)]).shape("leap");
    let cross = Shape::path("landing", format!("M{x} {y}m-36-36l72 72m0-72l-72 72"));
    vec![way, cross]
}
