//! What an author chose: one element with its attributes. Links, tags and storage are made from it.

mod link;
mod packing;
mod settings;

pub(crate) use link::checksum;
pub(crate) use settings::{Layer, Mode, Part, Settings, Shown};

use crate::words::words;

words! {
    /// An element, without `shortway-`.
    Tag {
        Island = "island",
        Spider = "spider",
        Quiz = "quiz",
    }
}

words! {
    /// Only these reach an element from a link, so a link cannot set an event handler or a style.
    Attribute {
        Map = "map",
        Spider = "spider",
        Fly = "fly",
        Rings = "rings",
        Radials = "radials",
        Seed = "seed",
        Difficulty = "difficulty",
        Mode = "mode",
        Covered = "covered",
        Hide = "hide",
        Show = "show",
        Step = "step",
        Index = "index",
        Route = "route",
        Puzzle = "puzzle",
        Count = "count",
        Lang = "lang",
    }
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

/// One element with its attributes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Scene {
    pub(crate) tag: Tag,
    pub(crate) attributes: Vec<(Attribute, String)>,
}
