//! What a click or a tap on the web means.

use kurbo::Vec2;

use super::Crop;
use super::geometry::{RADIUS, distance_to, location_of};
use super::hunt::clue_line;
use super::seats::Seat;
use crate::figure::Position;
use crate::spider::search::Search;
use crate::spider::{Jump, Point, Web};

/// Where the two creatures share a point, the one that is not preferred has to be nearer by this
/// much.
const HEAD_START: f64 = 30.0;
/// Distances to points are compared in this many parts of a unit, so that floating-point error
/// breaks no tie.
const PARTS_OF_UNIT: f64 = 16.0;
/// How far from the clue's line a tap still means a point on it, as a part of the gap between
/// rings.
const REACH: f64 = 0.8;

/// The end of the jump whose creature is at a position: 0 for the spider and 1 for the fly. Where
/// both are, it is `preferred`.
pub(crate) fn creature_at(
    jump: Jump,
    has_triangle: bool,
    preferred: usize,
    at: Position,
) -> Option<usize> {
    let seats = Seat::of_both(jump, has_triangle);
    let location = Crop::whole(jump.web).location_at(at);
    let distance = |end: usize| (seats[end].middle() - location).length();
    let head_start = if jump.spider == jump.fly { HEAD_START } else { 0.0 };
    let other = 1 - preferred;
    let nearer = if distance(other) + head_start < distance(preferred) { other } else { preferred };
    if distance(nearer) < seats[nearer].radius() {
        return Some(nearer);
    }
    // A position off both bodies still means a creature whose point is the nearest.
    let point = nearest_point(jump.web, at);
    let further = 1 - nearer;
    [nearer, further].into_iter().find(|&end| jump.ends()[end] == point)
}

pub(crate) fn nearest_point(web: Web, at: Position) -> Point {
    let location = Crop::whole(web).location_at(at);
    let distance =
        |point: &Point| ((location_of(web, *point) - location).length() * PARTS_OF_UNIT) as i64;
    web.points().min_by_key(distance).unwrap_or(web.at(0, 0))
}

/// In a search: the nearest of the `choices`, unless the position is far from them and from the
/// clue's line.
pub(crate) fn chosen_point(
    search: Search,
    crop: Crop,
    choices: &[Point],
    at: Position,
) -> Option<Point> {
    let location = crop.location_at(at);
    let reach = REACH * RADIUS / f64::from(crop.web.rings);
    let distance = |point: Point| (location_of(crop.web, point) - location).length();
    let nearest =
        choices.iter().copied().min_by(|&one, &other| distance(one).total_cmp(&distance(other)))?;
    let is_beside = |piece: &[Vec2]| distance_to([piece[0], piece[1]], location) < reach;
    let is_in_reach =
        distance(nearest) < reach || clue_line(search, crop).windows(2).any(is_beside);
    is_in_reach.then_some(nearest)
}
