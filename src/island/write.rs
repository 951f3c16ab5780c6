//! A map as text, with a route drawn on it.

use std::fmt;

use super::cell::Cell;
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

/// Rows joined by line feeds. Cells of the route that lie off the map are left out.
pub(crate) fn write(map: &Map, route: &[Cell], symbols: &Symbols) -> String {
    let Symbols { land, water, path } = symbols;
    // Symbols of one byte are written directly. Longer ones replace those of a map in `#.o`.
    if let [&[land], &[water], &[path]] = [land, water, path].map(String::as_bytes) {
        return write_ascii(map, route, [land, water, path]);
    }
    let symbol = |byte| match byte {
        b'#' => land.as_str(),
        b'.' => water,
        b'o' => path,
        _ => "\n",
    };
    write_ascii(map, route, *b"#.o").bytes().map(symbol).collect()
}

/// Writes eight cells at a time, from a table of all 256 patterns.
fn write_ascii(map: &Map, route: &[Cell], [land, water, path]: [u8; 3]) -> String {
    let patterns: [[u8; 8]; 256] = std::array::from_fn(|bits| {
        std::array::from_fn(|bit| if bits >> bit & 1 == 1 { land } else { water })
    });
    // A row and its line feed.
    let stride = map.width() as usize + 1;
    let mut text = Vec::with_capacity(stride * map.height() as usize);
    // For each word of a row, its 64 cells in eight groups of eight.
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
    // The last row has no line feed.
    text.pop();
    for cell in route.iter().filter(|&&cell| map.contains(cell)) {
        text[cell.row as usize * stride + cell.column as usize] = path;
    }
    // A symbol of one byte is ASCII, so this cannot fail.
    String::from_utf8(text).unwrap_or_default()
}
