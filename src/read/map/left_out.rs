//! The check on every step that leaves text out: the map must not be in what was left out.

use super::symbol::{DECORATION, has_word, symbols};
use super::text::{MOST_LINES, head, lines};
use crate::Error;
use crate::error::excerpt;

/// What stands between and round the cells of a row.
const DRESS: &str = " \t,;|'\"[](){}";

/// Refuses a reading if these parts of its text have more cells of a map than the `kept` ones.
pub(super) fn require_less(parts: &[&str], kept: usize) -> Result<(), Error> {
    let lines = parts.iter().flat_map(|part| lines(part).take(MOST_LINES));
    let mut rows = lines.filter(|line| is_like_a_row(line)).peekable();
    let Some(&first) = rows.peek() else { return Ok(()) };
    if rows.flat_map(cells).nth(kept).is_some() {
        return Err(Error::LeftOut { line: excerpt(first.trim()) });
    }
    Ok(())
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    symbols(line).filter(|symbol| !DRESS.contains(symbol))
}

/// Whether it repeats no more symbols than a map has, and is neither words nor an underline.
fn is_like_a_row(line: &str) -> bool {
    let mut different: Vec<&str> = cells(head(line)).take(32).collect();
    let count = different.len();
    different.sort_unstable();
    different.dedup();
    let has_symbols_of_a_map = count >= 3 && different.len() <= 3 && different.len() < count;
    let is_decoration = different.iter().all(|symbol| DECORATION.contains(symbol));
    has_symbols_of_a_map && !is_decoration && !has_word(head(line))
}
