//! A learner's work on one exercise, and its short form. The format is in `docs/links.md`.

use crate::island::{Cell, Offset};
use crate::model::plain;

/// The fields of an exercise's state that the learner fills. Each puzzle uses some of them.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Work {
    pub(crate) route: Vec<plain::Cell>,
    pub(crate) rest: Vec<plain::Cell>,
    pub(crate) checked: bool,
    pub(crate) hints: u8,
    pub(crate) revealed: bool,
    pub(crate) answer: String,
    pub(crate) draft: Option<String>,
}

/// Between the parts of the short form. Typed text cannot hold it.
const SEPARATOR: &str = "\n";

impl Work {
    /// What must never be lost: whether it is checked and revealed, and the hints, a digit each.
    pub(super) fn flags(&self) -> String {
        format!("{}{}{}", u8::from(self.checked), u8::from(self.revealed), self.hints.min(9))
    }

    pub(super) fn packed(&self) -> String {
        let draft = self.draft.as_ref().unwrap_or(&self.answer);
        let text = |text: &str| text.replace(char::is_control, " ");
        let parts =
            [self.flags(), pack(&self.route), pack(&self.rest), text(&self.answer), text(draft)];
        parts.join(SEPARATOR).trim_end_matches(SEPARATOR).to_owned()
    }

    pub(super) fn unpacked(text: &str) -> Option<Self> {
        let mut parts = text.split(SEPARATOR);
        let mut next = || parts.next().unwrap_or_default();
        let &[checked, revealed, hints @ b'0'..=b'9'] = next().as_bytes() else { return None };
        let (route, rest, answer, draft) = (unpack(next())?, unpack(next())?, next(), next());
        Some(Self {
            route,
            rest,
            checked: checked == b'1',
            hints: hints - b'0',
            revealed: revealed == b'1',
            answer: answer.to_owned(),
            draft: (draft != answer).then(|| draft.to_owned()),
        })
    }
}

/// The first cell, and then the heading of each step as a digit. It ends where the cells do not touch.
fn pack(cells: &[plain::Cell]) -> String {
    let Some((row, column)) = cells.first() else { return String::new() };
    let heading = |pair: &[plain::Cell]| {
        let way = Cell::new(pair[1].0, pair[1].1) - Cell::new(pair[0].0, pair[0].1);
        (0..8)
            .find(|&heading| Offset::step(heading.into()) == way)
            .map(|heading: u8| char::from(b'0' + heading))
    };
    format!("{row},{column},{}", cells.windows(2).map_while(heading).collect::<String>())
}

fn unpack(text: &str) -> Option<Vec<plain::Cell>> {
    let mut parts = text.split(',');
    let mut number = || parts.next()?.parse::<u16>().ok().map(i32::from);
    let Some((row, column)) = number().zip(number()) else { return text.is_empty().then(Vec::new) };
    let (mut cell, mut cells) = (Cell::new(row, column), vec![(row, column)]);
    for heading in parts.next()?.chars() {
        cell = cell + Offset::step(heading.to_digit(8)? as usize);
        cells.push(plain::cell(cell));
    }
    Some(cells)
}
