//! The radials' letters and the rings' numbers.

use kurbo::Vec2;

use super::geometry::{LETTER_RADIUS, RADIUS, direction, left_of, location_of, polar};
use super::labeller::{Label, Labeller};
use crate::spider::web::{Web, letter};

const LETTER_SIZE: f64 = 120.0;
const NUMBER_SIZE: f64 = 96.0;
/// How far a letter may step to the left or the right of its radial, with the least first.
const LETTER_SHIFTS: [f64; 5] = [0.0, 120.0, -120.0, 190.0, -190.0];
/// With more rings than this there is room for every second number only.
const MOST_NUMBERED_RINGS: i32 = 10;
/// A number stands so far to the side of its point, and so far outwards.
const NUMBER_ASIDE: f64 = 56.0;
const NUMBER_OUTWARDS: f64 = 32.0;
/// Beside the marks of a search it stands further to the side.
const NUMBER_FAR_ASIDE: f64 = 112.0;

/// A letter steps aside for a creature on the outermost ring.
pub(super) fn put_letters(labeller: &mut Labeller, web: Web) {
    for radial in 0..web.radials {
        let text = letter(radial).to_string();
        let label = Label::new("letter", &text, LETTER_SIZE);
        let usual = polar(web, radial.into(), LETTER_RADIUS);
        let mut locations = LETTER_SHIFTS.into_iter().map(|aside| usual + aside * left_of(usual));
        let middle = locations.find(|&middle| labeller.is_free(label, middle));
        labeller.put(label, middle.unwrap_or(usual));
    }
}

/// Along the first radial from `preferred` on where all are free, else where most are.
pub(super) fn put_numbers(labeller: &mut Labeller, web: Web, preferred: i32) {
    let every = if web.rings > MOST_NUMBERED_RINGS { 2 } else { 1 };
    let type_size = NUMBER_SIZE.min(0.7 * RADIUS * f64::from(every) / f64::from(web.rings));
    let rings = (1..=web.rings).filter(|ring| ring % every == 0);
    let numbers: Vec<(i32, String)> = rings.map(|ring| (ring, ring.to_string())).collect();

    let mut best: Vec<(Label<'_>, Vec2)> = Vec::new();
    'radials: for radial in preferred..preferred + web.radials {
        // On the left of the radial, and then on its right.
        for side in [1.0, -1.0] {
            let mut placed = Vec::new();
            for (ring, text) in &numbers {
                let label = Label::new("number", text, type_size);
                let point = location_of(web, web.at(radial, *ring));
                let aside = side * left_of(point);
                let near = point + NUMBER_ASIDE * aside + NUMBER_OUTWARDS * direction(point);
                let far = point + NUMBER_FAR_ASIDE * aside;
                if labeller.is_free(label, near) {
                    placed.push((label, near));
                } else if radial == preferred && labeller.is_free(label, far) {
                    placed.push((label, far));
                }
            }
            if placed.len() > best.len() {
                best = placed;
            }
            if best.len() == numbers.len() {
                break 'radials;
            }
        }
    }
    for (label, middle) in best {
        labeller.put(label, middle);
    }
}
