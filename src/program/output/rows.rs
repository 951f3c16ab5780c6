//! The lines of the island's output as rows of symbols.

use memchr::memmem;

use super::TOO_LARGE;
use crate::{Error, Limit};

/// No map has fewer rows or columns.
pub(super) const LEAST_SIDE: usize = 3;
/// Longer than any map's row, so a row that is cut to this is still wrong.
pub(super) const LONGEST_ROW: usize = 80;
/// A list may have several rows in a line.
const MOST_ROWS: usize = 2 * Limit::OUTPUT_LINES;
/// The most bytes of the `:12:9` in `a.js:12:9`.
const LONGEST_POSITION: usize = 16;
const ESCAPED_LINE_END: &str = "\\n";

/// The symbols at the end of a line. An empty line has none.
pub(super) type PrintedRow = Vec<char>;

pub(super) fn rows_as_printed(lines: &[String]) -> Vec<PrintedRow> {
    lines.iter().map(|line| last_symbols(without_console_ending(line), |text| text)).collect()
}

/// At most `LONGEST_ROW` of them. `trim` takes from the end of a text what is no symbol.
fn last_symbols(text: &str, trim: impl Fn(&str) -> &str) -> PrintedRow {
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
pub(super) fn rows_without_punctuation(lines: &[String]) -> Result<Vec<PrintedRow>, Error> {
    let line_end = memmem::Finder::new(ESCAPED_LINE_END);
    let mut rows = Vec::new();
    for line in lines.iter().map(|line| without_console_ending(line)) {
        let mut start = 0;
        for end in line_end.find_iter(line.as_bytes()).chain([line.len()]) {
            add_rows(&line[start..end], &mut rows)?;
            start = end + ESCAPED_LINE_END.len();
        }
    }
    Ok(rows)
}

/// A browser's console ends a line with its source, such as `a.js:12:9`. Node breaks a long text
/// after each `\n`, and ends the piece with `' +`.
fn without_console_ending(line: &str) -> &str {
    let is_in_position = |byte: &&u8| byte.is_ascii_digit() || **byte == b':';
    let last_bytes = line.as_bytes().iter().rev().take(LONGEST_POSITION);
    let (start, position) =
        line.split_at(line.len() - last_bytes.take_while(is_in_position).count());
    let ends_in_source = position.starts_with(':')
        && [".js", ".mjs", ".html"].iter().any(|end| start.ends_with(end));
    if ends_in_source {
        return &start[..memchr::memrchr(b' ', start.as_bytes()).unwrap_or(0)];
    }
    line.strip_suffix("\\n' +").unwrap_or(line)
}

/// Adds the rows in this text, or an empty one if it has none. It reads from right to left, since
/// only the end of each row counts.
fn add_rows(text: &str, rows: &mut Vec<PrintedRow>) -> Result<(), Error> {
    let separator = if has_whole_rows(text) { b',' } else { b']' };
    let first = rows.len();
    let mut rest = trim_punctuation_end(text);
    loop {
        let start = memchr::memrchr(separator, rest.as_bytes()).unwrap_or(0);
        rows.push(last_symbols(&rest[start..], trim_punctuation_end));
        rest = trim_punctuation_end(&rest[..start]);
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
    last_symbols(second_item, trim_punctuation_end).len() >= LEAST_SIDE
}

/// Also trims the invisible selector after an emoji, U+FE0F.
fn trim_punctuation_end(text: &str) -> &str {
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
