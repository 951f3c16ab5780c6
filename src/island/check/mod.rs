//! Judging somebody else's route.

mod budget;
mod rules;
mod trace;

pub(crate) use budget::Budget;
pub(crate) use rules::row_crossing;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

use super::cell::Cell;
use super::cell_set::CellSet;
use super::length::Length;
use super::map::Map;
use super::note::Remark;
use rules::first_problem;
use trace::{Trace, trace};

/// The judgement of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(
        type = "{ verdict: 'shortest' | 'longer' | 'invalid' | 'unknown'; length: Length | null; \
        best: Length; problem?: { code: Problem; cell?: Cell } }"
    )
)]
pub struct Check {
    /// How good the route is.
    pub verdict: Verdict,
    /// The length of a shortest route.
    pub best: Length,
    /// The cells in the order in which they were judged. Empty if a drawing gave no order.
    pub route: Vec<Cell>,
}

/// How good a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// Legal, and nothing is shorter.
    Shortest,
    /// Legal, with this length.
    Longer(Length),
    /// It breaks a rule, at this cell if one is at fault.
    Invalid(Problem, Option<Cell>),
    /// The drawing is too tangled to read.
    Unknown,
}

/// A broken rule. Of several, the first in this order is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    /// The drawing is not of this map.
    MapChanged,
    /// The route leaves the map.
    OffMap,
    /// The route runs over land.
    OnLand,
    /// The route does not go on from this cell to a neighbour.
    Gap,
    /// The route visits a cell twice.
    Repeats,
    /// Two diagonal steps cross.
    Crosses,
    /// Some land lies outside the route.
    MissesLand,
}

impl Problem {
    /// The stable name of this problem, as in the JavaScript API.
    ///
    /// ```
    /// assert_eq!(shortway::Problem::MissesLand.code(), "misses-land");
    /// ```
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Check {
    /// The route's length, if it is legal.
    ///
    /// ```
    /// use shortway::{Length, MapOptions, read_map};
    ///
    /// let options = MapOptions::default();
    /// let island = read_map("...\n.#.\n...", &options)?;
    /// let square = island.check_drawing("ooo\no#o\nooo", &options)?;
    /// assert_eq!(square.length(), Some(Length { straight: 8, diagonal: 0 }));
    /// let open = island.check_drawing(".o.\no#o\n...", &options)?;
    /// assert_eq!(open.length(), None);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn length(&self) -> Option<Length> {
        match self.verdict {
            Verdict::Shortest => Some(self.best),
            Verdict::Longer(length) => Some(length),
            Verdict::Invalid(..) | Verdict::Unknown => None,
        }
    }

    /// The shortest length over the route's length, and 0 unless the route is legal.
    ///
    /// ```
    /// use shortway::{MapOptions, read_map};
    ///
    /// let options = MapOptions::default();
    /// let island = read_map("...\n.#.\n...", &options)?;
    /// let diamond = island.check_drawing(".o.\no#o\n.o.", &options)?;
    /// assert_eq!(diamond.score(), 1.0);
    /// let square = island.check_drawing("ooo\no#o\nooo", &options)?;
    /// assert_eq!(format!("{:.2}", square.score()), "0.71"); // 4√2 / 8
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn score(&self) -> f64 {
        self.length().map_or(0.0, |length| self.best.value() / length.value())
    }

    pub(crate) fn problem(&self) -> Option<Remark> {
        let Verdict::Invalid(problem, cell) = self.verdict else { return None };
        Some(Remark { code: problem.code(), cell })
    }

    /// For a drawing whose marks were not put in order.
    pub(crate) fn unordered(verdict: Verdict, best: Length) -> Self {
        Self { verdict, best, route: Vec::new() }
    }
}

/// As `checkRoute` gives it in JavaScript.
impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let problem = self.problem();
        let field_count = if problem.is_some() { 4 } else { 3 };
        let mut fields = serializer.serialize_struct("Check", field_count)?;
        fields.serialize_field("verdict", <&str>::from(self.verdict))?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("best", &self.best)?;
        if let Some(problem) = problem {
            fields.serialize_field("problem", &problem)?;
        }
        fields.end()
    }
}

/// Judges a route given as cells in order. The first cell may be repeated at the end.
pub(crate) fn judge_cells(map: &Map, best: Length, route: &[Cell]) -> Check {
    let route = match route {
        [first, .., last] if first == last => &route[..route.len() - 1],
        _ => route,
    };
    let verdict = match first_problem(map, route) {
        Some((problem, cell)) => Verdict::Invalid(problem, cell),
        None if Length::of_loop(route) == best => Verdict::Shortest,
        None => Verdict::Longer(Length::of_loop(route)),
    };
    Check { verdict, best, route: route.to_vec() }
}

/// Whether a drawing has the map's size and land. Its marks may hide land.
pub(crate) fn is_of_map(map: &Map, drawn: &Map, marks: &CellSet) -> bool {
    drawn.size() == map.size() && first_change(map, drawn, marks).is_none()
}

/// The first cell, in reading order, where a drawing adds land or lacks land that no mark hides.
fn first_change(map: &Map, drawn: &Map, marks: &CellSet) -> Option<Cell> {
    if drawn == map {
        return None;
    }
    let added = drawn.land().find(|&cell| !map.is_land(cell));
    let removed = map.land().find(|&cell| !drawn.is_land(cell) && !marks.contains(cell));
    added.into_iter().chain(removed).min()
}

/// Judges a drawing: its land, and the marks of its route in no order.
pub(crate) fn judge_drawing(
    map: &Map,
    best: Length,
    drawn: &Map,
    marks: &CellSet,
    budget: &mut Budget,
) -> Check {
    let invalid = |problem, cell| Check::unordered(Verdict::Invalid(problem, cell), best);
    if drawn.size() != map.size() {
        return invalid(Problem::MapChanged, None);
    }
    if let Some(cell) = first_change(map, drawn, marks) {
        return invalid(Problem::MapChanged, Some(cell));
    }
    if let Some(cell) = marks.iter().find(|&cell| map.is_land(cell)) {
        return invalid(Problem::OnLand, Some(cell));
    }
    match trace(map, marks, budget) {
        Trace::Loop(route) => judge_cells(map, best, &route),
        Trace::Open(cell) => invalid(Problem::Gap, cell),
        Trace::Tangled => Check::unordered(Verdict::Unknown, best),
    }
}
