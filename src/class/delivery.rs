//! What a pasted text or a file brings the teacher, or why it brings nothing.

use serde::Serialize;
use tsify::Tsify;

use super::filing::{Filed, Normalise, file_codes};
use super::outputs::{Candidate, receive};
use crate::program::is_binary;
use crate::saved::{StoredOutput, TeachersFile, UnreadableFile};

/// Why a text or a file brings nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rejection {
    /// A program's source code, and not its output.
    Source,
    Document,
    Picture,
    /// An archive other than a zip.
    Archive,
    NotText,
    NoCode,
    /// The assignment on screen is a programming exercise, and this is no output for it.
    NoAnswers,
    /// A programming exercise's input, and not an output.
    Input,
    TooMuchOutput,
    /// An output that fits no assignment for certain, while none for its puzzle is on screen.
    UnknownAssignment,
    /// A student's page has saved it for an assignment that is not here.
    OtherAssignment,
    DamagedFile,
    NewerFile,
}

/// What to do with a file, as far as its name tells.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Handling {
    Read,
    Unzip,
    /// A folder, or what a system has put beside the real files.
    Skip,
    Refuse(Rejection),
}

/// The endings of the files that are refused unread.
const ENDINGS: [(Rejection, &str); 5] = [
    (
        Rejection::Source,
        "c cc cpp cs go h hpp hs ipynb java jl js kt lua m mjs pas php pl py r rb rs scala sh swift ts",
    ),
    (Rejection::Document, "doc docx key numbers odp ods odt pages pdf ppt pptx xls xlsx"),
    (Rejection::Picture, "avif bmp gif heic jpeg jpg png svg tif tiff webp"),
    (Rejection::Archive, "7z bz2 gz rar tar tgz xz"),
    (Rejection::NotText, "class exe jar m4a mov mp3 mp4 opus pyc"),
];

pub(crate) fn handling_of(path: &str) -> Handling {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let is_of_a_system = ["", ".ds_store", "thumbs.db", "desktop.ini"].contains(&name.as_str());
    if is_of_a_system || path.contains("__MACOSX/") {
        return Handling::Skip;
    }
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    if ending == "zip" {
        return Handling::Unzip;
    }
    let known = ENDINGS.iter().find(|(_, endings)| endings.split(' ').any(|own| own == ending));
    known.map_or(Handling::Read, |&(rejection, _)| Handling::Refuse(rejection))
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Delivery {
    Codes { codes: Vec<Filed> },
    Output { output: StoredOutput },
    TeachersFile { file: TeachersFile },
    Refused { cause: Rejection },
}

impl Delivery {
    /// `earlier_copies` counts the files with this name and this text that came before it in the
    /// same batch.
    pub(crate) fn of(
        name: &str,
        text: &str,
        earlier_copies: usize,
        candidates: &[Candidate],
        normalise: Normalise,
    ) -> Self {
        match TeachersFile::from_text(text) {
            Ok(file) => return Self::TeachersFile { file },
            Err(UnreadableFile::Damaged) => return Self::Refused { cause: Rejection::DamagedFile },
            Err(UnreadableFile::Newer) => return Self::Refused { cause: Rejection::NewerFile },
            Err(UnreadableFile::SomethingElse) => {}
        }
        let codes = file_codes(text, normalise);
        if !codes.is_empty() {
            return Self::Codes { codes };
        }
        if is_binary(text) {
            return Self::Refused { cause: Rejection::NotText };
        }
        match receive(name, text, earlier_copies, candidates) {
            Ok(output) => Self::Output { output },
            Err(cause) => Self::Refused { cause },
        }
    }
}
