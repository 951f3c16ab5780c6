//! What an author chose: one element with its attributes. Links, tags and storage are made from it.

mod attributes;
mod settings;
mod shown;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use crate::spider::{Jump, Web};
pub(crate) use attributes::{AttributeChange, Attributes};
pub(crate) use settings::{Kind, Marking, Mode, Part, Settings};
pub(crate) use shown::{Layer, Panel, ShowAction, Shown};

/// An element's name, without `shortway-`.
///
/// Assignments and hand-ins store a variant by its position, so a new one goes at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tag {
    Island,
    Spider,
    Quiz,
}

/// Only these reach an element from a link, so a link cannot set an event handler or a style.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Attribute {
    Map,
    Spider,
    Fly,
    Rings,
    Radials,
    Seed,
    Difficulty,
    Mode,
    Covered,
    Hide,
    Show,
    Step,
    Index,
    Route,
    Puzzle,
    Count,
    Task,
    Cells,
    Target,
    Clue,
    Marking,
    Assignment,
    Lang,
    Selected,
}

impl Tag {
    /// Whether this element takes the attribute.
    pub(crate) fn takes(self, attribute: Attribute) -> bool {
        use Attribute as A;
        match attribute {
            A::Map | A::Index | A::Route | A::Cells => self == Self::Island,
            A::Spider | A::Fly | A::Rings | A::Radials | A::Clue | A::Selected => {
                self == Self::Spider
            }
            A::Puzzle | A::Count => self == Self::Quiz,
            A::Seed | A::Difficulty | A::Task | A::Marking | A::Assignment | A::Lang => true,
            _ => self != Self::Quiz,
        }
    }

    /// What its `task` takes: the default, and then the challenges.
    ///
    /// A round of challenges takes them in this order, so a change here changes what its seed gives.
    pub(crate) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Spider => &[Kind::Jump, Kind::Find],
            Self::Island | Self::Quiz => &[Kind::Route, Kind::Grow, Kind::Storm],
        }
    }

    /// What it asks without a `task`.
    pub(crate) fn default_kind(self) -> Kind {
        self.kinds()[0]
    }

    pub(crate) fn challenges(self) -> &'static [Kind] {
        &self.kinds()[1..]
    }

    /// What its `show` takes.
    pub(crate) fn layers(self) -> &'static [Layer] {
        match self {
            Self::Island => &[Layer::Fences, Layer::Corridor, Layer::FreeLand, Layer::Proof],
            Self::Spider => &[Layer::Triangle, Layer::Working, Layer::Walk],
            Self::Quiz => &[],
        }
    }
}

/// One element with its attributes. Their order and spelling are part of the keys of saved work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Scene {
    pub(crate) tag: Tag,
    pub(crate) attributes: Vec<(Attribute, String)>,
}

impl Scene {
    pub(crate) fn get(&self, name: Attribute) -> Option<&str> {
        self.attributes.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }

    /// What it asks as an exercise.
    pub(crate) fn kind(&self) -> Kind {
        let task = self.get(Attribute::Task);
        let named = self.tag.kinds().iter().copied().find(|&kind| task == Some(word(kind)));
        named.unwrap_or(self.tag.default_kind())
    }

    /// The batch of attributes that sets this scene on a new element.
    pub(crate) fn changes(&self) -> Vec<AttributeChange> {
        self.attributes.iter().map(|(name, value)| (*name, Some(value.clone()))).collect()
    }
}

/// An enum's value as attributes and links spell it.
pub(crate) fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

pub(crate) fn words<Word: Copy + Into<&'static str>>(values: &[Word], separator: &str) -> String {
    values.iter().copied().map(word).collect::<Vec<_>>().join(separator)
}

/// The attributes that give a jump. `implied` is the web that the seed would choose.
pub(crate) fn jump_attributes(jump: Jump, implied: Web) -> Vec<(Attribute, String)> {
    let mut attributes =
        vec![(Attribute::Spider, jump.spider.to_string()), (Attribute::Fly, jump.fly.to_string())];
    // A size is left out only if it goes without saying, both with the seed and without it.
    let Web { rings, radials } = jump.web;
    let usual = Web::default();
    if rings != usual.rings || rings != implied.rings {
        attributes.push((Attribute::Rings, rings.to_string()));
    }
    if radials != usual.radials || radials != implied.radials {
        attributes.push((Attribute::Radials, radials.to_string()));
    }
    attributes
}
