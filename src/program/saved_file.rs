//! The file that a student's page saves for the teacher: a note, the answers that count, and any
//! output as it was printed, if the marker was not sure how to read it.

use serde::{Deserialize, Serialize};

use super::output::Caveat;
use crate::scene::Tag;

const NOTE_LABEL: &str = "Shortway's note on this output: ";
const PRINTED_LABEL: &str = "\nShortway was not sure how to read this output:\n";
/// In bytes. It bounds the caveat, which the teacher's browser stores. A true one quotes two short lines at most.
const LONGEST_NOTE: usize = 1000;

/// The file's first line. It tells which table the file belongs to, however few answers there are.
#[derive(Serialize, Deserialize)]
pub(super) struct FileNote {
    pub(super) puzzle: Tag,
    pub(super) seed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) caveat: Option<Caveat>,
}

pub(super) struct SavedFile<'a> {
    pub(super) note: FileNote,
    pub(super) answers: &'a str,
    /// The outputs as they were printed. Only a person reads these.
    pub(super) printed: Vec<&'a str>,
}

impl<'a> SavedFile<'a> {
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let (note, rest) = text.strip_prefix(NOTE_LABEL)?.split_once('\n')?;
        if note.len() > LONGEST_NOTE {
            return None;
        }
        let mut parts = rest.split(PRINTED_LABEL.trim());
        let answers = parts.next()?;
        Some(Self { note: serde_json::from_str(note).ok()?, answers, printed: parts.collect() })
    }

    pub(super) fn text(&self) -> String {
        let note = serde_json::to_string(&self.note).unwrap_or_default();
        let parts = [&[self.answers], &self.printed[..]].concat();
        format!("{NOTE_LABEL}{note}\n{}", parts.join(PRINTED_LABEL))
    }
}
