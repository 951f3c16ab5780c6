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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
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
    /// Else it is an answer to that board.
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
        source: Source,
        settings: &mut Settings,
    ) -> Effects {
        let mut import = match read(text) {
            Ok(import) => import,
            Err(fault) => {
                let file = if let Source::File(name) = source { Some(name) } else { None };
                self.notice = Some(Notice::Refused { file, fault: Some(fault) });
                return Effects::default();
            }
        };
        let (drawing, offer) = self.readings(&import, &source, settings);
        if drawing.route.is_some() {
            // Both would hide that route.
            settings.shown.panel.take_if(|panel| *panel == Panel::Routes);
            settings.shown.switch(Layer::Proof, false);
        }
        let effects = self.commit(drawing);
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
        source: &Source,
        settings: &Settings,
    ) -> (Drawing, Option<Offer>) {
        let present = self.history.present().clone();
        let judged = |drawing: Drawing| {
            let best = drawing.board.length().filter(|_| !import.marks.is_empty());
            let review =
                |best| Review::of_drawing(&drawing.board, best, import.board.map(), &import.marks);
            Drawing { route: best.map(review), ..drawing }
        };
        if *source == Source::MapBox && self.has_only_old_marks(import, settings) {
            let route = present.route.filter(|_| import.board == present.board);
            let route = route.filter(|_| !import.marks.is_empty());
            return (Drawing { route, ..self.new_drawing(import.board.clone()) }, None);
        }
        let as_map = judged(self.new_drawing(import.board.clone()));
        let as_answer = (as_map.board != present.board).then(|| judged(present)).filter(|answer| {
            answer.route.as_ref().is_some_and(|review| !review.is_of_another_map())
        });
        let offer = |is_map, drawing| Some(Offer { is_map, drawing: Box::new(drawing) });
        match (as_answer, source) {
            (None, _) => (as_map, None),
            (Some(answer), Source::File(_)) => (as_map, offer(false, answer)),
            (Some(answer), _) => (answer, offer(true, as_map)),
        }
    }

    pub(super) fn take_offer(&mut self) -> Effects {
        match self.notice.take() {
            Some(Notice::Read { offer: Some(offer), .. }) => self.commit(*offer.drawing),
            _ => Effects::default(),
        }
    }
}

/// An empty file, a stray word or a number must not take the place of the drawing.
fn read(text: &str) -> Result<Import, Fault> {
    let import = Import::read(text)?;
    if !import.board.map().has_land() && import.marks.is_empty() {
        return Err(Fault::NoLand);
    }
    let is_one_line =
        !text.trim().contains(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}', '[', '{', '\\']);
    if is_one_line && import.notes.contains(&Note::Padded) {
        Err(Fault::OneLine)
    } else {
        Ok(import)
    }
}
