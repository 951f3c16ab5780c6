//! The ground behind the web: a clearing among leaves. They go on past the picture, for a page with
//! room to show them.

use kurbo::Vec2;

use super::crop::{Crop, HALF_SIDE};
use super::geometry::spot;
use crate::figure::shape::{Path, Shape};

const LEAVES: i32 = 150;
/// Turning by this from leaf to leaf spreads them evenly and without a pattern, as in a sunflower.
const GOLDEN_ANGLE: f64 = 2.399_963;
/// From leaf to leaf the square of the distance grows by this, so that each leaf has the same area.
const SPREAD: f64 = 80_000.0;
/// From the middle of an average leaf to its tip.
const HALF_LEAF: f64 = 190.0;

pub(super) fn garden(crop: Crop) -> Vec<Shape> {
    let mut near = Path::default();
    let mut far = Path::default();
    let mut veins = Path::default();
    for leaf in 0..LEAVES {
        let number = f64::from(leaf);
        let bearing = number * GOLDEN_ANGLE;
        let distance = (HALF_SIDE * HALF_SIDE + number * SPREAD).sqrt() + HALF_LEAF;
        let middle = distance * Vec2::from_angle(bearing);
        // Leaves point roughly towards the web. The sines vary their directions and sizes without a
        // pattern.
        let heading = bearing + 0.9 * (number * 5.0).sin();
        let half = -(HALF_LEAF + 50.0 * (number * 3.0).sin()) * Vec2::from_angle(heading);
        let shade = if leaf % 2 == 0 { &mut near } else { &mut far };
        add_leaf(shade, middle, half);
        veins.line(&[spot(middle - 1.2 * half), spot(middle + 0.55 * half)]);
    }
    let (corner, size) = (crop.frame.origin().to_vec2(), crop.frame.size().to_vec2());
    vec![
        Path::default().rectangle(spot(corner), spot(size)).shape("meadow"),
        far.shape("leaves far"),
        near.shape("leaves"),
        veins.shape("veins"),
        Shape::circle("sky", (0, 0), HALF_SIDE as i32),
    ]
}

/// `half` leads from the leaf's middle to its tip.
fn add_leaf(path: &mut Path, middle: Vec2, half: Vec2) {
    let (stalk, tip) = (middle - half, middle + half);
    let widest = middle - 0.3 * half;
    let (x, y) = spot(stalk);
    path.add('M', &[x, y]);
    for (bulge, end) in [(widest + half.turn_90(), tip), (widest - half.turn_90(), stalk)] {
        let (bulge_x, bulge_y) = spot(bulge);
        let (end_x, end_y) = spot(end);
        path.add('Q', &[bulge_x, bulge_y, end_x, end_y]);
    }
}
