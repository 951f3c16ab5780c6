//! An island with all that is on it, and what a template is told about it.

use std::rc::Rc;

use num_bigint::BigUint;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::{Overlay, ProofStep, UNIT, Window, island_figure};
use crate::Solution;
use crate::figure::Stage;
use crate::figure::shape::Figure;
use crate::island::advice::Habit;
use crate::island::review::Review;
use crate::island::write::{Symbols, write};
use crate::island::{Board, Cell, Length, Problem, Verdict};
use crate::scene::{Layer, Shown};

const PROOF: &[ProofStep] = ProofStep::VARIANTS;

pub(crate) struct IslandStage {
    pub(crate) board: Board,
    pub(crate) shown: Shown,
    /// Without it there is no length, and no layer: even the fences are a shortest route.
    pub(crate) shows_answer: bool,
    /// Whether our route is drawn.
    pub(crate) has_route: bool,
    /// The number and the cells of our route, unless it is the first.
    pub(crate) chosen: Option<Rc<(BigUint, Vec<Cell>)>>,
    /// Somebody's own route, hints and the cursor.
    pub(crate) overlay: Overlay,
    pub(crate) review: Option<Review>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct IslandView {
    rows: i32,
    columns: i32,
    /// How much larger than usual the cells are: 1, but for the proof's close-up.
    magnification: f64,
    has_land: bool,
    cursor: Option<(Cell, Content)>,
    length: Option<Length>,
    layers: Vec<Layer>,
    /// The verdict on somebody's route.
    review: Option<ReviewView>,
    proof: Option<ProofView>,
}

/// What a cell holds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Content {
    Land,
    Water,
    OnRoute,
}

/// Only the verdict that tells the shortest length holds it.
#[derive(Serialize, Tsify)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
enum ReviewView {
    Shortest,
    Longer { length: Length, best: Length, habit: Option<Habit> },
    Invalid { problem: Problem, cell: Option<Cell> },
    Unknown,
}

