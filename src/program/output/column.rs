//! Which number of a line is its answer: the last one that is not constant and does not only count.

use super::line::{Line, value_of};

/// A console names the place of each print, and a program may have a few of them.
const MOST_CONSTANTS: usize = 3;
/// The numbers at the end of a line that are tried.
pub(super) const MOST_COLUMNS: usize = 6;
/// So many lines are enough to tell what a column does.
const SAMPLE: usize = 100;

/// What the numbers at one place do from line to line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Counts,
    Constant,
    Varies,
}

/// The answers' place among the numbers of these lines, counted from the end.
pub(super) fn answer_column(lines: &[&Line]) -> usize {
    let mut first_constant = None;
    for (place, column) in columns(lines).enumerate() {
        match column {
            Column::Varies => return place,
            Column::Constant => first_constant = first_constant.or(Some(place)),
            Column::Counts => {}
        }
    }
    first_constant.unwrap_or(0)
}

/// As `7 of 1089 done` does.
pub(super) fn only_count(lines: &[&Line]) -> bool {
    let rest = columns(lines).take_while(|&column| column != Column::Varies);
    let fixed: Vec<Column> = rest.collect();
    fixed.len() == width(lines) && fixed.contains(&Column::Counts)
}

/// Whether more than one number of each line could be an answer.
pub(super) fn has_choice(lines: &[&Line]) -> bool {
    columns(lines).filter(|&column| column == Column::Varies).nth(1).is_some()
}

/// How many numbers nine in ten lines have at least, of those that have any.
fn width(lines: &[&Line]) -> usize {
    let counts = lines.iter().map(|line| line.numbers.len()).filter(|&count| count > 0);
    let mut counts: Vec<usize> = counts.collect();
    counts.sort_unstable();
    counts.get(counts.len() / 10).copied().unwrap_or(0)
}

/// From the end.
fn columns(lines: &[&Line]) -> impl Iterator<Item = Column> {
    (0..width(lines).min(MOST_COLUMNS)).map(|place| {
        let sample = lines.iter().take(SAMPLE);
        let numbers: Vec<&str> = sample.filter_map(|line| line.number(place)).collect();
        if is_constant(&numbers) {
            Column::Constant
        } else if counts(&numbers) {
            Column::Counts
        } else {
            Column::Varies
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

/// Whole numbers that nearly always go the same way. A second run starts again.
fn counts(numbers: &[&str]) -> bool {
    let whole: Result<Vec<u64>, _> = numbers.iter().map(|number| number.parse()).collect();
    let Ok(whole) = whole else { return false };
    let rises = whole.windows(2).filter(|step| step[0] < step[1]).count();
    let falls = whole.windows(2).filter(|step| step[0] > step[1]).count();
    rises.max(falls) > 9 * rises.min(falls) + 2
}
