//! What the island shows: its figure, its text, and the plain data for the templates.

use super::import::{Notice, Source};
use super::practice::{HINTS, Practice};
use super::review::Review;
use super::{IslandModel, Panel};
use crate::figure::Figure;
use crate::island::advice::Habit;
use crate::island::board::Board;
use crate::island::check::ProblemCode;
use crate::island::figure::{Overlay, ProofStep, island_figure};
use crate::island::write::{Symbols, write};
use crate::island::{Cell, Length, Note, Solution, Verdict, to_decimal};
use crate::model::{Fault, Frame, plain};
use crate::scene::{Layer, Mode, Part};
use crate::words::{Word, words};

const PROOF: &[ProofStep] = ProofStep::ALL;

words! {
    /// What a cell holds.
    Content {
        Land = "land",
        Water = "water",
        OnRoute = "onRoute",
    }
}

words! {
    /// The codes of the notes on how a text was read.
    ReadingNote {
        Padded = "padded",
        SkippedLine = "skipped-line",
        Swapped = "swapped",
        RouteMarks = "route-marks",
    }
}

words! {
    /// The other way to read the last import.
    Offer {
        Answer = "answer",
        Map = "map",
    }
}

/// It holds nothing that is covered or that practice hides.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[expect(clippy::struct_excessive_bools, reason = "plain data for templates")]
pub(crate) struct IslandView {
    pub(super) frame: Frame,
    pub(super) rows: i32,
    pub(super) columns: i32,
    pub(super) has_land: bool,
    pub(super) cursor: plain::Cell,
    pub(super) under_cursor: Content,
    pub(super) is_stroking: bool,
    pub(super) is_erasing: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) length: Option<plain::Length>,
    /// What the last stroke did to the length, such as "+√2".
    pub(super) cost: Option<String>,
    pub(super) notice: Option<NoticeView>,
    /// The verdict on the learner's route, or on one that was pasted.
    pub(super) review: Option<ReviewView>,
    pub(super) panel: Option<Panel>,
    pub(super) proof: Option<ProofView>,
    pub(super) routes: RoutesView,
    /// For the map box, while it is open.
    pub(super) text: Option<String>,
    pub(super) has_draft: bool,
    pub(super) practice: Option<IslandPracticeView>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "camelCase"))]
