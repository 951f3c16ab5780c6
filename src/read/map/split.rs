//! Chooses how the lines divide into cells, and divides them.

use std::ops::Range;

use super::symbol::{
    alike, has_word, is_blank, is_one_symbol, is_usual_land, is_usual_water, symbols,
};
use super::text::head;
use super::{MapOptions, Reader};
use crate::Error;
use crate::read::typed::typed_for;

pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const PUNCTUATION: [char; 6] = ['\t', ';', ',', '|', '"', '\''];
/// Room beside the widest map for indentation and for a spreadsheet's empty columns.
const MOST_MARGIN: usize = 1024;

pub(super) struct Row<'a> {
    /// A blank one is `""` between separators, and else `" "`.
    pub(super) cells: Vec<&'a str>,
    /// The first few different cells that are not blank.
    pub(super) symbols: Vec<&'a str>,
    /// The number of cells that are not blank.
    pub(super) weight: usize,
}

impl<'a> Row<'a> {
    fn new(mut cells: Vec<&'a str>) -> Self {
        cells.shrink_to_fit();
        let (mut symbols, mut weight, mut last) = (Vec::new(), 0, "");
        for &cell in &cells {
            if !is_blank(cell) {
                if cell != last && symbols.len() < 8 && !symbols.contains(&cell) {
                    symbols.push(cell);
                }
                (weight, last) = (weight + 1, cell);
            }
        }
        Self { cells, symbols, weight }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.symbols.is_empty()
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !is_blank(cell))
    }

    /// The columns from the first filled cell to the last.
    pub(super) fn extent(&self) -> Range<usize> {
        let is_filled = |cell: &&str| !is_blank(cell);
        let end = self.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.cells[..end].iter().position(is_filled).unwrap_or(0)..end
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// Each symbol is a cell.
    Symbols,
    /// The same, inside quotes or separators.
    Framed,
    Spaces,
    At(char),
}

