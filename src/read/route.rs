//! Somebody's route as text: drawn on the map, or as a list of cells.

use super::map::{MapOptions, Reader, Reading};
use crate::Error;
use crate::island::review::Review;
use crate::island::{Board, Cell, Check, Length, Problem, Verdict, check};

/// Only a drawing that is too large is an error. Any other fault of it is a verdict.
pub(crate) fn check_drawing(
    original: &Reading,
    best: Length,
    drawing: &str,
    options: &MapOptions<'_>,
) -> Result<Check, Error> {
    match read_drawing(original, drawing, options) {
        Ok(drawn) => Ok(check::drawing(&original.map, best, &drawn.map, &drawn.marks)),
        Err(error @ Error::TooLarge(_)) => Err(error),
        Err(error) => {
            let place = error.cell().or(error.row().map(|row| Cell::new(row, 0)));
            Ok(Check::unordered(Verdict::Invalid(Problem::MapChanged, place), best))
        }
    }
}

/// Reads cells as `row,column`, or the map with the route drawn on it. The error is the first
/// word that is no cell.
pub(crate) fn review<'a>(board: &Board, best: Length, text: &'a str) -> Result<Review, &'a str> {
    let cell = |word: &str| {
        let (row, column) = word.split_once(',')?;
        // Far off the map is no cell of any figure.
        Some(Cell::new(row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
    };
    let cells: Result<Vec<_>, _> =
        text.split_whitespace().map(|word| cell(word).ok_or(word)).collect();
    cells.map(|cells| Review::of_cells(board, best, &cells)).or_else(|word| {
        let (original, options) = (Reading::of(board.map()), MapOptions::default());
        let drawn = read_drawing(&original, &text.replace('/', "\n"), &options);
        let drawn = drawn.ok().filter(|drawn| !drawn.marks.is_empty()).ok_or(word)?;
        Ok(Review::of_drawing(board, best, &drawn.map, &drawn.marks.iter().collect::<Vec<_>>()))
    })
}

/// A route may hide all the water, or even the land, so known symbols are tried before inferred ones.
fn read_drawing(
    original: &Reading,
    drawing: &str,
    options: &MapOptions<'_>,
) -> Result<Reading, Error> {
    let read = |(land, water)| {
        let mut reader = Reader::new(MapOptions { land, water, ..*options });
        reader.original = Some(&original.map);
        reader.read(drawing)
    };
    let known = read((Some(&original.symbols.land), Some(&original.symbols.water)));
    let others = [(Some("#"), Some(".")), (options.land, options.water)];
    // Rows in other symbols are refused, or else left out as titles.
    let has_other_symbols = match &known {
        Ok(drawn) => !drawn.map.has_land() && drawn.map.size() != original.map.size(),
        Err(error) => matches!(error, Error::UnknownSymbol { .. }),
    };
    if has_other_symbols {
        others.into_iter().map(read).find(Result::is_ok).unwrap_or(known)
    } else {
        known
    }
}
