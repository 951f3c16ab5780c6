//! Where the cases lie in a list of numbers, told without knowing a right answer.
//!
//! *Twins* are jumps between the same rings whose letters are equally far apart. A program gives both
//! the same number, whether it is right or not, so they agree only where the numbers are in place.

use std::collections::BTreeMap;

use super::alignment::MOST_SHIFT;
use crate::spider::Jump;

/// So many pairs tell whether one end of a run is in place.
const SAMPLE_PAIRS: usize = 32;
/// Fewer could agree by chance.
const FEWEST_PAIRS: usize = 8;
/// The most lines of one kind for a case, in an output of several runs.
const MOST_STEP: usize = 3;

/// A number rounded to thousandths, which hides the noise of floating point.
pub(super) type Thousandths = i64;

/// All answers that are no number count as equal.
pub(super) fn in_thousandths(value: Option<f64>) -> Thousandths {
    value.map_or(Thousandths::MIN, |value| (value * 1000.0).round() as Thousandths)
}

pub(super) struct Twins {
    /// The number of all cases, with a twin or without.
    pub(super) cases: usize,
    /// In the order of their later case.
    pairs: Vec<TwinCases>,
}

#[derive(Clone, Copy)]
struct TwinCases {
    earlier: usize,
    later: usize,
}

/// Where one run of the program has its answers: case `n` has the number at `start + n * step`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: usize,
    pub(super) step: usize,
}

impl Twins {
    pub(super) fn new(jumps: &[Jump]) -> Self {
        let mut latest_of_shape = BTreeMap::new();
        let mut pairs = Vec::new();
        for (case, Jump { spider, fly, .. }) in jumps.iter().enumerate() {
            let shape = [spider.ring, fly.ring, spider.radial - fly.radial];
            if let Some(earlier) = latest_of_shape.insert(shape, case) {
                pairs.push(TwinCases { earlier, later: case });
            }
        }
        Self { cases: jumps.len(), pairs }
    }

    /// The place of the first case's number, after a few strays.
    pub(super) fn start(&self, numbers: &[Thousandths]) -> Option<usize> {
        (0..=MOST_SHIFT).find(|&start| {
            let is_printed = |pair: &TwinCases| start + pair.later < numbers.len();
            let printed = &self.pairs[..self.pairs.partition_point(is_printed)];
            let first_pairs = &printed[..printed.len().min(SAMPLE_PAIRS)];
            let run = Run { start, step: 1 };
            agree(first_pairs, numbers, run) && agree(printed, numbers, run)
        })
    }

    /// The place of the last case's number, if a terminal has kept only the last ones.
    pub(super) fn end_without_start(&self, numbers: &[Thousandths]) -> Option<usize> {
        let ends = numbers.len().saturating_sub(MOST_SHIFT)..numbers.len().min(self.cases - 1);
        ends.rev().find(|end| {
            let lost = self.cases - 1 - end;
            agree(&self.pairs_without_first(lost), numbers, Run { start: 0, step: 1 })
        })
    }

    /// The pairs that are left if the first `lost` cases go, and the others count from 0.
    fn pairs_without_first(&self, lost: usize) -> Vec<TwinCases> {
        let kept = self.pairs.iter().filter(|pair| pair.earlier >= lost);
        kept.map(|pair| TwinCases { earlier: pair.earlier - lost, later: pair.later - lost })
            .collect()
    }

    /// The last run that has a number for every case. There must be as many numbers as cases, or more.
    pub(super) fn last_run(&self, numbers: &[Thousandths]) -> Option<Run> {
        let last_pairs = &self.pairs[self.pairs.len().saturating_sub(SAMPLE_PAIRS)..];
        let has_strays = !numbers.len().is_multiple_of(self.cases);
        let is_run = |&run: &Run| {
            // Of a case's numbers the last counts, but among strays any of them may be the last.
            let may_be_last_of_case = has_strays || (run.start + 1).is_multiple_of(run.step);
            may_be_last_of_case
                && agree(last_pairs, numbers, run)
                && agree(&self.pairs, numbers, run)
        };
        let last_run_with = |step: usize| {
            let starts = 0..numbers.len() - (self.cases - 1) * step;
            starts.rev().map(|start| Run { start, step }).find(is_run)
        };
        let step_of_single_run = numbers.len() / self.cases;
        let steps = (1..=step_of_single_run)
            .filter(|&step| step <= MOST_STEP || step == step_of_single_run);
        steps.filter_map(last_run_with).max_by_key(|run| run.start)
    }
}

/// Whether at least half of the pairs have equal numbers in this run.
fn agree(pairs: &[TwinCases], numbers: &[Thousandths], Run { start, step }: Run) -> bool {
    let mut misses_left = pairs.len() / 2;
    for &TwinCases { earlier, later } in pairs {
        let place = start + later * step;
        let number = numbers[place];
        // A number that only repeats the one before it shows nothing: a constant agrees anywhere.
        let is_miss = number != numbers[start + earlier * step] || number == numbers[place - step];
        if is_miss {
            if misses_left == 0 {
                return false;
            }
            misses_left -= 1;
        }
    }
    pairs.len() >= FEWEST_PAIRS
}
