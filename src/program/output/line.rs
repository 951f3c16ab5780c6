//! One line of the spider's output, as words, points and numbers.

use super::TOO_LARGE;
use crate::spider::{Jump, Web};
use crate::{Error, Limit};

/// A line with more numbers is a list of answers.
const MOST_NUMBERS: usize = 100;
/// What languages print where a calculation gave no number. It holds the place of one.
const NO_VALUES: [&str; 7] = ["nan", "inf", "infinity", "none", "null", "nil", "undefined"];

#[derive(Clone, Default)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// All its words but the names of points.
    pub(super) words: String,
    /// The last two points that it names.
    pub(super) pair: Option<Jump>,
    pub(super) numbers: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// As if the number had been printed alone.
    pub(super) fn of_number(number: &'a str) -> Self {
        Self { text: number, numbers: vec![number], ..Self::default() }
    }

    pub(super) fn last_number(&self) -> Option<&'a str> {
        self.numbers.last().copied()
    }

    fn parse(text: &'a str, decimal_mark: char) -> Result<Self, Error> {
        let mut line = Self { text, ..Self::default() };
        let (mut place, mut points) = (0, ["", ""]);
        while let Some(next) = text[place..].chars().next() {
            let (before, rest) = text.split_at(place);
            if let Some(number) = leading_number(before, rest, decimal_mark) {
                line.numbers.push(number);
                place += number.len();
            } else if next.is_alphabetic() {
                let word = leading_word(rest);
                if is_point(word) {
                    points = [points[1], word];
                } else if NO_VALUES.iter().any(|none| none.eq_ignore_ascii_case(word)) {
                    line.numbers.push(word);
                } else {
                    line.words.extend([word, " "]);
                }
                place += word.len();
            } else {
                place += next.len_utf8();
            }
            if line.numbers.len() > Limit::OUTPUT_LINES {
                return Err(TOO_LARGE);
            }
        }
        line.pair = Web::default().jump(points[0], points[1]).ok();
        Ok(line)
    }
}

/// Without the empty lines, and with a line for each number of a list.
pub(super) fn parse(texts: &[String]) -> Result<Vec<Line<'_>>, Error> {
    let decimal_mark = decimal_mark(texts);
    let mut lines = Vec::new();
    for text in texts.iter().filter(|text| !text.trim().is_empty()) {
        let line = Line::parse(text, decimal_mark)?;
        if line.numbers.len() > MOST_NUMBERS {
            lines.extend(line.numbers.into_iter().map(Line::of_number));
        } else {
            lines.push(line);
        }
        if lines.len() > Limit::OUTPUT_LINES {
            return Err(TOO_LARGE);
        }
    }
    Ok(lines)
}

/// A comma between digits may also split a list, but then there are many points too.
fn decimal_mark(texts: &[String]) -> char {
    let between_digits = |mark: u8| {
        let triples = texts.iter().flat_map(|text| text.as_bytes().windows(3));
        triples.filter(|t| t[1] == mark && t[0].is_ascii_digit() && t[2].is_ascii_digit()).count()
    };
    if between_digits(b',') > 10 * between_digits(b'.') { ',' } else { '.' }
}

/// Such as `4`, `4.635`, `.765` or `-4.635e+00`.
fn leading_number<'a>(before: &str, text: &'a str, decimal_mark: char) -> Option<&'a str> {
    // In `H3-E2-4.6` and `...4.6` the signs are only punctuation.
    let stands_free = !before.ends_with(|c: char| c.is_alphanumeric() || "-.,".contains(c));
    let unsigned = text.strip_prefix('-').filter(|_| stands_free).unwrap_or(text);
    let after_whole = after_digits(unsigned);
    let before_mark = after_whole.or((stands_free && decimal_mark == '.').then_some(unsigned))?;
    let after_fraction = before_mark.strip_prefix([decimal_mark, '.']).and_then(after_digits);
    let rest = after_fraction.or(after_whole)?;
    let exponent = rest.strip_prefix(['e', 'E']).map(|e| e.strip_prefix(['+', '-']).unwrap_or(e));
    let rest = exponent.and_then(after_digits).unwrap_or(rest);
    Some(&text[..text.len() - rest.len()])
}

/// `None` unless the text starts with a digit.
fn after_digits(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|r| r.len() < text.len())
}

/// Its digits belong to it, as in `float64` and `v20.1.0`. `H3E2` is two words.
fn leading_word(text: &str) -> &str {
    if let Some((first, second)) = text.get(..2).zip(text.get(2..4))
        && is_point(first)
        && is_point(second)
    {
        return first;
    }
    let mut rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    while text[..text.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit())
        && let Some(after) = rest.strip_prefix('.').and_then(after_digits)
    {
        rest = after;
    }
    &text[..text.len() - rest.len()]
}

fn is_point(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'H' | b'a'..=b'h', b'0'..=b'4'])
}

/// `None` for an answer that is no number.
pub(in crate::program) fn value_of(answer: &str) -> Option<f64> {
    answer.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
