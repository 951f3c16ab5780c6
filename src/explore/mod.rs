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

/// What an element needs of its explorer.
pub(crate) trait Explore {
    /// Takes up the attributes that have just changed. A bad one leaves its part of the board as it was.
    ///
    /// Unless the board `was_on_screen`, Undo does not return to it, and it does not stand in for a
    /// bad value.
    fn configure(&mut self, attributes: &Attributes, settings: &Settings, was_on_screen: bool);
    fn fault(&self) -> Option<&Fault>;
    /// Whether there is nothing to show but the fault.
    fn is_refused(&self) -> bool;
    /// The puzzle's own attributes. Those of a refused exercise stay as they were given, so that a
    /// reload or a link does not set another one.
    fn scene(&self, attributes: &Attributes, settings: &Settings) -> Vec<(Attribute, String)>;
    /// The route or the jump on this board as an exercise. `None` without land.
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
    /// The attributes whose value the user's edits have replaced.
    names: Vec<Attribute>,
    faults: Vec<(Attribute, Fault)>,
}

impl Overrules {
    /// The user's edit replaces these attributes, so their faults no longer matter.
    fn overrule(&mut self, names: &[Attribute]) {
        self.withdraw(names);
        self.names.extend(names);
        self.faults.retain(|(name, _)| !names.contains(name));
    }

    /// These attributes count again.
    fn withdraw(&mut self, names: &[Attribute]) {
        self.names.retain(|name| !names.contains(name));
    }

    /// The host has the last word on what it has just set.
    fn yield_to(&mut self, attributes: &Attributes) {
        self.names.retain(|&name| !attributes.has_changed(&[name]));
    }

    fn is_overruled(&self, name: Attribute) -> bool {
        self.names.contains(&name)
    }

    /// Notes the attribute's fault, or that it has none, and gives the value if there is one.
    fn note_result<T>(
        &mut self,
        name: Attribute,
        result: Result<T, impl Into<Fault>>,
    ) -> Option<T> {
        match result {
            Ok(value) => {
                self.set_fault(name, None);
                Some(value)
            }
            Err(fault) => {
                self.set_fault(name, Some(fault.into()));
                None
            }
        }
    }

    fn set_fault(&mut self, name: Attribute, fault: Option<Fault>) {
        self.faults.retain(|(other, _)| *other != name);
        if let Some(fault) = fault {
            self.faults.push((name, fault));
        }
    }

    fn is_faulty(&self, name: Attribute) -> bool {
        self.faults.iter().any(|(other, _)| *other == name)
    }

    fn fault(&self) -> Option<&Fault> {
        self.faults.first().map(|(_, fault)| fault)
    }
}
