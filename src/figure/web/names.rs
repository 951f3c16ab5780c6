//! The radials' letters and the rings' numbers.

use kurbo::Vec2;

use super::labeller::{Label, Labeller};
use super::{LETTER_RADIUS, RADIUS, direction, left_of, place_of, polar};
use crate::spider::web::{Web, letter};

const LETTER_SIZE: f64 = 120.0;
const NUMBER_SIZE: f64 = 96.0;

/// A letter steps aside for a creature on the outermost ring.
pub(super) fn put_letters(labeller: &mut Labeller, web: Web) {
    for radial in 0..web.radials {
        let text = letter(radial).to_string();
        let label = Label::new("letter", &text, LETTER_SIZE);
        let usual = polar(web, radial.into(), LETTER_RADIUS);
        let mut places = [0.0, 120.0, -120.0, 190.0, -190.0]
            .into_iter()
            .map(|aside| usual + aside * left_of(usual));
        let middle = places.find(|&middle| labeller.is_free(label, middle));
        labeller.put(label, middle.unwrap_or(usual));
    }
}

/// Along the first radial from `preferred` on where all are free, else where most are.
pub(super) fn put_numbers(labeller: &mut Labeller, web: Web, preferred: i32) {
    // On a dense web there is room for every second number only.
    let every = if web.rings > 10 { 2 } else { 1 };
    let type_size = NUMBER_SIZE.min(0.7 * RADIUS * f64::from(every) / f64::from(web.rings));
    let rings = (1..=web.rings).filter(|ring| ring % every == 0);
    let numbers: Vec<(i32, String)> = rings.map(|ring| (ring, ring.to_string())).collect();

    let mut best: Vec<(Label<'_>, Vec2)> = Vec::new();
    for attempt in 0..2 * web.radials {
        let (radial, side) = (preferred + attempt / 2, if attempt % 2 == 0 { 1.0 } else { -1.0 });
        let free_place = |ring: i32, label| {
            let point = place_of(web, web.at(radial, ring));
            let aside = side * left_of(point);
            let places = [point + 56.0 * aside + 32.0 * direction(point), point + 112.0 * aside];
            // Beside the marks of a search they stand further off.
            let usable = if radial == preferred { &places[..] } else { &places[..1] };
            usable.iter().copied().find(|&middle| labeller.is_free(label, middle))
        };
        let placed = numbers.iter().filter_map(|(ring, text)| {
            let label = Label::new("number", text, type_size);
            Some((label, free_place(*ring, label)?))
        });
        let placed: Vec<_> = placed.collect();
        if placed.len() > best.len() {
            best = placed;
        }
        if best.len() == numbers.len() {
            break;
        }
    }
    for (label, middle) in best {
        labeller.put(label, middle);
    }
}
