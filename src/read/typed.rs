//! Takes back what chats, word processors and web pages do to typed text.

use std::borrow::Cow;

const JOINER: char = '\u{200d}';

/// The format characters of Unicode that show nothing, such as marks of direction.
pub(crate) fn is_format(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0001}'..='\u{e007f}'
    )
}

/// Those that are part of an emoji stay.
pub(crate) fn without_format_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_format) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let after = characters.peek().copied();
        if !is_format(character) || is_in_emoji(kept.chars().next_back(), character, after) {
            kept.push(character);
        }
    }
    kept.into()
}

/// A joiner stands between two pictures, and tags follow a flag.
fn is_in_emoji(before: Option<char>, character: char, after: Option<char>) -> bool {
    let is_picture = |other: char| !other.is_ascii() && !is_format(other);
    let is_tag = |other: char| ('\u{e0020}'..='\u{e007f}').contains(&other);
    if character == JOINER {
        return before.is_some_and(is_picture) && after.is_some_and(is_picture);
    }
    is_tag(character) && before.is_some_and(|before| before == '🏴' || is_tag(before))
}

/// The symbols that were typed where this one stands, if they were others.
pub(crate) fn typed_for(symbol: &str) -> Option<&'static [&'static str]> {
    match symbol {
        "…" => Some(&["."; 3]),
        "\t" | "\u{a0}" | "\u{202f}" | "\u{3000}" => Some(&[" "]),
        _ => None,
    }
}

/// A whole line with both taken back.
pub(crate) fn as_typed(line: &str) -> String {
    if line.is_ascii() {
        return line.replace('\t', " ");
    }
    let mut typed = String::with_capacity(line.len());
    for symbol in without_format_characters(line).split_inclusive(|_| true) {
        match typed_for(symbol) {
            Some(symbols) => typed.extend(symbols.iter().copied()),
            None => typed.push_str(symbol),
        }
    }
    typed
}
