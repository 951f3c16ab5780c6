//! Chooses how the lines divide into cells, and divides them.

use std::ops::Range;

use super::symbol::{
    MOST_MAP_SYMBOLS, alike, has_word, is_blank, is_one_symbol, is_usual_land, is_usual_water,
    symbols,
};
use super::text::head;
use super::{LEAST_SIDE, MapOptions, Reader};
use crate::Error;
use crate::read::typed::typed_for;

pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const PUNCTUATION: [char; 6] = ['\t', ';', ',', '|', '"', '\''];
/// Room beside the widest map for indentation and for a spreadsheet's empty columns.
const MOST_MARGIN: usize = 1024;
/// So many lines that are too wide for a map may be prose round it.
const MOST_WIDE_LINES: usize = 8;
/// The most different cells that a row keeps note of.
const MOST_ROW_SYMBOLS: usize = 8;

// How much of a text is enough to tell its form.
const SAMPLE_LINES: usize = 32;
const SAMPLE_SYMBOLS: usize = 32;
const SAMPLE_CELLS: usize = 16;
const SAMPLE_FIELDS: usize = 8;

/// A line, divided into cells. It may yet turn out to be a title.
pub(super) struct Row<'a> {
    /// A blank one is `""` between separators, and else `" "`.
    pub(super) cells: Vec<&'a str>,
    /// The first few different cells that are not blank.
    pub(super) symbols: Vec<&'a str>,
    /// The number of cells that are not blank.
    pub(super) filled_count: usize,
}

impl<'a> Row<'a> {
    fn new(mut cells: Vec<&'a str>) -> Self {
        cells.shrink_to_fit();
        let mut symbols = Vec::new();
        let mut filled_count = 0;
        let mut last = "";
        for &cell in &cells {
            if is_blank(cell) {
                continue;
            }
            // Most cells repeat the last one, which saves looking them up.
            if cell != last && symbols.len() < MOST_ROW_SYMBOLS && !symbols.contains(&cell) {
                symbols.push(cell);
            }
            filled_count += 1;
            last = cell;
        }
        Self { cells, symbols, filled_count }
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
        let start = self.cells[..end].iter().position(is_filled).unwrap_or(0);
        start..end
    }
}

/// Of equally common widths the greatest, and never 0 if there is another.
pub(super) fn commonest_width(widths: &[usize]) -> usize {
    let mut widths: Vec<usize> = widths.iter().copied().filter(|&width| width > 0).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Split {
    /// Each symbol is a cell.
    Symbols,
    /// The same, inside quotes or separators.
    Framed,
    /// Cells have spaces between them.
    Spaces,
    /// Cells have this separator between them.
    At(char),
}

pub(super) fn rows<'a>(lines: &[&'a str], reader: &Reader<'_>) -> Result<Vec<Row<'a>>, Error> {
    let is_punctuation = |&c: &char| !reader.options.names(c) && !is_drawn_as_water(c, lines);
    let punctuation: Vec<char> = PUNCTUATION.into_iter().filter(is_punctuation).collect();
    let split = choose_split(lines, &punctuation, &reader.options);
    let most = reader.most_side as usize;
    let mut rows = Vec::new();
    let mut wide_lines = 0;
    let mut last_solid_width = 0;
    for line in lines {
        let row = split_line(line, split, &punctuation, most + MOST_MARGIN, &reader.options);
        // A row is solid if it has no blank between its cells. If it is as wide as the last such
        // row, the blanks round it are a margin, and it may fit without them.
        let is_solid = !row.is_blank() && row.extent().len() == row.filled_count;
        let may_fit = is_solid && row.filled_count == last_solid_width && row.filled_count <= most;
        if row.width() > most && !may_fit {
            wide_lines += 1;
        }
        if is_solid {
            last_solid_width = row.filled_count;
        }
        if wide_lines > MOST_WIDE_LINES || row.width() >= most + MOST_MARGIN {
            return Err(reader.too_large());
        }
        rows.push(row);
    }
    Ok(rows)
}

/// Whether the line has three cells or more, of no more symbols than a map has.
pub(super) fn looks_like_row(line: &str) -> bool {
    let split = vote(line, &PUNCTUATION).unwrap_or(Split::Symbols);
    let row = split_line(line, split, &PUNCTUATION, SAMPLE_CELLS, &MapOptions::default());
    row.width() >= LEAST_SIDE && row.symbols.len() <= MOST_MAP_SYMBOLS
}

