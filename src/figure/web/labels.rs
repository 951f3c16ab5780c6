//! All the text of the web's picture. The labels with the least choice of where to stand come
//! first.

use super::geometry::{CENTRE, Segment, ends, outside};
use super::hunt::Hunt;
use super::labeller::{Label, Labeller};
use super::seats::Seat;
use super::threads::walk;
use super::triangle::{Altitude, name_angle, name_legs};
use super::{Crop, Labels, Light, WebOverlay, names};
use crate::figure::shape::Shape;
use crate::spider::jump::{Arrangement, Jump};

const LENGTH_SIZE: f64 = 124.0;
/// How far labels keep from the walk, and from the strokes that lead to the measuring line.
const ROOM_FOR_WALK: f64 = 14.0;
const ROOM_FOR_TICK: f64 = 4.0;

/// No label covers one of the `seats`.
pub(super) fn labels(
    jump: Jump,
    crop: Crop,
    overlay: &WebOverlay,
    words: &Labels,
    seats: &[Seat],
) -> Vec<Shape> {
    let chord = ends(jump);
    let altitude = (overlay.lit == Some(Light::Altitude)).then(|| Altitude::of(jump));
    let mut labeller = Labeller::new(crop.frame, lines(jump, overlay, altitude.as_ref()));
    for seat in seats {
        labeller.keep_clear([seat.middle(); 2], seat.radius());
    }
    if let Some(hunt) = &overlay.hunt {
        for (middle, radius) in hunt.room_for_marks(crop) {
            labeller.keep_clear([middle; 2], radius);
        }
    }
    if overlay.walk {
        for piece in walk(jump, overlay.triangle).windows(2) {
            labeller.keep_clear([piece[0], piece[1]], ROOM_FOR_WALK);
        }
    }
    if let Some(altitude) = &altitude {
        for tick in altitude.ticks() {
            labeller.keep_clear(tick, ROOM_FOR_TICK);
        }
    }

    names::put_letters(&mut labeller, jump.web);
    if let Some(altitude) = &altitude {
        altitude.name_base(&mut labeller, &words.angle);
    }
    if overlay.triangle {
        let is_b_whole = !altitude.as_ref().is_some_and(Altitude::cuts_b);
        name_legs(&mut labeller, jump, is_b_whole);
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

/// The lines that a label could be taken to name.
fn lines(jump: Jump, overlay: &WebOverlay, altitude: Option<&Altitude>) -> Vec<Segment> {
    let [spider, fly] = ends(jump);
    let mut lines = Vec::new();
    if overlay.triangle {
        lines.extend([[spider, fly], [CENTRE, spider], [CENTRE, fly]]);
    } else if overlay.jump && overlay.hunt.is_none() {
        // In a search the jump does not count, so the numbers stay put when the answer is shown.
        lines.push([spider, fly]);
    }
    if let Some(altitude) = altitude {
        lines.extend(altitude.lines());
    }
    lines
}
