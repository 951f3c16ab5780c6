//! A learner's typed length, parsed as arithmetic and never run as code.
//!
//! ```text
//! answer  = { anything ("=" | "≈") } [name ":"] ["about"] sum [unit] ["."]
//! sum     = product { ("+" | "-") product }
//! product = signed { ["*" | "/"] signed }          6√2 is a product, 4 64 is not
//! signed  = ("+" | "-") signed | atom [ superscript | "^" signed ]
//! atom    = number | "π" | "(" sum ")" | ("sqrt" | "wurzel" | "√" | "cos") atom
//! ```
//!
//! A number has a point or a comma. An angle is in degrees, or in radians if it holds π.

use std::cmp::Ordering;
use std::f64::consts::PI;

/// The longest text. This bounds the depth of the recursion too.
pub(crate) const MOST_CHARACTERS: usize = 200;

// Each of these is a list of words, with spaces between them. Of two words that start alike,
// the longer comes first.
const ROOT: &str = "sqrt wurzel √";
const HALF_TURN: &str = "pi π";
const TIMES: &str = "* ·";
/// A raised zero is a common stand-in for the degree sign, and no use as a power.
const DEGREES: &str = "° ⁰ degrees deg grad";
const ABOUT: &str = "approximately approx. approx about circa ca. ca etwa rund ungefahr";
/// A closed list, because an unknown word may change the value: `4.64 k`, `4.64 squared`.
const UNITS: &str =
    "cm mm m le l.e units unit u rings ringe einheiten einheit langeneinheiten laengeneinheiten";
/// From a full-width form, such as `４`, to its ASCII character.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Why a text is no length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Something else was expected at this character, counted from 0.
    At(usize),
    TooLong,
    NoOpeningBracket,
    NoClosingBracket,
    /// The sum is negative or has no value.
    NotALength,
}

/// The value of a typed length.
///
/// # Errors
///
/// If the text is no arithmetic, or its value is no length.
pub fn evaluate(text: &str) -> Result<f64, Unreadable> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(Unreadable::TooLong);
    }
    let text: String = text.chars().map(plain).collect();
    let mut parser = Parser { rest: after_last_equals(&text), angle: None };
    match parser.answer() {
        // `abs` turns −0 into 0.
        Some(value) if value.is_finite() && value >= 0.0 => Ok(value.abs()),
        Some(_) => Err(Unreadable::NotALength),
        None => Err(why_unreadable(&text, parser.rest)),
    }
}

/// A missing bracket, or else the place where the parser stopped and left `rest`.
fn why_unreadable(text: &str, rest: &str) -> Unreadable {
    let count = |bracket| text.bytes().filter(|&byte| byte == bracket).count();
    match count(b'(').cmp(&count(b')')) {
        Ordering::Less => Unreadable::NoOpeningBracket,
        Ordering::Greater => Unreadable::NoClosingBracket,
        Ordering::Equal => Unreadable::At(text.chars().count() - rest.trim_start().chars().count()),
    }
}

/// The character that stands for all that look like this one. It is always exactly one, so that the
/// place of an error is also its place in the typed text.
fn plain(character: char) -> char {
    let narrow = match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    };
    match narrow {
        '‐'..='—' | '−' => '-',
        '×' | '⋅' | '∙' | '•' | '∗' | '✕' => '·',
        '÷' | '∕' | '⁄' => '/',
        '~' | '∼' | '≈' | '≃' | '≅' | '≒' => '=',
        'ˆ' => '^',
        'º' | '˚' => '°',
        '[' | '{' => '(',
        ']' | '}' => ')',
        '。' => '.',
        '𝜋' => 'π',
        'ä' | 'Ä' => 'a',
        'ö' | 'Ö' => 'o',
        // Invisible marks that come along with pasted text.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ => narrow.to_ascii_lowercase(),
    }
}

/// `<=`, `>=`, `!=` and `/=` state no length, so their `=` stays for the parser to refuse.
fn after_last_equals(text: &str) -> &str {
    let bytes = text.as_bytes();
    match bytes.iter().rposition(|&byte| byte == b'=') {
        Some(at) if matches!(bytes[..at], [.., b'<' | b'>' | b'!' | b'/']) => &text[at..],
        Some(at) => &text[at + 1..],
        None => text,
    }
}

/// What an angle has shown of its unit so far.
#[derive(Clone, Copy, PartialEq)]
enum Angle {
    Unmarked,
    Degrees,
    Radians,
}

/// Most methods read what the grammar calls by their name. They give `None` if something else is there.
#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a str,
    /// `None` outside a cosine.
    angle: Option<Angle>,
}

