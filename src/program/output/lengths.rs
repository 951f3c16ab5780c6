//! Which lines of the spider's output are the answers, and to which jumps.

use std::collections::{BTreeMap, BTreeSet};

use super::alignment::{REACH, align};
use super::line::{Line, parse, value_of};
use super::{Found, Source, quoted};
use crate::Error;
use crate::error::excerpt;
use crate::spider::Jump;
use crate::spider::programs::is_close;

/// Node prints no more of a stack than this.
const MOST_STACK_FRAMES: usize = 10;

/// The places of the lines that have the same words and equally many numbers.
type Kind = Vec<usize>;

pub(in crate::program) fn find_lengths(jumps: &[Jump], texts: &[String]) -> Result<Found, Error> {
    let lines = parse(texts)?;
    let kinds = kinds(&lines);
    let Some(kind) = answer_kind(&kinds, jumps.len()) else {
        return Ok(Found::nothing(jumps.len(), texts));
    };
    let own = answer_lines(&lines, kind, jumps.len());
    let found = if name_their_pairs(&own, jumps.len()) {
        by_pair(jumps, &own)
    } else {
        by_place(jumps, &last_of_each_case(&own, jumps.len()))
    };

    let line = quoted(found.iter().flatten().next().map_or("", |line| line.text));
    let passed = jumps.iter().zip(&found).filter(|(j, line)| line.is_some_and(|l| fits(j, l)));
    let other = (2 * passed.count() < jumps.len()).then(|| right_line(jumps, &lines, &kinds));
    let source = match other.flatten() {
        Some(other) => Source::NotLast { line, other: quoted(other.text) },
        None => Source::LastNumber { line },
    };
    let answer = |line: &Line| line.last_number().map_or_else(|| excerpt(line.text), Into::into);
    let answers = found.into_iter().map(|line| line.map(answer)).collect();
    Ok(Found { answers, source: Some(source) })
}

/// The kinds of line that could be answers. Those of a stack trace are few, and have only whole numbers.
fn kinds(lines: &[Line]) -> Vec<Kind> {
    let mut kinds = BTreeMap::<(&str, usize), Kind>::new();
    for (place, line) in lines.iter().enumerate().filter(|(_, line)| !line.numbers.is_empty()) {
        kinds.entry((&line.words, line.numbers.len())).or_default().push(place);
    }
    let has_decimals =
        |&at: &usize| lines[at].last_number().is_some_and(|n| n.contains(['.', ',']));
    kinds.retain(|(words, _), kind| {
        words.is_empty() || kind.len() > MOST_STACK_FRAMES || kind.iter().any(has_decimals)
    });
    kinds.into_values().collect()
}

/// Of the frequent kinds, the one that is printed last for a case.
///
/// That is the one to turn up last, since a crash may come between a debugging line and its answer.
/// Lines that are printed only now and then turn up late too, so kinds that every case has go first.
fn answer_kind(kinds: &[Kind], cases: usize) -> Option<&Kind> {
    let most = kinds.iter().map(Kind::len).max()?.min(cases);
    let is_in_every_case =
        |kind: &Kind| kind.len() > REACH && (kind.len() + REACH) % cases <= 2 * REACH;
    let frequent = kinds.iter().filter(|kind| 4 * kind.len() >= most);
    frequent.max_by_key(|kind| (is_in_every_case(kind), kind[0]))
}

/// The lines of that kind. If they are too few, a reading that gives each case one line is taken.
fn answer_lines<'a>(lines: &[Line<'a>], kind: &Kind, cases: usize) -> Vec<Line<'a>> {
    let own: Vec<Line> = kind.iter().map(|&place| lines[place].clone()).collect();
    if own.len() >= cases {
        return own;
    }
    let alike = lines.iter().filter(|line| line.words == own[0].words);
    let numbers = alike.flat_map(|line| &line.numbers).take(cases + 1);
    let wrapped_list = numbers.map(|number| Line::of_number(number)).collect();
    let in_any_words = without_heading_and_ending(lines).to_vec();
    let before = kind[0].checked_sub(1).map(|place| lines[place].clone());
    let behind_a_prompt =
        before.filter(|line| !line.numbers.is_empty()).into_iter().chain(own.clone()).collect();
    let readings: [Vec<Line>; 3] = [wrapped_list, in_any_words, behind_a_prompt];
    readings.into_iter().find(|reading| reading.len() == cases).unwrap_or(own)
}

/// From the first to the last line whose words some other line has too.
fn without_heading_and_ending<'l, 'a>(lines: &'l [Line<'a>]) -> &'l [Line<'a>] {
    let mut counts = BTreeMap::<&str, usize>::new();
    for line in lines {
        *counts.entry(&line.words).or_default() += 1;
    }
    let is_repeated = |line: &Line| counts[line.words.as_str()] > 1;
    let ends = lines.iter().position(is_repeated).zip(lines.iter().rposition(is_repeated));
    ends.map_or(&[], |(first, last)| &lines[first..=last])
}

/// A prompt with an example names the same pair each time, which tells nothing.
fn name_their_pairs(lines: &[Line], cases: usize) -> bool {
    let pairs = lines.iter().filter_map(|line| line.pair);
    let different: BTreeSet<_> = pairs.map(|jump| jump.ends().map(|end| end.to_string())).collect();
    10 * different.len() >= 9 * lines.len().min(cases)
}

fn by_pair<'l, 'a>(jumps: &[Jump], lines: &'l [Line<'a>]) -> Vec<Option<&'l Line<'a>>> {
    jumps.iter().map(|&jump| lines.iter().rfind(|line| line.pair == Some(jump))).collect()
}

fn lines_per_case(lines: usize, cases: usize) -> usize {
    ((lines + cases / 2) / cases).max(1)
}

fn last_of_each_case<'l, 'a>(lines: &'l [Line<'a>], cases: usize) -> Vec<&'l Line<'a>> {
    let each = lines_per_case(lines.len(), cases);
    lines.iter().skip(each - 1).step_by(each).collect()
}

fn by_place<'l, 'a>(jumps: &[Jump], lines: &[&'l Line<'a>]) -> Vec<Option<&'l Line<'a>>> {
    let distances: Vec<f64> = jumps.iter().map(|jump| jump.distance()).collect();
    let values: Vec<_> = lines.iter().map(|line| line.last_number().and_then(value_of)).collect();
    let is_right =
        |case: usize, line: usize| values[line].is_some_and(|v| is_close(v, distances[case]));
    align(jumps.len(), lines.len(), &is_right).into_iter().map(|line| Some(lines[line?])).collect()
}

fn fits(jump: &Jump, line: &Line) -> bool {
    line.last_number().and_then(value_of).is_some_and(|value| is_close(value, jump.distance()))
}

/// The first of some lines that would pass most cases. It is for the message only, and earns nothing.
fn right_line<'l, 'a>(
    jumps: &[Jump],
    lines: &'l [Line<'a>],
    kinds: &[Kind],
) -> Option<&'l Line<'a>> {
    for kind in kinds {
        let each = lines_per_case(kind.len(), jumps.len());
        for first in 0..each {
            let series = kind[first..].iter().step_by(each).zip(jumps);
            if 2 * series.filter(|&(&place, jump)| fits(jump, &lines[place])).count() > jumps.len()
            {
                return Some(&lines[kind[first]]);
            }
        }
    }
    None
}
