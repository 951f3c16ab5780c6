//! Finds each label a place that covers nothing, and that is nearer to its own line than to any other.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest, Rect, Vec2};

use super::{direction, left_of, line, spot};
use crate::figure::shape::Shape;

pub(super) type Segment = [Vec2; 2];

/// Where on its line a label may stand, how far from it, and how large: each with the best first.
const FRACTIONS: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const GAPS: [f64; 4] = [20.0, 70.0, 120.0, 170.0];
const SCALES: [f64; 2] = [1.0, 0.8];
/// Half the width of a bold line.
const INK: f64 = 12.0;
/// Between two labels.
const SPACING: f64 = 20.0;

pub(super) fn distance_to([from, to]: Segment, place: Vec2) -> f64 {
    Line::new(from.to_point(), to.to_point()).nearest(place.to_point(), 1.0).distance_sq.sqrt()
}

fn cross(one: Segment, other: Segment) -> bool {
    let separates = |[from, to]: Segment, [first, second]: Segment| {
        (to - from).cross(first - from) * (to - from).cross(second - from) < 0.0
    };
    separates(one, other) && separates(other, one)
}

/// All that is within `radius` of a segment: the room that a label or a creature takes.
#[derive(Clone, Copy)]
struct Capsule {
    spine: Segment,
    radius: f64,
}

impl Capsule {
    fn gap_to(self, other: Segment) -> f64 {
        if cross(self.spine, other) {
            return -self.radius;
        }
        let own_ends = self.spine.map(|end| distance_to(other, end));
        let other_ends = other.map(|end| distance_to(self.spine, end));
        own_ends.into_iter().chain(other_ends).fold(f64::INFINITY, f64::min) - self.radius
    }
}

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub(super) class: &'static str,
    pub(super) text: &'a str,
    pub(super) size: f64,
    /// One unit in the direction of writing.
    pub(super) along: Vec2,
}

impl<'a> Label<'a> {
    pub(super) fn new(class: &'static str, text: &'a str, size: f64) -> Self {
        Self { class, text, size, along: Vec2::new(1.0, 0.0) }
    }

    fn scaled(self, scale: f64) -> Self {
        Self { size: self.size * scale, ..self }
    }

    /// The page chooses the typeface, so this allows for a wide one.
    fn room_at(self, middle: Vec2) -> Capsule {
        let width_of = |sign| if matches!(sign, ' ' | '.' | ',' | '·') { 0.36 } else { 0.7 };
        let width = self.size * self.text.chars().map(width_of).sum::<f64>();
        let radius = self.size / 2.0;
        let half = self.along * (width / 2.0 - 0.7 * radius).max(0.0);
        Capsule { spine: [middle - half, middle + half], radius }
    }

    /// How far its middle has to be from a line with this normal, so as just to touch it.
    fn reach(self, normal: Vec2) -> f64 {
        let room = self.room_at(Vec2::ZERO);
        room.radius + room.spine[1].dot(normal).abs()
    }
}

pub(super) struct Labeller {
    frame: Rect,
    /// Those that a label could be taken to name.
    lines: Vec<Segment>,
    taken: Vec<Capsule>,
    pub(super) shapes: Vec<Shape>,
}

impl Labeller {
    pub(super) fn new(frame: Rect, lines: Vec<Segment>) -> Self {
        Self { frame, lines, taken: Vec::new(), shapes: Vec::new() }
    }

    /// Keeps labels off all that is within `radius` of a segment.
    pub(super) fn keep_clear(&mut self, spine: Segment, radius: f64) {
        self.taken.push(Capsule { spine, radius });
    }

    pub(super) fn is_free(&self, label: Label<'_>, middle: Vec2) -> bool {
        let room = label.room_at(middle);
        self.has_room(room) && self.lines.iter().all(|&line| room.gap_to(line) > INK)
    }

