//! Remarks on a map that was read all the same.

use serde::Serialize;
use strum::IntoStaticStr;

use super::cell::Cell;

/// Something about a map that its author may want to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

impl Note {
    /// The stable name of this kind of note, as in the JavaScript API.
    ///
    /// ```
    /// assert_eq!(shortway::Note::SkippedLine.code(), "skipped-line");
    /// ```
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The cell that the note is about, if it is about one.
    ///
    /// ```
    /// use shortway::{Cell, Note};
    ///
    /// assert_eq!(Note::Lake(Cell::new(2, 3)).cell(), Some(Cell::new(2, 3)));
    /// assert_eq!(Note::Padded.cell(), None);
    /// ```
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

/// A remark on a map, a route or a case. The list of codes may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Remark {
    pub code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
}

impl From<&Note> for Remark {
    fn from(note: &Note) -> Self {
        Self { code: note.code(), cell: note.cell() }
    }
}
