//! A map in a program's notation: a list of strings or of lists, in JSON, Python, JavaScript, Java,
//! C or MATLAB, or one string with `\n` in it. No library reads all of these.
//!
//! A *group* is the inside of a pair of brackets that holds no other brackets.

use std::ops::Range;

use memchr::{memchr3, memmem, memrchr2, memrchr3};

use super::quoted::{closing_quote, leading_string, strings_of};
use super::symbol::is_cell;
use super::text::{MOST_LINES, head, lines};
use super::{LEAST_SIDE, Reader, split};
use crate::Error;
use crate::read::typed::without_format_characters;

/// So many rows tell whether a list is a map.
const SAMPLE_ROWS: usize = 8;

pub(super) struct List<'a> {
    /// A line for each row.
    pub(super) lines: String,
    /// The text before it and after it.
    pub(super) outside: [&'a str; 2],
}

impl List<'_> {
    /// Whether anything of substance stands outside the list.
    pub(super) fn has_text_outside(&self) -> bool {
        let is_substance = |c: char| !c.is_whitespace() && !"()[]{},;".contains(c);
        self.outside.iter().any(|text| text.contains(is_substance))
    }
}

/// A part of the text that may be the map. Other lists hold a size, tags or a remark in a title.
struct PossibleList {
    rows: Vec<String>,
    /// Where it stands in the text.
    span: Range<usize>,
    /// The number of its bytes with their brackets, but without the comments between its groups.
    length: usize,
    is_broken: bool,
}

impl PossibleList {
    fn sample(&self) -> impl ExactSizeIterator<Item = &String> {
        self.rows.iter().take(SAMPLE_ROWS)
    }

    fn looks_like_map(&self) -> bool {
        let rows = self.sample().filter(|row| split::looks_like_row(row)).count();
        rows >= LEAST_SIDE && 2 * rows > self.sample().len()
    }

    /// A map of one or two rows does not look like one. It is taken if it is most of the text, and no prose.
    fn could_be_map(&self, text: &str) -> bool {
        let is_most_of_text = 2 * self.length > text.len();
        is_most_of_text && !self.sample().all(|row| split::is_prose(row))
    }
}

/// The first two that look like maps, or else the one that could be a map.
fn likeliest(candidates: impl Iterator<Item = PossibleList>, text: &str) -> Vec<PossibleList> {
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
        let groups = find_groups(text).ok_or(reader.too_large())?;
        let runs = groups.chunk_by(|one, next| are_rows(text, one, next));
        maps = likeliest(runs.map(|run| list_of_groups(text, run)), text);
    }
    let Some(PossibleList { rows, span, is_broken, .. }) = maps.first() else { return Ok(None) };
    // Any fault comes after the rows that were read.
    let row = rows.len() as i32;
    if rows.len() > MOST_LINES {
        return Err(reader.too_large());
    }
    if *is_broken || lacks_outer_bracket(text, span) {
        return Err(Error::BrokenList { row });
    }
    if maps.len() > 1 {
        return Err(Error::SeveralMaps { row });
    }
    // Escapes may have stood for format characters.
    let lines = without_format_characters(&rows.join("\n")).into_owned();
    Ok(Some(List { lines, outside: [&text[..span.start], &text[span.end..]] }))
}

/// The first string with `\n` in it, if that stands between rows.
fn one_string(text: &str) -> Option<PossibleList> {
    let line_end = memmem::find(text.as_bytes(), b"\\n")?;
    let start = memrchr2(b'"', b'\'', &text.as_bytes()[..line_end])?;
    let (string, rest) = leading_string(&text[start..])?;
    let rows: Vec<_> = lines(&string).take(MOST_LINES + 1).map(str::to_owned).collect();
    if rows[1..].iter().all(String::is_empty) {
        return None;
    }
    let span = start..text.len() - rest.len();
    Some(PossibleList { rows, length: span.len() + "[]".len(), span, is_broken: false })
}

