//! What describes a table: a Markdown table's frame, labels of rows and columns, and a size line.

use super::MapOptions;
use super::split::{Row, SEPARATORS};
use super::text::head;
use crate::Error;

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
        lines.drain(rule - usize::from(is_empty(lines[rule - 1]))..=rule);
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

/// Takes away a first column that counts up or down through three lines or more.
pub(super) fn strip_first_column(lines: &mut [&str]) -> bool {
    let mut lines: Vec<&mut &str> = lines.iter_mut().filter(|line| !line.is_empty()).collect();
    let labels: Vec<_> = lines.iter().map(|line| split_label(line)).collect();
    let mut has_labels = false;
    for (first, three) in labels.windows(3).enumerate() {
        let &[Some(a), Some(b), Some(c)] = three else { continue };
        if (b.0 - a.0).abs() == 1 && c.0 - b.0 == b.0 - a.0 {
            (*lines[first], *lines[first + 1], *lines[first + 2]) = (a.1, b.1, c.1);
            has_labels = true;
        }
    }
    has_labels
}

/// The number of a line's label, and the rest of the line.
fn split_label(line: &str) -> Option<(i32, &str)> {
    let line = line.trim_start_matches(' ');
    let find = |ends: &[char]| line.bytes().take(12).position(|byte| ends.contains(&byte.into()));
    let end = find(&SEPARATORS).or_else(|| find(&[' ']))?;
    Some((ordinal(line[..end].trim_matches([' ', '"']))?, &line[end + 1..]))
}

/// The number that a label such as `7`, `r7` or `G` stands for.
fn ordinal(label: &str) -> Option<i32> {
    if (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(label.bytes().fold(0, |sum, letter| 26 * sum + i32::from(letter % 32)));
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
    let two_numbers = |line: &str| {
        let is_between = |c| SEPARATORS.contains(&c) || " x×".contains(c);
        let (one, other) = head(line).split_once(is_between)?;
        let numbers = [one, other.trim_matches(is_between)].map(side_in);
        Some([numbers[0]?, numbers[1]?])
    };
    let (place, numbers) = lines
        .iter()
        .take(8)
        .enumerate()
        .find_map(|(place, line)| Some((place, two_numbers(line)?)))?;
    let is_picture = lines[0].trim() == "P1";
    lines.remove(place);
    Some(SizeLine { numbers, is_picture })
}

/// The number in this word, if it can be a map's height or width and not a cell.
pub(super) fn side_in(word: &str) -> Option<usize> {
    word.parse().ok().filter(|&side| side > 1 && !word.starts_with('0'))
}

impl SizeLine {
    pub(super) fn require_fit(&self, rows: &[Row<'_>]) -> Result<(), Error> {
        let (height, width) = (rows.len(), rows.iter().map(Row::width).max().unwrap_or(0));
        if self.numbers == [width, height] || self.numbers == [height, width] && !self.is_picture {
            return Ok(());
        }
        Err(Error::WrongSize { stated: self.numbers, height: height as i32, width: width as i32 })
    }
}
