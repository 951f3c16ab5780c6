//! What counts as one symbol, and what symbols usually mean.

use unicode_segmentation::UnicodeSegmentation;

use crate::error::excerpt;
use crate::read::typed::{is_format, without_format_characters};

/// What underlines, frames and the quotes round a text are made of.
pub(super) const DECORATION: &str = "=-_*+\"'`";

/// The characters as people see them: an emoji with its modifiers is one.
pub(super) fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    let mut last = "";
    std::iter::from_fn(move || {
        let length = match text.as_bytes() {
            [0..0x80, 0..0x80, ..] => 1,
            // Finding a grapheme is slow, and maps repeat themselves.
            _ if starts_twice(text, last) => last.len(),
            _ => text.graphemes(true).next()?.len(),
        };
        (last, text) = text.split_at(length);
        Some(last)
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

/// Whether it has letters that vary as in a word, unlike `xxoo` and `oXo`. `TRUE` is a cell.
pub(super) fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        let is_new = |&(place, letter): &(usize, char)| !letters[..place].contains(letter);
        let different = letters.char_indices().filter(is_new).count();
        let marks = usize::from(letters.contains('o'));
        different - marks > 1 && 2 * different > letters.chars().count()
    };
    let is_cell = |letters: &str| is_usual_land(letters) || is_usual_water(letters);
    text.split(|c: char| !c.is_alphabetic()).any(|letters| is_word(letters) && !is_cell(letters))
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

/// What decoding makes of bytes that are not text, or half a symbol that fuses with its neighbour.
pub(super) fn is_garbled(symbol: &str) -> bool {
    let is_no_text =
        |c: char| c.is_control() && c != '\t' || ['\u{2028}', '\u{2029}', '\u{fffd}'].contains(&c);
    symbol.contains(is_no_text)
        || without_format_characters(symbol) != symbol
        || symbols(&symbol.repeat(2)).count() != 2 * symbols(symbol).count()
}

pub(super) fn is_usual_land(symbol: &str) -> bool {
    ["#", "x", "1", "true"].iter().any(|land| alike(land, symbol))
}

pub(super) fn is_usual_water(symbol: &str) -> bool {
    [" ", ".", "~", "0", "false"].iter().any(|water| alike(water, symbol))
}

/// Whether people who use these two symbols nearly always mean them this way round.
pub(super) fn usually(land: &str, water: &str) -> bool {
    let is_background = |symbol: &str| symbol == "." || is_blank(symbol);
    let pairs = [("1", "0"), ("true", "false")];
    is_background(water) && !is_background(land)
        || pairs.iter().any(|pair| alike(pair.0, land) && alike(pair.1, water))
}