pub(super) fn rows<'a>(lines: &[&'a str], reader: &Reader<'_>) -> Result<Vec<Row<'a>>, Error> {
    let is_punctuation = |&c: &char| !reader.options.names(c) && !is_water(c, lines);
    let punctuation: Vec<char> = PUNCTUATION.into_iter().filter(is_punctuation).collect();
    let split = choose(lines, &punctuation, &reader.options);
    let most = reader.most_side as usize;
    let (mut rows, mut wide_rows, mut weight_above) = (Vec::new(), 0, 0);
    for line in lines {
        let row = row(line, split, &punctuation, most + MOST_MARGIN, &reader.options);
        // Solid, equal rows may fit without their margins, and a few wide lines may be prose.
        let is_solid = !row.is_blank() && row.extent().len() == row.weight;
        let may_fit = is_solid && row.weight == weight_above && row.weight <= most;
        wide_rows += usize::from(row.width() > most && !may_fit);
        if is_solid {
            weight_above = row.weight;
        }
        if wide_rows > 8 || row.width() >= most + MOST_MARGIN {
            return Err(reader.too_large());
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Whether the line has three cells or more, of no more symbols than a map has.
pub(super) fn looks_like_row(line: &str) -> bool {
    let split = vote(line, &PUNCTUATION).unwrap_or(Split::Symbols);
    let row = row(line, split, &PUNCTUATION, 16, &MapOptions::default());
    row.width() >= 3 && row.symbols.len() <= 3
}

/// In `,,,` above `,#,` the commas are water, since a separator would leave the lines unequal.
fn is_water(character: char, lines: &[&str]) -> bool {
    let is_border = |line: &str| line.len() > 2 && head(line).chars().all(|c| c == character);
    let Some(border) = lines.iter().find(|line| is_border(line)) else { return false };
    let rows = || lines.iter().filter(|line| line.contains(character));
    rows().all(|row| row.chars().count() == border.len()) && rows().any(|row| row != border)
}

/// The split that most lines look like.
fn choose(lines: &[&str], punctuation: &[char], options: &MapOptions<'_>) -> Split {
    let filled: Vec<_> = lines.iter().filter(|line| !line.is_empty()).collect();
    let sample = filled.iter().step_by(filled.len() / 32 + 1);
    let votes: Vec<Split> = sample.filter_map(|line| vote(line, punctuation)).collect();
    // Of equals, the last wins.
    let splits = SEPARATORS.into_iter().rev().map(Split::At);
    let splits = splits.chain([Split::Spaces, Split::Framed, Split::Symbols]);
    match splits.max_by_key(|&split| votes.iter().filter(|&&vote| vote == split).count()) {
        Some(Split::Spaces) if options.names(' ') || are_spaces_water(lines) => Split::Symbols,
        winner => winner.unwrap_or(Split::Symbols),
    }
}

/// `None` for a line that looks like no row.
fn vote(line: &str, punctuation: &[char]) -> Option<Split> {
    if is_prose(line) {
        return None;
    }
    let line = head(line).trim_matches(' ');
    let inside = line.trim_matches(|c| c == ' ' || punctuation.contains(&c));
    let is_one_cell = inside.is_empty() || is_usual_cell(inside);
    let separates = |c: &char| {
        punctuation.contains(c) && (inside.contains(*c) || is_one_cell && line.contains(*c))
    };
    if let Some(separator) = SEPARATORS.into_iter().find(separates) {
        Some(Split::At(separator))
    } else if is_spaced(inside) {
        Some(Split::Spaces)
    } else if line.is_empty() || Row::new(symbols(inside).take(32).collect()).symbols.len() > 3 {
        None
    } else {
        Some(if inside == line.trim() { Split::Symbols } else { Split::Framed })
    }
}

/// Whether it has words that are no cells. Cells come again, as in `sea;land;sea` and `Title,,`.
pub(super) fn is_prose(line: &str) -> bool {
    let fields: Vec<&str> = head(line).split(SEPARATORS).take(8).map(unquoted).collect();
    let repeats = (1..fields.len()).any(|place| fields[..place].contains(&fields[place]));
    !repeats && has_word(head(line))
}

/// Whether a word can be a cell by itself. Otherwise it is a whole row, or part of a title.
fn is_usual_cell(word: &str) -> bool {
    is_one_symbol(word) || is_usual_land(word) || is_usual_water(word)
}

fn is_spaced(line: &str) -> bool {
    line.split_whitespace().nth(1).is_some() && line.split_whitespace().take(16).all(is_usual_cell)
}

/// They are if they stand between land only, or round a route, whose top has no gaps.
fn are_spaces_water(lines: &[&str]) -> bool {
    let is_route = |line: &&str| line.contains('o') && line.trim().bytes().all(|byte| byte == b'o');
    !lines.iter().any(|line| is_spaced(line) && has_water(line)) || lines.iter().any(is_route)
}

/// Whether a line of words is more than one symbol of land again and again.
fn has_water(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    is_usual_water(first) || !is_one_symbol(first) || words.any(|word| !alike(word, first))
}

/// Stops when the row has `most` cells.
fn row<'a>(
    line: &'a str,
    split: Split,
    punctuation: &[char],
    most: usize,
    options: &MapOptions<'_>,
) -> Row<'a> {
    Row::new(match split {
        _ if line.is_empty() => Vec::new(),
        Split::Symbols => typed_symbols(line, most, options),
        Split::Framed => typed_symbols(unframed(line, punctuation), most, options),
        Split::Spaces => unframed(line, punctuation).split_whitespace().take(most).collect(),
        Split::At(separator) => fields(line, separator as u8, most),
    })
}

fn typed_symbols<'a>(line: &'a str, most: usize, options: &MapOptions<'_>) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for symbol in symbols(line) {
        match symbol.as_bytes() {
            _ if cells.len() >= most => break,
            // ASCII and most emoji are as they were typed.
            [b' '..=b'~'] | [_, _, _, _, ..] => cells.push(symbol),
            _ if options.is_terrain(symbol) => cells.push(symbol),
            [b'\t'] => cells.push(" "),
            _ => match symbol.parse().ok().and_then(typed_for) {
                Some(typed) => cells.extend(symbols(typed)),
                None => cells.push(symbol),
            },
        }
    }
    cells
}

/// Spaces inside the frame stay, since they may be water.
fn unframed<'a>(mut line: &'a str, frame: &[char]) -> &'a str {
    if let Some(rest) = line.trim_start_matches(' ').strip_prefix(frame) {
        line = rest.trim_start_matches(frame);
    }
    line.trim_end_matches(' ').strip_suffix(frame).map_or(line, |rest| rest.trim_end_matches(frame))
}

/// A separator in quotes, double or single, is a symbol.
fn fields(line: &str, separator: u8, most: usize) -> Vec<&str> {
    let (mut fields, mut start, mut quote) = (Vec::new(), 0, None);
    for (end, &byte) in line.as_bytes().iter().enumerate() {
        match quote {
            Some(opening) if byte == opening => quote = None,
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            None if fields.len() == most => return fields,
            None if byte == separator => {
                fields.push(unquoted(&line[start..end]));
                start = end + 1;
            }
            _ => {}
        }
    }
    fields.push(unquoted(&line[start..]));
    fields
}

fn unquoted(field: &str) -> &str {
    let field = field.trim_ascii();
    match field.as_bytes() {
        [] | [_] => field,
        [b'"', .., b'"'] | [b'\'', .., b'\''] => field[1..field.len() - 1].trim(),
        _ => field.trim(),
    }
}
