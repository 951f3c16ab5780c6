//! Builds the map from its rows, or names what is wrong with them.

use super::legend::{Legend, usual_width};
use super::row::Row;
use super::symbol::{first_symbol, is_garbled, is_usual_land, usually};
use super::titles::Body;
use super::{Reader, Reading};
use crate::Error;
use crate::error::excerpt;
use crate::island::cell::{Cell, Offset};
use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;

pub(super) fn fill(
    Body { rows, has_blanks, .. }: &Body,
    reader: &Reader<'_>,
) -> Result<Reading, Error> {
    let options = reader.options;
    let (height, width) =
        (rows.len() as i32, rows.iter().map(Row::width).max().unwrap_or(0) as i32);
    if height.max(width) > reader.most_side {
        return Err(reader.too_large());
    }
    let legend = Legend::of(rows, reader, *has_blanks, false);
    if let Some((cell, symbol)) = first_cell(rows, false, &|symbol| !legend.knows(symbol)) {
        return Err(if is_garbled(symbol) {
            Error::NotText(cell)
        } else {
            Error::UnknownSymbol { cell, symbol: excerpt(symbol.trim()) }
        });
    }
    // A drawing on spaces has lost nothing if its line ends were trimmed.
    let original = reader.original.filter(|_| *has_blanks);
    let water_side = water_side(rows, &legend, reader);
    let is_land = |symbol: &str| {
        water_side.as_ref().is_ok_and(|(water, _)| legend.side_of(symbol) == Some(1 - water))
    };
    require_one_map(rows, &is_land, options.pad && !has_blanks)?;
    if !options.pad && original.is_none() {
        require_equal(rows)?;
    }
    let (water, is_swapped) = water_side.clone()?;

    let (mut map, mut marks) = (Map::new(height, width), CellSet::new(height, width));
    for (number, row) in (0..).zip(rows) {
        row.copy_to(map.row_mut(number), &is_land);
        row.copy_to(marks.row_mut(number), &|symbol| legend.is_mark(symbol));
    }
    let mut is_padded = rows.iter().any(|row| row.width() < width as usize);
    let frame = match (original, map.land_on_border()) {
        (Some(original), _) if height <= original.height() && width <= original.width() => {
            let top = |map: &Map| map.land().next().map_or(0, |cell| cell.row);
            let down = (top(original) - top(&map)).clamp(0, original.height() - height);
            Some((original.height(), original.width(), Offset { down, right: 0 }))
        }
        (_, Some(cell)) if !options.pad => return Err(Error::LandOnBorder(cell)),
        (_, Some(_)) if height.max(width) + 2 > reader.most_side => return Err(reader.too_large()),
        (_, border) => border.map(|_| (height + 2, width + 2, Offset { down: 1, right: 1 })),
    };
    if let Some((height, width, shift)) = frame {
        (map, marks, is_padded) =
            (map.reframed(height, width, shift), marks.reframed(height, width, shift), true);
    }

    let (land, water) = spelling(rows, &legend, 1 - water)
        .zip(spelling(rows, &legend, water))
        .unwrap_or(("#", "."));
    let symbols = Symbols {
        land: land.into(),
        water: water.into(),
        path: options.path_on(land, water)?.into(),
    };
    let first_mark = legend.mark.and_then(|_| marks.iter().next());
    let notes = [
        is_padded.then_some(Note::Padded),
        is_swapped.then_some(Note::Swapped),
        first_mark.map(Note::RouteMarks),
    ];
    Ok(Reading { map, marks, symbols, notes: notes.into_iter().flatten().collect() })
}

/// The first cell whose symbol passes the test, of all or of those on the border.
fn first_cell<'a>(
    rows: &'a [Row],
    on_border: bool,
    test: &dyn Fn(&str) -> bool,
) -> Option<(Cell, &'a str)> {
    rows.iter().enumerate().find_map(|(number, row)| {
        let is_inner = on_border && number > 0 && number + 1 < rows.len();
        let places = row.kinds.iter().filter(|kind| test(&kind.symbol)).filter_map(|kind| {
            let span = kind.span();
            let column = if !is_inner || span.start == row.span.start {
                span.start
            } else {
                (span.end == row.span.end).then_some(span.end - 1)?
            };
            Some((Cell::new(number as i32, (column - row.span.start) as i32), kind.symbol.as_str()))
        });
        places.min_by_key(|(cell, _)| cell.column)
    })
}

