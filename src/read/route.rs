//! Somebody's route as text: drawn on the map, or as a list of cells.

use super::map::{MapOptions, Reader, Reading};
use crate::Error;
use crate::island::check::Budget;
use crate::island::review::Review;
use crate::island::{Board, Cell, Check, Length, Problem, Verdict, check};

/// Only a drawing that is too large is an error. Any other fault of it is a verdict.
pub(crate) fn check_drawing(
    original: &Reading,
    best: Length,
    drawing: &str,
    options: &MapOptions<'_>,
    budget: &mut Budget,
) -> Result<Check, Error> {
    match read_drawing(original, drawing, options) {
        Ok(drawn) => Ok(check::drawing(&original.map, best, &drawn.map, &drawn.marks, budget)),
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
    review_within(board, best, text, &mut Budget::default())
}

pub(crate) fn review_within<'a>(
    board: &Board,
    best: Length,
    text: &'a str,
    budget: &mut Budget,
) -> Result<Review, &'a str> {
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
        Ok(Review::of_marks(board, best, &drawn.map, &drawn.marks, budget))
    })
}

/// A route may hide all the water, or even the land, so known symbols are tried before inferred ones.
/// If none give the map, the first that give its size tell best where the drawing differs.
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
    let is_of_map = |drawn: &Reading| check::is_of_map(&original.map, &drawn.map, &drawn.marks);
    let has_its_size = |drawn: &Reading| drawn.map.size() == original.map.size();

    let known = (Some(&*original.symbols.land), Some(&*original.symbols.water));
    let mut best = read(known);
    if best.as_ref().is_ok_and(is_of_map) || matches!(best, Err(Error::TooLarge(_))) {
        return best;
    }
    let others = [(Some("#"), Some(".")), (options.land, options.water)];
    for drawn in others.into_iter().filter(|&symbols| symbols != known).flat_map(read) {
        if is_of_map(&drawn) {
            return Ok(drawn);
        }
        if has_its_size(&drawn) && !best.as_ref().is_ok_and(has_its_size) {
            best = Ok(drawn);
        }
    }
    best
}
