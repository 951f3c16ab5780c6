//! Remarks on a map that was read all the same.

use super::cell::Cell;
use crate::words::{Word, words};

/// Something about a map that its author may want to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Water was added.
    Padded,
    /// A title or caption was left out.
    SkippedLine,
    /// The border made water of the symbol that usually means land.
    Swapped,
    /// Route marks, the first of them here, were read as water.
    RouteMarks(Cell),
    /// A second island starts here.
    SeveralIslands(Cell),
    /// This water is enclosed by land.
    Lake(Cell),
    /// This land touches other land at a corner only.
    CornerContact(Cell),
}

words! {
    /// The code of a note on a map.
    NoteCode {
        Padded = "padded",
        SkippedLine = "skipped-line",
        Swapped = "swapped",
        RouteMarks = "route-marks",
        SeveralIslands = "several-islands",
        Lake = "lake",
        CornerContact = "corner-contact",
    }
}

impl Note {
    /// The stable name of this kind of note, as in the JavaScript API.
    pub fn code(self) -> &'static str {
        self.kind().name()
    }

    pub(crate) fn kind(self) -> NoteCode {
        match self {
            Self::Padded => NoteCode::Padded,
            Self::SkippedLine => NoteCode::SkippedLine,
            Self::Swapped => NoteCode::Swapped,
            Self::RouteMarks(_) => NoteCode::RouteMarks,
            Self::SeveralIslands(_) => NoteCode::SeveralIslands,
            Self::Lake(_) => NoteCode::Lake,
            Self::CornerContact(_) => NoteCode::CornerContact,
        }
    }

    /// The cell that the note is about, if it is about one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Padded | Self::SkippedLine | Self::Swapped => None,
            Self::RouteMarks(cell)
            | Self::SeveralIslands(cell)
            | Self::Lake(cell)
            | Self::CornerContact(cell) => Some(cell),
        }
    }
}
