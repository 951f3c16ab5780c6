//! Which lines of the spider's output are the answers.

use std::collections::BTreeMap;

use super::column::{MOST_COLUMNS, only_count};
use super::doubt::doubt;
use super::line::{Line, parse};
use super::series::{Layout, Series};
use super::twins::Twins;
use super::{Caveat, Found, Source, quoted};
use crate::error::excerpt;
use crate::spider::Jump;
use crate::{Error, Limit};

/// Node prints no more of a stack than this.
const MOST_STACK_FRAMES: usize = 10;
/// The most frequent kinds that the branches of a program are taken to print.
const MOST_BRANCHES: usize = 4;

/// Lines that have the same words and equally many numbers, and that all name a pair or none.
pub(super) type Kind<'a> = Vec<&'a Line<'a>>;

pub(in crate::program) fn find_lengths(jumps: &[Jump], texts: &[String]) -> Result<Found, Error> {
    let parsed = parse(texts)?;
    let lines = without_asides(&parsed, jumps.len());
    let kinds = kinds(&lines);
    let cut = cut_after(&parsed, &kinds, jumps.len());
    let printed = &jumps[..cut.unwrap_or(jumps.len())];
    let twins = Twins::new(printed);
    let Some(own) = answer_kind(&kinds, &twins) else {
        return Ok(Found::nothing(jumps.len(), texts));
    };
    let listed = listed_numbers(&lines, &own);
    let series = with_other_lines(own, &lines, &listed, &twins);
    let found = series.by_case(printed);

    let line = quoted(found.iter().flatten().next().map_or("", |line| line.text));
    let caveat = doubt(printed, &found, &series, &kinds, &line);
    let caveat = caveat.or(cut.map(|end| Caveat::Cut { end }));
    let answer = |line: &Line| match line.number(series.column) {
        Some(number) => number.into(),
        None => excerpt(line.text),
    };
    let mut answers: Vec<_> = found.into_iter().map(|line| line.map(answer)).collect();
    answers.resize(jumps.len(), None);
    Ok(Found { answers, source: Some(caveat.map_or(Source::Lines { line }, Source::Caveat)) })
}

/// Leaves out the lines that only repeat the input, only count the cases, or tell of a cut.
fn without_asides<'a>(lines: &'a [Line<'a>], cases: usize) -> Vec<&'a Line<'a>> {
    let is_aside = |line: &Line| line.is_echo() || line.items_left_out().is_some();
    let mut lines: Vec<&Line> = lines.iter().filter(|line| !is_aside(line)).collect();
    let kinds = kinds(&lines);
    let (counters, others): (Vec<&Kind>, Vec<_>) =
        frequent(&kinds, cases).partition(|kind| only_count(kind));
    if !others.is_empty() {
        let mut places: Vec<usize> =
            counters.into_iter().flatten().map(|line| line.place).collect();
        places.sort_unstable();
        lines.retain(|line| places.binary_search(&line.place).is_err());
    }
    lines
}

/// The kinds of line that could be answers. Those of a stack trace are few, and have only whole numbers.
fn kinds<'a>(lines: &[&'a Line<'a>]) -> Vec<Kind<'a>> {
    let mut kinds = BTreeMap::<(u64, usize, bool), Kind>::new();
    for line in lines.iter().filter(|line| !line.numbers.is_empty()) {
        kinds.entry((line.words, line.numbers.len(), line.pair.is_some())).or_default().push(line);
    }
    let has_mark = |number: &&str| memchr::memchr2(b'.', b',', number.as_bytes()).is_some();
    let has_decimals = |line: &&Line| line.numbers.iter().rev().take(MOST_COLUMNS).any(has_mark);
    kinds.retain(|&(words, ..), kind| {
        words == 0 || kind.len() > MOST_STACK_FRAMES || kind.iter().any(has_decimals)
    });
    kinds.into_values().collect()
}

fn frequent<'k, 'a>(kinds: &'k [Kind<'a>], cases: usize) -> impl Iterator<Item = &'k Kind<'a>> {
    let most = kinds.iter().map(Kind::len).max().unwrap_or(0).min(cases);
    kinds.iter().filter(move |kind| 4 * kind.len() >= most)
}

/// The number of cases in a list that Node has cut short, unless more answers are printed elsewhere.
fn cut_after(lines: &[Line], kinds: &[Kind], cases: usize) -> Option<usize> {
    let left_out = lines.iter().rev().find_map(Line::items_left_out)?;
    let shown = cases.checked_sub(left_out).filter(|shown| (1..cases).contains(shown))?;
    kinds.iter().all(|kind| kind.len() <= shown).then_some(shown)
}

