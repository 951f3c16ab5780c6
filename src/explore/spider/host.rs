//! The jump as its host sees it: from attributes, and back to them.

use strum::VariantArray;

use super::{Creature, JUMP_ATTRIBUTES, SpiderExplorer, SpiderTools};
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
    let Some(seed) = &settings.seed else { return Web::default() };
    generate_jump(seed, settings.difficulty, None).map(|jump| jump.web).unwrap_or_default()
}

impl SpiderExplorer {
    fn given_web(&mut self, attributes: &Attributes, settings: &Settings) -> Web {
        let present = self.jump().web;
        let implied = implied_web(settings);
        let size = |name, present, implied| {
            if self.overrules.is_overruled(name) {
                return present;
            }
            // Anything but a whole number becomes 0, which `Web::new` refuses.
            attributes.get(name).map_or(implied, |text| text.trim().parse().unwrap_or(0))
        };
        let rings = size(Rings, present.rings, implied.rings);
        let radials = size(Radials, present.radials, implied.radials);
        // One size at a time, so that a bad one does not hold back the other.
        let web =
            self.overrules.note_result(Rings, Web::new(rings, present.radials)).unwrap_or(present);
        self.overrules.note_result(Radials, Web::new(web.rings, radials)).unwrap_or(web)
    }

    fn given_jump(&mut self, attributes: &Attributes, settings: &Settings) -> Jump {
        let web = self.given_web(attributes, settings);
        let present = self.jump().ends().map(|point| web.fit(point));
        let implied = match &settings.seed {
            Some(seed) => generate_jump(seed, settings.difficulty, Some(web)).map(Jump::ends),
            None => Ok(web.example()),
        };
        let implied = self.overrules.note_result(Seed, implied).unwrap_or(present);
        let mut given_point = |name, creature: Creature| -> Point {
            let end = creature as usize;
            let point = if self.overrules.is_overruled(name) {
                Ok(present[end])
            } else {
                attributes.get(name).map_or(Ok(implied[end]), |text| web.point(text))
            };
            self.overrules.note_result(name, point).unwrap_or(present[end])
        };
        let spider = given_point(Spider, Creature::Spider);
        let fly = given_point(Fly, Creature::Fly);
        Jump { web, spider, fly }
    }

    /// Without the attribute `selected` the creatures take turns, and the spider begins.
    fn select_given(&mut self, attributes: &Attributes) {
        let mut faults = Vec::new();
        let given = attributes.choose(Selected, Creature::VARIANTS, &mut faults).pop();
        self.selected = given.unwrap_or(Creature::Spider);
        self.is_picked = given.is_some();
        self.overrules.set_fault(Selected, faults.pop());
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
            self.overrules.withdraw(&[Spider, Fly]);
        } else if !attributes.has_changed(&JUMP_ATTRIBUTES) {
            return;
        }
        self.overrules.yield_to(attributes);
        let jump = self.given_jump(attributes, settings);
        let was_shown = was_on_screen && !self.is_refused;
        if jump != self.jump() {
            self.drag = None;
            self.refusal = None;
            if attributes.has_changed(&[Spider]) && attributes.has_changed(&[Fly]) {
                self.select_given(attributes);
            }
            if was_shown { self.history.push(jump) } else { self.history.amend(jump) }
        }
        // A later point or size that is good shows, even while an earlier one is still bad.
        let is_good =
            |&name: &Attribute| attributes.has_changed(&[name]) && !self.overrules.is_faulty(name);
        let has_good_change = was_on_screen && [Spider, Fly, Rings, Radials].iter().any(is_good);
        let is_faulty = JUMP_ATTRIBUTES.iter().any(|&name| self.overrules.is_faulty(name));
        self.is_refused = is_faulty && !was_shown && !has_good_change;
    }

    fn fault(&self) -> Option<&Fault> {
        self.overrules.fault()
    }

    fn is_refused(&self) -> bool {
        self.is_refused
    }

    fn scene(&self, attributes: &Attributes, settings: &Settings) -> Vec<(Attribute, String)> {
        let mut scene = if self.is_refused && settings.mode == Some(Mode::Practice) {
            attributes.given(&JUMP_ATTRIBUTES)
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
