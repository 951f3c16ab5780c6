//! Everything that can be wrong with an input.

use std::fmt;

use crate::Cell;

const MOST_EXCERPT_CHARACTERS: usize = 20;

/// Why an input was refused. Fields count rows and columns from 0, and messages from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The map is empty or all water.
    NoLand,
    /// Land on the map's edge leaves no room to sail round it.
    LandOnBorder(Cell),
    /// A row differs in length from most others.
    Ragged {
        /// The first such row.
        row: i32,
        /// Its number of cells.
        found: i32,
        /// The commonest number of cells.
        expected: i32,
    },
    /// A JSON or Python list is cut off or malformed.
    BrokenList {
        /// The row that was being read.
        row: i32,
    },
    /// The text holds more than one map.
    SeveralMaps {
        /// The first row of the second one.
        row: i32,
    },
    /// A line beside a whole map may be a row with land, or a title.
    DoubtfulRow {
        /// That line.
        row: i32,
    },
    /// More of the text looks like a map than the part that could be read as one.
    LeftOut {
        /// The first such line outside that part, shortened.
        line: String,
    },
    /// A line of two numbers is not the size of the rows that follow.
    WrongSize {
        /// The two numbers.
        stated: [usize; 2],
        /// The number of rows that follow.
        height: i32,
        /// Their number of cells.
        width: i32,
    },
    /// The file is a picture or another binary file.
    NotTextFile,
    /// A cell is neither land, water nor a route mark.
    UnknownSymbol {
        /// Where it first stands.
        cell: Cell,
        /// What it holds, shortened. Empty for a blank, and such as `U+2003` if it cannot be seen.
        symbol: String,
    },
    /// The bytes at this cell are not text in UTF-8 or UTF-16.
    NotText(Cell),
    /// Nothing tells which of two symbols is water.
    AmbiguousSymbols {
        /// The first cell that puts the border in doubt.
        cell: Cell,
        /// The two symbols.
        symbols: [String; 2],
    },
    /// The input is past a limit.
    TooLarge(Limit),
    /// The text names no point of the web.
    BadPoint {
        /// The text, shortened.
        text: String,
        /// The web's last radial.
        last_radial: char,
        /// The web's outermost ring.
        last_ring: u8,
    },
    /// A web has 1 to 20 rings and 3 to 26 radials.
    BadWeb,
    /// The seed has the prefix of a later generator.
    BadSeed,
    /// An option or argument is unusable, for the reason given.
    BadOption(String),
}

/// A bound on the size of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limit::BYTES`] of text.
    Bytes,
    /// This many rows and this many columns.
    Side(i32),
    /// [`Limit::POSITIONS`] to count routes through.
    Counting,
    /// The size of a program's output.
    Output,
}

impl Limit {
    /// The most bytes of a map's text.
    pub const BYTES: usize = 64 << 20;
    /// The most rows, and the most columns, of a map.
    pub const SIDE: i32 = 4096;
    /// The most cells that shortest routes may pass through if they are to be counted.
    pub const POSITIONS: usize = 2_000_000;
    /// The most bytes of a program's output.
    pub(crate) const OUTPUT_BYTES: usize = 8 << 20;
    /// The most lines of a program's output. Empty ones are not counted.
    pub(crate) const OUTPUT_LINES: usize = 20_000;
}

