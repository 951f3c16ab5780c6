//! One line of the spider's output, as words, points and numbers.

use super::TOO_LARGE;
use super::token::{Token, Tokens};
use crate::spider::{Jump, Web};
use crate::{Error, Limit};

/// A line with more numbers is a list of answers.
const MOST_NUMBERS: usize = 100;
/// The hash of a line without words.
pub(super) const NO_WORDS: u64 = 0;

#[derive(Clone, Default)]
pub(super) struct Line<'a> {
    /// Its place among the parsed lines.
    pub(super) place: usize,
    pub(super) text: &'a str,
    /// A hash of all its words but the names of points.
    pub(super) words: u64,
    /// The last two points that it names.
    pub(super) pair: Option<Jump>,
    /// The pair of the nearest line above that has one.
    pub(super) pair_above: Option<Jump>,
    pub(super) numbers: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// As if each of its numbers had been printed alone.
    pub(super) fn each_number(&self) -> impl Iterator<Item = Self> {
        let place = self.place;
        let alone = move |&text| Self { place, text, numbers: vec![text], ..Self::default() };
        self.numbers.iter().map(alone)
    }

    /// The number at this place, counted from the end, or the first if it has fewer.
    pub(super) fn number(&self, column: usize) -> Option<&'a str> {
        self.numbers.iter().nth_back(column).or(self.numbers.first()).copied()
    }

    /// Its own pair, or else the nearest one above it.
    pub(super) fn nearest_pair(&self) -> Option<Jump> {
        self.pair.or(self.pair_above)
    }

    /// Whether it only repeats a line of the input.
    pub(super) fn is_echo(&self) -> bool {
        self.pair.is_some() && self.numbers.is_empty()
    }

    /// The number in `... 989 more items`, with which Node ends a long list.
    pub(super) fn items_left_out(&self) -> Option<usize> {
        self.text.strip_prefix("... ")?.strip_suffix(" more items")?.parse().ok()
    }

    fn parse(text: &'a str, decimal_mark: u8) -> Result<Self, Error> {
        let mut line = Self { text, ..Self::default() };
        // Where the last two points stand.
        let mut spider = 0..0;
        let mut fly = 0..0;
        for token in Tokens::new(text.as_bytes(), decimal_mark) {
            match token {
                Token::Number(_) if line.numbers.len() == Limit::OUTPUT_LINES => {
                    return Err(TOO_LARGE);
                }
                Token::Number(span) => line.numbers.push(&text[span]),
                Token::Point(span) => {
                    spider = fly;
                    fly = span;
                }
                Token::Word(hash) => line.words = line.words.wrapping_mul(31).wrapping_add(hash),
            }
        }
        if !spider.is_empty() {
            line.pair = Web::default().jump(&text[spider], &text[fly]).ok();
        }
        Ok(line)
    }
}

/// Without the empty lines, and with a line for each number of a list.
pub(super) fn parse(texts: &[String]) -> Result<Vec<Line<'_>>, Error> {
    let decimal_mark = decimal_mark(texts);
    let mut lines = Vec::new();
    for text in texts.iter().map(|text| text.trim_ascii()).filter(|text| !text.is_empty()) {
        let line = Line::parse(text, decimal_mark)?;
        if line.numbers.len() > MOST_NUMBERS {
            lines.extend(line.each_number());
        } else {
            lines.push(line);
        }
        if lines.len() > Limit::OUTPUT_LINES {
            return Err(TOO_LARGE);
        }
    }
    let mut pair_above = None;
    for (place, line) in lines.iter_mut().enumerate() {
        line.place = place;
        line.pair_above = pair_above;
        pair_above = line.nearest_pair();
    }
    Ok(lines)
}

/// The comma, if it stands between digits over ten times as often as the point. Commas that split a
/// list do not, since the numbers of that list have points.
fn decimal_mark(texts: &[String]) -> u8 {
    let mut commas = 0;
    let mut points = 0;
    for text in texts {
        let mut rest = text.as_bytes();
        while let [first, after @ ..] = rest {
            match (first, after) {
                (b'0'..=b'9', [b',', b'0'..=b'9', ..]) => commas += 1,
                (b'0'..=b'9', [b'.', b'0'..=b'9', ..]) => points += 1,
                _ => {}
            }
            rest = after;
        }
    }
    if commas > 10 * points { b',' } else { b'.' }
}

/// `None` for an answer that is no number.
pub(in crate::program) fn value_of(answer: &str) -> Option<f64> {
    let value = answer.parse().or_else(|_| answer.replace(',', ".").parse());
    value.ok().filter(|number: &f64| number.is_finite())
}
