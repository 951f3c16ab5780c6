//! Which number of a line is its answer: the last one that is not constant and does not only count.
//!
//! A *column* is a place among the numbers of each line, counted from the end.

use super::line::{Line, value_of};

/// A column with so few different numbers is constant. A browser's console ends each line with the
/// line number of its print statement, and a program may have a few of those.
const MOST_CONSTANTS: usize = 3;
/// The numbers at the end of a line that are tried.
pub(super) const MOST_COLUMNS: usize = 6;
/// So many lines are enough to tell what a column does.
const SAMPLE_LINES: usize = 100;

/// What the numbers of a column do from line to line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trend {
    Counts,
    Constant,
    Varies,
}

/// The column of the answers: the last that varies, or else the last that is constant.
pub(super) fn answer_column(lines: &[&Line]) -> usize {
    let mut constant = None;
    for (column, trend) in trends(lines).enumerate() {
        match trend {
            Trend::Varies => return column,
            Trend::Constant if constant.is_none() => constant = Some(column),
            Trend::Constant | Trend::Counts => {}
        }
    }
    constant.unwrap_or(0)
}

/// Whether a column counts and all others are constant, as in `7 of 1089 done`.
pub(super) fn is_counter(lines: &[&Line]) -> bool {
    let steady: Vec<Trend> = trends(lines).take_while(|&trend| trend != Trend::Varies).collect();
    steady.len() == column_count(lines) && steady.contains(&Trend::Counts)
}

/// Whether more than one number of each line could be an answer.
pub(super) fn has_several_candidates(lines: &[&Line]) -> bool {
    trends(lines).filter(|&trend| trend == Trend::Varies).nth(1).is_some()
}

/// How many numbers nine in ten lines have at least, of those that have any.
fn column_count(lines: &[&Line]) -> usize {
    let counts = lines.iter().map(|line| line.numbers.len()).filter(|&count| count > 0);
    let mut counts: Vec<usize> = counts.collect();
    counts.sort_unstable();
    counts.get(counts.len() / 10).copied().unwrap_or(0)
}

/// One for each column, from the end of the line.
fn trends(lines: &[&Line]) -> impl Iterator<Item = Trend> {
    (0..column_count(lines).min(MOST_COLUMNS)).map(|column| {
        let sample = lines.iter().take(SAMPLE_LINES);
        let numbers: Vec<&str> = sample.filter_map(|line| line.number(column)).collect();
        if is_constant(&numbers) {
            Trend::Constant
        } else if is_counting(&numbers) {
            Trend::Counts
        } else {
            Trend::Varies
        }
    })
}

/// `NaN` in every line is a calculation that failed, and no constant.
fn is_constant(numbers: &[&str]) -> bool {
    let most = MOST_CONSTANTS.min(numbers.len() / 2);
    let mut different = Vec::new();
    for &number in numbers {
        if !different.contains(&number) {
            different.push(number);
        }
        if different.len() > most {
            return false;
        }
    }
    different.into_iter().all(|number| value_of(number).is_some())
}

/// Whether they are whole numbers that go the same way in over nine steps of ten. Not in all, since
/// a second run counts from the start again.
fn is_counting(numbers: &[&str]) -> bool {
    let whole: Result<Vec<u64>, _> = numbers.iter().map(|number| number.parse()).collect();
    let Ok(whole) = whole else { return false };
    let rises = whole.windows(2).filter(|step| step[0] < step[1]).count();
    let falls = whole.windows(2).filter(|step| step[0] > step[1]).count();
    rises.max(falls) > 9 * rises.min(falls) + 2
}
