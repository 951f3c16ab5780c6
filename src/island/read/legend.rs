//! Decides what each symbol of a table means.

use super::layout::MOST_CELLS;
use super::symbol::{alike, first_symbol, is_blank, is_garbled, usually};
use super::table::Table;
use super::{MapOptions, TOO_LARGE};
use crate::Error;
use crate::error::excerpt;
use crate::island::cell::Cell;
use crate::island::write::Symbols;

/// Any map with more different symbols than this has a stray among the first of them.
const MOST_KINDS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Water,
    Land,
    Mark,
}

pub(super) struct Legend<'a> {
    pub(super) meanings: Vec<(&'a str, Meaning)>,
    pub(super) width: i32,
    /// The symbols to write the map back in.
    pub(super) symbols: Symbols,
    pub(super) is_swapped: bool,
}

/// One symbol, and what is known of its cells.
#[derive(Clone, Copy)]
struct Kind<'a> {
    symbol: &'a str,
    count: usize,
    first: Cell,
    first_on_border: Option<Cell>,
}

impl<'a> Legend<'a> {
    pub(super) fn of(table: &Table<'a>, options: &MapOptions<'_>) -> Result<Self, Error> {
        let widths: Vec<i32> =
            table.rows.iter().map(|row| table.cells(row).count() as i32).collect();
        let width = widths.iter().copied().max().unwrap_or(0);
        if width as usize >= MOST_CELLS || widths.len() >= MOST_CELLS {
            return Err(TOO_LARGE);
        }
        let kinds = tally(table, &widths);
        let usable = |kind: &&Kind<'_>| {
            !is_garbled(kind.symbol) && (table.uses_blanks || !is_blank(kind.symbol))
        };
        let names: Vec<&str> = kinds.iter().filter(usable).map(|kind| kind.symbol).collect();
        let mark = options.mark_among(&names);
        let terrain = kinds.iter().filter(usable).filter(|kind| Some(kind.symbol) != mark);
        let pair = Pair::among(&terrain.copied().collect::<Vec<_>>(), options);

        let is_mark = |symbol| mark.is_some_and(|mark| alike(mark, symbol));
        if let Some(stray) = kinds.iter().find(|kind| {
            !usable(kind) || pair.side_of(kind.symbol).is_none() && !is_mark(kind.symbol)
        }) {
            return Err(stray.refusal());
        }
        if !options.pad {
            require_equal(&widths)?;
        }

        let (water, is_swapped) = pair.water_side(options)?;
        let meaning = |symbol| match pair.side_of(symbol) {
            Some(side) if Some(symbol) != mark && side == water => Meaning::Water,
            Some(_) if Some(symbol) != mark => Meaning::Land,
            _ => Meaning::Mark,
        };
        let meanings = kinds.iter().map(|kind| (kind.symbol, meaning(kind.symbol))).collect();
        let (land, water) =
            pair.spelling(1 - water).zip(pair.spelling(water)).unwrap_or(("#", "."));
        let path = options.path_on(land, water)?.into();
        let symbols = Symbols { land: land.into(), water: water.into(), path };
        Ok(Self { meanings, width, symbols, is_swapped })
    }
}

impl Kind<'_> {
    fn refusal(&self) -> Error {
        if is_garbled(self.symbol) {
            Error::NotText(self.first)
        } else {
            Error::UnknownSymbol { cell: self.first, symbol: excerpt(self.symbol.trim()) }
        }
    }
}

/// The symbols in the order in which they first occur.
fn tally<'a>(table: &Table<'a>, widths: &[i32]) -> Vec<Kind<'a>> {
    let mut kinds: Vec<Kind<'a>> = Vec::new();
    for ((row, line), &width) in (0..).zip(&table.rows).zip(widths) {
        let is_edge = row == 0 || row as usize == widths.len() - 1;
        for (column, symbol) in (0..).zip(table.cells(line)) {
            let cell = Cell::new(row, column);
            let on_border = (is_edge || column == 0 || column == width - 1).then_some(cell);
            if let Some(kind) = kinds.iter_mut().find(|kind| kind.symbol == symbol) {
                kind.count += 1;
                kind.first_on_border = kind.first_on_border.or(on_border);
            } else if kinds.len() == MOST_KINDS {
                return kinds;
            } else {
                kinds.push(Kind { symbol, count: 1, first: cell, first_on_border: on_border });
            }
        }
    }
    kinds
}

