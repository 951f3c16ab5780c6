//! Drawing an island, and looking at its routes.

mod editing;
mod host;
mod import;
mod map_box;
mod routes;
mod stroke;

use std::rc::Rc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Overrules;
use crate::action::{Arrow, Effects, History, Topic};
use crate::figure::Position;
use crate::figure::island::{Click, InView, IslandStage};
use crate::island::cell_set::CellSet;
use crate::island::review::Review;
use crate::island::{Board, Cell, Length};
use crate::scene::{Layer, Mode, Panel, Part, Settings};
use import::{Notice, Origin};
use map_box::Draft;
use routes::Turn;
use stroke::Stroke;

/// The puzzle's worked example, in a wider sea.
const EXAMPLE: &str = include_str!("example.txt");

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum IslandAction {
    Press {
        at: Position,
        erases: bool,
        /// Whether the page shows sea round the board, on which the stroke may go on.
        #[serde(default, rename = "hasOpenSea")]
        has_open_sea: bool,
    },
    Drag {
        at: Position,
        #[serde(default, rename = "inView")]
        in_view: InView,
    },
    Release,
    /// Takes back the stroke under way.
    Cancel,
    /// Moves the cursor, which may draw on its way.
    Arrow {
        key: Arrow,
        draws: bool,
    },
    /// Space: a click at the cursor.
    Toggle,
    Eraser {
        on: bool,
    },
    Clear,
    Undo,
    Redo,
    Resize {
        rows: f64,
        columns: f64,
    },
    Panel {
        panel: Option<Panel>,
    },
    /// Changes the text in the map box.
    Write {
        text: String,
    },
    UseText,
    DiscardText,
    Paste {
        text: String,
    },
    Open {
        name: String,
        text: String,
    },
    /// A file that could not be read.
    BadFile {
        name: String,
        size: f64,
    },
    /// Reads the last import the other way: as an answer instead of a map, or the reverse.
    TakeOffer,
    /// Takes somebody's route off the board.
    Dismiss,
    NextRoute,
    PreviousRoute,
    RandomRoute {
        seed: u32,
    },
    /// The page sends it after an edit, so that drawing does not wait for the count.
    CountRoutes,
}

/// One step of the history.
#[derive(Clone, Debug, PartialEq)]
struct Drawing {
    board: Board,
    /// Somebody's route, shown in place of ours.
    route: Option<Review>,
    /// Edits keep this number, and a map that takes the place of the drawing gets a new one.
    number: u32,
}

enum RouteCount {
    Pending,
    /// They cannot be counted, since routes can meet themselves.
    Uncounted,
    Known(BigUint),
}

pub(crate) struct IslandExplorer {
    history: History<Drawing>,
    drawings_begun: u32,
    overrules: Overrules,
    /// Whether there is nothing to show but a fault.
    is_refused: bool,
    stroke: Option<Stroke>,
    cursor: Cell,
    is_erasing: bool,
    /// Which shortest route is shown, with its cells, unless it is the first.
    chosen: Option<Rc<(BigUint, Vec<Cell>)>>,
    route_count: RouteCount,
    /// Text in the map box that has not been used yet.
    draft: Option<Draft>,
    notice: Option<Notice>,
    /// What the last stroke did to the length.
    cost: Option<Length>,
    /// The water that the last stroke enclosed.
    fill: Option<Rc<CellSet>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "plain data for templates")]
pub(crate) struct IslandTools {
    is_stroking: bool,
    is_erasing: bool,
    can_undo: bool,
    can_redo: bool,
    /// What the last stroke did to the length, such as "+√2".
    cost: Option<String>,
    /// Whether it enclosed water, which became land.
    has_filled: bool,
    notice: Option<Notice>,
    panel: Option<Panel>,
    /// False until the action `countRoutes`.
    is_counted: bool,
    /// The number of shortest routes, in decimal. Null where routes can meet themselves.
    count: Option<String>,
    index: String,
    /// For the map box, while it is open.
    text: Option<String>,
    has_draft: bool,
}

impl Default for IslandExplorer {
    fn default() -> Self {
        let board = Board::from_rows(EXAMPLE.trim_end());
        Self {
            history: History::new(Drawing { board, route: None, number: 0 }),
            drawings_begun: 0,
            overrules: Overrules::default(),
            is_refused: false,
            stroke: None,
            cursor: Cell::new(1, 1),
            is_erasing: false,
            chosen: None,
            route_count: RouteCount::Pending,
            draft: None,
            notice: None,
            cost: None,
            fill: None,
        }
    }
}

impl IslandExplorer {
    /// Without the stroke under way.
    fn board(&self) -> &Board {
        &self.history.present().board
    }

