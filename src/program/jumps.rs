//! The spider's cases, and the numbers in a program's output.

use super::alignment::align;
use super::{Answers, Judgement, MISSING, UNREADABLE, common_mistake};
use crate::Limit;
use crate::error::excerpt;
use crate::island::note::Remark;
use crate::random::Random;
use crate::spider::programs::{PROGRAM_MISTAKES, is_close, leads_to};
use crate::spider::{Jump, Web};

const MOST_WORDS: usize = 100;

/// What one line of the output says.
#[derive(Clone, Copy)]
struct Line<'a> {
    /// If the program echoed its input.
    jump: Option<Jump>,
    number: Option<f64>,
    /// The number as it was printed, or else the whole line.
    text: &'a str,
}

/// Every jump on the usual web, shuffled.
pub(super) fn cases(random: &mut Random) -> Vec<String> {
    let mut jumps = Web::default().jumps();
    for place in 1..jumps.len() {
        jumps.swap(place, random.between(0, place as i32) as usize);
    }
    jumps.iter().map(|jump| jump.ends()).map(|[spider, fly]| format!("{spider} {fly}")).collect()
}

fn jumps_of(inputs: &[String]) -> Vec<Jump> {
    inputs.iter().filter_map(|input| Some(echo(input)?.0)).collect()
}

pub(super) fn read(inputs: &[String], texts: &[&str]) -> Answers {
    let (jumps, lines) = (jumps_of(inputs), lines_of(texts));
    let count = |has: fn(&Line) -> bool| lines.iter().filter(|line| has(line)).count();
    let is_echoed = 2 * count(|line| line.number.is_some() && line.jump.is_some())
        > count(|line| line.number.is_some());
    let found = if is_echoed { by_echo(&jumps, &lines) } else { by_place(&jumps, lines) };
    let text = |line: Line| line.number.map_or_else(|| excerpt(line.text), |_| line.text.into());
    found.into_iter().map(|line| line.map(text)).collect()
}

pub(super) fn judge(inputs: &[String], answers: &Answers) -> Judgement {
    let (mut problems, mut failures, mut passes) = (Vec::new(), Vec::new(), Vec::new());
    for (jump, answer) in jumps_of(inputs).into_iter().zip(answers) {
        problems.push(match answer.as_deref().map(number) {
            None => Some(MISSING),
            Some(None) => Some(UNREADABLE),
            Some(Some(number)) if is_close(number, jump.distance()) => {
                // A program may treat the other jumps apart, and get them right despite a mistake.
                passes.extend(jump.needs_cosine().then_some((jump, number)));
                None
            }
            Some(Some(number)) => {
                failures.push((jump, number));
                Some(Remark { code: "wrong", cell: None })
            }
        });
    }
    let explains = |mistake, &(jump, number): &(Jump, f64)| leads_to(mistake, jump, number);
    // A mistake that would have spoiled a right answer is not this program's.
    let mut mistakes = PROGRAM_MISTAKES.to_vec();
    mistakes.retain(|&mistake| passes.iter().all(|pass| explains(mistake, pass)));
    Judgement { problems, mistake: common_mistake(&mistakes, &failures, explains) }
}

fn by_echo<'a>(jumps: &[Jump], lines: &[Line<'a>]) -> Vec<Option<Line<'a>>> {
    let answer = |&jump: &Jump| {
        let mut own = lines.iter().filter(|line| line.jump == Some(jump));
        own.clone().rfind(|line| line.number.is_some()).or(own.next()).copied()
    };
    jumps.iter().map(answer).collect()
}

fn by_place<'a>(jumps: &[Jump], mut lines: Vec<Line<'a>>) -> Vec<Option<Line<'a>>> {
    let has_number = |line: &Line| line.number.is_some();
    lines.retain(|line| has_number(line) || line.jump.is_none());
    let numbers = lines.iter().filter(|line| has_number(line)).count();
    if numbers == jumps.len() || 2 * numbers <= lines.len() && lines.len() != jumps.len() {
        // Then the other lines are chatter, and do not stand for cases.
        lines.retain(has_number);
    } else if lines.len() != jumps.len() {
        lines.truncate(lines.iter().rposition(has_number).map_or(0, |last| last + 1));
        lines.drain(..lines.iter().position(has_number).unwrap_or(0));
    }
    let distances: Vec<f64> = jumps.iter().map(|jump| jump.distance()).collect();
    let is_right = |case: usize, line: usize| {
        lines[line].number.is_some_and(|number| is_close(number, distances[case]))
    };
    align(jumps.len(), lines.len(), &is_right).into_iter().map(|line| Some(lines[line?])).collect()
}

fn lines_of<'a>(texts: &[&'a str]) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for text in texts.iter().flat_map(|text| entries(text)).take(Limit::OUTPUT_LINES) {
        let (jump, rest) = echo(text).unzip();
        let last_word = rest.unwrap_or(text).rsplit([' ', '\t', ':', ';', '=']).next();
        let word = last_word.unwrap_or_default().trim_matches(',');
        let number = number(word);
        let line = Line { jump, number, text: if number.is_some() { word } else { text } };
        match lines.last_mut() {
            // The answer may stand on the line below the echo.
            Some(above @ Line { jump: Some(_), number: None, .. }) if jump.is_none() => {
                *above = Line { jump: above.jump, ..line };
            }
            _ => lines.push(line),
        }
    }
    lines
}

/// The line itself, unless it is so long that it must be a list of all the answers.
fn entries(line: &str) -> impl Iterator<Item = &str> {
    let is_list = line.split(' ').nth(MOST_WORDS).is_some();
    line.split(move |c| is_list && matches!(c, ' ' | '[' | ']')).filter(|entry| !entry.is_empty())
}

/// The jump that a line names, and what follows it.
fn echo(text: &str) -> Option<(Jump, &str)> {
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let (mut rest, mut spider) = (text, None);
    while !rest.is_empty() {
        let (word, after) = rest.split_once(is_gap).unwrap_or((rest, ""));
        rest = after;
        if matches!(word.as_bytes(), [b'A'..=b'H' | b'a'..=b'h', b'0'..=b'4']) {
            if let Some(spider) = spider {
                return Some((Web::default().jump(spider, word).ok()?, rest));
            }
            spider = Some(word);
        }
    }
    None
}

/// As programs print them: `4.635`, `4,635` or `4.635e0`.
pub(super) fn number(word: &str) -> Option<f64> {
    word.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
