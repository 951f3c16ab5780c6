//! Which assignment a program's output is for, and whose it is.

use serde::Deserialize;
use tsify::Tsify;

use super::Rejection;
use super::filing::{output_key, program_key, saved_output_key};
use crate::program::{Fit, Receipt};
use crate::saved::StoredOutput;
use crate::scene::Tag;

/// In the name of a file that a student's page has saved, it stands between the student and the work.
const SAVED: &str = ".shortway-";

/// An assignment with a programming exercise that the teacher keeps, or has a table of.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Candidate {
    id: u32,
    puzzle: Tag,
    title: String,
    /// Whether it is on screen. That one takes the outputs that show no sign of their assignment.
    is_open: bool,
}

/// The assignment that the text is for, with its marks there.
fn find_assignment<'a>(
    text: &str,
    candidates: &'a [Candidate],
) -> Result<(&'a Candidate, Receipt), Rejection> {
    let (open, others): (Vec<_>, Vec<_>) = candidates.iter().partition(|one| one.is_open);
    // The result unless a candidate fits for certain.
    let mut fallback = Err(if open.is_empty() { Rejection::NoCode } else { Rejection::NoAnswers });
    for candidate in open.into_iter().chain(others) {
        let Candidate { id, puzzle, is_open, .. } = candidate;
        let receipt = match Receipt::new(*puzzle, &id.to_string(), text) {
            Ok(receipt) => receipt,
            Err(_) if *is_open => return Err(Rejection::TooMuchOutput),
            Err(_) => break,
        };
        match receipt.fit {
            Fit::Certain => return Ok((candidate, receipt)),
            Fit::Input => return Err(Rejection::Input),
            Fit::Possible if *is_open => fallback = Ok((candidate, receipt)),
            Fit::Possible => fallback = fallback.or(Err(Rejection::UnknownAssignment)),
            Fit::Other => fallback = Err(Rejection::OtherAssignment),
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

/// `earlier_copies` counts the files with this name and this text that came before it in the same batch.
pub(super) fn receive(
    path: &str,
    text: &str,
    earlier_copies: usize,
    candidates: &[Candidate],
) -> Result<StoredOutput, Rejection> {
    let (candidate, Receipt { marks, .. }) = find_assignment(text, candidates)?;
    let (name, row_and_hash) = match saved_by(path) {
        Some((student, work)) => (student, saved_output_key(work, text)),
        None => (path, output_key(path, text, earlier_copies)),
    };
    Ok(StoredOutput {
        key: format!("{}.{row_and_hash}", program_key(candidate.id, candidate.puzzle)),
        title: candidate.title.clone(),
        name: name.into(),
        marks,
    })
}
