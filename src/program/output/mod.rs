//! Finds the answers in what a program printed, by the rules in `docs/programming.md`.
//!
//! Nothing here may choose between answers by which of them is right, or a program could earn
//! marks by guessing. Only `alignment` looks at the right ones, to find where a line is missing.

mod alignment;
mod drawings;
mod lengths;
mod line;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub(super) use drawings::find_drawings;
pub(super) use lengths::find_lengths;
pub(super) use line::value_of;

use crate::{Error, Limit};

/// What a program printed for each case: a drawing, a number, or the start of a line that is neither.
pub(super) type Answers = Vec<Option<String>>;

pub(super) struct Found {
    pub(super) answers: Answers,
    pub(super) source: Option<Source>,
}

/// Which lines the answers were taken from, by an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Source {
    LastNumber {
        line: String,
    },
    /// Lines like `other` have the right numbers, but do not count.
    NotLast {
        line: String,
        other: String,
    },
    /// No answer was found. This is the output's first line.
    Nothing {
        line: String,
    },
}

impl Found {
    fn nothing(cases: usize, lines: &[String]) -> Self {
        let first = lines.iter().find(|line| !line.trim().is_empty());
        let source = first.map(|line| Source::Nothing { line: quoted(line) });
        Self { answers: vec![None; cases], source }
    }
}

const TOO_LARGE: Error = Error::TooLarge(Limit::Output);

/// Without colour codes. A run of empty lines becomes one.
pub(super) fn lines_of(output: &str) -> Result<Vec<String>, Error> {
    if output.len() > Limit::OUTPUT_BYTES {
        return Err(TOO_LARGE);
    }
    let (mut lines, mut count) = (Vec::<String>::new(), 0);
    for line in output.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        count += usize::from(!line.is_empty());
        if count > Limit::OUTPUT_LINES {
            return Err(TOO_LARGE);
        }
        if !line.is_empty() || lines.last().is_some_and(|last| !last.is_empty()) {
            // The library drops tabs along with the other control characters.
            lines.push(strip_ansi_escapes::strip_str(line.replace(['\t', '\u{feff}'], " ")));
        }
    }
    Ok(lines)
}

/// The start of a line, for a message.
fn quoted(line: &str) -> String {
    let line = line.trim();
    line.char_indices().nth(60).map_or(line.into(), |(end, _)| [&line[..end], "…"].concat())
}
