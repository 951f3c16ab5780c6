//! Maps that a user pastes, types or opens.

use super::review::Review;
use super::{Drawing, IslandModel};
use crate::island::board::{Board, Import};
use crate::island::cell_set::CellSet;
use crate::island::{Cell, Note};
use crate::model::{Effects, Fault, Topic};
use crate::{Error, Limit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Paste,
    MapBox,
    /// With its name.
    File(String),
}

/// A message about the last action. The next edit takes it away.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Notice {
    /// A stroke reached an edge past which the sea cannot grow.
    Edge,
    SizeLimit,
    /// `offer` is the other way to read a map whose marks hide land of the board before it.
    Read {
        notes: Vec<Note>,
        offer: Option<Box<Drawing>>,
    },
    /// Without a fault, the file could not be read at all.
    Refused {
        source: Source,
        fault: Option<Fault>,
    },
}

impl Notice {
    pub(super) fn read(notes: &[Note], offer: Option<Drawing>) -> Self {
        Self::Read { notes: notes.to_vec(), offer: offer.map(Box::new) }
    }

    pub(super) fn bad_file(name: String, size: f64) -> Self {
        let fault = (size as usize > Limit::BYTES).then(|| Error::TooLarge(Limit::Bytes).into());
        Self::Refused { source: Source::File(name), fault }
    }
}

impl IslandModel {
    pub(super) fn use_text(&mut self) -> Effects {
        let Some(text) = self.draft.clone() else { return Effects::default() };
        let effects = self.import(&text, Source::MapBox);
        if !matches!(self.notice, Some(Notice::Refused { .. })) {
            self.draft = None;
        }
        effects
    }

    pub(super) fn import(&mut self, text: &str, source: Source) -> Effects {
        let import = match read(text) {
            Ok(import) => import,
            Err(fault) => {
                self.notice = Some(Notice::Refused { source, fault: Some(fault) });
                return Effects::default();
            }
        };
        let (drawing, offer) = self.readings(&import, &source);
        let mut notes = import.notes;
        notes.retain(|note| !matches!(note, Note::RouteMarks(_)));
        let effects = self.commit(drawing);
        self.notice = Some(Notice::read(&notes, offer));
        if self.history.present().route.is_some() {
            self.panel = self.panel.filter(|&panel| panel != super::Panel::Routes);
            self.settings.shown.switch(crate::scene::Layer::Proof, false);
        }
        Effects { topic: Some(Topic::Import), ..effects }
    }

    /// What to show, and what to offer instead.
    ///
    /// A mark hides what is under it. So a drawing may be a map of its own, and also an answer to
    /// the island on screen that runs over land. A paste is likelier the answer, and a file the map.
    fn readings(&mut self, import: &Import, source: &Source) -> (Drawing, Option<Drawing>) {
        let present = self.history.present().clone();
        let judged = |drawing: Drawing| {
            let review = || Review::of_drawing(&drawing.board, &import.drawing(), &import.marks);
            Drawing { route: if import.marks.is_empty() { None } else { review() }, ..drawing }
        };
        if *source == Source::MapBox && self.has_only_old_marks(&import.marks) {
            let route = present.route.filter(|_| import.board == present.board);
            let route = route.filter(|_| !import.marks.is_empty());
            return (Drawing { route, ..self.new_drawing(import.board.clone()) }, None);
        }
        let as_map = judged(self.new_drawing(import.board.clone()));
        let as_answer = (as_map.board != present.board).then(|| judged(present)).filter(|answer| {
            answer.route.as_ref().is_some_and(|review| !review.is_of_another_map())
        });
        match (as_answer, source) {
            (Some(answer), Source::Paste | Source::MapBox) => (answer, Some(as_map)),
            (as_answer, _) => (as_map, as_answer),
        }
    }

    /// The box shows the route too. Where none was added to it, what was edited is the land.
    fn has_only_old_marks(&self, marks: &[Cell]) -> bool {
        let map = self.board().map();
        let mut shown = CellSet::new(map.height(), map.width());
        for cell in self.marks_on_screen() {
            shown.insert(cell);
        }
        marks.iter().all(|&mark| shown.contains(mark))
    }

    pub(super) fn take_offer(&mut self) -> Effects {
        match self.notice.take() {
            Some(Notice::Read { offer: Some(drawing), .. }) => self.commit(*drawing),
            _ => Effects::default(),
        }
    }
}

/// An empty file, a stray word or a number must not take the place of the drawing.
fn read(text: &str) -> Result<Import, Fault> {
    let import = Board::import(text)?;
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
