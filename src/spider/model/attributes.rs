//! The attributes by which a host sets the web and its two creatures.

use super::SpiderModel;
use crate::scene::{Attribute, Mode};
use crate::spider::generate::generate_jump;
use crate::spider::{Jump, Web};

pub(super) const OWN: [Attribute; 4] =
    [Attribute::Spider, Attribute::Fly, Attribute::Rings, Attribute::Radials];

/// What the host has said about each of [`OWN`]. One that is bad now may be mended by another.
#[derive(Clone, Debug, Default)]
pub(super) struct Given {
    values: [Option<String>; 4],
    /// The user has changed the scene since, so it counts instead.
    pub(super) is_overruled: [bool; 4],
    /// Whether any web has been on screen.
    pub(super) has_been_shown: bool,
    /// Whether the first batch of attributes is over.
    pub(super) is_settled: bool,
    /// Whether the host has changed the jump in this batch.
    pub(super) has_changed: bool,
}

impl Jump {
    /// The attributes that give this jump, where a seed would choose the `implied` web.
    pub(crate) fn attributes(self, implied: Web) -> Vec<(Attribute, String)> {
        let Self { web, spider, fly } = self;
        let mut attributes = vec![(OWN[0], spider.to_string()), (OWN[1], fly.to_string())];
        // A size is left out only if it goes without saying, both with the seed and without it.
        let sizes = |web: Web| [web.rings, web.radials];
        let (usual, implied) = (sizes(Web::default()), sizes(implied));
        for (n, size) in sizes(web).into_iter().enumerate() {
            if size != usual[n] || size != implied[n] {
                attributes.push((OWN[2 + n], size.to_string()));
            }
        }
        attributes
    }
}

impl SpiderModel {
    /// A bad attribute leaves its part as it was. Before there was a web, it leaves nothing to show.
    pub(super) fn is_refused(&self) -> bool {
        let is_bad = |name: &Attribute| self.settings.fault_of(*name).is_some();
        !self.given.has_been_shown && OWN.iter().chain([&Attribute::Seed]).any(is_bad)
    }

    /// It goes into the scene as it was given, so that a reload or a link does not set another one.
    pub(super) fn refused_exercise(&self) -> Option<Vec<(Attribute, String)>> {
        let own = OWN.iter().zip(&self.given.values);
        let given = own.chain([(&Attribute::Seed, &self.settings.seed)]);
        (self.settings.mode == Some(Mode::Practice) && self.is_refused())
            .then(|| given.filter_map(|(&name, value)| Some((name, value.clone()?))).collect())
    }

    pub(super) fn take_attribute(&mut self, name: Attribute, value: Option<&str>) {
        let exercise =
            |model: &Self| model.settings.seed.clone().zip(Some(model.settings.difficulty));
        let before = exercise(self);
        self.settings.set(name, value);
        if let Some(own) = OWN.iter().position(|&own| own == name) {
            self.given.values[own] = value.filter(|text| !text.is_empty()).map(str::to_owned);
            self.given.is_overruled[own] = false;
            self.load();
            // A later attribute that is good shows, even while an earlier one is still bad.
            self.given.has_been_shown |=
                self.given.is_settled && self.settings.fault_of(name).is_none();
        } else if exercise(self) != before {
            self.given.is_overruled[..2].fill(false);
            self.load();
        } else if name == Attribute::Mode {
            self.drag = None;
        }
    }

    /// The web where the host names no size: the seed's, or else the default.
    pub(super) fn implied_web(&self) -> Web {
        let generate = |seed| generate_jump(seed, self.settings.difficulty, None).ok();
        self.settings.seed.as_deref().and_then(generate).map_or_else(Web::default, |jump| jump.web)
    }

    fn load(&mut self) {
        let (before, given) = (*self.history.present(), &self.given);
        let wanted = |own: usize| given.values[own].as_deref();
        let count = |own: usize, default, now| match wanted(own) {
            _ if given.is_overruled[own] => now,
            // Anything but a whole number becomes 0, which `Web::new` refuses.
            Some(text) => text.trim().parse().unwrap_or(0),
            None => default,
        };
        let implied = self.implied_web();
        let rings = count(2, implied.rings, before.web.rings);
        let radials = count(3, implied.radials, before.web.radials);
        let mut web = before.web;
        for (name, size) in [(OWN[2], (Some(rings), None)), (OWN[3], (None, Some(radials)))] {
            let resized = Web::new(size.0.unwrap_or(web.rings), size.1.unwrap_or(web.radials));
            web = resized.clone().unwrap_or(web);
            self.settings.blame(name, resized.err().map(Into::into));
        }

        let generated = match &self.settings.seed {
            Some(seed) => generate_jump(seed, self.settings.difficulty, Some(web)).map(Jump::ends),
            None => Ok(web.example()),
        };
        self.settings.blame(Attribute::Seed, generated.clone().err().map(Into::into));
        let mut ends = before.ends().map(|point| web.fit(point));
        for own in (0..2).filter(|&own| !given.is_overruled[own]) {
            let default = generated.as_ref().map_or(ends[own], |points| points[own]);
            let point = wanted(own).map_or(Ok(default), |name| web.point(name));
            ends[own] = point.clone().unwrap_or(ends[own]);
            self.settings.blame(OWN[own], point.err().map(Into::into));
        }

        let jump = Jump { web, spider: ends[0], fly: ends[1] };
        if jump != before {
            (self.drag, self.refusal) = (None, None);
            // What was never on screen is nothing to undo to.
            if self.given.has_been_shown && !self.given.has_changed {
                self.history.push(jump, 0);
            } else {
                self.history.amend(jump, 0);
            }
            self.given.has_changed = true;
        }
    }
}
