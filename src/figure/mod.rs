//! What is on the board, and its picture. One description serves screen, export and print.

pub(crate) mod island;
pub(crate) mod shape;
pub(crate) mod web;

use serde::Serialize;
use tsify::Tsify;

use crate::scene::words;
use island::{IslandStage, IslandView};
use shape::Figure;
use web::{Labels, WebStage, WebView};

/// In fractions of the figure's width and height.
#[tsify::declare]
pub(crate) type Position = (f64, f64);

/// What an explorer, a task or a programming exercise puts on the board. Whatever would give a
/// hidden answer away is held back here, once for all of them.
pub(crate) enum Stage {
    Island(Box<IslandStage>),
    Web(Box<WebStage>),
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum StageView {
    Island(IslandView),
    Web(WebView),
}

/// What a figure shows, in the form of the attributes of the same names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct OnScreen {
    pub(crate) show: String,
    pub(crate) step: usize,
    pub(crate) index: String,
    pub(crate) covered: bool,
}

impl Stage {
    pub(crate) fn figure(&self, labels: &Labels) -> Figure {
        match self {
            Self::Island(island) => island.figure(),
            Self::Web(web) => web.figure(labels),
        }
    }

    pub(crate) fn view(&self) -> StageView {
        match self {
            Self::Island(island) => StageView::Island(island.view()),
            Self::Web(web) => StageView::Web(web.view()),
        }
    }

    /// The step of the explanation on screen, from 0.
    pub(crate) fn step(&self) -> Option<usize> {
        match self {
            Self::Island(island) => island.step(),
            Self::Web(web) => web.step(),
        }
    }

    pub(crate) fn on_screen(&self) -> OnScreen {
        let (layers, index, shown) = match self {
            Self::Island(island) => (island.layers(), island.index(), &island.shown),
            Self::Web(web) => (web.layers(), "0".into(), &web.shown),
        };
        let step = self.step().unwrap_or(0) + 1;
        OnScreen { show: words(&layers, " "), step, index, covered: shown.covered }
    }
}
