//! An outline becomes an island: the water that a drag encloses turns into land.

use super::cell::{Cell, line_by_sides};
use super::cell_set::CellSet;
use super::map::Map;

/// A drag that ends so many cells from its start, or fewer, is meant as a loop.
const CLOSING_DISTANCE: i32 = 2;

/// The map with the cells of a drag as land, and all that they enclose.
///
/// The cells are in the order of drawing, and off the border. Where they do not follow each other,
/// the drag has left the board in between.
pub(crate) fn filled(before: &Map, drag: &[Cell]) -> Map {
    let outline_of = |cells: &[Cell]| {
        let mut outline = Map::new(before.height(), before.width());
        for &cell in cells {
            outline.set(cell, true);
        }
        outline
    };
    let as_drawn = land_with_inside(before, &outline_of(drag));
    let joined = without_gaps(drag);
    let has_gaps = joined.len() > drag.len();
    if has_gaps {
        // Land that was not drawn is added only if it closes a loop.
        let closed = outline_of(&joined);
        let encloses_more = !closed.lakes().difference(&as_drawn).is_empty();
        if encloses_more {
            return Map::of(land_with_inside(before, &closed));
        }
    }
    Map::of(as_drawn)
}

/// The old land, the outline, and the water that the two cut off from the sea.
///
/// A lake that was there before is meant to be one, and stays unless the outline goes all round it.
fn land_with_inside(before: &Map, outline: &Map) -> CellSet {
    let drawn = Map::of(before.cells().clone().union(outline.cells()));
    let mut cut_off = drawn.lakes();
    if !cut_off.is_empty() {
        cut_off = cut_off.difference(&before.lakes()).union(&outline.lakes());
    }
    cut_off.union(drawn.cells())
}

/// Joins the pieces of a drag, and its two ends if they are near each other.
fn without_gaps(drag: &[Cell]) -> Vec<Cell> {
    let (Some(&first), Some(&last)) = (drag.first(), drag.last()) else { return Vec::new() };
    let mut cells = vec![first];
    cells.extend(drag.windows(2).flat_map(|pair| line_by_sides(pair[0], pair[1])));
    if (first - last).steps() <= CLOSING_DISTANCE {
        cells.extend(line_by_sides(last, first));
    }
    cells
}
