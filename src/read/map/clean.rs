//! The commonest map leaves nothing to infer: a rectangle of `#` inside a border of `.`.

use super::row::whole_words;
use super::{Reader, Reading};
use crate::island::cell_set::{CellSet, positions_of};
use crate::island::map::Map;
use crate::island::write::Symbols;

/// What the full reader would give, without a `Row` for each line. `None` for any other text.
pub(super) fn read(lines: &[&str], reader: &Reader<'_>) -> Option<Reading> {
    let (options, width) = (reader.options, lines.first()?.len());
    let is_clean = options.land.or(options.water).or(options.path).is_none()
        && reader.original.is_none()
        && (3..=reader.most_side as usize).contains(&width)
        && lines.len() <= reader.most_side as usize
        && lines.iter().all(|line| line.len() == width);
    let (height, width) = is_clean.then_some((lines.len() as i32, width as i32))?;
    let mut map = Map::new(height, width);
    for (row, line) in (0..).zip(lines) {
        let (words, mut word) = (map.row_mut(row), 0);
        while let Some(rest @ [first, ..]) = line.as_bytes().get(64 * word..) {
            let (cells, run) = (&rest[..rest.len().min(64)], whole_words(rest));
            let (land, water) = match first {
                b'.' if run > 0 => (0, u64::MAX),
                b'#' if run > 0 => (u64::MAX, 0),
                _ => (positions_of(b'#', cells), positions_of(b'.', cells)),
            };
            if (land | water).count_ones() as usize != cells.len() {
                return None;
            }
            words[word..word + run.max(1)].fill(land);
            word += run.max(1);
        }
    }
    (map.has_land() && map.land_on_border().is_none()).then(|| Reading {
        map,
        marks: CellSet::new(height, width),
        symbols: Symbols::default(),
        notes: Vec::new(),
    })
}
