//! What a session puts on screen.

use serde::Serialize;
use tsify::Tsify;

use super::Session;
use crate::figure::Stage;
use crate::scene::Shown;
use crate::score::{RevealCost, Stake};
use crate::tasks::{Rules, TaskView};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "plain data for templates")]
pub(crate) struct SessionView {
    task: TaskView,
    can_undo: bool,
    /// The hints on screen.
    hints: u8,
    has_more_hints: bool,
    is_hint_newest: bool,
    /// Whether an answer can still earn anything.
    is_open: bool,
    /// Whether Check is the next thing to do.
    is_check_due: bool,
    is_solved: bool,
    is_revealed: bool,
    stake: Option<Stake>,
    /// What Reveal has done to the score, or would do.
    reveal_cost: RevealCost,
    /// Whether Reveal has to be confirmed, since a strict point is at stake.
    is_reveal_guarded: bool,
}

impl Session {
    pub(crate) fn view(&self) -> SessionView {
        let shows_stake = self.is_strict() && !self.is_revealed;
        SessionView {
            task: self.on_screen().view(self.help()),
            can_undo: self.history.can_undo() || self.task().rules().one_step_back().is_some(),
            hints: self.help().hints,
            has_more_hints: self.has_more_hints(),
            is_hint_newest: self.is_hint_newest,
            is_open: self.is_open(),
            is_check_due: self.is_check_due(),
            is_solved: self.is_solved(),
            is_revealed: self.is_revealed,
            stake: if shows_stake { self.record.stake(self.hints) } else { None },
            reveal_cost: self.record.reveal_cost(),
            is_reveal_guarded: self.is_strict() && self.is_open(),
        }
    }

    /// The explanation in `shown` is held back until the answer is known.
    pub(crate) fn stage(&self, shown: &Shown) -> Stage {
        let shown = if self.shows_answer() { shown.clone() } else { Shown::default() };
        self.on_screen().stage(shown, self.help())
    }

    /// The task with the stroke under way.
    fn on_screen(&self) -> &dyn Rules {
        self.stroke.as_ref().unwrap_or(self.task()).rules()
    }

    fn is_check_due(&self) -> bool {
        let rules = self.task().rules();
        let checks_itself = rules.checks_itself() && !self.is_strict();
        self.is_open() && rules.awaits_check() && !checks_itself
    }
}
