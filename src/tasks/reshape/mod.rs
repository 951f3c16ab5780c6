//! Grow and Storm: change a few cells, so that the route gets a given length.

mod setting;

use std::cmp::Ordering;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Help, Input, Key, Rules, Task, TaskView, Work};
use crate::figure::Stage;
use crate::figure::island::{Click, IslandStage, Overlay, Window};
use crate::island::fences::Fences;
use crate::island::reshape::{Change, Outcome, Reshaping};
use crate::island::{Cell, Length};
use crate::scene::{Attribute, Kind, Scene, Shown, Tag, word};
use crate::score::Answer;

#[derive(Clone)]
pub(crate) struct ReshapeTask {
    puzzle: Rc<(Reshaping, Outcome)>,
    /// In the order in which they were changed.
    marks: Vec<Cell>,
    is_checked: bool,
    cursor: Cell,
    /// Why the last click changed nothing.
    refusal: Option<Objection>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Objection {
    NotWater,
    NotLand,
    Border,
    Apart,
    Splits,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum ReshapeVerdict {
    Right,
    /// Not checked, but the answer is known, and the marked cells are a right one.
    Shown,
    Wrong,
    Unfinished,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Effect {
    Longer { by: Length },
    Shorter { by: Length },
    Same,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReshapeView {
    #[tsify(type = "'grow' | 'storm'")]
    change: &'static str,
    cells: usize,
    left: usize,
    start: Length,
    target: Length,
    /// What the last of the changed cells does to the length, where that may be told.
    effect: Option<Effect>,
    /// The last click was refused, or has left the island in pieces for now.
    refusal: Option<Objection>,
    verdict: Option<ReshapeVerdict>,
    /// How often a straight and a diagonal fence have to move. It is the last hint.
    moves: Option<(i32, i32)>,
}

impl ReshapeTask {
    fn new(island: Reshaping, answer: Outcome) -> Self {
        let (puzzle, cursor) = (Rc::new((island, answer)), Cell::new(1, 1));
        Self { puzzle, marks: Vec::new(), is_checked: false, cursor, refusal: None }
    }

    fn island(&self) -> &Reshaping {
        &self.puzzle.0
    }

    fn target(&self) -> Length {
        self.puzzle.1.length
    }

    fn is_growing(&self) -> bool {
        self.island().change == Change::Grow
    }

    fn kind(&self) -> &'static str {
        word(if self.is_growing() { Kind::Grow } else { Kind::Storm })
    }

    fn length_with(&self, marks: &[Cell]) -> Length {
        self.island().changed(marks).length().unwrap_or_default()
    }

    fn is_right(&self) -> bool {
        self.is_complete() && self.length_with(&self.marks) == self.target()
    }

    fn pieces(&self) -> Objection {
        if self.is_growing() { Objection::Apart } else { Objection::Splits }
    }

    /// To changing `cell`, which is one of the `marks`. A cell that leaves the island in pieces is
    /// taken if later ones can mend that, so order is free.
    fn objection(&self, cell: Cell, marks: &[Cell]) -> Option<Objection> {
        let island = self.island();
        match (self.is_growing(), island.board.map().is_land(cell)) {
            (true, true) => Some(Objection::NotWater),
            (false, false) => Some(Objection::NotLand),
            _ if island.board.map().is_border(cell) => Some(Objection::Border),
            _ => (!island.allows(marks) && !island.can_complete(marks)).then(|| self.pieces()),
        }
    }

    /// Changes a cell or changes it back. With no cell left, the last one moves there.
    fn toggle(&mut self, cell: Cell) {
        let mut marks = self.marks.clone();
        if marks.contains(&cell) {
            marks.retain(|&other| other != cell);
        } else {
            marks.truncate(self.island().count - 1);
            marks.push(cell);
            self.refusal = self.objection(cell, &marks);
            if self.refusal.is_some() {
                return;
            }
        }
        *self = self.with_marks(&marks);
    }

    fn effect(&self) -> Option<Effect> {
        let (_, earlier) = self.marks.split_last()?;
        let (before, after) = (self.length_with(earlier), self.length_with(&self.marks));
        Some(match after.value().total_cmp(&before.value()) {
            Ordering::Greater => Effect::Longer { by: after - before },
            Ordering::Less => Effect::Shorter { by: before - after },
            Ordering::Equal => Effect::Same,
        })
    }

    /// It is of the cells on screen, which after Reveal need no longer be the answer.
    fn verdict(&self, help: Help) -> Option<ReshapeVerdict> {
        if !self.is_complete() {
            return self.is_checked.then_some(ReshapeVerdict::Unfinished);
        }
        match (self.is_right(), self.is_checked) {
            (true, true) => Some(ReshapeVerdict::Right),
            (true, false) => help.shows_answer.then_some(ReshapeVerdict::Shown),
            (false, _) => (self.is_checked || help.shows_answer).then_some(ReshapeVerdict::Wrong),
        }
    }

    fn with_marks(&self, marks: &[Cell]) -> Self {
        Self { marks: marks.to_vec(), is_checked: false, refusal: None, ..self.clone() }
    }
}

impl Rules for ReshapeTask {
    fn scene(&self) -> Scene {
        let attributes = vec![
            (Attribute::Task, self.kind().into()),
            (Attribute::Map, self.island().board.to_string()),
            (Attribute::Cells, self.island().count.to_string()),
            (Attribute::Target, self.target().to_string()),
        ];
        Scene { tag: Tag::Island, attributes }
    }

    fn key(&self) -> Key {
        let question = format!("{}_{}_cells", self.kind(), self.island().count);
        Key { question, answer: self.target().to_string() }
    }

    /// That only the fences count, what moving one does, and how many have to move.
    fn hints(&self) -> u8 {
        3
    }

    fn play(&mut self, input: &Input) {
        let board = &self.puzzle.0.board;
        match *input {
            Input::Arrow { key } => {
                (self.cursor, self.refusal) = (key.on_board(board, self.cursor), None);
            }
            Input::Clear => *self = self.with_marks(&[]),
            _ if self.is_checked && self.is_right() => {}
            Input::Press { at } => {
                self.cursor = board.nearest_cell(Window::whole(board.map()).cell_at(at));
                self.toggle(self.cursor);
            }
            Input::Toggle => self.toggle(self.cursor),
            Input::StepBack => {
                self.marks.last().copied().into_iter().for_each(|last| self.toggle(last));
            }
            _ => {}
        }
    }

    fn checks_itself(&self) -> bool {
        true
    }

    fn awaits_check(&self) -> bool {
        self.is_complete() && !self.is_checked
    }

    fn is_finished(&self) -> bool {
        !self.is_checked && self.is_right()
    }

    fn is_complete(&self) -> bool {
        self.marks.len() == self.island().count && self.island().allows(&self.marks)
    }

    fn check(&mut self) -> bool {
        (self.is_checked, self.refusal) = (true, None);
        true
    }

    fn answer(&self) -> Option<Answer> {
        (self.is_checked && self.is_complete()).then_some(())?;
        let (correct, answer) = (self.is_right(), self.length_with(&self.marks).to_string());
        Some(Answer { correct, score: correct.into(), answer, mistake: None })
    }

    fn fingerprint(&self) -> String {
        let mut cells: Vec<_> = self.marks.iter().map(|cell| (cell.row, cell.column)).collect();
        cells.sort_unstable();
        format!("{cells:?}")
    }

    fn reveal(&mut self) {
        *self = self.with_marks(&self.puzzle.1.cells);
    }

    fn earlier(&self) -> Option<Task> {
        Some(Task::Reshape(self.with_marks(self.marks.split_last()?.1)))
    }

    fn work(&self) -> Work {
        Work { marks: self.marks.clone(), checked: self.is_checked, ..Work::default() }
    }

    fn resume(&mut self, Work { marks, checked, .. }: &Work) -> Option<()> {
        let map = self.island().board.map();
        let is_possible = |(place, &cell): (usize, &Cell)| {
            let is_inside = map.contains(cell) && !map.is_border(cell);
            is_inside && map.is_land(cell) != self.is_growing() && !marks[..place].contains(&cell)
        };
        (marks.len() <= self.island().count && marks.iter().enumerate().all(is_possible))
            .then_some(())?;
        *self = Self { is_checked: *checked, ..self.with_marks(marks) };
        Some(())
    }

    fn stage(&self, _: Shown, help: Help) -> Stage {
        let (island, is_open) = (self.island(), help.tells_nearness);
        let board = island.changed(&self.marks);
        let overlay = Overlay {
            changed: self.marks.clone(),
            // The fences of the changed island would give its length away.
            fenced: Some(if is_open { board.clone() } else { island.board.clone() }),
            cursor: Some(self.cursor),
            click: Some(if self.is_growing() { Click::Add } else { Click::Wash }),
            ..Overlay::default()
        };
        IslandStage { overlay, ..IslandStage::new(board, Shown::default(), is_open) }.into()
    }

    fn view(&self, help: Help) -> TaskView {
        let (island, start) = (self.island(), self.length_with(&[]));
        let (straight, diagonal) = Fences::moves_for(self.target() - start);
        TaskView::Reshape(ReshapeView {
            change: self.kind(),
            cells: island.count,
            left: island.count - self.marks.len(),
            start,
            target: self.target(),
            effect: self.effect().filter(|_| help.tells_nearness),
            refusal: self.refusal.or((!island.allows(&self.marks)).then(|| self.pieces())),
            verdict: self.verdict(help),
            moves: (help.hints > 2 || help.shows_answer)
                .then_some((straight.abs(), diagonal.abs())),
        })
    }
}
