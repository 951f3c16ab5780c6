//! What the spider shows: its figure, and the plain data for the templates.

use super::practice::{Marked, Practice};
use super::{Creature, Refusal, SpiderModel};
use crate::figure::Figure;
use crate::model::{Frame, plain};
use crate::scene::{Layer, Mode, Part};
use crate::spider::Jump;
use crate::spider::answer::{Judgement, Landing, Mistake};
use crate::spider::expression::Unreadable;
use crate::spider::figure::{WebOverlay, spider_figure};
use crate::spider::jump::{Arrangement, Working};

/// The figure's words, which depend on the language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    /// The jump's length.
    pub(crate) length: String,
}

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
    /// The working with its step from 0, while it is open.
    pub(super) working: Option<(Working, usize)>,
    pub(super) walk: Option<plain::Walk>,
    pub(super) practice: Option<SpiderPracticeView>,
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
        let is_seen = |layer: &Layer| self.shows_answer() || *layer == Layer::Triangle;
        shown.layers.iter().copied().filter(is_seen).collect()
    }

    pub(super) fn working_step(&self) -> Option<usize> {
        let shown = self.practice().map_or(&self.settings.shown, |practice| &practice.shown);
        let steps = if self.live_jump().arrangement() == Arrangement::Triangle { 6 } else { 2 };
        shown.step_of(Layer::Working, steps).filter(|_| self.shows_answer())
    }

    pub(crate) fn figure(&self, labels: Labels) -> Figure {
        let layers = self.layers();
        let miss = self.practice().and_then(Practice::verdict).and_then(Result::ok);
        let overlay = WebOverlay {
            jump: (self.shows_answer() && !self.settings.hides(Part::Route))
                .then_some(labels.length),
            walk: layers.contains(&Layer::Walk),
            working: layers.contains(&Layer::Working) || layers.contains(&Layer::Triangle),
            selected: (self.mode() == Some(Mode::Explore)).then_some(self.selected as usize),
            leap: miss.filter(|miss| !miss.is_right()).map(|miss| miss.value),
        };
        spider_figure(self.live_jump(), &overlay)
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
            working: model.working_step().map(|step| (jump.working(), step)),
            walk: model.layers().contains(&Layer::Walk).then(|| jump.walk().into()),
            practice: model.practice().map(|practice| SpiderPracticeView {
                draft: practice.draft.clone(),
                verdict: practice.verdict().map(AnswerView::of),
                is_revealed: practice.is_revealed,
                score: practice.record.score,
            }),
        }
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
