//! Whether the numbers that were read may not be the spider's answers. This only chooses a message.

use super::alignment::REACH;
use super::column::{MOST_COLUMNS, has_choice};
use super::lengths::Kind;
use super::line::{Line, value_of};
use super::series::{Series, lines_per_case};
use super::{Caveat, quoted};
use crate::spider::Jump;
use crate::spider::programs::is_close;

/// The first cases, which are enough to tell right numbers from chance.
const SAMPLE: usize = 40;
const MOST_KINDS: usize = 20;

/// `found` has a line for each jump, and `line` is an example of them.
pub(super) fn doubt(
    jumps: &[Jump],
    found: &[Option<&Line>],
    series: &Series,
    kinds: &[Kind],
    line: &str,
) -> Option<Caveat> {
    let passes = |(jump, line): (&Jump, Option<&Line>)| Some(fits(jump, line?, series.column));
    let answered: Vec<bool> = jumps.iter().zip(found.iter().copied()).filter_map(passes).collect();
    let is_mostly_wrong = most_fail(&answered);
    let starts_wrong = most_fail(&answered[..answered.len().min(SAMPLE)]);
    if is_mostly_wrong
        && starts_wrong
        && let Some(other) = largest(kinds).find_map(|kind| right_line(jumps, kind))
    {
        let other = quoted(other.text);
        // Where both stand in one line, only the number tells them apart.
        let number = found.iter().flatten().next().and_then(|line| line.number(series.column));
        let line = number.filter(|_| line == other).map_or(line.into(), quoted);
        return Some(Caveat::NotLast { line, other });
    }

    let candidates = |kind: &Kind| kind.len() * (1 + usize::from(has_choice(kind)));
    let accounted_for = answered.len() + series.lines_of_other_runs();
    let has_others = kinds.iter().map(candidates).sum::<usize>() > accounted_for + REACH;
    let names_pairs = series.by_pair().is_some();
    let is_in_place = series.lines.len() == jumps.len() || series.has_known_layout() || names_pairs;
    let has_gaps = found.split(Option::is_none).filter(|run| !run.is_empty()).count() > 1;
    let wrong = answered.iter().filter(|&&passed| !passed).count();
    let spare = series.lines.len().saturating_sub(answered.len());
    let could_be_shifted = has_gaps || (wrong..=REACH).contains(&spare);
    let is_unsure = if is_mostly_wrong {
        has_others || !is_in_place
    } else {
        has_others && has_gaps || wrong > 0 && could_be_shifted && !names_pairs
    };
    is_unsure.then(|| Caveat::Unsure { line: line.into() })
}

fn most_fail(passes: &[bool]) -> bool {
    2 * passes.iter().filter(|&&passed| passed).count() < passes.len()
}

/// An output may have hundreds of kinds.
fn largest<'k, 'a>(kinds: &'k [Kind<'a>]) -> impl Iterator<Item = &'k Kind<'a>> {
    let mut kinds: Vec<&Kind> = kinds.iter().collect();
    kinds.sort_by_key(|kind| kind.len());
    kinds.into_iter().rev().take(MOST_KINDS)
}

fn fits(jump: &Jump, line: &Line, column: usize) -> bool {
    line.number(column).and_then(value_of).is_some_and(|value| is_close(value, jump.distance()))
}

/// The first of some lines of this kind that would pass most cases.
fn right_line<'a>(jumps: &[Jump], kind: &Kind<'a>) -> Option<&'a Line<'a>> {
    if kind.len() < SAMPLE {
        return None;
    }
    let step = lines_per_case(kind.len(), jumps.len());
    let passes = |first: usize, column: usize| {
        let sample = kind[first..].iter().step_by(step).zip(jumps).take(SAMPLE);
        2 * sample.filter(|(line, jump)| fits(jump, line, column)).count() > SAMPLE
    };
    let columns = 0..kind[0].numbers.len().min(MOST_COLUMNS);
    let first = (0..step).find(|&first| columns.clone().any(|column| passes(first, column)))?;
    Some(kind[first])
}
