//! The file that holds all of a teacher's assignments and tables. It is JSON.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::program::OutputMarks;
use crate::round::Assignment;
use crate::scene::{Attribute, Scene};

const FORMAT: &str = "shortway-homework";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize, Tsify)]
pub(crate) struct TeachersFile {
    assignments: Vec<KeptAssignment>,
    codes: Vec<String>,
    outputs: Vec<StoredOutput>,
    /// The hashes of the hand-ins that were deleted.
    deleted: Vec<String>,
}

#[derive(Serialize, Deserialize, Tsify)]
struct KeptAssignment {
    /// The fragment of a quiz's link.
    link: String,
    reach: Reach,
}

/// How far a version of an assignment has got on its way to the pupils.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Reach {
    Draft,
    /// Its link has been on screen, so somebody may have it.
    Shown,
    /// It was shown, and then changed. It is listed only if work on it comes in.
    Replaced,
    HandedOut,
}

/// The marks of one student's file.
#[derive(Serialize, Deserialize, Tsify)]
pub(crate) struct StoredOutput {
    /// The id and the puzzle of its assignment, its row and its hash, with dots between them.
    pub(crate) key: String,
    /// That of its assignment.
    pub(crate) title: String,
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) marks: OutputMarks,
}

/// The file as it is written, with what tells it from other JSON.
#[derive(Serialize)]
struct Labelled {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    file: TeachersFile,
}

/// All that this release can read of a later one's file.
#[derive(Deserialize)]
struct Label {
    version: u32,
}

/// Why a text is not opened as such a file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum UnreadableFile {
    SomethingElse,
    Damaged,
    Newer,
}

impl KeptAssignment {
    fn is_possible(&self) -> bool {
        let Ok(scene) = Scene::from_fragment(&self.link) else { return false };
        scene.get(Attribute::Assignment).and_then(Assignment::from_text).is_some()
    }
}

impl StoredOutput {
    fn is_possible(&self) -> bool {
        let has_key = match self.key.split('.').collect::<Vec<_>>()[..] {
            [id, "island" | "spider", _row, _hash] => id.parse::<u32>().is_ok(),
            _ => false,
        };
        has_key && self.marks.is_possible()
    }
}

impl TeachersFile {
    pub(crate) fn into_text(self) -> String {
        let file = Labelled { format: FORMAT, version: VERSION, file: self };
        serde_json::to_string(&file).unwrap_or_default() + "\n"
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, UnreadableFile> {
        let is_json_object = text.trim_start().starts_with('{');
        if !is_json_object || !text.contains(&format!("\"{FORMAT}\"")) {
            return Err(UnreadableFile::SomethingElse);
        }
        let label: Label = serde_json::from_str(text).map_err(|_| UnreadableFile::Damaged)?;
        if label.version > VERSION {
            return Err(UnreadableFile::Newer);
        }
        let file: Self = serde_json::from_str(text).map_err(|_| UnreadableFile::Damaged)?;
        let is_possible = file.assignments.iter().all(KeptAssignment::is_possible)
            && file.outputs.iter().all(StoredOutput::is_possible);
        if is_possible { Ok(file) } else { Err(UnreadableFile::Damaged) }
    }
}
