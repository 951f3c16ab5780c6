//! The original puzzle prints a map and then its solution. Such a text is read as one map.

use super::LEAST_SIDE;
use super::legend::{Legend, Meaning};
use super::split::Row;

/// If the rows are one map with and without a route, keeps the half with the route. True if it did.
pub(super) fn keep_solved_half(rows: &mut Vec<Row<'_>>, legend: &Legend<'_>) -> bool {
    let is_known = |symbol: &&str| legend.meaning(symbol).is_some();
    let is_row = |row: &Row<'_>| row.width() > 0 && row.symbols.iter().all(is_known);
    let half = rows.iter().filter(|row| is_row(row)).count() / 2;
    let (upper, rest) = rows.split_at(half);
    let (between, lower) = rest.split_at(rest.len() - half);

    let has_route = |rows: &[Row<'_>]| rows.iter().any(|row| legend.finds(Meaning::Mark, row));
    let is_map_and_solution = half >= LEAST_SIDE
        && has_route(upper) != has_route(lower)
        && !between.iter().any(is_row)
        && upper.iter().zip(lower).all(|(one, other)| have_same_land(one, other, legend));
    if is_map_and_solution {
        let start = if has_route(upper) { 0 } else { rows.len() - half };
        *rows = rows.drain(start..start + half).collect();
    }
    is_map_and_solution
}

fn have_same_land(one: &Row<'_>, other: &Row<'_>, legend: &Legend<'_>) -> bool {
    let is_land = |cell| legend.meaning(cell) == Some(Meaning::Land);
    let mut pairs = one.cells.iter().zip(&other.cells);
    one.width() == other.width() && pairs.all(|(&a, &b)| a == b || is_land(a) == is_land(b))
}
