//! A rectangle of two characters with a border of one, and perhaps a route. It is taken as it
//! stands, even if its symbols are commas, brackets or spaces. Only this step has to be fast.

use super::symbol::{MOST_MAP_SYMBOLS, Terrain, is_garbled, is_usual_mark, symbols};
use super::{Reader, Reading, fill};
use crate::Error;
use crate::island::cell::Cell;
use crate::island::cell_set::{CellSet, positions_of};
use crate::island::map::Map;

/// A symbol, and the cells that hold it.
struct SymbolCells<'a> {
    symbol: &'a str,
    cells: CellSet,
}

/// `None` for any other text.
pub(super) fn read(text: &str, reader: &Reader<'_>) -> Option<Result<Reading, Error>> {
    let options = reader.options;
    // In reading order, water comes first, and a route starts above the land.
    let mut found = cells_by_symbol(text, reader.most_side as usize)?.into_iter();
    let water = found.next()?;
    let land = found.next_back()?;
    let route = found.next();
    let terrain = Terrain { land: land.symbol, water: water.symbol };
    let map = Map::of(land.cells);

    let is_as_named = options.water.is_none_or(|named| named == terrain.water)
        && options.land.is_none_or(|named| named == terrain.land);
    let has_stray_symbol =
        route.as_ref().is_some_and(|route| !is_mark(route.symbol, terrain, reader));
    if !is_as_named || has_stray_symbol || map.land_on_border().is_some() {
        return None;
    }
    // With `pad`, land may be on the border, so the symbols keep their usual meaning.
    let is_swapped = !options.names_terrain() && terrain.swapped().is_usual();
    if is_swapped && options.pad {
        return None;
    }
    let is_one_map = match reader.original {
        Some(original) => original.size() == map.size(),
        None => route.is_none() || !has_equal_halves(&map),
    };
    if !is_one_map {
        return None;
    }
    let marks = route.map(|route| route.cells).unwrap_or_default();
    Some(fill::finish(map, marks, terrain, is_swapped, reader))
}

fn is_mark(symbol: &str, terrain: Terrain<'_>, reader: &Reader<'_>) -> bool {
    match reader.options.path {
        Some(path) => symbol == path,
        None => reader.original.is_some() || is_usual_mark(symbol, &[terrain.land, terrain.water]),
    }
}

/// As when a map is followed by its solution.
fn has_equal_halves(map: &Map) -> bool {
    let half = map.height() / 2;
    map.height() % 2 == 0 && (0..half).all(|row| map.row(row) == map.row(half + row))
}

/// In the order in which the symbols first appear. `None` unless the text is a rectangle of at most three symbols.
fn cells_by_symbol(text: &str, most_side: usize) -> Option<Vec<SymbolCells<'_>>> {
    let lines: Vec<&str> = text.lines().take(most_side + 1).collect();
    let width_of = |line: &&str| symbols(line).take(most_side + 1).count();
    let height = lines.len();
    let width = width_of(lines.first()?);
    if height.max(width) > most_side || width_of(lines.last()?) != width {
        return None;
    }
    let mut found = Vec::new();
    for (row, line) in (0..).zip(lines) {
        let has_byte_per_cell = line.len() == width;
        if has_byte_per_cell && try_add_bytes(&mut found, row, line) {
            continue;
        }
        let mut column = 0;
        for symbol in symbols(line).take(width + 1) {
            let cell = Cell::new(row, column);
            if let Some(known) = found.iter_mut().find(|known| known.symbol == symbol) {
                known.cells.insert(cell);
            } else if found.len() < MOST_MAP_SYMBOLS && !is_garbled(symbol) {
                let mut cells = CellSet::new(height as i32, width as i32);
                cells.insert(cell);
                found.push(SymbolCells { symbol, cells });
            } else {
                return None;
            }
            column += 1;
        }
        if column as usize != width {
            return None;
        }
    }
    Some(found)
}

/// Adds a row 64 cells at a time. False if it has a byte that is none of the symbols found so far.
fn try_add_bytes(found: &mut [SymbolCells<'_>], row: i32, line: &str) -> bool {
    let mut known = 0;
    for SymbolCells { symbol, cells } in found {
        let &[byte] = symbol.as_bytes() else { return false };
        for (word, bytes) in cells.row_mut(row).iter_mut().zip(line.as_bytes().chunks(64)) {
            *word = positions_of(byte, bytes);
            known += word.count_ones() as usize;
        }
    }
    known == line.len()
}
