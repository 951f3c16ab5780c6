//! What an author chose: one element with its attributes. Links, tags and storage are made from it.

mod settings;
mod shown;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tsify::Tsify;

use crate::spider::{Jump, Web};
pub(crate) use settings::{Attributes, Change, Kind, Marking, Mode, Part, Settings};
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
    /// The table of the elements: whether this one takes an attribute.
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
    pub(crate) fn kinds(self) -> &'static [Kind] {
        if self == Self::Spider {
            &[Kind::Jump, Kind::Find]
        } else {
            &[Kind::Route, Kind::Grow, Kind::Storm]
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

    /// What it asks as an exercise.
    pub(crate) fn kind(&self) -> Kind {
        let kinds = self.tag.kinds();
        kinds
            .iter()
            .copied()
            .find(|&kind| self.get(Attribute::Task) == Some(word(kind)))
            .unwrap_or(kinds[0])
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
