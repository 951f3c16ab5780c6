//! The spider's cases, and the numbers in a program's output.

use super::alignment::align;
use super::{MISSING, MarkedCase, UNREADABLE, common_mistake};
use crate::model::plain::Note;
use crate::random::Random;
use crate::spider::{Jump, PROGRAM_MISTAKES, Web, evaluate, is_close, leads_to};

/// What one line of the output says.
#[derive(Clone, Copy)]
struct Line {
    /// If the program echoed its input.
    jump: Option<Jump>,
    number: Option<f64>,
}

/// Every jump on the usual web, shuffled.
fn cases(random: &mut Random) -> Vec<Jump> {
    let mut jumps = Web::default().jumps();
    for place in 1..jumps.len() {
        jumps.swap(place, random.between(0, place as i32) as usize);
    }
    jumps
}

fn name(jump: Jump) -> String {
    let [spider, fly] = jump.ends();
    format!("{spider} {fly}")
}

pub(super) fn input(random: &mut Random) -> String {
    cases(random).into_iter().map(name).collect::<Vec<_>>().join("\n")
}

pub(super) fn mark(random: &mut Random, lines: &[&str]) -> (Vec<MarkedCase>, Option<&'static str>) {
    let jumps = cases(random);
    let lines = read(lines);
    let count = |has: fn(&Line) -> bool| lines.iter().filter(|line| has(line)).count();
    let is_echoed = 2 * count(|line| line.number.is_some() && line.jump.is_some())
        > count(|line| line.number.is_some());
    let answers = if is_echoed { by_echo(&jumps, &lines) } else { by_place(&jumps, lines) };

    let (mut marked, mut failures) = (Vec::new(), Vec::new());
    for (&jump, answer) in jumps.iter().zip(answers) {
        let problem = match answer.map(|line| line.number) {
            None => Some(MISSING),
            Some(None) => Some(UNREADABLE),
            Some(Some(number)) if is_close(number, jump.distance()) => None,
            Some(Some(number)) => {
                failures.push((jump, number));
                Some(Note { code: "wrong", cell: None })
            }
        };
        marked.push(MarkedCase::new(name(jump), problem));
    }
    let explains = |mistake, &(jump, number): &(Jump, f64)| leads_to(mistake, jump, number);
    (marked, common_mistake(PROGRAM_MISTAKES, &failures, explains))
}

fn by_echo(jumps: &[Jump], lines: &[Line]) -> Vec<Option<Line>> {
    let answer = |&jump: &Jump| {
        let mut own = lines.iter().filter(|line| line.jump == Some(jump));
        own.clone().rfind(|line| line.number.is_some()).or(own.next()).copied()
    };
    jumps.iter().map(answer).collect()
}

fn by_place(jumps: &[Jump], mut lines: Vec<Line>) -> Vec<Option<Line>> {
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

fn read(texts: &[&str]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for text in texts {
        let (jump, rest) = echo(text).unzip();
        let last_word = rest.unwrap_or(text).rsplit([' ', '\t', ':', ';', '=']).next();
        let number = last_word.and_then(|word| number(word.trim_matches(',')));
        match lines.last_mut() {
            // The answer may stand on the line below the echo.
            Some(above @ Line { jump: Some(_), number: None }) if jump.is_none() => {
                above.number = number;
            }
            _ => lines.push(Line { jump, number }),
        }
    }
    lines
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
fn number(word: &str) -> Option<f64> {
    let (digits, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (sign, digits) = digits.strip_prefix('-').map_or((1.0, digits), |rest| (-1.0, rest));
    let is_plain = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    let value = evaluate(Some(digits).filter(|_| is_plain)?).ok()?;
    Some(sign * value * 10_f64.powi(exponent.parse().ok()?))
}
