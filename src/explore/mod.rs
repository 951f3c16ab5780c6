//! The board that a user can change freely. It is also where an element's attributes become an
//! island or a jump, so an exercise is set on whatever its explorer holds.

pub(crate) mod island;
pub(crate) mod spider;

use serde::Serialize;
use tsify::Tsify;

use crate::fault::Fault;
use crate::figure::Stage;
use crate::scene::{Attribute, Attributes, Settings, Tag};
use crate::tasks::Task;
use island::{IslandExplorer, IslandTools};
use spider::{SpiderExplorer, SpiderTools};

pub(crate) enum Explorer {
    Island(Box<IslandExplorer>),
    Spider(Box<SpiderExplorer>),
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Tools {
    Island(IslandTools),
    Spider(SpiderTools),
}

/// A bad attribute leaves its part of the board as it was.
pub(crate) trait Explore {
    /// What was never on screen is nothing to undo to, and nothing to show in place of a bad value.
    fn configure(&mut self, attributes: &Attributes, settings: &Settings, was_on_screen: bool);
    fn fault(&self) -> Option<&Fault>;
    /// Whether there is nothing to show but the fault.
    fn is_refused(&self) -> bool;
    /// The puzzle's own attributes. Those of a refused exercise stay as they were given, so that a
    /// reload or a link does not set another one.
    fn scene(&self, attributes: &Attributes, settings: &Settings) -> Vec<(Attribute, String)>;
    fn task(&self) -> Option<Task>;
    fn figure(&self, settings: &Settings) -> Stage;
    fn tools(&self, settings: &Settings) -> Tools;
}

impl Explorer {
    pub(crate) fn new(tag: Tag) -> Self {
        if tag == Tag::Spider { Self::Spider(Box::default()) } else { Self::Island(Box::default()) }
    }

    pub(crate) fn get(&self) -> &dyn Explore {
        match self {
            Self::Island(island) => island.as_ref(),
            Self::Spider(spider) => spider.as_ref(),
        }
    }

    pub(crate) fn get_mut(&mut self) -> &mut dyn Explore {
        match self {
            Self::Island(island) => island.as_mut(),
            Self::Spider(spider) => spider.as_mut(),
        }
    }
}

/// The attributes that choose a generated board.
const GENERATING: &[Attribute] = &[Attribute::Seed, Attribute::Difficulty];

/// What the user has changed since the host set it, and what is wrong with what the host set.
#[derive(Default)]
struct Overrules {
    names: Vec<Attribute>,
    faults: Vec<(Attribute, Fault)>,
}

impl Overrules {
    /// The user's change stands from now on, and so a fault of these attributes is past.
    fn add(&mut self, names: &[Attribute]) {
        self.names.retain(|name| !names.contains(name));
        self.names.extend(names);
        self.faults.retain(|(name, _)| !names.contains(name));
    }

    /// The host has the last word on what it has just set.
    fn yield_to(&mut self, attributes: &Attributes) {
        self.names.retain(|&name| !attributes.has_changed(&[name]));
    }

    fn has(&self, name: Attribute) -> bool {
        self.names.contains(&name)
    }

    /// Notes the attribute's fault, or that it has none.
    fn check<T>(&mut self, name: Attribute, value: Result<T, impl Into<Fault>>) -> Option<T> {
        self.faults.retain(|(other, _)| *other != name);
        value.map_err(|fault| self.faults.push((name, fault.into()))).ok()
    }

    fn is_faulty(&self, name: Attribute) -> bool {
        self.faults.iter().any(|(other, _)| *other == name)
    }

    fn fault(&self) -> Option<&Fault> {
        self.faults.first().map(|(_, fault)| fault)
    }
}
