//! A map in a program's notation: a list of strings or of lists, in JSON, Python, JavaScript, Java,
//! C or MATLAB, or one string with `\n` in it. No library reads all of these.

use std::ops::Range;

use memchr::{memchr3, memmem, memrchr2, memrchr3};

use super::symbol::is_cell;
use super::text::{MOST_LINES, head, lines};
use super::{Reader, split};
use crate::Error;
use crate::read::typed::without_format_characters;

pub(super) struct List<'a> {
    /// A line for each row.
    pub(super) lines: String,
    /// The text before it and after it.
    pub(super) outside: [&'a str; 2],
}

impl List<'_> {
    /// Whether anything of substance stands outside the list.
    pub(super) fn has_more(&self) -> bool {
        let is_substance = |c: char| !c.is_whitespace() && !"()[]{},;".contains(c);
        self.outside.iter().any(|text| text.contains(is_substance))
    }
}

/// A part of the text that may be the map. Other lists hold a size, tags or a remark in a title.
struct Candidate {
    rows: Vec<String>,
    place: Range<usize>,
    /// Its bytes with their brackets, but without the comments between its groups.
    length: usize,
    is_broken: bool,
}

impl Candidate {
    fn sample(&self) -> impl ExactSizeIterator<Item = &String> {
        self.rows.iter().take(8)
    }

    fn looks_like_map(&self) -> bool {
        let rows = self.sample().filter(|row| split::looks_like_row(row)).count();
        rows >= 3 && 2 * rows > self.sample().len()
    }

    /// A map of one or two rows has too little form to be known by.
    fn could_be_map(&self, text: &str) -> bool {
        let is_most_of_text = 2 * self.length > text.len();
        is_most_of_text && !self.sample().all(|row| split::is_prose(row))
    }
}

/// The first two that look like maps, or else the one that could be a map.
fn likeliest(candidates: impl Iterator<Item = Candidate>, text: &str) -> Vec<Candidate> {
    let mut maps = Vec::new();
    let mut possible = Vec::new();
    for candidate in candidates {
        if candidate.looks_like_map() {
            maps.push(candidate);
        } else if candidate.could_be_map(text) {
            possible.push(candidate);
        }
        if maps.len() == 2 {
            break;
        }
    }
    if maps.is_empty() { possible } else { maps }
}

/// `None` if the text is no list.
pub(super) fn find<'a>(text: &'a str, reader: &Reader<'_>) -> Result<Option<List<'a>>, Error> {
    let mut maps = likeliest(one_string(text).into_iter(), text);
    if maps.is_empty() {
        let groups = innermost_brackets(text).ok_or(reader.too_large())?;
        let runs = groups.chunk_by(|one, next| are_rows(text, one, next));
        maps = likeliest(runs.map(|run| candidate(text, run)), text);
    }
    let Some(Candidate { rows, place, is_broken, .. }) = maps.first() else { return Ok(None) };
    let row = rows.len() as i32;
    let is_closed = matches!(code(&text[place.end..]).nth(1), Some(']' | '}'));
    if rows.len() > MOST_LINES {
        return Err(reader.too_large());
    } else if *is_broken || is_nested(text, place) && !is_closed {
        return Err(Error::BrokenList { row });
    } else if maps.len() > 1 {
        return Err(Error::SeveralMaps { row });
    }
    // Escapes may have stood for format characters.
    let lines = without_format_characters(&rows.join("\n")).into_owned();
    Ok(Some(List { lines, outside: [&text[..place.start], &text[place.end..]] }))
}

/// The first string with `\n` in it, if that stands between rows.
fn one_string(text: &str) -> Option<Candidate> {
    let line_end = memmem::find(text.as_bytes(), b"\\n")?;
    let start = memrchr2(b'"', b'\'', &text.as_bytes()[..line_end])?;
    let (string, rest) = string(&text[start..])?;
    let rows: Vec<_> = lines(&string).take(MOST_LINES + 1).map(str::to_owned).collect();
    let has_rows = rows[1..].iter().any(|row| !row.is_empty());
    let place = start..text.len() - rest.len();
    has_rows.then(|| Candidate { rows, length: place.len() + 2, place, is_broken: false })
}

/// The inside of each pair of brackets that holds no other. `None` if they are too many.
fn innermost_brackets(text: &str) -> Option<Vec<Range<usize>>> {
    let (bytes, mut groups, mut from) = (text.as_bytes(), Vec::new(), 0);
    let mut is_comment = false;
    for _ in 0..MOST_LINES {
        let Some(first) = memchr3(b'[', b'{', b'(', &bytes[from..]) else { return Some(groups) };
        let closing = memchr3(b']', b'}', b')', &bytes[from + first..]);
        let end = closing.map_or(text.len(), |length| from + first + length);
        let start = memrchr3(b'[', b'{', b'(', &bytes[..end])? + 1;
        if let Some((_, line)) = text[from..start].rsplit_once('\n') {
            is_comment = code(line).next().is_none();
        }
        // A list may be cut off, but a lone bracket in a title starts none.
        let starts_list = text[start..end].trim_start().starts_with(['"', '\'', '0', '1']);
        if !is_comment && (closing.is_some() || starts_list) {
            groups.push(start..end);
        }
        from = end;
    }
    None
}

