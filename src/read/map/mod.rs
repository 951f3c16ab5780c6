//! The one reader of maps. `Reader::read` takes the steps that `docs/maps.md` states, each once.

mod fill;
mod halves;
mod labels;
mod left_out;
mod legend;
mod list;
mod margins;
mod options;
mod plain;
mod quoted;
mod split;
mod symbol;
mod text;
mod titles;

pub use options::MapOptions;

use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;
use crate::read::typed::without_format_characters;
use crate::{Error, Limit};
use legend::Legend;

/// A map with land and a border has at least so many rows and columns.
const LEAST_SIDE: usize = 3;

/// A map without land on its border, and perhaps without any.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) map: Map,
    /// The cells of a drawn route.
    pub(crate) marks: CellSet,
    pub(crate) symbols: Symbols,
    pub(crate) notes: Vec<Note>,
}

impl Reading {
    /// As if it had been read from rows of `#` and `.`.
    pub(crate) fn of(map: &Map) -> Self {
        let marks = CellSet::default();
        Self { map: map.clone(), marks, symbols: Symbols::default(), notes: Vec::new() }
    }
}

/// What is known before the rows are read.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(crate) options: MapOptions<'a>,
    /// The most rows, and the most columns.
    pub(crate) most_side: i32,
    /// The map that the text should be a drawing of. Any third symbol then marks the route.
    pub(crate) original: Option<&'a Map>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(options: MapOptions<'a>) -> Self {
        Self { options, most_side: Limit::SIDE, original: None }
    }

    pub(crate) fn read(&self, text: &str) -> Result<Reading, Error> {
        self.options.validate()?;
        text::require_plain_text(text)?;
        let text = text::trimmed(text);
        if let Some(reading) = plain::read(text, self) {
            return reading;
        }

        // Find the part of the text that holds the map.
        let text = text::with_usual_line_ends(text);
        let text = &*without_format_characters(&text);
        let code_block = text::code_block(text);
        let text = code_block.as_ref().map_or(text, |block| block.inside);
        let list = list::find(text, self)?;
        let text = list.as_ref().map_or(text, |list| &list.lines);
        let mut has_skipped =
            code_block.is_some() || list.as_ref().is_some_and(list::List::has_text_outside);

        // Split it into rows of cells, and leave out what is no part of the map.
        let mut lines = text::limited_lines(text).ok_or(self.too_large())?;
        has_skipped |= labels::strip_markdown(&mut lines, &self.options);
        has_skipped |= labels::strip_first_column(&mut lines);
        let size_line = labels::take_size_line(&mut lines);
        let mut rows = split::rows(&lines, self)?;
        let kept = titles::strip_titles(&mut rows, self);
        has_skipped |= kept.len() < lines.len();

        let mut left_out = [&lines[..kept.start], &lines[kept.end..]].concat();
        left_out.extend(code_block.iter().flat_map(|block| block.outside));
        left_out.extend(list.iter().flat_map(|list| list.outside));
        let kept_cells = rows.iter().map(split::Row::width).sum();
        left_out::require_no_larger_map(&left_out, kept_cells)?;

        // Decide what the symbols mean.
        let mut legend = Legend::of_map(&rows, self);
        margins::strip_margins(&mut rows, legend.has_blanks());
        legend.find_water(&rows, &self.options);
        has_skipped |= halves::keep_solved_half(&mut rows, &legend);

        let mut reading = fill::from_rows(&rows, &legend, self)?;
        // A drawing is held against its map, so its size line does not matter.
        if let Some(size_line) = &size_line
            && self.original.is_none()
        {
            size_line.require_fit(&rows)?;
        }
        if has_skipped || size_line.is_some() {
            reading.notes.insert(0, Note::SkippedLine);
        }
        Ok(reading)
    }

    fn too_large(&self) -> Error {
        Error::TooLarge(Limit::Side(self.most_side))
    }
}
