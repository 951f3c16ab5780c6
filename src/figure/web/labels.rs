//! All the text of the web's picture, placed in the order of how little choice each label has.

use kurbo::Vec2;

use super::hunt::Hunt;
use super::labeller::{Label, Labeller};
use super::triangle::{Altitude, name_angle, name_legs};
use super::{CENTRE, Crop, Labels, Light, WebOverlay, ends, names, outside, walk};
use crate::figure::shape::Shape;
use crate::spider::jump::{Arrangement, Jump};

const LENGTH_SIZE: f64 = 124.0;

/// `creatures` are the middle and the radius of each.
pub(super) fn labels(
    jump: Jump,
    crop: Crop,
    overlay: &WebOverlay,
    words: &Labels,
    creatures: [(Vec2, f64); 2],
) -> Vec<Shape> {
    let chord @ [spider, fly] = ends(jump);
    let altitude = (overlay.lit == Some(Light::Altitude)).then(|| Altitude::of(jump));
    let mut lines = Vec::new();
    // The numbers of a search stay where they are when its answer is shown.
    if overlay.jump && overlay.hunt.is_none() || overlay.triangle {
        lines.push(chord);
    }
    if overlay.triangle {
        lines.extend([[CENTRE, spider], [CENTRE, fly]]);
    }
    lines.extend(altitude.iter().flat_map(Altitude::lines));

    let mut labeller = Labeller::new(crop.frame, lines);
    let marks = overlay.hunt.iter().flat_map(|hunt| hunt.room_for_marks(crop));
    for (middle, radius) in creatures.into_iter().chain(marks) {
        labeller.keep_clear([middle; 2], radius);
    }
    let path = if overlay.walk { walk(jump, overlay.triangle) } else { Vec::new() };
    for pair in path.windows(2) {
        labeller.keep_clear([pair[0], pair[1]], 14.0);
    }
    for tick in altitude.iter().flat_map(Altitude::ticks) {
        labeller.keep_clear(tick, 4.0);
    }

    names::put_letters(&mut labeller, jump.web);
    if let Some(altitude) = &altitude {
        altitude.name_base(&mut labeller, &words.angle);
    }
    if overlay.triangle {
        name_legs(&mut labeller, jump, !altitude.as_ref().is_some_and(Altitude::cuts_b));
    }
    if let Some(altitude) = &altitude {
        altitude.name_height(&mut labeller);
    }
    if overlay.triangle || overlay.length {
        let text = if overlay.length { &words.length } else { &words.side };
        labeller.put_beside(Label::new("length", text, LENGTH_SIZE), chord, outside(chord));
    }
    if overlay.triangle && jump.arrangement() == Arrangement::Triangle {
        name_angle(&mut labeller, jump, &words.angle);
    }
    let numbered_radial = overlay.hunt.as_ref().and_then(Hunt::radial).unwrap_or(0);
    names::put_numbers(&mut labeller, jump.web, numbered_radial);
    labeller.shapes
}
