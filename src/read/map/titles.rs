//! Tells the map's rows from what stands round them: titles, captions, margins and a second copy.
//!
//! A line that might be a row stays. If it does not fit, the map is refused at that place.

use std::ops::Range;

use super::Reader;
use super::labels::{is_header, side_in};
use super::legend::{Legend, Meaning};
use super::split::Row;
use super::symbol::{DECORATION, is_blank};

/// Leaves out the lines above and below that are plainly no rows. Gives the places of the others.
pub(super) fn strip(rows: &mut Vec<Row<'_>>, reader: &Reader<'_>) -> Range<usize> {
    let could_be_row =
        |row: &&Row<'_>| (1..=3).contains(&row.symbols.len()) && !is_header(row) && !is_name(row);
    let sample: Vec<&Row<'_>> = rows.iter().filter(could_be_row).collect();
    let widths: Vec<usize> = sample.iter().map(|row| row.weight).collect();
    let width = commonest(&widths);
    let height = widths.iter().filter(|&&other| other == width).count();
    let judge = Judge { legend: Legend::of_sample(&sample, reader), height, width };

    // Blank rows next to the map stay, since they may be water.
    let is_filled = |row: &Row<'_>| !row.is_blank();
    let is_row = |row: &Row<'_>| is_filled(row) && !judge.is_title(row);
    let Some((first, last)) = rows.iter().position(is_row).zip(rows.iter().rposition(is_row))
    else {
        return 0..rows.len();
    };
    let title = rows[..first].iter().rposition(is_filled);
    let caption = rows[last + 1..].iter().position(is_filled);
    let start = title.map_or(0, |title| title + 1);
    let end = caption.map_or(rows.len(), |below| last + 1 + below);
    rows.truncate(end);
    rows.drain(..start);
    start..end
}

/// Of equally common widths the greatest, and never 0 if there is another.
pub(super) fn commonest(widths: &[usize]) -> usize {
    let mut widths: Vec<usize> = widths.iter().copied().filter(|&width| width > 0).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}

/// Whether it starts with a capital and another small letter, as `Jo` does, and unlike `WoW`.
fn is_name(row: &Row<'_>) -> bool {
    let is_capital = |cell: &&[u8]| matches!(cell, [b'A'..=b'Z']);
    match row.filled().take(64).map(str::as_bytes).collect::<Vec<_>>()[..] {
        [[capital @ b'A'..=b'Z'], [small @ b'a'..=b'z'], ref rest @ ..] => {
            !capital.eq_ignore_ascii_case(small) && !rest.iter().any(is_capital)
        }
        _ => false,
    }
}

/// Whether it is the number of an exercise, such as `1.`, which is also a way to write a cell.
fn is_numbering(row: &Row<'_>) -> bool {
    let is_number = |cell: &str| cell.strip_suffix('.').is_some_and(|n| n.parse::<u8>().is_ok());
    row.weight == 1 && is_number(row.symbols[0])
}

/// Whether it starts as a Markdown heading does.
fn is_heading(row: &Row<'_>) -> bool {
    row.cells[0] == "#" && row.cells.iter().find(|&&cell| cell != "#") == Some(&" ")
}

/// Whether it is one symbol throughout, as if typed with the wrong key, and no underline or quotes.
fn is_mistyped(row: &Row<'_>) -> bool {
    matches!(row.symbols[..], [only] if !DECORATION.contains(only)) && row.weight > 2
}

/// What most rows are like. Blanks are not counted in the width.
struct Judge<'a> {
    legend: Legend<'a>,
    height: usize,
    width: usize,
}

