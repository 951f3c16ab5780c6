//! Maps for the editor, which is more forgiving than the functions.

use super::map::{MapOptions, Reader, Reading};
use crate::Error;
use crate::island::{Board, Cell, Note};

/// No board needs a longer text.
const MOST_ATTRIBUTE_BYTES: usize = 1 << 20;

/// A map that was pasted or opened in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub board: Board,
    pub notes: Vec<Note>,
    /// The cells of a route that was drawn on it.
    pub marks: Vec<Cell>,
}

impl Import {
    /// Reads any map, and pads it only if it cannot be read without.
    ///
    /// # Errors
    ///
    /// As the reader's, except that all water is an empty board.
    pub fn read(text: &str) -> Result<Self, Error> {
        let text = if has_slashes_between_rows(text) { &text.replace('/', "\n") } else { text };
        let read = |pad| {
            let options = MapOptions { pad, ..MapOptions::default() };
            Reader { most_side: Board::MOST_SIDE, ..Reader::new(options) }.read(text)
        };
        let reading = match read(false) {
            Ok(reading) if reading.map.has_land() => reading,
            Err(Error::Ragged { .. }) => read(true)?,
            Ok(_) | Err(Error::LandOnBorder(_)) => {
                let padded = read(true)?;
                if is_line_of_prose(&padded, text) {
                    return Err(Error::NoLand);
                }
                padded
            }
            Err(error) => return Err(error),
        };
        let (height, width) = reading.map.size();
        // Resizing brings a map without land up to the least size of a board.
        let board = Board(reading.map).resized(height, width);
        let marks = reading.marks.iter().collect();
        Ok(Self { board, notes: reading.notes, marks })
    }
}

/// Whether the text is one line in the form of the attribute `map`.
fn has_slashes_between_rows(text: &str) -> bool {
    text.len() <= MOST_ATTRIBUTE_BYTES && text.contains('/') && !text.trim().contains(['\n', '\r'])
}

/// A single row among other text is no map, but a heading's `##` or the like, unless it is in a code block.
fn is_line_of_prose(padded: &Reading, text: &str) -> bool {
    // Padding has added a row above it and one below.
    let is_single_row = padded.map.height() == 3;
    is_single_row
        && padded.notes.starts_with(&[Note::SkippedLine, Note::Padded])
        && !text.contains("```")
}
