//! The ground behind the web: a clearing among leaves. They go on past the picture, for a page with
//! room to show them.

use kurbo::Vec2;

use super::crop::{Crop, HALF};
use super::spot;
use crate::figure::shape::{Path, Shape};

const LEAVES: i32 = 150;
/// Turning by this from leaf to leaf spreads them evenly and without a pattern, as in a sunflower.
const GOLDEN_ANGLE: f64 = 2.399_963;

pub(super) fn garden(crop: Crop) -> Vec<Shape> {
    let (mut shades, mut veins) = ([Path::default(), Path::default()], Path::default());
    for leaf in 0..LEAVES {
        let turn = f64::from(leaf);
        let distance = (HALF * HALF + turn * 80_000.0).sqrt() + 190.0;
        let middle = distance * Vec2::from_angle(turn * GOLDEN_ANGLE);
        // Roughly towards the web, and of several sizes.
        let heading = turn * GOLDEN_ANGLE + 0.9 * (turn * 5.0).sin();
        let half = -(190.0 + 50.0 * (turn * 3.0).sin()) * Vec2::from_angle(heading);
        add_leaf(&mut shades[leaf as usize % 2], middle, half);
        veins.line(&[spot(middle - 1.2 * half), spot(middle + 0.55 * half)]);
    }
    let (corner, size) = (crop.frame.origin().to_vec2(), crop.frame.size().to_vec2());
    let [mut near, mut far] = shades;
    vec![
        Path::default().rectangle(spot(corner), spot(size)).shape("meadow"),
        far.shape("leaves far"),
        near.shape("leaves"),
        veins.shape("veins"),
        Shape::circle("sky", (0, 0), HALF as i32),
    ]
}

/// `half` leads from its middle to its tip.
fn add_leaf(path: &mut Path, middle: Vec2, half: Vec2) {
    let (stalk, tip) = (spot(middle - half), spot(middle + half));
    let [left, right] = [1.0, -1.0].map(|side| spot(middle - 0.3 * half + side * half.turn_90()));
    path.add('M', &[stalk.0, stalk.1]);
    path.add('Q', &[left.0, left.1, tip.0, tip.1]).add('Q', &[right.0, right.1, stalk.0, stalk.1]);
}
