//! The core's results as the plain data that JavaScript gets. Their TypeScript types come from here.

use crate::words::words;

/// `[row, column]`, counted from 0 at the top left.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub(crate) type Cell = (i32, i32);

pub(crate) fn cell(cell: crate::Cell) -> Cell {
    (cell.row, cell.column)
}

/// The exact length `straight + diagonal·√2`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Length {
    pub(crate) straight: i32,
    pub(crate) diagonal: i32,
    pub(crate) value: f64,
    /// Such as "10 + 13√2" or "4√2".
    pub(crate) text: String,
}

impl From<crate::Length> for Length {
    fn from(length: crate::Length) -> Self {
        let crate::Length { straight, diagonal } = length;
        Self { straight, diagonal, value: length.value(), text: length.to_string() }
    }
}

words! {
    /// How good a route is. "unknown" is for a drawing too tangled to read.
    Verdict {
        Shortest = "shortest",
        Longer = "longer",
        Invalid = "invalid",
        Unknown = "unknown",
    }
}

/// A remark on a map or a route. The list of codes may grow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Note {
    pub(crate) code: &'static str,
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"), tsify(optional))]
    pub(crate) cell: Option<Cell>,
}

pub(crate) fn notes(notes: &[crate::Note]) -> Vec<Note> {
    notes.iter().map(|note| Note { code: note.code(), cell: note.cell().map(cell) }).collect()
}

/// The judgement of a route.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Check {
    pub(crate) verdict: Verdict,
    /// Null unless the route is legal.
    pub(crate) length: Option<Length>,
    pub(crate) best: Length,
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"), tsify(optional))]
    pub(crate) problem: Option<Note>,
}

impl From<&crate::Check> for Check {
    fn from(check: &crate::Check) -> Self {
        let (verdict, problem) = match check.verdict {
            crate::Verdict::Shortest => (Verdict::Shortest, None),
            crate::Verdict::Longer(_) => (Verdict::Longer, None),
            crate::Verdict::Invalid(problem, place) => {
                (Verdict::Invalid, Some(Note { code: problem.code(), cell: place.map(cell) }))
            }
            crate::Verdict::Unknown => (Verdict::Unknown, None),
        };
        Self { verdict, length: check.length().map(Into::into), best: check.best.into(), problem }
    }
}

/// A way along the threads.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Walk {
    /// From the spider to the fly, both included.
    pub(crate) points: Vec<String>,
    pub(crate) distance: f64,
}

impl From<crate::Walk> for Walk {
    fn from(walk: crate::Walk) -> Self {
        Self {
            points: walk.points.iter().map(ToString::to_string).collect(),
            distance: walk.distance,
        }
    }
}

/// The straight line from the spider to the fly.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Jump {
    pub(crate) distance: f64,
    /// The exact form, such as "√(13 + 6√2)".
    pub(crate) text: String,
}

impl From<crate::Jump> for Jump {
    fn from(jump: crate::Jump) -> Self {
        Self { distance: jump.distance(), text: jump.exact() }
    }
}
