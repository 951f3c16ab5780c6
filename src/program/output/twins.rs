//! Where the cases lie in a row of numbers, told without knowing a right answer.
//!
//! Twins are jumps between the same rings whose letters are equally far apart. A program gives both
//! the same number, whether it is right or not, so they agree only where the numbers are in place.

use std::collections::BTreeMap;

use super::alignment::REACH;
use crate::spider::Jump;

/// So many pairs tell whether one end of a run is in place.
const SAMPLE: usize = 32;
/// Fewer could agree by chance.
const FEWEST: usize = 8;
/// The most lines of one kind for a case, in an output of several runs.
const MOST_STEP: usize = 3;

/// A number in thousandths, which hides the noise of floating point.
pub(super) type Key = i64;

pub(super) fn key_of(value: Option<f64>) -> Key {
    value.map_or(Key::MIN, |value| (value * 1000.0).round() as Key)
}

pub(super) struct Twins {
    pub(super) cases: usize,
    /// An earlier case and a later one, in the order of the later.
    pairs: Vec<[usize; 2]>,
}

/// Numbers at equal steps, one for each case.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: usize,
    pub(super) step: usize,
}

impl Twins {
    pub(super) fn new(jumps: &[Jump]) -> Self {
        let mut latest = BTreeMap::new();
        let mut pairs = Vec::new();
        for (case, Jump { spider, fly, .. }) in jumps.iter().enumerate() {
            let shape = [spider.ring, fly.ring, spider.radial - fly.radial];
            pairs.extend(latest.insert(shape, case).map(|earlier| [earlier, case]));
        }
        Self { cases: jumps.len(), pairs }
    }

    /// The place of the first case's number, after a few strays.
    pub(super) fn start(&self, keys: &[Key]) -> Option<usize> {
        (0..=REACH).find(|&start| {
            let is_printed = |&[_, later]: &[usize; 2]| start + later < keys.len();
            let printed = &self.pairs[..self.pairs.partition_point(is_printed)];
            let run = Run { start, step: 1 };
            agree(&printed[..printed.len().min(SAMPLE)], keys, run) && agree(printed, keys, run)
        })
    }

    /// The place of the last case's number, if a terminal has kept only the last ones.
    pub(super) fn end_without_start(&self, keys: &[Key]) -> Option<usize> {
        let ends = keys.len().saturating_sub(REACH)..keys.len().min(self.cases - 1);
        ends.rev().find(|end| {
            let lost = self.cases - 1 - end;
            let kept = self.pairs.iter().filter(|[earlier, _]| *earlier >= lost);
            let pairs: Vec<_> = kept.map(|pair| pair.map(|case| case - lost)).collect();
            agree(&pairs, keys, Run { start: 0, step: 1 })
        })
    }

    /// The last run that has a number for every case.
    pub(super) fn last_run(&self, keys: &[Key]) -> Option<Run> {
        let ending = &self.pairs[self.pairs.len().saturating_sub(SAMPLE)..];
        let has_strays = !keys.len().is_multiple_of(self.cases);
        let is_run = |&run: &Run| {
            let is_last_of_case = has_strays || (run.start + 1).is_multiple_of(run.step);
            is_last_of_case && agree(ending, keys, run) && agree(&self.pairs, keys, run)
        };
        let last_with = |step: usize| {
            let starts = 0..keys.len() - (self.cases - 1) * step;
            starts.rev().map(|start| Run { start, step }).find(is_run)
        };
        let longest = keys.len() / self.cases;
        let steps = (1..=longest).filter(|&step| step <= MOST_STEP || step == longest);
        steps.filter_map(last_with).max_by_key(|run| run.start)
    }
}

/// Whether half of the pairs do. A number that only repeats the one before it shows nothing.
fn agree(pairs: &[[usize; 2]], keys: &[Key], Run { start, step }: Run) -> bool {
    let mut allowed = pairs.len() / 2;
    for &[earlier, later] in pairs {
        let place = start + later * step;
        let key = keys[place];
        if key != keys[start + earlier * step] || key == keys[place - step] {
            if allowed == 0 {
                return false;
            }
            allowed -= 1;
        }
    }
    pairs.len() >= FEWEST
}