impl Judge<'_> {
    fn is_title(&self, row: &Row<'_>) -> bool {
        let fits = row.weight == self.width;
        if is_header(row) || !fits && (self.is_size(row) || is_numbering(row)) {
            return true;
        }
        let foreign: Vec<&str> = row.filled().filter(|cell| self.is_foreign(cell)).collect();
        let letters = foreign.concat().matches(char::is_alphabetic).count();
        let starts_on_water = is_blank(row.cells[0]) && !self.legend.has_visible_water();
        let has_word = letters > 2 || letters > 1 && !starts_on_water || is_name(row);
        if has_word && is_heading(row) {
            return true;
        }
        let is_slip_among_blanks = starts_on_water && foreign.len() < 3 && !has_word;
        if foreign.is_empty()
            || is_slip_among_blanks
            || fits && is_mistyped(row)
            || self.holds_row(row)
        {
            return false;
        }
        let own = row.filled().filter(|cell| self.is_terrain(cell)).count();
        foreign.len() > own || has_word && (foreign.len() == own || !fits)
    }

    /// An `o` is never foreign, since it may be all that shows of a route.
    fn is_foreign(&self, cell: &str) -> bool {
        self.legend.meaning(cell).is_none() && cell != "o"
    }

    fn is_terrain(&self, cell: &str) -> bool {
        matches!(self.legend.meaning(cell), Some(Meaning::Land | Meaning::Water))
    }

    fn is_size(&self, row: &Row<'_>) -> bool {
        side_in(&row.cells.concat()).is_some_and(|side| [self.height, self.width].contains(&side))
    }

    /// As a row does that has a remark beside it.
    fn holds_row(&self, row: &Row<'_>) -> bool {
        row.cells.split(|cell| !self.is_terrain(cell)).any(|run| run.len() >= self.width.max(3))
    }
}

/// Takes away blanks round the map, unless they are water, and empty lines that cannot be rows.
pub(super) fn strip_margins(rows: &mut Vec<Row<'_>>, has_blanks: bool) {
    if !has_blanks {
        strip_blanks(rows);
    }
    let has_cells = |row: &Row<'_>| row.width() > 0;
    rows.truncate(rows.iter().rposition(has_cells).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(has_cells).unwrap_or(0));
    if !rows.windows(2).any(|pair| pair.iter().all(has_cells)) {
        rows.retain(has_cells);
    }
}

/// Uneven indentation goes only if it leaves equal rows. Otherwise a blank may be a missing cell.
fn strip_blanks(rows: &mut [Row<'_>]) {
    let extents: Vec<_> = rows.iter().filter(|row| !row.is_blank()).map(Row::extent).collect();
    let is_even = extents.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let indent = extents.iter().map(|extent| extent.start).min().unwrap_or(0);
    for row in rows {
        let extent = row.extent();
        let is_indented = is_even && row.cells.first() == Some(&" ");
        row.cells.truncate(extent.end);
        row.cells.drain(..if is_indented { extent.start } else { indent.min(extent.end) });
    }
}

/// The puzzle prints a map and then its solution. Keeps the half with the route, and says so.
pub(super) fn keep_solved_half<'a>(rows: &mut Vec<Row<'a>>, legend: &Legend<'_>) -> bool {
    let is_known = |symbol: &&str| legend.meaning(symbol).is_some();
    let is_row = |row: &Row<'_>| row.width() > 0 && row.symbols.iter().all(is_known);
    let half = rows.iter().filter(|row| is_row(row)).count() / 2;
    let (upper, rest) = rows.split_at(half);
    let (between, lower) = rest.split_at(rest.len() - half);

    let has_route = |rows: &[Row<'_>]| rows.iter().any(|row| legend.finds(Meaning::Mark, row));
    let is_land = |cell| legend.meaning(cell) == Some(Meaning::Land);
    let have_same_land = |(one, other): (&Row<'a>, &Row<'a>)| {
        let mut pairs = one.cells.iter().zip(&other.cells);
        one.width() == other.width() && pairs.all(|(&a, &b)| a == b || is_land(a) == is_land(b))
    };
    let is_pair = half > 2
        && has_route(upper) != has_route(lower)
        && !between.iter().any(is_row)
        && upper.iter().zip(lower).all(have_same_land);
    if is_pair {
        let start = if has_route(upper) { 0 } else { rows.len() - half };
        *rows = rows.drain(start..start + half).collect();
    }
    is_pair
}
