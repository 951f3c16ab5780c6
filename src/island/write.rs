//! A map as text, with a route drawn on it.

use std::fmt;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::map::Map;

/// The characters that a map is written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symbols {
    pub(crate) land: String,
    pub(crate) water: String,
    pub(crate) path: String,
}

impl Default for Symbols {
    fn default() -> Self {
        Self { land: "#".into(), water: ".".into(), path: "o".into() }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(self, &[], &Symbols::default()))
    }
}

/// Rows joined by line feeds. The route must lie on the map.
pub(crate) fn write(map: &Map, route: &[Cell], symbols: &Symbols) -> String {
    match [&symbols.land, &symbols.water, &symbols.path].map(String::as_bytes) {
        [&[land], &[water], &[path]] => write_ascii(map, route, land, water, path),
        _ => write_any(map, route, symbols),
    }
}

fn write_any(map: &Map, route: &[Cell], symbols: &Symbols) -> String {
    let mut marks = CellSet::new(map.height(), map.width());
    for &cell in route {
        marks.insert(cell);
    }
    let mut text = String::new();
    for row in 0..map.height() {
        for cell in (0..map.width()).map(|column| Cell::new(row, column)) {
            text.push_str(match (marks.contains(cell), map.is_land(cell)) {
                (true, _) => &symbols.path,
                (_, true) => &symbols.land,
                _ => &symbols.water,
            });
        }
        text.push('\n');
    }
    text.pop();
    text
}

/// Writes eight cells at a time, from a table of all 256 patterns.
fn write_ascii(map: &Map, route: &[Cell], land: u8, water: u8, path: u8) -> String {
    let patterns: [[u8; 8]; 256] = std::array::from_fn(|bits| {
        std::array::from_fn(|bit| if bits >> bit & 1 == 1 { land } else { water })
    });
    let stride = map.width() as usize + 1;
    let mut text = Vec::with_capacity(stride * map.height() as usize);
    let mut line = vec![[[0; 8]; 8]; stride.div_ceil(64)];
    for row in 0..map.height() {
        for (cells, &word) in line.iter_mut().zip(map.row(row)) {
            // Spelled out, because a build for size does not unroll loops.
            let eight = |byte: u32| patterns[usize::from((word >> (8 * byte)) as u8)];
            *cells =
                [eight(0), eight(1), eight(2), eight(3), eight(4), eight(5), eight(6), eight(7)];
        }
        text.extend_from_slice(&line.as_flattened().as_flattened()[..stride - 1]);
        text.push(b'\n');
    }
    text.pop();
    for cell in route {
        text[cell.row as usize * stride + cell.column as usize] = path;
    }
    // A symbol of one byte is ASCII, so this cannot fail.
    String::from_utf8(text).unwrap_or_default()
}
