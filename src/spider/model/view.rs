//! What the spider shows: its figure, and the plain data for the templates.

use super::practice::{Marked, Practice};
use super::{Creature, Refusal, SpiderModel};
use crate::figure::Figure;
use crate::model::{Frame, plain};
use crate::scene::{Layer, Mode, Part};
use crate::spider::Jump;
use crate::spider::answer::{Judgement, Landing, Mistake};
use crate::spider::expression::Unreadable;
use crate::spider::figure::{Labels, WebOverlay, spider_figure};
use crate::spider::jump::Working;
use crate::spider::steps::{Light, WorkStep};

/// It holds nothing that is covered or that practice hides.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct SpiderView {
    pub(super) frame: Frame,
    pub(super) spider: String,
    pub(super) fly: String,
    pub(super) rings: i32,
    pub(super) radials: i32,
    selected: Creature,
    pub(super) refusal: Option<Refusal>,
    pub(super) jump: Option<plain::Jump>,
    has_size_panel: bool,
    /// The numbers for the working and the hints.
    work: Working,
    pub(super) working: Option<WorkingView>,
    pub(super) lit: Option<Light>,
    has_triangle: bool,
    pub(super) walk: Option<plain::Walk>,
    pub(super) practice: Option<SpiderPracticeView>,
}

/// The working, while it is open.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct WorkingView {
    steps: Vec<WorkStep>,
    /// From 0.
    pub(super) step: usize,
    /// The last step that paging reaches.
    pub(super) last: usize,
    /// The square of the length.
    pub(super) square: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(super) struct SpiderPracticeView {
    pub(super) draft: String,
    pub(super) verdict: Option<AnswerView>,
    pub(super) hints: Vec<WorkStep>,
    has_more_hints: bool,
    is_revealed: bool,
    score: f64,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "kebab-case"))]
pub(super) enum AnswerView {
    Right,
    /// `side` is short or long.
    Wrong {
        value: f64,
        side: Landing,
        mistakes: Vec<Mistake>,
    },
    /// At this character, counted from 1.
    Unreadable {
        place: usize,
    },
    NoOpeningBracket,
    NoClosingBracket,
    NoLength,
}

impl SpiderModel {
    fn live_jump(&self) -> Jump {
        self.drag.unwrap_or(self.jump())
    }

    fn shows_answer(&self) -> bool {
        self.mode().is_some()
            && self.practice().map_or(!self.settings.covered, Practice::shows_answer)
    }

    /// The layers on screen.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let shown = self.practice().map_or(&self.settings.shown, |practice| &practice.shown);
        let is_seen = |layer: &Layer| match layer {
            Layer::Triangle => true,
            Layer::Working if self.mode().is_some() && self.practice().is_none() => true,
            _ => self.shows_answer(),
        };
        shown.layers.iter().copied().filter(is_seen).collect()
    }

    pub(super) fn working_step(&self) -> Option<usize> {
        let shown = self.practice().map_or(&self.settings.shown, |practice| &practice.shown);
        let steps = self.live_jump().steps();
        let step = shown.step_of(Layer::Working, steps.len())?;
        let is_held_back = steps[step].is_result() && !self.shows_answer();
        self.layers().contains(&Layer::Working).then_some(step - usize::from(is_held_back))
    }

    /// The step or the hint that the figure illustrates.
    fn topic(&self) -> Option<WorkStep> {
        let step = self.working_step().map(|step| self.live_jump().steps()[step]);
        step.or_else(|| self.practice()?.hints().last().copied())
    }

    pub(super) fn has_triangle(&self) -> bool {
        self.topic().is_some() || self.layers().contains(&Layer::Triangle)
    }

    pub(crate) fn figure(&self, labels: &Labels) -> Figure {
        let miss = self.practice().and_then(Practice::verdict).and_then(Result::ok);
        let jump = self.shows_answer() && !self.settings.hides(Part::Route);
        let is_due = self.topic().is_none_or(WorkStep::is_result);
        let overlay = WebOverlay {
            jump,
            length: jump && is_due && !self.settings.hides(Part::Result),
            walk: self.layers().contains(&Layer::Walk),
            triangle: self.has_triangle(),
            lit: self.topic().map(WorkStep::light),
            selected: (self.mode() == Some(Mode::Explore)).then_some(self.selected as usize),
            miss: miss.filter(|miss| !miss.is_right()).map(|miss| miss.value).or(self.landing),
        };
        spider_figure(self.live_jump(), &overlay, labels)
    }

    /// The property `result`. A cover does not hide it from the host, but practice does.
    pub(crate) fn result(&self) -> Option<plain::Jump> {
        self.mode().filter(|_| self.practice().is_none_or(Practice::shows_answer))?;
        Some(self.live_jump().into())
    }
}

impl SpiderView {
    pub(super) fn of(model: &SpiderModel) -> Self {
        let jump = model.live_jump();
        Self {
            frame: Frame::new(&model.settings, model.mode(), model.working_step()),
            spider: jump.spider.to_string(),
            fly: jump.fly.to_string(),
            rings: jump.web.rings,
            radials: jump.web.radials,
            selected: model.selected,
            refusal: model.refusal.clone(),
            jump: model.shows_answer().then(|| jump.into()),
            has_size_panel: model.has_size_panel,
            work: jump.working(),
            working: model
                .working_step()
                .map(|step| WorkingView::of(jump, step, model.shows_answer())),
            lit: model.topic().map(WorkStep::light),
            has_triangle: model.has_triangle(),
            walk: model.layers().contains(&Layer::Walk).then(|| jump.walk().into()),
            practice: model.practice().map(|practice| SpiderPracticeView {
                draft: practice.draft.clone(),
                verdict: practice.verdict().map(AnswerView::of),
                hints: practice.hints().to_vec(),
                has_more_hints: practice.has_more_hints(),
                is_revealed: practice.is_revealed,
                score: practice.record.score,
            }),
        }
    }
}

impl WorkingView {
    fn of(jump: Jump, step: usize, shows_answer: bool) -> Self {
        let steps = jump.steps();
        let open = steps.iter().take_while(|step| shows_answer || !step.is_result()).count();
        let square = shows_answer.then(|| jump.square());
        Self { steps: steps.to_vec(), step, last: step.max(open - 1), square }
    }
}

impl AnswerView {
    fn of(verdict: Result<Marked, Unreadable>) -> Self {
        match verdict {
            Ok(marked) if marked.is_right() => Self::Right,
            Ok(Marked { value, judgement: Judgement { landing, mistakes } }) => {
                Self::Wrong { value, side: landing, mistakes }
            }
            Err(Unreadable::NoOpeningBracket) => Self::NoOpeningBracket,
            Err(Unreadable::NoClosingBracket) => Self::NoClosingBracket,
            Err(Unreadable::At(place)) => Self::Unreadable { place: place + 1 },
            Err(Unreadable::NotALength) => Self::NoLength,
        }
    }
}
