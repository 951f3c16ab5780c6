//! Somebody's route, with what they are told about it.

use crate::error::excerpt;
use crate::island::advice::{Advice, Habit, advise};
use crate::island::board::Board;
use crate::island::figure::Overlay;
use crate::island::write::{Symbols, write};
use crate::island::{Cell, Check, Length, MapOptions, Problem, Verdict, check};
use crate::model::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Review {
    pub(super) check: Check,
    advice: Option<Advice>,
    /// For a drawing whose marks could not be put in order: those marks, and the drawing in `#.o`.
    unordered: Option<(Vec<Cell>, String)>,
}

impl Review {
    pub(super) fn of_cells(board: &Board, best: Length, cells: &[Cell]) -> Self {
        Self::new(board, check::cells(board.map(), best, cells))
    }

    fn new(board: &Board, check: Check) -> Self {
        let advice = matches!(check.verdict, Verdict::Longer(_))
            .then(|| advise(board.map(), &check.route, check.best));
        Self { check, advice, unordered: None }
    }

    /// `drawing` is in `#.o`. `None` if the board has no land.
    pub(super) fn of_drawing(board: &Board, drawing: &str, marks: &[Cell]) -> Option<Self> {
        let (island, options) = (board.island()?, MapOptions::default());
        let mut review = Self::new(board, island.check_text(drawing, &options).ok()?);
        if review.check.route.is_empty() {
            review.unordered = Some((marks.to_vec(), drawing.replace('\n', "/")));
        }
        Some(review)
    }

    /// Reads the attribute `route`: cells as `row,column`, or the map with the route drawn on it.
    pub(super) fn parse(board: &Board, text: &str) -> Result<Self, Fault> {
        let best = board.length().ok_or(Fault::NoLand)?;
        let cell = |pair: &str| {
            let (row, column) = pair.split_once(',')?;
            // Far off the map is no cell of any figure.
            Some(Cell::new(row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
        };
        if let Some(cells) = text.split_whitespace().map(cell).collect::<Option<Vec<_>>>() {
            return Ok(Self::of_cells(board, best, &cells));
        }
        let unreadable = || {
            let word = text.split_whitespace().find(|&pair| cell(pair).is_none());
            Fault::BadRoute { value: excerpt(word.unwrap_or(text)) }
        };
        let island = board.island().ok_or(Fault::NoLand)?;
        let drawn = island.read_drawing(&text.replace('/', "\n")).ok();
        let drawn = drawn.filter(|drawn| !drawn.marks.is_empty()).ok_or_else(unreadable)?;
        let marks: Vec<Cell> = drawn.marks.iter().collect();
        Self::of_drawing(board, &write(&drawn.map, &marks, &Symbols::default()), &marks)
            .ok_or(Fault::NoLand)
    }

    /// The value of the attribute `route` that gives this review.
    pub(super) fn to_attribute(&self) -> String {
        if let Some((_, drawing)) = &self.unordered {
            return drawing.clone();
        }
        let pairs = self.check.route.iter().map(|cell| format!("{},{}", cell.row, cell.column));
        pairs.collect::<Vec<_>>().join(" ")
    }

    pub(super) fn habit(&self) -> Option<Habit> {
        self.advice.as_ref()?.habit
    }

    pub(super) fn is_of_another_map(&self) -> bool {
        matches!(self.check.verdict, Verdict::Invalid(Problem::MapChanged, _))
    }

    /// Roughly its size on the heap.
    pub(super) fn bytes(&self) -> usize {
        let unordered =
            self.unordered.as_ref().map_or(0, |(marks, text)| 8 * marks.len() + text.len());
        16 * self.check.route.len() + unordered
    }

    pub(super) fn overlay(&self) -> Overlay {
        let mut attempt = self.check.route.clone();
        if let [first, _, .., last] = attempt[..]
            && (first - last).steps() == 1
        {
            attempt.push(first);
        }
        Overlay {
            attempt,
            marks: self.unordered.as_ref().map_or(Vec::new(), |(marks, _)| marks.clone()),
            detour: self.advice.as_ref().map_or(Vec::new(), |advice| advice.detour.clone()),
            fault: match self.check.verdict {
                Verdict::Invalid(_, cell) => cell,
                _ => None,
            },
            ..Overlay::default()
        }
    }
}