impl Parser<'_> {
    /// Moves past any spaces, and past the first of these words that comes next. False if none does.
    fn take(&mut self, words: &str) -> bool {
        let text = self.rest.trim_start();
        let after = words.split(' ').find_map(|word| text.strip_prefix(word));
        self.rest = after.unwrap_or(text);
        after.is_some()
    }

    /// Whether one of these words comes next. It moves only a copy of the parser.
    fn sees(mut self, words: &str) -> bool {
        self.take(words)
    }

    /// Whether a factor follows that needs no sign before it.
    fn sees_factor(self) -> bool {
        [ROOT, HALF_TURN, "cos", "("].iter().any(|words| self.sees(words))
    }

    fn answer(&mut self) -> Option<f64> {
        self.skip_name();
        self.take(ABOUT);
        let value = self.sum()?;
        self.take(UNITS);
        let is_at_end = self.rest.chars().all(|c| matches!(c, '.' | '…') || c.is_whitespace());
        is_at_end.then_some(value)
    }

    /// `Length:`, or a bare `d`. The colon in `pi:2` divides.
    fn skip_name(&mut self) {
        let letters = self.rest.bytes().take_while(|b| matches!(b, b'a'..=b'z' | b' ')).count();
        match self.rest[letters..].strip_prefix(':') {
            Some(rest) if letters > 0 && !self.sees_factor() => self.rest = rest,
            _ => {
                self.take("d");
            }
        }
    }

    fn sum(&mut self) -> Option<f64> {
        let mut value = self.product()?;
        // The sign is left for `signed` to read.
        while self.sees("+ -") {
            value += self.product()?;
        }
        Some(value)
    }

    fn product(&mut self) -> Option<f64> {
        let mut value = self.signed()?;
        loop {
            if self.sees_factor() || self.take(TIMES) {
                value *= self.signed()?;
            } else if self.take("x") {
                // No sign may follow: in `2x - 3` the x is a variable.
                value *= self.power()?;
            } else if self.take("/ :") {
                value /= self.signed()?;
            } else {
                return Some(value);
            }
        }
    }

    fn signed(&mut self) -> Option<f64> {
        if self.take("-") {
            Some(-self.signed()?)
        } else if self.take("+") {
            self.signed()
        } else {
            self.power()
        }
    }

    fn power(&mut self) -> Option<f64> {
        let base = self.atom()?;
        let exponent = if self.take("^ **") {
            self.signed()?
        } else if self.take("⁻") {
            -self.superscript()?
        } else {
            self.superscript().unwrap_or(1.0)
        };
        Some(base.powf(exponent))
    }

    fn superscript(&mut self) -> Option<f64> {
        let mut value = None;
        for character in self.rest.chars() {
            let Some(digit) = SUPERSCRIPTS.iter().position(|&raised| raised == character) else {
                break;
            };
            value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(digit as u8));
            self.rest = &self.rest[character.len_utf8()..];
        }
        value
    }

    fn atom(&mut self) -> Option<f64> {
        if self.take(ROOT) {
            return Some(self.atom()?.sqrt());
        }
        if self.take("cos") {
            return Some(self.radians()?.cos());
        }
        if self.take_unit(HALF_TURN, Angle::Radians) {
            return Some(PI);
        }
        let value = if self.take("(") { self.sum_and_closing_bracket()? } else { self.number()? };
        if self.angle.is_some() {
            self.take_unit(DEGREES, Angle::Degrees);
        }
        Some(value)
    }

    fn sum_and_closing_bracket(&mut self) -> Option<f64> {
        let value = self.sum()?;
        if self.take(")") { Some(value) } else { None }
    }

    /// An angle has one unit, so π is not taken after °, nor ° after π.
    fn take_unit(&mut self, words: &str, unit: Angle) -> bool {
        let has_other_unit =
            self.angle.is_some_and(|angle| angle != Angle::Unmarked && angle != unit);
        if has_other_unit {
            return false;
        }
        let is_taken = self.take(words);
        if is_taken && self.angle.is_some() {
            self.angle = Some(unit);
        }
        is_taken
    }

    /// Whether π comes before the next `+`, `-` or `)`.
    fn sees_pi_in_term(self) -> bool {
        let mut term = self.rest.char_indices().take_while(|(_, c)| !matches!(c, '+' | '-' | ')'));
        term.any(|(at, _)| Parser { rest: &self.rest[at..], ..self }.sees(HALF_TURN))
    }

    /// The argument of a cosine.
    fn radians(&mut self) -> Option<f64> {
        if self.sees_pi_in_term() && !self.sees("(") {
            return self.part_of_pi();
        }
        let outer = self.angle.replace(Angle::Unmarked);
        let value = self.atom()?;
        let unit = std::mem::replace(&mut self.angle, outer);
        Some(if unit == Some(Angle::Radians) { value } else { value.to_radians() })
    }

    /// `3π/4` without brackets. With a further factor, nobody can tell where the angle ends.
    fn part_of_pi(&mut self) -> Option<f64> {
        let times = if self.sees(HALF_TURN) { 1.0 } else { self.number()? };
        self.take(TIMES);
        if !self.take(HALF_TURN) {
            return None;
        }
        let parts = if self.take("/") { self.number()? } else { 1.0 };
        let ends_term = self.rest.trim_start().is_empty() || self.sees("+ - )");
        ends_term.then_some(times * PI / parts)
    }

    /// Only digits and one decimal mark go to `parse`, which would take `4.64e1` too.
    fn number(&mut self) -> Option<f64> {
        let text = self.rest.trim_start();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits(text);
        let end = match text.as_bytes()[whole..] {
            // `4.(6)` is a recurring decimal to some, and no product.
            [b'.' | b',', b'(' | b'.', ..] => whole,
            [b'.' | b',', ..] => whole + 1 + digits(&text[whole + 1..]),
            _ => whole,
        };
        self.rest = &text[end..];
        let value = text[..end].replace(',', ".").parse().ok()?;
        self.take("... …");
        Some(value)
    }
}

#[cfg(test)]
mod tests;
