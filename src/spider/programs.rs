//! What the usual wrong programs print for a jump.

use super::answer::Mistake;
use super::jump::Jump;

pub(crate) const PROGRAM_MISTAKES: &[Mistake] = &[
    Mistake::Rounding,
    Mistake::Radians,
    Mistake::NoRoot,
    Mistake::Sign,
    Mistake::Pythagoras,
    Mistake::Walk,
];

/// Within 0.001. The 1e-9 keeps floating-point error from refusing a difference of exactly that.
pub(crate) fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 0.001 + 1e-9
}

/// Whether a program with this mistake prints this number.
///
/// Unlike a learner, a program applies its formula to every jump, also to those that need none.
pub(crate) fn leads_to(mistake: Mistake, jump: Jump, number: f64) -> bool {
    let distance = jump.distance();
    let has_cosine = |cosine| is_close(number, jump.distance_if(cosine));
    match mistake {
        // Rounded or cut off, to no, one or two decimals.
        Mistake::Rounding => [1.0, 10.0, 100.0].iter().any(|scale| {
            let scaled = distance * scale;
            is_close(number, scaled.round() / scale) || is_close(number, scaled.floor() / scale)
        }),
        Mistake::Radians => {
            let either_way_round = [jump.gaps(), jump.web.radials - jump.gaps()];
            either_way_round.iter().any(|&gaps| has_cosine(jump.cosine_in_wrong_unit(gaps)))
        }
        Mistake::NoRoot => is_close(number, distance * distance),
        Mistake::Sign => has_cosine(-jump.cosine()),
        Mistake::Pythagoras => has_cosine(0.0),
        Mistake::Walk => is_close(number, jump.walk().distance),
        Mistake::Rings | Mistake::Miscount => false,
    }
}
