//! Errors as the page says them: the key of a message, and the values to put into it.

use serde::Serialize;
use tsify::Tsify;

use crate::{Error, Limit};

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "key", rename_all = "kebab-case")]
pub(crate) enum Fault {
    NoLand,
    BrokenList {
        row: i32,
    },
    SeveralMaps {
        row: i32,
    },
    DoubtfulRow {
        row: i32,
    },
    LeftOut {
        line: String,
    },
    WrongSize,
    NotTextFile,
    OneLine,
    UnknownSymbol {
        symbol: String,
        row: i32,
        column: i32,
    },
    BlankCell {
        row: i32,
        column: i32,
    },
    NotText {
        row: i32,
        column: i32,
    },
    AmbiguousSymbols {
        first: String,
        second: String,
        row: i32,
        column: i32,
    },
    TooLarge {
        side: i32,
    },
    TooManyBytes {
        size: usize,
    },
    TooMuchOutput,
    BadFile,
    BadPoint {
        text: String,
        radial: char,
        ring: u8,
    },
    BadWeb,
    BadSeed,
    BadAttribute {
        name: &'static str,
        value: String,
        choices: String,
    },
    BadStep {
        value: String,
    },
    BadCount {
        value: String,
    },
    BadIndex {
        value: String,
    },
    BadRoute {
        value: String,
    },
    TooMuchLand {
        land: usize,
        most: usize,
    },
    BadAssignment,
    NotOnePiece,
    NoStorm,
    NoGrowth,
    BadTarget {
        value: String,
    },
    NoWayToTarget {
        value: String,
    },
    BadClue {
        value: String,
    },
    NoFly {
        clue: String,
        value: String,
    },
    /// An error without a message key. Only the public functions give these, in English.
    Other {
        message: String,
    },
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let row = error.row().unwrap_or(0) + 1;
        let column = error.cell().map_or(1, |cell| cell.column + 1);
        match error {
            Error::NoLand => Self::NoLand,
            Error::BrokenList { .. } => Self::BrokenList { row },
            Error::UnknownSymbol { symbol, .. } if symbol.is_empty() => {
                Self::BlankCell { row, column }
            }
            Error::UnknownSymbol { symbol, .. } => Self::UnknownSymbol { symbol, row, column },
            Error::SeveralMaps { .. } => Self::SeveralMaps { row },
            Error::DoubtfulRow { .. } => Self::DoubtfulRow { row },
            Error::LeftOut { line } => Self::LeftOut { line },
            Error::WrongSize { .. } => Self::WrongSize,
            Error::NotTextFile => Self::NotTextFile,
            Error::NotText(_) => Self::NotText { row, column },
            Error::AmbiguousSymbols { symbols: [first, second], .. } => {
                Self::AmbiguousSymbols { first, second, row, column }
            }
            Error::TooLarge(Limit::Side(side)) => Self::TooLarge { side },
            Error::TooLarge(Limit::Bytes) => Self::TooManyBytes { size: Limit::BYTES >> 20 },
            Error::TooLarge(Limit::Output) => Self::TooMuchOutput,
            Error::BadPoint { text, last_radial: radial, last_ring: ring } => {
                Self::BadPoint { text, radial, ring }
            }
            Error::BadWeb => Self::BadWeb,
            Error::BadSeed => Self::BadSeed,
            other => Self::Other { message: other.to_string() },
        }
    }
}
