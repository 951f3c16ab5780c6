//! What an author chose: one element with its attributes. Links, tags and storage are made from it.

mod settings;
mod shown;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use crate::spider::{Jump, Web};
pub(crate) use settings::{Attributes, Change, Mode, Part, Settings};
pub(crate) use shown::{Layer, Panel, ShowAction, Shown};

/// An element, without `shortway-`.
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
    Lang,
}

impl Tag {
    /// The table of the elements: whether this one takes an attribute.
    pub(crate) fn takes(self, attribute: Attribute) -> bool {
        use Attribute::{
            Count, Difficulty, Fly, Index, Lang, Map, Puzzle, Radials, Rings, Route, Seed, Spider,
        };
        match attribute {
            Map | Index | Route => self == Self::Island,
            Spider | Fly | Rings | Radials => self == Self::Spider,
            Puzzle | Count => self == Self::Quiz,
            Seed | Difficulty | Lang => true,
            _ => self != Self::Quiz,
        }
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

    /// The batch of attributes that sets this scene on a new element.
    pub(crate) fn changes(&self) -> Vec<Change> {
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

/// The attributes that give a jump, where a seed would choose the `implied` web.
pub(crate) fn jump_attributes(jump: Jump, implied: Web) -> Vec<(Attribute, String)> {
    let mut attributes =
        vec![(Attribute::Spider, jump.spider.to_string()), (Attribute::Fly, jump.fly.to_string())];
    for (name, size) in
        [(Attribute::Rings, Web::rings as fn(_) -> _), (Attribute::Radials, Web::radials)]
    {
        // A size is left out only if it goes without saying, both with the seed and without it.
        if size(jump.web) != size(Web::default()) || size(jump.web) != size(implied) {
            attributes.push((name, size(jump.web).to_string()));
        }
    }
    attributes
}
