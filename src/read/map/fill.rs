//! Builds the map from its rows, or names what is wrong with them.

use std::ops::Range;

use super::legend::{Legend, Meaning};
use super::split::Row;
use super::symbol::{is_garbled, is_one_symbol, name_of};
use super::titles::commonest;
use super::{Reader, Reading};
use crate::Error;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;

pub(super) fn fill(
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
    // A drawing on spaces has lost nothing if its line ends were trimmed.
    let trimmed_from = reader.original.filter(|_| legend.has_blanks());
    if legend.doubt.is_none() {
        require_one_map(rows, legend, pad)?;
    }
    if !pad && trimmed_from.is_none() {
        require_equal(rows)?;
    }
    if let Some(doubt) = &legend.doubt {
        return Err(doubt.clone());
    }
    if let Some((original, shift)) =
        trimmed_from.and_then(|whole| Some((whole, shift_onto(whole, &map)?)))
    {
        let (height, width) = original.size();
        (map, marks) = (map.reframed(height, width, shift), marks.reframed(height, width, shift));
    }
    let spelled = spelling(rows, legend, Meaning::Land).zip(spelling(rows, legend, Meaning::Water));
    let mut reading =
        reading(map, marks, spelled.unwrap_or(("#", ".")), legend.is_swapped, reader)?;
    if rows.iter().any(|row| row.width() < width) && !reading.notes.contains(&Note::Padded) {
        reading.notes.insert(0, Note::Padded);
    }
    Ok(reading)
}

/// The last step, which a plain map takes too: the ring of water and the notes.
pub(super) fn reading(
    mut map: Map,
    mut marks: CellSet,
    (land, water): (&str, &str),
    is_swapped: bool,
    reader: &Reader<'_>,
) -> Result<Reading, Error> {
    let options = reader.options;
    let path = options.path_on(land, water)?;
    if let Some(cell) = marks.iter().next()
        && (water, options.path, reader.original) == ("0", None, None)
        && !could_be_route(&marks)
    {
        return Err(Error::UnknownSymbol { cell, symbol: path.into() });
    }
    let on_border = map.land_on_border();
    if let Some(cell) = on_border {
        let (height, width, shift) =
            (map.height() + 2, map.width() + 2, Offset { down: 1, right: 1 });
        if !options.pad {
            return Err(Error::LandOnBorder(cell));
        } else if height.max(width) > reader.most_side {
            return Err(reader.too_large());
        }
        (map, marks) = (map.reframed(height, width, shift), marks.reframed(height, width, shift));
    }
    let notes = [
        on_border.map(|_| Note::Padded),
        is_swapped.then_some(Note::Swapped),
        marks.iter().next().map(Note::RouteMarks),
    ];
    let symbols = Symbols { land: land.into(), water: water.into(), path: path.into() };
    Ok(Reading { map, marks, symbols, notes: notes.into_iter().flatten().collect() })
}

/// Among digits, an `o` may be a slip for `0`. Any route has four cells in three successive rows.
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
        let (land, marks) = (land.row_mut(number), marks.row_mut(number));
        let mut column = 0;
        for run in row.cells.chunk_by(|one, next| one == next) {
            let columns = column..column + run.len();
            match legend.meaning(run[0]) {
                Some(Meaning::Water) => {}
                Some(Meaning::Land) => set_bits(land, columns),
                Some(Meaning::Mark) => set_bits(marks, columns),
                None => return Err(unknown(run[0], Cell::new(number, column as i32))),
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

fn unknown(symbol: &str, cell: Cell) -> Error {
    if is_garbled(symbol) {
        Error::NotText(cell)
    } else {
        Error::UnknownSymbol { cell, symbol: name_of(symbol) }
    }
}

/// Padding must not join two maps, or a map and a stray line, into one.
fn require_one_map(rows: &[Row<'_>], legend: &Legend<'_>, pad: bool) -> Result<(), Error> {
    let has_land = |row: &Row<'_>| legend.finds(Meaning::Land, row);
    let is_whole = |block: &[Row<'_>]| match block {
        [top, inner @ .., bottom] => {
            !has_land(top) && !has_land(bottom) && inner.iter().any(has_land)
        }
        _ => false,
    };
    let blocks: Vec<_> = rows.chunk_by(|one, other| one.width() == other.width()).collect();
    let row_of = |block: usize| blocks[..block].iter().map(|block| block.len() as i32).sum();
    let mut whole = (0..blocks.len()).filter(|&block| is_whole(blocks[block]));
    let Some(first) = whole.next() else { return Ok(()) };
    if let Some(second) = whole.next() {
        return Err(Error::SeveralMaps { row: row_of(second) });
    }
    let is_stray = |&block: &usize| match blocks[block] {
        [row] if pad && !legend.has_blanks() && has_land(row) => {
            legend.meaning(row.cells[0]) == Some(Meaning::Land)
                || 2 * row.width() < blocks[first][0].width()
        }
        _ => false,
    };
    let stray = [0, blocks.len() - 1].into_iter().find(is_stray);
    stray.map_or(Ok(()), |block| Err(Error::DoubtfulRow { row: row_of(block) }))
}

/// Blames the first row that differs from the commonest width.
fn require_equal(rows: &[Row<'_>]) -> Result<(), Error> {
    let widths: Vec<usize> = rows.iter().map(Row::width).collect();
    let expected = commonest(&widths);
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
    let space =
        rows.iter().any(|row| legend.has_blanks() && row.cells.contains(&" ")).then_some(" ");
    let symbols = rows.iter().flat_map(|row| &row.symbols).copied().chain(space);
    let mut spellings = symbols.filter(|symbol| legend.meaning(symbol) == Some(meaning));
    spellings.next().filter(|&first| is_one_symbol(first) && spellings.all(|other| other == first))
}
