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
        Ok(drawn) => {
            Ok(check::judge_drawing(&original.map, best, &drawn.map, &drawn.marks, budget))
        }
        Err(error @ Error::TooLarge(_)) => Err(error),
        Err(error) => {
            let cell = error.cell().or(error.row().map(|row| Cell::new(row, 0)));
            Ok(Check::unordered(Verdict::Invalid(Problem::MapChanged, cell), best))
        }
    }
}

/// Reads cells as `row,column`, or the map with the route drawn on it. The error is the first
/// word that is no cell.
pub(crate) fn review<'a>(board: &Board, best: Length, text: &'a str) -> Result<Review, &'a str> {
    review_within(board, best, text, &mut Budget::default())
}

/// As [`review`], with a bound on the search for a drawn route's order.
pub(crate) fn review_within<'a>(
    board: &Board,
    best: Length,
    text: &'a str,
    budget: &mut Budget,
) -> Result<Review, &'a str> {
    let cells: Result<Vec<Cell>, &str> =
        text.split_whitespace().map(|word| parse_cell(word).ok_or(word)).collect();
    let first_other_word = match cells {
        Ok(cells) => return Ok(Review::of_cells(board, best, &cells)),
        Err(word) => word,
    };
    let original = Reading::of(board.map());
    match read_drawing(&original, &text.replace('/', "\n"), &MapOptions::default()) {
        Ok(drawn) if !drawn.marks.is_empty() => {
            Ok(Review::of_marks(board, best, &drawn.map, &drawn.marks, budget))
        }
        _ => Err(first_other_word),
    }
}

/// Numbers past 16 bits are refused, since no figure could show such a cell.
fn parse_cell(word: &str) -> Option<Cell> {
    let (row, column) = word.split_once(',')?;
    let row: i16 = row.parse().ok()?;
    let column: i16 = column.parse().ok()?;
    Some(Cell::new(row.into(), column.into()))
}

/// A route may hide all the water, or even the land, so known symbols are tried before inferred ones.
/// If no reading gives the original map, the first that has its size tells best where the drawing differs.
fn read_drawing(
    original: &Reading,
    drawing: &str,
    options: &MapOptions<'_>,
) -> Result<Reading, Error> {
    let read = |options: MapOptions<'_>| {
        Reader { original: Some(&original.map), ..Reader::new(options) }.read(drawing)
    };
    let is_of_map = |drawn: &Reading| check::is_of_map(&original.map, &drawn.map, &drawn.marks);
    let has_its_size = |drawn: &Reading| drawn.map.size() == original.map.size();

    let symbols = &original.symbols;
    let as_original =
        MapOptions { land: Some(&symbols.land), water: Some(&symbols.water), ..*options };
    let mut best = read(as_original);
    if best.as_ref().is_ok_and(is_of_map) || matches!(best, Err(Error::TooLarge(_))) {
        return best;
    }
    let as_standard = MapOptions { land: Some("#"), water: Some("."), ..*options };
    for other in [as_standard, *options] {
        if other == as_original {
            continue;
        }
        let Ok(drawn) = read(other) else { continue };
        if is_of_map(&drawn) {
            return Ok(drawn);
        }
        if has_its_size(&drawn) && !best.as_ref().is_ok_and(has_its_size) {
            best = Ok(drawn);
        }
    }
    best
}
