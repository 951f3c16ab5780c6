//! What counts as one symbol, and what symbols usually mean.
//!
//! `unicode-segmentation` would add 18 KB to the bundle, and maps need only emoji and accents.

const JOINER: char = '\u{200d}';

/// A character that only changes the look of the one before it.
pub(super) fn is_modifier(character: char) -> bool {
    matches!(
        character,
        '\u{300}'..='\u{36f}' | JOINER | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}'
    )
}

/// The first character of `text` with all that modifies it.
pub(super) fn first_symbol(text: &str) -> &str {
    if let [0..0x80, 0..0x80, ..] = text.as_bytes() {
        return &text[..1];
    }
    let is_flag_letter = |character| matches!(character, '\u{1f1e6}'..='\u{1f1ff}');
    let mut previous = None;
    for (end, character) in text.char_indices() {
        let continues = previous.is_none_or(|previous| {
            let completes_flag = end == 4 && is_flag_letter(previous) && is_flag_letter(character);
            is_modifier(character) || previous == JOINER || completes_flag
        });
        if !continues {
            return &text[..end];
        }
        previous = Some(character);
    }
    text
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
    matches!(symbol, "" | " ")
}

/// What decoding makes of bytes that are not text.
pub(super) fn is_garbled(symbol: &str) -> bool {
    // Half a symbol would fuse with its neighbour when the map is written.
    symbol.starts_with(is_modifier)
        || symbol.ends_with(JOINER)
        || symbol
            .contains(|c: char| c == char::REPLACEMENT_CHARACTER || c.is_control() && c != '\t')
}

/// Whether people who use these two symbols usually mean them this way round.
pub(super) fn usually(land: &str, water: &str) -> bool {
    let is_background = |symbol: &str| symbol == "." || is_blank(symbol);
    let pairs = [("1", "0"), ("1.0", "0.0"), ("1.", "0."), ("true", "false")];
    is_background(water) && !is_background(land)
        || pairs.iter().any(|pair| alike(pair.0, land) && alike(pair.1, water))
}

/// A symbol that is water even on a map that has no other.
pub(super) fn is_usual_water(symbol: &str) -> bool {
    matches!(symbol, "." | "0" | "~")
}
