//! What the usual wrong programs print for a jump.

use super::answer::Mistake;
use super::jump::Jump;
use super::web::Web;

pub(crate) const PROGRAM_MISTAKES: &[Mistake] = &[
    Mistake::Rounding,
    Mistake::Radians,
    Mistake::NoRoot,
    Mistake::Sign,
    Mistake::Pythagoras,
    Mistake::Walk,
];

/// Within 0.001, whatever floating point makes of that.
pub(crate) fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 0.001 + 1e-9
}

/// Unlike a learner, a program applies its formula to every jump, also to those that need none.
pub(crate) fn leads_to(mistake: Mistake, jump: Jump, number: f64) -> bool {
    let (distance, radials) = (jump.distance(), jump.web.radials);
    let has_cosine = |cosine| is_close(number, jump.distance_if(cosine));
    match mistake {
        Mistake::Rounding => [1.0, 10.0, 100.0].iter().any(|scale| {
            let scaled = distance * scale;
            is_close(number, scaled.round() / scale) || is_close(number, scaled.floor() / scale)
        }),
        Mistake::Radians => [jump.gaps(), radials - jump.gaps()]
            .iter()
            .any(|&gaps| has_cosine(jump.cosine_in_wrong_unit(gaps))),
        Mistake::NoRoot => is_close(number, distance * distance),
        Mistake::Sign => has_cosine(-jump.cosine()),
        Mistake::Pythagoras => has_cosine(0.0),
        Mistake::Walk => is_close(number, jump.walk().distance),
        Mistake::Rings | Mistake::Miscount => false,
    }
}

impl Web {
    /// From every point to every point, itself included.
    pub(crate) fn jumps(self) -> Vec<Jump> {
        let from = |spider| self.points().map(move |fly| Jump { web: self, spider, fly });
        self.points().flat_map(from).collect()
    }
}
