//! The lengths of the octagon's sides, each beside its side, within the figure and clear of the
//! rest.

use super::paths::midpoint;
use crate::figure::shape::{Shape, Spot};
use crate::island::fences::Fences;
use crate::island::{Length, Offset};

/// The type grows with the figure and not with the screen, so one placing holds at every size. So
/// many lines of it fill the figure's longer side, and at least so many fit its shorter side.
const LINES_IN_LONGER_SIDE: i32 = 24;
const LINES_IN_SHORTER_SIDE: i32 = 5;
const SMALLEST_TYPE: i32 = 7;
/// How far a label may be moved down or up to make room, in half lines, and the least first.
const SHIFTS: [i32; 9] = [0, 1, -1, 2, -2, 3, -3, 4, -4];
/// How bad these flaws are, where a shift of half a line counts 1.
const COST_OF_OVERLAP: i32 = 10;
const COST_OF_PUSH: i32 = 3;

pub(super) fn side_lengths(fences: &Fences, (width, height): Spot) -> Vec<Shape> {
    let type_size = (width.max(height) / LINES_IN_LONGER_SIDE)
        .min(width.min(height) / LINES_IN_SHORTER_SIDE)
        .max(SMALLEST_TYPE);
    let mut taken = Vec::new();
    let mut labels = Vec::new();
    for fence in 0..8 {
        let (from, to) = fences.side(fence);
        if from == to {
            continue;
        }
        let text = Length::between(from, to).to_string();
        let on_side = Room::for_text(&text, type_size, midpoint(from, to));
        let room = best_room(on_side, Fences::outward(fence), (width, height), type_size, &taken);
        taken.push(room);
        let class = if fence % 2 == 0 { "side-length straight" } else { "side-length diagonal" };
        labels.push(
            Shape::label(class, (room.x, room.y), text).with("font-size", type_size.to_string()),
        );
    }
    labels
}

/// A label's box with its margin, round the middle `x`, `y`.
#[derive(Clone, Copy)]
struct Room {
    x: i32,
    y: i32,
    half_width: i32,
    half_height: i32,
}

impl Room {
    fn for_text(text: &str, type_size: i32, (x, y): Spot) -> Self {
        // A bold digit is at most 0.7 of the size wide, and the two margins take 0.6.
        let tenths = 7 * text.chars().count() as i32 + 6;
        Self { x, y, half_width: type_size * tenths / 20, half_height: type_size * 3 / 4 }
    }

    fn overlaps(self, other: Self) -> bool {
        (self.x - other.x).abs() < self.half_width + other.half_width
            && (self.y - other.y).abs() < self.half_height + other.half_height
    }

    fn pushed_into(self, (width, height): Spot) -> Self {
        let x = self.x.min(width - self.half_width).max(self.half_width);
        let y = self.y.min(height - self.half_height).max(self.half_height);
        Self { x, y, ..self }
    }
}

/// Moves a label off the middle of its side, to where it has the least flaws.
fn best_room(
    on_side: Room,
    outward: Offset,
    figure_size: Spot,
    type_size: i32,
    taken: &[Room],
) -> Room {
    let mut best = on_side;
    let mut least_cost = i32::MAX;
    for shift in SHIFTS {
        // Outside the octagon if it fits, and else inside.
        for way in [outward, outward * -1] {
            let x = on_side.x + way.right * on_side.half_width;
            let y = on_side.y + (way.down + shift) * on_side.half_height;
            let room = Room { x, y, ..on_side }.pushed_into(figure_size);
            let mut cost = shift.abs();
            if taken.iter().any(|&other| room.overlaps(other)) {
                cost += COST_OF_OVERLAP;
            }
            // The figure's edge may push a label back onto its side.
            let pushed_by = (room.x - x).abs() + (room.y - y).abs();
            if pushed_by > type_size / 3 {
                cost += COST_OF_PUSH;
            }
            if cost < least_cost {
                best = room;
                least_cost = cost;
            }
        }
    }
    best
}
