//! Somebody's route, with what they are told about it.

use super::advice::{Advice, Habit, advise};
use super::cell_set::CellSet;
use super::check::Budget;
use super::write::{Symbols, write};
use super::{Board, Cell, Check, Length, Map, Problem, Verdict, check};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub(crate) check: Check,
    pub(crate) advice: Option<Advice>,
    pub(crate) unordered: Option<UnorderedDrawing>,
}

/// A drawing whose marks could not be put in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnorderedDrawing {
    pub(crate) marks: Vec<Cell>,
    /// The drawing in `#.o`, with `/` between its rows.
    text: String,
}

impl Review {
    pub(crate) fn of_cells(board: &Board, best: Length, cells: &[Cell]) -> Self {
        Self::new(board, check::judge_cells(board.map(), best, cells))
    }

    fn new(board: &Board, check: Check) -> Self {
        let advice = match check.verdict {
            Verdict::Longer(_) => Some(advise(board.map(), &check.route, check.best)),
            _ => None,
        };
        Self { check, advice, unordered: None }
    }

    /// For a drawing with the land of `drawn`.
    pub(crate) fn of_drawing(board: &Board, best: Length, drawn: &Map, marks: &[Cell]) -> Self {
        let mut set = CellSet::new(drawn.height(), drawn.width());
        for &mark in marks {
            set.insert(mark);
        }
        Self::of_marks(board, best, drawn, &set, &mut Budget::default())
    }

    /// As `of_drawing`, for one of several drawings that share a budget.
    pub(crate) fn of_marks(
        board: &Board,
        best: Length,
        drawn: &Map,
        marks: &CellSet,
        budget: &mut Budget,
    ) -> Self {
        let check = check::judge_drawing(board.map(), best, drawn, marks, budget);
        let mut review = Self::new(board, check);
        if review.check.route.is_empty() {
            let marks: Vec<Cell> = marks.iter().collect();
            let text = write(drawn, &marks, &Symbols::default()).replace('\n', "/");
            review.unordered = Some(UnorderedDrawing { marks, text });
        }
        review
    }

    /// The text from which this review is read again.
    pub(crate) fn to_text(&self) -> String {
        if let Some(drawing) = &self.unordered {
            return drawing.text.clone();
        }
        let pairs = self.check.route.iter().map(|cell| format!("{},{}", cell.row, cell.column));
        pairs.collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn habit(&self) -> Option<Habit> {
        self.advice.as_ref()?.habit
    }

    pub(crate) fn is_of_another_map(&self) -> bool {
        matches!(self.check.verdict, Verdict::Invalid(Problem::MapChanged, _))
    }
}