/// The groups that are not in a comment. `None` if they are too many.
fn find_groups(text: &str) -> Option<Vec<Range<usize>>> {
    let bytes = text.as_bytes();
    let mut groups = Vec::new();
    let mut from = 0;
    let mut is_comment = false;
    for _ in 0..MOST_LINES {
        let Some(to_opening) = memchr3(b'[', b'{', b'(', &bytes[from..]) else {
            return Some(groups);
        };
        let opening = from + to_opening;
        let closing = memchr3(b']', b'}', b')', &bytes[opening..]);
        let end = closing.map_or(text.len(), |length| opening + length);
        // The group starts after the last opening bracket before its end.
        let start = memrchr3(b'[', b'{', b'(', &bytes[..end])? + 1;
        // On a new line, it is in a comment unless its own bracket or something before that is code.
        if let Some((_, line)) = text[from..start].rsplit_once('\n') {
            is_comment = code_characters(line).next().is_none();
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
fn code_characters(text: &str) -> impl Iterator<Item = char> {
    let mut is_comment = false;
    text.chars().filter(move |&c| {
        match c {
            '#' | '/' => is_comment = true,
            '\n' => is_comment = false,
            _ => {}
        }
        !is_comment && !c.is_whitespace() && c != ','
    })
}

/// Whether two groups are neighbouring rows of one list.
fn are_rows(text: &str, one: &Range<usize>, next: &Range<usize>) -> bool {
    let opening = |group: &Range<usize>| text.as_bytes()[group.start - 1];
    let is_row =
        |group: &Range<usize>| !holds_rows(&text[group.clone()]) && !is_remark(text, group);
    let are_adjacent = code_characters(&text[one.end + 1..next.start - 1]).next().is_none();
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
    match strings_of(head(list)).strings.as_slice() {
        [first, _, ..] => !first.is_empty() && !is_cell(first),
        _ => false,
    }
}

/// The rows are a run's groups, or one group's strings, or its parts between `;` as in MATLAB.
fn list_of_groups(text: &str, run: &[Range<usize>]) -> PossibleList {
    let span = run[0].start..run[run.len() - 1].end;
    let inside = &text[span.clone()];
    let is_quoted =
        code_characters(inside).next().is_some_and(|first| closing_quote(first).is_some());
    let is_cut_off = span.end == text.len();
    let mut is_broken = is_cut_off;
    let rows = if run.len() > 1 {
        run.iter().map(|group| on_one_line(&text[group.clone()])).collect()
    } else if is_quoted && is_nested(text, &span) && !holds_rows(inside) {
        // The cells of a map's only row, as in `[['#', '#']]`.
        vec![on_one_line(inside)]
    } else if is_quoted {
        let list = strings_of(inside);
        is_broken |= !list.is_whole;
        list.strings
    } else {
        let rows = inside.split(';').flat_map(lines).take(MOST_LINES + 1);
        rows.filter(|row| !row.trim().is_empty()).map(on_one_line).collect()
    };
    let length = run.iter().map(|group| group.len() + ",[]".len()).sum();
    PossibleList { rows, span, length, is_broken }
}

/// Whether the groups stand in an outer list that does not close after them.
fn lacks_outer_bracket(text: &str, span: &Range<usize>) -> bool {
    // The first character closes the last group.
    let is_closed = matches!(code_characters(&text[span.end..]).nth(1), Some(']' | '}'));
    is_nested(text, span) && !is_closed
}

/// Whether the first group is the first item of an outer list.
fn is_nested(text: &str, span: &Range<usize>) -> bool {
    let before = text[..span.start].strip_suffix(['[', '{', '(']);
    before.is_some_and(|before| before.trim_end().ends_with(['[', '{']))
}

fn on_one_line(row: &str) -> String {
    let row = row.trim();
    lines(row.strip_suffix(',').unwrap_or(row)).flat_map(|line| [line, " "]).collect()
}
