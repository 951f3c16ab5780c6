//! The one reader of maps. The rules are in `docs/maps.md`. It has five steps:
//!
//! 1. `text` splits it into lines, unless `list` finds that it is a list in a programming language.
//! 2. `format` chooses how lines divide into cells, and gives a `Row` for each.
//! 3. `titles` leaves out titles, captions, labels and margins, and says so.
//! 4. `legend` decides which symbols are land, water and route marks.
//! 5. `fill` builds the map, and pads it if asked.
//!
//! A map in `#` and `.` with nothing round it needs only the first step, and then `clean`.

mod clean;
mod fill;
mod format;
mod legend;
mod list;
mod literal;
mod options;
mod row;
mod symbol;
mod text;
mod titles;

pub use options::MapOptions;

use crate::island::cell_set::CellSet;
use crate::island::map::Map;
use crate::island::note::Note;
use crate::island::write::Symbols;
use crate::{Error, Limit};
use list::Listed;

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
    /// The two symbols of a plain rectangle, if one of them could be taken for punctuation.
    literal: Option<[&'a str; 2]>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(options: MapOptions<'a>) -> Self {
        Self { options, most_side: Limit::SIDE, original: None, literal: None }
    }

    pub(crate) fn read(self, text: &str) -> Result<Reading, Error> {
        self.options.validate()?;
        let text = text::checked(text)?;
        let mut lines = text::lines(text);
        if let Some(reading) = lines.as_deref().and_then(|lines| clean::read(lines, &self)) {
            return Ok(reading);
        }
        let mut reader = self.knowing(lines.as_deref());
        let (listed, has_other_text) = list::find(text, &reader)?.unzip();
        if let Some(Listed::Text(text)) = &listed {
            lines = text::lines(text);
            reader = self.knowing(lines.as_deref());
        }
        let mut has_labels = false;
        let rows = if let Some(Listed::Cells(rows)) = &listed {
            rows.clone()
        } else {
            let mut lines = lines.ok_or(self.too_large())?;
            has_labels = format::strip_labels(&mut lines);
            format::rows(&lines, &reader)?
        };
        let body = titles::strip(rows, &reader);
        let mut reading = fill::fill(&body, &reader)?;
        if has_other_text == Some(true) || has_labels || body.has_skipped {
            reading.notes.insert(0, Note::SkippedLine);
        }
        Ok(reading)
    }

    /// A reader that knows the lines' symbols if they are a plain rectangle.
    fn knowing(self, lines: Option<&[&'a str]>) -> Self {
        Self { literal: lines.and_then(|lines| literal::symbols(lines, &self.options)), ..self }
    }

    fn too_large(&self) -> Error {
        Error::TooLarge(Limit::Side(self.most_side))
    }

    /// Whether this is one of the map's symbols, whatever it means elsewhere.
    fn is_symbol(&self, character: char) -> bool {
        let MapOptions { land, water, path, .. } = self.options;
        let mut known =
            [land, water, path].into_iter().flatten().chain(self.literal.into_iter().flatten());
        known.any(|symbol| symbol.starts_with(character))
    }
}
