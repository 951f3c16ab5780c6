//! A learner draws a route round a given island, and has it checked.

use super::Action;
use super::line::Line;
use super::review::Review;
use crate::island::board::Board;
use crate::island::figure::Overlay;
use crate::island::{Cell, Length, Verdict};
use crate::model::plain;
use crate::model::{Answer, Effects, Exercise, History, Record, Topic};
use crate::scene::Shown;
use crate::words::Word;

/// The length, the fences, and one stretch.
pub(super) const HINTS: u8 = 3;
/// A drag enters a cell only this near its centre, so that it can pass between two diagonally.
const REACH: f64 = 0.45;

/// A learner's progress on an island. The format is in `docs/links.md`.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
pub(crate) struct IslandState {
    pub(crate) version: i32,
    pub(crate) map: String,
    pub(crate) route: Vec<plain::Cell>,
    pub(crate) checked: bool,
    pub(crate) hints: u8,
    pub(crate) revealed: bool,
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Vec::is_empty"))]
    pub(crate) rest: Vec<plain::Cell>,
    /// Left out where the route's own check says it all.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) record: Option<Record>,
}

/// The line, and the verdict if it stands as it was checked. So no verdict outlives its route.
#[derive(Clone, Debug, Default, PartialEq)]
struct Attempt {
    line: Line,
    review: Option<Review>,
}

#[derive(Clone, Debug)]
pub(super) struct Practice {
    board: Board,
    best: Length,
    history: History<Attempt>,
    /// The line as the stroke under way would leave it.
    stroke: Option<Line>,
    /// The cell of a closed loop from which the next stroke mends it.
    anchor: Option<Cell>,
    pub(super) hints: u8,
    /// The newest message comes first, where a phone has it in sight.
    pub(super) is_hint_newest: bool,
    pub(super) is_revealed: bool,
    pub(super) record: Record,
    /// The proof, which opens once the answer is known.
    pub(super) shown: Shown,
}

impl Exercise for Practice {
    type Task = Board;

    fn task(&self) -> &Board {
        &self.board
    }

    fn is_begun(&self) -> bool {
        self.hints > 0 || self.record.tries > 0 || self.is_revealed || !self.line().cells.is_empty()
    }
}

impl Practice {
    /// `None` without land.
    pub(super) fn new(board: Board) -> Option<Self> {
        Some(Self {
            best: board.length()?,
            board,
            history: History::default(),
            stroke: None,
            anchor: None,
            hints: 0,
            is_hint_newest: false,
            is_revealed: false,
            record: Record::default(),
            shown: Shown::default(),
        })
    }

    pub(super) fn line(&self) -> &Line {
        self.stroke.as_ref().unwrap_or(&self.history.present().line)
    }

    pub(super) fn review(&self) -> Option<&Review> {
        let Attempt { line, review } = self.history.present();
        review.as_ref().filter(|_| line == self.line())
    }

    pub(super) fn is_solved(&self) -> bool {
        self.review().is_some_and(|review| review.check.verdict == Verdict::Shortest)
    }

    pub(super) fn shows_answer(&self) -> bool {
        self.is_solved() || self.is_revealed
    }

