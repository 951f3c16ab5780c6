//! Maps for the editor, which is more forgiving than the functions.

use super::map::{MapOptions, Reader};
use crate::Error;
use crate::island::{Board, Cell, Note};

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
        // One line may be in the form of the attribute `map`. No board needs more than a mebibyte.
        let has_slashes =
            text.len() <= 1 << 20 && text.contains('/') && !text.trim().contains(['\n', '\r']);
        let text = if has_slashes { &text.replace('/', "\n") } else { text };
        let read = |pad| {
            let mut reader = Reader::new(MapOptions { pad, ..MapOptions::default() });
            reader.most_side = Board::MOST_SIDE;
            reader.read(text)
        };
        let reading = match read(false) {
            Ok(reading) if reading.map.has_land() => reading,
            Err(Error::Ragged { .. }) => read(true)?,
            Ok(_) | Err(Error::LandOnBorder(_)) => {
                let padded = read(true)?;
                // A single line among other text is prose, such as a heading's `##`, unless it is fenced.
                if padded.map.height() == 3
                    && padded.notes.starts_with(&[Note::SkippedLine, Note::Padded])
                    && !text.contains("```")
                {
                    return Err(Error::NoLand);
                }
                padded
            }
            Err(error) => return Err(error),
        };
        let board = Board(reading.map);
        // Only a map without land can be smaller than `LEAST_SIDE`.
        let board = board.resized(board.0.height(), board.0.width());
        let marks = reading.marks.iter().collect();
        Ok(Self { board, notes: reading.notes, marks })
    }
}
