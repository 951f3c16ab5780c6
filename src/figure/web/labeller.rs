//! Finds each label a location that covers nothing, and that is nearer to its own line than to any
//! other.

use std::f64::consts::TAU;

use kurbo::{Rect, Vec2};

use super::geometry::{Segment, direction, distance_to, do_cross, left_of, line, spot};
use crate::figure::shape::Shape;

/// Where on its line a label may stand, how far from it, and how large: each with the best first.
const FRACTIONS: [f64; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const GAPS: [f64; 4] = [20.0, 70.0, 120.0, 170.0];
const SCALES: [f64; 2] = [1.0, SMALL];
const SMALL: f64 = 0.8;
/// Half the width of a bold line.
const INK: f64 = 12.0;
/// Between two labels.
const SPACING: f64 = 20.0;
/// Every other line has to be this many times as far from a label as the line that it names.
const CLEAR_LEAD: f64 = 1.2;

/// The directions that a leader may take, in sixteenths of a turn from the best.
const LEADER_TURNS: [i32; 16] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];
/// A leader is up to so many steps long.
const MOST_LEADER_STEPS: i32 = 16;
const LEADER_STEP: f64 = 45.0;
/// How much longer a leader may be so as not to cross a line, and not to run through a label.
const COST_OF_LINE: f64 = 120.0;
const COST_OF_LABEL: f64 = 600.0;

/// All that is within `radius` of a segment: the room that a label or a creature takes.
#[derive(Clone, Copy)]
struct Capsule {
    spine: Segment,
    radius: f64,
}

impl Capsule {
    /// Negative if the segment runs into the capsule.
    fn gap_to(self, other: Segment) -> f64 {
        if do_cross(self.spine, other) {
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

    /// The room that the label takes there. The page chooses the typeface, so this allows for a
    /// wide one.
    fn room_at(self, middle: Vec2) -> Capsule {
        let width_of = |character| match character {
            ' ' | '.' | ',' | '·' => 0.36,
            _ => 0.7,
        };
        let width = self.size * self.text.chars().map(width_of).sum::<f64>();
        let radius = self.size / 2.0;
        // The round ends cover part of the text's width, so the spine is shorter than the text.
        let half = self.along * (width / 2.0 - 0.7 * radius).max(0.0);
        Capsule { spine: [middle - half, middle + half], radius }
    }

    /// How far its middle has to be from a line with this normal, so as just to touch it.
    fn reach(self, normal: Vec2) -> f64 {
        let room = self.room_at(Vec2::ZERO);
        let [_, end] = room.spine;
        room.radius + end.dot(normal).abs()
    }
}

pub(super) struct Labeller {
    frame: Rect,
    /// The lines that a label could be taken to name.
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

    /// Whether a label there is inside the frame, and clear of the lines and of all that is taken.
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

    /// The first of these locations that is free, with the label in the largest size at which one
    /// is.
    pub(super) fn first_free<'a>(
        &self,
        label: Label<'a>,
        locations: &[Vec2],
    ) -> Option<(Label<'a>, Vec2)> {
        for label in SCALES.map(|scale| label.scaled(scale)) {
            if let Some(&middle) = locations.iter().find(|&&middle| self.is_free(label, middle)) {
                return Some((label, middle));
            }
        }
        None
    }

    /// Beside its line: if it can be, on the left for a `side` of 1 and on the right for −1.
    pub(super) fn put_beside(&mut self, label: Label<'_>, own: Segment, side: f64) {
        let [from, to] = own;
        let normal = side * left_of(to - from);
        for gap in GAPS {
            for label in SCALES.map(|scale| label.scaled(scale)) {
                for normal in [normal, -normal] {
                    let shift = normal * (gap + label.reach(normal));
                    for fraction in FRACTIONS {
                        let middle = from.lerp(to, fraction) + shift;
                        if self.is_free(label, middle) && self.is_read_as_name_of(own, middle) {
                            self.put(label, middle);
                            return;
                        }
                    }
                }
            }
        }
        self.put_with_leader(label, from.lerp(to, 0.5), normal);
    }

    /// Whether a label there is clearly nearer to its own line than to any other, but for those in
    /// line with it.
    fn is_read_as_name_of(&self, own: Segment, middle: Vec2) -> bool {
        let [from, to] = own;
        let own_way = direction(to - from);
        let is_in_line =
            |line: Segment| line.iter().all(|&end| own_way.cross(end - from).abs() < 1.0);
        let is_further = |line| distance_to(line, middle) > CLEAR_LEAD * distance_to(own, middle);
        self.lines.iter().all(|&line| is_in_line(line) || is_further(line))
    }

    /// In the nearest free location, with a *leader*: a thin line to what it names. This is the
    /// last resort, where a triangle is too small for its labels.
    pub(super) fn put_with_leader(&mut self, label: Label<'_>, anchor: Vec2, outwards: Vec2) {
        let label = label.scaled(SMALL);
        let mut middle = anchor;
        let mut least_cost = f64::INFINITY;
        for turn in LEADER_TURNS {
            let way = Vec2::from_angle(outwards.angle() + f64::from(turn) * TAU / 16.0);
            let mut lengths = (1..=MOST_LEADER_STEPS).map(|steps| f64::from(steps) * LEADER_STEP);
            let middle_at = |length: f64| anchor + way * (length + label.reach(way));
            if let Some(length) = lengths.find(|&length| self.is_free(label, middle_at(length))) {
                // It is judged from one unit out, since the anchor itself may lie on a line.
                let cost = length + self.cost_of([anchor + way, anchor + way * length]);
                if cost < least_cost {
                    middle = middle_at(length);
                    least_cost = cost;
                }
            }
        }
        let way = direction(middle - anchor);
        let leader = [anchor, middle - way * label.reach(way)];
        self.shapes.push(line("leader", &leader));
        self.put(label, middle);
        self.keep_clear(leader, INK);
    }

    /// The cost of the lines and the labels that a leader runs through.
    fn cost_of(&self, leader: Segment) -> f64 {
        let mut cost = 0.0;
        for &line in &self.lines {
            if do_cross(line, leader) {
                cost += COST_OF_LINE;
            }
        }
        for room in &self.taken {
            // It may pass through the spacing round a label.
            if room.gap_to(leader) < -SPACING {
                cost += COST_OF_LABEL;
            }
        }
        cost
    }
}
