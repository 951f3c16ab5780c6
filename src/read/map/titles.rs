//! Tells the map's rows from what stands round them: titles, captions, a size, a header and margins.
//!
//! A line that might be a row stays. If it does not fit, the map is refused at that place.

use std::ops::Range;

use super::Reader;
use super::legend::{Legend, usual_width, width_of};
use super::row::{Kind, Row};
use super::symbol::{is_blank, is_usual_water, symbols_of};

/// The rows of the map.
pub(super) struct Body {
    pub(super) rows: Vec<Row>,
    /// Whether a space or an empty cell is one of the map's symbols, and not just a margin.
    pub(super) has_blanks: bool,
    pub(super) has_skipped: bool,
}

pub(super) fn strip(mut rows: Vec<Row>, reader: &Reader<'_>) -> Body {
    let has_blanks = has_blanks(&rows, reader);
    let width = width_of(has_blanks);
    let judge = Judge {
        legend: Legend::of(&rows, reader, has_blanks, true),
        width,
        usual: usual_width(&rows, width),
        has_blanks,
    };
    let span = judge.span(&rows, reader);
    let has_skipped = rows[..span.start].iter().chain(&rows[span.end..]).any(|row| !row.is_blank());
    rows.truncate(span.end);
    rows.drain(..span.start);

    if !has_blanks {
        strip_margins(&mut rows);
    }
    let is_filled = |row: &Row| row.width() > 0;
    rows.truncate(rows.iter().rposition(is_filled).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_filled).unwrap_or(0));
    // Where spaces are water and were trimmed off, an empty line between all rows is a row too.
    let is_trimmed = has_blanks
        && !rows
            .iter()
            .any(|row| row.is_separated || is_filled(row) && row.extent().end < row.span.end);
    if !is_trimmed && !rows.windows(2).any(|pair| pair.iter().all(is_filled)) {
        rows.retain(is_filled);
    }
    Body { rows, has_blanks, has_skipped }
}

/// Blanks are water unless the map has water of its own: a usual one, or one that makes a border.
fn has_blanks(rows: &[Row], reader: &Reader<'_>) -> bool {
    if reader.is_symbol(' ') || reader.options.water.is_some() {
        return reader.is_symbol(' ');
    }
    let plain: Vec<&Row> = rows.iter().filter(|row| row.is_plain()).collect();
    let is_water = |symbol: &str| is_usual_water(symbol) && !reader.options.is_terrain(symbol);
    let is_border_over_land = |pair: &[&Row]| {
        let (extent, sea) = (pair[0].extent(), pair[0].filled().next());
        let is_solid = |row: &&Row| {
            row.extent() == extent && row.filled().map(Kind::count).sum::<usize>() == extent.len()
        };
        let is_inside =
            |kind: &Kind| kind.span().start > extent.start && kind.span().end < extent.end;
        let mut new = pair[1]
            .filled()
            .filter(|kind| !pair[0].has(&|symbol| symbol == kind.symbol) && kind.symbol != "o")
            .peekable();
        sea.is_some_and(|sea| sea.span() == extent)
            && pair.iter().all(is_solid)
            && new.peek().is_some()
            && new.all(is_inside)
    };
    let has_o_inside = |pair: &[&Row]| {
        pair[0].filled().count() == 1
            && pair[0].extent() == pair[1].extent()
            && !pair[0].has(&|symbol| symbol == "o")
            && pair[1].has(&|symbol| symbol == "o")
    };
    2 * plain.iter().filter(|row| row.has(&is_water)).count() <= plain.len()
        && !plain.windows(2).any(|pair| is_border_over_land(pair) || has_o_inside(pair))
}

/// Takes away only what cannot shift one row against another unnoticed.
fn strip_margins(rows: &mut [Row]) {
    let extents = || rows.iter().filter(|row| !row.is_blank()).map(Row::extent);
    let is_even =
        extents().map(|extent| extent.len()).min() == extents().map(|extent| extent.len()).max();
    let indent = extents().map(|extent| extent.start).min().unwrap_or(0);
    for row in rows {
        let Range { start, end } = row.extent();
        row.crop(
            if is_even && !row.is_separated { start } else { indent.max(row.span.start).min(end) }
                ..end,
        );
    }
}

struct Judge<'a> {
    legend: Legend<'a>,
    width: fn(&Row) -> usize,
    usual: usize,
    has_blanks: bool,
}