/// The characters that are no spaces, commas or comments.
fn code(text: &str) -> impl Iterator<Item = char> {
    let mut is_comment = false;
    text.chars().filter(move |&c| {
        is_comment = c != '\n' && (is_comment || c == '#' || c == '/');
        !is_comment && !c.is_whitespace() && c != ','
    })
}

/// Whether two groups are neighbouring rows of one list.
fn are_rows(text: &str, one: &Range<usize>, next: &Range<usize>) -> bool {
    let opening = |group: &Range<usize>| text.as_bytes()[group.start - 1];
    let is_row =
        |group: &Range<usize>| !holds_rows(&text[group.clone()]) && !is_remark(text, group);
    let are_adjacent = code(&text[one.end + 1..next.start - 1]).next().is_none();
    are_adjacent && opening(one) == opening(next) && is_row(one) && is_row(next)
}

/// Whether a group stands beside a word and looks like no row, as in `Exercise [1]`.
fn is_remark(text: &str, group: &Range<usize>) -> bool {
    let before = text[..group.start - 1].trim_end_matches([' ', ':']);
    let after = text.get(group.end + 1..).unwrap_or_default().trim_start_matches(' ');
    let is_beside_word =
        before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
    is_beside_word && !split::looks_like_row(&text[group.clone()])
}

/// Whether a list's strings are whole rows, such as `"..."`, and not cells.
fn holds_rows(list: &str) -> bool {
    matches!(&strings(head(list)).0[..], [first, _, ..] if !first.is_empty() && !is_cell(first))
}

/// The rows are a run's groups, or one group's strings, or its parts between `;` as in MATLAB.
fn candidate(text: &str, run: &[Range<usize>]) -> Candidate {
    let place = run[0].start..run[run.len() - 1].end;
    let inside = &text[place.clone()];
    let is_quoted = code(inside).next().is_some_and(|first| closing_quote(first).is_some());
    let (rows, is_whole) = if run.len() > 1 {
        (run.iter().map(|group| on_one_line(&text[group.clone()])).collect(), true)
    } else if is_quoted && is_nested(text, &place) && !holds_rows(inside) {
        (vec![on_one_line(inside)], true)
    } else if is_quoted {
        strings(inside)
    } else {
        let rows = inside.split(';').flat_map(lines).take(MOST_LINES + 1);
        (rows.filter(|row| !row.trim().is_empty()).map(on_one_line).collect(), true)
    };
    let length = run.iter().map(|group| group.len() + ",[]".len()).sum();
    Candidate { rows, length, is_broken: !is_whole || place.end == text.len(), place }
}

fn is_nested(text: &str, place: &Range<usize>) -> bool {
    let before = text[..place.start].strip_suffix(['[', '{', '(']);
    before.is_some_and(|before| before.trim_end().ends_with(['[', '{']))
}

fn on_one_line(row: &str) -> String {
    let row = row.trim();
    lines(row.strip_suffix(',').unwrap_or(row)).flat_map(|line| [line, " "]).collect()
}

/// The strings of a list, and whether it holds nothing else.
fn strings(mut list: &str) -> (Vec<String>, bool) {
    let mut items = Vec::new();
    while items.len() <= MOST_LINES {
        list = list.trim_start_matches([' ', '\t', '\r', '\n', ',', ';']);
        if list.starts_with(['#', '/']) {
            list = list.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some((item, rest)) = string(list) {
            items.push(item.trim_end_matches(['\r', '\n']).to_owned());
            list = rest;
        } else {
            break;
        }
    }
    (items, list.is_empty())
}

/// The quoted string that the text starts with, and the text after it.
fn string(text: &str) -> Option<(String, &str)> {
    let mut characters = text.chars();
    let closing = closing_quote(characters.next()?)?;
    let mut string = String::new();
    loop {
        match characters.next()? {
            '\\' => string.push(escaped(&mut characters)?),
            '\n' => return None,
            c if c == closing => return Some((string, characters.as_str())),
            c => string.push(c),
        }
    }
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// What follows a backslash.
fn escaped(text: &mut std::str::Chars<'_>) -> Option<char> {
    match text.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let mut rest = text.as_str();
            let units = std::iter::from_fn(|| {
                let digits;
                (digits, rest) = rest.strip_prefix("\\u").unwrap_or(rest).split_at_checked(4)?;
                u16::from_str_radix(digits, 16).ok()
            });
            let character = char::decode_utf16(units).next()?.ok();
            *text = rest.chars();
            character
        }
        other => Some(other),
    }
}
