//! How a figure is shown, which both the host and the user can change.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::Tag;

/// What `show` can add to a figure. A scene lists them in this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray, Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layer {
    Fences,
    Corridor,
    FreeLand,
    Proof,
    Triangle,
    Working,
    Walk,
}

/// A section beside the board. Only one is open at a time, and none while the explanation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    Routes,
    /// The size of the board or the web, and the map as text.
    Size,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ShowAction {
    Cover {
        covered: bool,
    },
    Layer {
        layer: Layer,
        on: bool,
    },
    /// Opens or closes the proof or the working.
    Explain {
        open: bool,
    },
    /// Turns to one of its steps, from 0.
    Step {
        step: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shown {
    pub(crate) layers: Vec<Layer>,
    /// The explanation's step, from 0. One past the last means the last.
    pub(crate) step: usize,
    pub(crate) panel: Option<Panel>,
    pub(crate) covered: bool,
    /// Once there has been a cover switch it stays, so that it does not vanish under the finger.
    pub(crate) has_been_covered: bool,
}

impl Shown {
    pub(crate) fn apply(&mut self, action: ShowAction, tag: Tag) {
        match action {
            ShowAction::Cover { covered } => self.cover(covered),
            ShowAction::Layer { layer, on } => self.switch(layer, on),
            ShowAction::Explain { open } => {
                self.open_panel(None);
                let explanation = if tag == Tag::Spider { Layer::Working } else { Layer::Proof };
                self.switch(explanation, open);
            }
            ShowAction::Step { step } => self.step = step,
        }
    }

    /// It also closes the explanation.
    pub(crate) fn open_panel(&mut self, panel: Option<Panel>) {
        self.layers.retain(|layer| !matches!(layer, Layer::Proof | Layer::Working));
        self.panel = panel;
    }

    pub(crate) fn cover(&mut self, covered: bool) {
        self.covered = covered;
        self.has_been_covered |= covered;
    }

    pub(crate) fn has(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    pub(crate) fn switch(&mut self, layer: Layer, on: bool) {
        let is_on = |other: &Layer| if *other == layer { on } else { self.has(*other) };
        self.layers = Layer::VARIANTS.iter().copied().filter(is_on).collect();
    }

    /// The step on screen, from 0, if the explanation `layer` is open. `steps` is how many it has.
    pub(crate) fn step_of(&self, layer: Layer, steps: usize) -> Option<usize> {
        self.has(layer).then(|| self.step.min(steps - 1))
    }
}
