//! Whether the numbers that were read may not be the spider's answers. This only chooses a message.

use super::alignment::MOST_SHIFT;
use super::column::{MOST_COLUMNS, has_several_candidates};
use super::kinds::LineKind;
use super::line::{Line, value_of};
use super::series::{Series, lines_per_case};
use super::{Caveat, quoted};
use crate::spider::Jump;
use crate::spider::programs::is_close;

/// The first cases, which are enough to tell right numbers from chance.
const SAMPLE_CASES: usize = 40;
/// An output may have hundreds of kinds, and only the largest are searched.
const MOST_KINDS: usize = 20;

/// `found` has the line of `series` that was read for each jump, and `example` quotes the first.
pub(super) fn doubt_about_lengths(
    jumps: &[Jump],
    found: &[Option<&Line>],
    series: &Series,
    kinds: &[LineKind],
    example: &str,
) -> Option<Caveat> {
    // One for each case that has a line.
    let mut passes = Vec::new();
    for (jump, line) in jumps.iter().zip(found) {
        if let Some(line) = line {
            passes.push(is_right(jump, line, series.column));
        }
    }
    let answered = passes.len();
    let is_mostly_wrong = most_fail(&passes);
    let starts_wrong = most_fail(&passes[..answered.min(SAMPLE_CASES)]);
    if is_mostly_wrong
        && starts_wrong
        && let Some(other) = largest(kinds).find_map(|kind| line_with_right_answer(jumps, kind))
    {
        let other = quoted(other.text);
        let first_line = found.iter().flatten().next();
        let line = match first_line.and_then(|line| line.number(series.column)) {
            // Both numbers stand in one line, so quoting that line twice would tell nothing.
            Some(number) if example == other => quoted(number),
            _ => example.into(),
        };
        return Some(Caveat::NotLast { line, other });
    }

    let accounted_for = answered + series.lines_of_other_runs();
    let has_unread_numbers = possible_answers(kinds) > accounted_for + MOST_SHIFT;
    let names_pairs = series.by_pair().is_some();
    let is_unsure = if is_mostly_wrong {
        let is_in_place =
            series.lines.len() == jumps.len() || series.has_known_placement() || names_pairs;
        has_unread_numbers || !is_in_place
    } else {
        let has_gaps = found.split(Option::is_none).filter(|run| !run.is_empty()).count() > 1;
        let wrong = passes.iter().filter(|&&passed| !passed).count();
        let spare_lines = series.lines.len().saturating_sub(answered);
        let could_be_shifted = has_gaps || (wrong..=MOST_SHIFT).contains(&spare_lines);
        let may_fail_by_shift = wrong > 0 && could_be_shifted && !names_pairs;
        let may_have_missed_answers = has_unread_numbers && has_gaps;
        may_fail_by_shift || may_have_missed_answers
    };
    is_unsure.then(|| Caveat::Unsure { line: example.into() })
}

fn most_fail(passes: &[bool]) -> bool {
    2 * passes.iter().filter(|&&passed| passed).count() < passes.len()
}

/// Roughly how many numbers could be answers. A line with several of them counts twice.
fn possible_answers(kinds: &[LineKind]) -> usize {
    let per_line = |kind: &LineKind| if has_several_candidates(kind) { 2 } else { 1 };
    kinds.iter().map(|kind| kind.len() * per_line(kind)).sum()
}

fn largest<'k, 'a>(kinds: &'k [LineKind<'a>]) -> impl Iterator<Item = &'k LineKind<'a>> {
    let mut kinds: Vec<&LineKind> = kinds.iter().collect();
    kinds.sort_by_key(|kind| kind.len());
    kinds.into_iter().rev().take(MOST_KINDS)
}

fn is_right(jump: &Jump, line: &Line, column: usize) -> bool {
    line.number(column).and_then(value_of).is_some_and(|value| is_close(value, jump.distance()))
}

/// The first case's line, if some way to read this kind would pass most cases.
fn line_with_right_answer<'a>(jumps: &[Jump], kind: &LineKind<'a>) -> Option<&'a Line<'a>> {
    if kind.len() < SAMPLE_CASES {
        return None;
    }
    let step = lines_per_case(kind.len(), jumps.len());
    let columns = kind[0].numbers.len().min(MOST_COLUMNS);
    for first in 0..step {
        for column in 0..columns {
            let sample = kind[first..].iter().step_by(step).zip(jumps).take(SAMPLE_CASES);
            let passed = sample.filter(|(line, jump)| is_right(jump, line, column)).count();
            if 2 * passed > SAMPLE_CASES {
                return Some(kind[first]);
            }
        }
    }
    None
}
