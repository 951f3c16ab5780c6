//! What describes a table: a Markdown table's frame, labels of rows and columns, and a size line.

use super::MapOptions;
use super::split::{Row, SEPARATORS};
use super::text::head;
use crate::Error;

/// The label of a row ends within so many bytes.
const LONGEST_LABEL: usize = 12;
/// A size line is among the first so many.
const TOP_LINES: usize = 8;

/// Takes away the outer bars, the rule and an empty header. True if a line was left out.
pub(super) fn strip_markdown(lines: &mut Vec<&str>, options: &MapOptions<'_>) -> bool {
    fn inside_bars(line: &str) -> Option<&str> {
        line.trim().strip_prefix('|')?.strip_suffix('|')
    }
    let is_rule = |line: &&str| {
        line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
    };
    let is_empty = |line: &str| line.chars().all(|c| "| ".contains(c));
    let rule = lines.iter().position(is_rule).filter(|&rule| rule > 0 && !options.names('-'));
    if let Some(rule) = rule {
        let header = rule - 1;
        let first = if is_empty(lines[header]) { header } else { rule };
        lines.drain(first..=rule);
    }
    // In a sheet that is split by bars, `||` is a row of three cells.
    let is_framed = |line: &&str| inside_bars(line).is_some() && !line.contains("||");
    let has_bars =
        lines.iter().filter(|line| line.contains('|')).all(is_framed) && !options.names('|');
    if has_bars || rule.is_some() {
        for line in lines {
            *line = inside_bars(line).unwrap_or(line);
        }
    }
    rule.is_some()
}

/// Takes away a first column that counts up or down through three lines or more. True if it did.
pub(super) fn strip_first_column(lines: &mut [&str]) -> bool {
    let mut lines: Vec<&mut &str> = lines.iter_mut().filter(|line| !line.is_empty()).collect();
    let labelled: Vec<_> = lines.iter().map(|line| split_label(line)).collect();
    let mut has_labels = false;
    for (place, three) in labelled.windows(3).enumerate() {
        let [Some(first), Some(second), Some(third)] = three else { continue };
        let step = second.number - first.number;
        if step.abs() == 1 && third.number - second.number == step {
            *lines[place] = first.rest;
            *lines[place + 1] = second.rest;
            *lines[place + 2] = third.rest;
            has_labels = true;
        }
    }
    has_labels
}

/// A line whose first cell could be a label.
struct LabelledLine<'a> {
    /// What the label stands for.
    number: i32,
    rest: &'a str,
}

fn split_label(line: &str) -> Option<LabelledLine<'_>> {
    let line = line.trim_start_matches(' ');
    let find = |ends: &[char]| {
        line.bytes().take(LONGEST_LABEL).position(|byte| ends.contains(&byte.into()))
    };
    let end = find(&SEPARATORS).or_else(|| find(&[' ']))?;
    let number = ordinal(line[..end].trim_matches([' ', '"']))?;
    Some(LabelledLine { number, rest: &line[end + 1..] })
}

/// The number that a label such as `7`, `r7` or `G` stands for.
fn ordinal(label: &str) -> Option<i32> {
    if (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        // As in a spreadsheet: `A` is 1, and `AA` follows `Z`.
        let value = |letter: u8| i32::from(letter.to_ascii_uppercase() - b'A') + 1;
        return Some(label.bytes().fold(0, |sum, letter| 26 * sum + value(letter)));
    }
    label.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u16>().ok().map(i32::from)
}

/// Whether the row counts three columns or more. Single digits start again after 9.
pub(super) fn is_header(row: &Row<'_>) -> bool {
    let follows = |(one, next)| match (ordinal(one), ordinal(next)) {
        (Some(one), Some(next)) => next == one + 1 || (one, next) == (9, 0),
        _ => false,
    };
    row.symbols.len() >= 3 && row.filled().zip(row.filled().skip(1)).all(follows)
}

/// A line such as `8 10` or `10x8`.
pub(super) struct SizeLine {
    numbers: [usize; 2],
    /// A PBM picture gives its width first, and may wrap its rows anywhere.
    is_picture: bool,
}

/// Takes the first such line away, if it is near the top.
pub(super) fn take_size_line(lines: &mut Vec<&str>) -> Option<SizeLine> {
    let is_picture = lines.first()?.trim() == "P1";
    for place in 0..lines.len().min(TOP_LINES) {
        if let Some(numbers) = two_sides_in(lines[place]) {
            lines.remove(place);
            return Some(SizeLine { numbers, is_picture });
        }
    }
    None
}

fn two_sides_in(line: &str) -> Option<[usize; 2]> {
    let is_between = |c| SEPARATORS.contains(&c) || " x×".contains(c);
    let (one, other) = head(line).split_once(is_between)?;
    Some([side_in(one)?, side_in(other.trim_matches(is_between))?])
}

/// The number in this word, if it can be a map's height or width and not a cell.
pub(super) fn side_in(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&side| side > 1 && !word.starts_with('0'))
}

impl SizeLine {
    pub(super) fn require_fit(&self, rows: &[Row<'_>]) -> Result<(), Error> {
        let height = rows.len();
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        let fits_width_first = self.numbers == [width, height];
        let fits_height_first = self.numbers == [height, width] && !self.is_picture;
        if fits_width_first || fits_height_first {
            return Ok(());
        }
        Err(Error::WrongSize { stated: self.numbers, height: height as i32, width: width as i32 })
    }
}