    /// The property `drawing`.
    pub(crate) fn drawing(&self) -> u32 {
        self.history.present().number
    }

    pub(crate) fn dispatch(&mut self, action: IslandAction, settings: &mut Settings) -> Effects {
        use IslandAction as Action;
        let keeps_stroke =
            matches!(action, Action::Drag { .. } | Action::Release | Action::CountRoutes);
        let was_stroking = self.stroke.is_some();
        if !keeps_stroke {
            self.stroke = None;
        }
        match action {
            // In the middle of a stroke, they only take that back.
            Action::Undo | Action::Redo if was_stroking => {}
            Action::Press { at, erases, has_open_sea } => {
                self.press(at, erases, has_open_sea, settings);
            }
            Action::Drag { at, in_view } => self.drag(at, in_view),
            Action::Release => return self.finish_stroke(Topic::Answer),
            Action::Cancel => {}
            Action::Toggle => return self.draw_by_key(None, settings),
            Action::Arrow { key, draws: true } => return self.draw_by_key(Some(key), settings),
            Action::Arrow { key, draws: false } => {
                self.cursor = key.on_board(self.board(), self.cursor);
                return Topic::Cursor.into();
            }
            Action::Eraser { on } => self.is_erasing = on,
            Action::Clear => return self.clear(),
            Action::Undo => return self.track_edit(|explorer| explorer.history.undo()),
            Action::Redo => return self.track_edit(|explorer| explorer.history.redo()),
            Action::Resize { rows, columns } => return self.resize(rows as i32, columns as i32),
            Action::Panel { panel } => {
                settings.shown.open_panel(panel);
                // That panel speaks of our routes, so the board has to show them.
                if panel == Some(Panel::Routes) {
                    return self.dismiss_route();
                }
            }
            Action::Write { text } => self.write(text, settings),
            Action::DiscardText => {
                self.draft = None;
                self.notice = None;
            }
            Action::UseText => return self.use_text(settings),
            Action::Paste { text } => return self.import(&text, Origin::Paste, settings),
            Action::Open { name, text } => return self.import(&text, Origin::File(name), settings),
            Action::BadFile { name, size } => self.notice = Some(Notice::bad_file(name, size)),
            Action::TakeOffer => return self.take_offer(),
            Action::Dismiss => return self.dismiss_route(),
            Action::NextRoute => return self.turn_to_route(Turn::Next),
            Action::PreviousRoute => return self.turn_to_route(Turn::Previous),
            Action::RandomRoute { seed } => return self.turn_to_route(Turn::Random { seed }),
            Action::CountRoutes => self.count_routes(),
        }
        Effects::default()
    }

    fn stage(&self, settings: &Settings) -> IslandStage {
        let Settings { shown, mode, .. } = settings;
        let board = self.stroke.as_ref().map_or(self.board(), |stroke| &stroke.board);
        let shows_answer = !shown.covered && board.map().has_land();
        let mut stage = IslandStage::new(board.clone(), shown.clone(), shows_answer);
        stage.has_route &= !settings.hides(Part::Route);
        if *mode == Some(Mode::Explore) {
            stage.overlay.cursor = Some(self.cursor);
            stage.overlay.click = Some(if self.is_erasing { Click::Erase } else { Click::Draw });
        }
        if let Some(stroke) = &self.stroke {
            stage.overlay.margin = stroke.margin;
            stage.overlay.window = Some(stroke.window);
            return stage;
        }
        stage.overlay.fill.clone_from(&self.fill);
        stage.chosen.clone_from(&self.chosen);
        match &self.history.present().route {
            Some(review) if !shown.covered && !shown.has(Layer::Proof) => {
                stage.with_review(review.clone())
            }
            _ => stage,
        }
    }

    fn tools(&self, settings: &Settings) -> IslandTools {
        let stage = self.stage(settings);
        let is_stroking = self.stroke.is_some();
        let is_explaining = stage.step().is_some();
        let panel = if is_explaining { None } else { settings.shown.panel };
        let shows_cost = stage.shows_answer && !is_stroking;
        let has_box = panel == Some(Panel::Size) && !is_stroking;
        IslandTools {
            is_stroking,
            is_erasing: self.is_erasing,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            cost: if shows_cost { self.cost.map(Length::signed) } else { None },
            has_filled: self.fill.is_some(),
            notice: self.notice.clone(),
            panel,
            is_counted: !matches!(self.route_count, RouteCount::Pending),
            count: match &self.route_count {
                RouteCount::Known(count) => Some(count.to_string()),
                _ => None,
            },
            index: stage.index(),
            text: has_box.then(|| self.text_in_box(settings)),
            has_draft: self.draft.is_some(),
        }
    }
}
