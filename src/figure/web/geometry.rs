//! Where things are on the web. A *location* is a vector from the web's centre, in the figure's
//! units and before rounding.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest, Vec2};

use crate::figure::shape::{Path, Shape, Spot};
use crate::spider::{Jump, Point, Web};

pub(super) type Segment = [Vec2; 2];

pub(super) const CENTRE: Vec2 = Vec2::ZERO;
/// The radius of the outermost ring, whatever the number of rings.
pub(super) const RADIUS: f64 = 1000.0;
/// How far out the radials' letters stand.
pub(super) const LETTER_RADIUS: f64 = 1190.0;
/// A length below this is floating-point error.
pub(super) const NEGLIGIBLE: f64 = 0.01;

/// So far from the centre on a radial. A fraction lies between two radials.
pub(super) fn polar(web: Web, radial: f64, radius: f64) -> Vec2 {
    let angle = TAU * radial / f64::from(web.radials);
    radius * Vec2::new(angle.sin(), -angle.cos())
}

pub(super) fn location_of(web: Web, point: Point) -> Vec2 {
    polar(web, point.radial.into(), RADIUS * f64::from(point.ring) / f64::from(web.rings))
}

pub(super) fn spot(location: Vec2) -> Spot {
    (location.x.round() as i32, location.y.round() as i32)
}

/// One unit along `way`, or to the right if `way` has no length.
pub(super) fn direction(way: Vec2) -> Vec2 {
    if way.length() < NEGLIGIBLE { Vec2::new(1.0, 0.0) } else { way.normalize() }
}

/// One unit to the left of `way`, as seen on screen.
pub(super) fn left_of(way: Vec2) -> Vec2 {
    -direction(way).turn_90()
}

pub(super) fn line(class: &'static str, locations: &[Vec2]) -> Shape {
    Path::default().line(&locations.iter().copied().map(spot).collect::<Vec<_>>()).shape(class)
}

/// The locations of the spider's point and of the fly's.
pub(super) fn ends(jump: Jump) -> [Vec2; 2] {
    [location_of(jump.web, jump.spider), location_of(jump.web, jump.fly)]
}

/// On the way from the spider to the fly: 1 if the outside of the triangle is on the left, and −1
/// if it is on the right.
pub(super) fn outside([spider, fly]: [Vec2; 2]) -> f64 {
    if left_of(fly - spider).dot(spider) < -NEGLIGIBLE { -1.0 } else { 1.0 }
}

pub(super) fn distance_to([from, to]: Segment, location: Vec2) -> f64 {
    Line::new(from.to_point(), to.to_point()).nearest(location.to_point(), 1.0).distance_sq.sqrt()
}

/// Whether two segments cross. Touching is not enough.
pub(super) fn do_cross(one: Segment, other: Segment) -> bool {
    let separates = |[from, to]: Segment, [first, second]: Segment| {
        (to - from).cross(first - from) * (to - from).cross(second - from) < 0.0
    };
    separates(one, other) && separates(other, one)
}
