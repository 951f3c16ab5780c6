//! Lines that may be the spider's answers, and which of them belongs to which case.

use std::collections::BTreeMap;

use super::alignment::{REACH, align};
use super::column::answer_column;
use super::line::{Line, value_of};
use super::twins::{Run, Twins, key_of};
use crate::spider::Jump;
use crate::spider::programs::is_close;

pub(super) struct Series<'a> {
    pub(super) lines: Vec<&'a Line<'a>>,
    /// The place of the answer among each line's numbers, from the end.
    pub(super) column: usize,
    values: Vec<Option<f64>>,
    pub(super) layout: Layout,
    cases: usize,
}

/// What the twins show.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// At most a line for each case, from this one on.
    From(usize),
    /// The same, up to this line, which is the last case's.
    UpTo(usize),
    /// Several lines for each case, or several runs.
    Within(Run),
    Unknown,
}

impl<'a> Series<'a> {
    pub(super) fn new(lines: Vec<&'a Line<'a>>, twins: &Twins) -> Self {
        let column = answer_column(&lines);
        let values: Vec<_> = lines.iter().map(|line| value_of(line.number(column)?)).collect();
        let keys: Vec<_> = values.iter().copied().map(key_of).collect();
        let layout = if keys.len() > twins.cases + REACH {
            twins.last_run(&keys).map(Layout::Within)
        } else {
            let from_start = twins.start(&keys).map(Layout::From);
            from_start.or_else(|| twins.end_without_start(&keys).map(Layout::UpTo))
        };
        let layout = layout.unwrap_or(Layout::Unknown);
        Self { lines, column, values, layout, cases: twins.cases }
    }

    pub(super) fn has_known_layout(&self) -> bool {
        !matches!(self.layout, Layout::Unknown)
    }

    pub(super) fn is_in_every_case(&self) -> bool {
        let count = self.lines.len();
        let is_multiple = count > REACH && (count + REACH) % self.cases <= 2 * REACH;
        is_multiple || matches!(self.layout, Layout::Within(_))
    }

    /// Whether the lines of one kind are among these.
    pub(super) fn includes(&self, kind: &Self) -> bool {
        self.lines.binary_search_by_key(&kind.lines[0].place, |line| line.place).is_ok()
    }

    /// Where its line for the first case stands in the output.
    pub(super) fn first_place(&self) -> usize {
        let first = match self.layout {
            Layout::From(start) | Layout::Within(Run { start, .. }) => start,
            Layout::UpTo(_) | Layout::Unknown => 0,
        };
        self.lines[first].place
    }

    pub(super) fn last_place(&self) -> usize {
        let last = if let Layout::UpTo(end) = self.layout { end } else { self.lines.len() - 1 };
        self.lines[last].place
    }

    /// The lines of other runs than the one that counts.
    pub(super) fn lines_of_other_runs(&self) -> usize {
        match self.layout {
            Layout::Within(Run { step, .. }) => self.lines.len() - step * self.cases,
            _ => 0,
        }
    }

    /// The last line of each pair, if the lines name their pairs. Those that the twins cannot place
    /// may also follow an echo of theirs, unless the first has none: then each stands above its echo.
    pub(super) fn by_pair(&self) -> Option<BTreeMap<[i32; 4], &'a Line<'a>>> {
        let named_by = |lines: &[&'a Line<'a>], pair_of: fn(&Line) -> Option<Jump>| {
            let mut last = BTreeMap::new();
            last.extend(lines.iter().filter_map(|&line| Some((points_of(pair_of(line)?), line))));
            // A prompt with an example names the same pair each time, which tells nothing.
            (10 * last.len() >= 9 * self.lines.len().min(self.cases)).then_some(last)
        };
        let own = named_by(&self.lines, |line| line.pair);
        let starts_with_echo = self.lines.first().is_some_and(|line| line.pair_above.is_some());
        if own.is_some() || self.has_known_layout() || !starts_with_echo {
            return own;
        }
        named_by(self.without_ending(), |line| line.pair.or(line.pair_above))
    }

    /// The last echo has no more lines under it than some other has. The rest, such as a time, ends the run.
    fn without_ending(&self) -> &[&'a Line<'a>] {
        let pair_of = |line: &Line| line.pair.or(line.pair_above).map(points_of);
        let mut counts = self.lines.chunk_by(|a, b| pair_of(a) == pair_of(b)).map(<[_]>::len);
        let last = counts.next_back().unwrap_or(0);
        let extra = last.saturating_sub(counts.max().unwrap_or(last));
        &self.lines[..self.lines.len() - extra]
    }

    /// For each case, its line.
    pub(super) fn by_case(&self, jumps: &[Jump]) -> Vec<Option<&'a Line<'a>>> {
        let Some(last) = self.by_pair() else { return self.by_place(jumps) };
        jumps.iter().map(|&jump| last.get(&points_of(jump)).copied()).collect()
    }

    fn by_place(&self, jumps: &[Jump]) -> Vec<Option<&'a Line<'a>>> {
        let places = self.counting_places();
        let distances: Vec<f64> = jumps.iter().map(|jump| jump.distance()).collect();
        let is_right = |case: usize, line: usize| {
            self.values[places[line]].is_some_and(|value| is_close(value, distances[case]))
        };
        let found = align(jumps.len(), places.len(), &is_right);
        found.into_iter().map(|line| Some(self.lines[places[line?]])).collect()
    }

    /// Those of the last run, or else the last of each case's lines.
    fn counting_places(&self) -> Vec<usize> {
        let count = self.lines.len();
        if let Layout::Within(Run { start, step }) = self.layout {
            return (start..count).step_by(step).take(self.cases).collect();
        }
        let step = lines_per_case(count, self.cases);
        (step - 1..count).step_by(step).collect()
    }
}

fn points_of(Jump { spider, fly, .. }: Jump) -> [i32; 4] {
    [spider.radial, spider.ring, fly.radial, fly.ring]
}

pub(super) fn lines_per_case(lines: usize, cases: usize) -> usize {
    ((lines + cases / 2) / cases).max(1)
}
