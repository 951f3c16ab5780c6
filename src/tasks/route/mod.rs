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

/// A drag that stays further from a cell's centre has only brushed it. A diagonal step passes at 0.71.
/// This is less than half of that, since a corner that was not meant spoils a shortest route.
const REACH: f64 = 0.25;

#[derive(Clone)]
pub(crate) struct RouteTask {
    board: Rc<Board>,
    best: Length,
    line: Line,
    /// The line as it was checked, and the verdict. So no verdict outlives its route.
    checked: Option<Rc<(Line, Review)>>,
    cursor: Cell,
    /// The cell of a closed loop from which the next stroke mends it.
    anchor: Option<Cell>,
    /// The cells of the stroke under way that it has only brushed.
    brushed: Vec<Cell>,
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
    /// It has been checked and is not shortest, of which no more may be told than a usual mistake.
    is_too_long: bool,
    habit: Option<Habit>,
    /// The first hint.
    hinted_length: Option<Length>,
}

impl RouteTask {
    pub(super) fn new(board: Board) -> Option<Self> {
        let (best, line, cursor) = (board.length()?, Line::default(), Cell::new(1, 1));
        let (board, brushed) = (Rc::new(board), Vec::new());
        Some(Self { board, best, line, checked: None, cursor, anchor: None, brushed })
    }

    fn review(&self) -> Option<&Review> {
        self.checked.as_ref().filter(|checked| checked.0 == self.line).map(|checked| &checked.1)
    }

    fn is_solved(&self) -> bool {
        self.review().is_some_and(|review| review.check.verdict == Verdict::Shortest)
    }

    /// The verdict on a route that is too long says by how much, and where.
    fn is_held_back(&self, help: Help) -> bool {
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
            (self.line, self.anchor) = (line, None);
        }
    }

    fn press(&mut self, cell: Cell) {
        let (anchor, is_on_route) = (self.anchor, self.line.place_of(cell).is_some());
        if !self.line.is_closed {
            self.edit(|line| line.choose(cell));
        } else if is_on_route && anchor.is_none_or(|anchor| anchor == cell) {
            // Nothing changes yet, so the second click of a double click does no harm.
            self.anchor = Some(cell);
        } else {
            self.mend(anchor.unwrap_or(cell), cell);
        }
    }

    /// A brushed cell stays in the route only if the next one cannot be reached without it.
    fn drag(&mut self, cell: Cell, is_hit: bool) {
        if self.line.head() != Some(cell) {
            while let [.., before, head] = self.line.cells[..]
                && !self.line.is_closed
                && self.brushed.contains(&head)
                && (before - cell).steps() <= 1
            {
                self.line.cells.pop();
            }
            self.brushed.extend(self.line.place_of(cell).is_none().then_some(cell));
            match self.anchor {
                Some(anchor) if anchor != cell => self.mend(anchor, cell),
                _ => self.edit(|line| line.draw_to(cell)),
            }
        }
        self.brushed.retain(|&other| !is_hit || other != cell);
    }

    /// Opens the loop at the cell nearest to `from`, and draws on from there.
    fn mend(&mut self, from: Cell, to: Cell) {
        self.edit(|line| {
            let distance = |&place: &usize| (line.cells[place] - from).steps();
            line.open_at((0..line.cells.len()).min_by_key(distance).unwrap_or(0));
            line.draw_to(to);
        });
    }

    fn end_stroke(&mut self) {
        self.brushed.clear();
        self.edit(Line::take_up_rest);
        self.checked.take_if(|checked| checked.0 != self.line);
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

    /// The length, the fences, and one stretch.
    fn hints(&self) -> u8 {
        3
    }

    fn play(&mut self, input: &Input) {
        let window = Window::whole(self.board.map());
        match *input {
            Input::Arrow { key } => self.cursor = key.on_board(&self.board, self.cursor),
            Input::Clear => (self.line, self.checked, self.anchor) = (Line::default(), None, None),
            _ if self.is_solved() => {}
            Input::Press { at } => {
                self.cursor = self.board.nearest_cell(window.cell_at(at));
                self.press(self.cursor);
            }
            Input::Drag { at, in_view } => {
                let cell = window.cell_at(at);
                let is_water = self.board.map().contains(cell) && !self.board.map().is_land(cell);
                if is_water && window.shows(in_view, cell) {
                    self.drag(cell, window.off_centre(at) < REACH);
                }
            }
            Input::Release => self.end_stroke(),
            Input::Toggle => {
                self.press(self.cursor);
                self.end_stroke();
            }
            Input::StepBack => {
                self.edit(Line::step_back);
                (self.cursor, self.checked) = (self.line.head().unwrap_or(self.cursor), None);
            }
            Input::Write { .. } => {}
        }
    }

    fn checks_itself(&self) -> bool {
        true
    }

    fn is_finished(&self) -> bool {
        self.line.is_closed && self.review().is_none()
    }

    fn check(&mut self) -> bool {
        if self.line.cells.is_empty() || self.review().is_some() {
            return false;
        }
        self.line.close_if_near();
        self.line.take_up_rest();
        let review = Review::of_cells(&self.board, self.best, &self.line.cells);
        self.checked = Some(Rc::new((self.line.clone(), review)));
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

    /// Check takes a last step that is missing, as it is after a reload.
    fn awaits_check(&self) -> bool {
        self.review().is_none() && (self.line.is_closed || self.line.ends_beside_start())
    }

    fn fingerprint(&self) -> String {
        let mut cells: Vec<_> =
            self.line.cells.iter().map(|cell| (cell.row, cell.column)).collect();
        cells.sort_unstable();
        format!("{cells:?} {}", Length::of_path(&self.line.drawn()))
    }

    fn earlier(&self) -> Option<Task> {
        let mut task = Self { checked: None, ..self.clone() };
        task.edit(if self.line.rest.is_empty() { Line::step_back } else { Line::rejoin });
        (task.line != self.line && !self.is_solved()).then(|| Task::Route(Box::new(task)))
    }

    fn work(&self) -> Work {
        let Line { cells: route, rest, .. } = self.line.clone();
        Work { route, rest, checked: self.review().is_some(), ..Work::default() }
    }

    fn resume(&mut self, Work { route, rest, checked, .. }: &Work) -> Option<()> {
        let kept = if rest.is_empty() { 0 } else { route.len() };
        self.line = Line { cells: route.clone(), rest: rest.clone(), kept, is_closed: false };
        let is_on_map = route.iter().chain(rest).all(|&cell| self.board.map().contains(cell));
        (is_on_map && self.fits(&self.line)).then_some(())?;
        (self.checked, self.anchor) = (None, None);
        if *checked {
            self.check();
        }
        Some(())
    }

    fn stage(&self, shown: Shown, help: Help) -> Stage {
        let (Help { hints, shows_answer, .. }, line) = (help, &self.line);
        let review = self.review().filter(|_| !self.is_held_back(help));
        let overlay = if self.is_solved() {
            Overlay { route: line.cells.clone(), ..Overlay::default() }
        } else {
            Overlay {
                attempt: line.drawn(),
                is_attempt_counted: !shows_answer,
                rest: line.rest.clone(),
                head: if line.is_closed { self.anchor } else { line.head() },
                click: Some(Click::Steer),
                fences: hints > 1,
                stretch: hints > 2,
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
            is_too_long: self.is_held_back(help),
            habit: self.review().and_then(Review::habit),
            hinted_length: (help.hints > 0).then_some(self.best),
        })
    }
}