/// Blames the first row that differs from the commonest width.
fn require_equal(widths: &[i32]) -> Result<(), Error> {
    let mut rows_of_width = vec![0; MOST_CELLS];
    for &width in widths {
        rows_of_width[width as usize] += 1;
    }
    let commonest = widths.iter().copied().max_by_key(|&w| (rows_of_width[w as usize], w));
    let expected = commonest.unwrap_or(0);
    match (0..).zip(widths).find(|&(_, &found)| found != expected) {
        Some((row, &found)) => Err(Error::Ragged { row, found, expected }),
        None => Ok(()),
    }
}

/// The two symbols for land and water, each with all its spellings. A side may have none.
struct Pair<'a>([Vec<Kind<'a>>; 2]);

impl<'a> Pair<'a> {
    /// The named symbols, water first, and the commonest for those not named.
    fn among(kinds: &[Kind<'a>], options: &MapOptions<'_>) -> Self {
        // `x` and `X` are one symbol, unless they are the only two.
        let are_two = matches!(kinds, [one, other] if alike(one.symbol, other.symbol));
        let same =
            |a: &str, b: &str| a == b || is_blank(a) && is_blank(b) || !are_two && alike(a, b);
        let named = [options.water, options.land];
        let mut sides = named.map(|name| {
            let is_named = |kind: &&Kind<'_>| name.is_some_and(|name| same(name, kind.symbol));
            kinds.iter().filter(is_named).copied().collect::<Vec<_>>()
        });
        // Beside these two, any third symbol is the stray one, however common it is.
        let has = |symbol| options.is_terrain(symbol) || kinds.iter().any(|k| k.symbol == symbol);
        let is_standard = has("#") && has(".");
        for side in (0..2).filter(|&side| named[side].is_none()) {
            let taken = |kind: &&Kind<'_>| sides[1 - side].iter().any(|k| k.symbol == kind.symbol);
            let spellings = |of: &Kind<'a>| {
                let like = kinds.iter().filter(|kind| same(of.symbol, kind.symbol));
                like.filter(|kind| !taken(kind)).copied().collect::<Vec<_>>()
            };
            let weight = |side: &Vec<Kind<'_>>| {
                let is_any = |of: &[&str]| side.iter().any(|kind| of.contains(&kind.symbol));
                let count = side.iter().map(|kind| kind.count).sum::<usize>();
                (is_standard && is_any(&["#", "."]), count, is_any(&["#", ".", "0", "1"]))
            };
            sides[side] = kinds.iter().rev().map(spellings).max_by_key(weight).unwrap_or_default();
        }
        Self(sides)
    }

    fn side_of(&self, symbol: &str) -> Option<usize> {
        self.0.iter().position(|side| side.iter().any(|kind| kind.symbol == symbol))
    }

    /// A side's symbol, if it is always the same one character.
    fn spelling(&self, side: usize) -> Option<&'a str> {
        match self.0[side][..] {
            [Kind { symbol, .. }] if !symbol.is_empty() && first_symbol(symbol) == symbol => {
                Some(symbol)
            }
            _ => None,
        }
    }

    /// Which side is water, and whether that is against the usual meaning.
    fn water_side(&self, options: &MapOptions<'_>) -> Result<(usize, bool), Error> {
        if options.water.is_some() || options.land.is_some() {
            return Ok((0, false));
        }
        let symbols = [0, 1].map(|side| self.0[side].first().map(|kind| kind.symbol));
        let usual = match symbols {
            [Some(a), Some(b)] => [usually(b, a), usually(a, b)].iter().position(|&is| is),
            [Some("#" | "1"), None] => Some(1),
            _ => Some(0),
        };
        let on_border =
            [0, 1].map(|side| self.0[side].iter().filter_map(|kind| kind.first_on_border).min());
        let by_border = match on_border {
            [Some(_), None] => Some(0),
            [None, Some(_)] => Some(1),
            _ => None,
        };
        match if options.pad { usual.or(by_border) } else { by_border.or(usual) } {
            Some(side) => Ok((side, usual == Some(1 - side))),
            None => Err(Error::AmbiguousSymbols {
                cell: on_border[0].max(on_border[1]).unwrap_or(Cell::new(0, 0)),
                symbols: symbols.map(|symbol| excerpt(symbol.unwrap_or_default())),
            }),
        }
    }
}
