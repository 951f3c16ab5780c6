//! From bytes to lines.

use std::borrow::Cow;

use super::{MapOptions, TOO_LARGE};
use crate::{Error, Limit};

/// Room for the largest map with empty lines between its rows, and for titles.
const MOST_LINES: usize = 3 * Limit::SIDE as usize;

pub(super) const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// UTF-16 if the bytes start with its mark, else UTF-8. Bytes that fit neither become U+FFFD,
/// which is refused later if it stands in a cell and is harmless in a title.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
        units.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
            // The strict check is several times as fast.
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
        }
    }
}

/// Splits at the line ends of any system, and leaves out empty lines at both ends.
pub(super) fn lines(text: &str) -> Result<Vec<&str>, Error> {
    // Old DOS programs end a file with Ctrl-Z.
    let text = text.trim_matches(['\n', '\r', '\u{1a}']);
    let mut lines = vec![text];
    // One line end at a time, since a search for a single character takes a word at each step.
    for end in ['\n', '\r', '\u{b}', '\u{2028}'] {
        for piece in std::mem::take(&mut lines) {
            for line in piece.split(end) {
                if lines.len() == MOST_LINES {
                    return Err(TOO_LARGE);
                }
                lines.push(line.trim_end_matches('\r'));
            }
        }
    }
    Ok(lines)
}

/// Takes back what word processors and web pages do to typed text.
pub(super) fn undo_autocorrect<'a>(row: &'a str, options: &MapOptions<'_>) -> Cow<'a, str> {
    if row.is_ascii() {
        return row.into();
    }
    let mut typed = String::new();
    for character in row.chars() {
        match character {
            _ if options.is_terrain(character.encode_utf8(&mut [0; 4])) => typed.push(character),
            '…' => typed.push_str("..."),
            '\u{a0}' | '\u{202f}' | '\u{3000}' => typed.push(' '),
            '\u{200b}' | '\u{feff}' => {}
            _ => typed.push(character),
        }
    }
    typed.into()
}
