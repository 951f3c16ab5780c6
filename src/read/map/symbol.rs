//! What counts as one symbol, and what symbols usually mean.

use unicode_segmentation::UnicodeSegmentation;

use crate::error::excerpt;
use crate::read::typed::{is_format, without_format_characters};

/// What underlines, frames and the quotes round a text are made of.
pub(super) const DECORATION: &str = "=-_*+\"'`";

/// A map has land, water and perhaps a route.
pub(super) const MOST_MAP_SYMBOLS: usize = 3;

/// The characters as people see them: an emoji with its modifiers is one.
pub(super) fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    let mut last = "";
    std::iter::from_fn(move || {
        let length = match text.as_bytes() {
            // ASCII before ASCII has no modifier.
            [0..0x80, 0..0x80, ..] => 1,
            // Finding a grapheme is slow, and maps repeat themselves.
            _ if starts_twice(text, last) => last.len(),
            _ => text.graphemes(true).next()?.len(),
        };
        let (symbol, rest) = text.split_at(length);
        last = symbol;
        text = rest;
        Some(symbol)
    })
}

fn starts_twice(text: &str, symbol: &str) -> bool {
    !symbol.is_empty() && text.strip_prefix(symbol).is_some_and(|rest| rest.starts_with(symbol))
}

pub(super) fn is_one_symbol(text: &str) -> bool {
    symbols(text).next() == Some(text)
}

/// One symbol, a word or a number. Anything else, such as `.#.`, is a whole row.
pub(super) fn is_cell(text: &str) -> bool {
    is_one_symbol(text) || text.contains(char::is_alphanumeric)
}

/// Whether it has a word other than those for land and water, such as `TRUE`.
pub(super) fn has_word(text: &str) -> bool {
    let is_terrain = |letters: &str| is_usual_land(letters) || is_usual_water(letters);
    text.split(|c: char| !c.is_alphabetic()).any(|letters| is_word(letters) && !is_terrain(letters))
}

/// Whether the letters vary as in a word, unlike the rows `xxoo` and `oXo`.
fn is_word(letters: &str) -> bool {
    let is_new = |&(offset, letter): &(usize, char)| !letters[..offset].contains(letter);
    let different = letters.char_indices().filter(is_new).count();
    let different_besides_route = different - usize::from(letters.contains('o'));
    different_besides_route > 1 && 2 * different > letters.chars().count()
}

/// For a message: nothing for a blank, and the code point for a character that cannot be seen.
pub(super) fn name_of(symbol: &str) -> String {
    let symbol = excerpt(symbol.trim_ascii());
    let is_invisible = |c: char| {
        let is_filler = matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}');
        let is_selector = ('\u{fe00}'..='\u{fe0f}').contains(&c);
        !c.is_ascii() && (c.is_whitespace() || is_format(c) || is_filler || is_selector)
    };
    // In an emoji they are part of the picture.
    if !symbol.chars().all(|c| c.is_ascii() || is_invisible(c)) {
        return symbol;
    }
    let name = |c: char| if c.is_ascii() { c.into() } else { format!("U+{:04X}", u32::from(c)) };
    symbol.chars().map(name).collect()
}

/// Equal but for letter case, the invisible selector after an emoji, or the zeros of `1.0e+00`.
pub(super) fn alike(one: &str, other: &str) -> bool {
    fn bare(symbol: &str) -> &[u8] {
        match symbol.as_bytes() {
            // U+FE0E or U+FE0F.
            [symbol @ .., 0xef, 0xb8, 0x8e | 0x8f] => symbol,
            number @ ([b'0' | b'1', b'.', rest @ ..]
            | [b'0' | b'1', b'e' | b'E', b'+', rest @ ..])
                if rest.iter().all(|c| b"0eE+".contains(c)) =>
            {
                &number[..1]
            }
            symbol => symbol,
        }
    }
    bare(one).eq_ignore_ascii_case(bare(other))
}

/// An empty cell, or a space.
pub(super) fn is_blank(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [] | [b' '])
}

/// Whether it cannot stand in a map as a symbol, as when decoding made it of bytes that are not text.
pub(super) fn is_garbled(symbol: &str) -> bool {
    symbol.contains(is_unprintable)
        || without_format_characters(symbol) != symbol
        || fuses_with_itself(symbol)
}

fn is_unprintable(character: char) -> bool {
    match character {
        '\t' => false,
        '\u{2028}' | '\u{2029}' | char::REPLACEMENT_CHARACTER => true,
        _ => character.is_control(),
    }
}

/// Half a symbol does, such as a lone accent or one letter of a flag.
fn fuses_with_itself(symbol: &str) -> bool {
    symbols(&symbol.repeat(2)).count() != 2 * symbols(symbol).count()
}

pub(super) fn is_usual_land(symbol: &str) -> bool {
    ["#", "x", "1", "true"].iter().any(|land| alike(land, symbol))
}

pub(super) fn is_usual_water(symbol: &str) -> bool {
    [" ", ".", "~", "0", "false"].iter().any(|water| alike(water, symbol))
}

/// The symbols of land and water.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Terrain<'a> {
    pub(super) land: &'a str,
    pub(super) water: &'a str,
}

impl Terrain<'_> {
    /// The puzzle's own.
    pub(super) const STANDARD: Self = Self { land: "#", water: "." };

    pub(super) fn swapped(self) -> Self {
        Self { land: self.water, water: self.land }
    }

    /// Whether people who use these two symbols nearly always mean them this way round.
    pub(super) fn is_usual(self) -> bool {
        let is_background = |symbol: &str| symbol == "." || is_blank(symbol);
        let is = |land, water| alike(land, self.land) && alike(water, self.water);
        let is_on_background = is_background(self.water) && !is_background(self.land);
        is_on_background || is("1", "0") || is("true", "false")
    }
}

/// Whether this marks a route if no option says otherwise: `o` does, and `*` on a map that has `o`.
pub(super) fn is_usual_mark(symbol: &str, symbols_of_map: &[&str]) -> bool {
    symbol == "o" || (symbol == "*" && symbols_of_map.contains(&"o"))
}
