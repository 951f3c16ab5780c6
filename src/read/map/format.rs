//! Chooses how the lines divide into cells, and divides them.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::Reader;
use super::row::Row;
use super::symbol::{alike, first_symbol, is_one_cell, is_usual_water, ordinal, symbols_of};
use crate::Error;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// Room beside the widest map for indentation and for a spreadsheet's empty columns.
const MOST_MARGIN: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    /// This character stands between the cells, and a cell may be empty.
    Separated(char),
    /// Spaces stand between the cells.
    Spaced,
    /// Each symbol is a cell.
    Packed,
}

impl Reader<'_> {
    /// Punctuation that may stand round whole rows.
    fn is_frame(&self, character: char) -> bool {
        (SEPARATORS.contains(&character) || matches!(character, '"' | '\''))
            && !self.is_symbol(character)
    }

    fn is_margin(&self, character: char) -> bool {
        character == ' ' || self.is_frame(character)
    }

    /// The format that this line looks like, if it looks like a row.
    fn vote(&self, line: &str) -> Option<Format> {
        let inner = line.trim_matches(|c| self.is_margin(c));
        let splits_line = |&separator: &char| {
            let is_round_row =
                first_symbol(inner) != inner || separator == '|' && line.split('|').count() == 3;
            self.is_frame(separator)
                && line.contains(separator)
                && (inner.contains(separator) || !is_round_row)
        };
        let start = line.char_indices().nth(256).map_or(line, |(end, _)| &line[..end]);
        let mut words = start.split_whitespace().take(16);
        let is_spaced = words.clone().count() > 1 && words.all(is_one_cell) && !self.is_symbol(' ');
        let sheet = SEPARATORS.iter().copied().find(splits_line).map(Format::Separated);
        let is_plain = || Row::of_ascii(start).is_none_or(|row| row.is_plain());
        sheet
            .or(is_spaced.then_some(Format::Spaced))
            .or_else(|| is_plain().then_some(Format::Packed))
    }

    fn choose(&self, voters: &[&str], lines: &[&str]) -> Format {
        let choices: Vec<Format> = voters.iter().filter_map(|line| self.vote(line)).collect();
        let formats = [Format::Packed, Format::Spaced]
            .into_iter()
            .chain(SEPARATORS.into_iter().rev().map(Format::Separated));
        let winner =
            formats.max_by_key(|format| choices.iter().filter(|&vote| vote == format).count());
        // With one symbol only, the spaces are more likely the water.
        let has_two_symbols = |line: &&str| {
            let first = line.split_whitespace().next().unwrap_or_default();
            let mut words = line.split_whitespace();
            (is_usual_water(first)
                || first_symbol(first) != first
                || words.any(|word| !alike(word, first)))
                && self.vote(line) == Some(Format::Spaced)
        };
        let inner = || {
            lines
                .iter()
                .skip(usize::from(lines.len() > 2))
                .take(lines.len().saturating_sub(2).max(2))
        };
        match winner.filter(|_| !choices.is_empty() && self.literal.is_none()) {
            Some(Format::Spaced) if !inner().any(has_two_symbols) => Format::Packed,
            winner => winner.unwrap_or(Format::Packed),
        }
    }

    /// Takes the frame away, and takes back what word processors and web pages do to typed text.
    fn packed(&self, line: &str, has_left_frame: bool, most: usize) -> Row {
        let inner = line.trim_end_matches(|c| self.is_margin(c));
        let line = &line[..line[inner.len()..]
            .find(|c| self.is_frame(c))
            .map_or(line.len(), |end| inner.len() + end)];
        let margin = &line[..line.len() - line.trim_start_matches(|c| self.is_margin(c)).len()];
        let line = &line
            [margin.rfind(|c| has_left_frame && self.is_frame(c)).map_or(0, |frame| frame + 1)..];
        line.get(..line.len().min(most)).and_then(Row::of_ascii).unwrap_or_else(|| {
            let mut row = Row::default();
            for symbol in symbols_of(line).take(most) {
                match symbol {
                    "…" if !self.is_symbol('…') => (0..3).for_each(|_| row.push(".")),
                    "\u{a0}" | "\u{202f}" | "\u{3000}"
                        if !symbol.starts_with(|c| self.is_symbol(c)) =>
                    {
                        row.push(" ");
                    }
                    "\u{200b}" | "\u{feff}" => {}
                    _ => row.push(symbol),
                }
            }
            row
        })
    }

    /// Refuses a row as soon as it is sure to be too wide. Its first cell may still be a label.
    pub(super) fn require_fit(&self, row: &Row) -> Result<(), Error> {
        let label = usize::from(row.filled().next().is_some_and(|kind| kind.count() == 1));
        let most = self.most_side as usize;
        let is_wide = row.width() > most
            && (row.extent().len() > most + label || row.width() >= most + MOST_MARGIN);
        if is_wide && (row.is_plain() || row.is_blank()) { Err(self.too_large()) } else { Ok(()) }
    }
}

