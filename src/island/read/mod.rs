//! The one reader of maps. The rules are in `docs/maps.md`.
//!
//! Each stage has a file, and does one thing:
//!
//! 1. `text` decodes the bytes and splits the lines.
//! 2. `list` turns a JSON or Python list into lines.
//! 3. `titles` finds the lines that are the map's rows.
//! 4. `table` takes away margins, once `layout` has found how a row divides into cells.
//! 5. `legend` decides which symbol is land, which is water and which marks a route.
//! 6. `fill` builds the map, and pads it if asked.
//!
//! A plain rectangle skips stages 2 and 3. Two shortcuts serve large inputs: `clean` is a fast lane
//! for a plain rectangle in ASCII, and `size` refuses early what cannot fit.

mod clean;
mod fill;
mod layout;
mod legend;
mod list;
mod options;
mod size;
mod symbol;
mod table;
mod text;
mod titles;

pub(crate) use clean::pack;
pub use options::MapOptions;

use super::cell_set::CellSet;
use super::map::Map;
use super::note::Note;
use super::write::Symbols;
use crate::{Error, Limit};
use legend::Legend;
use table::Table;

const TOO_LARGE: Error = Error::TooLarge(Limit::Side(Limit::SIDE));

/// A map without land on its border, and perhaps without any.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) map: Map,
    /// The cells of a drawn route.
    pub(crate) marks: CellSet,
    pub(crate) symbols: Symbols,
    pub(crate) notes: Vec<Note>,
}

pub(crate) fn read(input: &[u8], options: &MapOptions<'_>) -> Result<Reading, Error> {
    read_within(input, options, Limit::SIDE)
}

/// The same with a lower limit on the number of rows and of columns.
pub(crate) fn read_within(
    input: &[u8],
    options: &MapOptions<'_>,
    most_side: i32,
) -> Result<Reading, Error> {
    match run_stages(input, options, most_side) {
        Ok(reading) if reading.map.height().max(reading.map.width()) <= most_side => Ok(reading),
        Ok(_) | Err(Error::TooLarge(Limit::Side(_))) => {
            Err(Error::TooLarge(Limit::Side(most_side)))
        }
        other => other,
    }
}

fn run_stages(input: &[u8], options: &MapOptions<'_>, most_side: i32) -> Result<Reading, Error> {
    options.validate()?;
    if input.len() > Limit::BYTES {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    if let Some(reading) = clean::read(input, options) {
        return Ok(reading);
    }

    let text = text::decode(input);
    let mut lines = text::lines(&text)?;
    size::require_fit(&text, &lines, options, most_side)?;
    if let Some(table) = Table::literal(&lines, options) {
        return interpret(&table, options, false);
    }
    let list = list::unwrap(&text)?;
    if let Some(list) = &list {
        lines = text::lines(&list.rows)?;
    }
    let (rows, has_titles) = match Table::literal(&lines, options) {
        Some(_) => (&lines[..], false),
        None => titles::strip(&lines, options)?,
    };
    let skipped = has_titles || list.as_ref().is_some_and(|list| list.has_other_text);
    if let Some(table) = Table::literal(rows, options) {
        return interpret(&table, options, skipped);
    }
    let tidied: Vec<_> = rows.iter().map(|row| text::undo_autocorrect(row, options)).collect();
    let rows: Vec<&str> = tidied.iter().map(AsRef::as_ref).collect();
    interpret(&Table::of(&rows, options), options, skipped)
}

fn interpret(table: &Table<'_>, options: &MapOptions<'_>, skipped: bool) -> Result<Reading, Error> {
    let legend = Legend::of(table, options)?;
    let mut reading = fill::fill(table, &legend, options)?;
    if skipped {
        reading.notes.insert(0, Note::SkippedLine);
    }
    Ok(reading)
}
