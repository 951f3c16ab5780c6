//! A quiz's attributes, read as the recipe of a round.

use strum::VariantArray;

use crate::error::excerpt;
use crate::fault::Fault;
use crate::round::{Assignment, Level, MOST_EXERCISES, Recipe};
use crate::scene::{Attribute, Attributes, Kind, Tag};

/// A bad attribute is added to `faults`, and has its usual value.
pub(super) fn read_recipe(
    attributes: &Attributes,
    own_seed: u32,
    faults: &mut Vec<Fault>,
) -> Recipe {
    let usual = Recipe::usual(own_seed);
    if let Some(text) = attributes.get(Attribute::Assignment) {
        let Some(assignment) = Assignment::from_text(text) else {
            faults.push(Fault::BadAssignment);
            return usual;
        };
        return Recipe::of(assignment, own_seed);
    }
    let puzzles = attributes.choose(Attribute::Puzzle, &[Tag::Island, Tag::Spider], faults);
    let levels = attributes.choose(Attribute::Difficulty, Level::VARIANTS, faults);
    let count = read_count(attributes, faults);
    let puzzle = puzzles.first().copied().unwrap_or(Tag::Island);
    let kinds = [puzzle.kinds(), &[Kind::Challenges]].concat();
    Recipe {
        puzzle,
        kind: attributes.choose(Attribute::Task, &kinds, faults).pop().unwrap_or(kinds[0]),
        marking: attributes.marking(faults),
        count: count.unwrap_or(usual.count),
        level: levels.first().copied().unwrap_or(Level::Rising),
        seed: attributes.seed().map(Into::into),
        ..usual
    }
}

fn read_count(attributes: &Attributes, faults: &mut Vec<Fault>) -> Option<usize> {
    let text = attributes.get(Attribute::Count)?.trim();
    let count = text.parse().ok().filter(|count| (1..=MOST_EXERCISES).contains(count));
    if count.is_none() {
        faults.push(Fault::BadCount { value: excerpt(text) });
    }
    count
}
