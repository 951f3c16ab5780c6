//! Takes away the blanks and the empty lines round a map.

use super::split::Row;

/// Blanks stay if they are water, and empty lines if they could be rows.
pub(super) fn strip_margins(rows: &mut Vec<Row<'_>>, is_water_blank: bool) {
    if !is_water_blank {
        strip_blanks(rows);
    }
    let has_cells = |row: &Row<'_>| row.width() > 0;
    let end = rows.iter().rposition(has_cells).map_or(0, |last| last + 1);
    rows.truncate(end);
    let start = rows.iter().position(has_cells).unwrap_or(0);
    rows.drain(..start);
    let is_double_spaced = !rows.windows(2).any(|pair| pair.iter().all(has_cells));
    if is_double_spaced {
        rows.retain(has_cells);
    }
}

/// Uneven indentation goes only if it leaves equal rows. Otherwise a blank may be a missing cell.
fn strip_blanks(rows: &mut [Row<'_>]) {
    let extents: Vec<_> = rows.iter().filter(|row| !row.is_blank()).map(Row::extent).collect();
    let are_equally_long = extents.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let common_indent = extents.iter().map(|extent| extent.start).min().unwrap_or(0);
    for row in rows {
        let extent = row.extent();
        let is_indented = are_equally_long && row.cells.first() == Some(&" ");
        let start = if is_indented { extent.start } else { common_indent.min(extent.end) };
        row.cells.truncate(extent.end);
        row.cells.drain(..start);
    }
}
