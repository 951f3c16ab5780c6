//! Sorts the lines of the spider's output by their form. One print statement gives one *kind* of line.

use std::collections::BTreeMap;

use super::column::MOST_COLUMNS;
use super::line::{Line, NO_WORDS};

/// Node prints no more of a stack than this.
const MOST_STACK_FRAMES: usize = 10;

/// The lines that have one form, in their order. There is at least one.
pub(super) type LineKind<'a> = Vec<&'a Line<'a>>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LineForm {
    words: u64,
    number_count: usize,
    names_pair: bool,
}

/// The kinds of line that could be answers.
pub(super) fn kinds_of<'a>(lines: &[&'a Line<'a>]) -> Vec<LineKind<'a>> {
    let mut kinds = BTreeMap::<LineForm, LineKind>::new();
    for line in lines.iter().filter(|line| !line.numbers.is_empty()) {
        let form = LineForm {
            words: line.words,
            number_count: line.numbers.len(),
            names_pair: line.pair.is_some(),
        };
        kinds.entry(form).or_default().push(line);
    }
    kinds.into_values().filter(|kind| !could_be_stack_trace(kind)).collect()
}

/// The lines of a stack trace are few, and have words and only whole numbers.
fn could_be_stack_trace(kind: &LineKind) -> bool {
    let is_decimal = |number: &&str| memchr::memchr2(b'.', b',', number.as_bytes()).is_some();
    let has_decimals = |line: &&Line| line.numbers.iter().rev().take(MOST_COLUMNS).any(is_decimal);
    kind[0].words != NO_WORDS && kind.len() <= MOST_STACK_FRAMES && !kind.iter().any(has_decimals)
}

/// Those with at least a quarter as many lines as the largest kind has, or as there are cases.
pub(super) fn frequent<'k, 'a>(
    kinds: &'k [LineKind<'a>],
    cases: usize,
) -> impl Iterator<Item = &'k LineKind<'a>> {
    let most = kinds.iter().map(LineKind::len).max().unwrap_or(0).min(cases);
    kinds.iter().filter(move |kind| 4 * kind.len() >= most)
}
