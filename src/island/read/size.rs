//! Refuses a long text that is too large from a sample of its lines, before all of it is read.

use super::table::Table;
use super::{MapOptions, list, titles};
use crate::{Error, Limit};

/// The other stages find the size of a shorter text soon enough, and exactly.
const LONG: usize = 1 << 19;
/// The lines at each end that may be titles.
const ENDS: usize = 100;
/// Enough of a line to tell its symbols and its layout.
const GLIMPSE: usize = 512;

pub(super) fn require_fit(
    text: &str,
    lines: &[&str],
    options: &MapOptions<'_>,
    most_side: i32,
) -> Result<(), Error> {
    if text.len() < LONG {
        return Ok(());
    }
    let listed = list::rough_rows(text);
    let (rows, columns) = size(listed.as_deref().unwrap_or(lines), options)?;
    if rows.max(columns) > most_side as usize {
        return Err(Error::TooLarge(Limit::Side(most_side)));
    }
    Ok(())
}

fn size(lines: &[&str], options: &MapOptions<'_>) -> Result<(usize, usize), Error> {
    let longest = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    let mut filled = lines.to_vec();
    // A long line of spaces is a row of water.
    filled.retain(|line| 2 * line.len() > longest || !line.trim().is_empty());
    let widest = filled.iter().rposition(|line| line.len() == longest);

    let mut sample = Vec::new();
    for (place, &line) in filled.iter().enumerate() {
        if Some(place) == widest {
            sample.push(start_of(line, 64 * Limit::SIDE as usize));
        } else if place < ENDS || place + ENDS >= filled.len() || place % ENDS == 0 {
            sample.push(start_of(line, GLIMPSE));
        }
    }
    let (rows, _) = titles::strip(&sample, options)?;
    let table = Table::of(rows, options);
    // A row has no more cells than bytes, even if its water looks like a separator.
    let widths = table.rows.iter().map(|row| table.cells(row).count().min(row.len()));
    Ok((filled.len() - (sample.len() - rows.len()), widths.max().unwrap_or(0)))
}

fn start_of(line: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| line.get(..end)).filter(|_| bytes < line.len()).unwrap_or(line)
}
