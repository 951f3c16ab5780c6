//! The web itself: its threads, a walk along them, and a target on each point.

use kurbo::Vec2;

use super::geometry::{RADIUS, ends, left_of, location_of, outside, polar, spot};
use crate::figure::shape::{Path, Shape, Spot};
use crate::spider::jump::{Arrangement, Jump};
use crate::spider::{Point, Web};

/// How far the radials run on past the outermost ring.
const OVERHANG: f64 = 90.0;
/// How far the walk runs beside a line that would hide it.
const LANE: f64 = 48.0;
const MOST_TARGET_RADIUS: f64 = 160.0;

pub(super) fn threads(web: Web) -> Vec<Shape> {
    let mut radials = Path::default();
    for radial in 0..web.radials {
        let tip = polar(web, f64::from(radial), RADIUS + OVERHANG);
        radials.line(&[(0, 0), spot(tip)]);
    }
    let mut rings = Path::default();
    for ring in 1..=web.rings {
        let spots: Vec<Spot> =
            (0..web.radials).map(|radial| spot(location_of(web, web.at(radial, ring)))).collect();
        rings.line(&spots).close();
    }
    let mut knots = Path::default();
    for point in web.points() {
        knots.dot(spot(location_of(web, point)));
    }
    let is_dense = web.rings > 8 || web.radials > 14;
    let knots = knots.shape(if is_dense { "knots fine" } else { "knots" });
    let dew = Shape { class: "dew", ..knots.clone() };
    vec![radials.shape("thread"), rings.shape("thread"), knots, dew]
}

/// The corners of the shortest walk. It runs beside the threads where the triangle or the jump
/// would hide it, and else on them.
pub(super) fn walk(jump: Jump, has_triangle: bool) -> Vec<Vec2> {
    let points = jump.walk().points;
    let runs_along_jump = jump.arrangement() != Arrangement::Triangle || points.len() <= 2;
    let lane = if has_triangle || runs_along_jump { LANE } else { 0.0 };
    let side = -outside(ends(jump));
    let mut locations = Vec::new();
    for pair in points.windows(2) {
        let (from, to) = (location_of(jump.web, pair[0]), location_of(jump.web, pair[1]));
        let normal = side * left_of(to - from);
        // Cut corners keep the line from looping where it turns.
        for fraction in [0.1, 0.9] {
            locations.push(from.lerp(to, fraction) + lane * normal);
        }
    }
    locations
}

/// A target is as large as it can be without covering a neighbour.
pub(super) fn target_radius(web: Web, ring: i32) -> i32 {
    let (here, next) = (location_of(web, web.at(0, ring)), location_of(web, web.at(1, ring)));
    let between_rings = RADIUS / f64::from(web.rings);
    let room = if ring == 0 { between_rings } else { (next - here).length().min(between_rings) };
    (room / 2.0).min(MOST_TARGET_RADIUS) as i32
}

/// A circle to click on each point.
pub(super) fn targets(web: Web) -> Vec<Shape> {
    let target = |point: Point| {
        let radius = target_radius(web, point.ring);
        Shape::circle("target", spot(location_of(web, point)), radius)
            .with("data-point", point.to_string())
    };
    web.points().map(target).collect()
}
