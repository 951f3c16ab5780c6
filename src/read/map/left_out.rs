//! The check on every step that leaves text out: the map must not be in what was left out.

use super::LEAST_SIDE;
use super::symbol::{DECORATION, MOST_MAP_SYMBOLS, has_word, symbols};
use super::text::{MOST_LINES, head, lines};
use crate::Error;
use crate::error::excerpt;

/// What stands between and round the cells of a row.
const PUNCTUATION: &str = " \t,;|'\"[](){}";
/// So many cells tell whether a line is like a row.
const SAMPLE_CELLS: usize = 32;

/// Refuses a reading if these parts of its text have more cells of a map than were kept.
pub(super) fn require_no_larger_map(parts: &[&str], kept_cells: usize) -> Result<(), Error> {
    let lines = parts.iter().flat_map(|part| lines(part).take(MOST_LINES));
    let mut rows = lines.filter(|line| is_like_a_row(line)).peekable();
    let Some(&first) = rows.peek() else { return Ok(()) };
    if rows.flat_map(cells).nth(kept_cells).is_some() {
        return Err(Error::LeftOut { line: excerpt(first.trim()) });
    }
    Ok(())
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    symbols(line).filter(|symbol| !PUNCTUATION.contains(symbol))
}

/// Whether it repeats no more symbols than a map has, and is neither words nor an underline.
fn is_like_a_row(line: &str) -> bool {
    let mut different: Vec<&str> = cells(head(line)).take(SAMPLE_CELLS).collect();
    let count = different.len();
    different.sort_unstable();
    different.dedup();
    let has_symbols_of_a_map =
        count >= LEAST_SIDE && different.len() <= MOST_MAP_SYMBOLS && different.len() < count;
    let is_decoration = different.iter().all(|symbol| DECORATION.contains(symbol));
    has_symbols_of_a_map && !is_decoration && !has_word(head(line))
}
