//! What the search for the fly adds to the web.

use super::{RADIUS, creatures, line, place_of, spot, target_radius};
use crate::figure::shape::Shape;
use crate::spider::Point;
use crate::spider::search::{Clue, Search};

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

impl Hunt {
    /// The first fly is the figure's own, and the others are drawn here, at `size` per cent.
    pub(super) fn shapes(&self, size: i32) -> Vec<Shape> {
        let Search { web, spider, clue, .. } = self.search;
        let place = |point: Point| place_of(web, point);
        let mut along: Vec<_> = self.search.candidates().map(place).collect();
        if matches!(clue, Clue::Ring(_)) {
            along.extend(along.first().copied());
        }
        let mut shapes = vec![line("clue", &along)];
        let radius = (self.search.length() * RADIUS / f64::from(web.rings)) as i32;
        shapes.extend(self.has_circle.then(|| Shape::circle("range", spot(place(spider)), radius)));
        for &fly in self.flies.iter().skip(1) {
            let (x, y) = spot(place(fly));
            shapes.push(line("jump", &[place(spider), place(fly)]));
            let seat = format!("translate({x} {y}) scale({size}e-2)");
            shapes.push(Shape::group("other-fly", creatures::fly()).with("transform", seat));
        }
        let ring = |class, point: Point, more| {
            Shape::circle(
                class,
                spot(place(point)),
                target_radius(web, point.ring).clamp(40, 64) + more,
            )
        };
        let marks = self.marks.iter().filter(|point| !self.flies.contains(point));
        shapes.extend(marks.map(|&point| ring("mark", point, 0)));
        shapes.push(ring("cursor", self.cursor, 30));
        shapes
    }
}
