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
const JUMP_ATTRIBUTES: [Attribute; 5] =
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

/// `as usize` gives its place among a jump's ends, so the order matters.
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
    /// The creature in whose field it was typed, and the text, which stays there.
    entry: Option<(Creature, String)>,
}

pub(crate) struct SpiderExplorer {
    history: History<Jump>,
    overrules: Overrules,
    /// Whether there is nothing to show but a fault.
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
        // Every action ends the drag under way, unless it carries it on.
        let drag = self.drag.take();
        match action {
            // In the middle of a drag, they only take that back.
            SpiderAction::Undo | SpiderAction::Redo if drag.is_some() => {}
            SpiderAction::Press { at } => self.press(at, shown),
            SpiderAction::Drag { at } => {
                self.is_holding &= self.touched(at, shown) == Some(self.selected);
                if drag.is_some() {
                    self.drag = Some(self.dragged_to(at));
                }
            }
            SpiderAction::Release => {
                let Some(moved) = drag else { return Effects::default() };
                let effects = self.apply_jump(moved);
                return self.pass_turn(effects);
            }
            SpiderAction::Cancel => {}
            SpiderAction::Arrow { key } => {
                let jump = self.jump();
                let point = key.on_web(jump.web, jump.ends()[self.selected as usize]);
                return self.apply_jump(self.moved_to(point));
            }
            SpiderAction::Toggle => return self.select(self.selected.other()),
            SpiderAction::Select { creature } => return self.select(creature),
            SpiderAction::Place { creature, point } => return self.place(creature, point),
            SpiderAction::Resize { rings, radials } => {
                return self.resize(rings as i32, radials as i32);
            }
            SpiderAction::Panel { panel } => shown.open_panel(panel),
            SpiderAction::Undo => return self.undo(),
            SpiderAction::Redo => {
                let effects = self.track_edit(History::redo);
                return self.pass_turn(effects);
            }
        }
        Effects::default()
    }

    fn touched(&self, at: Position, shown: &Shown) -> Option<Creature> {
        let has_triangle = shown.has(Layer::Triangle) || shown.has(Layer::Working);
        let end = creature_at(self.jump(), has_triangle, self.selected as usize, at)?;
        Some(Creature::VARIANTS[end])
    }

    fn press(&mut self, at: Position, shown: &Shown) {
        let touched = self.touched(at, shown);
        self.is_holding = touched.is_some();
        if let Some(creature) = touched {
            self.selected = creature;
            self.is_picked = true;
        }
        self.drag = Some(self.dragged_to(at));
    }

    /// A creature is larger than a point of a dense web, so it moves only once the pointer has left it.
    fn dragged_to(&self, at: Position) -> Jump {
        let jump = self.jump();
        if self.is_holding { jump } else { self.moved_to(nearest_point(jump.web, at)) }
    }

    fn place(&mut self, creature: Creature, name: String) -> Effects {
        self.selected = creature;
        let moved = self.jump().web.point(&name).map(|point| self.moved_to(point));
        let effects = self.apply_or_refuse(moved, Some((creature, name)));
        self.pass_turn(effects)
    }

    fn resize(&mut self, rings: i32, radials: i32) -> Effects {
        let Jump { spider, fly, .. } = self.jump();
        let resized = Web::new(rings, radials).map(|web| Jump {
            web,
            spider: web.fit(spider),
            fly: web.fit(fly),
        });
        self.apply_or_refuse(resized, None)
    }

    fn undo(&mut self) -> Effects {
        let before = self.jump();
        let effects = self.track_edit(History::undo);
        if !self.is_picked && effects.edited {
            // The creature that went back has its turn again.
            let has_spider_moved = self.jump().spider != before.spider;
            self.selected = if has_spider_moved { Creature::Spider } else { Creature::Fly };
        }
        effects
    }

    fn select(&mut self, creature: Creature) -> Effects {
        self.selected = creature;
        self.is_picked = true;
        Topic::Cursor.into()
    }

    /// While the creatures take turns, selects the other one if the `effects` say that this one has
    /// moved.
    fn pass_turn(&mut self, effects: Effects) -> Effects {
        if self.is_picked || !effects.edited {
            return effects;
        }
        self.selected = self.selected.other();
        // `Topic::Move` would announce the selected creature, which is now the one that has not moved.
        Effects { topic: Some(Topic::Answer), ..effects }
    }

    fn moved_to(&self, point: Point) -> Jump {
        match self.selected {
            Creature::Spider => Jump { spider: point, ..self.jump() },
            Creature::Fly => Jump { fly: point, ..self.jump() },
        }
    }

    fn apply_or_refuse(
        &mut self,
        jump: Result<Jump, Error>,
        entry: Option<(Creature, String)>,
    ) -> Effects {
        match jump {
            Ok(jump) => self.apply_jump(jump),
            Err(error) => {
                self.refusal = Some(Refusal { fault: error.into(), entry });
                Effects::default()
            }
        }
    }

    /// Puts a jump on the web for the user, as one step that can be undone.
    fn apply_jump(&mut self, jump: Jump) -> Effects {
        self.track_edit(|history| {
            if jump != *history.present() {
                history.push(jump);
            }
        })
    }

    /// Runs an `edit` of the history, and reports what has changed. Every edit by the user passes here.
    fn track_edit(&mut self, edit: impl FnOnce(&mut History<Jump>)) -> Effects {
        let before = self.jump();
        edit(&mut self.history);
        self.refusal = None;
        let edited = self.jump() != before;
        if edited {
            self.overrules.overrule(&JUMP_ATTRIBUTES);
        }
        Effects { edited, ..Topic::Move.into() }
    }
}
