//! What the wrong answers of an output have in common, where no known mistake explains them.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::jumps::number;
use super::{Answers, Cases, Judgement};
use crate::spider::Web;

/// Of several that fit, a student is told the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    /// The output answers the cases of another seed.
    OtherInput,
    Undrawn,
    MissesLand,
    Longer,
    SamePoint,
    Centre,
    SameRadial,
    Opposite,
    /// The shorter way round passes from H to A.
    PastLastRadial,
    /// Off by less than 0.02, as with 3.14 for π.
    NearMiss,
}

/// One case that has an answer and fails.
struct Failure<'a> {
    input: &'a str,
    answer: &'a str,
    code: &'a str,
}

/// One failure alone could be chance.
pub(super) fn find(cases: &Cases, answers: &Answers, judgement: &Judgement) -> Option<Pattern> {
    let mut failures = Vec::new();
    for ((input, answer), problem) in cases.inputs.iter().zip(answers).zip(&judgement.problems) {
        if let (Some(answer), Some(problem)) = (answer, problem) {
            failures.push(Failure { input, answer, code: problem.code });
        }
    }
    if failures.len() < 2 || judgement.mistake.is_some() {
        return None;
    }
    if cases.has_numbers() && is_shuffled(&failures) {
        return Some(Pattern::OtherInput);
    }
    Pattern::VARIANTS.iter().copied().find(|pattern| failures.iter().all(|one| pattern.fits(one)))
}

impl Pattern {
    fn fits(self, failure: &Failure) -> bool {
        let &Failure { input, answer, code } = failure;
        let &[letter, ring, b' ', other_letter, other_ring] = input.as_bytes() else {
            return match self {
                Self::OtherInput => code == "map-changed",
                Self::Undrawn => answer == input,
                Self::MissesLand | Self::Longer => code == <&str>::from(self),
                _ => false,
            };
        };
        let gaps = letter.abs_diff(other_letter);
        match self {
            Self::SamePoint => gaps == 0 && ring == other_ring,
            Self::Centre => ring.min(other_ring) == b'0',
            Self::SameRadial => gaps == 0,
            Self::Opposite => gaps == 4,
            Self::PastLastRadial => gaps > 4,
            Self::NearMiss => excess(failure).is_some_and(|excess| excess.abs() < 0.02),
            _ => false,
        }
    }
}

/// By how much the printed number is too large.
fn excess(failure: &Failure) -> Option<f64> {
    let (spider, fly) = failure.input.split_once(' ')?;
    Some(number(failure.answer)? - Web::default().jump(spider, fly).ok()?.distance())
}

/// Every seed has the same jumps, so the right answers to another have the same sum.
fn is_shuffled(failures: &[Failure]) -> bool {
    let sum: Option<f64> = failures.iter().map(excess).sum();
    failures.len() > 900 && sum.is_some_and(|sum| sum.abs() < 1.0)
}
