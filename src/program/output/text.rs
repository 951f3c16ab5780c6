//! From what a terminal was sent to lines. An output may have megabytes, so this goes by bytes.

use super::TOO_LARGE;
use crate::read::typed::as_typed;
use crate::{Error, Limit};

/// The lines without colour codes, and without what a word processor made of them. A run of empty
/// lines becomes one.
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
        let shown: String = anstream::adapter::strip_str(line).collect();
        lines.push(as_typed(&shown.replace('\t', " ")).into_owned());
        // Python on Windows can write two carriage returns before each line feed.
        let between = &after[..after.len() - rest.len()];
        let has_empty_line = !["", "\n", "\r", "\r\n", "\r\r\n"].contains(&between);
        if has_empty_line {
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
