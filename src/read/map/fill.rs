//! Builds the map from its rows, or names what is wrong with them.

use std::ops::Range;

use super::legend::{Legend, Meaning};
use super::split::{Row, commonest_width};
use super::symbol::{Terrain, is_garbled, is_one_symbol, name_of};
use super::{Reader, Reading};
use crate::Error;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;

pub(super) fn from_rows(
    rows: &[Row<'_>],
    legend: &Legend<'_>,
    reader: &Reader<'_>,
) -> Result<Reading, Error> {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    if rows.len().max(width) > reader.most_side as usize {
        return Err(reader.too_large());
    }
    let (mut map, mut marks) = land_and_marks(rows, width, legend)?;
    let pad = reader.options.pad;
    // Where water is blank, a drawing has lost nothing if its lines were trimmed.
    let trimmed_from = if legend.has_blanks() { reader.original } else { None };
    if legend.doubt.is_none() {
        require_one_map(rows, legend, pad)?;
    }
    if !pad && trimmed_from.is_none() {
        require_equal_widths(rows)?;
    }
    if let Some(doubt) = &legend.doubt {
        return Err(doubt.clone());
    }
    if let Some(original) = trimmed_from
        && let Some(shift) = shift_onto(original, &map)
    {
        let (height, width) = original.size();
        map = map.reframed(height, width, shift);
        marks = marks.reframed(height, width, shift);
    }
    let terrain =
        match (spelling(rows, legend, Meaning::Land), spelling(rows, legend, Meaning::Water)) {
            (Some(land), Some(water)) => Terrain { land, water },
            _ => Terrain::STANDARD,
        };
    let mut reading = finish(map, marks, terrain, legend.is_swapped, reader)?;
    let has_short_rows = rows.iter().any(|row| row.width() < width);
    if has_short_rows && !reading.notes.contains(&Note::Padded) {
        reading.notes.insert(0, Note::Padded);
    }
    Ok(reading)
}

/// The last step, which a plain map takes too: the ring of water and the notes.
pub(super) fn finish(
    mut map: Map,
    mut marks: CellSet,
    Terrain { land, water }: Terrain<'_>,
    is_swapped: bool,
    reader: &Reader<'_>,
) -> Result<Reading, Error> {
    let options = reader.options;
    let path = options.path_on(land, water)?;
    // Among digits, an `o` may be a slip for `0`.
    let may_be_slip = water == "0" && options.path.is_none() && reader.original.is_none();
    if let Some(cell) = marks.iter().next()
        && may_be_slip
        && !could_be_route(&marks)
    {
        return Err(Error::UnknownSymbol { cell, symbol: path.into() });
    }

    let mut notes = Vec::new();
    if let Some(cell) = map.land_on_border() {
        if !options.pad {
            return Err(Error::LandOnBorder(cell));
        }
        let (height, width) = (map.height() + 2, map.width() + 2);
        if height.max(width) > reader.most_side {
            return Err(reader.too_large());
        }
        let shift = Offset { down: 1, right: 1 };
        map = map.reframed(height, width, shift);
        marks = marks.reframed(height, width, shift);
        notes.push(Note::Padded);
    }
    if is_swapped {
        notes.push(Note::Swapped);
    }
    if let Some(cell) = marks.iter().next() {
        notes.push(Note::RouteMarks(cell));
    }
    let symbols = Symbols { land: land.into(), water: water.into(), path: path.into() };
    Ok(Reading { map, marks, symbols, notes })
}

/// Any route has four cells or more, and some in each of three successive rows.
fn could_be_route(marks: &CellSet) -> bool {
    let has_mark = |row| marks.runs(row, true).next().is_some();
    marks.iter().nth(3).is_some() && (2..marks.height()).any(|row| (row - 2..=row).all(has_mark))
}

fn land_and_marks(
    rows: &[Row<'_>],
    width: usize,
    legend: &Legend<'_>,
) -> Result<(Map, CellSet), Error> {
    let mut land = CellSet::new(rows.len() as i32, width as i32);
    let mut marks = land.clone();
    for (number, row) in (0..).zip(rows) {
        let land_bits = land.row_mut(number);
        let mark_bits = marks.row_mut(number);
        let mut column = 0;
        for run in row.cells.chunk_by(|one, next| one == next) {
            let columns = column..column + run.len();
            match legend.meaning(run[0]) {
                Some(Meaning::Water) => {}
                Some(Meaning::Land) => set_bits(land_bits, columns),
                Some(Meaning::Mark) => set_bits(mark_bits, columns),
                None => return Err(unknown_symbol(run[0], Cell::new(number, column as i32))),
            }
            column += run.len();
        }
    }
    Ok((Map::of(land), marks))
}

fn set_bits(words: &mut [u64], columns: Range<usize>) {
    for column in columns {
        words[column / 64] |= 1 << (column % 64);
    }
}

fn unknown_symbol(symbol: &str, cell: Cell) -> Error {
    if is_garbled(symbol) {
        Error::NotText(cell)
    } else {
        Error::UnknownSymbol { cell, symbol: name_of(symbol) }
    }
}

/// Padding must not join two maps, or a map and a stray line, into one.
fn require_one_map(rows: &[Row<'_>], legend: &Legend<'_>, pad: bool) -> Result<(), Error> {
    let has_land = |row: &Row<'_>| legend.finds(Meaning::Land, row);
    let is_whole_map = |block: &[Row<'_>]| match block {
        [top, inner @ .., bottom] => {
            !has_land(top) && !has_land(bottom) && inner.iter().any(has_land)
        }
        _ => false,
    };
    // A block is a run of rows that are equally wide.
    let blocks: Vec<_> = rows.chunk_by(|one, other| one.width() == other.width()).collect();
    let first_row_of = |block: usize| blocks[..block].iter().map(|block| block.len() as i32).sum();
    let mut whole_maps = (0..blocks.len()).filter(|&block| is_whole_map(blocks[block]));
    let Some(first) = whole_maps.next() else { return Ok(()) };
    if let Some(second) = whole_maps.next() {
        return Err(Error::SeveralMaps { row: first_row_of(second) });
    }

    // Without `pad`, a stray line is refused for its width. Among blanks, rows of any width are usual.
    if !pad || legend.has_blanks() {
        return Ok(());
    }
    let map_width = blocks[first][0].width();
    let starts_with_land = |row: &Row<'_>| legend.meaning(row.cells[0]) == Some(Meaning::Land);
    for block in [0, blocks.len() - 1] {
        if let [row] = blocks[block]
            && has_land(row)
            && (starts_with_land(row) || 2 * row.width() < map_width)
        {
            return Err(Error::DoubtfulRow { row: first_row_of(block) });
        }
    }
    Ok(())
}

/// Blames the first row that differs from the commonest width.
fn require_equal_widths(rows: &[Row<'_>]) -> Result<(), Error> {
    let widths: Vec<usize> = rows.iter().map(Row::width).collect();
    let expected = commonest_width(&widths);
    let Some(row) = widths.iter().position(|&width| width != expected) else { return Ok(()) };
    Err(Error::Ragged { row: row as i32, found: widths[row] as i32, expected: expected as i32 })
}

/// Where a drawing lies on its map, if it has only lost blanks at the ends of lines.
fn shift_onto(original: &Map, drawn: &Map) -> Option<Offset> {
    let top = |map: &Map| map.land().next().map_or(0, |cell| cell.row);
    let room = original.height() - drawn.height();
    let fits = room >= 0 && drawn.width() <= original.width();
    fits.then(|| Offset { down: (top(original) - top(drawn)).clamp(0, room), right: 0 })
}

/// The symbol with this meaning, if it is always the same one character.
fn spelling<'a>(rows: &[Row<'a>], legend: &Legend<'_>, meaning: Meaning) -> Option<&'a str> {
    // A row's symbols leave out blanks.
    let has_space = legend.has_blanks() && rows.iter().any(|row| row.cells.contains(&" "));
    let symbols = rows.iter().flat_map(|row| &row.symbols).copied().chain(has_space.then_some(" "));
    let mut spellings = symbols.filter(|symbol| legend.meaning(symbol) == Some(meaning));
    let first = spellings.next()?;
    let is_fixed = is_one_symbol(first) && spellings.all(|other| other == first);
    is_fixed.then_some(first)
}
