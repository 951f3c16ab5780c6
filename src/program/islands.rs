//! The island's cases, and the marks for the answers to them.

use super::judgement::{Judgement, LONGER, MISSING, UNREADABLE, common_mistake, lacks_map};
use super::output::Answers;
use crate::island::advice::{Habit, has_habit};
use crate::island::check::Budget;
use crate::island::generate::generate_large_island;
use crate::island::note::Remark;
use crate::island::{Cell, Map};
use crate::random::Random;
use crate::solve::read_text;
use crate::{Check, Island, MapOptions, Verdict};

const CASE_COUNT: usize = 20;
/// The generated maps are small islands, enlarged by a factor that grows from 1 to this.
const LARGEST_SCALE: i32 = 5;
/// The maps of the original puzzle, which the README credits.
const EXAMPLES: &str = include_str!("examples.txt");
/// The first that explains the routes is named. A box is also shortest if a diagonal counts 2, and
/// the bay is named only if no wrong cost of a diagonal step fits.
const HABITS: &[Habit] =
    &[Habit::BoundingBox, Habit::DiagonalAsTwo, Habit::DiagonalAsOne, Habit::IntoBay];

pub(super) fn cases(random: &mut Random) -> Vec<String> {
    let mut maps: Vec<String> = EXAMPLES.trim().split("\n\n").map(str::to_owned).collect();
    let generated = (CASE_COUNT - maps.len()) as i32;
    for place in 0..generated {
        let scale = 1 + LARGEST_SCALE * place / generated;
        maps.push(generate_large_island(random, scale).to_string());
    }
    maps
}

/// The examples come first. Only the maps after them differ from seed to seed.
pub(super) fn example_count() -> usize {
    EXAMPLES.split("\n\n").count()
}

pub(super) fn write(answers: &Answers) -> String {
    let drawings: Vec<&str> = answers.iter().flatten().map(String::as_str).collect();
    drawings.join("\n\n") + "\n"
}

/// A program's drawing, checked against its map.
struct CheckedDrawing<'a> {
    island: Island,
    drawing: &'a str,
    check: Check,
}

impl<'a> CheckedDrawing<'a> {
    /// `None` if the drawing is empty or too large. It takes an equal share of the budget with the
    /// other `cases_left`, so that one tangle cannot use it all.
    fn new(map: &str, drawing: &'a str, budget: &mut Budget, cases_left: usize) -> Option<Self> {
        if drawing.is_empty() {
            return None;
        }
        let options = MapOptions::default();
        let island = read_text(map, &options).ok()?;
        let check =
            budget.share(cases_left, |share| island.check_text_within(drawing, &options, share));
        Some(Self { island, drawing, check: check.ok()? })
    }

    fn problem(&self) -> Option<Remark> {
        match self.check.verdict {
            Verdict::Shortest => None,
            Verdict::Longer(_) => Some(LONGER),
            Verdict::Invalid(..) => self.check.problem(),
            Verdict::Unknown => Some(UNREADABLE),
        }
    }

    fn shows(&self, habit: Habit) -> bool {
        let map = self.island.map();
        let is_legal = self.check.length().is_some();
        if is_legal && has_habit(habit, map, &self.check.route, self.check.best) {
            return true;
        }
        habit == Habit::IntoBay && marks_the_coast(map, self.drawing)
    }
}

pub(super) fn judge(maps: &[String], answers: &Answers) -> Judgement {
    let mut problems = Vec::new();
    let mut failures = Vec::new();
    let mut budget = Budget::OUTPUT;
    for (case, (map, answer)) in maps.iter().zip(answers).enumerate() {
        let Some(drawing) = answer else {
            problems.push(Some(MISSING));
            continue;
        };
        let Some(checked) = CheckedDrawing::new(map, drawing, &mut budget, maps.len() - case)
        else {
            problems.push(Some(UNREADABLE));
            continue;
        };
        let problem = checked.problem();
        problems.push(problem);
        if problem.is_some() {
            failures.push(checked);
        }
    }
    let mistake = common_mistake(HABITS, &failures, |habit, failure| failure.shows(habit));
    let is_for_other_input = is_for_other_seed(&problems);
    Judgement { problems, mistake, is_for_other_input, caveat: None }
}

/// Such an output has all the examples and none of the generated maps, but others in their place.
fn is_for_other_seed(problems: &[Option<Remark>]) -> bool {
    let (examples, generated) = problems.split_at(example_count());
    !examples.iter().copied().any(lacks_map)
        && generated.iter().copied().all(lacks_map)
        && generated.iter().filter(|&&problem| problem != Some(MISSING)).count() > 1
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
