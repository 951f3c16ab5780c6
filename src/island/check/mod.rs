//! Judging somebody else's route.

mod rules;
mod trace;

pub(super) use rules::row_crossing;

use super::cell::Cell;
use super::length::Length;
use super::map::Map;
use super::read::{MapOptions, Reader, Reading};
use crate::Error;
use crate::words::{Word, words};
use rules::first_problem;
use trace::{Trace, trace};

/// The judgement of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// How good the route is.
    pub verdict: Verdict,
    /// The length of a shortest route.
    pub best: Length,
    /// The cells in the order in which they were judged. Empty if a drawing gave no order.
    pub route: Vec<Cell>,
}

/// How good a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Legal, and nothing is shorter.
    Shortest,
    /// Legal, with this length.
    Longer(Length),
    /// It breaks a rule, at this cell if the fault has a place.
    Invalid(Problem, Option<Cell>),
    /// The drawing is too tangled to read.
    Unknown,
}

/// A broken rule. Of several, the first in this order is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

words! {
    /// The code of a rule that a route breaks.
    ProblemCode {
        MapChanged = "map-changed",
        OffMap = "off-map",
        OnLand = "on-land",
        Gap = "gap",
        Repeats = "repeats",
        Crosses = "crosses",
        MissesLand = "misses-land",
    }
}

impl Problem {
    /// The stable name of this problem, as in the JavaScript API.
    pub fn code(self) -> &'static str {
        self.kind().name()
    }

    pub(crate) fn kind(self) -> ProblemCode {
        match self {
            Self::MapChanged => ProblemCode::MapChanged,
            Self::OffMap => ProblemCode::OffMap,
            Self::OnLand => ProblemCode::OnLand,
            Self::Gap => ProblemCode::Gap,
            Self::Repeats => ProblemCode::Repeats,
            Self::Crosses => ProblemCode::Crosses,
            Self::MissesLand => ProblemCode::MissesLand,
        }
    }
}

impl Check {
    /// The route's length, if it is legal.
    pub fn length(&self) -> Option<Length> {
        match self.verdict {
            Verdict::Shortest => Some(self.best),
            Verdict::Longer(length) => Some(length),
            Verdict::Invalid(..) | Verdict::Unknown => None,
        }
    }

    /// The shortest length over the route's length, and 0 unless the route is legal.
    pub fn score(&self) -> f64 {
        self.length().map_or(0.0, |length| self.best.value() / length.value())
    }
}

pub(super) fn cells(map: &Map, best: Length, route: &[Cell]) -> Check {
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

pub(super) fn drawing(
    original: &Reading,
    best: Length,
    drawing: &str,
    options: &MapOptions<'_>,
) -> Result<Check, Error> {
    let map = &original.map;
    let unordered = |verdict| Ok(Check { verdict, best, route: Vec::new() });
    let invalid = |problem, cell| unordered(Verdict::Invalid(problem, cell));
    let drawn = match read_drawing(original, drawing, options) {
        Ok(drawn) => drawn,
        Err(error @ Error::TooLarge(_)) => return Err(error),
        Err(error) => {
            let row_start = error.row().map(|row| Cell::new(row, 0));
            return invalid(Problem::MapChanged, error.cell().or(row_start));
        }
    };
    if (drawn.map.height(), drawn.map.width()) != (map.height(), map.width()) {
        return invalid(Problem::MapChanged, None);
    }
    let marks = drawn.marks;
    let added = drawn.map.land().find(|&cell| !map.is_land(cell));
    let removed = map.land().find(|&cell| !drawn.map.is_land(cell) && !marks.contains(cell));
    if let Some(cell) = added.into_iter().chain(removed).min() {
        return invalid(Problem::MapChanged, Some(cell));
    }
    if let Some(cell) = marks.iter().find(|&cell| map.is_land(cell)) {
        return invalid(Problem::OnLand, Some(cell));
    }
    match trace(map, &marks) {
        Trace::Loop(route) => Ok(cells(map, best, &route)),
        Trace::Open(cell) => invalid(Problem::Gap, cell),
        Trace::Tangled => unordered(Verdict::Unknown),
    }
}

/// A route may hide all the water, or even the land, so known symbols are tried before inferred ones.
pub(super) fn read_drawing(
    original: &Reading,
    drawing: &str,
    options: &MapOptions<'_>,
) -> Result<Reading, Error> {
    let read = |(land, water)| {
        let mut reader = Reader::new(MapOptions { land, water, ..*options });
        reader.original = Some(&original.map);
        reader.read(drawing)
    };
    let known = read((Some(&original.symbols.land), Some(&original.symbols.water)));
    let others = [(Some("#"), Some(".")), (options.land, options.water)];
    match known {
        Err(Error::UnknownSymbol { .. }) => {
            others.into_iter().map(read).find(Result::is_ok).unwrap_or(known)
        }
        _ => known,
    }
}
