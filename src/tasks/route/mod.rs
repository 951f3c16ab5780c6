//! Draw the shortest route round a given island.

mod line;

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Help, Input, Key, Rules, Task, TaskView, Work};
use crate::figure::Stage;
use crate::figure::island::{Click, IslandStage, Overlay, Window};
use crate::island::advice::Habit;
use crate::island::review::Review;
use crate::island::{Board, Cell, Length, Problem, Verdict};
use crate::scene::{Attribute, Scene, Shown, Tag, word};
use crate::score::Answer;
use line::Line;

/// A drag hits a cell if it comes this near to its centre, in cells. Otherwise it has only brushed it.
/// A diagonal step passes the cells beside it at 0.71. This is less than half of that, since a corner
/// that was not meant spoils a shortest route.
const HIT_RADIUS: f64 = 0.25;

// The hints, in their order.
const LENGTH_HINT: u8 = 1;
const FENCES_HINT: u8 = 2;
const STRETCH_HINT: u8 = 3;

#[derive(Clone)]
pub(crate) struct RouteTask {
    board: Rc<Board>,
    best: Length,
    line: Line,
    checked: Option<Rc<CheckedLine>>,
    cursor: Cell,
    /// The cell of a closed loop from which the next stroke mends it.
    anchor: Option<Cell>,
    /// The cells of the stroke under way that it has only brushed.
    brushed: Vec<Cell>,
}

/// A review with the line that it is of, so that no verdict outlives its route.
struct CheckedLine {
    line: Line,
    review: Review,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "plain data for templates")]
pub(crate) struct RouteView {
    drawn: Length,
    is_empty: bool,
    is_closed: bool,
    /// Whether a part of the route waits to be joined again.
    has_rest: bool,
    /// It has been checked and is too long, and strict marking does not say where or by how much.
    is_too_long: bool,
    habit: Option<Habit>,
    /// The first hint.
    hinted_length: Option<Length>,
}

impl RouteTask {
    pub(super) fn new(board: Board) -> Option<Self> {
        Some(Self {
            best: board.length()?,
            board: Rc::new(board),
            line: Line::default(),
            checked: None,
            cursor: Cell::new(1, 1),
            anchor: None,
            brushed: Vec::new(),
        })
    }

    /// `None` unless the line stands as it was checked.
    fn review(&self) -> Option<&Review> {
        let checked = self.checked.as_ref()?;
        (checked.line == self.line).then_some(&checked.review)
    }

    fn is_solved(&self) -> bool {
        self.review().is_some_and(|review| review.check.verdict == Verdict::Shortest)
    }

    /// The review of a route that is too long says where and by how much, which strict marking hides.
    fn hides_review(&self, help: Help) -> bool {
        let is_longer = |review: &Review| matches!(review.check.verdict, Verdict::Longer(_));
        !help.tells_nearness && self.review().is_some_and(is_longer)
    }

    /// Scribbling must not outgrow what a saved route may be.
    fn fits(&self, line: &Line) -> bool {
        line.cells.len() + line.rest.len() <= self.board.most_steps()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Line)) {
        let mut line = self.line.clone();
        change(&mut line);
        if line != self.line && self.fits(&line) {
            self.line = line;
            self.anchor = None;
        }
    }

    fn press(&mut self, cell: Cell) {
        let is_on_route = self.line.place_of(cell).is_some();
        if !self.line.is_closed {
            self.edit(|line| line.click(cell));
        } else if is_on_route && self.anchor.is_none_or(|anchor| anchor == cell) {
            // Nothing changes yet, so the second click of a double click does no harm.
            self.anchor = Some(cell);
        } else {
            self.mend(self.anchor.unwrap_or(cell), cell);
        }
    }

    /// `is_hit` is false if the pointer has only brushed the cell.
    fn drag(&mut self, cell: Cell, is_hit: bool) {
        if self.line.head() != Some(cell) {
            self.drop_brushed_before(cell);
            if self.line.place_of(cell).is_none() {
                self.brushed.push(cell);
            }
            match self.anchor {
                Some(anchor) if anchor != cell => self.mend(anchor, cell),
                _ => self.edit(|line| line.draw_to(cell)),
            }
        }
        if is_hit {
            self.brushed.retain(|&other| other != cell);
        }
    }

    /// A brushed cell stays in the route only if the `next` one cannot be reached without it.
    fn drop_brushed_before(&mut self, next: Cell) {
        while let [.., before, head] = self.line.cells[..]
            && !self.line.is_closed
            && self.brushed.contains(&head)
            && (before - next).steps() <= 1
        {
            self.line.cells.pop();
        }
    }

    /// Opens the loop at the cell nearest to `from`, and draws on from there.
    fn mend(&mut self, from: Cell, to: Cell) {
        self.edit(|line| {
            let distance = |&place: &usize| (line.cells[place] - from).steps();
            let nearest = (0..line.cells.len()).min_by_key(distance).unwrap_or(0);
            line.open_at(nearest);
            line.draw_to(to);
        });
    }

    fn end_stroke(&mut self) {
        self.brushed.clear();
        self.edit(Line::take_up_rest);
        if self.review().is_none() {
            self.checked = None;
        }
    }
}

impl Rules for RouteTask {
    fn scene(&self) -> Scene {
        Scene { tag: Tag::Island, attributes: vec![(Attribute::Map, self.board.to_string())] }
    }

    fn length(&self) -> Option<f64> {
        Some(self.best.value())
    }

