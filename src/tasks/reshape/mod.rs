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

/// The last hint, which says how often the fences have to move.
const MOVES_HINT: u8 = 3;

/// What is asked, with one right answer.
struct Question {
    island: Reshaping,
    answer: Outcome,
}

#[derive(Clone)]
pub(crate) struct ReshapeTask {
    question: Rc<Question>,
    /// In the order in which they were changed.
    marks: Vec<Cell>,
    is_checked: bool,
    cursor: Cell,
    /// Why the last click changed nothing.
    refusal: Option<Objection>,
}

/// Why a cell cannot be changed.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Objection {
    NotWater,
    NotLand,
    Border,
    /// The new land would not touch the island.
    Apart,
    /// The storm would cut the island in two.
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
    fn new(question: Question) -> Self {
        Self {
            question: Rc::new(question),
            marks: Vec::new(),
            is_checked: false,
            cursor: Cell::new(1, 1),
            refusal: None,
        }
    }

    fn island(&self) -> &Reshaping {
        &self.question.island
    }

    fn target(&self) -> Length {
        self.question.answer.length
    }

    fn is_growing(&self) -> bool {
        self.island().change == Change::Grow
    }

    fn kind_word(&self) -> &'static str {
        word(if self.is_growing() { Kind::Grow } else { Kind::Storm })
    }

    fn length_with(&self, marks: &[Cell]) -> Length {
        self.island().changed(marks).length().unwrap_or_default()
    }

    fn is_right(&self) -> bool {
        self.is_complete() && self.length_with(&self.marks) == self.target()
    }

    fn objection_to_pieces(&self) -> Objection {
        if self.is_growing() { Objection::Apart } else { Objection::Splits }
    }

    /// What speaks against changing `cell`, which is one of the `marks`. A cell may leave the island
    /// in pieces if later ones can mend that, so the order of the clicks does not matter.
    fn objection(&self, cell: Cell, marks: &[Cell]) -> Option<Objection> {
        let island = self.island();
        let was_land = island.board.map().is_land(cell);
        if self.is_growing() && was_land {
            Some(Objection::NotWater)
        } else if !self.is_growing() && !was_land {
            Some(Objection::NotLand)
        } else if island.board.map().is_border(cell) {
            Some(Objection::Border)
        } else if !island.allows(marks) && !island.can_complete(marks) {
            Some(self.objection_to_pieces())
        } else {
            None
        }
    }

    /// Changes a cell or changes it back. Once all cells are used, the new one replaces the last.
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

    /// Judges the cells on screen. After Reveal, the learner may have moved them off the answer.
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
            (Attribute::Task, self.kind_word().into()),
            (Attribute::Map, self.island().board.to_string()),
            (Attribute::Cells, self.island().count.to_string()),
            (Attribute::Target, self.target().to_string()),
        ];
        Scene { tag: Tag::Island, attributes }
    }

    fn key(&self) -> Key {
        let question = format!("{}_{}_cells", self.kind_word(), self.island().count);
        Key { question, answer: self.target().to_string() }
    }

    /// That only the fences count, what moving one does, and how many have to move.
    fn hint_count(&self) -> u8 {
        MOVES_HINT
    }

    fn play(&mut self, input: &Input) {
        let board = &self.question.island.board;
        match *input {
            Input::Arrow { key } => {
                self.cursor = key.on_board(board, self.cursor);
                self.refusal = None;
            }
            Input::Clear => *self = self.with_marks(&[]),
            // Solved work can be cleared, but not edited.
            _ if self.is_checked && self.is_right() => {}
            Input::Press { at } => {
                self.cursor = board.nearest_cell(Window::whole(board.map()).cell_at(at));
                self.toggle(self.cursor);
            }
            Input::Toggle => self.toggle(self.cursor),
            Input::StepBack => {
                if let Some(&last) = self.marks.last() {
                    self.toggle(last);
                }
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

    fn triggers_check(&self) -> bool {
        !self.is_checked && self.is_right()
    }

    fn is_complete(&self) -> bool {
        self.marks.len() == self.island().count && self.island().allows(&self.marks)
    }

    fn check(&mut self) -> bool {
        self.is_checked = true;
        self.refusal = None;
        true
    }

    fn answer(&self) -> Option<Answer> {
        if !self.is_checked || !self.is_complete() {
            return None;
        }
        let correct = self.is_right();
        let answer = self.length_with(&self.marks).to_string();
        Some(Answer { correct, score: correct.into(), answer, mistake: None })
    }

    fn fingerprint(&self) -> String {
        let mut cells: Vec<_> = self.marks.iter().map(|cell| (cell.row, cell.column)).collect();
        cells.sort_unstable();
        format!("{cells:?}")
    }

    fn reveal(&mut self) {
        *self = self.with_marks(&self.question.answer.cells);
    }

    fn one_step_back(&self) -> Option<Task> {
        let (_, earlier_marks) = self.marks.split_last()?;
        Some(Task::Reshape(self.with_marks(earlier_marks)))
    }

    fn work(&self) -> Work {
        Work { marks: self.marks.clone(), checked: self.is_checked, ..Work::default() }
    }

    fn resume(&mut self, work: &Work) -> bool {
        if work.marks.len() > self.island().count {
            return false;
        }
        let map = self.island().board.map();
        for (place, &cell) in work.marks.iter().enumerate() {
            let is_inside = map.contains(cell) && !map.is_border(cell);
            let can_change = is_inside && map.is_land(cell) != self.is_growing();
            let is_repeated = work.marks[..place].contains(&cell);
            if !can_change || is_repeated {
                return false;
            }
        }
        *self = Self { is_checked: work.checked, ..self.with_marks(&work.marks) };
        true
    }

    fn stage(&self, _: Shown, help: Help) -> Stage {
        let island = self.island();
        let board = island.changed(&self.marks);
        let overlay = Overlay {
            changed: self.marks.clone(),
            // The fences of the changed island would give its length away.
            fenced: Some(if help.tells_nearness { board.clone() } else { island.board.clone() }),
            cursor: Some(self.cursor),
            click: Some(if self.is_growing() { Click::Add } else { Click::Wash }),
            ..Overlay::default()
        };
        IslandStage { overlay, ..IslandStage::new(board, Shown::default(), help.tells_nearness) }
            .into()
    }

    fn view(&self, help: Help) -> TaskView {
        let island = self.island();
        let start = self.length_with(&[]);
        let (straight, diagonal) = Fences::moves_for(self.target() - start);
        let in_pieces = (!island.allows(&self.marks)).then(|| self.objection_to_pieces());
        let tells_moves = help.hints >= MOVES_HINT || help.shows_answer;
        TaskView::Reshape(ReshapeView {
            change: self.kind_word(),
            cells: island.count,
            left: island.count - self.marks.len(),
            start,
            target: self.target(),
            effect: if help.tells_nearness { self.effect() } else { None },
            refusal: self.refusal.or(in_pieces),
            verdict: self.verdict(help),
            moves: tells_moves.then_some((straight.abs(), diagonal.abs())),
        })
    }
}
