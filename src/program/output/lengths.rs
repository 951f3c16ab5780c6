//! Which lines of the spider's output are the answers.

use std::collections::BTreeMap;

use super::column::is_counter;
use super::doubt::doubt_about_lengths;
use super::kinds::{LineKind, frequent, kinds_of};
use super::line::{Line, parse};
use super::series::{Placement, Series};
use super::twins::Twins;
use super::{AnswerSource, Caveat, Found, quoted};
use crate::error::excerpt;
use crate::spider::Jump;
use crate::{Error, Limit};

/// The most frequent kinds that the branches of a program are taken to print.
const MOST_BRANCHES: usize = 4;

pub(in crate::program) fn find_lengths(jumps: &[Jump], texts: &[String]) -> Result<Found, Error> {
    let parsed = parse(texts)?;
    let lines = without_asides(&parsed, jumps.len());
    let kinds = kinds_of(&lines);
    let cut = cut_after(&parsed, &kinds, jumps.len());
    let printed_jumps = &jumps[..cut.unwrap_or(jumps.len())];
    let twins = Twins::new(printed_jumps);
    let Some(likeliest) = likeliest_series(&kinds, &twins) else {
        return Ok(Found::nothing(jumps.len(), texts));
    };
    let listed = listed_numbers(&lines, &likeliest);
    let series = with_other_lines(likeliest, &lines, &listed, &twins);
    let found = series.by_case(printed_jumps);

    let example = quoted(found.iter().flatten().next().map_or("", |line| line.text));
    let doubt = doubt_about_lengths(printed_jumps, &found, &series, &kinds, &example);
    let source = match (doubt, cut) {
        (Some(caveat), _) => AnswerSource::Caveat(caveat),
        (None, Some(end)) => AnswerSource::Caveat(Caveat::Cut { end }),
        (None, None) => AnswerSource::Lines { line: example },
    };
    let answer = |line: &Line| match line.number(series.column) {
        Some(number) => number.into(),
        None => excerpt(line.text),
    };
    let mut answers: Vec<_> = found.into_iter().map(|line| line.map(answer)).collect();
    answers.resize(jumps.len(), None);
    Ok(Found { answers, source: Some(source) })
}

/// Leaves out the lines that only repeat the input, only count the cases, or tell of a cut.
fn without_asides<'a>(lines: &'a [Line<'a>], cases: usize) -> Vec<&'a Line<'a>> {
    let is_aside = |line: &Line| line.is_echo() || line.items_left_out().is_some();
    let mut lines: Vec<&Line> = lines.iter().filter(|line| !is_aside(line)).collect();
    let kinds = kinds_of(&lines);
    let (counters, others): (Vec<&LineKind>, Vec<_>) =
        frequent(&kinds, cases).partition(|kind| is_counter(kind));
    // If there is nothing else, the numbers that count up are the program's answers.
    if !others.is_empty() {
        let mut places: Vec<usize> =
            counters.into_iter().flatten().map(|line| line.place).collect();
        places.sort_unstable();
        lines.retain(|line| places.binary_search(&line.place).is_err());
    }
    lines
}

/// The number of cases in a list that Node has cut short, unless more answers are printed elsewhere.
fn cut_after(lines: &[Line], kinds: &[LineKind], cases: usize) -> Option<usize> {
    let left_out = lines.iter().rev().find_map(Line::items_left_out)?;
    let shown = cases.checked_sub(left_out)?;
    let is_cut = (1..cases).contains(&shown) && kinds.iter().all(|kind| kind.len() <= shown);
    is_cut.then_some(shown)
}

/// Of the frequent kinds, the one that is printed last for a case.
fn likeliest_series<'a>(kinds: &[LineKind<'a>], twins: &Twins) -> Option<Series<'a>> {
    let series_of = |kind: &LineKind<'a>| Series::new(kind.clone(), twins);
    let mut candidates: Vec<Series> = frequent(kinds, twins.cases).map(series_of).collect();
    let joined = joined_branches(kinds, &candidates, twins);
    candidates.retain(|series| !joined.iter().any(|whole| whole.includes(series)));
    candidates.extend(joined);

    let has_lost_start =
        candidates.iter().any(|series| matches!(series.placement, Placement::UpTo(_)));
    candidates.into_iter().max_by_key(|series| {
        // The first case is compared if it is there, since a crash may come between the last case's
        // debugging line and its answer.
        let place = if has_lost_start { series.last_place() } else { series.first_place() };
        // This breaks the tie between joined branches that share their line for that case.
        let lateness: usize = series.lines.iter().map(|line| line.place).sum();
        // A kind that is printed only now and then starts late too, so it must not win by its place.
        (series.is_in_every_case(), place, lateness)
    })
}