    fn key(&self) -> Key {
        let map = self.board.map();
        let question = format!("island_{}x{}", map.height(), map.width());
        Key { question, answer: self.best.to_string() }
    }

    fn hint_count(&self) -> u8 {
        STRETCH_HINT
    }

    fn play(&mut self, input: &Input) {
        let window = Window::whole(self.board.map());
        match *input {
            Input::Arrow { key } => self.cursor = key.on_board(&self.board, self.cursor),
            Input::Clear => {
                self.line = Line::default();
                self.checked = None;
                self.anchor = None;
            }
            // Solved work can be cleared, but not edited.
            _ if self.is_solved() => {}
            Input::Press { at } => {
                self.cursor = self.board.nearest_cell(window.cell_at(at));
                self.press(self.cursor);
            }
            Input::Drag { at, in_view } => {
                let cell = window.cell_at(at);
                let is_water = self.board.map().contains(cell) && !self.board.map().is_land(cell);
                if is_water && window.shows(in_view, cell) {
                    self.drag(cell, window.off_centre(at) < HIT_RADIUS);
                }
            }
            Input::Release => self.end_stroke(),
            Input::Toggle => {
                self.press(self.cursor);
                self.end_stroke();
            }
            Input::StepBack => {
                self.edit(Line::step_back);
                self.cursor = self.line.head().unwrap_or(self.cursor);
                self.checked = None;
            }
            Input::Write { .. } => {}
        }
    }

    fn checks_itself(&self) -> bool {
        true
    }

    fn triggers_check(&self) -> bool {
        self.line.is_closed && self.review().is_none()
    }

    fn check(&mut self) -> bool {
        if self.line.cells.is_empty() || self.review().is_some() {
            return false;
        }
        self.line.close_if_near();
        self.line.take_up_rest();
        let review = Review::of_cells(&self.board, self.best, &self.line.cells);
        self.checked = Some(Rc::new(CheckedLine { line: self.line.clone(), review }));
        true
    }

    fn answer(&self) -> Option<Answer> {
        let review = self.review()?;
        Some(Answer {
            correct: self.is_solved(),
            score: review.check.score(),
            answer: Length::of_path(&self.line.drawn()).to_string(),
            mistake: review.habit().map(|habit| word(habit).into()),
        })
    }

    fn flaw(&self) -> Option<Problem> {
        let Verdict::Invalid(problem, _) = self.review()?.check.verdict else { return None };
        Some(problem)
    }

    fn is_complete(&self) -> bool {
        self.line.is_closed
    }

    /// Also for a loop that lacks only its last step, as one does after a reload. Check adds that step.
    fn awaits_check(&self) -> bool {
        self.review().is_none() && (self.line.is_closed || self.line.ends_beside_start())
    }

    fn fingerprint(&self) -> String {
        let mut cells: Vec<_> =
            self.line.cells.iter().map(|cell| (cell.row, cell.column)).collect();
        cells.sort_unstable();
        format!("{cells:?} {}", Length::of_path(&self.line.drawn()))
    }

    fn one_step_back(&self) -> Option<Task> {
        let mut task = Self { checked: None, ..self.clone() };
        task.edit(if self.line.rest.is_empty() { Line::step_back } else { Line::rejoin });
        (task.line != self.line && !self.is_solved()).then(|| Task::Route(Box::new(task)))
    }

    fn work(&self) -> Work {
        let Line { cells: route, rest, .. } = self.line.clone();
        Work { route, rest, checked: self.review().is_some(), ..Work::default() }
    }

    fn resume(&mut self, work: &Work) -> bool {
        let Work { route, rest, .. } = work;
        let kept = if rest.is_empty() { 0 } else { route.len() };
        self.line = Line { cells: route.clone(), rest: rest.clone(), kept, is_closed: false };
        let is_on_map = route.iter().chain(rest).all(|&cell| self.board.map().contains(cell));
        if !is_on_map || !self.fits(&self.line) {
            return false;
        }
        self.checked = None;
        self.anchor = None;
        if work.checked {
            self.check();
        }
        true
    }

    fn stage(&self, shown: Shown, help: Help) -> Stage {
        let Help { hints, shows_answer, .. } = help;
        let line = &self.line;
        let review = if self.hides_review(help) { None } else { self.review() };
        let overlay = if self.is_solved() {
            Overlay { route: line.cells.clone(), ..Overlay::default() }
        } else {
            Overlay {
                attempt: line.drawn(),
                is_attempt_counted: !shows_answer,
                rest: line.rest.clone(),
                head: if line.is_closed { self.anchor } else { line.head() },
                click: Some(Click::Steer),
                fences: hints >= FENCES_HINT,
                stretch: hints >= STRETCH_HINT,
                ..review.map(Overlay::of).unwrap_or_default()
            }
        };
        IslandStage {
            has_route: shows_answer && !self.is_solved(),
            overlay: Overlay { cursor: Some(self.cursor), ..overlay },
            review: review.cloned(),
            ..IslandStage::new(Board::clone(&self.board), shown, shows_answer)
        }
        .into()
    }

    fn view(&self, help: Help) -> TaskView {
        TaskView::Route(RouteView {
            drawn: Length::of_path(&self.line.drawn()),
            is_empty: self.line.cells.is_empty(),
            is_closed: self.line.is_closed,
            has_rest: !self.line.rest.is_empty(),
            is_too_long: self.hides_review(help),
            habit: self.review().and_then(Review::habit),
            hinted_length: (help.hints >= LENGTH_HINT).then_some(self.best),
        })
    }
}