/// Of the frequent kinds, the one that is printed last for a case.
///
/// They are compared in the first case, since a crash may come between a debugging line and its answer.
/// Lines that are printed only now and then turn up late too, so kinds that every case has go first.
fn answer_kind<'a>(kinds: &[Kind<'a>], twins: &Twins) -> Option<Series<'a>> {
    let series_of = |kind: &Kind<'a>| Series::new(kind.clone(), twins);
    let mut all: Vec<Series> = frequent(kinds, twins.cases).map(series_of).collect();
    let joined = joined_branches(kinds, &all, twins);
    all.retain(|series| !joined.iter().any(|whole| whole.includes(series)));
    all.extend(joined);

    let has_lost_start = all.iter().any(|series| matches!(series.layout, Layout::UpTo(_)));
    let place = if has_lost_start { Series::last_place } else { Series::first_place };
    // Joined branches may share their line for that case.
    let lateness = |series: &Series| series.lines.iter().map(|line| line.place).sum::<usize>();
    all.into_iter()
        .max_by_key(|series| (series.is_in_every_case(), place(series), lateness(series)))
}

/// Answers that are worded by branch are several kinds, which give each case a line together.
/// One kind among them may be a debugging line.
fn joined_branches<'a>(
    kinds: &[Kind<'a>],
    frequent: &[Series<'a>],
    twins: &Twins,
) -> Vec<Series<'a>> {
    let (whole, partial): (Vec<&Series>, Vec<_>) =
        frequent.iter().partition(|series| series.is_in_every_case());
    if partial.len() > MOST_BRANCHES {
        return Vec::new();
    }
    let join = |debugging: Option<&Series>| {
        let is_branch = |kind: &&Kind| {
            let mut others = whole.iter().copied().chain(debugging);
            kind.len() > 1 && !others.any(|series| series.lines[0].place == kind[0].place)
        };
        let branches: Vec<&Kind> = kinds.iter().filter(is_branch).collect();
        if branches.len() < 2 {
            return None;
        }
        let mut lines: Kind = branches.into_iter().flatten().copied().collect();
        lines.sort_by_key(|line| line.place);
        let series = Series::new(lines, twins);
        let has_every_pair = || series.by_pair().is_some_and(|pairs| pairs.len() == twins.cases);
        (series.has_known_layout() || has_every_pair()).then_some(series)
    };
    partial.into_iter().map(Some).chain([None]).filter_map(join).collect()
}

/// The numbers of all lines with the words of these, as if they were a list that is wrapped.
fn listed_numbers<'a>(lines: &[&'a Line<'a>], own: &Series) -> Vec<Line<'a>> {
    let alike = lines.iter().filter(|line| line.words == own.lines[0].words);
    alike.flat_map(|line| line.each_number()).take(Limit::OUTPUT_LINES).collect()
}

/// If one kind leaves cases without a line, a reading is taken that gives each case one, or else
/// one in which the twins agree.
fn with_other_lines<'a>(
    own: Series<'a>,
    lines: &[&'a Line<'a>],
    listed: &'a [Line<'a>],
    twins: &Twins,
) -> Series<'a> {
    if own.lines.len() >= twins.cases && own.is_in_every_case() {
        return own;
    }
    let in_any_words = without_heading_and_ending(lines).to_vec();
    let before = lines.iter().rfind(|line| line.place < own.lines[0].place);
    let prompt = before.filter(|line| !line.numbers.is_empty());
    let behind_a_prompt = prompt.into_iter().chain(&own.lines).copied().collect();

    let readings = [listed.iter().collect(), in_any_words, behind_a_prompt];
    if let Some(exact) = readings.iter().find(|reading| reading.len() == twins.cases) {
        return Series::new(exact.clone(), twins);
    }
    if own.has_known_layout() {
        return own;
    }
    let mut others = readings.into_iter().map(|reading| Series::new(reading, twins));
    others.find(Series::has_known_layout).unwrap_or(own)
}

/// From the first to the last line whose words some other line has too.
fn without_heading_and_ending<'l, 'a>(lines: &'l [&'a Line<'a>]) -> &'l [&'a Line<'a>] {
    let mut counts = BTreeMap::<u64, usize>::new();
    for line in lines {
        *counts.entry(line.words).or_default() += 1;
    }
    let is_repeated = |line: &&Line| counts[&line.words] > 1;
    let ends = lines.iter().position(is_repeated).zip(lines.iter().rposition(is_repeated));
    ends.map_or(&[], |(first, last)| &lines[first..=last])
}
