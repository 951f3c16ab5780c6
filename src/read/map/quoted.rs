//! Strings as programming languages write them, with quotes and escapes.

use std::str::Chars;

use super::text::MOST_LINES;

pub(super) struct StringList {
    pub(super) strings: Vec<String>,
    /// False if something else follows them.
    pub(super) is_whole: bool,
}

/// The strings at the start of a list, each without its line end. Comments may stand between them.
pub(super) fn strings_of(mut list: &str) -> StringList {
    let mut strings = Vec::new();
    while strings.len() <= MOST_LINES {
        list = list.trim_start_matches([' ', '\t', '\r', '\n', ',', ';']);
        if list.starts_with(['#', '/']) {
            list = list.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some((string, rest)) = leading_string(list) {
            strings.push(string.trim_end_matches(['\r', '\n']).to_owned());
            list = rest;
        } else {
            break;
        }
    }
    StringList { strings, is_whole: list.is_empty() }
}

/// The quoted string that the text starts with, and the text after it.
pub(super) fn leading_string(text: &str) -> Option<(String, &str)> {
    let mut characters = text.chars();
    let closing = closing_quote(characters.next()?)?;
    let mut string = String::new();
    loop {
        match characters.next()? {
            '\\' => string.push(take_escaped(&mut characters)?),
            '\n' => return None,
            c if c == closing => return Some((string, characters.as_str())),
            c => string.push(c),
        }
    }
}

/// `None` if the character opens no string.
pub(super) fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// Takes what follows a backslash, and gives the character that it stands for.
fn take_escaped(text: &mut Chars<'_>) -> Option<char> {
    match text.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => take_utf16(text),
        other => Some(other),
    }
}

/// Takes the four hex digits after `\u`, and a second such escape if the character needs two.
fn take_utf16(text: &mut Chars<'_>) -> Option<char> {
    let mut rest = text.as_str();
    let units = std::iter::from_fn(|| {
        let (digits, after) = rest.strip_prefix("\\u").unwrap_or(rest).split_at_checked(4)?;
        rest = after;
        u16::from_str_radix(digits, 16).ok()
    });
    let character = char::decode_utf16(units).next()?.ok();
    *text = rest.chars();
    character
}