impl ReviewView {
    fn of(review: &Review) -> Self {
        match review.check.verdict {
            Verdict::Shortest => Self::Shortest,
            Verdict::Longer(length) => {
                Self::Longer { length, best: review.check.best, habit: review.habit() }
            }
            Verdict::Invalid(problem, cell) => Self::Invalid { problem, cell },
            Verdict::Unknown => Self::Unknown,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProofView {
    /// From 0.
    step: usize,
    steps: usize,
    name: ProofStep,
    stretch: Length,
    can_reorder: bool,
    sides: Vec<Length>,
}

impl From<IslandStage> for Stage {
    fn from(island: IslandStage) -> Self {
        Self::Island(Box::new(island))
    }
}

impl IslandStage {
    /// The bare island, with our route if the answer is shown.
    pub(crate) fn new(board: Board, shown: Shown, shows_answer: bool) -> Self {
        Self {
            board,
            shown,
            shows_answer,
            has_route: shows_answer,
            chosen: None,
            overlay: Overlay::default(),
            review: None,
        }
    }

    /// Puts somebody's route in the place of ours.
    pub(crate) fn with_review(self, review: Review) -> Self {
        let overlay = self.with_input(Overlay::of(&review));
        Self { has_route: false, overlay, review: Some(review), ..self }
    }

    /// What belongs to the keys and the mouse stays, whatever else is shown.
    fn with_input(&self, overlay: Overlay) -> Overlay {
        let Overlay { cursor, click, pointer, margin, window, .. } = self.overlay;
        Overlay {
            cursor,
            click,
            pointer,
            margin,
            window,
            fill: self.overlay.fill.clone(),
            ..overlay
        }
    }

    pub(crate) fn window(&self) -> Window {
        if let Some(window) = self.overlay.window {
            return window;
        }
        let is_reordering = self.step().is_some_and(|step| PROOF[step] == ProofStep::Reorder);
        let close_up = if is_reordering { self.board.window_of_reordering() } else { None };
        close_up.unwrap_or(Window::whole(self.board.map()))
    }

    pub(crate) fn layers(&self) -> Vec<Layer> {
        if self.shows_answer { self.shown.layers.clone() } else { Vec::new() }
    }

    pub(crate) fn step(&self) -> Option<usize> {
        self.shown.step_of(Layer::Proof, PROOF.len()).filter(|_| self.shows_answer)
    }

    /// The number of our route, in decimal digits.
    pub(crate) fn index(&self) -> String {
        match self.chosen.as_deref() {
            Some((index, _)) => index.to_string(),
            None => "0".into(),
        }
    }

    fn our_route(&self, board: &Board) -> Vec<Cell> {
        match self.chosen.as_deref() {
            Some((_, route)) => route.clone(),
            None => board.first_route(),
        }
    }

    fn whole_overlay(&self) -> Overlay {
        let base = match self.step() {
            Some(step) => Overlay { proof: Some(PROOF[step]), ..Overlay::default() },
            None if self.has_route => {
                Overlay { route: self.our_route(&self.board), ..self.overlay.clone() }
            }
            None => self.overlay.clone(),
        };
        let layers = self.layers();
        Overlay {
            fences: base.fences || layers.contains(&Layer::Fences),
            corridor: layers.contains(&Layer::Corridor),
            free_land: layers.contains(&Layer::FreeLand),
            window: Some(self.window()),
            ..self.with_input(base)
        }
    }

    pub(crate) fn figure(&self) -> Figure {
        island_figure(&self.board, &self.whole_overlay())
    }

    /// The cells of the route that the figure is about: somebody's own before ours.
    pub(crate) fn marks(&self) -> Vec<Cell> {
        let Overlay { attempt, marks, route, proof, .. } = self.whole_overlay();
        let proved = proof.map_or(Vec::new(), |step| self.board.route_of_proof(step));
        let drawn = [attempt, marks, route, proved].into_iter().find(|cells| !cells.is_empty());
        let mut cells = drawn.unwrap_or_default();
        cells.retain(|&cell| self.board.map().contains(cell));
        cells
    }

    /// The map in `#.o`, with the route that is on screen.
    pub(crate) fn text(&self) -> String {
        write(self.board.map(), &self.marks(), &Symbols::default())
    }

    /// The board as the host is told it. A stroke under way may have left no water for the route.
    pub(crate) fn board_with_border(&self) -> Board {
        let (board, _first_cell) = self.board.grown();
        board
    }

    /// Our route, whether or not it is on screen.
    pub(crate) fn solution(&self) -> Option<Solution> {
        let board = self.board_with_border();
        let route = self.our_route(&board);
        let text = write(board.map(), &route, &Symbols::default());
        Some(Solution { text, route, length: board.length()? })
    }

    pub(crate) fn view(&self) -> IslandView {
        let map = self.board.map();
        let content = |cell| match cell {
            _ if map.is_land(cell) => Content::Land,
            _ if self.marks().contains(&cell) => Content::OnRoute,
            _ => Content::Water,
        };
        let columns = map.width() - 2 * self.overlay.margin.right;
        IslandView {
            rows: map.height() - 2 * self.overlay.margin.down,
            columns,
            magnification: f64::from(columns * UNIT) / f64::from(self.window().size.0),
            has_land: map.has_land(),
            cursor: self.overlay.cursor.map(|cell| (cell, content(cell))),
            length: self.board.length().filter(|_| self.shows_answer),
            layers: self.layers(),
            review: self.review.as_ref().map(ReviewView::of),
            proof: self.step().and_then(|step| self.proof_view(step)),
        }
    }

    fn proof_view(&self, step: usize) -> Option<ProofView> {
        let super::proof::Proof { stretch, can_reorder, sides } = self.board.proof()?;
        Some(ProofView { step, steps: PROOF.len(), name: PROOF[step], stretch, can_reorder, sides })
    }
}
