//! A web with all that is on it, and what a template is told about it.

use serde::Serialize;
use tsify::Tsify;

use super::steps::{Light, WorkStep};
use super::{Crop, Hunt, Labels, WebOverlay, leap_offset, spider_figure};
use crate::figure::Stage;
use crate::figure::shape::Figure;
use crate::scene::{Layer, Shown};
use crate::spider::jump::Working;
use crate::spider::{Jump, Point, Walk};

pub(crate) struct WebStage {
    pub(crate) jump: Jump,
    pub(crate) crop: Crop,
    pub(crate) shown: Shown,
    /// Without it there is no length and no walk, and the working stops before its result.
    pub(crate) shows_answer: bool,
    /// Whether the jump is drawn, and whether its length stands beside it.
    pub(crate) has_line: bool,
    pub(crate) has_length: bool,
    /// The end of the jump that clicks and keys move.
    pub(crate) selected: Option<usize>,
    /// The hint that the figure illustrates.
    pub(crate) hint: Option<WorkStep>,
    /// A wrong length, whose landing is marked.
    pub(crate) miss: Option<f64>,
    pub(crate) hunt: Option<Hunt>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WebView {
    spider: Point,
    fly: Point,
    rings: i32,
    radials: i32,
    /// The picture's width divided by its height.
    aspect_ratio: f64,
    jump: Option<Jump>,
    /// The way to where the spider lands, in the figure's units. It is as long as the jump, and so hidden with it.
    leap: Option<(i32, i32)>,
    /// The numbers for the working and the hints.
    work: Working,
    working: Option<WorkingView>,
    lit: Option<Light>,
    has_triangle: bool,
    walk: Option<Walk>,
}

/// The working, while it is open.
#[derive(Serialize, Tsify)]
struct WorkingView {
    steps: Vec<WorkStep>,
    /// From 0.
    step: usize,
    /// The last step that paging reaches.
    last: usize,
    /// The square of the length.
    square: Option<String>,
}

impl From<WebStage> for Stage {
    fn from(web: WebStage) -> Self {
        Self::Web(Box::new(web))
    }
}

impl WebStage {
    /// The bare web, with the jump if the answer is shown.
    pub(crate) fn new(jump: Jump, shown: Shown, shows_answer: bool) -> Self {
        Self {
            jump,
            crop: Crop::whole(jump.web),
            shown,
            shows_answer,
            has_line: shows_answer,
            has_length: shows_answer,
            selected: None,
            hint: None,
            miss: None,
            hunt: None,
        }
    }

    pub(crate) fn layers(&self) -> Vec<Layer> {
        let is_seen = |&layer: &Layer| self.shows_answer || layer != Layer::Walk;
        self.shown.layers.iter().copied().filter(is_seen).collect()
    }

    pub(crate) fn step(&self) -> Option<usize> {
        let steps = self.jump.steps();
        let step = self.shown.step_of(Layer::Working, steps.len())?;
        let is_held_back = steps[step].is_result() && !self.shows_answer;
        Some(if is_held_back { step - 1 } else { step })
    }

    /// The step or the hint that the figure illustrates.
    fn topic(&self) -> Option<WorkStep> {
        self.step().map(|step| self.jump.steps()[step]).or(self.hint)
    }

    fn has_triangle(&self) -> bool {
        self.topic().is_some() || self.shown.has(Layer::Triangle)
    }

    pub(crate) fn figure(&self, labels: &Labels) -> Figure {
        let is_length_due = self.topic().is_none_or(WorkStep::is_result);
        let overlay = WebOverlay {
            jump: self.has_line,
            length: self.has_line && self.has_length && is_length_due,
            walk: self.layers().contains(&Layer::Walk),
            triangle: self.has_triangle(),
            lit: self.topic().map(WorkStep::light),
            selected: self.selected,
            miss: self.miss,
            hunt: self.hunt.clone(),
        };
        spider_figure(self.jump, self.crop, &overlay, labels)
    }

    pub(crate) fn view(&self) -> WebView {
        let jump = self.jump;
        let Jump { web, spider, fly } = jump;
        WebView {
            spider,
            fly,
            rings: web.rings,
            radials: web.radials,
            aspect_ratio: self.crop.aspect_ratio(),
            jump: self.shows_answer.then_some(jump),
            leap: self.leap_length().map(|length| leap_offset(self.crop.drawn(jump), length)),
            work: jump.working(),
            working: self.step().map(|step| self.working_view(step)),
            lit: self.topic().map(WorkStep::light),
            has_triangle: self.has_triangle(),
            walk: self.layers().contains(&Layer::Walk).then(|| jump.walk()),
        }
    }

    /// A cover hides the number, but the spider still jumps at the fly that all can see.
    fn leap_length(&self) -> Option<f64> {
        let may_land = self.shows_answer || self.shown.covered;
        self.miss.or(may_land.then(|| self.jump.distance()))
    }

    fn working_view(&self, step: usize) -> WorkingView {
        let steps = self.jump.steps();
        let reachable =
            steps.iter().take_while(|step| self.shows_answer || !step.is_result()).count();
        let square = self.shows_answer.then(|| self.jump.square());
        WorkingView { steps: steps.to_vec(), step, last: step.max(reachable - 1), square }
    }
}
