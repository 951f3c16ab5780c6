//! Judges a learner's length for the jump, and names the mistakes that lead to it.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::jump::{Arrangement, Jump};

/// Where a leap of the answer's length ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Landing {
    /// Right to two decimals.
    Right,
    Short,
    Long,
}

/// A known way to a wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// Rounded the wrong way, too coarsely or too early.
    Rounding,
    /// The square of the length.
    NoRoot,
    /// The walk along the threads.
    Walk,
    /// The rings were added on one radial, or subtracted on opposite ones.
    Rings,
    /// Pythagoras on an angle that is not right.
    Pythagoras,
    /// The cosine term was added.
    Sign,
    /// The calculator took degrees for radians.
    Radians,
    /// The angle is one radial off.
    Miscount,
}

/// What an answer is.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub landing: Landing,
    /// All that lead to the answer, each once and the likeliest first. A right answer has none.
    pub mistakes: Vec<Mistake>,
}

/// Values this close differ only by floating-point error.
const SAME: f64 = 1e-6;
/// How far an answer with more than two decimals drifts when a step on the way was rounded.
const DRIFT: f64 = 0.002;
/// The scales at which `rounded` and `cut` keep so many decimals.
const ONE_DECIMAL: f64 = 10.0;
const TWO_DECIMALS: f64 = 100.0;

pub fn judge(jump: Jump, answer: f64) -> Judgement {
    let distance = jump.distance();
    let rounds_alike = is_same(rounded(answer, TWO_DECIMALS), rounded(distance, TWO_DECIMALS));
    let is_within_rounding = (answer - distance).abs() < 0.005;
    if rounds_alike || is_within_rounding {
        return Judgement { landing: Landing::Right, mistakes: Vec::new() };
    }
    let mut mistakes = Vec::new();
    if is_badly_rounded(jump, answer) {
        mistakes.push(Mistake::Rounding);
    }
    let values = mistake_values(jump);
    // A value that was also cut off takes two slips, so it is less likely.
    for fits in [is_written_as, is_cut_to] {
        for &(mistake, value) in &values {
            if fits(value, answer) && !mistakes.contains(&mistake) {
                mistakes.push(mistake);
            }
        }
    }
    let landing = if answer < distance { Landing::Short } else { Landing::Long };
    Judgement { landing, mistakes }
}

/// The unrounded length that each mistake leads to, the likeliest first. A mistake may have two,
/// and has none where it changes nothing. `Rounding` has no value of its own.
pub fn mistake_values(jump: Jump) -> Vec<(Mistake, f64)> {
    let distance = jump.distance();
    let arrangement = jump.arrangement();
    let gaps = jump.gaps();
    let with_cosine = |mistake, cosine| (mistake, jump.distance_if(cosine));
    let miscounts =
        || [gaps - 1, gaps + 1].map(|gaps| with_cosine(Mistake::Miscount, jump.cosine_of(gaps)));
    let has_two_sides = !matches!(arrangement, Arrangement::SamePoint | Arrangement::Centre);
    let has_angle = matches!(arrangement, Arrangement::Triangle | Arrangement::Opposite);

    let mut values =
        vec![(Mistake::NoRoot, distance * distance), (Mistake::Walk, jump.walk().distance)];
    // Counting past the last letter is the known trap, so there a miscount is the likeliest wrong
    // angle.
    if has_angle && jump.crosses_the_top() {
        values.extend(miscounts());
    }
    if has_two_sides {
        // On a straight line the working has no cosine, and the same slip is one of plus and minus.
        let sign =
            if arrangement == Arrangement::Triangle { Mistake::Sign } else { Mistake::Rings };
        values.push(with_cosine(Mistake::Pythagoras, 0.0));
        values.push(with_cosine(sign, -jump.cosine()));
    }
    if has_angle {
        for gaps in [gaps, jump.letters_apart()] {
            values.push(with_cosine(Mistake::Radians, jump.cosine_in_wrong_unit(gaps)));
        }
        if !jump.crosses_the_top() {
            values.extend(miscounts());
        }
    }
    values.retain(|&(_, value)| !is_same(value, distance));
    values
}

/// The wrong neighbour in the second decimal, one decimal only, or a cosine of one or two decimals.
fn is_badly_rounded(jump: Jump, answer: f64) -> bool {
    let distance = jump.distance();
    let is_early = |scale| is_written_as(jump.distance_if(rounded(jump.cosine(), scale)), answer);
    let is_coarse = is_same(answer, rounded(distance, ONE_DECIMAL))
        || is_same(answer, cut(distance, ONE_DECIMAL));
    let is_neighbour = !has_at_most_two_decimals(distance) && (answer - distance).abs() < 0.01;
    is_neighbour || is_coarse || is_early(ONE_DECIMAL) || is_early(TWO_DECIMALS)
}

/// Whether someone who got this value would type this answer. Further decimals may drift, but
/// nobody who got a plain 5 types 5.001.
fn is_written_as(value: f64, answer: f64) -> bool {
    if has_at_most_two_decimals(answer) || has_at_most_two_decimals(value) {
        is_same(rounded(value, TWO_DECIMALS), answer)
    } else {
        (answer - value).abs() < DRIFT
    }
}

/// Whether the answer is the value with all but two decimals cut off.
fn is_cut_to(value: f64, answer: f64) -> bool {
    is_same(cut(value, TWO_DECIMALS), answer)
}

fn has_at_most_two_decimals(value: f64) -> bool {
    is_same(rounded(value, TWO_DECIMALS), value)
}

fn rounded(value: f64, scale: f64) -> f64 {
    (value * scale).round() / scale
}

/// Adding `SAME` keeps floating-point error from cutting 2.3 down to 2.29.
fn cut(value: f64, scale: f64) -> f64 {
    (value * scale + SAME).floor() / scale
}

fn is_same(one: f64, other: f64) -> bool {
    (one - other).abs() < SAME
}

#[cfg(test)]
mod tests;