    fn has_room(&self, room: Capsule) -> bool {
        let inside = self.frame.inflate(-room.radius, -room.radius);
        room.spine.iter().all(|end| inside.contains(end.to_point()))
            && self.taken.iter().all(|other| room.gap_to(other.spine) > other.radius)
    }

    pub(super) fn put(&mut self, label: Label<'_>, middle: Vec2) {
        let room = label.room_at(middle);
        self.keep_clear(room.spine, room.radius + SPACING);
        let (x, y) = spot(middle);
        let degrees = label.along.angle().to_degrees().round() as i32;
        self.shapes.push(
            Shape::label(label.class, (x, y), label.text.into())
                .with("font-size", (label.size as i32).to_string())
                .with("transform", format!("rotate({degrees} {x} {y})")),
        );
    }

    /// At the first of these places that is free. False if none is.
    pub(super) fn put_at_any(&mut self, label: Label<'_>, places: &[Vec2]) -> bool {
        for label in SCALES.map(|scale| label.scaled(scale)) {
            if let Some(&middle) = places.iter().find(|&&middle| self.is_free(label, middle)) {
                self.put(label, middle);
                return true;
            }
        }
        false
    }

    /// Beside its line: if it can be, on the left for a `side` of 1 and on the right for −1.
    pub(super) fn put_beside(&mut self, label: Label<'_>, own: Segment, side: f64) {
        let normal = side * left_of(own[1] - own[0]);
        for gap in GAPS {
            for label in SCALES.map(|scale| label.scaled(scale)) {
                for normal in [normal, -normal] {
                    let shift = normal * (gap + label.reach(normal));
                    let mut places =
                        FRACTIONS.iter().map(|&part| own[0].lerp(own[1], part) + shift);
                    if let Some(middle) = places.find(|&middle| self.names(label, middle, own)) {
                        return self.put(label, middle);
                    }
                }
            }
        }
        self.put_with_leader(label, own[0].lerp(own[1], 0.5), normal);
    }

    /// Whether a label there is free, and is read as the name of this line.
    fn names(&self, label: Label<'_>, middle: Vec2, own: Segment) -> bool {
        let own_way = direction(own[1] - own[0]);
        let is_in_line =
            |line: Segment| line.iter().all(|&end| own_way.cross(end - own[0]).abs() < 1.0);
        let is_further = |line| distance_to(line, middle) > 1.2 * distance_to(own, middle);
        self.is_free(label, middle)
            && self.lines.iter().all(|&line| is_in_line(line) || is_further(line))
    }

    /// In the nearest free place, with a thin line to what it names. For where a triangle is too small.
    pub(super) fn put_with_leader(&mut self, label: Label<'_>, anchor: Vec2, outwards: Vec2) {
        let label = label.scaled(SCALES[1]);
        let mut best = (f64::INFINITY, anchor);
        for turn in [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8] {
            let way = Vec2::from_angle(outwards.angle() + f64::from(turn) * TAU / 16.0);
            let mut lengths = (1..=16).map(|steps| f64::from(steps) * 45.0);
            let middle_at = |length: f64| anchor + way * (length + label.reach(way));
            if let Some(length) = lengths.find(|&length| self.is_free(label, middle_at(length))) {
                let cost = length + self.cost_of([anchor + way, anchor + way * length]);
                if cost < best.0 {
                    best = (cost, middle_at(length));
                }
            }
        }
        let (middle, way) = (best.1, direction(best.1 - anchor));
        let leader = [anchor, middle - way * label.reach(way)];
        self.shapes.push(line("leader", &leader));
        self.put(label, middle);
        self.keep_clear(leader, INK);
    }

    /// What a leader runs through, as the detour that it is worth to avoid that.
    fn cost_of(&self, leader: Segment) -> f64 {
        let lines = self.lines.iter().filter(|&&line| cross(line, leader)).map(|_| 120.0);
        let labels = self.taken.iter().filter(|room| room.gap_to(leader) < -SPACING).map(|_| 600.0);
        lines.chain(labels).sum()
    }
}
