//! Takes back what chats, word processors and web pages do to typed text.

use std::borrow::Cow;
use std::ops::Range;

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

/// What was typed where this character stands, if that was something else.
pub(crate) fn typed_for(character: char) -> Option<&'static str> {
    match character {
        '…' => Some("..."),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(" "),
        _ => None,
    }
}

/// Format characters that are part of an emoji stay.
pub(crate) fn without_format_characters(text: &str) -> Cow<'_, str> {
    retyped(text, |_| None)
}

/// Without format characters, and with every other one as it was typed.
pub(crate) fn as_typed(text: &str) -> Cow<'_, str> {
    retyped(text, typed_for)
}

/// Drops format characters, and replaces the others for which `replacement` gives a text.
fn retyped(text: &str, replacement: fn(char) -> Option<&'static str>) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    // `typed` stands for the text up to `copied`, and the text is read up to `end`.
    let mut typed = String::new();
    let mut copied = 0;
    let mut end = 0;
    loop {
        let start = text.len() - after_usual(&text.as_bytes()[end..]).len();
        let Some(character) = text[start..].chars().next() else { break };
        end = start + character.len_utf8();
        let instead = if !is_format(character) {
            replacement(character)
        } else if is_in_emoji(character, text, copied..start) {
            None
        } else {
            Some("")
        };
        if let Some(instead) = instead {
            if copied < start {
                typed.push_str(&text[copied..start]);
            }
            typed.push_str(instead);
            copied = end;
        }
    }
    let is_unchanged = copied == 0;
    if is_unchanged { text.into() } else { (typed + &text[copied..]).into() }
}

/// Skips the UTF-8 of characters that never change: ASCII, the letters of Europe and most emoji.
/// Texts have megabytes, so these are not even decoded.
fn after_usual(mut text: &[u8]) -> &[u8] {
    while let [0..0x80, after @ ..]
    | [0xc3..=0xd7, _, after @ ..]
    | [0xf0, 0x9f, _, _, after @ ..] = text
    {
        text = after;
    }
    text
}

/// In an emoji, a joiner stands between two pictures, and tags follow a flag. `kept` is the unchanged
/// part of the text that leads up to the character.
fn is_in_emoji(character: char, text: &str, kept: Range<usize>) -> bool {
    let is_picture = |other: char| !other.is_ascii() && !is_format(other);
    let is_tag = |other: char| matches!(other, '\u{e0020}'..='\u{e007f}');
    if character == JOINER {
        let after = &text[kept.end + JOINER.len_utf8()..];
        return text[kept].ends_with(is_picture) && after.starts_with(is_picture);
    }
    is_tag(character) && text[kept].ends_with(|before| before == '🏴' || is_tag(before))
}
