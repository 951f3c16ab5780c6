//! Tells the map's rows from the titles and captions round them.
//!
//! A line that might be a row stays. If it does not fit, the map is refused at that place.

use std::cmp::Ordering;
use std::ops::Range;

use super::labels::{is_header, side_in};
use super::legend::{Legend, Meaning};
use super::split::{Row, commonest_width};
use super::symbol::{DECORATION, MOST_MAP_SYMBOLS, is_blank};
use super::{LEAST_SIDE, Reader};

/// So many foreign cells in a row of blank water may be a slip of the finger.
const MOST_SLIPS: usize = 2;
/// So many cells tell whether a line is a name.
const SAMPLE_CELLS: usize = 64;

/// Leaves out the lines above and below that are plainly no rows. Gives the places of the others.
pub(super) fn strip_titles(rows: &mut Vec<Row<'_>>, reader: &Reader<'_>) -> Range<usize> {
    let usual = UsualRow::of(rows, reader);
    let is_filled = |row: &Row<'_>| !row.is_blank();
    let is_row = |row: &Row<'_>| is_filled(row) && !usual.is_title(row);
    let (Some(first), Some(last)) = (rows.iter().position(is_row), rows.iter().rposition(is_row))
    else {
        return 0..rows.len();
    };
    // Blank rows next to the map stay, since they may be water.
    let title = rows[..first].iter().rposition(is_filled);
    let caption = (last + 1..rows.len()).find(|&place| is_filled(&rows[place]));
    let start = title.map_or(0, |title| title + 1);
    let end = caption.unwrap_or(rows.len());
    rows.truncate(end);
    rows.drain(..start);
    start..end
}

/// What most rows are like.
struct UsualRow<'a> {
    legend: Legend<'a>,
    /// Blanks are not counted.
    width: usize,
    /// The number of rows that have this width.
    height: usize,
}

impl<'a> UsualRow<'a> {
    fn of(rows: &[Row<'a>], reader: &Reader<'a>) -> Self {
        let could_be_row = |row: &&Row<'_>| {
            (1..=MOST_MAP_SYMBOLS).contains(&row.symbols.len()) && !is_header(row) && !is_name(row)
        };
        let sample: Vec<&Row<'_>> = rows.iter().filter(could_be_row).collect();
        let widths: Vec<usize> = sample.iter().map(|row| row.filled_count).collect();
        let width = commonest_width(&widths);
        let height = widths.iter().filter(|&&other| other == width).count();
        Self { legend: Legend::of_sample(&sample, reader), width, height }
    }

    /// The row must not be blank.
    fn is_title(&self, row: &Row<'_>) -> bool {
        if is_header(row) {
            return true;
        }
        let has_usual_width = row.filled_count == self.width;
        if !has_usual_width && (self.is_size(row) || is_numbering(row)) {
            return true;
        }

        let foreign: Vec<&str> = row.filled().filter(|cell| self.is_foreign(cell)).collect();
        let starts_on_water = is_blank(row.cells[0]) && !self.legend.has_visible_water();
        let has_word = spell_word(&foreign, starts_on_water) || is_name(row);
        if has_word && is_heading(row) {
            return true;
        }

        let is_slip_among_blanks = starts_on_water && foreign.len() <= MOST_SLIPS && !has_word;
        let is_in_wrong_symbol = has_usual_width && is_one_symbol_throughout(row);
        if foreign.is_empty() || is_slip_among_blanks || is_in_wrong_symbol || self.holds_row(row) {
            return false;
        }

        let terrain = row.filled().filter(|cell| self.is_terrain(cell)).count();
        match foreign.len().cmp(&terrain) {
            Ordering::Greater => true,
            Ordering::Equal => has_word,
            Ordering::Less => has_word && !has_usual_width,
        }
    }

    /// Whether it is none of the map's symbols. An `o` never is foreign, since it may be all that
    /// shows of a route.
    fn is_foreign(&self, cell: &str) -> bool {
        self.legend.meaning(cell).is_none() && cell != "o"
    }

    fn is_terrain(&self, cell: &str) -> bool {
        matches!(self.legend.meaning(cell), Some(Meaning::Land | Meaning::Water))
    }

    /// Whether the row is one number: the map's height or its width.
    fn is_size(&self, row: &Row<'_>) -> bool {
        side_in(&row.cells.concat()).is_some_and(|side| [self.height, self.width].contains(&side))
    }

    /// Whether a whole row of land and water stands in it, as in a row with a remark beside it.
    fn holds_row(&self, row: &Row<'_>) -> bool {
        let mut runs_of_terrain = row.cells.split(|cell| !self.is_terrain(cell));
        runs_of_terrain.any(|run| run.len() >= self.width.max(LEAST_SIDE))
    }
}

/// Whether a row's foreign cells have enough letters for a word.
fn spell_word(foreign: &[&str], starts_on_water: bool) -> bool {
    match foreign.concat().matches(char::is_alphabetic).count() {
        0 | 1 => false,
        // A title starts at the margin. Out on blank water, two letters may be a slip.
        2 => !starts_on_water,
        _ => true,
    }
}

/// Whether it starts with its only capital and a different small letter, as `Jo` does, and unlike `WoW`.
fn is_name(row: &Row<'_>) -> bool {
    let is_capital = |cell: &&[u8]| matches!(cell, [b'A'..=b'Z']);
    let cells: Vec<&[u8]> = row.filled().take(SAMPLE_CELLS).map(str::as_bytes).collect();
    match cells.as_slice() {
        [[capital @ b'A'..=b'Z'], [small @ b'a'..=b'z'], rest @ ..] => {
            !capital.eq_ignore_ascii_case(small) && !rest.iter().any(is_capital)
        }
        _ => false,
    }
}

/// Whether it is the number of an exercise, such as `1.`, which is also a way to write a cell.
fn is_numbering(row: &Row<'_>) -> bool {
    let is_number = |cell: &str| cell.strip_suffix('.').is_some_and(|n| n.parse::<u8>().is_ok());
    row.filled_count == 1 && is_number(row.symbols[0])
}

/// Whether it starts as a Markdown heading does.
fn is_heading(row: &Row<'_>) -> bool {
    row.cells[0] == "#" && row.cells.iter().find(|&&cell| cell != "#") == Some(&" ")
}

/// As a row is that was typed with the wrong key. An underline and quotes do not count.
fn is_one_symbol_throughout(row: &Row<'_>) -> bool {
    matches!(row.symbols[..], [only] if !DECORATION.contains(only))
        && row.filled_count >= LEAST_SIDE
}
