//! The short form of the work on one exercise of a round.

use crate::island::{Cell, Offset};
use crate::session::Progress;
use crate::tasks::Work;

/// Between the parts. Typed text cannot hold it.
const SEPARATOR: &str = "\n";

/// The length of what must never be left out: checked, revealed and the hints, a digit each.
pub(super) const FLAGS: usize = 3;

fn flags(Progress { work, is_revealed, hints, .. }: &Progress) -> String {
    format!("{}{}{hints}", u8::from(work.checked), u8::from(*is_revealed))
}

pub(super) fn packed(progress: &Progress) -> String {
    let Work { route, rest, marks, answer, draft, .. } = &progress.work;
    let text = |text: &str| text.replace(char::is_control, " ");
    let marks: Vec<String> = marks.chunks(1).map(pack).collect();
    let parts =
        [flags(progress), pack(route), pack(rest), text(answer), text(draft), marks.join(" ")];
    parts.join(SEPARATOR).trim_end_matches(SEPARATOR).to_owned()
}

/// All but the record.
pub(super) fn unpacked(text: &str) -> Option<Progress> {
    let mut parts = text.split(SEPARATOR);
    let mut next = || parts.next().unwrap_or_default();
    let &[checked, revealed, hints @ b'0'..=b'9'] = next().as_bytes() else { return None };
    let (route, rest, answer, draft) =
        (unpack(next())?, unpack(next())?, next().into(), next().into());
    let marks = next().split_whitespace().map(unpack).collect::<Option<Vec<_>>>()?.concat();
    let work = Work { route, rest, marks, checked: checked == b'1', answer, draft };
    Some(Progress {
        work,
        hints: hints - b'0',
        is_revealed: revealed == b'1',
        ..Progress::default()
    })
}

/// The first cell, and then the heading of each step as a digit. It ends where the cells do not touch.
fn pack(cells: &[Cell]) -> String {
    let Some(Cell { row, column }) = cells.first() else { return String::new() };
    let heading = |pair: &[Cell]| {
        let heading = (0..8).find(|&heading| Offset::step(heading) == pair[1] - pair[0])?;
        char::from_digit(heading as u32, 8)
    };
    format!("{row},{column},{}", cells.windows(2).map_while(heading).collect::<String>())
}

fn unpack(text: &str) -> Option<Vec<Cell>> {
    let mut parts = text.split(',');
    let mut number = || parts.next()?.parse::<u16>().ok().map(i32::from);
    let Some((row, column)) = number().zip(number()) else { return text.is_empty().then(Vec::new) };
    let mut cells = vec![Cell::new(row, column)];
    for heading in parts.next()?.chars() {
        cells.push(cells[cells.len() - 1] + Offset::step(heading.to_digit(8)? as usize));
    }
    Some(cells)
}
