//! The lines of the island's output as rows of symbols.

use memchr::memmem;

use super::TOO_LARGE;
use crate::{Error, Limit};

/// Longer than any map's row, so a row that is cut to this is still wrong.
pub(super) const LONGEST_ROW: usize = 80;
/// A list may have several rows in a line.
const MOST_ROWS: usize = 2 * Limit::OUTPUT_LINES;

/// The symbols at the end of a line. An empty line has none.
pub(super) type Row = Vec<char>;

pub(super) fn printed_rows(lines: &[String]) -> Vec<Row> {
    lines.iter().map(|line| last_symbols(without_ending(line), |text| text)).collect()
}

/// `trim` takes from the end of a text what is no symbol.
fn last_symbols(text: &str, trim: impl Fn(&str) -> &str) -> Row {
    let mut row = ['\0'; LONGEST_ROW];
    let mut start = LONGEST_ROW;
    let mut rest = trim(text).chars();
    while start > 0
        && let Some(symbol) = rest.next_back()
    {
        start -= 1;
        row[start] = symbol;
        rest = trim(rest.as_str()).chars();
    }
    row[start..].to_vec()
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

/// From the end, since only the end of each row counts. Text without a row gives an empty one.
fn add_rows(text: &str, rows: &mut Vec<Row>) -> Result<(), Error> {
    let separator = if has_whole_rows(text) { b',' } else { b']' };
    let first = rows.len();
    let mut rest = without_dress_at_end(text);
    loop {
        let start = memchr::memrchr(separator, rest.as_bytes()).unwrap_or(0);
        rows.push(last_symbols(&rest[start..], without_dress_at_end));
        rest = without_dress_at_end(&rest[..start]);
        if rows.len() > MOST_ROWS {
            return Err(TOO_LARGE);
        }
        if rest.is_empty() {
            rows[first..].reverse();
            return Ok(());
        }
    }
}

/// Whether the items between its commas are rows, and not cells.
fn has_whole_rows(list: &str) -> bool {
    let mut commas = memchr::memchr_iter(b',', list.as_bytes());
    let Some(first) = commas.next() else { return false };
    let second_item = &list[first..commas.next().unwrap_or(list.len())];
    last_symbols(second_item, without_dress_at_end).len() >= 3
}

/// That includes the invisible selector after an emoji.
fn without_dress_at_end(text: &str) -> &str {
    let mut rest = text.as_bytes();
    while let [
        start @ ..,
        b' ' | b',' | b';' | b'|' | b'\'' | b'"' | b'[' | b']' | b'(' | b')' | b'{' | b'}',
    ]
    | [start @ .., 0xef, 0xb8, 0x8f] = rest
    {
        rest = start;
    }
    if rest.len() == text.len() { text } else { &text[..rest.len()] }
}