/// In `,,,` above `,#,` the commas are water, since a separator would leave the lines unequal.
fn is_drawn_as_water(character: char, lines: &[&str]) -> bool {
    let is_border =
        |line: &str| line.len() >= LEAST_SIDE && head(line).chars().all(|c| c == character);
    let Some(border) = lines.iter().find(|line| is_border(line)) else { return false };
    let rows = || lines.iter().filter(|line| line.contains(character));
    rows().all(|row| row.chars().count() == border.len()) && rows().any(|row| row != border)
}

/// The split that most lines look like.
fn choose_split(lines: &[&str], punctuation: &[char], options: &MapOptions<'_>) -> Split {
    let filled: Vec<_> = lines.iter().filter(|line| !line.is_empty()).collect();
    let sample = filled.iter().step_by(filled.len() / SAMPLE_LINES + 1);
    let votes: Vec<Split> = sample.filter_map(|line| vote(line, punctuation)).collect();
    // In a tie the last of these wins, so `Symbols` goes before all others.
    let splits = SEPARATORS.into_iter().rev().map(Split::At);
    let splits = splits.chain([Split::Spaces, Split::Framed, Split::Symbols]);
    match splits.max_by_key(|&split| votes.iter().filter(|&&vote| vote == split).count()) {
        Some(Split::Spaces) if options.names(' ') || are_spaces_water(lines) => Split::Symbols,
        winner => winner.unwrap_or(Split::Symbols),
    }
}

/// The split that this line looks like, or `None` if it looks like no row.
fn vote(line: &str, punctuation: &[char]) -> Option<Split> {
    if is_prose(line) {
        return None;
    }
    let line = head(line).trim_matches(' ');
    let inside = line.trim_matches(|c| c == ' ' || punctuation.contains(&c));
    let is_one_cell = inside.is_empty() || is_usual_cell(inside);
    // A row with at most one filled cell, such as `;x;`, has its separators only round that.
    let separators_in = if is_one_cell { line } else { inside };
    let separates = |c: &char| punctuation.contains(c) && separators_in.contains(*c);
    if let Some(separator) = SEPARATORS.into_iter().find(separates) {
        return Some(Split::At(separator));
    }
    if is_spaced(inside) {
        return Some(Split::Spaces);
    }
    let sample = Row::new(symbols(inside).take(SAMPLE_SYMBOLS).collect());
    if line.is_empty() || sample.symbols.len() > MOST_MAP_SYMBOLS {
        return None;
    }
    Some(if inside == line.trim() { Split::Symbols } else { Split::Framed })
}

/// Whether it has words that are no cells. Cells come again, as in `sea;land;sea` and `Title,,`.
pub(super) fn is_prose(line: &str) -> bool {
    let fields: Vec<&str> =
        head(line).split(SEPARATORS).take(SAMPLE_FIELDS).map(unquoted).collect();
    let repeats = (1..fields.len()).any(|place| fields[..place].contains(&fields[place]));
    !repeats && has_word(head(line))
}

/// Whether a word can be a cell by itself. Otherwise it is a whole row, or part of a title.
fn is_usual_cell(word: &str) -> bool {
    is_one_symbol(word) || is_usual_land(word) || is_usual_water(word)
}

/// Whether it is two cells or more, with spaces between them.
fn is_spaced(line: &str) -> bool {
    line.split_whitespace().nth(1).is_some()
        && line.split_whitespace().take(SAMPLE_CELLS).all(is_usual_cell)
}

/// Spaces are water, and no separators, if they stand only between land, or if a route is drawn
/// without them: its top is then a line of `o` with no gaps.
fn are_spaces_water(lines: &[&str]) -> bool {
    let is_top_of_route =
        |line: &&str| line.contains('o') && line.trim().bytes().all(|byte| byte == b'o');
    let has_other_water = lines.iter().any(|line| is_spaced(line) && has_water(line));
    !has_other_water || lines.iter().any(is_top_of_route)
}

/// Whether a spaced line is anything but one symbol of land, again and again.
fn has_water(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    is_usual_water(first) || !is_one_symbol(first) || words.any(|word| !alike(word, first))
}

/// Stops when the row has `most` cells.
fn split_line<'a>(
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

/// The symbols as they were typed: `…` is three dots, and a tab or an unusual space is a space.
fn typed_symbols<'a>(line: &'a str, most: usize, options: &MapOptions<'_>) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for symbol in symbols(line) {
        if cells.len() >= most {
            break;
        }
        match symbol.as_bytes() {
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
    if let Some(rest) = line.trim_end_matches(' ').strip_suffix(frame) {
        line = rest.trim_end_matches(frame);
    }
    line
}

/// A separator in quotes, double or single, is a symbol.
fn fields(line: &str, separator: u8, most: usize) -> Vec<&str> {
    let mut fields = Vec::new();
    let mut start = 0;
    let mut quote = None;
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
