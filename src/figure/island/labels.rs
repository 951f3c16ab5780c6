//! The lengths of the octagon's sides, each beside its side, within the figure and clear of the rest.

use super::centre;
use crate::figure::shape::{Shape, Spot};
use crate::island::fences::Fences;
use crate::island::length::Length;

/// The type grows with the figure and not with the screen, so one placing holds at every size.
const LINES_IN_FIGURE: i32 = 24;
const SMALLEST_TYPE: i32 = 7;
/// How far a label may be moved down or up to make room, in half lines, and the least first.
const SHIFTS: [i32; 9] = [0, 1, -1, 2, -2, 3, -3, 4, -4];

pub(super) fn side_lengths(fences: &Fences, (width, height): Spot) -> Vec<Shape> {
    let size = (width.max(height) / LINES_IN_FIGURE).min(width.min(height) / 5).max(SMALLEST_TYPE);
    let (mut labels, mut taken) = (Vec::new(), Vec::<(Spot, i32)>::new());
    for fence in 0..8 {
        let (from, to) = fences.side(fence);
        if from == to {
            continue;
        }
        let text = Length::between(from, to).to_string();
        // Half the label's box with a margin. A bold digit is at most 0.7 of the size wide.
        let (across, up) = (size * (7 * text.chars().count() as i32 + 6) / 20, size * 3 / 4);
        let (a, b, outward) = (centre(from), centre(to), Fences::outward(fence));
        let mut best = (i32::MAX, a);
        for attempt in 0..2 * SHIFTS.len() {
            // Outside the octagon if it fits, and else inside.
            let (place, shift) = ([1, -1][attempt % 2], SHIFTS[attempt / 2]);
            let x = i32::midpoint(a.0, b.0) + outward.right * across * place;
            let y = i32::midpoint(a.1, b.1) + (outward.down * place + shift) * up;
            let spot = (x.min(width - across).max(across), y.min(height - up).max(up));
            let overlaps = taken.iter().any(|&((x, y), other)| {
                (x - spot.0).abs() < across + other && (y - spot.1).abs() < 2 * up
            });
            // The figure's edge may push a label back onto its side.
            let is_pushed = (spot.0 - x).abs() + (spot.1 - y).abs() > size / 3;
            let flaws = 10 * i32::from(overlaps) + 3 * i32::from(is_pushed) + shift.abs();
            if flaws < best.0 {
                best = (flaws, spot);
            }
        }
        taken.push((best.1, across));
        let class = ["side-length straight", "side-length diagonal"][fence % 2];
        labels.push(Shape::label(class, best.1, text).with("font-size", size.to_string()));
    }
    labels
}
