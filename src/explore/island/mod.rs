//! Drawing an island, and looking at its routes.

mod editing;
mod host;
mod import;
mod map_box;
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
use editing::random_up_to;
use import::{Notice, Source};
use map_box::Draft;
use stroke::{Stroke, Tool};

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
    /// Routes can meet themselves.
    Uncounted,
    Known(BigUint),
}

pub(crate) struct IslandExplorer {
    history: History<Drawing>,
    drawings_begun: u32,
    overrules: Overrules,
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
    /// Of the shortest routes, in decimal. Null where routes can meet themselves.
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

    fn tool(&self) -> Tool {
        if self.is_erasing { Tool::Eraser } else { Tool::Land }
    }

    pub(crate) fn dispatch(&mut self, action: IslandAction, settings: &mut Settings) -> Effects {
        use IslandAction as Action;
        let goes_on = matches!(action, Action::Drag { .. } | Action::Release | Action::CountRoutes);
        let was_stroking = self.stroke.take_if(|_| !goes_on).is_some();
        match action {
            // In the middle of a stroke, they only take that back.
            Action::Undo | Action::Redo if was_stroking => {}
            Action::Press { at, erases, has_open_sea } => {
                let window = self.stage(settings).window();
                let cell = window.cell_at(at);
                self.cursor = if has_open_sea { cell } else { self.board().nearest_cell(cell) };
                let tool = match self.tool() {
                    _ if erases => Tool::Eraser,
                    Tool::Land if has_open_sea => Tool::LandOnOpenSea,
                    tool => tool,
                };
                self.begin_stroke(tool, window);
            }
            Action::Drag { at, in_view } => {
                self.stroke = self.stroke.take().map(|stroke| {
                    let target = stroke.window.cell_at(at);
                    stroke.led_to(target, Some(in_view))
                });
            }
            Action::Release => return self.finish_stroke(Topic::Answer),
            Action::Toggle => {
                self.begin_stroke(self.tool(), self.stage(settings).window());
                return self.finish_stroke(Topic::Move);
            }
            Action::Arrow { key, draws: false } => {
                self.cursor = key.on_board(self.board(), self.cursor);
                return Topic::Cursor.into();
            }
            Action::Arrow { key, draws: true } => {
                self.begin_stroke(self.tool(), self.stage(settings).window());
                self.cursor = key.on_board(self.board(), self.cursor);
                self.stroke = self.stroke.take().map(|stroke| stroke.led_to(self.cursor, None));
                return self.finish_stroke(Topic::Move);
            }
            Action::Eraser { on } => self.is_erasing = on,
            Action::Clear if self.board().map().has_land() => {
                self.is_erasing = false;
                let empty = self.new_drawing(self.board().cleared());
                return self.commit(empty);
            }
            Action::Clear | Action::Cancel => {}
            Action::Undo => return self.change(|explorer| explorer.history.undo()),
            Action::Redo => return self.change(|explorer| explorer.history.redo()),
            Action::Resize { rows, columns } => return self.resize(rows as i32, columns as i32),
            Action::Panel { panel } => {
                settings.shown.open(panel);
                // That panel speaks of our routes, so the board has to show them.
                if panel == Some(Panel::Routes) {
                    return self.dismiss_route();
                }
            }
            Action::Write { text } => self.write(text, settings),
            Action::DiscardText => (self.draft, self.notice) = (None, None),
            Action::UseText => return self.use_text(settings),
            Action::Paste { text } => return self.import(&text, Source::Paste, settings),
            Action::Open { name, text } => return self.import(&text, Source::File(name), settings),
            Action::BadFile { name, size } => self.notice = Some(Notice::bad_file(name, size)),
            Action::TakeOffer => return self.take_offer(),
            Action::Dismiss => return self.dismiss_route(),
            Action::NextRoute => return self.turn(|index, last| (index + 1_u8) % (last + 1_u8)),
            Action::PreviousRoute => {
                return self.turn(|index, last| (index + &last) % (last + 1_u8));
            }
            Action::RandomRoute { seed } => return self.turn(|_, last| random_up_to(&last, seed)),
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
        let (stage, is_stroking) = (self.stage(settings), self.stroke.is_some());
        let panel = settings.shown.panel.filter(|_| stage.step().is_none());
        let has_box = panel == Some(Panel::Size) && !is_stroking;
        IslandTools {
            is_stroking,
            is_erasing: self.is_erasing,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            cost: self.cost.filter(|_| stage.shows_answer && !is_stroking).map(Length::signed),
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