/// A program may word its answer differently in each branch, as `cosine: …` and `centre: …`.
/// Gives each way to join such kinds into a series that has a line for each case.
fn joined_branches<'a>(
    kinds: &[LineKind<'a>],
    frequent: &[Series<'a>],
    twins: &Twins,
) -> Vec<Series<'a>> {
    let (in_every_case, in_some_cases): (Vec<&Series>, Vec<_>) =
        frequent.iter().partition(|series| series.is_in_every_case());
    if in_some_cases.len() > MOST_BRANCHES {
        return Vec::new();
    }
    let join_without = |debugging: Option<&Series>| {
        let is_branch = |kind: &&LineKind| {
            let mut no_branches = in_every_case.iter().copied().chain(debugging);
            kind.len() > 1 && !no_branches.any(|series| series.lines[0].place == kind[0].place)
        };
        let branches: Vec<&LineKind> = kinds.iter().filter(is_branch).collect();
        if branches.len() < 2 {
            return None;
        }
        let mut lines: Vec<&Line> = branches.into_iter().flatten().copied().collect();
        lines.sort_by_key(|line| line.place);
        let series = Series::new(lines, twins);
        let has_every_pair = || series.by_pair().is_some_and(|pairs| pairs.len() == twins.cases);
        (series.has_known_placement() || has_every_pair()).then_some(series)
    };
    // Any one of these kinds may be a debugging line, or none of them.
    let debugging_kinds = in_some_cases.into_iter().map(Some).chain([None]);
    debugging_kinds.filter_map(join_without).collect()
}

/// The numbers of all lines with the words of this series, as if they were a list that is wrapped.
fn listed_numbers<'a>(lines: &[&'a Line<'a>], series: &Series) -> Vec<Line<'a>> {
    let alike = lines.iter().filter(|line| line.words == series.lines[0].words);
    alike.flat_map(|line| line.each_number()).take(Limit::OUTPUT_LINES).collect()
}

/// If the series leaves cases without a line, other lines may count too. A reading is taken that
/// gives each case one, or else one in which the twins agree.
fn with_other_lines<'a>(
    series: Series<'a>,
    lines: &[&'a Line<'a>],
    listed: &'a [Line<'a>],
    twins: &Twins,
) -> Series<'a> {
    if series.lines.len() >= twins.cases && series.is_in_every_case() {
        return series;
    }
    let as_wrapped_list = listed.iter().collect();
    let in_any_words = without_heading_and_ending(lines).to_vec();
    // The first answer is of a kind of its own if it shares its line with a prompt.
    let line_before = lines.iter().rfind(|line| line.place < series.lines[0].place);
    let prompt = line_before.filter(|line| !line.numbers.is_empty());
    let with_prompt = prompt.into_iter().chain(&series.lines).copied().collect();

    let readings = [as_wrapped_list, in_any_words, with_prompt];
    if let Some(exact) = readings.iter().find(|reading| reading.len() == twins.cases) {
        return Series::new(exact.clone(), twins);
    }
    if series.has_known_placement() {
        return series;
    }
    let mut others = readings.into_iter().map(|reading| Series::new(reading, twins));
    others.find(Series::has_known_placement).unwrap_or(series)
}

/// From the first to the last line whose words some other line has too.
fn without_heading_and_ending<'l, 'a>(lines: &'l [&'a Line<'a>]) -> &'l [&'a Line<'a>] {
    let mut counts = BTreeMap::<u64, usize>::new();
    for line in lines {
        *counts.entry(line.words).or_default() += 1;
    }
    let is_repeated = |line: &&Line| counts[&line.words] > 1;
    match (lines.iter().position(is_repeated), lines.iter().rposition(is_repeated)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}