    /// A restored route has no history, so Undo takes it back step by step.
    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo() || !self.line().cells.is_empty() && !self.is_solved()
    }

    pub(super) fn cancel_stroke(&mut self) {
        self.stroke = None;
    }

    pub(super) fn apply(&mut self, action: &Action, cursor: &mut Cell) -> Effects {
        let before = (self.history.present().clone(), self.hints, self.is_revealed);
        let mut effects = self.act(action, cursor);
        effects.progressed = (&before.0, before.1, before.2)
            != (self.history.present(), self.hints, self.is_revealed);
        if effects.progressed {
            self.anchor = None;
            self.is_hint_newest = self.hints > before.1;
        }
        effects
    }

    fn act(&mut self, action: &Action, cursor: &mut Cell) -> Effects {
        if !matches!(action, Action::Drag(_) | Action::Release) {
            self.stroke = None;
        }
        match *action {
            Action::Press(at, _) => {
                *cursor = self.board.nearest_cell(self.board.cell_at(at).0);
                self.press(*cursor);
            }
            Action::Drag(at) => {
                let (cell, off_centre) = self.board.cell_at(at);
                if off_centre < REACH && self.board.map().contains(cell) {
                    self.drag(cell);
                }
            }
            Action::Release => return self.release(),
            Action::Toggle => {
                self.press(*cursor);
                return self.release();
            }
            Action::StepBack if !self.is_solved() => {
                let mut line = self.line().clone();
                line.step_back();
                *cursor = line.head().unwrap_or(*cursor);
                return self.commit(line);
            }
            Action::Clear => return self.commit(Line::default()),
            Action::Undo if !self.history.can_undo() && self.can_undo() => {
                let mut line = self.line().clone();
                line.step_back();
                self.history.amend(Attempt { line, review: None }, 0);
                return Topic::Progress.into();
            }
            Action::Undo => return self.travel(History::undo),
            Action::Redo => return self.travel(History::redo),
            Action::Check => return self.check(),
            Action::Hint if self.hints < HINTS && !self.shows_answer() => {
                self.hints += 1;
                return Topic::Hint.into();
            }
            Action::Reveal if !self.shows_answer() => {
                self.is_revealed = true;
                return Effects { answer: Some(Answer::default()), ..Topic::Reveal.into() };
            }
            _ => {}
        }
        Effects::default()
    }

    fn travel(&mut self, step: fn(&mut History<Attempt>)) -> Effects {
        step(&mut self.history);
        Topic::Progress.into()
    }

    fn press(&mut self, cell: Cell) {
        if self.is_solved() {
            return;
        }
        let mut line = self.line().clone();
        if !line.is_closed {
            line.choose(cell);
        } else if line.place_of(cell).is_some() && self.anchor.is_none_or(|anchor| anchor == cell) {
            // Nothing changes yet, so the second click of a double click does no harm.
            self.anchor = Some(cell);
        } else {
            let near = self.anchor.unwrap_or(cell);
            let away = |&place: &usize| (line.cells[place] - near).steps();
            line.open_at((0..line.cells.len()).min_by_key(away).unwrap_or(0));
            line.draw_to(cell);
        }
        self.stroke = Some(line);
    }

    fn drag(&mut self, cell: Cell) {
        let Some(line) = &mut self.stroke else { return };
        let is_untouched = line.is_closed && *line == self.history.present().line;
        if is_untouched && self.anchor != Some(cell) {
            line.open_at(self.anchor.and_then(|anchor| line.place_of(anchor)).unwrap_or(0));
        }
        // A saved route is bounded too, and scribbling must not outgrow it.
        if line.cells.len() + line.rest.len() < self.board.most_steps() {
            line.draw_to(cell);
        }
    }

    /// The loop is checked only now, so that a cancelled stroke never counts as an answer.
    fn release(&mut self) -> Effects {
        let Some(mut line) = self.stroke.take() else { return Effects::default() };
        line.take_up_rest();
        if line == self.history.present().line {
            return Topic::Cursor.into();
        }
        let is_closed = line.is_closed;
        let effects = self.commit(line);
        if is_closed { self.check() } else { effects }
    }

    fn commit(&mut self, line: Line) -> Effects {
        let length = line.cells.len() + line.rest.len();
        if line != self.history.present().line && length <= self.board.most_steps() {
            self.history.push(Attempt { line, review: None }, 8 * length);
        }
        Topic::Progress.into()
    }

    fn check(&mut self) -> Effects {
        if self.line().cells.is_empty() || self.review().is_some() {
            return Effects::default();
        }
        let answer = self.judge();
        answer.as_ref().inspect(|answer| self.record.add(answer));
        Effects { answer, ..Topic::Verdict.into() }
    }

    fn judge(&mut self) -> Option<Answer> {
        let mut line = self.line().clone();
        line.close_if_near();
        line.take_up_rest();
        let review = Review::of_cells(&self.board, self.best, &line.cells);
        let bytes = review.bytes();
        self.history.amend(Attempt { line, review: Some(review) }, bytes);
        self.answer()
    }

    /// The check that stands.
    fn answer(&self) -> Option<Answer> {
        let Attempt { line, review } = self.history.present();
        let review = review.as_ref()?;
        Some(Answer {
            correct: review.check.verdict == Verdict::Shortest && !self.is_revealed,
            score: if self.is_revealed { 0.0 } else { review.check.score() },
            answer: Length::of_path(&line.drawn()).to_string(),
            mistake: review.habit().map(|habit| habit.name().into()),
        })
    }

    pub(super) fn overlay(&self) -> Overlay {
        let line = self.line();
        if self.is_solved() {
            return Overlay { route: line.cells.clone(), ..Overlay::default() };
        }
        let gives_hints = !self.is_revealed;
        Overlay {
            route: if self.is_revealed { self.board.first_route() } else { Vec::new() },
            attempt: line.drawn(),
            rest: line.rest.clone(),
            head: if line.is_closed { self.anchor } else { line.head() },
            fences: gives_hints && self.hints > 1,
            stretch: gives_hints && self.hints > 2,
            ..self.review().map(Review::overlay).unwrap_or_default()
        }
    }

    pub(super) fn state(&self) -> IslandState {
        let Attempt { line, review } = self.history.present();
        let cells = |cells: &[Cell]| cells.iter().copied().map(plain::cell).collect();
        let is_implied = self.record == Record::of(self.answer().as_ref());
        IslandState {
            version: 1,
            map: self.board.to_string(),
            route: cells(&line.cells),
            checked: review.is_some(),
            hints: self.hints,
            revealed: self.is_revealed,
            rest: cells(&line.rest),
            record: (!is_implied).then(|| self.record.clone()),
        }
    }

    /// `None` for a faulty state. The verdict is not saved, but judged again.
    pub(super) fn restored(state: IslandState) -> Option<Self> {
        let board = Board::import(&state.map).ok()?.board;
        let cells = |cells: &[plain::Cell]| {
            let cells = cells.iter().map(|&(row, column)| Cell::new(row, column));
            cells.map(|cell| board.map().contains(cell).then_some(cell)).collect::<Option<Vec<_>>>()
        };
        let kept = if state.rest.is_empty() { 0 } else { state.route.len() };
        let line =
            Line { cells: cells(&state.route)?, rest: cells(&state.rest)?, kept, is_closed: false };
        let length = line.cells.len() + line.rest.len();
        let is_valid = state.version == 1
            && length <= board.most_steps()
            && state.record.as_ref().is_none_or(Record::is_possible);
        let mut practice = Self::new(board).filter(|_| is_valid)?;
        (practice.hints, practice.is_revealed) = (state.hints.min(HINTS), state.revealed);
        let is_checked = state.checked && !line.cells.is_empty();
        practice.history.amend(Attempt { line, review: None }, 8 * length);
        let answer = if is_checked { practice.judge() } else { None };
        practice.record = state.record.unwrap_or_else(|| Record::of(answer.as_ref()));
        Some(practice)
    }
}
