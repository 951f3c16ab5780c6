//! Finds the answers in what a program printed, by the rules in `docs/programming.md`.
//!
//! Nothing here may choose between answers by which of them is right, or a program could earn
//! marks by guessing. Only `alignment` looks at the right ones, to find where a line is missing,
//! and `doubt`, to choose a message.
//!
//! `text` cuts any output into lines. From there:
//!
//! - For the island, `rows` makes rows of symbols, `likeness` finds the maps among them, and
//!   `drawings` chooses one for each map.
//! - For the spider, `token` and `line` parse the lines, `kinds` groups them, and `lengths` chooses
//!   the answers among them. A `series` of such lines finds its numbers with `column`, and its cases
//!   with `twins` and `alignment`.

mod alignment;
mod column;
mod doubt;
mod drawings;
mod kinds;
mod lengths;
mod likeness;
mod line;
mod rows;
mod series;
mod text;
mod token;
mod twins;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(super) use drawings::find_drawings;
pub(super) use lengths::find_lengths;
pub(super) use line::value_of;
pub(super) use text::lines_of;

use crate::error::shortened;
use crate::{Error, Limit};

/// What a program printed for each case: a drawing, a number, or the start of a line that is neither.
pub(super) type Answers = Vec<Option<String>>;

pub(super) struct Found {
    pub(super) answers: Answers,
    /// `None` if there is nothing to say about where they come from.
    pub(super) source: Option<AnswerSource>,
}

/// Which lines the answers were taken from, by an example. Saved work holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum AnswerSource {
    /// The answers are in lines like this one.
    #[serde(rename = "last-number")]
    Lines { line: String },
    /// No answer was found. This is the output's first line.
    Nothing { line: String },
    #[serde(untagged)]
    Caveat(Caveat),
}

/// Why cases may fail although the program is right. Saved work and teachers' tables hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Caveat {
    /// Lines like this one were read, but the answers may be elsewhere.
    Unsure { line: String },
    /// Lines like `other` have the right numbers, but not where they count.
    NotLast { line: String, other: String },
    /// Rows like this one may be drawings, but were recognised as no map's.
    Unrecognised { line: String },
    /// Node printed a list only up to this case.
    Cut { end: usize },
}

impl Found {
    fn nothing(cases: usize, lines: &[String]) -> Self {
        let first = lines.iter().find(|line| !line.trim_ascii().is_empty());
        let source = first.map(|line| AnswerSource::Nothing { line: quoted(line) });
        Self { answers: vec![None; cases], source }
    }
}

const TOO_LARGE: Error = Error::TooLarge(Limit::Output);
const MOST_QUOTED_CHARACTERS: usize = 60;

/// The start of a line, for a message.
fn quoted(line: &str) -> String {
    shortened(line.trim_ascii(), MOST_QUOTED_CHARACTERS)
}
