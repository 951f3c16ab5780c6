//! A learner at one exercise: what all tasks share, which is undo, hints, tries and the score.

use std::cell::RefCell;
use std::mem::swap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::action::{Effects, History, Topic};
use crate::figure::Stage;
use crate::scene::{Marking, Shown};
use crate::score::{Answer, Evidence, Exhibit, Ledger, Record, RevealCost, Stake};
use crate::tasks::{Help, Input, Rules, Task, TaskView, Work};

/// A round owns its sessions, and the element that shows one holds it too.
pub(crate) type SharedSession = Rc<RefCell<Session>>;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SessionAction {
    /// Takes back the stroke under way.
    Cancel,
    Undo,
    Redo,
    Check,
    Hint,
    Reveal,
    #[serde(untagged)]
    Play(Input),
}

/// All of a session that is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) work: Work,
    pub(crate) hints: u8,
    pub(crate) is_revealed: bool,
    pub(crate) record: Record,
    /// Only a round saves it.
    pub(crate) evidence: Evidence<Work>,
}

impl Progress {
    /// Whether Reveal ended it. After the right answer, Reveal only shows that again.
    pub(crate) fn is_given_up(&self) -> bool {
        self.is_revealed && !self.record.is_won()
    }
}

#[derive(Clone)]
pub(crate) struct Session {
    /// The element that shows the session sets it.
    pub(crate) marking: Marking,
    history: History<Task>,
    /// The task as the stroke under way would leave it.
    stroke: Option<Task>,
    hints: u8,
    /// Those taken after the right answer. They count for nothing, and are not saved.
    late_hints: u8,
    /// The newest message comes first, where a phone has it in sight.
    is_hint_newest: bool,
    is_revealed: bool,
    record: Record,
    evidence: Evidence<Work>,
}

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
    pub(crate) fn new(task: Task) -> Self {
        let (history, record) = (History::new(task), Record::default());
        Self {
            marking: Marking::default(),
            history,
            stroke: None,
            hints: 0,
            late_hints: 0,
            is_hint_newest: false,
            is_revealed: false,
            record,
            evidence: Evidence::default(),
        }
    }

    /// `None` unless the progress could have been made on this task.
    pub(crate) fn resumed(mut task: Task, progress: Progress) -> Option<Self> {
        let Progress { work, hints, is_revealed, record, evidence } = progress;
        task.rules_mut().resume(&work).filter(|()| record.is_possible())?;
        let hints = hints.min(task.rules().hints());
        Some(Self { hints, is_revealed, record, evidence, ..Self::new(task) })
    }

    pub(crate) fn shared(self) -> SharedSession {
        Rc::new(RefCell::new(self))
    }

    /// Without the stroke under way.
    pub(crate) fn task(&self) -> &Task {
        self.history.present()
    }

    fn on_screen(&self) -> &dyn Rules {
        self.stroke.as_ref().unwrap_or(self.task()).rules()
    }

    pub(crate) fn progress(&self) -> Progress {
        let Self { hints, is_revealed, .. } = *self;
        Progress {
            work: self.task().rules().work(),
            hints,
            is_revealed,
            record: self.record.clone(),
            evidence: self.evidence.clone(),
        }
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.progress() != Progress::default()
    }

    /// The best so far. `None` before the first check, unless the answer was revealed.
    pub(crate) fn score(&self) -> Option<f64> {
        self.record.best(self.is_revealed)
    }

    /// Says which draw the evidence is of. Without one, nobody could judge it again, and it goes.
    pub(crate) fn date_evidence(&mut self, draw: Option<u32>) {
        self.evidence = draw.map(|draw| self.evidence.clone().dated(draw)).unwrap_or_default();
    }

    /// Takes in another copy of the session. Of another exercise, only its record counts.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if self.task().asks_the_same(other.task()) {
            let has_work = self.task().rules().work() != Work::default() || self.stroke.is_some();
            if !has_work || other.record.score > self.record.score {
                swap(&mut self.history, &mut other.history);
                self.stroke = None;
            }
            self.hints = self.hints.max(other.hints);
            self.is_revealed |= other.is_revealed;
        } else {
            other.record.strict = Ledger::default();
        }
        if other.record.score > self.record.score {
            self.evidence.best = other.evidence.best;
        }
        self.evidence.first_wrong = self.evidence.first_wrong.take().or(other.evidence.first_wrong);
        self.record.merge(other.record);
    }

    /// The check that stands. After Reveal it earns nothing.
    fn answer(&self) -> Option<Answer> {
        let answer = self.task().rules().answer()?;
        Some(if self.is_revealed {
            Answer { correct: false, score: 0.0, ..answer }
        } else if self.is_strict() {
            let score = if answer.correct { self.record.strict.worth(self.hints) } else { 0.0 };
            Answer { score, ..answer }
        } else {
            answer
        })
    }

    fn is_strict(&self) -> bool {
        self.marking == Marking::Strict
    }

    /// Whether an answer can still earn anything.
    pub(crate) fn is_open(&self) -> bool {
        !self.is_revealed && !self.record.is_won()
    }

    fn is_solved(&self) -> bool {
        self.task().rules().answer().is_some_and(|answer| answer.correct)
    }

    /// Once the answer is known, it takes the place of the hints.
    fn help(&self) -> Help {
        let shows_answer = self.is_revealed || self.is_solved();
        let tells_nearness = shows_answer || !self.is_strict();
        let hints = if shows_answer { 0 } else { self.hints_taken() };
        Help { hints, shows_answer, tells_nearness }
    }

    /// A merge can add hints to late ones.
    fn hints_taken(&self) -> u8 {
        (self.hints + self.late_hints).min(self.task().rules().hints())
    }

    pub(crate) fn shows_answer(&self) -> bool {
        self.help().shows_answer
    }

    fn is_check_due(&self) -> bool {
        let rules = self.task().rules();
        let checks_itself = rules.checks_itself() && !self.is_strict();
        self.is_open() && rules.awaits_check() && !checks_itself
    }

    fn has_more_hints(&self) -> bool {
        self.hints_taken() < self.task().rules().hints() && !self.shows_answer()
    }

    pub(crate) fn dispatch(&mut self, action: SessionAction) -> Effects {
        let before = self.progress();
        let effects = self.act(action);
        let progressed = self.progress() != before;
        if progressed || matches!(effects.topic, Some(Topic::Verdict | Topic::Hint)) {
            self.is_hint_newest = effects.topic == Some(Topic::Hint);
        }
        Effects { progressed, ..effects }
    }

    fn act(&mut self, action: SessionAction) -> Effects {
        let stroke = self.stroke.take();
        match action {
            SessionAction::Play(input) => self.play(&input, stroke),
            // In the middle of a stroke, they only take that back.
            SessionAction::Undo | SessionAction::Redo if stroke.is_some() => Effects::default(),
            SessionAction::Undo => {
                self.history.undo_or(self.task().rules().earlier());
                Topic::Progress.into()
            }
            SessionAction::Redo => {
                self.history.redo();
                Topic::Progress.into()
            }
            SessionAction::Check => self.check(),
            SessionAction::Hint if self.has_more_hints() => {
                if self.is_open() {
                    self.hints += 1;
                } else {
                    self.late_hints += 1;
                }
                Topic::Hint.into()
            }
            SessionAction::Reveal if !self.shows_answer() => {
                let mut task = self.task().clone();
                task.rules_mut().reveal();
                self.history.amend(task);
                self.is_revealed = true;
                Effects { answer: Some(Answer::default()), ..Topic::Reveal.into() }
            }
            _ => Effects::default(),
        }
    }

    /// A stroke counts only once it is released, so a cancelled one is never an answer.
    fn play(&mut self, input: &Input, stroke: Option<Task>) -> Effects {
        let goes_on = matches!(input, Input::Drag { .. } | Input::Release);
        let Some(mut task) = (if goes_on { stroke } else { Some(self.task().clone()) }) else {
            return Effects::default();
        };
        task.rules_mut().play(input);
        let is_finished = task.rules().is_finished() && !self.is_strict();
        match input {
            Input::Press { .. } | Input::Drag { .. } => self.stroke = Some(task),
            // A text field has a history of its own.
            Input::Write { .. } => self.history.amend(task),
            _ if is_finished || task.rules().work() != self.task().rules().work() => {
                self.history.push(task);
                return if is_finished { self.check() } else { Topic::Progress.into() };
            }
            _ => {
                self.history.amend(task);
                return Topic::Cursor.into();
            }
        }
        Effects::default()
    }

    fn check(&mut self) -> Effects {
        let mut task = self.task().clone();
        if !task.rules_mut().check() {
            return Effects::default();
        }
        // The same answer again is no try, and nor is any once the right one is known.
        let is_try = self.is_open() && task.rules().work() != self.task().rules().work();
        let is_free = self.is_strict() && !task.rules().is_complete();
        self.history.amend(task);
        let answer = self.answer().filter(|_| !is_free);
        if answer.as_ref().is_some_and(|answer| is_try && self.enter_in_ledger(answer)) {
            self.keep_evidence();
            self.count_try();
        }
        Effects { answer, ..Topic::Verdict.into() }
    }

    fn keep_evidence(&mut self) {
        let Some(answer) = self.answer() else { return };
        let halvings = if self.is_strict() { self.record.strict.halvings(self.hints) } else { 0 };
        let exhibit = Exhibit { work: self.task().rules().work(), halvings, draw: None };
        if answer.score > self.record.score {
            self.evidence.best = Some(exhibit.clone());
        }
        if !answer.correct {
            self.evidence.first_wrong.get_or_insert(exhibit);
        }
    }

    /// False for a wrong answer that strict marking has seen before.
    fn enter_in_ledger(&mut self, answer: &Answer) -> bool {
        if !self.is_strict() {
            return true;
        }
        self.record.strict.is_solved = answer.correct;
        answer.correct || self.record.strict.add_miss(&self.history.present().rules().fingerprint())
    }

    /// Adds the check that stands to the record.
    pub(crate) fn count_try(&mut self) {
        if let Some(answer) = self.answer() {
            self.record.add_with_flaw(&answer, self.history.present().rules().flaw());
        }
    }

    /// The explanation in `shown` waits until the answer is known.
    pub(crate) fn stage(&self, shown: &Shown) -> Stage {
        let shown = if self.shows_answer() { shown.clone() } else { Shown::default() };
        self.on_screen().stage(shown, self.help())
    }

    pub(crate) fn view(&self) -> SessionView {
        SessionView {
            task: self.on_screen().view(self.help()),
            can_undo: self.history.can_undo() || self.task().rules().earlier().is_some(),
            hints: self.help().hints,
            has_more_hints: self.has_more_hints(),
            is_hint_newest: self.is_hint_newest,
            is_open: self.is_open(),
            is_check_due: self.is_check_due(),
            is_solved: self.is_solved(),
            is_revealed: self.is_revealed,
            stake: self.record.stake(self.hints).filter(|_| self.is_strict() && !self.is_revealed),
            reveal_cost: self.record.reveal_cost(),
            is_reveal_guarded: self.is_strict() && self.is_open(),
        }
    }
}
