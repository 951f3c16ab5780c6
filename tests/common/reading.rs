//! What the map reader made of a text, in a form that tests can compare.

use shortway::{MapOptions, read_map};

pub const PLAIN: MapOptions<'_> = MapOptions { land: None, water: None, path: None, pad: false };

/// The rows and the notes, or the error's code and place, as one line.
pub fn outcome(input: impl AsRef<[u8]>, options: &MapOptions<'_>) -> String {
    match read_map(input, options) {
        Ok(island) => {
            let notes = island.notes().iter().map(|note| [" ", note.code()].concat());
            island.map().to_string().replace('\n', "/") + &notes.collect::<String>()
        }
        Err(error) => match (error.row(), error.cell()) {
            (_, Some(cell)) => format!("{} {},{}", error.code(), cell.row, cell.column),
            (Some(row), _) => format!("{} {row}", error.code()),
            _ => error.code().into(),
        },
    }
}