impl Judge<'_> {
    /// From the map's first row to its last, with the blank lines next to them, which may be water.
    fn span(&self, rows: &[Row], reader: &Reader<'_>) -> Range<usize> {
        let mut kept: Vec<usize> = (0..rows.len())
            .filter(|&place| !rows[place].is_blank() && !self.is_title(&rows[place]))
            .collect();
        // A drawing has the width of its map, and so a name of any other width is no part of it.
        if let Some(map) =
            reader.original.filter(|map| !self.has_blanks && kept.len() > map.height() as usize)
        {
            let fits = |place: &usize| {
                (self.width)(&rows[*place]) == map.width() as usize
                    && self.strangers(&rows[*place]).next().is_none()
            };
            if kept.iter().filter(|place| fits(place)).count() == map.height() as usize {
                kept.retain(fits);
            }
        }
        let sizes = (1..kept.len().min(3)).rev().find(|&count| {
            kept[..count].iter().all(|&place| {
                self.is_size(&rows[place], &rows[kept[count - 1] + 1..], kept.len() - count)
            })
        });
        let kept = &kept[sizes.unwrap_or(0)..];
        let kept = self.solution_among(rows, kept).unwrap_or(kept);
        let (Some(&first), Some(&last)) = (kept.first(), kept.last()) else { return 0..rows.len() };
        let is_text = |row: &Row| !row.is_blank();
        rows[..first].iter().rposition(is_text).map_or(0, |title| title + 1)
            ..rows[last + 1..]
                .iter()
                .position(is_text)
                .map_or(rows.len(), |caption| last + 1 + caption)
    }

    fn strangers<'r>(&self, row: &'r Row) -> impl Iterator<Item = &'r Kind> {
        row.filled().filter(|kind| !self.legend.knows(&kind.symbol))
    }

    fn is_title(&self, row: &Row) -> bool {
        let strangers: Vec<&Kind> = self.strangers(row).collect();
        let Some(first) = strangers.first() else { return false };
        let own: usize = row
            .filled()
            .filter(|kind| self.legend.side_of(&kind.symbol).is_some())
            .map(Kind::count)
            .sum();
        let (start, fits) = (first.span().start, (self.width)(row) == self.usual);
        // In a line that is not laid out as a row, a word counts by its letters.
        let size = |kind: &Kind| if fits { 1 } else { symbols_of(&kind.symbol).count() };
        let foreign: usize = strangers.iter().map(|kind| kind.count() * size(kind)).sum();
        let is_word =
            first.symbol.starts_with(|c: char| c.is_ascii_alphanumeric() || !c.is_ascii());
        let is_heading = matches!(&row.kinds[..], [hashes, space, word, ..]
            if hashes.symbol == "#" && is_blank(&space.symbol) && hashes.span().end + 1 == word.span().start && !self.legend.knows(&word.symbol));
        if row.is_header()
            || is_heading && (foreign > 2 || !fits && (foreign > 1 || !self.has_blanks))
        {
            return true;
        }
        // A row with a remark beside it is still a row, and so is one typed with the wrong key.
        let terrain = || {
            row.filled().filter(|kind| self.legend.side_of(&kind.symbol).is_some()).map(Kind::span)
        };
        let (left, right) =
            (terrain().map(|span| span.start).min(), terrain().map(|span| span.end).max());
        let holds_row =
            terrain().count() > 1 && own >= self.usual && left.map(|left| left + own) == right;
        let is_mistyped =
            fits && is_word && row.kinds.len() == 1 && row.width() > 1 && !self.has_blanks;
        if holds_row || is_mistyped {
            return false;
        }
        // A typo is a short cell or two, in a line that is laid out as a row.
        let is_short = |kind: &&Kind| {
            symbols_of(&kind.symbol).count() <= if start == row.span.start { 1 } else { 2 }
        };
        let is_typo = if row.is_separated {
            row.width() > 1 && strangers.len() < 3 && strangers.iter().all(is_short) && fits
        } else {
            self.has_blanks && strangers.len() < 3 && row.extent().start > 0 && foreign < 3
                || fits && own > 0 && !is_word
        };
        let is_name = foreign == own
            && (foreign > 1 || !fits)
            && row.filled().all(|kind| kind.symbol.starts_with(|c: char| c.is_ascii_alphabetic()));
        let starts_as_text =
            is_word && start == row.extent().start && foreign > 1 && !fits && !self.has_blanks;
        !is_typo && (foreign > own || is_name || starts_as_text)
    }

    /// Whether the line's numbers are the height or the width of the rows `below`.
    fn is_size(&self, row: &Row, below: &[Row], filled: usize) -> bool {
        let full = below.iter().filter(|row| row.width() == self.usual).count();
        let is_row = (self.width)(row) == self.usual && self.strangers(row).next().is_none();
        !is_row
            && !row.numbers.is_empty()
            && row.numbers.iter().all(|number| [self.usual, filled, full].contains(number))
    }

    /// The puzzle prints a map and then its solution. Gives the half with the route.
    fn solution_among<'k>(&self, rows: &[Row], kept: &'k [usize]) -> Option<&'k [usize]> {
        let has_marks = |half: &[usize]| {
            half.iter().any(|&place| rows[place].has(&|symbol| self.legend.is_mark(symbol)))
        };
        let (one, other) = kept.split_at(kept.len() / 2);
        let cells = |place: usize, side: usize| {
            let mut words = vec![0; rows[place].width() / 64 + 1];
            rows[place].copy_to(&mut words, &|symbol| self.legend.side_of(symbol) == Some(side));
            words
        };
        let is_same = |side: usize| {
            one.iter().zip(other).all(|(&upper, &lower)| cells(upper, side) == cells(lower, side))
        };
        let is_pair = one.len() == other.len()
            && one.len() > 2
            && has_marks(one) != has_marks(other)
            && (is_same(0) || is_same(1));
        is_pair.then(|| if has_marks(one) { one } else { other })
    }
}
