//! From what a terminal was sent to lines. An output may have megabytes, so this goes by bytes.

use super::TOO_LARGE;
use crate::read::typed::as_typed;
use crate::{Error, Limit};

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;

/// As they were typed, without colour codes. A run of empty lines becomes one.
pub(in crate::program) fn lines_of(output: &str) -> Result<Vec<String>, Error> {
    if output.len() > Limit::OUTPUT_BYTES {
        return Err(TOO_LARGE);
    }
    let mut lines = Vec::new();
    let mut rest = after_line_ends(output);
    for _ in 0..Limit::OUTPUT_LINES {
        if rest.is_empty() {
            break;
        }
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = rest.split_at(end);
        rest = after_line_ends(after);
        lines.push(as_typed(&without_codes(line)).into_owned());
        // Python on Windows can write two carriage returns before each line feed.
        let between = &after[..after.len() - rest.len()];
        if !["", "\n", "\r", "\r\n", "\r\r\n"].contains(&between) {
            lines.push(String::new());
        }
    }
    if rest.is_empty() { Ok(lines) } else { Err(TOO_LARGE) }
}

fn after_line_ends(text: &str) -> &str {
    let mut rest = text.as_bytes();
    while let [b'\n' | b'\r', after @ ..] = rest {
        rest = after;
    }
    &text[text.len() - rest.len()..]
}

/// Without escape sequences and control characters, and with spaces for tabs.
fn without_codes(line: &str) -> String {
    let mut shown = line.as_bytes().to_vec();
    let mut length = 0;
    let mut rest = line.as_bytes();
    while let &[byte, ref after @ ..] = rest {
        rest = if byte == ESCAPE { after_sequence(after) } else { after };
        if byte >= b' ' || byte == b'\t' {
            shown[length] = if byte == b'\t' { b' ' } else { byte };
            length += 1;
        }
    }
    shown.truncate(length);
    // Only whole characters were left out.
    String::from_utf8(shown).unwrap_or_default()
}

/// As in ECMA-48: a window's title ends with a bell, and any other sequence with its final byte.
fn after_sequence(mut rest: &[u8]) -> &[u8] {
    if let [b']', ..] = rest {
        return &rest[memchr::memchr2(BELL, ESCAPE, rest).unwrap_or(rest.len())..];
    }
    let mut last_parameter = b'/';
    if let [b'[', after @ ..] = rest {
        (rest, last_parameter) = (after, b'?');
    }
    while let &[byte @ b' '..=b'~', ref after @ ..] = rest {
        rest = after;
        if byte > last_parameter {
            break;
        }
    }
    rest
}
