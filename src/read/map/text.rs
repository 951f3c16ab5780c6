//! From text to lines.

use std::borrow::Cow;

use memchr::{memchr2, memmem};

use crate::{Error, Limit};

/// Room for the largest map with empty lines between its rows, and for titles.
pub(super) const MOST_LINES: usize = 3 * Limit::SIDE as usize;
/// A line that is longer cannot be a row, whatever its cells.
const MOST_LINE_BYTES: usize = 64 * Limit::SIDE as usize;

/// The text without what an editor puts round it: a byte order mark, line ends, DOS's Ctrl-Z.
pub(super) fn checked(text: &str) -> Result<&str, Error> {
    if text.len() > Limit::BYTES {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    // Zero bytes alone would be UTF-16 without its mark, for which there is better advice.
    let has = |test: fn(char) -> bool| text.chars().take(1024).any(test);
    let is_binary = has(|c| c == '\0') && has(|c| matches!(c, '\u{1}'..='\u{8}' | '\u{fffd}'));
    let is_document = ["%PDF", "{\\rtf", "<svg", "<?xml"].iter().any(|tag| text.starts_with(tag));
    if is_binary || is_document {
        return Err(Error::NotTextFile);
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let is_content = |byte| !matches!(byte, b'\n' | b'\r' | 0x1a);
    let text = &text[..text.bytes().rposition(is_content).map_or(0, |last| last + 1)];
    Ok(&text[text.bytes().position(is_content).unwrap_or(0)..])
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

/// A text, divided at the opening of a Markdown fence and at its end.
pub(super) struct Fence<'a> {
    pub(super) inside: &'a str,
    pub(super) outside: [&'a str; 2],
}

pub(super) fn fence(text: &str) -> Option<Fence<'_>> {
    let opening = memmem::find(text.as_bytes(), b"```")?;
    let after_opening = &text[opening + 3..];
    let (first, rest) = first_line(after_opening);
    let rest = rest.filter(|_| !first.contains('`'))?;
    // In chats, people type the first row where a language's name belongs.
    let starts_name = |start: char| start.is_alphabetic() && !rest.contains(start);
    let is_row = first.trim_start().chars().next().is_some_and(|start| !starts_name(start));
    let rest = if is_row { after_opening } else { rest };
    let (inside, after) = rest.split_at(memmem::rfind(rest.as_bytes(), b"```")?);
    Some(Fence { inside: inside.trim_end_matches(' '), outside: [&text[..opening], after] })
}

/// Splits at LF, CR LF and CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = first_line(rest?);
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

/// `None` if they are too many or too long. Long lines are rows and not titles, so that a map that is too
/// large is refused before its millions of cells are split.
pub(super) fn limited_lines(text: &str) -> Option<Vec<&str>> {
    let lines: Vec<&str> = lines(text).take(MOST_LINES + 1).collect();
    let long_lines = lines.iter().filter(|line| line.len() > 256).count();
    let fit = lines.len() <= MOST_LINES
        && long_lines <= Limit::SIDE as usize
        && lines.iter().all(|line| line.len() <= MOST_LINE_BYTES);
    fit.then_some(lines)
}

/// Enough of a line to tell its form.
pub(super) fn head(line: &str) -> &str {
    line.char_indices().nth(256).map_or(line, |(end, _)| &line[..end])
}
