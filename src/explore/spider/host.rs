//! The jump as its host sees it: from attributes, and back to them.

use strum::VariantArray;

use super::{Creature, OWN, SpiderExplorer, SpiderTools};
use crate::explore::{Explore, GENERATING, Tools};
use crate::fault::Fault;
use crate::figure::Stage;
use crate::figure::web::WebStage;
use crate::scene::Attribute::{self, Fly, Radials, Rings, Seed, Selected, Spider};
use crate::scene::{Attributes, Mode, Settings, jump_attributes};
use crate::spider::generate::generate_jump;
use crate::spider::{Jump, Point, Web};
use crate::tasks::Task;

/// The web where the host names no size: the seed's, or else the default.
fn implied_web(settings: &Settings) -> Web {
    let generate = |seed| generate_jump(seed, settings.difficulty, None).ok();
    settings.seed.as_deref().and_then(generate).map_or_else(Web::default, |jump| jump.web)
}

impl SpiderExplorer {
    fn given_web(&mut self, attributes: &Attributes, settings: &Settings) -> Web {
        let (now, implied) = (self.jump().web, implied_web(settings));
        let size = |name, size: fn(Web) -> i32| match attributes.get(name) {
            _ if self.overrules.has(name) => size(now),
            // Anything but a whole number becomes 0, which `Web::new` refuses.
            Some(text) => text.trim().parse().unwrap_or(0),
            None => size(implied),
        };
        let (rings, radials) = (size(Rings, Web::rings), size(Radials, Web::radials));
        let web = self.overrules.check(Rings, Web::new(rings, now.radials)).unwrap_or(now);
        self.overrules.check(Radials, Web::new(web.rings, radials)).unwrap_or(web)
    }

    fn given_jump(&mut self, attributes: &Attributes, settings: &Settings) -> Jump {
        let web = self.given_web(attributes, settings);
        let now = self.jump().ends().map(|point| web.fit(point));
        let implied = match &settings.seed {
            Some(seed) => generate_jump(seed, settings.difficulty, Some(web)).map(Jump::ends),
            None => Ok(web.example()),
        };
        let implied = self.overrules.check(Seed, implied).unwrap_or(now);
        let mut point = |name, end: usize| -> Point {
            let point = match attributes.get(name) {
                _ if self.overrules.has(name) => Ok(now[end]),
                Some(text) => web.point(text),
                None => Ok(implied[end]),
            };
            self.overrules.check(name, point).unwrap_or(now[end])
        };
        Jump { web, spider: point(Spider, 0), fly: point(Fly, 1) }
    }

    /// Without the attribute `selected` the creatures take turns, and the spider begins.
    fn select_given(&mut self, attributes: &Attributes) {
        let mut faults = Vec::new();
        let given = attributes.choose(Selected, Creature::VARIANTS, &mut faults).pop();
        self.selected = given.unwrap_or(Creature::Spider);
        self.is_picked = given.is_some();
        self.overrules.check(Selected, faults.pop().map_or(Ok(()), Err));
    }
}

impl Explore for SpiderExplorer {
    fn configure(&mut self, attributes: &Attributes, settings: &Settings, was_on_screen: bool) {
        if attributes.has_changed(&[Attribute::Mode]) {
            self.drag = None;
        }
        if attributes.has_changed(&[Selected]) {
            self.select_given(attributes);
        }
        if attributes.has_changed(GENERATING) {
            self.overrules.names.retain(|name| !matches!(name, Spider | Fly));
        } else if !attributes.has_changed(&OWN) {
            return;
        }
        self.overrules.yield_to(attributes);
        let jump = self.given_jump(attributes, settings);
        let was_shown = was_on_screen && !self.is_refused;
        if jump != self.jump() {
            (self.drag, self.refusal) = (None, None);
            if attributes.has_changed(&[Spider]) && attributes.has_changed(&[Fly]) {
                self.select_given(attributes);
            }
            if was_shown { self.history.push(jump) } else { self.history.amend(jump) }
        }
        // A later point or size that is good shows, even while an earlier one is still bad.
        let is_good =
            |&name: &Attribute| attributes.has_changed(&[name]) && !self.overrules.is_faulty(name);
        let has_something = was_shown || was_on_screen && OWN[..4].iter().any(is_good);
        let is_faulty = OWN.iter().any(|&name| self.overrules.is_faulty(name));
        self.is_refused = is_faulty && !has_something;
    }

    fn fault(&self) -> Option<&Fault> {
        self.overrules.fault()
    }

    fn is_refused(&self) -> bool {
        self.is_refused
    }

    fn scene(&self, attributes: &Attributes, settings: &Settings) -> Vec<(Attribute, String)> {
        let mut scene = if self.is_refused && settings.mode == Some(Mode::Practice) {
            attributes.given(&OWN)
        } else {
            jump_attributes(self.jump(), implied_web(settings))
        };
        scene.extend(settings.attributes());
        scene
    }

    fn task(&self) -> Option<Task> {
        Some(Task::on_web(self.jump()))
    }

    fn figure(&self, settings: &Settings) -> Stage {
        let Settings { shown, mode, .. } = settings;
        let selected = (*mode == Some(Mode::Explore)).then_some(self.selected as usize);
        let stage = WebStage::new(self.drag.unwrap_or(self.jump()), shown.clone(), !shown.covered);
        WebStage { selected, ..stage }.into()
    }

    fn tools(&self, settings: &Settings) -> Tools {
        Tools::Spider(SpiderTools {
            selected: self.selected,
            is_picked: self.is_picked,
            refusal: self.refusal.clone(),
            panel: settings.shown.panel,
        })
    }
}
