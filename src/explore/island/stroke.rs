//! A stroke under way. It changes a board of its own, so cancelling it costs nothing.

use crate::figure::island::{InView, Window};
use crate::island::cell::line_by_sides;
use crate::island::{Board, Cell, Offset, outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    /// The board grows on release, on the sides that the land has reached.
    Land,
    /// The page shows sea round the board, which the board takes in as the stroke goes.
    LandOnOpenSea,
    Eraser,
}

#[derive(Clone, Debug)]
pub(super) struct Stroke {
    pub(super) board: Board,
    /// The open sea that the board has taken in. It is the same on opposite sides, so nothing moves.
    pub(super) margin: Offset,
    /// As it was at the press, since nothing may move under the finger.
    pub(super) window: Window,
    tool: Tool,
    /// Where the pointer is, on the board as it was before the stroke.
    pointer: Cell,
    /// Those that were drawn, also on that board.
    cells: Vec<Cell>,
    is_drag: bool,
    has_hit_the_limit: bool,
}

/// What a finished stroke leaves.
pub(super) struct Drawn {
    /// With just the cells that the pointer passed.
    pub(super) bare: Board,
    /// With all that they enclose.
    pub(super) filled: Board,
    /// How far the board's growth has moved its cells.
    pub(super) shift: Offset,
    pub(super) has_hit_the_limit: bool,
}

impl Stroke {
    pub(super) fn begin(board: Board, window: Window, tool: Tool, cell: Cell) -> Self {
        let stroke = Self {
            board,
            margin: Offset::default(),
            window,
            tool,
            pointer: cell,
            cells: Vec::new(),
            is_drag: false,
            has_hit_the_limit: false,
        };
        stroke.painted(cell)
    }

    /// Draws on to a cell, but nothing that is out of view.
    pub(super) fn led_to(mut self, target: Cell, in_view: Option<InView>) -> Self {
        for cell in line_by_sides(self.pointer, target) {
            self.is_drag = true;
            if in_view.is_none_or(|in_view| self.window.shows(in_view, cell)) {
                self = self.painted(cell);
            }
        }
        Self { pointer: target, ..self }
    }

    fn painted(mut self, cell: Cell) -> Self {
        if self.tool == Tool::LandOnOpenSea {
            let (board, added_margin) = self.board.widened_to(cell + self.margin);
            self.board = board;
            self.margin = self.margin + added_margin;
        }
        let on_board = cell + self.margin;
        let is_land = self.tool != Tool::Eraser;
        if self.board.has_room_for(on_board) {
            self.cells.push(cell);
        } else if is_land && self.board.map().contains(on_board) {
            self.has_hit_the_limit = true;
        }
        Self { board: self.board.painted(on_board, is_land), ..self }
    }

    /// `before` is the board without the stroke.
    pub(super) fn finish(self, before: &Board) -> Drawn {
        // A click on land takes it away.
        let is_click_on_land = !self.is_drag && before.map().is_land(self.pointer);
        let board = if is_click_on_land {
            self.board.painted(self.pointer + self.margin, false)
        } else {
            self.board
        };
        let (bare, first_cell) = board.grown();
        let shift = self.margin + (first_cell - Cell::new(0, 0));
        let filled = if self.is_drag && self.tool != Tool::Eraser {
            let before = before.map().reframed(bare.map().height(), bare.map().width(), shift);
            let cells: Vec<Cell> = self.cells.iter().map(|&cell| cell + shift).collect();
            Board(outline::filled(&before, &cells))
        } else {
            bare.clone()
        };
        Drawn { bare, filled, shift, has_hit_the_limit: self.has_hit_the_limit }
    }
}
