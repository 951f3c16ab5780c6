//! Builds the map from a table and its legend.

use super::legend::{Legend, Meaning};
use super::table::Table;
use super::{MapOptions, Reading, TOO_LARGE};
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::{Error, Limit};

pub(super) fn fill(
    table: &Table<'_>,
    legend: &Legend<'_>,
    options: &MapOptions<'_>,
) -> Result<Reading, Error> {
    let (height, width) = (table.rows.len() as i32, legend.width);
    let (mut map, mut marks) = (Map::new(height, width), CellSet::new(height, width));
    let mut is_padded = false;
    for (row, line) in (0..).zip(&table.rows) {
        let mut cell = Cell::new(row, 0);
        for symbol in table.cells(line) {
            match legend.meanings.iter().find(|(known, _)| *known == symbol) {
                Some((_, Meaning::Land)) => map.set(cell, true),
                Some((_, Meaning::Mark)) => marks.insert(cell),
                _ => {}
            }
            cell.column += 1;
        }
        is_padded |= cell.column < width;
    }

    if let Some(cell) = map.land_on_border() {
        if !options.pad {
            return Err(Error::LandOnBorder(cell));
        } else if height.max(width) + 2 > Limit::SIDE {
            return Err(TOO_LARGE);
        }
        let shift = Offset { down: 1, right: 1 };
        map = map.reframed(height + 2, width + 2, shift);
        marks = marks.reframed(height + 2, width + 2, shift);
        is_padded = true;
    }

    let first_mark = marks.iter().next();
    let notes = [
        is_padded.then_some(Note::Padded),
        legend.is_swapped.then_some(Note::Swapped),
        first_mark.map(Note::RouteMarks),
    ];
    Ok(Reading {
        map,
        marks,
        symbols: legend.symbols.clone(),
        notes: notes.into_iter().flatten().collect(),
    })
}
