//! All that `<shortway-spider>` holds, and the actions that change it.

mod attributes;
mod practice;
mod view;

pub(crate) use practice::SpiderState;
pub(crate) use view::SpiderView;

pub(crate) use super::figure::Labels;

use super::figure::{creature_at, leap_offset, nearest_point};
use super::{Jump, Point, Web};
use crate::Error;
use crate::model::{
    Action, Creature, Effects, Exercises, Fault, History, Model, OnScreen, Panel, Topic,
};
use crate::scene::{Attribute, Layer, Mode, Scene, Settings, Shown, Tag};
use crate::words::joined;
use attributes::{Given, OWN};
use practice::Practice;

/// Why the last typed entry changed nothing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
struct Refusal {
    fault: Fault,
    /// The field that it stays in, and its text.
    entry: Option<(Creature, String)>,
}

#[derive(Clone, Debug)]
pub(crate) struct SpiderModel {
    settings: Settings,
    given: Given,
    history: History<Jump>,
    /// The jump as the drag under way would leave it.
    drag: Option<Jump>,
    /// Whether the pointer is still on the creature that it took hold of.
    is_holding: bool,
    /// The one that clicks and keys move.
    selected: Creature,
    refusal: Option<Refusal>,
    has_size_panel: bool,
    exercises: Exercises<Practice>,
    /// The length that a student's program has sent the spider.
    pub(crate) landing: Option<f64>,
}

impl Default for SpiderModel {
    fn default() -> Self {
        let web = Web::default();
        let [spider, fly] = web.example();
        Self {
            settings: Settings::new(Tag::Spider),
            given: Given::default(),
            history: History::new(Jump { web, spider, fly }),
            drag: None,
            is_holding: false,
            selected: Creature::Spider,
            refusal: None,
            has_size_panel: false,
            exercises: Exercises::default(),
            landing: None,
        }
    }
}

impl SpiderModel {
    /// Without the drag under way.
    fn jump(&self) -> Jump {
        *self.history.present()
    }

    fn mode(&self) -> Option<Mode> {
        self.settings.mode.filter(|_| !self.is_refused())
    }

    fn practice(&self) -> Option<&Practice> {
        self.exercises.get(&self.jump()).filter(|_| self.mode() == Some(Mode::Practice))
    }

    fn shown_mut(&mut self) -> &mut Shown {
        let is_practice = self.mode() == Some(Mode::Practice);
        match self.exercises.get_mut(self.history.present()) {
            Some(practice) if is_practice => &mut practice.shown,
            _ => &mut self.settings.shown,
        }
    }

    fn edit(&mut self, action: Action) -> Effects {
        let (jump, drag) = (self.jump(), self.drag.take());
        let web = jump.web;
        match action {
            Action::Press((x, y), _) => {
                let touched = self.creature_at((x, y));
                self.is_holding = touched.is_some();
                self.selected =
                    [Creature::Spider, Creature::Fly][touched.unwrap_or(self.selected as usize)];
                // A creature is larger than a point of a dense web, and touching it must not move it.
                let stays = touched.map(|end| jump.ends()[end]);
                self.drag = Some(self.moved_to(stays.unwrap_or(nearest_point(web, x, y))));
            }
            Action::Drag((x, y)) => {
                self.is_holding &= self.creature_at((x, y)) == Some(self.selected as usize);
                let moved =
                    if self.is_holding { jump } else { self.moved_to(nearest_point(web, x, y)) };
                self.drag = drag.and(Some(moved));
            }
            Action::Release => return drag.map(|moved| self.commit(moved)).unwrap_or_default(),
            Action::Arrow(arrow, _) => {
                let point = web.step(jump.ends()[self.selected as usize], arrow);
                return self.commit(self.moved_to(point));
            }
            Action::Toggle => {
                return self.edit(Action::Select(
                    [Creature::Fly, Creature::Spider][self.selected as usize],
                ));
            }
            Action::Select(creature) => {
                self.selected = creature;
                return Topic::Cursor.into();
            }
            Action::Place(creature, name) => {
                self.selected = creature;
                let moved = web.point(&name).map(|point| self.moved_to(point));
                return self.commit_or_refuse(moved, Some((creature, name)));
            }
            Action::Resize(rings, radials) => {
                let on =
                    |web: Web| Jump { web, spider: web.fit(jump.spider), fly: web.fit(jump.fly) };
                return self.commit_or_refuse(Web::new(rings, radials).map(on), None);
            }
            Action::Undo => return self.change(History::undo),
            Action::Redo => return self.change(History::redo),
            Action::Leap => {
                return Effects {
                    leap: Some(leap_offset(jump, jump.distance())),
                    ..Effects::default()
                };
            }
            _ => {}
        }
        Effects::default()
    }

