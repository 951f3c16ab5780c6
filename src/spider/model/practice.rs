//! A learner types the length, and the spider jumps that far.

use std::num::NonZeroU8;

use super::Action;
use crate::model::{Answer, Effects, Exercise, Record, Topic};
use crate::scene::Shown;
use crate::spider::answer::{Judgement, Landing, judge};
use crate::spider::expression::{Unreadable, evaluate};
use crate::spider::figure::leap_offset;
use crate::spider::steps::WorkStep;
use crate::spider::{Jump, Web};
use crate::words::Word;

/// Past the longest answer that is read, so that one too long stays too long.
const MOST_CHARACTERS: usize = 250;

/// A learner's progress on a jump. The format is in `docs/links.md`.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
pub(crate) struct SpiderState {
    pub(crate) version: i32,
    pub(crate) spider: String,
    pub(crate) fly: String,
    pub(crate) rings: i32,
    pub(crate) radials: i32,
    /// The last answer that was checked.
    pub(crate) answer: String,
    pub(crate) revealed: bool,
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) hints: Option<NonZeroU8>,
    /// What is in the field, if that is not the answer.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) draft: Option<String>,
    /// Left out where the answer's own check says it all.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) record: Option<Record>,
}

/// A length that was read, and what it is.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Marked {
    pub(super) value: f64,
    pub(super) judgement: Judgement,
}

impl Marked {
    pub(super) fn is_right(&self) -> bool {
        self.judgement.landing == Landing::Right
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Practice {
    jump: Jump,
    pub(super) draft: String,
    answer: String,
    hints: u8,
    pub(super) is_revealed: bool,
    pub(super) record: Record,
    /// The working, which opens once the answer is known.
    pub(super) shown: Shown,
}

impl Exercise for Practice {
    type Task = Jump;

    fn task(&self) -> &Jump {
        &self.jump
    }

    fn is_begun(&self) -> bool {
        *self != Self::new(self.jump)
    }
}

impl Practice {
    pub(super) fn new(jump: Jump) -> Self {
        Self {
            jump,
            draft: String::new(),
            answer: String::new(),
            hints: 0,
            is_revealed: false,
            record: Record::default(),
            shown: Shown::default(),
        }
    }

    fn marked(&self) -> Option<Result<Marked, Unreadable>> {
        let mark = |value| Marked { value, judgement: judge(self.jump, value) };
        (!self.answer.trim().is_empty()).then(|| evaluate(&self.answer).map(mark))
    }

    /// A verdict stands only while its answer is in the field.
    pub(super) fn verdict(&self) -> Option<Result<Marked, Unreadable>> {
        self.marked().filter(|_| self.draft == self.answer)
    }

    pub(super) fn shows_answer(&self) -> bool {
        self.is_revealed || matches!(self.marked(), Some(Ok(marked)) if marked.is_right())
    }

    /// The hints on screen. Once the answer is known, the working takes their place.
    pub(super) fn hints(&self) -> &'static [WorkStep] {
        if self.shows_answer() { &[] } else { &self.jump.hints()[..self.hints.into()] }
    }

    pub(super) fn has_more_hints(&self) -> bool {
        usize::from(self.hints) < self.jump.hints().len() && !self.shows_answer()
    }

    fn checked(&self) -> Option<Answer> {
        let marked = self.marked()?.ok()?;
        let correct = marked.is_right() && !self.is_revealed;
        Some(Answer {
            correct,
            score: f64::from(u8::from(correct)),
            answer: self.answer.clone(),
            mistake: marked.judgement.mistakes.first().map(|likeliest| likeliest.name().into()),
        })
    }

    pub(super) fn apply(&mut self, action: Action) -> Effects {
        let before = self.clone();
        let effects = match action {
            Action::Type(text) => {
                self.draft = shortened(&text);
                Effects::default()
            }
            Action::Check => self.check(),
            Action::Hint if self.has_more_hints() => {
                self.hints += 1;
                Topic::Hint.into()
            }
            Action::Reveal if !self.shows_answer() => {
                self.is_revealed = true;
                self.answer.clear();
                let leap = Some(leap_offset(self.jump, self.jump.distance()));
                Effects { answer: Some(Answer::default()), leap, ..Topic::Reveal.into() }
            }
            _ => Effects::default(),
        };
        Effects { progressed: *self != before, ..effects }
    }

    fn check(&mut self) -> Effects {
        let is_new = self.answer != self.draft;
        self.answer.clone_from(&self.draft);
        let answer = self.checked();
        answer.as_ref().filter(|_| is_new).inspect(|answer| self.record.add(answer));
        let leap =
            self.marked().and_then(Result::ok).map(|marked| leap_offset(self.jump, marked.value));
        Effects { answer, leap, ..Topic::Verdict.into() }
    }

    pub(super) fn state(&self) -> SpiderState {
        let Jump { web, spider, fly } = self.jump;
        let is_implied = self.record == Record::of(self.checked().as_ref());
        SpiderState {
            version: 1,
            spider: spider.to_string(),
            fly: fly.to_string(),
            rings: web.rings,
            radials: web.radials,
            answer: self.answer.clone(),
            revealed: self.is_revealed,
            hints: NonZeroU8::new(self.hints),
            draft: (self.draft != self.answer).then(|| self.draft.clone()),
            record: (!is_implied).then(|| self.record.clone()),
        }
    }

    /// `None` for a faulty state. The verdict is not saved, but judged again.
    pub(super) fn restored(state: SpiderState) -> Option<Self> {
        let jump =
            Web::new(state.rings, state.radials).ok()?.jump(&state.spider, &state.fly).ok()?;
        let is_valid = state.version == 1 && state.record.as_ref().is_none_or(Record::is_possible);
        let mut practice = Self {
            draft: shortened(state.draft.as_ref().unwrap_or(&state.answer)),
            answer: shortened(&state.answer),
            hints: state.hints.map_or(0, u8::from).min(jump.hints().len() as u8),
            is_revealed: state.revealed,
            ..Self::new(jump)
        };
        practice.record = state.record.unwrap_or_else(|| Record::of(practice.checked().as_ref()));
        is_valid.then_some(practice)
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(MOST_CHARACTERS).collect()
}
