//! What the search for the fly adds to the web.

use kurbo::Vec2;

use super::labeller::distance_to;
use super::{Crop, RADIUS, creatures, line, place_of, spot, target_radius};
use crate::figure::Position;
use crate::figure::shape::Shape;
use crate::spider::Point;
use crate::spider::search::{Clue, Search};

/// How far from the clue's line a tap still means a point on it, as a part of the gap between rings.
const REACH: f64 = 0.8;

#[derive(Clone, Debug)]
pub(crate) struct Hunt {
    pub(crate) search: Search,
    pub(crate) marks: Vec<Point>,
    /// Empty until the answer is known.
    pub(crate) flies: Vec<Point>,
    /// All that is as far from the spider as the jump is long.
    pub(crate) has_circle: bool,
    pub(crate) cursor: Point,
}

fn clue_line(search: Search, crop: Crop) -> Vec<Vec2> {
    let mut places: Vec<_> = search.candidates().map(|point| place_of(crop.web, point)).collect();
    if matches!(search.clue, Clue::Ring(_)) {
        places.push(places[0]);
    }
    places
}

/// The nearest of the `choices`, unless the position is far from them and from the clue's line.
pub(crate) fn chosen_point(
    search: Search,
    crop: Crop,
    choices: &[Point],
    at: Position,
) -> Option<Point> {
    let (place, reach) = (crop.place_at(at), REACH * RADIUS / f64::from(crop.web.rings));
    let away = |point: Point| (place_of(crop.web, point) - place).length();
    let nearest =
        choices.iter().copied().min_by(|&one, &other| away(one).total_cmp(&away(other)))?;
    let is_beside = |pair: &[Vec2]| distance_to([pair[0], pair[1]], place) < reach;
    (away(nearest) < reach || clue_line(search, crop).windows(2).any(is_beside)).then_some(nearest)
}

fn mark_radius(crop: Crop, point: Point) -> i32 {
    target_radius(crop.web, point.ring).clamp(40, 58)
}

impl Hunt {
    pub(super) fn radial(&self) -> Option<i32> {
        match self.search.clue {
            Clue::Radial(radial) => Some(radial),
            Clue::Ring(_) => None,
        }
    }

    /// The middle and the radius of every mark that could be made.
    pub(super) fn room_for_marks(&self, crop: Crop) -> impl Iterator<Item = (Vec2, f64)> {
        let room = move |point| (place_of(crop.web, point), f64::from(mark_radius(crop, point)));
        self.search.candidates().map(room)
    }

    /// The first fly is the figure's own, and the others are drawn here, at `size` per cent.
    pub(super) fn shapes(&self, crop: Crop, size: i32) -> Vec<Shape> {
        let search @ Search { spider, .. } = self.search;
        let place = |point: Point| place_of(crop.web, point);
        let mut shapes = vec![line("clue", &clue_line(search, crop))];
        let seat = |point| Shape::circle("candidate", spot(place(point)), 28);
        shapes.extend(search.candidates().map(seat));
        let radius = (search.length() * RADIUS / f64::from(crop.web.rings)) as i32;
        shapes.extend(self.has_circle.then(|| Shape::circle("range", spot(place(spider)), radius)));
        for &fly in self.flies.iter().skip(1) {
            let (x, y) = spot(place(fly));
            shapes.push(line("jump", &[place(spider), place(fly)]));
            let seat = format!("translate({x} {y}) scale({size}e-2)");
            shapes.push(Shape::group("other-fly", creatures::fly()).with("transform", seat));
        }
        let ring = |class, point: Point, more| {
            Shape::circle(class, spot(place(point)), mark_radius(crop, point) + more)
        };
        let marks = self.marks.iter().filter(|point| !self.flies.contains(point));
        shapes.extend(marks.map(|&point| ring("mark", point, 0)));
        shapes.push(ring("cursor", self.cursor, 30));
        shapes
    }
}
