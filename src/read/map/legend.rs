//! Decides which symbols are the map's, and what each of them means.

use std::cmp::Reverse;

use super::split::Row;
use super::symbol::{
    MOST_MAP_SYMBOLS, Terrain, alike, is_blank, is_cell, is_garbled, is_usual_land, is_usual_mark,
    is_usual_water, name_of,
};
use super::{MapOptions, Reader};
use crate::Error;
use crate::island::cell::Cell;

/// Only the first so many different symbols of a text can be the map's.
const MOST_CANDIDATES: usize = 64;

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
        let symbols = legend.likeliest_symbols(rows, &reader.options, true);
        legend.with_symbols(symbols, rows, reader)
    }

    pub(super) fn of_map(rows: &[Row<'a>], reader: &Reader<'a>) -> Self {
        let options = &reader.options;
        let filled: Vec<&Row<'a>> = rows.iter().filter(|row| !row.is_blank()).collect();
        let legend = Self { minds_case: differ_in_case_only(rows, options), ..Self::default() };
        let mut symbols = legend.likeliest_symbols(&filled, options, false);
        if is_water_blank(rows, &symbols, options) {
            symbols.insert(0, " ");
            symbols.truncate(MOST_MAP_SYMBOLS);
        }
        legend.with_symbols(symbols, &filled, reader)
    }

    /// Up to three symbols: those that are named, and then those in most rows. With `must_share_row`,
    /// each has to stand in some row together with one before it.
    fn likeliest_symbols(
        &self,
        rows: &[&Row<'a>],
        options: &MapOptions<'a>,
        must_share_row: bool,
    ) -> Vec<&'a str> {
        // The first and the last line are the likeliest titles.
        let inner = rows.get(1..rows.len().saturating_sub(1)).unwrap_or_default();
        let mut ranked = candidates(rows);
        ranked.sort_by_cached_key(|&symbol| {
            let count = |rows: &[&Row<'_>]| rows.iter().filter(|row| self.has(row, symbol)).count();
            Reverse((count(inner), count(rows), is_usual_land(symbol) || is_usual_water(symbol)))
        });
        let mut chosen: Vec<&str> = options.water.into_iter().chain(options.land).collect();
        while chosen.len() < MOST_MAP_SYMBOLS {
            ranked.retain(|symbol| !chosen.iter().any(|own| self.is_same(own, symbol)));
            let is_partner = |symbol: &&str| chosen.iter().any(|own| are_partners(own, symbol));
            let is_allowed =
                |symbol: &&str| !must_share_row || self.shares_row(symbol, &chosen, rows);
            let partner = ranked.iter().copied().find(is_partner);
            let Some(best) = partner.or_else(|| ranked.iter().copied().find(is_allowed)) else {
                break;
            };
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

    /// Gives each symbol its meaning. Of land and water, those that are not named go by their order.
    fn with_symbols(
        self,
        mut symbols: Vec<&'a str>,
        rows: &[&Row<'a>],
        reader: &Reader<'a>,
    ) -> Self {
        let options = reader.options;
        let mark = if symbols.len() == MOST_MAP_SYMBOLS {
            mark_among(&symbols, rows, reader)
        } else {
            None
        };
        symbols.retain(|&symbol| Some(symbol) != mark && !options.is_terrain(symbol));
        let mut inferred = symbols.into_iter();
        let water = options.water.or_else(|| inferred.next());
        let land = options.land.or_else(|| inferred.next());
        Self { water, land, mark, ..self }
    }

    /// Water is what the options name, else the border's one symbol, else the usual one. With
    /// `pad`, land may be on the border, so the usual one goes first.
    pub(super) fn find_water(&mut self, rows: &[Row<'_>], options: &MapOptions<'_>) {
        let Some(water) = self.water else { return };
        if options.names_terrain() || is_blank(water) {
            return;
        }
        let Some(land) = self.land else {
            // The map has only one symbol.
            if is_usual_land(water) {
                self.land = self.water.take();
            }
            return;
        };
        let assumed = Terrain { land, water };
        let usual = [assumed, assumed.swapped()].into_iter().find(|terrain| terrain.is_usual());
        let water_on_border = self.first_on_border(Meaning::Water, rows);
        let land_on_border = self.first_on_border(Meaning::Land, rows);
        let by_border = match (water_on_border, land_on_border) {
            (Some(_), None) => Some(assumed),
            (None, Some(_)) => Some(assumed.swapped()),
            _ => None,
        };
        let chosen = if options.pad { usual.or(by_border) } else { by_border.or(usual) };
        if let Some(chosen) = chosen {
            self.land = Some(chosen.land);
            self.water = Some(chosen.water);
            self.is_swapped = usual.is_some_and(|usual| usual != chosen);
        } else {
            // The doubt begins where the border shows its second symbol.
            let cell = water_on_border.max(land_on_border).unwrap_or(Cell::new(0, 0));
            self.doubt =
                Some(Error::AmbiguousSymbols { cell, symbols: [water, land].map(name_of) });
        }
    }

    fn first_on_border(&self, meaning: Meaning, rows: &[Row<'_>]) -> Option<Cell> {
        for (place, row) in rows.iter().enumerate() {
            let is_top_or_bottom = place == 0 || place == rows.len() - 1;
            // In the other rows, one step leads from the first cell to the last.
            let step = if is_top_or_bottom { 1 } else { row.width().max(2) - 1 };
            for column in (0..row.width()).step_by(step) {
                if self.meaning(row.cells[column]) == Some(meaning) {
                    return Some(Cell::new(place as i32, column as i32));
                }
            }
        }
        None
    }

    pub(super) fn meaning(&self, cell: &str) -> Option<Meaning> {
        let cell = if cell.is_empty() { " " } else { cell };
        let is = |own: Option<&str>| own.is_some_and(|own| self.is_same(own, cell));
        if is(self.water) {
            Some(Meaning::Water)
        } else if is(self.land) {
            Some(Meaning::Land)
        } else if is(self.mark) {
            Some(Meaning::Mark)
        } else {
            None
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
        if one == other {
            return true;
        }
        // Beside land in `O`, the route is still `o`.
        !self.minds_case && one != "o" && other != "o" && alike(one, other)
    }
}

/// The first different symbols, in reading order.
fn candidates<'a>(rows: &[&Row<'a>]) -> Vec<&'a str> {
    let mut candidates = Vec::new();
    for &symbol in rows.iter().flat_map(|row| &row.symbols) {
        if candidates.len() < MOST_CANDIDATES && !candidates.contains(&symbol) {
            candidates.push(symbol);
        }
    }
    candidates.retain(|symbol| is_cell(symbol) && !is_garbled(symbol));
    candidates
}

/// Whether they are a standard pair. One of these brings in the other, however often a third symbol stands there.
fn are_partners(one: &str, other: &str) -> bool {
    matches!((one, other), ("#", ".") | (".", "#") | ("1", "0") | ("0", "1"))
}

/// Whether land and water are one letter in its two cases, such as `X` and `x`.
fn differ_in_case_only(rows: &[Row<'_>], options: &MapOptions<'_>) -> bool {
    if let Some((land, water)) = options.land.zip(options.water) {
        return alike(land, water);
    }
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    let first = cells.next().copied().unwrap_or_default();
    !is_blank(first) && cells.all(|&cell| alike(cell, first) || cell == options.path.unwrap_or("o"))
}

/// Blanks are water round one symbol alone, round a route, and where they outnumber a stray symbol.
/// `symbols` are those that are not blank, the likeliest first.
fn is_water_blank(rows: &[Row<'_>], symbols: &[&str], options: &MapOptions<'_>) -> bool {
    let likeliest = symbols.iter().find(|symbol| !options.is_terrain(symbol));
    let has_usual_water = likeliest.is_some_and(|symbol| is_usual_water(symbol));
    if options.water.is_some() || options.names(' ') || has_usual_water {
        return false;
    }
    let cells = || rows.iter().flat_map(|row| &row.cells).copied();
    if symbols.len() <= 1 {
        return cells().any(is_blank);
    }
    // Besides land and any route, a further symbol is either the water or a stray one.
    let has_route = symbols.contains(&options.path.unwrap_or("o"));
    let further = symbols.get(if has_route { 2 } else { 1 });
    let rivals = further.map_or(0, |further| cells().filter(|cell| cell == further).count());
    let blanks = inner_blanks(rows);
    blanks > 0 && blanks >= rivals
}

/// The number of blank cells in the rows and columns that are no margin.
fn inner_blanks(rows: &[Row<'_>]) -> usize {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let left = filled().map(|row| row.extent().start).min().unwrap_or(0);
    let right = filled().map(|row| row.extent().end).max().unwrap_or(0);
    let cells = filled().flat_map(|row| &row.cells[left..right.min(row.width())]);
    cells.filter(|cell| is_blank(cell)).count()
}

/// Which of three symbols marks a route, if one does.
fn mark_among<'a>(symbols: &[&'a str], rows: &[&Row<'a>], reader: &Reader<'_>) -> Option<&'a str> {
    let options = reader.options;
    let in_reading_order = || rows.iter().flat_map(|row| &row.symbols).copied();
    // The first symbol is water, unless something else tells water from the route.
    let is_water_known = options.water.is_some()
        || options.path.is_some()
        || symbols.iter().any(|own| is_usual_water(own));
    let corner = if is_water_known { None } else { in_reading_order().next() };
    let could_be_mark = |&symbol: &&str| {
        symbols.contains(&symbol) && !options.is_terrain(symbol) && Some(symbol) != corner
    };
    let candidates = || in_reading_order().filter(could_be_mark);

    if let Some(path) = options.path {
        return candidates().find(|symbol| alike(path, symbol));
    }
    let usual = candidates().find(|symbol| is_usual_mark(symbol, symbols));
    if usual.is_some() || reader.original.is_none() {
        return usual;
    }
    // A drawing may have its route in any symbol. It starts above the land, so it comes first.
    candidates().find(|symbol| !is_usual_water(symbol))
}
