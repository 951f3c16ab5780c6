//! A map in a program's notation: a list of strings or of lists, in JSON, Python, JavaScript, Java,
//! C or MATLAB, or one string with `\n` in it. No library reads all of these.

use std::borrow::Cow;

use super::Reader;
use super::row::Row;
use super::symbol::is_one_cell;
use crate::Error;

/// How far into the text, or past another list, a list is looked for.
const REACH: usize = 1 << 16;

pub(super) enum Listed {
    /// Whole rows, one a line.
    Text(String),
    Cells(Vec<Row>),
}

/// The map, and whether anything of substance stands outside it. `None` if the text is no list.
pub(super) fn find(text: &str, reader: &Reader<'_>) -> Result<Option<(Listed, bool)>, Error> {
    let (mut found, mut from): (Option<(Scanner<'_>, usize)>, _) = (None, 0);
    // There may be other lists, such as a size or tags. The bound keeps a flood of brackets cheap.
    for _ in 0..100 {
        let Some(start) = next_start(text, from).filter(|_| reader.literal.is_none()) else {
            break;
        };
        let mut scanner =
            Scanner { rest: &text[start..], reader, rows: Vec::new(), lines: Vec::new() };
        let is_whole = scanner.scan()?;
        let end = text.len() - scanner.rest.len();
        let (count, is_most) =
            (scanner.rows.len() + scanner.lines.len(), 2 * (end - start) > text.len());
        if !is_whole && (scanner.plain_rows() > 1 || is_most && end == text.len()) {
            return Err(Error::BrokenList { row: count as i32 });
        }
        from = if is_whole { end } else { start + 1 };
        let is_map = count >= 3 && 2 * scanner.plain_rows() > count;
        match &found {
            Some((first, _)) if is_whole && is_map => {
                return Err(Error::SeveralMaps {
                    row: (first.rows.len() + first.lines.len()) as i32,
                });
            }
            None if is_whole && (is_map || is_most) => found = Some((scanner, start)),
            _ => {}
        }
    }
    let is_substance = |c: char| !c.is_whitespace() && !"(){},;".contains(c);
    Ok(found.map(|(Scanner { rest, rows, lines, .. }, start)| {
        let listed =
            if rows.is_empty() { Listed::Text(lines.join("\n")) } else { Listed::Cells(rows) };
        (listed, text[..start].contains(is_substance) || rest.contains(is_substance))
    }))
}

/// A bracket before another, a quote or a cell, or the quote of a string with `\n` in it.
fn next_start(text: &str, from: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    (from..text.len().min(from + REACH)).find(|&place| match bytes[place] {
        opening @ (b'[' | b'{' | b'(') => {
            let next = text[place + 1..].trim_start_matches([' ', '\t', '\r', '\n']);
            let is_cell = ["0", "1", "false", "False", "true", "True"]
                .iter()
                .any(|cell| next.starts_with(cell));
            next.starts_with(|c| c == '(' || closing_quote(c).is_some())
                || opening != b'(' && (is_cell || next.starts_with(['[', '{']))
        }
        quote @ (b'"' | b'\'') => {
            let string = bytes[place + 1..]
                .iter()
                .take(REACH)
                .position(|&byte| byte == quote || byte == b'\\' || byte == b'\n');
            string.is_some_and(|end| {
                end > 0 && matches!(bytes[place + 1 + end..], [b'\\', b'n' | b'r' | b'u', ..])
            })
        }
        _ => false,
    })
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

struct Scanner<'a> {
    rest: &'a str,
    reader: &'a Reader<'a>,
    rows: Vec<Row>,
    lines: Vec<String>,
}

impl<'a> Scanner<'a> {
    /// Rows that are wide enough for a map and have few symbols. A separator may be one more.
    fn plain_rows(&self) -> usize {
        let is_plain = |row: &Row| {
            row.width() >= 3
                && (row.is_plain() || row.is_blank() || !row.is_separated && row.kinds.len() < 6)
        };
        let lines =
            self.lines.iter().filter(|line| Row::of_ascii(line).is_none_or(|row| is_plain(&row)));
        self.rows.iter().filter(|row| is_plain(row)).count() + lines.count()
    }

    /// False if the list is broken.
    fn scan(&mut self) -> Result<bool, Error> {
        if !self.rest.starts_with(['[', '{', '(']) {
            let string = self.item();
            self.lines.extend(string.iter().flat_map(|text| text.lines()).map(str::to_owned));
            return Ok(string.is_some());
        }
        let (mut depth, mut row, mut is_nested) = (0, Row::default(), false);
        let most = 3 * self.reader.most_side as usize;
        let has_comments = self
            .rest
            .trim_start_matches(['[', '(', ' ', '\t', '\r', '\n'])
            .starts_with(['"', '\'', '0', '1']);
        while let Some(&byte) = self.rest.as_bytes().first() {
            match byte {
                b' ' | b',' | b'\t' => {}
                // Nearly every cell of a large list is one of these.
                b'0' | b'1' if self.rest.as_bytes().get(1) == Some(&b',') && row.width() < most => {
                    row.push(if byte == b'0' { "0" } else { "1" });
                    self.rest = &self.rest[1..];
                }
                // A comment. Among quoted items, a bare `#` is no land.
                b'#' | b'/' if self.rest.starts_with("//") || byte == b'#' && has_comments => {
                    self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
                    continue;
                }
                // In MATLAB a line is a row, but a list in a list may have a line for each cell.
                b'\r' | b'\n' if depth > 1 => {}
                b'\r' | b'\n' | b';' => self.end_row(&mut row)?,
                b'[' | b'{' | b'(' if depth < 2 => {
                    (depth, is_nested) = (depth + 1, is_nested || depth > 0);
                }
                b']' | b'}' | b')' => {
                    self.end_row(&mut row)?;
                    depth -= 1;
                    // A loop prints its rows one by one, with no brackets round them all.
                    let next = self.rest[1..].trim_start_matches([' ', ',', '\t', '\r', '\n']);
                    if depth == 0
                        && (is_nested || self.rows.is_empty() || !next.starts_with(['[', '{', '(']))
                    {
                        self.rest = &self.rest[1..];
                        return Ok(self.rows.is_empty() || self.lines.is_empty());
                    }
                }
                _ => {
                    let Some(item) = self.item() else { return Ok(false) };
                    // A whole row is a string by itself, in the outer list or alone in an inner one.
                    let is_alone = || depth == 1 || self.rest.starts_with(']');
                    let is_line = row.width() == 0
                        && is_alone()
                        && (!self.lines.is_empty() || !is_one_cell(&item));
                    if is_line {
                        self.lines.push(item.trim_end_matches(['\r', '\n']).to_owned());
                    } else {
                        row.push(&item);
                    }
                    if row.width().max(self.lines.len()) > most {
                        return Err(self.reader.too_large());
                    }
                    continue;
                }
            }
            self.rest = &self.rest[1..];
        }
        Ok(false)
    }

    fn end_row(&mut self, row: &mut Row) -> Result<(), Error> {
        if row.width() > 0 {
            self.reader.require_fit(row)?;
            self.rows.push(Row { is_separated: true, ..std::mem::take(row) });
        }
        if self.rows.len() > self.reader.most_side as usize + 1 {
            Err(self.reader.too_large())
        } else {
            Ok(())
        }
    }

    /// A quoted string, or a bare word or number.
    fn item(&mut self) -> Option<Cow<'a, str>> {
        let mut characters = self.rest.chars();
        let Some(quote) = characters.next().and_then(closing_quote) else {
            let is_end = |byte| {
                matches!(
                    byte,
                    0..=b' ' | b',' | b';' | b':' | b'(' | b')' | b'[' | b']' | b'{' | b'}'
                )
            };
            let word;
            (word, self.rest) =
                self.rest.split_at(self.rest.bytes().position(is_end).unwrap_or(self.rest.len()));
            return (!word.is_empty()).then_some(word.into());
        };
        let mut string = Cow::Borrowed("");
        loop {
            let text = characters.as_str();
            let end = text.find([quote, '\\', '\n']).unwrap_or(text.len());
            string += &text[..end];
            characters = text[end..].chars();
            let stop = characters.next();
            self.rest = characters.as_str();
            match stop? {
                '\\' => string.to_mut().push(escaped(&mut characters)?),
                stop => return (stop == quote).then_some(string),
            }
        }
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
        other @ ('\\' | '/' | '"' | '\'') => Some(other),
        _ => None,
    }
}
