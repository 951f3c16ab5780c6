//! Which assignment a program's output is for, and whose it is.

use serde::Deserialize;
use tsify::Tsify;

use super::Rejection;
use super::filing::{output_key, saved_output_key, table_key};
use crate::program::{Fit, Receipt};
use crate::round::Homework;
use crate::saved::StoredOutput;

/// In the name of a file that a student's page has saved, it stands between the student and the work.
const SAVED: &str = ".shortway-";

/// A programming assignment that the teacher keeps.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Candidate {
    homework: Homework,
    /// The one on screen takes the outputs that show no sign of their assignment.
    is_open: bool,
}

/// The assignment that the text is for, with its marks there.
fn assign<'a>(
    text: &str,
    candidates: &'a [Candidate],
) -> Result<(&'a Homework, Receipt), Rejection> {
    let (open, others): (Vec<_>, Vec<_>) = candidates.iter().partition(|one| one.is_open);
    let mut fallback = Err(if open.is_empty() { Rejection::NoCode } else { Rejection::NoAnswers });
    for Candidate { homework, is_open } in open.into_iter().chain(others) {
        let Some(puzzle) = homework.program else { continue };
        let receipt = match Receipt::new(puzzle, &homework.id.to_string(), text) {
            Ok(receipt) => receipt,
            Err(_) if *is_open => return Err(Rejection::TooMuchOutput),
            Err(_) => break,
        };
        match receipt.fit {
            Fit::Certain => return Ok((homework, receipt)),
            Fit::Input => return Err(Rejection::Input),
            Fit::Possible if *is_open => fallback = Ok((homework, receipt)),
            Fit::Possible => fallback = fallback.or(Err(Rejection::UnknownAssignment)),
            Fit::NoOutput => {}
        }
    }
    fallback
}

/// The student and the id of the work in a name such as `9b/Kim.shortway-k3x9qa (1).txt`.
fn saved_by(path: &str) -> Option<(&str, &str)> {
    let (student, rest) = path.rsplit('/').next()?.rsplit_once(SAVED)?;
    let work = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    (!work.is_empty()).then_some((student, work))
}

/// `twin` counts the files with this name and this text that came before it in the same batch.
pub(super) fn receive(
    path: &str,
    text: &str,
    twin: usize,
    candidates: &[Candidate],
) -> Result<StoredOutput, Rejection> {
    let (homework, Receipt { marks, .. }) = assign(text, candidates)?;
    let (name, own) = match saved_by(path) {
        Some((student, work)) => (student, saved_output_key(work, text)),
        None => (path, output_key(path, text, twin)),
    };
    Ok(StoredOutput {
        key: format!("{}.{own}", table_key(homework.clone())),
        title: homework.title.clone(),
        name: name.into(),
        marks,
    })
}
