//! The box that shows the map as text, and takes changes to it.

use super::IslandExplorer;
use super::import::{Notice, Origin};
use crate::action::Effects;
use crate::island::{Cell, Note, Offset};
use crate::read::Import;
use crate::scene::Settings;

/// Text that has not been used yet. It begins as the map with the route that is on screen.
#[derive(Clone)]
pub(super) struct Draft {
    text: String,
    /// Whether the user has typed or pasted anything but land and water.
    has_written_marks: bool,
}

/// What one edit has put into a text: the part of `after` between the start and the end that it
/// shares with `before`.
fn inserted<'a>(before: &str, after: &'a str) -> &'a [u8] {
    let (before, after) = (before.as_bytes(), after.as_bytes());
    let start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let from_the_end = before[start..].iter().rev().zip(after[start..].iter().rev());
    let end = from_the_end.take_while(|(old, new)| old == new).count();
    &after[start..after.len() - end]
}

impl IslandExplorer {
    pub(super) fn text_in_box(&self, settings: &Settings) -> String {
        match &self.draft {
            // The draft may still hold the route from before the answer was covered.
            Some(Draft { text, .. }) if settings.shown.covered && text.contains('#') => {
                text.replace('o', ".")
            }
            Some(Draft { text, .. }) => text.clone(),
            None => self.stage(settings).text(),
        }
    }

    pub(super) fn write(&mut self, text: String, settings: &Settings) {
        let is_mark = |byte: &u8| !b"#.\r\n".contains(byte);
        let writes_marks = inserted(&self.text_in_box(settings), &text).iter().any(is_mark);
        let has_written_marks = self.has_written_marks() || writes_marks;
        self.draft = Some(Draft { text, has_written_marks });
    }

    fn has_written_marks(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.has_written_marks)
    }

    pub(super) fn use_text(&mut self, settings: &mut Settings) -> Effects {
        let Some(Draft { text, .. }) = self.draft.clone() else { return Effects::default() };
        let effects = self.import(&text, Origin::MapBox, settings);
        if !matches!(self.notice, Some(Notice::Refused { .. })) {
            self.draft = None;
        }
        effects
    }

    /// Whether the draft's marks are only what is left of the route on screen. What the user has
    /// edited is then the land.
    pub(super) fn has_only_old_marks(&self, import: &Import, settings: &Settings) -> bool {
        let shown = self.stage(settings).marks();
        // Padding has moved each cell one down and one to the right.
        let padding = i32::from(import.notes.contains(&Note::Padded));
        let back = Offset { down: -padding, right: -padding };
        let is_old = |&mark: &Cell| shown.contains(&(mark + back));
        !self.has_written_marks() || import.marks.iter().all(is_old)
    }
}
