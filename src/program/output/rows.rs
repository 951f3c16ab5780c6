//! The lines of the island's output as rows of symbols.

use memchr::memmem;

use super::TOO_LARGE;
use crate::{Error, Limit};

/// Longer than any map's row, so a row that is cut to this is still wrong.
const LONGEST_ROW: usize = 80;
/// A list may have several rows in a line.
const MOST_ROWS: usize = 2 * Limit::OUTPUT_LINES;

/// The symbols at the end of a line. An empty line has none.
pub(super) type Row = Vec<char>;

pub(super) fn printed_rows(lines: &[String]) -> Vec<Row> {
    let end_of = |line: &String| {
        let line = without_ending(line);
        let mut row = Row::with_capacity(line.len().min(LONGEST_ROW));
        for symbol in line.chars().rev().take(LONGEST_ROW) {
            row.push(symbol);
        }
        row.reverse();
        row
    };
    lines.iter().map(end_of).collect()
}

/// Without what programs put between and round the cells. A list or a quoted text gives several rows.
pub(super) fn undressed_rows(lines: &[String]) -> Result<Vec<Row>, Error> {
    let line_end = memmem::Finder::new("\\n");
    let mut rows = Vec::new();
    for line in lines.iter().map(|line| without_ending(line)) {
        let mut start = 0;
        for end in line_end.find_iter(line.as_bytes()).chain([line.len()]) {
            add_rows(&line[start..end], &mut rows)?;
            start = end + 2;
        }
    }
    Ok(rows)
}

/// Node breaks a long text after each `\n`, and a browser's console adds a place such as `a.js:12:9`.
fn without_ending(line: &str) -> &str {
    let is_digit = |byte: &u8| byte.is_ascii_digit() || *byte == b':';
    let digits = line.as_bytes().iter().rev().take(16).take_while(|byte| is_digit(byte)).count();
    let (start, place) = line.split_at(line.len() - digits);
    if place.starts_with(':') && [".js", ".mjs", ".html"].iter().any(|end| start.ends_with(end)) {
        return &start[..memchr::memrchr(b' ', start.as_bytes()).unwrap_or(0)];
    }
    line.strip_suffix("\\n' +").unwrap_or(line)
}

fn add_rows(text: &str, rows: &mut Vec<Row>) -> Result<(), Error> {
    let separator = if has_whole_rows(text) { ',' } else { ']' };
    let before = rows.len();
    let mut row = Row::with_capacity(text.len());
    let mut finish = |row: &mut Row| {
        rows.push(row[row.len().saturating_sub(LONGEST_ROW)..].to_vec());
        row.clear();
        if rows.len() > MOST_ROWS { Err(TOO_LARGE) } else { Ok(rows.len()) }
    };
    let mut count = before;
    for symbol in text.chars() {
        if symbol == separator && !row.is_empty() {
            count = finish(&mut row)?;
        } else if !is_dress(symbol) {
            row.push(symbol);
        }
    }
    if !row.is_empty() || count == before {
        finish(&mut row)?;
    }
    Ok(())
}

/// Whether the items between its commas are rows, and not cells.
fn has_whole_rows(list: &str) -> bool {
    let Some(comma) = memchr::memchr(b',', list.as_bytes()) else { return false };
    let second = list[comma + 1..].chars().take(LONGEST_ROW).take_while(|&symbol| symbol != ',');
    second.filter(|&symbol| !is_dress(symbol)).nth(2).is_some()
}

fn is_dress(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | ',' | ';' | '|' | '\'' | '"' | '[' | ']' | '(' | ')' | '{' | '}' | '\u{fe0f}'
    )
}
