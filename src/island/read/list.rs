//! Lists as JSON, Python and JavaScript write them: of strings, or of lists of cells.
//!
//! `serde_json` would add 15 KB to the bundle, and would read only the first of the three.

use std::str::Chars;

use super::TOO_LARGE;
use super::symbol::first_symbol;
use crate::{Error, Limit};

pub(super) struct List {
    /// A line for each row, with tabs between its cells if the list gave them one by one.
    pub(super) rows: String,
    /// Whether anything of substance stood outside the list.
    pub(super) has_other_text: bool,
}

/// `None` unless the text is, in the main, a list.
pub(super) fn unwrap(text: &str) -> Result<Option<List>, Error> {
    let Some(start) = find_start(text) else { return Ok(None) };
    let mut scanner = Scanner { rest: text[start..].chars(), rows: String::new(), row_count: 0 };
    scanner.scan()?;
    let (before, after) = (&text[..start], scanner.rest.as_str());
    let is_substance = |c: char| !c.is_whitespace() && !"(){},;".contains(c);
    if scanner.row_count < 3 && before.len() + after.len() > text.len() / 2 {
        // Such as a title that starts with "[1]".
        return Ok(None);
    }
    if find_start(after).is_some() {
        return Err(scanner.broken());
    }
    let has_other_text = before.contains(is_substance) || after.contains(is_substance);
    Ok(Some(List { rows: scanner.rows, has_other_text }))
}

/// The rows of a well-formed list, by no more than a search for their ends. Only to tell its size.
pub(super) fn rough_rows(text: &str) -> Option<Vec<&str>> {
    let inside = text[find_start(text)? + 1..].trim_start();
    let opening = inside.chars().next()?;
    let holds_strings = closing_quote(opening) == Some(opening)
        && inside.split(opening).nth(1).is_some_and(|first| first_symbol(first) != first);
    let closing = match opening {
        '“' | '‘' => return None,
        _ if holds_strings => opening,
        '(' => ')',
        _ => ']',
    };
    let is_between = |c: char| !holds_strings && (c.is_whitespace() || "[(,".contains(c));
    let mut rows = Vec::new();
    for (place, piece) in inside.split(closing).take(3 * Limit::SIDE as usize).enumerate() {
        if !holds_strings || place % 2 == 1 {
            // Escapes make a row look longer than it is.
            rows.push(piece.split('\\').next()?.trim_start_matches(is_between));
        }
    }
    Some(rows)
}

/// A bracket before another or before a quote, or one that starts a line of numbers.
fn find_start(text: &str) -> Option<usize> {
    // A list comes after a few titles at most; the bound keeps a flood of brackets cheap.
    text.match_indices('[').take(100).map(|(place, _)| place).find(|&place| {
        let starts_line = || {
            let before = text[..place].trim_end_matches([' ', '\t']);
            before.is_empty() || before.ends_with(['\n', '\r'])
        };
        let opens = |c: char| c == '[' || closing_quote(c).is_some();
        let next = text[place + 1..].trim_start();
        next.starts_with(|c: char| opens(c) || c == '(' || c.is_ascii_digit() && starts_line())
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
    rest: Chars<'a>,
    rows: String,
    row_count: i32,
}

impl Scanner<'_> {
    fn broken(&self) -> Error {
        Error::BrokenList { row: self.row_count }
    }

    fn peek(&self) -> Option<char> {
        self.rest.clone().next()
    }

    fn skip_commas(&mut self) {
        let rest = self.rest.as_str();
        self.rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace()).chars();
    }

    fn scan(&mut self) -> Result<(), Error> {
        if self.has_no_outer_brackets() {
            while self.peek() == Some('[') {
                self.row()?;
            }
        } else {
            self.rest.next();
            self.skip_commas();
            while self.peek() != Some(']') {
                self.row()?;
            }
            self.rest.next();
        }
        Ok(())
    }

    /// Whether a loop printed the rows one by one, each as a list of single cells.
    fn has_no_outer_brackets(&self) -> bool {
        let mut ahead = Scanner { rest: self.rest.clone(), rows: String::new(), row_count: 0 };
        let is_cell = |cell: &str| first_symbol(cell) == cell;
        ahead.row().is_ok() && ahead.rows.trim_end_matches('\n').split('\t').all(is_cell)
    }

    /// A string, or cells in brackets.
    fn row(&mut self) -> Result<(), Error> {
        if self.row_count > Limit::SIDE {
            return Err(TOO_LARGE);
        }
        if matches!(self.peek(), Some('[' | '(')) {
            self.rest.next();
            self.skip_commas();
            let mut cells = 0;
            while !matches!(self.peek(), Some(']' | ')')) {
                if cells > Limit::SIDE {
                    return Err(TOO_LARGE);
                } else if cells > 0 {
                    self.rows.push('\t');
                }
                self.item()?;
                cells += 1;
            }
            self.rest.next();
            self.skip_commas();
        } else {
            self.item()?;
        }
        self.rows.push('\n');
        self.row_count += 1;
        Ok(())
    }

    /// A quoted string, or a bare word or number.
    fn item(&mut self) -> Result<(), Error> {
        if let Some(quote) = self.peek().and_then(closing_quote) {
            self.rest.next();
            while self.peek() != Some(quote) {
                let character = self.quoted_character().ok_or_else(|| self.broken())?;
                self.rows.push(character);
            }
            self.rest.next();
        } else {
            let rest = self.rest.as_str();
            let after =
                rest.trim_start_matches(|c: char| !c.is_whitespace() && !"[](),".contains(c));
            if after.len() == rest.len() {
                return Err(self.broken());
            }
            self.rows.push_str(&rest[..rest.len() - after.len()]);
            self.rest = after.chars();
        }
        self.skip_commas();
        Ok(())
    }

    fn quoted_character(&mut self) -> Option<char> {
        match self.rest.next()? {
            '\n' | '\r' => None,
            '\\' => match self.rest.next()? {
                'u' => {
                    let first = self.hex_unit()?;
                    let second = std::iter::from_fn(|| {
                        self.rest = self.rest.as_str().strip_prefix("\\u")?.chars();
                        self.hex_unit()
                    });
                    char::decode_utf16([first].into_iter().chain(second)).next()?.ok()
                }
                // Lines as Python's `readlines` gives them keep their line ends.
                'n' | 'r' => Some('\r'),
                escaped @ ('\\' | '/' | '"' | '\'') => Some(escaped),
                _ => None,
            },
            character => Some(character),
        }
    }

    fn hex_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.rest.next()?.to_digit(16)? as u16))
    }
}
