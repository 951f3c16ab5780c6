//! Changing the drawing, and keeping its history.

use std::rc::Rc;

use super::import::Notice;
use super::stroke::{Drawn, Stroke, Tool};
use super::{Drawing, IslandExplorer, RouteCount};
use crate::action::{Arrow, Effects, Topic};
use crate::figure::Position;
use crate::figure::island::{InView, Window};
use crate::island::Board;
use crate::scene::{Attribute, Settings};

impl IslandExplorer {
    pub(super) fn press(
        &mut self,
        at: Position,
        erases: bool,
        has_open_sea: bool,
        settings: &Settings,
    ) {
        let window = self.stage(settings).window();
        let cell = window.cell_at(at);
        self.cursor = if has_open_sea { cell } else { self.board().nearest_cell(cell) };
        let tool = if erases || self.is_erasing {
            Tool::Eraser
        } else if has_open_sea {
            Tool::LandOnOpenSea
        } else {
            Tool::Land
        };
        self.begin_stroke(tool, window);
    }

    pub(super) fn drag(&mut self, at: Position, in_view: InView) {
        if let Some(stroke) = self.stroke.take() {
            let target = stroke.window.cell_at(at);
            self.stroke = Some(stroke.led_to(target, Some(in_view)));
        }
    }

    /// A whole stroke at the cursor: a click, or with an `arrow` a drag to the next cell.
    pub(super) fn draw_by_key(&mut self, arrow: Option<Arrow>, settings: &Settings) -> Effects {
        let tool = if self.is_erasing { Tool::Eraser } else { Tool::Land };
        self.begin_stroke(tool, self.stage(settings).window());
        if let Some(arrow) = arrow {
            self.cursor = arrow.on_board(self.board(), self.cursor);
            self.stroke = self.stroke.take().map(|stroke| stroke.led_to(self.cursor, None));
        }
        self.finish_stroke(Topic::Move)
    }

    /// At the cursor.
    fn begin_stroke(&mut self, tool: Tool, window: Window) {
        self.stroke = Some(Stroke::begin(self.board().clone(), window, tool, self.cursor));
        self.cursor = self.board().nearest_cell(self.cursor);
    }

    /// A fill is a step of its own in the history, so that one Undo gives the bare outline.
    pub(super) fn finish_stroke(&mut self, topic: Topic) -> Effects {
        let Some(stroke) = self.stroke.take() else { return Effects::default() };
        let Drawn { bare, filled, shift, has_hit_the_limit } = stroke.finish(self.board());
        let cost = filled.length().zip(self.board().length()).map(|(after, before)| after - before);
        let new_land = filled.map().cells().clone().difference(bare.map().cells());
        self.cursor = self.cursor + shift;
        let effects = self.track_edit(|explorer| {
            explorer.add_undo_step(explorer.edited_drawing(bare));
            explorer.add_undo_step(explorer.edited_drawing(filled));
        });
        self.cost = if effects.edited { cost } else { None };
        self.fill = if new_land.is_empty() { None } else { Some(Rc::new(new_land)) };
        self.notice = has_hit_the_limit.then_some(Notice::Edge);
        Effects { topic: Some(topic), ..effects }
    }

    pub(super) fn clear(&mut self) -> Effects {
        if !self.board().map().has_land() {
            return Effects::default();
        }
        self.is_erasing = false;
        let empty = self.new_drawing(self.board().cleared());
        self.apply_drawing(empty)
    }

    pub(super) fn resize(&mut self, rows: i32, columns: i32) -> Effects {
        let resized = self.edited_drawing(self.board().resized(rows, columns));
        let effects = self.apply_drawing(resized);
        let map = self.board().map();
        if (map.height(), map.width()) != (rows, columns) {
            self.notice = Some(Notice::SizeLimit);
        }
        effects
    }

    /// The present drawing with this board. Somebody's route stays only if the board is the same.
    fn edited_drawing(&self, board: Board) -> Drawing {
        let present = self.history.present();
        let route = if board == present.board { present.route.clone() } else { None };
        Drawing { board, route, number: present.number }
    }

    /// A drawing to replace the present one. It gets a new number, unless its board is the same.
    pub(super) fn new_drawing(&mut self, board: Board) -> Drawing {
        if board == *self.board() {
            return Drawing { board, route: None, number: self.history.present().number };
        }
        self.drawings_begun += 1;
        Drawing { board, route: None, number: self.drawings_begun }
    }

    /// Puts a drawing on the board for the user, as one step that can be undone.
    pub(super) fn apply_drawing(&mut self, drawing: Drawing) -> Effects {
        self.track_edit(|explorer| explorer.add_undo_step(drawing))
    }

    /// Changes only the history. A drawing that is replaced loses its earlier steps, so Undo brings it
    /// back only as it was left.
    pub(super) fn add_undo_step(&mut self, drawing: Drawing) {
        let present_number = self.history.present().number;
        if drawing.number != present_number {
            self.history.forget(|step| step.number == present_number);
        }
        if drawing != *self.history.present() {
            self.history.push(drawing);
        }
    }

    /// Runs an `edit` of the history, brings all else in line with it, and reports what has changed.
    /// Every edit by the user passes here.
    pub(super) fn track_edit(&mut self, edit: impl FnOnce(&mut Self)) -> Effects {
        let before = self.history.present().clone();
        edit(self);
        let edited = *self.board() != before.board;
        let turned = self.history.present().route != before.route;
        self.forget_last_action();
        if edited {
            self.forget_board();
            self.overrules.overrule(&[Attribute::Map, Attribute::Index]);
        }
        if edited || turned {
            self.overrules.overrule(&[Attribute::Route]);
        }
        Effects { edited, turned, ..Topic::Answer.into() }
    }

    pub(super) fn forget_last_action(&mut self) {
        self.notice = None;
        self.cost = None;
        self.fill = None;
    }

    /// Forgets all that was said about the board before.
    pub(super) fn forget_board(&mut self) {
        self.forget_last_action();
        self.chosen = None;
        self.route_count = RouteCount::Pending;
        self.cursor = self.board().nearest_cell(self.cursor);
    }
}