/// Takes away a first column that counts up or down through three lines or more.
pub(super) fn strip_labels(lines: &mut [&str]) -> bool {
    fn split(line: &str) -> Option<(i32, &str)> {
        // Every label has a letter or a digit, and most maps have neither.
        line.bytes().take(12).find(u8::is_ascii_alphanumeric)?;
        let (is_framed, line) = (line.starts_with('|'), line.trim_start_matches([' ', '|']));
        let start = &line.as_bytes()[..line.len().min(12)];
        let ends_at = |ends: &[u8]| start.iter().position(|byte| ends.contains(byte));
        let end = ends_at(b"\t;,|")
            .filter(|&end| line[..end].split(' ').count() < 3)
            .or_else(|| ends_at(b" "))?;
        Some((
            ordinal(line[..end].trim_matches([' ', '"']))?,
            &line[end + usize::from(!is_framed)..],
        ))
    }
    let mut lines: Vec<&mut &str> = lines.iter_mut().filter(|line| !line.is_empty()).collect();
    let labels: Vec<_> = lines.iter().map(|line| Some(split(line)?.0)).collect();
    let step = |pair: &[Option<i32>]| Some(pair[1]? - pair[0]?).filter(|step| step.abs() == 1);
    let (steps, mut start, mut longest): (Vec<_>, _, _) =
        (labels.windows(2).map(step).collect(), 0, 0..0);
    for run in steps.chunk_by(|one, other| one == other) {
        if run[0].is_some() && run.len() >= longest.len().max(2) {
            longest = start..start + run.len() + 1;
        }
        start += run.len();
    }
    for line in &mut lines[longest.clone()] {
        **line = split(line).map_or("", |(_, cells)| cells);
    }
    !longest.is_empty()
}

pub(super) fn rows(lines: &[&str], reader: &Reader<'_>) -> Result<Vec<Row>, Error> {
    let most = reader.most_side as usize + MOST_MARGIN;
    let filled = lines.iter().copied().filter(|line| !line.trim_start_matches(' ').is_empty());
    // A map may be followed by its solution.
    if filled.clone().count() > 2 * reader.most_side as usize + 200 {
        return Err(reader.too_large());
    }
    // Enough lines to outvote titles and faulty rows.
    let voters: Vec<&str> = filled.step_by(lines.len() / 32 + 1).collect();
    let format = reader.choose(&voters, lines);
    let starts_framed =
        |line: &&&str| line.trim_start_matches(' ').starts_with(|c| reader.is_frame(c));
    let has_left_frame = 2 * voters.iter().filter(starts_framed).count() >= voters.len();
    let is_markdown = format == Format::Separated('|')
        && voters.iter().any(|line| line.trim_start().starts_with("| ") || line.contains("|--"));
    let mut sheet = if let Format::Separated(separator) = format {
        Some(CsvSplitter::new(separator, most))
    } else {
        None
    };

    let mut rows = Vec::new();
    for &line in lines {
        let mut row = Row { is_separated: true, ..Row::default() };
        match &mut sheet {
            Some(sheet) if is_markdown => {
                let line = line.trim();
                let line = line.strip_prefix('|').unwrap_or(line);
                sheet.split(line.strip_suffix('|').unwrap_or(line), &mut row);
            }
            Some(sheet) => sheet.split(line, &mut row),
            None if format == Format::Spaced => {
                line.split_whitespace().take(most).for_each(|cell| row.push(cell));
            }
            None => row = reader.packed(line, has_left_frame, most),
        }
        reader.require_fit(&row)?;
        if rows.len() < 100 && line.len() < 256 {
            row.numbers = numbers(line).unwrap_or_default();
        }
        rows.push(row);
    }
    Ok(rows)
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ';', ',', 'x', '×', '"']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> =
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with('0'))).collect();
    numbers.filter(|numbers| numbers.len() < 3)
}

/// Splits lines as a spreadsheet does, with its quoting.
struct CsvSplitter {
    csv: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl CsvSplitter {
    fn new(separator: char, most_cells: usize) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { csv, text: Vec::new(), ends: vec![0; most_cells] }
    }

    fn split(&mut self, line: &str, row: &mut Row) {
        self.csv.reset();
        self.text.resize(line.len() + 1, 0);
        let (result, _, written, mut cells) =
            self.csv.read_record(line.as_bytes(), &mut self.text, &mut self.ends);
        if result == ReadRecordResult::InputEmpty {
            cells +=
                self.csv.read_record(&[], &mut self.text[written..], &mut self.ends[cells..]).3;
        }
        let end = self.ends[..cells].last().copied().unwrap_or(0);
        let (text, mut start) = (str::from_utf8(&self.text[..end]).unwrap_or_default(), 0);
        for &end in &self.ends[..cells] {
            let cell = text.get(start..end).unwrap_or_default();
            // Quotes after a space, and single ones, are not the library's.
            let is_bare = matches!(cell.as_bytes(), [] | [b'('..=b'~' | b'#']);
            row.push(if is_bare { cell } else { cell.trim().trim_matches(['"', '\'']).trim() });
            start = end;
        }
    }
}
