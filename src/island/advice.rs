//! What to tell a learner whose route is legal but too long.

mod shortcut;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::cell::{Cell, Offset, loop_steps, twice_signed_area};
use super::length::Length;
use super::map::Map;
use shortcut::Improvement;

/// A likely reason for a route that is too long. Of several, a learner is told the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    /// The route is the rectangle round the land.
    #[serde(rename = "box")]
    #[strum(serialize = "box")]
    BoundingBox,
    /// It would be shortest if a diagonal step counted 2.
    #[serde(rename = "diagonal-two")]
    #[strum(serialize = "diagonal-two")]
    DiagonalAsTwo,
    /// It follows the coast into a bay.
    #[serde(rename = "bay")]
    #[strum(serialize = "bay")]
    IntoBay,
    /// It would be shortest if a diagonal step counted 1.
    #[serde(rename = "diagonal-one")]
    #[strum(serialize = "diagonal-one")]
    DiagonalAsOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub habit: Option<Habit>,
    /// A stretch of the route that can be shortened.
    pub detour: Vec<Cell>,
    /// A shorter way between the same two cells, with which the route stays legal.
    pub shortcut: Vec<Cell>,
}

/// For a legal `route` that is longer than `best`.
pub fn advise(map: &Map, route: &[Cell], best: Length) -> Advice {
    let Improvement { detour, shortcut } = shortcut::find(map, route).unwrap_or_default();

    let fits = |&habit: &Habit| match habit {
        // One bay is enough here. `has_habit` asks for the whole coast, as a program would follow
        // it.
        Habit::IntoBay => enters_bay(map, route, &detour, &shortcut),
        _ => has_habit(habit, map, route, best),
    };
    Advice { habit: Habit::VARIANTS.iter().copied().find(fits), detour, shortcut }
}

/// Whether the habit explains the whole of a legal `route` that is longer than `best`.
pub(crate) fn has_habit(habit: Habit, map: &Map, route: &[Cell], best: Length) -> bool {
    let length = Length::of_loop(route);
    let ties_with_diagonal_as = |weight: i32| {
        length.straight + weight * length.diagonal == best.straight + weight * best.diagonal
    };
    match habit {
        Habit::BoundingBox => length.diagonal == 0 && turns(route) == 4,
        Habit::DiagonalAsTwo => ties_with_diagonal_as(2),
        Habit::IntoBay => route.iter().all(|&cell| map.land_around(cell) > 0),
        Habit::DiagonalAsOne => ties_with_diagonal_as(1),
    }
}

/// How often a loop changes its direction.
fn turns(route: &[Cell]) -> usize {
    let steps: Vec<Offset> = loop_steps(route).map(|(from, to)| to - from).collect();
    (0..steps.len()).filter(|&place| steps[place] != steps[(place + 1) % steps.len()]).count()
}

/// Whether the detour runs beside land and its shortcut lies further out.
fn enters_bay(map: &Map, route: &[Cell], detour: &[Cell], shortcut: &[Cell]) -> bool {
    let [_, inner @ .., _] = detour else { return false };
    let runs_beside_land = inner.iter().any(|&cell| map.has_land_beside(cell));
    // A shortcut further out adds to the route's area, whose sign depends on the route's direction.
    let area_gained = twice_signed_area(shortcut) - twice_signed_area(detour);
    let lies_further_out = area_gained.signum() == twice_signed_area(route).signum();
    runs_beside_land && lies_further_out
}

#[cfg(test)]
mod tests;
