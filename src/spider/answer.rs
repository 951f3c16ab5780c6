//! Judges a learner's length for the jump, and names the likely mistake.

use super::jump::{Arrangement, Jump};
use crate::words::words;

words! {
    /// What an answer is.
    Judgement {
        /// Right to two decimals.
        Right = "right",
        /// Nearly right.
        Rounding = "rounding",
        /// The square of the length.
        NoRoot = "no-root",
        /// The walk along the threads.
        Walk = "walk",
        /// Pythagoras on an angle that is not right.
        Pythagoras = "pythagoras",
        /// The cosine term was added.
        Sign = "sign",
        /// The calculator took degrees for radians.
        Radians = "radians",
        /// The angle is one radial off, or was counted wrongly past the top.
        Miscount = "miscount",
        Short = "short",
        Long = "long",
    }
}

/// A value that was cut off and not rounded is at most this far out.
const LAST_DIGIT: f64 = 0.0101;
const NEAR: f64 = 0.05;

/// The verdict and, where two mistakes lead to the same answer, the second of them.
pub fn judge(jump: Jump, answer: f64) -> (Judgement, Option<Judgement>) {
    let distance = jump.distance();
    let hundredths = |value: f64| (value * 100.0).round() as i64;
    let error = (answer - distance).abs();
    if hundredths(answer) == hundredths(distance) || error < 0.005 {
        return (Judgement::Right, None);
    }
    let mut fitting = mistakes(jump);
    fitting.retain(|(_, value)| error > LAST_DIGIT && (answer - value).abs() < LAST_DIGIT);
    let nearest = fitting.iter().min_by_key(|(_, value)| ((answer - value).abs() * 1e4) as i32);
    let verdict = match nearest {
        Some(&(mistake, _)) => mistake,
        None if error <= NEAR => Judgement::Rounding,
        None if answer < distance => Judgement::Short,
        None => Judgement::Long,
    };
    (verdict, fitting.iter().map(|&(mistake, _)| mistake).find(|&other| other != verdict))
}

/// What each mistake leads to. Where two lead to one value, the likelier comes first.
fn mistakes(jump: Jump) -> Vec<(Judgement, f64)> {
    let distance = jump.distance();
    let mut mistakes =
        vec![(Judgement::NoRoot, distance * distance), (Judgement::Walk, jump.walk().distance)];
    if jump.arrangement() == Arrangement::Centre {
        return mistakes;
    }
    let (gaps, radials) = (jump.gaps(), jump.web.radials);
    let as_radians = |gaps: i32| (360.0 * f64::from(gaps) / f64::from(radials)).cos();
    let cosines = [
        (Judgement::Pythagoras, 0.0),
        (Judgement::Sign, -jump.cosine()),
        (Judgement::Radians, as_radians(gaps)),
        (Judgement::Radians, as_radians((jump.spider.radial - jump.fly.radial).abs())),
        (Judgement::Miscount, jump.cosine_of(gaps - 1)),
        (Judgement::Miscount, jump.cosine_of(gaps + 1)),
    ];
    mistakes.extend(cosines.map(|(mistake, cosine)| (mistake, jump.distance_if(cosine))));
    if jump.crosses_the_top() {
        // Counting past the last letter is the known trap, so it is the likeliest here.
        mistakes[2..].rotate_right(2);
    }
    mistakes
}

#[cfg(test)]
mod tests {
    use super::{Judgement, judge};
    use crate::Web;

    #[test]
    fn the_usual_mistakes_are_named() {
        let cases = [
            ("H3", "E2", 4.64, Judgement::Right),
            ("H3", "E2", 4.635, Judgement::Right),
            ("H3", "E2", 4.63, Judgement::Rounding),
            ("H3", "E2", 4.6, Judgement::Rounding),
            ("H3", "E2", 21.49, Judgement::NoRoot),
            ("H3", "E2", 5.0, Judgement::Walk),
            ("H3", "E2", 3.61, Judgement::Pythagoras),
            ("H3", "E2", 2.12, Judgement::Sign),
            ("H3", "E2", 4.995, Judgement::Radians),
            ("A3", "B2", 2.59, Judgement::Radians),
            ("H3", "B2", 2.12, Judgement::Miscount),
            ("H3", "E2", 1.0, Judgement::Short),
            ("H3", "E2", 9.0, Judgement::Long),
        ];
        for (spider, fly, answer, expected) in cases {
            assert_eq!(
                judge(Web::default().jump(spider, fly).unwrap(), answer).0,
                expected,
                "{answer}"
            );
        }
        let example = Web::default().jump("H3", "E2").unwrap();
        assert_eq!(
            judge(example, 5.0).1,
            Some(Judgement::Radians),
            "4.9953 rounds to the walk's length"
        );
        assert_eq!(judge(example, 21.49).1, None);
    }
}
