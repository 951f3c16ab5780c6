//! The island's cases, and the marks for the answers to them.

use super::output::Answers;
use super::{Judgement, LONGER, MISSING, UNREADABLE, common_mistake};
use crate::island::advice::{Habit, has_habit};
use crate::island::check::Budget;
use crate::island::generate::generate_large_island;
use crate::island::note::Remark;
use crate::island::{Cell, Map};
use crate::random::Random;
use crate::solve::read_text;
use crate::{Check, MapOptions, Verdict};

const COUNT: usize = 20;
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

pub(super) fn judge(maps: &[String], answers: &Answers) -> Judgement {
    let (mut problems, mut failures) = (Vec::new(), Vec::new());
    let options = MapOptions::default();
    let mut budget = Budget::OUTPUT;
    for (case, (map, answer)) in maps.iter().zip(answers).enumerate() {
        let judged = answer.as_ref().filter(|drawing| !drawing.is_empty()).and_then(|drawing| {
            let island = read_text(map, &options).ok()?;
            let check = budget
                .share(maps.len() - case, |share| island.check_within(drawing, &options, share));
            Some((check.ok()?, island))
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
    let (examples, generated) = problems.split_at(example_count());
    let is_lost = |problem: &Option<Remark>| is_lost(problem.as_ref());
    let is_for_other_input = !examples.iter().any(is_lost)
        && generated.iter().all(is_lost)
        && generated.iter().filter(|&problem| *problem != Some(MISSING)).count() > 1;
    Judgement { problems, mistake, is_for_other_input, caveat: None }
}

/// They come first. Only the maps after them differ from seed to seed.
pub(super) fn example_count() -> usize {
    EXAMPLES.split("\n\n").count()
}

/// Whether the output has no drawing of this map.
pub(super) fn is_lost(problem: Option<&Remark>) -> bool {
    problem.is_some_and(|problem| ["map-changed", "missing"].contains(&problem.code))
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

fn problem(check: &Check) -> Option<Remark> {
    match check.verdict {
        Verdict::Shortest => None,
        Verdict::Longer(_) => Some(LONGER),
        Verdict::Invalid(..) => check.problem(),
        Verdict::Unknown => Some(UNREADABLE),
    }
}
