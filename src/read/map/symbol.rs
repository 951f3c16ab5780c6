//! What counts as one symbol, and what symbols usually mean.
//!
//! `unicode-segmentation` would add 18 KB to the bundle, and maps need only emoji and accents.

const JOINER: char = '\u{200d}';

/// A character that only changes the look of the one before it.
fn is_modifier(character: char) -> bool {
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

pub(super) fn symbols_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let symbol;
        (symbol, text) = text.split_at(first_symbol(text).len());
        Some(symbol).filter(|symbol| !symbol.is_empty())
    })
}

/// Whether a word can be a cell by itself. Otherwise it is a whole row, or part of a title.
pub(super) fn is_one_cell(word: &str) -> bool {
    let is_number = matches!(
        word.as_bytes(),
        [b'0' | b'1', b'.', ..] | [b'1'..=b'9', b'0'..=b'9'] | [b'2'..=b'9', b'0'..=b'9', ..]
    );
    first_symbol(word) == word || is_number || alike(word, "true") || alike(word, "false")
}

/// As `==`, which is slow for single bytes in a build for size.
pub(super) fn is_equal(one: &str, other: &str) -> bool {
    if let ([one], [other]) = (one.as_bytes(), other.as_bytes()) {
        one == other
    } else {
        one == other
    }
}

/// Equal but for letter case, or for the invisible selector after an emoji.
pub(super) fn alike(one: &str, other: &str) -> bool {
    fn bare(symbol: &str) -> &[u8] {
        match symbol.as_bytes() {
            [symbol @ .., 0xef, 0xb8, 0x8e | 0x8f] => symbol,
            b" " => &[],
            symbol => symbol,
        }
    }
    match (bare(one), bare(other)) {
        ([one], [other]) => one.eq_ignore_ascii_case(other),
        (one, other) => one.eq_ignore_ascii_case(other),
    }
}

/// An empty cell, or a space.
pub(super) fn is_blank(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [] | [b' '])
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

/// A symbol that is land even on a map that has no other.
pub(super) fn is_usual_land(symbol: &str) -> bool {
    ["#", "1", "x", "true"].iter().any(|land| alike(land, symbol))
}

/// A symbol that is water even on a map that has no other.
pub(super) fn is_usual_water(symbol: &str) -> bool {
    matches!(symbol, "." | "0" | "~")
}

/// The number that a label such as `7`, `r7` or `G` stands for.
pub(super) fn ordinal(label: &str) -> Option<i32> {
    let digit = |sum: i32, letter: u8| {
        letter.is_ascii_alphabetic().then(|| 26 * sum + i32::from(letter % 32))
    };
    let letters = || label.bytes().try_fold(0, digit).filter(|&number| number > 0);
    let number = label.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u16>();
    number.ok().map(i32::from).or_else(|| (label.len() < 4).then(letters)?)
}