/// Padding must not join two maps, or a map and a stray line, into one.
fn require_one_map(rows: &[Row], is_land: &dyn Fn(&str) -> bool, pads: bool) -> Result<(), Error> {
    let has_land = |row: &Row| row.has(is_land);
    let is_whole = |block: &[Row]| matches!(block, [top, inner @ .., bottom] if !has_land(top) && !has_land(bottom) && inner.iter().any(has_land));
    let blocks: Vec<&[Row]> = rows.chunk_by(|one, other| one.width() == other.width()).collect();
    let Some(first) = blocks.iter().position(|block| is_whole(block)) else { return Ok(()) };
    let row_of = |block: usize| blocks[..block].iter().map(|block| block.len() as i32).sum();
    if let Some(second) = (first + 1..blocks.len()).find(|&block| is_whole(blocks[block])) {
        return Err(Error::SeveralMaps { row: row_of(second) });
    }
    let is_stray = |&block: &usize| matches!(blocks[block], [row] if has_land(row) && (is_land(&row.kinds[0].symbol) || 2 * row.width() < blocks[first][0].width()));
    let stray = [0, blocks.len() - 1].into_iter().find(is_stray).filter(|_| pads);
    stray.map_or(Ok(()), |block| Err(Error::DoubtfulRow { row: row_of(block) }))
}

/// Blames the first row that differs from the commonest width.
fn require_equal(rows: &[Row]) -> Result<(), Error> {
    let Some(first) =
        rows.first().filter(|first| rows.iter().any(|row| row.width() != first.width()))
    else {
        return Ok(());
    };
    let expected =
        Some(usual_width(rows, Row::width)).filter(|&width| width > 0).unwrap_or(first.width());
    let row = rows.iter().position(|row| row.width() != expected).unwrap_or(0);
    Err(Error::Ragged {
        row: row as i32,
        found: rows[row].width() as i32,
        expected: expected as i32,
    })
}

/// Which side of the legend is water, and whether that is against the usual meaning.
fn water_side(
    rows: &[Row],
    legend: &Legend<'_>,
    reader: &Reader<'_>,
) -> Result<(usize, bool), Error> {
    if reader.options.water.is_some() || reader.options.land.is_some() {
        return Ok((0, false));
    }
    let usual = match legend.terrain {
        [Some(one), Some(other)] => {
            [usually(other, one), usually(one, other)].iter().position(|&is| is)
        }
        [only, _] => Some(usize::from(only.is_some_and(is_usual_land))),
    };
    let on_border =
        [0, 1].map(|side| first_cell(rows, true, &|symbol| legend.side_of(symbol) == Some(side)));
    let by_border = match on_border {
        [Some(_), None] => Some(0),
        [None, Some(_)] => Some(1),
        _ => None,
    };
    match if reader.options.pad { usual.or(by_border) } else { by_border.or(usual) } {
        Some(side) => Ok((side, usual == Some(1 - side))),
        None => Err(Error::AmbiguousSymbols {
            cell: on_border
                .iter()
                .flatten()
                .map(|(cell, _)| *cell)
                .max()
                .unwrap_or(Cell::new(0, 0)),
            symbols: legend.terrain.map(|symbol| excerpt(symbol.unwrap_or_default())),
        }),
    }
}

/// A side's symbol, if it is always the same one character.
fn spelling<'a>(rows: &'a [Row], legend: &Legend<'_>, side: usize) -> Option<&'a str> {
    let symbols = rows.iter().flat_map(|row| &row.kinds).map(|kind| kind.symbol.as_str());
    let mut spellings = symbols.filter(|symbol| legend.side_of(symbol) == Some(side));
    spellings.next().filter(|&first| {
        !first.is_empty() && first_symbol(first) == first && spellings.all(|other| other == first)
    })
}
