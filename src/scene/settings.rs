//! The meaning of the attributes that the island and the spider share.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{Attribute, Attributes, Layer, Shown, Tag, word, words};
use crate::fault::Fault;
use crate::random::Difficulty;

/// What an element is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    Explore,
    Practice,
    View,
    Program,
}

/// What an exercise asks.
///
/// Assignments and hand-ins store a variant by its position, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Route,
    Grow,
    Storm,
    Jump,
    Find,
    /// For a round: each of its puzzle's challenges in turn.
    Challenges,
}

impl Kind {
    pub(crate) fn is_challenge(self) -> bool {
        !matches!(self, Self::Route | Self::Jump)
    }
}

/// How answers earn their point. The stricter compares as greater, so `max` picks it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    IntoStaticStr,
    VariantArray,
    Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Marking {
    /// For play: tries and hints are free.
    #[default]
    Generous,
    /// For homework: only a right answer earns anything, and each wrong check and hint halves it.
    Strict,
}

/// What `hide` can leave out. A scene lists them in this order, which is part of the keys of saved work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Part {
    Toolbar,
    Explanation,
    Route,
    Result,
    Help,
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// `None` if it is misspelt, which must not give away an exercise's answer.
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<String>,
    pub(crate) difficulty: Difficulty,
    /// `None` if it is misspelt, which must not set another exercise.
    pub(crate) kind: Option<Kind>,
    pub(crate) marking: Marking,
    pub(crate) hidden: Vec<Part>,
    pub(crate) shown: Shown,
    pub(crate) faults: Vec<Fault>,
}

impl Settings {
    /// The user may have changed what is `shown`. That stands, unless the host has just set it.
    pub(crate) fn read(tag: Tag, attributes: &Attributes, mut shown: Shown) -> Self {
        let mut faults = Vec::new();
        let modes = attributes.choose(Attribute::Mode, Mode::VARIANTS, &mut faults);
        let is_mode_known = faults.is_empty();
        let mode = is_mode_known.then(|| modes.first().copied().unwrap_or(Mode::Explore));
        let kind = match attributes.get(Attribute::Task) {
            Some(_) => attributes.choose(Attribute::Task, tag.kinds(), &mut faults).pop(),
            None => Some(tag.default_kind()),
        };
        let marking = attributes.marking(&mut faults);
        let difficulties =
            attributes.choose(Attribute::Difficulty, Difficulty::VARIANTS, &mut faults);
        let hidden = attributes.choose(Attribute::Hide, Part::VARIANTS, &mut faults);
        let layers = attributes.choose(Attribute::Show, tag.layers(), &mut faults);
        let step = attributes.step().unwrap_or_else(|fault| {
            faults.push(fault);
            0
        });
        if attributes.has_changed(&[Attribute::Show]) {
            shown.layers = layers;
        }
        if attributes.has_changed(&[Attribute::Step]) {
            shown.step = step;
        }
        if attributes.has_changed(&[Attribute::Covered]) {
            shown.cover(attributes.is_present(Attribute::Covered));
        }
        let difficulty = difficulties.first().copied().unwrap_or(Difficulty::Medium);
        Self {
            mode,
            seed: attributes.seed().map(Into::into),
            difficulty,
            kind,
            marking,
            hidden,
            shown,
            faults,
        }
    }

    pub(crate) fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    /// These settings as attributes, without those at their default.
    pub(crate) fn attributes(&self) -> Vec<(Attribute, String)> {
        // A misspelt mode is passed on as the one that gives nothing away.
        let mode = self.mode.unwrap_or(Mode::Practice);
        let is_figure = matches!(mode, Mode::Explore | Mode::View);
        let Shown { layers, step, covered, .. } = &self.shown;
        let has_steps = self.shown.has(Layer::Proof) || self.shown.has(Layer::Working);
        let mut attributes = Vec::new();
        if mode != Mode::Explore {
            attributes.push((Attribute::Mode, word(mode).into()));
        }
        if !is_figure && self.marking == Marking::Strict {
            attributes.push((Attribute::Marking, word(self.marking).into()));
        }
        if is_figure && *covered {
            attributes.push((Attribute::Covered, String::new()));
        }
        if !self.hidden.is_empty() {
            attributes.push((Attribute::Hide, words(&self.hidden, " ")));
        }
        if is_figure && !layers.is_empty() {
            attributes.push((Attribute::Show, words(layers, " ")));
        }
        if is_figure && has_steps && *step > 0 {
            attributes.push((Attribute::Step, (step + 1).to_string()));
        }
        attributes
    }
}
