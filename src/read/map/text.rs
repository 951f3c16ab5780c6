//! From text to lines.

use std::borrow::Cow;

use memchr::{memchr2, memmem};

use crate::{Error, Limit};

/// Room for the largest map with empty lines between its rows, and for titles.
pub(super) const MOST_LINES: usize = 3 * Limit::SIDE as usize;
/// A line that is longer cannot be a row, whatever its cells.
const MOST_LINE_BYTES: usize = 64 * Limit::SIDE as usize;
/// So much of a line's start tells its form.
const HEAD_CHARACTERS: usize = 256;
/// A line with more bytes is taken to be a row, and no title.
const MOST_TITLE_BYTES: usize = 256;
/// So much of a file's start tells whether it is text.
const SAMPLE_CHARACTERS: usize = 1024;
const FENCE: &str = "```";
const CTRL_Z: u8 = 0x1a;

/// Refuses a text that is too large, or that was decoded from a picture or a document.
pub(super) fn require_plain_text(text: &str) -> Result<(), Error> {
    if text.len() > Limit::BYTES {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    // Zero bytes alone would be UTF-16 without its mark, for which there is better advice.
    let has = |test: fn(char) -> bool| text.chars().take(SAMPLE_CHARACTERS).any(test);
    let is_binary = has(|c| c == '\0') && has(|c| matches!(c, '\u{1}'..='\u{8}' | '\u{fffd}'));
    let is_document = ["%PDF", "{\\rtf", "<svg", "<?xml"].iter().any(|tag| text.starts_with(tag));
    if is_binary || is_document {
        return Err(Error::NotTextFile);
    }
    Ok(())
}

/// The text without what an editor puts round it: a byte order mark, line ends, DOS's Ctrl-Z.
pub(super) fn trimmed(text: &str) -> &str {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let is_content = |byte| !matches!(byte, b'\n' | b'\r' | CTRL_Z);
    let Some(last) = text.bytes().rposition(is_content) else { return "" };
    let first = text.bytes().position(is_content).unwrap_or(0);
    &text[first..=last]
}

/// Turns the rare line ends into line feeds, as far as a map can have lines.
pub(super) fn with_usual_line_ends(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for end in ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'] {
        if text.contains(end) {
            text = text.replacen(end, "\n", MOST_LINES).into();
        }
    }
    text
}

/// What stands between Markdown's fences.
pub(super) struct CodeBlock<'a> {
    pub(super) inside: &'a str,
    /// The text before it and after it.
    pub(super) outside: [&'a str; 2],
}

/// From the first fence to the last.
pub(super) fn code_block(text: &str) -> Option<CodeBlock<'_>> {
    let opening = memmem::find(text.as_bytes(), FENCE.as_bytes())?;
    let after_opening = &text[opening + FENCE.len()..];
    let (beside_opening, Some(below_opening)) = first_line(after_opening) else { return None };
    if beside_opening.contains('`') {
        return None;
    }
    // In chats, people type the first row where a language's name belongs. A row's first symbol is
    // no letter, or comes again below.
    let starts_row = |first: char| !first.is_alphabetic() || below_opening.contains(first);
    let has_row_beside_opening = beside_opening.trim_start().starts_with(starts_row);
    let rest = if has_row_beside_opening { after_opening } else { below_opening };
    let closing = memmem::rfind(rest.as_bytes(), FENCE.as_bytes())?;
    let (inside, after) = rest.split_at(closing);
    Some(CodeBlock { inside: inside.trim_end_matches(' '), outside: [&text[..opening], after] })
}

/// Splits at LF, CR LF and CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (line, after) = first_line(rest?);
        rest = after;
        Some(line)
    })
}

/// The first line and, if it has a line end, the text after that.
fn first_line(text: &str) -> (&str, Option<&str>) {
    let Some(end) = memchr2(b'\n', b'\r', text.as_bytes()) else { return (text, None) };
    let (line, rest) = text.split_at(end);
    // Python on Windows can write two carriage returns before each line feed.
    (line, ["\n", "\r\n", "\r\r\n", "\r"].iter().find_map(|end| rest.strip_prefix(end)))
}

/// The lines, or `None` if they are too many or too long for a map. This refuses a map that is too
/// large before its millions of cells are split.
pub(super) fn limited_lines(text: &str) -> Option<Vec<&str>> {
    let lines: Vec<&str> = lines(text).take(MOST_LINES + 1).collect();
    let long_lines = lines.iter().filter(|line| line.len() > MOST_TITLE_BYTES).count();
    let fit = lines.len() <= MOST_LINES
        && long_lines <= Limit::SIDE as usize
        && lines.iter().all(|line| line.len() <= MOST_LINE_BYTES);
    fit.then_some(lines)
}

/// Enough of a line to tell its form.
pub(super) fn head(line: &str) -> &str {
    line.char_indices().nth(HEAD_CHARACTERS).map_or(line, |(end, _)| &line[..end])
}
