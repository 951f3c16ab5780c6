//! The short form of the work on one exercise of a round.
//!
//! It has these parts, in this order: the flags, the route, its rest, the checked answer, the draft
//! and the marks. Empty parts at the end are left out.

use super::packing::{cells_along, headings};
use crate::island::Cell;
use crate::session::Progress;
use crate::tasks::Work;

/// Between the parts. Typed text cannot hold it.
const SEPARATOR: &str = "\n";

/// The flags are never left out. They are a digit each: checked, revealed, and the number of hints.
pub(super) const FLAGS_LENGTH: usize = 3;

/// All but the record and the evidence.
pub(super) fn pack_progress(progress: &Progress) -> String {
    let Progress { work, is_revealed, hints, .. } = progress;
    let flags = format!("{}{}{hints}", u8::from(work.checked), u8::from(*is_revealed));
    let in_one_line = |text: &str| text.replace(char::is_control, " ");
    let marks: Vec<String> = work.marks.iter().map(|&mark| pack_path(&[mark])).collect();
    let parts = [
        flags,
        pack_path(&work.route),
        pack_path(&work.rest),
        in_one_line(&work.answer),
        in_one_line(&work.draft),
        marks.join(" "),
    ];
    parts.join(SEPARATOR).trim_end_matches(SEPARATOR).to_owned()
}

pub(super) fn unpack_progress(text: &str) -> Option<Progress> {
    let mut parts = text.split(SEPARATOR);
    let mut next_part = || parts.next().unwrap_or_default();
    let &[checked, revealed, hints @ b'0'..=b'9'] = next_part().as_bytes() else { return None };
    let route = unpack_path(next_part())?;
    let rest = unpack_path(next_part())?;
    let answer = next_part().into();
    let draft = next_part().into();
    let mut marks = Vec::new();
    for mark in next_part().split_whitespace() {
        marks.extend(unpack_path(mark)?);
    }
    Some(Progress {
        work: Work { route, rest, marks, checked: checked == b'1', answer, draft },
        hints: hints - b'0',
        is_revealed: revealed == b'1',
        ..Progress::default()
    })
}

/// The first cell's row and column, and then the heading of each step as a digit: `3,4,0017`.
fn pack_path(cells: &[Cell]) -> String {
    let Some(Cell { row, column }) = cells.first() else { return String::new() };
    let digits: String = headings(cells).map(|heading| char::from(b'0' + heading)).collect();
    format!("{row},{column},{digits}")
}

fn unpack_path(text: &str) -> Option<Vec<Cell>> {
    if text.is_empty() {
        return Some(Vec::new());
    }
    let mut parts = text.split(',');
    let row: u16 = parts.next()?.parse().ok()?;
    let column: u16 = parts.next()?.parse().ok()?;
    let mut headings = Vec::new();
    for digit in parts.next()?.chars() {
        headings.push(digit.to_digit(8)? as u8);
    }
    Some(cells_along(Cell::new(row.into(), column.into()), &headings))
}
