//! What the search for the fly adds to the web.

use kurbo::Vec2;

use super::geometry::{RADIUS, line, location_of, spot};
use super::threads::target_radius;
use super::{Crop, creatures};
use crate::figure::shape::Shape;
use crate::spider::Point;
use crate::spider::search::{Clue, Search};

/// The radius of the dot on each point that fits the clue.
const CANDIDATE_RADIUS: i32 = 28;
const LEAST_MARK_RADIUS: i32 = 40;
const MOST_MARK_RADIUS: i32 = 58;
/// How far the cursor's ring lies outside a mark.
const CURSOR_GAP: i32 = 30;

#[derive(Clone, Debug)]
pub(crate) struct Hunt {
    pub(crate) search: Search,
    /// The points where the learner takes the fly to be.
    pub(crate) marks: Vec<Point>,
    /// Empty until the answer is known.
    pub(crate) flies: Vec<Point>,
    /// Whether to draw the circle round the spider whose radius is the jump's length.
    pub(crate) has_circle: bool,
    pub(crate) cursor: Point,
}

/// The corners of the ring or the radial that the clue names. A ring ends where it starts.
pub(super) fn clue_line(search: Search, crop: Crop) -> Vec<Vec2> {
    let mut locations: Vec<_> =
        search.candidates().map(|point| location_of(crop.web, point)).collect();
    if matches!(search.clue, Clue::Ring(_)) {
        locations.push(locations[0]);
    }
    locations
}

fn mark_radius(crop: Crop, point: Point) -> i32 {
    target_radius(crop.web, point.ring).clamp(LEAST_MARK_RADIUS, MOST_MARK_RADIUS)
}

impl Hunt {
    /// The radial that the clue names, if it names one.
    pub(super) fn radial(&self) -> Option<i32> {
        match self.search.clue {
            Clue::Radial(radial) => Some(radial),
            Clue::Ring(_) => None,
        }
    }

    /// The middle and the radius of every mark that could be made.
    pub(super) fn room_for_marks(&self, crop: Crop) -> impl Iterator<Item = (Vec2, f64)> {
        let room = move |point| (location_of(crop.web, point), f64::from(mark_radius(crop, point)));
        self.search.candidates().map(room)
    }

    /// The figure draws the first fly as it draws any fly. The others are drawn here, at `percent`
    /// of the full size.
    pub(super) fn shapes(&self, crop: Crop, percent: i32) -> Vec<Shape> {
        let search = self.search;
        let spider = location_of(crop.web, search.spider);
        let circle =
            |class, point, radius| Shape::circle(class, spot(location_of(crop.web, point)), radius);

        let mut shapes = vec![line("clue", &clue_line(search, crop))];
        for point in search.candidates() {
            shapes.push(circle("candidate", point, CANDIDATE_RADIUS));
        }
        if self.has_circle {
            let radius = (search.length() * RADIUS / f64::from(crop.web.rings)) as i32;
            shapes.push(circle("range", search.spider, radius));
        }
        for &fly in self.flies.iter().skip(1) {
            let fly = location_of(crop.web, fly);
            shapes.push(line("jump", &[spider, fly]));
            let (x, y) = spot(fly);
            let transform = format!("translate({x} {y}) scale({percent}e-2)");
            shapes.push(Shape::group("other-fly", creatures::fly()).with("transform", transform));
        }
        for &mark in &self.marks {
            if !self.flies.contains(&mark) {
                shapes.push(circle("mark", mark, mark_radius(crop, mark)));
            }
        }
        shapes.push(circle("cursor", self.cursor, mark_radius(crop, self.cursor) + CURSOR_GAP));
        shapes
    }
}