pub(super) enum NoticeView {
    Edge,
    SizeLimit,
    Read { notes: Vec<ReadingNote>, offer: Option<Offer> },
    Refused { file: Option<String>, fault: Option<Fault> },
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct ReviewView {
    pub(super) check: plain::Check,
    pub(super) problem: Option<ProblemCode>,
    pub(super) habit: Option<Habit>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(super) struct ProofView {
    /// From 0.
    pub(super) step: usize,
    steps: usize,
    name: ProofStep,
    stretch: plain::Length,
    can_reorder: bool,
    sides: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(super) struct RoutesView {
    /// False until the action `countRoutes` has counted them.
    pub(super) is_counted: bool,
    /// In decimal. Null where routes can meet themselves.
    pub(super) count: Option<String>,
    index: String,
    layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[expect(clippy::struct_excessive_bools, reason = "plain data for templates")]
pub(super) struct IslandPracticeView {
    pub(super) drawn: plain::Length,
    pub(super) is_empty: bool,
    pub(super) is_closed: bool,
    /// Whether a part of the route waits to be joined again.
    pub(super) has_rest: bool,
    pub(super) is_solved: bool,
    pub(super) is_revealed: bool,
    /// The hints on screen.
    pub(super) hints: u8,
    pub(super) has_more_hints: bool,
    is_hint_newest: bool,
    /// The first hint.
    pub(super) hinted_length: Option<plain::Length>,
    pub(super) score: f64,
}

impl IslandModel {
    /// With the stroke under way.
    fn live_board(&self) -> &Board {
        self.stroke.as_ref().map_or(self.board(), |stroke| &stroke.board)
    }

    fn shows_answer(&self) -> bool {
        self.mode().is_some()
            && self.practice().map_or(!self.settings.covered, Practice::shows_answer)
    }

    /// The layers on screen.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let shown = self.practice().map_or(&self.settings.shown, |practice| &practice.shown);
        let is_seen = |&layer: &Layer| {
            self.shows_answer() || layer != Layer::Corridor && self.practice().is_none()
        };
        shown.layers.iter().copied().filter(is_seen).collect()
    }

    pub(super) fn proof_step(&self) -> Option<usize> {
        let shown = self.practice().map_or(&self.settings.shown, |practice| &practice.shown);
        // The fences alone do not give the answer away.
        let steps =
            if self.shows_answer() { PROOF.len() } else { usize::from(self.practice().is_none()) };
        shown.step_of(Layer::Proof, steps)
    }

    /// Somebody's route, if it is on screen.
    fn given_route(&self) -> Option<&Review> {
        let is_seen = self.shows_answer() && self.stroke.is_none() && self.proof_step().is_none();
        self.history.present().route.as_ref().filter(|_| is_seen && self.practice().is_none())
    }

    fn our_route(&self) -> Vec<Cell> {
        match &self.chosen {
            Some((_, route)) if self.stroke.is_none() && self.practice().is_none() => route.clone(),
            _ => self.live_board().first_route(),
        }
    }

    fn overlay(&self) -> Overlay {
        let proof = self.proof_step().map(|step| PROOF[step]);
        let base = match (self.practice(), self.given_route()) {
            _ if proof.is_some() => Overlay { proof, ..Overlay::default() },
            (Some(practice), _) => practice.overlay(),
            (_, Some(review)) => review.overlay(),
            _ if !self.shows_answer() || self.settings.hides(Part::Route) => Overlay::default(),
            _ => Overlay { route: self.our_route(), ..Overlay::default() },
        };
        let layers = self.layers();
        Overlay {
            fences: base.fences || layers.contains(&Layer::Fences),
            corridor: layers.contains(&Layer::Corridor),
            free_land: layers.contains(&Layer::FreeLand),
            cursor: matches!(self.mode(), Some(Mode::Explore | Mode::Practice))
                .then_some(self.cursor),
            ..base
        }
    }

    pub(crate) fn figure(&self) -> Figure {
        island_figure(self.live_board(), &self.overlay())
    }

    /// The cells of the route that the figure is about: somebody's own before ours.
    pub(super) fn marks_on_screen(&self) -> Vec<Cell> {
        let Overlay { attempt, marks, route, proof, .. } = self.overlay();
        let proved = proof.map_or(Vec::new(), |step| self.live_board().route_of_proof(step));
        let drawn = [attempt, marks, route, proved].into_iter().find(|cells| !cells.is_empty());
        let mut cells = drawn.unwrap_or_default();
        cells.retain(|&cell| self.live_board().map().contains(cell));
        cells
    }

    /// The map in `#.o`, with the route that is on screen.
    pub(crate) fn text(&self) -> String {
        write(self.live_board().map(), &self.marks_on_screen(), &Symbols::default())
    }

    /// The property `map`.
    pub(crate) fn map(&self) -> String {
        if self.is_refused() { String::new() } else { self.board().to_string() }
    }

    /// The property `route`.
    pub(crate) fn route(&self) -> String {
        self.given_route().map(Review::to_attribute).unwrap_or_default()
    }

    /// The property `drawing`.
    pub(crate) fn drawing(&self) -> u32 {
        self.history.present().number
    }

    /// The property `result`. A cover does not hide it from the host, but practice does.
    pub(crate) fn result(&self) -> Option<Solution> {
        self.mode().filter(|_| self.practice().is_none_or(Practice::shows_answer))?;
        let board = self.board();
        let chosen = self.chosen.as_ref().filter(|_| self.practice().is_none());
        let route = chosen.map_or_else(|| board.first_route(), |(_, route)| route.clone());
        let text = write(board.map(), &route, &Symbols::default());
        Some(Solution { text, route, length: board.length()? })
    }
}

impl IslandView {
    pub(super) fn of(model: &IslandModel) -> Self {
        let (board, practice) = (model.live_board(), model.practice());
        let (shows_answer, is_stroking) = (model.shows_answer(), model.stroke.is_some());
        let panel = model.proof_step().map(|_| Panel::Explanation).or(model.panel);
        let under_cursor = match model.cursor {
            cell if board.map().is_land(cell) => Content::Land,
            cell if model.marks_on_screen().contains(&cell) => Content::OnRoute,
            _ => Content::Water,
        };
        let has_box = panel == Some(Panel::Size) && practice.is_none() && !is_stroking;
        Self {
            frame: Frame::new(&model.settings, model.mode(), model.proof_step()),
            rows: board.map().height(),
            columns: board.map().width(),
            has_land: board.map().has_land(),
            cursor: plain::cell(model.cursor),
            under_cursor,
            is_stroking,
            is_erasing: model.is_erasing,
            can_undo: practice.map_or(model.history.can_undo(), Practice::can_undo),
            can_redo: model.history.can_redo(),
            length: board.length().filter(|_| shows_answer).map(Into::into),
            cost: model.cost.filter(|_| shows_answer && !is_stroking).map(Length::signed),
            notice: model.notice.as_ref().map(|notice| NoticeView::of(model, notice)),
            review: practice.map_or(model.given_route(), Practice::review).map(ReviewView::of),
            panel,
            proof: model.proof_step().and_then(|step| ProofView::of(board, step)),
            routes: RoutesView {
                is_counted: model.route_count.is_current,
                count: model.route_count.count.as_ref().map(to_decimal),
                index: to_decimal(&model.index()),
                layers: model.layers(),
            },
            text: has_box.then(|| model.draft.clone().unwrap_or_else(|| model.text())),
            has_draft: model.draft.is_some(),
            practice: practice.map(|practice| IslandPracticeView::of(board, practice)),
        }
    }
}

fn codes(notes: &[Note]) -> Vec<ReadingNote> {
    notes.iter().filter_map(|note| ReadingNote::named(note.code())).collect()
}

impl NoticeView {
    fn of(model: &IslandModel, notice: &Notice) -> Self {
        match notice {
            Notice::Edge => Self::Edge,
            Notice::SizeLimit => Self::SizeLimit,
            Notice::Read { notes, offer } => {
                // The offer with the later number is the one that brings a new map.
                let kind =
                    |number| if number > model.drawing() { Offer::Map } else { Offer::Answer };
                Self::Read {
                    notes: codes(notes),
                    offer: offer.as_ref().map(|other| kind(other.number)),
                }
            }
            Notice::Refused { source, fault } => {
                let file = if let Source::File(name) = source { Some(name.clone()) } else { None };
                Self::Refused { file, fault: fault.clone() }
            }
        }
    }
}

impl ReviewView {
    fn of(review: &Review) -> Self {
        let problem = match review.check.verdict {
            Verdict::Invalid(problem, _) => Some(problem.kind()),
            _ => None,
        };
        Self { check: (&review.check).into(), problem, habit: review.habit() }
    }
}

impl ProofView {
    fn of(board: &Board, step: usize) -> Option<Self> {
        let proof = board.proof()?;
        Some(Self {
            step,
            steps: PROOF.len(),
            name: PROOF[step],
            stretch: if step > 0 { proof.stretch } else { Length::default() }.into(),
            can_reorder: proof.can_reorder,
            sides: proof.sides.iter().filter(|_| step > 0).map(ToString::to_string).collect(),
        })
    }
}

impl IslandPracticeView {
    fn of(board: &Board, practice: &Practice) -> Self {
        let line = practice.line();
        let hints = if practice.shows_answer() { 0 } else { practice.hints };
        Self {
            drawn: Length::of_path(&line.drawn()).into(),
            is_empty: line.cells.is_empty(),
            is_closed: line.is_closed,
            has_rest: !line.rest.is_empty(),
            is_solved: practice.is_solved(),
            is_revealed: practice.is_revealed,
            hints,
            is_hint_newest: practice.is_hint_newest,
            has_more_hints: practice.hints < HINTS,
            hinted_length: board.length().filter(|_| hints > 0).map(Into::into),
            score: practice.record.score,
        }
    }
}
