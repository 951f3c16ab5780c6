//! Placing the spider and the fly.

mod host;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::Overrules;
use crate::Error;
use crate::action::{Arrow, Effects, History, Topic};
use crate::fault::Fault;
use crate::figure::Position;
use crate::figure::web::{creature_at, nearest_point};
use crate::scene::{Attribute, Layer, Panel, Shown};
use crate::spider::{Jump, Point, Web};

/// The attributes that say which jump it is.
const OWN: [Attribute; 5] =
    [Attribute::Spider, Attribute::Fly, Attribute::Rings, Attribute::Radials, Attribute::Seed];

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SpiderAction {
    Press {
        at: Position,
    },
    Drag {
        at: Position,
    },
    Release,
    /// Takes back the drag under way.
    Cancel,
    /// Moves the selected creature.
    Arrow {
        key: Arrow,
    },
    /// Selects the other creature.
    Toggle,
    Select {
        creature: Creature,
    },
    /// Puts a creature on the point with this name.
    Place {
        creature: Creature,
        point: String,
    },
    Resize {
        rings: f64,
        radials: f64,
    },
    Panel {
        panel: Option<Panel>,
    },
    Undo,
    Redo,
}

/// In the order of a jump's ends.
#[derive(
    Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray, Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Creature {
    Spider,
    Fly,
}

impl Creature {
    fn other(self) -> Self {
        match self {
            Self::Spider => Self::Fly,
            Self::Fly => Self::Spider,
        }
    }
}

/// Why the last typed entry changed nothing.
#[derive(Clone, Serialize, Tsify)]
struct Refusal {
    fault: Fault,
    /// The field that it stays in, and its text.
    entry: Option<(Creature, String)>,
}

pub(crate) struct SpiderExplorer {
    history: History<Jump>,
    overrules: Overrules,
    is_refused: bool,
    /// The jump as the drag under way would leave it.
    drag: Option<Jump>,
    /// Whether the pointer is still on the creature that it took hold of.
    is_holding: bool,
    /// The one that clicks and keys move.
    selected: Creature,
    /// Until the user or the host has picked one, the creatures take turns.
    is_picked: bool,
    refusal: Option<Refusal>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SpiderTools {
    selected: Creature,
    is_picked: bool,
    refusal: Option<Refusal>,
    panel: Option<Panel>,
}

impl Default for SpiderExplorer {
    fn default() -> Self {
        Self {
            history: History::new(Jump::example()),
            overrules: Overrules::default(),
            is_refused: false,
            drag: None,
            is_holding: false,
            selected: Creature::Spider,
            is_picked: false,
            refusal: None,
        }
    }
}

impl SpiderExplorer {
    /// Without the drag under way.
    fn jump(&self) -> Jump {
        *self.history.present()
    }

    pub(crate) fn dispatch(&mut self, action: SpiderAction, shown: &mut Shown) -> Effects {
        let (jump, drag) = (self.jump(), self.drag.take());
        let (web, selected) = (jump.web, self.selected as usize);
        let has_triangle = shown.has(Layer::Triangle) || shown.has(Layer::Working);
        let touched = |at| creature_at(jump, has_triangle, selected, at);
        match action {
            // In the middle of a drag, they only take that back.
            SpiderAction::Undo | SpiderAction::Redo if drag.is_some() => {}
            SpiderAction::Press { at } => {
                let touched = touched(at);
                self.is_holding = touched.is_some();
                self.is_picked |= self.is_holding;
                self.selected = [Creature::Spider, Creature::Fly][touched.unwrap_or(selected)];
                // A creature is larger than a point of a dense web, and touching it must not move it.
                self.drag = Some(if self.is_holding {
                    jump
                } else {
                    self.moved_to(nearest_point(web, at))
                });
            }
            SpiderAction::Drag { at } => {
                self.is_holding &= touched(at) == Some(selected);
                let moved =
                    if self.is_holding { jump } else { self.moved_to(nearest_point(web, at)) };
                self.drag = drag.and(Some(moved));
            }
            SpiderAction::Release => {
                let Some(moved) = drag else { return Effects::default() };
                let effects = self.commit(moved);
                return self.pass_turn(effects);
            }
            SpiderAction::Cancel => {}
            SpiderAction::Arrow { key } => {
                return self.commit(self.moved_to(key.on_web(web, jump.ends()[selected])));
            }
            SpiderAction::Toggle => return self.select(self.selected.other()),
            SpiderAction::Select { creature } => return self.select(creature),
            SpiderAction::Place { creature, point } => {
                self.selected = creature;
                let moved = web.point(&point).map(|point| self.moved_to(point));
                let effects = self.commit_or_refuse(moved, Some((creature, point)));
                return self.pass_turn(effects);
            }
            SpiderAction::Resize { rings, radials } => {
                let on =
                    |web: Web| Jump { web, spider: web.fit(jump.spider), fly: web.fit(jump.fly) };
                return self.commit_or_refuse(Web::new(rings as i32, radials as i32).map(on), None);
            }
            SpiderAction::Panel { panel } => shown.open(panel),
            SpiderAction::Undo => {
                let effects = self.change(History::undo);
                if !self.is_picked && effects.edited {
                    // The creature that went back has its turn again.
                    let has_spider_moved = self.jump().spider != jump.spider;
                    self.selected = if has_spider_moved { Creature::Spider } else { Creature::Fly };
                }
                return effects;
            }
            SpiderAction::Redo => {
                let effects = self.change(History::redo);
                return self.pass_turn(effects);
            }
        }
        Effects::default()
    }

    fn select(&mut self, creature: Creature) -> Effects {
        (self.selected, self.is_picked) = (creature, true);
        Topic::Cursor.into()
    }

    /// After the selected creature has been placed, with these effects.
    fn pass_turn(&mut self, effects: Effects) -> Effects {
        if self.is_picked || !effects.edited {
            return effects;
        }
        self.selected = self.selected.other();
        // The answer names both points, whereas a move would name the creature that has not moved.
        Effects { topic: Some(Topic::Answer), ..effects }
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
        self.change(|history| {
            if jump != *history.present() {
                history.push(jump);
            }
        })
    }

    /// Every change of the jump by the user passes here.
    fn change(&mut self, change: impl FnOnce(&mut History<Jump>)) -> Effects {
        let before = self.jump();
        change(&mut self.history);
        self.refusal = None;
        let edited = self.jump() != before;
        if edited {
            self.overrules.add(&OWN);
        }
        Effects { edited, ..Topic::Move.into() }
    }
}
