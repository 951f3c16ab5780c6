//! The island's cases, and the maps in a program's output.

use std::ops::Range;

use super::{Answers, Judgement, MISSING, UNREADABLE, common_mistake};
use crate::island::advice::{Habit, has_habit};
use crate::island::generate::generate_large_island;
use crate::island::note::Remark;
use crate::island::{Cell, Map};
use crate::random::Random;
use crate::solve::read_text;
use crate::{Check, MapOptions, Verdict};

const COUNT: usize = 20;
/// Longer than any map's row, so a row that is cut to this is still wrong.
const LONGEST_ROW: usize = 80;
/// Those of the original puzzle, which the README credits.
const EXAMPLES: &str = include_str!("examples.txt");
/// The first that explains the routes is named. A box is also shortest if a diagonal counts 2, and
/// the bay is named only if no wrong cost of a diagonal step fits.
const HABITS: &[Habit] =
    &[Habit::BoundingBox, Habit::DiagonalAsTwo, Habit::DiagonalAsOne, Habit::IntoBay];

pub(super) fn cases(random: &mut Random) -> Vec<String> {
    let mut maps: Vec<String> = EXAMPLES.trim().split("\n\n").map(str::to_owned).collect();
    let more = (COUNT - maps.len()) as i32;
    maps.extend((0..more).map(|n| generate_large_island(random, 1 + 5 * n / more).to_string()));
    maps
}

pub(super) fn read(maps: &[String], lines: &[&str]) -> Answers {
    // Python's `print(*row)` puts a space between the cells.
    let is_spaced = |line: &str| line.split(' ').all(|word| word.len() == 1);
    let closed_up =
        |&line: &&str| if is_spaced(line) { line.replace(' ', "") } else { line.into() };
    let lines: Vec<String> = lines.iter().map(closed_up).collect();
    // A prompt may stand in front of a row.
    let last_words = lines.iter().filter_map(|line| line.rsplit(' ').next());
    let rows: Vec<&str> = last_words
        .filter(|word| is_row(word))
        .map(|row| row.get(..LONGEST_ROW).unwrap_or(row))
        .collect();
    let places: Vec<_> = maps.iter().map(|map| find(map, &rows)).collect();

    let (mut answers, mut end) = (Vec::new(), 0);
    for (map, place) in maps.iter().zip(&places) {
        let height = map.split('\n').count();
        // A map whose land was changed can only be in the rows that follow the one before it.
        let starts = places.iter().flatten().map(|place| place.start);
        let next = starts.filter(|&start| start >= end).min().unwrap_or(rows.len());
        let own = place.clone().unwrap_or(end..next.min(end + height));
        end = own.end;
        let is_cut_off = own.is_empty() || own.len() < height && end == rows.len();
        // Text without any map is unreadable, and not missing.
        let is_missing = is_cut_off && (lines.is_empty() || !rows.is_empty());
        answers.push((!is_missing).then(|| rows[own].join("\n")));
    }
    answers
}

pub(super) fn judge(maps: &[String], answers: &Answers) -> Judgement {
    let (mut problems, mut failures) = (Vec::new(), Vec::new());
    for (map, answer) in maps.iter().zip(answers) {
        let options = MapOptions::default();
        let judged = answer.as_ref().filter(|drawing| !drawing.is_empty()).and_then(|drawing| {
            let island = read_text(map, &options).ok()?;
            Some((island.check_text(drawing, &options).ok()?, island))
        });
        let problem = match &judged {
            Some((check, _)) => problem(check),
            None if answer.is_none() => Some(MISSING),
            None => Some(UNREADABLE),
        };
        failures.extend(judged.zip(answer.as_ref()).filter(|_| problem.is_some()));
        problems.push(problem);
    }
    let mistake = common_mistake(HABITS, &failures, |habit, ((check, island), drawing)| {
        check.length().is_some() && has_habit(habit, island.map(), &check.route, check.best)
            || habit == Habit::IntoBay && marks_the_coast(island.map(), drawing)
    });
    Judgement { problems, mistake }
}

/// Whether the marks are just the water beside the land. In a narrow bay that is no legal route.
fn marks_the_coast(map: &Map, drawing: &str) -> bool {
    let fits = |cell: Cell, symbol: u8| match symbol {
        b'#' => map.is_land(cell),
        b'.' => !map.has_land_beside(cell),
        _ => map.land_around(cell) > 0,
    };
    (0..).zip(drawing.split('\n')).all(|(row, text)| {
        (0..).zip(text.bytes()).all(|(column, symbol)| fits(Cell::new(row, column), symbol))
    })
}

/// Land, water and at most one other symbol.
fn is_row(word: &str) -> bool {
    let mut marks = word.bytes().filter(|byte| !b"#.".contains(byte));
    let first = marks.next();
    word.len() >= 3 && marks.all(|mark| Some(mark) == first) && word.contains(['#', '.', 'o'])
}

/// The rows that have this map's land. An echo of the input counts only if no route is drawn anywhere.
fn find(map: &str, rows: &[&str]) -> Option<Range<usize>> {
    let own: Vec<&str> = map.split('\n').collect();
    let has_same_land = |(one, other): (&&str, &&str)| {
        one.len() == other.len()
            && one.bytes().zip(other.bytes()).all(|(a, b)| (a == b'#') == (b == b'#'))
    };
    let mut echo = None;
    for (start, window) in rows.windows(own.len()).enumerate() {
        if window.iter().zip(&own).all(has_same_land) {
            echo = Some(start..start + own.len());
            if window != own {
                break;
            }
        }
    }
    echo
}

fn problem(check: &Check) -> Option<Remark> {
    match check.verdict {
        Verdict::Shortest => None,
        Verdict::Longer(_) => Some(Remark { code: "longer", cell: None }),
        Verdict::Invalid(..) => check.problem(),
        Verdict::Unknown => Some(UNREADABLE),
    }
}
