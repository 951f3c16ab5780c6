//! What counts as one symbol, and what symbols usually mean.

use unicode_segmentation::UnicodeSegmentation;

/// The characters as people see them: an emoji with its modifiers is one.
pub(super) fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match text.as_bytes() {
            [0..0x80, 0..0x80, ..] => 1,
            _ => text.graphemes(true).next()?.len(),
        };
        let symbol;
        (symbol, text) = text.split_at(length);
        Some(symbol)
    })
}

pub(super) fn is_one_symbol(text: &str) -> bool {
    symbols(text).next() == Some(text)
}

/// One symbol, a word or a number. Anything else, such as `.#.`, is a whole row.
pub(super) fn is_cell(text: &str) -> bool {
    is_one_symbol(text) || text.contains(char::is_alphanumeric)
}

/// Equal but for letter case, or for the invisible selector after an emoji.
pub(super) fn alike(one: &str, other: &str) -> bool {
    fn bare(symbol: &str) -> &str {
        symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
    }
    bare(one).eq_ignore_ascii_case(bare(other))
}

/// An empty cell, or a space.
pub(super) fn is_blank(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [] | [b' '])
}

/// What decoding makes of bytes that are not text, or half a symbol that fuses with its neighbour.
pub(super) fn is_garbled(symbol: &str) -> bool {
    let is_no_text = |c: char| {
        c.is_control() && c != '\t' || ['\u{2028}', '\u{2029}', '\u{feff}', '\u{fffd}'].contains(&c)
    };
    symbol.contains(is_no_text)
        || symbol.ends_with('\u{200d}')
        || symbols(&symbol.repeat(2)).count() != 2 * symbols(symbol).count()
}

pub(super) fn is_usual_land(symbol: &str) -> bool {
    ["#", "x", "1", "1.", "1.0", "true"].iter().any(|land| alike(land, symbol))
}

pub(super) fn is_usual_water(symbol: &str) -> bool {
    [" ", ".", "~", "0", "0.", "0.0", "false"].iter().any(|water| alike(water, symbol))
}

/// Whether people who use these two symbols nearly always mean them this way round.
pub(super) fn usually(land: &str, water: &str) -> bool {
    let is_background = |symbol: &str| symbol == "." || is_blank(symbol);
    let pairs = [("1", "0"), ("1.0", "0.0"), ("1.", "0."), ("true", "false")];
    is_background(water) && !is_background(land)
        || pairs.iter().any(|pair| alike(pair.0, land) && alike(pair.1, water))
}
