//! A rectangle of two characters with a border of one, and perhaps a route. It is taken as it
//! stands, even if its symbols are commas, brackets or spaces. Only this step has to be fast.

use super::symbol::{is_garbled, symbols, usually};
use super::{Reader, Reading, fill};
use crate::Error;
use crate::island::cell::Cell;
use crate::island::cell_set::{CellSet, positions_of};
use crate::island::map::Map;

/// A symbol, and the cells that hold it.
type Layer<'a> = (&'a str, CellSet);

/// `None` for any other text.
pub(super) fn read(text: &str, reader: &Reader<'_>) -> Option<Result<Reading, Error>> {
    let options = reader.options;
    // In reading order, water comes first, and a route starts above the land.
    let mut layers = layers(text, reader.most_side as usize)?.into_iter();
    let (water, _) = layers.next()?;
    let (land, cells) = layers.next_back()?;
    let (mark, marks) = layers.next().unzip();
    let map = Map::of(cells);

    let is_mark = |mark| match options.path {
        Some(path) => mark == path,
        None => {
            reader.original.is_some() || mark == "o" || mark == "*" && [land, water].contains(&"o")
        }
    };
    let is_swapped = options.land.or(options.water).is_none() && usually(water, land);
    let is_plain = options.water.is_none_or(|named| named == water)
        && options.land.is_none_or(|named| named == land)
        && mark.is_none_or(is_mark)
        && map.land_on_border().is_none()
        && !(is_swapped && options.pad)
        && match reader.original {
            Some(original) => original.size() == map.size(),
            None => mark.is_none() || !has_equal_halves(&map),
        };
    let marks = marks.unwrap_or_default();
    is_plain.then(|| fill::reading(map, marks, (land, water), is_swapped, reader))
}

/// As when a map is followed by its solution.
fn has_equal_halves(map: &Map) -> bool {
    let half = map.height() / 2;
    map.height() % 2 == 0 && (0..half).all(|row| map.row(row) == map.row(half + row))
}

/// `None` unless the text is a rectangle of at most three symbols.
fn layers(text: &str, most_side: usize) -> Option<Vec<Layer<'_>>> {
    let lines: Vec<&str> = text.lines().take(most_side + 1).collect();
    let width_of = |line: &&str| symbols(line).take(most_side + 1).count();
    let (height, width) = (lines.len(), width_of(lines.first()?));
    if height.max(width) > most_side || width_of(lines.last()?) != width {
        return None;
    }
    let empty = || CellSet::new(height as i32, width as i32);
    let mut layers = Vec::new();
    for (row, line) in (0..).zip(lines) {
        if line.len() == width && add_known_bytes(&mut layers, row, line) {
            continue;
        }
        let mut column = 0;
        for symbol in symbols(line).take(width + 1) {
            if let Some((_, cells)) = layers.iter_mut().find(|layer| layer.0 == symbol) {
                cells.insert(Cell::new(row, column));
            } else if layers.len() < 3 && !is_garbled(symbol) {
                let mut cells = empty();
                cells.insert(Cell::new(row, column));
                layers.push((symbol, cells));
            } else {
                return None;
            }
            column += 1;
        }
        if column as usize != width {
            return None;
        }
    }
    Some(layers)
}

/// Adds a row 64 cells at a time. False if it has a byte that is no layer's symbol.
fn add_known_bytes(layers: &mut [Layer<'_>], row: i32, line: &str) -> bool {
    let mut known = 0;
    for (symbol, cells) in layers {
        let &[byte] = symbol.as_bytes() else { return false };
        for (word, bytes) in cells.row_mut(row).iter_mut().zip(line.as_bytes().chunks(64)) {
            *word = positions_of(byte, bytes);
            known += word.count_ones() as usize;
        }
    }
    known == line.len()
}
