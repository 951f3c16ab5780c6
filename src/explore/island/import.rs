//! Maps that a user pastes, types or opens.

use serde::Serialize;
use tsify::Tsify;

use super::{Drawing, IslandExplorer};
use crate::action::{Effects, Topic};
use crate::fault::Fault;
use crate::island::Note;
use crate::island::note::Remark;
use crate::island::review::Review;
use crate::read::Import;
use crate::scene::{Layer, Panel, Settings};
use crate::{Error, Limit};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// A list, or a string with escaped line breaks, holds several rows in one line.
const SIGNS_OF_ROWS: [char; 3] = ['[', '{', '\\'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Paste,
    MapBox,
    /// With its name.
    File(String),
}

/// A message about the last action. The next edit takes it away.
#[derive(Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Notice {
    /// A stroke reached an edge past which the sea cannot grow.
    Edge,
    SizeLimit,
    Read {
        #[tsify(type = "{ code: 'padded' | 'skipped-line' | 'swapped' | 'route-marks' }[]")]
        notes: Vec<Remark>,
        offer: Option<Offer>,
    },
    /// Without a fault, the file could not be read at all.
    Refused {
        file: Option<String>,
        fault: Option<Fault>,
    },
}

/// The other way to read a map whose marks hide land of the board before it.
#[derive(Clone, Serialize, Tsify)]
pub(super) struct Offer {
    /// Whether it is offered as a map of its own, and not as an answer to that board.
    #[serde(rename = "isMap")]
    is_map: bool,
    #[serde(skip)]
    drawing: Box<Drawing>,
}

impl Notice {
    pub(super) fn read(notes: &[Note], offer: Option<Offer>) -> Self {
        Self::Read { notes: notes.iter().map(Remark::from).collect(), offer }
    }

    pub(super) fn bad_file(name: String, size: f64) -> Self {
        let fault = (size as usize > Limit::BYTES).then(|| Error::TooLarge(Limit::Bytes).into());
        Self::Refused { file: Some(name), fault }
    }
}

impl IslandExplorer {
    pub(super) fn import(
        &mut self,
        text: &str,
        origin: Origin,
        settings: &mut Settings,
    ) -> Effects {
        let mut import = match read(text) {
            Ok(import) => import,
            Err(fault) => {
                let file = if let Origin::File(name) = origin { Some(name) } else { None };
                self.notice = Some(Notice::Refused { file, fault: Some(fault) });
                return Effects::default();
            }
        };
        let (drawing, offer) = self.readings(&import, &origin, settings);
        if drawing.route.is_some() {
            // The routes' panel and the proof would each hide the imported route.
            if settings.shown.panel == Some(Panel::Routes) {
                settings.shown.panel = None;
            }
            settings.shown.switch(Layer::Proof, false);
        }
        let effects = self.apply_drawing(drawing);
        import.notes.retain(|note| !matches!(note, Note::RouteMarks(_)));
        self.notice = Some(Notice::read(&import.notes, offer));
        Effects { topic: Some(Topic::Import), ..effects }
    }

    /// What to show, and what to offer instead.
    ///
    /// A mark hides what is under it. So a drawing may be a map of its own, and also an answer to
    /// the island on screen that runs over land. A paste is likelier the answer, and a file the map.
    fn readings(
        &mut self,
        import: &Import,
        origin: &Origin,
        settings: &Settings,
    ) -> (Drawing, Option<Offer>) {
        let present = self.history.present().clone();
        let as_map = self.new_drawing(import.board.clone());
        if *origin == Origin::MapBox && self.has_only_old_marks(import, settings) {
            let keeps_route = import.board == present.board && !import.marks.is_empty();
            let route = if keeps_route { present.route } else { None };
            return (Drawing { route, ..as_map }, None);
        }
        let as_map = with_imported_route(as_map, import);
        if as_map.board == present.board {
            return (as_map, None);
        }
        let as_answer = with_imported_route(present, import);
        let could_be_an_answer =
            as_answer.route.as_ref().is_some_and(|review| !review.is_of_another_map());
        if !could_be_an_answer {
            return (as_map, None);
        }
        match origin {
            Origin::File(_) => {
                (as_map, Some(Offer { is_map: false, drawing: Box::new(as_answer) }))
            }
            Origin::Paste | Origin::MapBox => {
                (as_answer, Some(Offer { is_map: true, drawing: Box::new(as_map) }))
            }
        }
    }

    pub(super) fn take_offer(&mut self) -> Effects {
        match self.notice.take() {
            Some(Notice::Read { offer: Some(offer), .. }) => self.apply_drawing(*offer.drawing),
            _ => Effects::default(),
        }
    }
}

/// Judges the import's marks as a route round the drawing's island.
fn with_imported_route(drawing: Drawing, import: &Import) -> Drawing {
    let route = match drawing.board.length() {
        Some(best) if !import.marks.is_empty() => {
            Some(Review::of_drawing(&drawing.board, best, import.board.map(), &import.marks))
        }
        _ => None,
    };
    Drawing { route, ..drawing }
}

/// An empty file, a stray word or a number must not take the place of the drawing.
fn read(text: &str) -> Result<Import, Fault> {
    let import = Import::read(text)?;
    if !import.board.map().has_land() && import.marks.is_empty() {
        return Err(Fault::NoLand);
    }
    let is_one_line = !text.trim().contains(LINE_BREAKS) && !text.contains(SIGNS_OF_ROWS);
    if is_one_line && import.notes.contains(&Note::Padded) {
        Err(Fault::OneLine)
    } else {
        Ok(import)
    }
}