impl Error {
    /// The stable name of this kind of error, as in the JavaScript API.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let error = read_map("...", &MapOptions::default()).unwrap_err();
    /// assert_eq!(error.code(), "no-land");
    /// ```
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoLand => "no-land",
            Self::LandOnBorder(_) => "land-on-border",
            Self::Ragged { .. }
            | Self::BrokenList { .. }
            | Self::SeveralMaps { .. }
            | Self::WrongSize { .. }
            | Self::LeftOut { .. }
            | Self::DoubtfulRow { .. } => "ragged",
            Self::UnknownSymbol { .. } | Self::NotText(_) | Self::NotTextFile => "unknown-symbol",
            Self::AmbiguousSymbols { .. } => "ambiguous-symbols",
            Self::TooLarge(_) => "too-large",
            Self::BadPoint { .. } => "bad-point",
            Self::BadWeb | Self::BadSeed | Self::BadOption(_) => "bad-option",
        }
    }

    /// The row at fault, if one is.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let error = read_map("...\n.#.\n..", &MapOptions::default()).unwrap_err();
    /// assert_eq!(error.row(), Some(2));
    /// ```
    pub fn row(&self) -> Option<i32> {
        match self {
            Self::Ragged { row, .. }
            | Self::BrokenList { row }
            | Self::SeveralMaps { row }
            | Self::DoubtfulRow { row } => Some(*row),
            _ => self.cell().map(|cell| cell.row),
        }
    }

    /// The cell at fault, if one is.
    ///
    /// ```
    /// use shortway::{Cell, MapOptions, read_map};
    ///
    /// let error = read_map("...\n.##\n...", &MapOptions::default()).unwrap_err();
    /// assert_eq!(error.cell(), Some(Cell::new(1, 2)));
    /// ```
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::LandOnBorder(cell)
            | Self::UnknownSymbol { cell, .. }
            | Self::NotText(cell)
            | Self::AmbiguousSymbols { cell, .. } => Some(*cell),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLand => f.write_str(
                "The map has no land. Add some, or name its symbol with the option \"land\".",
            ),
            Self::LandOnBorder(cell) => write!(
                f,
                "Land touches the border at {cell}. Add water round it, or set the option \"pad\"."
            ),
            Self::Ragged { row, found, expected } => write!(
                f,
                "The length of row {} is {found}, not {expected}. Make all rows equally long, or set the option \"pad\".",
                row + 1
            ),
            Self::BrokenList { row } => write!(
                f,
                "The list breaks at row {}. Give one list of rows, and close its brackets and quotes.",
                row + 1
            ),
            Self::SeveralMaps { row } => {
                write!(f, "A second map starts at row {}. Give one map at a time.", row + 1)
            }
            Self::DoubtfulRow { row } => write!(
                f,
                "Row {} could be land or a title. Remove it, or make it as long as the other rows.",
                row + 1
            ),
            Self::LeftOut { line } => write!(
                f,
                "Lines such as \"{line}\" look like a map, but do not fit the rest. Give one map, with nothing round it."
            ),
            Self::WrongSize { stated: [one, other], height, width } => write!(
                f,
                "The size line says {one} by {other}, but the map is {width} wide and {height} high. Put each row on one line, or remove the size line."
            ),
            Self::NotTextFile => f.write_str("This is not a text file. Save the map as plain text or as CSV."),
            Self::UnknownSymbol { cell, symbol } if symbol.is_empty() => {
                write!(f, "The cell at {cell} is blank. Fill it, or delete the text that is not the map.")
            }
            Self::UnknownSymbol { cell, symbol } => write!(
                f,
                "\"{symbol}\" at {cell} is neither land nor water. Replace it, or delete the text that is not the map."
            ),
            Self::NotText(cell) => {
                write!(f, "The map is not readable text at {cell}. Save it as plain text in UTF-8.")
            }
            Self::AmbiguousSymbols { cell, symbols: [first, second] } => write!(
                f,
                "Either \"{first}\" or \"{second}\" could be water: the border does not tell at {cell}. Surround the land with water, or set the option \"water\"."
            ),
            Self::TooLarge(Limit::Bytes) => {
                write!(f, "The input is larger than {} MiB.", Limit::BYTES >> 20)
            }
            Self::TooLarge(Limit::Side(side)) => {
                write!(f, "The map has more than {side} rows or columns.")
            }
            Self::TooLarge(Limit::Counting) => write!(
                f,
                "The shortest routes pass through more than {} cells, too many to count.",
                Limit::POSITIONS
            ),
            Self::TooLarge(Limit::Output) => write!(
                f,
                "The output has more than {} MiB or {} lines. Print the answers only.",
                Limit::OUTPUT_BYTES >> 20,
                Limit::OUTPUT_LINES
            ),
            Self::BadPoint { text, last_radial, last_ring } => write!(
                f,
                "\"{text}\" is not a point of the web. Use a letter from A to {last_radial} and a ring from 0 to {last_ring}, such as B1."
            ),
            Self::BadWeb => f.write_str("The option \"rings\" must be a whole number from 1 to 20, and \"radials\" from 3 to 26."),
            Self::BadSeed => f.write_str("This seed needs a later release of Shortway."),
            Self::BadOption(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Error {}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, MOST_EXCERPT_CHARACTERS)
}

/// The text, or its first `most` characters and `…` if it has more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
