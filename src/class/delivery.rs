//! What a pasted text or a file brings the teacher, or why it brings nothing.

use serde::Serialize;
use tsify::Tsify;

use super::filing::{Filed, Normalise, file_codes};
use super::outputs::{Candidate, receive};
use crate::program::is_binary;
use crate::saved::{StoredOutput, TeachersFile, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rejection {
    Source,
    Document,
    Picture,
    /// One that is no zip.
    Archive,
    NotText,
    NoCode,
    /// A programming assignment is open, and this is no output.
    NoAnswers,
    Input,
    TooMuchOutput,
    /// An output that fits no assignment for certain, while none of its puzzle is open.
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
    known.map_or(Handling::Read, |&(refusal, _)| Handling::Refuse(refusal))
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
    /// `twin` counts the files with this name and this text that came before it in the same batch.
    pub(crate) fn of(
        name: &str,
        text: &str,
        twin: usize,
        candidates: &[Candidate],
        normalise: Normalise,
    ) -> Self {
        match TeachersFile::from_text(text) {
            Ok(file) => return Self::TeachersFile { file },
            Err(Unreadable::Damaged) => return Self::Refused { cause: Rejection::DamagedFile },
            Err(Unreadable::Newer) => return Self::Refused { cause: Rejection::NewerFile },
            Err(Unreadable::SomethingElse) => {}
        }
        let codes = file_codes(text, normalise);
        if !codes.is_empty() {
            return Self::Codes { codes };
        }
        if is_binary(text) {
            return Self::Refused { cause: Rejection::NotText };
        }
        match receive(name, text, twin, candidates) {
            Ok(output) => Self::Output { output },
            Err(cause) => Self::Refused { cause },
        }
    }
}
