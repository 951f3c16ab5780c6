//! How a row divides into cells.

use super::MapOptions;
use super::symbol::{alike, first_symbol, is_usual_water};
use crate::Limit;

pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// One more than fits, so that a row too long shows without being read to its end.
pub(super) const MOST_CELLS: usize = Limit::SIDE as usize + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each symbol is a cell.
    Packed,
    /// Spaces stand between the cells.
    Spaced,
    /// This character stands between the cells, and a cell may be empty.
    Separated(char),
}

impl Layout {
    pub(super) fn of(lines: &[&str], options: &MapOptions<'_>) -> Self {
        let is_filler = |c: char| options.is_filler(c);
        let filled = lines.iter().copied().filter(|line| !line.trim().is_empty());
        // Enough rows to outvote a faulty one, spread so that some hold land.
        let sample: Vec<&str> = filled.step_by(lines.len() / 64 + 1).map(start_of).collect();
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|line| test(line)).count() > sample.len()
        };

        for separator in SEPARATORS.into_iter().filter(|&separator| is_filler(separator)) {
            // A character that stands only before or after whole rows is a margin.
            let is_whole_row = |line: &str| {
                let inner = line.trim_matches(is_filler);
                !inner.contains(separator) && first_symbol(inner) != inner
            };
            if most(&|line| line.contains(separator) && !is_whole_row(line)) {
                return Self::Separated(separator);
            }
        }

        let looks_spaced = |line: &str| {
            let cells = || Self::Spaced.cells(line);
            let is_number = |cell: &str| cell.starts_with(['0', '1']) && cell.contains('.');
            cells().count() > 1 && cells().all(|cell| first_symbol(cell) == cell || is_number(cell))
        };
        // With one symbol only, the spaces are more likely the water.
        let has_water = || {
            let mut cells = lines.iter().flat_map(|line| Self::Spaced.cells(line));
            cells.next().is_some_and(|first| {
                is_usual_water(first)
                    || cells.any(|cell| !alike(first_symbol(cell), first_symbol(first)))
            })
        };
        if !options.is_terrain(" ") && most(&looks_spaced) && has_water() {
            Self::Spaced
        } else {
            Self::Packed
        }
    }

    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(row).filter(|row| !row.is_empty());
        let next = move || {
            let text = rest?;
            let (cell, after) = match self {
                Self::Packed => text.split_at(first_symbol(text).len()),
                Self::Spaced => {
                    let text = text.trim_start();
                    text.split_once(char::is_whitespace).unwrap_or((text, ""))
                }
                Self::Separated(separator) => {
                    // Nearly every cell is one plain character, which needs no search or trimming.
                    if let [b'#' | b'.' | b'0'..=b'9' | b'A'..=b'z', next, ..] = text.as_bytes()
                        && char::from(*next) == separator
                    {
                        rest = Some(&text[2..]);
                        return Some(&text[..1]);
                    }
                    let parts = text.split_once(separator);
                    rest = parts.map(|(_, after)| after);
                    let cell = parts.map_or(text, |(cell, _)| cell);
                    return Some(cell.trim().trim_matches(['"', '\'']).trim());
                }
            };
            rest = Some(after);
            Some(cell).filter(|cell| !cell.is_empty())
        };
        std::iter::from_fn(next).take(MOST_CELLS)
    }
}

fn start_of(line: &str) -> &str {
    line.char_indices().nth(16 * MOST_CELLS).map_or(line, |(end, _)| &line[..end])
}