    fn creature_at(&self, position: (f64, f64)) -> Option<usize> {
        creature_at(self.jump(), self.has_triangle(), self.selected as usize, position)
    }

    fn moved_to(&self, point: Point) -> Jump {
        match self.selected {
            Creature::Spider => Jump { spider: point, ..self.jump() },
            Creature::Fly => Jump { fly: point, ..self.jump() },
        }
    }

    fn commit_or_refuse(
        &mut self,
        jump: Result<Jump, Error>,
        entry: Option<(Creature, String)>,
    ) -> Effects {
        match jump {
            Ok(jump) => self.commit(jump),
            Err(error) => {
                self.refusal = Some(Refusal { fault: error.into(), entry });
                Effects::default()
            }
        }
    }

    fn commit(&mut self, jump: Jump) -> Effects {
        self.change(|history| history.push(jump, 0))
    }

    /// Every change of the jump by the user passes here.
    fn change(&mut self, change: impl FnOnce(&mut History<Jump>)) -> Effects {
        let before = self.jump();
        change(&mut self.history);
        self.refusal = None;
        let edited = self.jump() != before;
        if edited {
            self.given.is_overruled = [true; 4];
            OWN.iter().chain([&Attribute::Seed]).for_each(|&name| self.settings.blame(name, None));
        }
        Effects { edited, ..Topic::Move.into() }
    }
}

impl Model for SpiderModel {
    type View = SpiderView;
    type State = SpiderState;

    fn set(&mut self, name: Attribute, value: Option<&str>) {
        self.take_attribute(name, value);
        let jump = self.jump();
        if self.mode() == Some(Mode::Practice) && self.exercises.get(&jump).is_none() {
            self.exercises.insert(Practice::new(jump), &jump);
        }
    }

    fn settle(&mut self) {
        self.given.has_been_shown |= !self.is_refused();
        (self.given.is_settled, self.given.has_changed) = (true, false);
    }

    fn restore(&mut self, state: SpiderState) {
        if let Some(practice) = Practice::restored(state) {
            self.exercises.insert(practice, self.history.present());
        }
    }

    fn act(&mut self, action: Action) -> Effects {
        match action {
            Action::Cover(covered) => {
                self.settings.cover(covered);
                Topic::Answer.into()
            }
            Action::Layer(layer, on) => {
                self.shown_mut().switch(layer, on);
                if on && layer == Layer::Walk { Topic::Route.into() } else { Effects::default() }
            }
            Action::Panel(panel) => {
                self.shown_mut().switch(Layer::Working, panel == Some(Panel::Explanation));
                self.has_size_panel = panel == Some(Panel::Size);
                self.working_step().map(|_| Topic::Step.into()).unwrap_or_default()
            }
            Action::Step(step) => {
                self.shown_mut().step = step;
                // Else uncovering would turn to a step that was held back.
                self.shown_mut().step = self.working_step().unwrap_or(step);
                Topic::Step.into()
            }
            _ => match (self.mode(), self.exercises.get_mut(self.history.present())) {
                (Some(Mode::Practice), Some(practice)) => practice.apply(action),
                (Some(Mode::Explore), _) => self.edit(action),
                _ => Effects::default(),
            },
        }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn view(&self) -> SpiderView {
        SpiderView::of(self)
    }

    fn on_screen(&self) -> OnScreen {
        OnScreen {
            show: joined(&self.layers(), " "),
            step: self.working_step().unwrap_or(0) + 1,
            index: "0".into(),
            covered: self.settings.covered,
        }
    }

    fn scene(&self) -> Scene {
        let mut attributes =
            self.refused_exercise().unwrap_or_else(|| self.jump().attributes(self.implied_web()));
        attributes.extend(self.settings.attributes());
        Scene { tag: Tag::Spider, attributes }
    }

    fn state(&self) -> Option<SpiderState> {
        self.practice().map(Practice::state)
    }

    fn score(&self) -> Option<f64> {
        self.practice().and_then(|practice| practice.record.best(practice.is_revealed))
    }
}

#[cfg(test)]
mod tests;
