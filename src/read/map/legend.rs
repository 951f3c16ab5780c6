//! Decides which symbols are the map's, and what each of them means.

use std::cmp::Reverse;

use super::split::Row;
use super::symbol::{
    alike, is_blank, is_cell, is_garbled, is_usual_land, is_usual_water, name_of, usually,
};
use super::{MapOptions, Reader};
use crate::Error;
use crate::island::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Water,
    Land,
    Mark,
}

/// Any of the three symbols may be missing from the map.
#[derive(Default)]
pub(super) struct Legend<'a> {
    /// Unless named, water and land are in no order until `find_water`.
    water: Option<&'a str>,
    land: Option<&'a str>,
    mark: Option<&'a str>,
    /// `x` and `X` are one symbol, unless they are the only two.
    minds_case: bool,
    /// Whether the border made water of a symbol that usually means land.
    pub(super) is_swapped: bool,
    /// Why water cannot be told from land. Other faults of the map are named first.
    pub(super) doubt: Option<Error>,
}

impl<'a> Legend<'a> {
    /// From lines that may include titles, so a symbol has to share a line with a likelier one.
    pub(super) fn of_sample(rows: &[&Row<'a>], reader: &Reader<'a>) -> Self {
        let legend = Self::default();
        let symbols = legend.likeliest(rows, &reader.options, true);
        legend.with(symbols, rows, reader)
    }

    pub(super) fn of_map(rows: &[Row<'a>], reader: &Reader<'a>) -> Self {
        let options = &reader.options;
        let filled: Vec<&Row<'a>> = rows.iter().filter(|row| !row.is_blank()).collect();
        let legend = Self { minds_case: differ_in_case_only(rows, options), ..Self::default() };
        let mut symbols = legend.likeliest(&filled, options, false);
        if is_water_blank(rows, &symbols, options) {
            symbols.insert(0, " ");
            symbols.truncate(3);
        }
        legend.with(symbols, &filled, reader)
    }

    /// Up to three symbols: those that are named, and then those in most rows.
    fn likeliest(
        &self,
        rows: &[&Row<'a>],
        options: &MapOptions<'a>,
        must_share: bool,
    ) -> Vec<&'a str> {
        // The first and the last line are the likeliest titles.
        let inner = rows.get(1..rows.len().saturating_sub(1)).unwrap_or_default();
        let mut ranked = candidates(rows);
        ranked.sort_by_cached_key(|&symbol| {
            let count = |rows: &[&Row<'_>]| rows.iter().filter(|row| self.has(row, symbol)).count();
            Reverse((count(inner), count(rows), is_usual_land(symbol) || is_usual_water(symbol)))
        });
        let mut chosen: Vec<&str> = options.water.into_iter().chain(options.land).collect();
        while chosen.len() < 3 {
            ranked.retain(|symbol| !chosen.iter().any(|own| self.is_same(own, symbol)));
            let is_partner = |symbol: &&&str| chosen.iter().any(|own| are_partners(own, symbol));
            let is_open = |symbol: &&&str| !must_share || self.shares_row(symbol, &chosen, rows);
            let best = ranked.iter().find(is_partner).or_else(|| ranked.iter().find(is_open));
            let Some(best) = best else { break };
            chosen.push(best);
        }
        chosen
    }

    fn shares_row(&self, symbol: &str, others: &[&str], rows: &[&Row<'_>]) -> bool {
        let mut rows = rows.iter().filter(|row| self.has(row, symbol));
        others.is_empty() || rows.any(|row| others.iter().any(|other| self.has(row, other)))
    }

    fn has(&self, row: &Row<'_>, symbol: &str) -> bool {
        row.symbols.iter().any(|own| self.is_same(own, symbol))
    }

    fn with(self, mut symbols: Vec<&'a str>, rows: &[&Row<'a>], reader: &Reader<'a>) -> Self {
        let options = reader.options;
        let mark = (symbols.len() == 3).then(|| mark_among(&symbols, rows, reader)).flatten();
        symbols.retain(|&symbol| Some(symbol) != mark && !options.is_terrain(symbol));
        let mut inferred = symbols.into_iter();
        let [water, land] =
            [options.water, options.land].map(|named| named.or_else(|| inferred.next()));
        Self { water, land, mark, ..self }
    }

    /// Water is what the options name, else the border's one symbol, else the usual one. With
    /// `pad`, land may be on the border, so the usual one goes first.
    pub(super) fn find_water(&mut self, rows: &[Row<'_>], options: &MapOptions<'_>) {
        let is_named = options.water.or(options.land).is_some();
        let Some(one) = self.water.filter(|symbol| !is_named && !is_blank(symbol)) else { return };
        let Some(other) = self.land else {
            self.land = self.water.take_if(|only| is_usual_land(only));
            return;
        };
        let usual = [(other, one), (one, other)].into_iter().find(|pair| usually(pair.0, pair.1));
        let on_border =
            [Meaning::Water, Meaning::Land].map(|meaning| self.on_border(meaning, rows));
        let by_border = match on_border {
            [Some(_), None] => Some((other, one)),
            [None, Some(_)] => Some((one, other)),
            _ => None,
        };
        if let Some(pair) = if options.pad { usual.or(by_border) } else { by_border.or(usual) } {
            (self.land, self.water) = (Some(pair.0), Some(pair.1));
            self.is_swapped = usual.is_some_and(|usual| usual != pair);
        } else {
            let cell = on_border.into_iter().flatten().max().unwrap_or(Cell::new(0, 0));
            self.doubt = Some(Error::AmbiguousSymbols { cell, symbols: [one, other].map(name_of) });
        }
    }

    /// The first cell of the border that has this meaning.
    fn on_border(&self, meaning: Meaning, rows: &[Row<'_>]) -> Option<Cell> {
        rows.iter().enumerate().find_map(|(number, row)| {
            let is_edge = number == 0 || number == rows.len() - 1;
            let step = if is_edge { 1 } else { row.width().max(2) - 1 };
            let mut columns = (0..row.width()).step_by(step);
            let column =
                columns.find(|&column| self.meaning(row.cells[column]) == Some(meaning))?;
            Some(Cell::new(number as i32, column as i32))
        })
    }

    pub(super) fn meaning(&self, cell: &str) -> Option<Meaning> {
        let cell = if cell.is_empty() { " " } else { cell };
        let is = |own: Option<&str>| own.is_some_and(|own| self.is_same(own, cell));
        if is(self.water) {
            Some(Meaning::Water)
        } else if is(self.land) {
            Some(Meaning::Land)
        } else {
            is(self.mark).then_some(Meaning::Mark)
        }
    }

    /// Whether one of the row's symbols has this meaning.
    pub(super) fn finds(&self, meaning: Meaning, row: &Row<'_>) -> bool {
        row.symbols.iter().any(|symbol| self.meaning(symbol) == Some(meaning))
    }

    /// Whether a blank is one of the map's symbols, and not a margin.
    pub(super) fn has_blanks(&self) -> bool {
        self.meaning(" ").is_some()
    }

    /// Whether it has two symbols besides a route's, so that blanks can only be a margin.
    pub(super) fn has_visible_water(&self) -> bool {
        let Some((one, other)) = self.water.zip(self.land) else { return false };
        let symbols = [one, other];
        let may_be_route = symbols.contains(&"o") && !symbols.into_iter().any(is_usual_water);
        !symbols.into_iter().any(is_blank) && !may_be_route
    }

    fn is_same(&self, one: &str, other: &str) -> bool {
        // Beside land in `O`, the route is still `o`.
        one == other || !self.minds_case && one != "o" && other != "o" && alike(one, other)
    }
}

/// The first different symbols, in reading order.
fn candidates<'a>(rows: &[&Row<'a>]) -> Vec<&'a str> {
    let mut candidates = Vec::new();
    for &symbol in rows.iter().flat_map(|row| &row.symbols) {
        if candidates.len() < 64 && !candidates.contains(&symbol) {
            candidates.push(symbol);
        }
    }
    candidates.retain(|symbol| is_cell(symbol) && !is_garbled(symbol));
    candidates
}

/// Beside one of a standard pair, any symbol but the other is the stray one.
fn are_partners(one: &str, other: &str) -> bool {
    matches!((one, other), ("#", ".") | (".", "#") | ("1", "0") | ("0", "1"))
}

fn differ_in_case_only(rows: &[Row<'_>], options: &MapOptions<'_>) -> bool {
    if let Some((land, water)) = options.land.zip(options.water) {
        return alike(land, water);
    }
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    let first = cells.next().copied().unwrap_or_default();
    !is_blank(first) && cells.all(|&cell| alike(cell, first) || cell == options.path.unwrap_or("o"))
}

/// Blanks are water round one symbol alone, round a route, and where they outnumber a stray symbol.
fn is_water_blank(rows: &[Row<'_>], symbols: &[&str], options: &MapOptions<'_>) -> bool {
    let likeliest = symbols.iter().find(|symbol| !options.is_terrain(symbol));
    if options.water.is_some()
        || options.names(' ')
        || likeliest.is_some_and(|first| is_usual_water(first))
    {
        return false;
    }
    let cells = || rows.iter().flat_map(|row| &row.cells).copied();
    let has_route = symbols.contains(&options.path.unwrap_or("o"));
    match (symbols.len(), symbols.get(1 + usize::from(has_route))) {
        (0 | 1, _) => cells().any(is_blank),
        (_, Some(stray)) => {
            inner_blanks(rows) >= cells().filter(|cell| cell == stray).count().max(1)
        }
        (_, None) => inner_blanks(rows) > 0,
    }
}

/// The number of blank cells in the rows and columns that are no margin.
fn inner_blanks(rows: &[Row<'_>]) -> usize {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let left = filled().map(|row| row.extent().start).min().unwrap_or(0);
    let right = filled().map(|row| row.extent().end).max().unwrap_or(0);
    let cells = filled().flat_map(|row| &row.cells[left..right.min(row.width())]);
    cells.filter(|cell| is_blank(cell)).count()
}

/// Which of three symbols marks a route: `o`, or `*` beside land or water in `o`.
fn mark_among<'a>(symbols: &[&'a str], rows: &[&Row<'a>], reader: &Reader<'_>) -> Option<&'a str> {
    let options = reader.options;
    let is_mark = |symbol: &str| match options.path {
        Some(path) => alike(path, symbol),
        None => symbol == "o" || symbol == "*" && symbols.contains(&"o"),
    };
    let mut in_order = rows.iter().flat_map(|row| &row.symbols).copied().peekable();
    // The corner is water, unless another symbol is known to be. The route starts above the land.
    let is_water_known =
        options.water.or(options.path).is_some() || symbols.iter().any(|own| is_usual_water(own));
    let corner = in_order.peek().copied().filter(|_| !is_water_known);
    let is_free =
        |symbol| symbols.contains(&symbol) && !options.is_terrain(symbol) && Some(symbol) != corner;
    let mut free = in_order.filter(|&symbol| is_free(symbol));
    let usual = free.clone().find(|&symbol| is_mark(symbol));
    let takes_any = reader.original.is_some() && options.path.is_none();
    usual.or_else(|| free.find(|symbol| takes_any && !is_usual_water(symbol)))
}
