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
    let Symbols { land, water, path } = symbols;
    let mut marks = CellSet::new(map.height(), map.width());
    for &cell in route {
        marks.insert(cell);
    }
    let width = map.width() as usize;
    let symbol = |is_land: bool| if is_land { land.as_str() } else { water };
    // A large map is written in pieces that are ready: runs of 64 like cells, or else eight cells.
    let runs = [water.repeat(width), land.repeat(width)];
    let pattern = |bits: usize| (0..8).map(|bit| symbol(bits >> bit & 1 == 1)).collect();
    let patterns: Vec<String> = (0..256).map(pattern).collect();

    let mut text = String::with_capacity((width * water.len() + 1) * map.height() as usize);
    for row in 0..map.height() {
        let (cells, marks, mut column) = (map.row(row), marks.row(row), 0);
        while column < width {
            let (word, left) = (column / 64, width - column);
            let (bits, marked) = (cells[word] >> (column % 64), marks[word] >> (column % 64));
            let solid = if bits & 1 == 1 { u64::MAX } else { 0 };
            let mut end = word;
            while column % 64 == 0 && end < cells.len() && cells[end] == solid && marks[end] == 0 {
                end += 1;
            }
            let count = (64 * (end - word)).min(left);
            let (piece, count) = if count > 0 {
                (&runs[bits as usize & 1][..count * symbol(bits & 1 == 1).len()], count)
            } else if column % 8 == 0 && left >= 8 && marked as u8 == 0 {
                (patterns[usize::from(bits as u8)].as_str(), 8)
            } else {
                (if marked & 1 == 1 { path } else { symbol(bits & 1 == 1) }, 1)
            };
            text.push_str(piece);
            column += count;
        }
        text.push('\n');
    }
    text.pop();
    text
}
