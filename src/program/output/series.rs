//! Lines that may be the spider's answers, and which of them belongs to which case.

use std::collections::BTreeMap;

use super::alignment::{MOST_SHIFT, align};
use super::column::answer_column;
use super::line::{Line, value_of};
use super::twins::{Run, Twins, in_thousandths};
use crate::spider::Jump;
use crate::spider::programs::is_close;

/// Some of the output's lines, in their order, taken as the answers.
pub(super) struct Series<'a> {
    pub(super) lines: Vec<&'a Line<'a>>,
    /// The place of the answer among each line's numbers, from the end.
    pub(super) column: usize,
    /// Each line's answer.
    values: Vec<Option<f64>>,
    pub(super) placement: Placement,
    cases: usize,
}

/// Where the cases lie among the lines of a series, as far as the twins show it.
#[derive(Clone, Copy)]
pub(super) enum Placement {
    /// At most a line for each case, from this one on.
    From(usize),
    /// The same, up to this line, which is the last case's.
    UpTo(usize),
    /// Several lines for each case, or several runs.
    Within(Run),
    Unknown,
}

/// A jump's two points, in a form that can be ordered.
type Pair = [i32; 4];
type LinesByPair<'a> = BTreeMap<Pair, &'a Line<'a>>;

impl Placement {
    fn of(values: &[Option<f64>], twins: &Twins) -> Self {
        let numbers: Vec<_> = values.iter().copied().map(in_thousandths).collect();
        if numbers.len() > twins.cases + MOST_SHIFT {
            twins.last_run(&numbers).map_or(Self::Unknown, Self::Within)
        } else if let Some(start) = twins.start(&numbers) {
            Self::From(start)
        } else {
            twins.end_without_start(&numbers).map_or(Self::Unknown, Self::UpTo)
        }
    }
}

impl<'a> Series<'a> {
    pub(super) fn new(lines: Vec<&'a Line<'a>>, twins: &Twins) -> Self {
        let column = answer_column(&lines);
        let values: Vec<_> = lines.iter().map(|line| value_of(line.number(column)?)).collect();
        let placement = Placement::of(&values, twins);
        Self { lines, column, values, placement, cases: twins.cases }
    }

    pub(super) fn has_known_placement(&self) -> bool {
        !matches!(self.placement, Placement::Unknown)
    }

    /// Whether every case seems to print such a line, or several.
    pub(super) fn is_in_every_case(&self) -> bool {
        let count = self.lines.len();
        let is_near_multiple_of_cases =
            count > MOST_SHIFT && (count + MOST_SHIFT) % self.cases <= 2 * MOST_SHIFT;
        is_near_multiple_of_cases || matches!(self.placement, Placement::Within(_))
    }

    /// Whether the lines of one kind are among these. Its first line tells, as a kind is never split.
    pub(super) fn includes(&self, kind: &Self) -> bool {
        self.lines.binary_search_by_key(&kind.lines[0].place, |line| line.place).is_ok()
    }

    /// Where its line for the first case stands in the output.
    pub(super) fn first_place(&self) -> usize {
        let first = match self.placement {
            Placement::From(start) | Placement::Within(Run { start, .. }) => start,
            Placement::UpTo(_) | Placement::Unknown => 0,
        };
        self.lines[first].place
    }

    /// Where its line for the last case stands in the output.
    pub(super) fn last_place(&self) -> usize {
        let last = match self.placement {
            Placement::UpTo(end) => end,
            _ => self.lines.len() - 1,
        };
        self.lines[last].place
    }

    /// The number of lines outside the run that counts.
    pub(super) fn lines_of_other_runs(&self) -> usize {
        match self.placement {
            Placement::Within(Run { step, .. }) => self.lines.len() - step * self.cases,
            _ => 0,
        }
    }

    /// For each case, its line.
    pub(super) fn by_case(&self, jumps: &[Jump]) -> Vec<Option<&'a Line<'a>>> {
        match self.by_pair() {
            Some(lines) => jumps.iter().map(|&jump| lines.get(&pair_of(jump)).copied()).collect(),
            None => self.by_place(jumps),
        }
    }

    /// The last line for each pair of points, if the output tells which pair a line is for.
    pub(super) fn by_pair(&self) -> Option<LinesByPair<'a>> {
        let by_own_pair = self.last_of_each_pair(&self.lines, |line| line.pair);
        if by_own_pair.is_some() || self.has_known_placement() {
            return by_own_pair;
        }
        // The program may echo each pair on a line of its own. If the first answer has no echo above
        // it, the echoes follow their answers, and the one above is the wrong one.
        let starts_with_echo = self.lines.first().is_some_and(|line| line.pair_above.is_some());
        if !starts_with_echo {
            return None;
        }
        self.last_of_each_pair(self.without_ending(), Line::nearest_pair)
    }

    /// `None` if the pairs hardly differ, as when a prompt names the same example each time.
    fn last_of_each_pair(
        &self,
        lines: &[&'a Line<'a>],
        jump_of: fn(&Line<'a>) -> Option<Jump>,
    ) -> Option<LinesByPair<'a>> {
        let mut last = BTreeMap::new();
        for &line in lines {
            if let Some(jump) = jump_of(line) {
                last.insert(pair_of(jump), line);
            }
        }
        let nine_in_ten_differ = 10 * last.len() >= 9 * self.lines.len().min(self.cases);
        nine_in_ten_differ.then_some(last)
    }

    /// Without what is printed after the last answer, such as a time. The last echo keeps only as
    /// many of the lines under it as some other echo has.
    fn without_ending(&self) -> &[&'a Line<'a>] {
        let echo_of = |line: &Line| line.nearest_pair().map(pair_of);
        let under_each_echo = self.lines.chunk_by(|one, next| echo_of(one) == echo_of(next));
        let mut counts = under_each_echo.map(<[_]>::len);
        let under_last = counts.next_back().unwrap_or(0);
        let most_under_another = counts.max().unwrap_or(under_last);
        let ending = under_last.saturating_sub(most_under_another);
        &self.lines[..self.lines.len() - ending]
    }

    /// For each case its line, by the order of the lines.
    fn by_place(&self, jumps: &[Jump]) -> Vec<Option<&'a Line<'a>>> {
        let places = self.answer_places();
        let distances: Vec<f64> = jumps.iter().map(|jump| jump.distance()).collect();
        let is_right = |case: usize, line: usize| {
            self.values[places[line]].is_some_and(|value| is_close(value, distances[case]))
        };
        let found = align(jumps.len(), places.len(), &is_right);
        found.into_iter().map(|line| line.map(|line| self.lines[places[line]])).collect()
    }

    /// Which of its lines count: those of the last run, or else the last of each case's lines.
    fn answer_places(&self) -> Vec<usize> {
        let count = self.lines.len();
        if let Placement::Within(Run { start, step }) = self.placement {
            return (start..count).step_by(step).take(self.cases).collect();
        }
        let step = lines_per_case(count, self.cases);
        (step - 1..count).step_by(step).collect()
    }
}

fn pair_of(Jump { spider, fly, .. }: Jump) -> Pair {
    [spider.radial, spider.ring, fly.radial, fly.ring]
}

/// Rounded, and at least 1.
pub(super) fn lines_per_case(lines: usize, cases: usize) -> usize {
    ((lines + cases / 2) / cases).max(1)
}
