//! From text to lines.

use crate::{Error, Limit};

/// Room for the largest map with empty lines between its rows, and for titles.
const MOST_LINES: usize = 3 * Limit::SIDE as usize;
const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text without what an editor puts round it: a byte order mark, line ends, DOS's Ctrl-Z.
pub(super) fn checked(text: &str) -> Result<&str, Error> {
    if text.len() > Limit::BYTES {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    // Zero bytes alone would be UTF-16 without its mark, for which there is better advice.
    let has = |test: fn(char) -> bool| text.chars().take(1024).any(test);
    let is_binary =
        has(|c| c == '\0') && has(|c| matches!(c, '\u{1}'..='\u{8}' | char::REPLACEMENT_CHARACTER));
    if is_binary || ["%PDF", "{\\rtf", "<svg", "<?xml"].iter().any(|start| text.starts_with(start))
    {
        return Err(Error::NotTextFile);
    }
    Ok(text.trim_matches(|c| LINE_ENDS.contains(&c) || matches!(c, '\u{feff}' | '\u{1a}')))
}

/// Splits at the line ends of any system. `None` if there are more lines than any map has.
pub(super) fn lines(mut text: &str) -> Option<Vec<&str>> {
    let mut lines = Vec::new();
    while let Some(end) = line_end(text) {
        lines.push(&text[..end]);
        let mut after = text[end..].chars();
        text = match after.next() {
            // Python on Windows can write two carriage returns before each line feed.
            Some('\r') => ["\n", "\r\n"].iter().find_map(|end| after.as_str().strip_prefix(end)),
            _ => None,
        }
        .unwrap_or(after.as_str());
        if lines.len() == MOST_LINES {
            return None;
        }
    }
    lines.push(text);
    Some(lines)
}

fn line_end(text: &str) -> Option<usize> {
    // 32 bytes at a time, as long as all are printable ASCII.
    let odd = |word: &[u8; 8]| {
        u64::from_le_bytes(*word).wrapping_sub(0x2020_2020_2020_2020) | u64::from_le_bytes(*word)
    };
    let is_printable = |[a, b, c, d]: &&[[u8; 8]; 4]| {
        (odd(a) | odd(b) | odd(c) | odd(d)) & 0x8080_8080_8080_8080 == 0
    };
    let passed =
        32 * text.as_bytes().as_chunks().0.as_chunks().0.iter().take_while(is_printable).count();
    let is_end = |(place, &byte): (usize, &u8)| {
        matches!(byte, b'\n'..=b'\r' | 0xc2 | 0xe2) && text[passed + place..].starts_with(LINE_ENDS)
    };
    Some(passed + text.as_bytes()[passed..].iter().enumerate().position(is_end)?)
}
