//! How a pupil can get from the length of a jump to the fly. The length is rounded, so the law of
//! cosines need not have a solution, and a hint must not ask for one then.

use std::f64::consts::TAU;

use serde::Serialize;

use super::jump::Arrangement;
use super::search::{Clue, Search};
use super::web::Point;

/// A solution this near to a whole number of rings or gaps plainly means that number.
const PLAINLY: f64 = 0.1;
/// One further from it than this plainly does not.
const PLAINLY_NOT: f64 = 0.2;
/// The most that rounding to two decimals does to a length.
const ROUNDING: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Approach {
    /// The equation's solutions are just the points that fit.
    Solve,
    /// It has none, or misleading ones. So each point has to be put into it.
    Try,
    /// No point that fits makes a triangle with the spider and the centre.
    Line,
}

impl Search {
    pub(crate) fn approach(self) -> Approach {
        let is_triangle = |&fly: &Point| self.jump_to(fly).arrangement() == Arrangement::Triangle;
        if !self.flies().iter().any(is_triangle) {
            Approach::Line
        } else if self.solutions().is_some_and(|solutions| self.are_the_flies(&solutions)) {
            Approach::Solve
        } else {
            Approach::Try
        }
    }

    /// What the law of cosines gives for the unknown: the fly's ring if the clue is a radial, and
    /// the gaps to the fly if it is a ring. `None` if there is no solution, or would be none for
    /// another length that rounds to this one.
    fn solutions(self) -> Option<Vec<f64>> {
        let a = f64::from(self.spider.ring);
        let length = self.length();
        match self.clue {
            Clue::Radial(radial) => {
                // The solutions lie either side of the foot of the spider's altitude on the radial.
                let foot = a * self.jump_to(self.web.at(radial, 1)).cosine();
                let altitude = (a * a - foot * foot).sqrt();
                let reach = (length * length - altitude * altitude).sqrt();
                (length - ROUNDING > altitude).then(|| vec![foot - reach, foot + reach])
            }
            Clue::Ring(ring) => {
                let b = f64::from(ring);
                let cosine = (a * a + b * b - length * length) / (2.0 * a * b);
                let gaps = cosine.acos() / TAU * f64::from(self.web.radials);
                (cosine.abs() < 1.0).then(|| vec![gaps])
            }
        }
    }

    /// Whether the solutions plainly mean every point that fits the length, and no other.
    fn are_the_flies(self, solutions: &[f64]) -> bool {
        let flies = self.flies();
        self.candidates().all(|point| {
            let unknown = match self.clue {
                Clue::Radial(_) => point.ring,
                Clue::Ring(_) => self.jump_to(point).gaps(),
            };
            let offsets = solutions.iter().map(|solution| (solution - f64::from(unknown)).abs());
            let offset = offsets.fold(f64::INFINITY, f64::min);
            if flies.contains(&point) { offset < PLAINLY } else { offset > PLAINLY_NOT }
        })
    }
}
