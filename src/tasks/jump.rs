//! Type the length of a given jump, and the spider jumps that far.

use serde::Serialize;
use tsify::Tsify;

use super::{Help, Input, Key, Rules, TaskView, Work};
use crate::figure::Stage;
use crate::figure::web::steps::WorkStep;
use crate::figure::web::{Crop, WebStage};
use crate::read::expression::{self, Unreadable, evaluate};
use crate::scene::{Scene, Shown, Tag, jump_attributes, word};
use crate::score::Answer;
use crate::spider::answer::{Judgement, Landing, Mistake, judge};
use crate::spider::{Jump, Web};

/// Typed text is cut here. That is past the longest answer that is read, so one too long stays too long.
const MOST_CHARACTERS: usize = 250;

#[derive(Clone)]
pub(crate) struct JumpTask {
    jump: Jump,
    draft: String,
    answer: String,
}

#[derive(Serialize, Tsify)]
pub(crate) struct JumpView {
    draft: String,
    verdict: Option<JumpVerdict>,
    hints: Vec<WorkStep>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum JumpVerdict {
    Right,
    /// `side` is short or long, where that may be told.
    Wrong {
        value: f64,
        side: Option<Landing>,
        mistakes: Vec<Mistake>,
    },
    /// At this character, counted from 1.
    Unreadable {
        place: usize,
    },
    /// It has more characters than `most`.
    TooLong {
        most: usize,
    },
    NoOpeningBracket,
    NoClosingBracket,
    NoLength,
}

impl JumpTask {
    pub(super) fn new(jump: Jump) -> Self {
        Self { jump, draft: String::new(), answer: String::new() }
    }

    fn verdict(&self) -> Option<JumpVerdict> {
        if self.answer.trim().is_empty() {
            return None;
        }
        Some(match evaluate(&self.answer) {
            Ok(value) => match judge(self.jump, value) {
                Judgement { landing: Landing::Right, .. } => JumpVerdict::Right,
                Judgement { landing, mistakes } => {
                    JumpVerdict::Wrong { value, side: Some(landing), mistakes }
                }
            },
            Err(Unreadable::At(place)) => JumpVerdict::Unreadable { place: place + 1 },
            Err(Unreadable::TooLong) => JumpVerdict::TooLong { most: expression::MOST_CHARACTERS },
            Err(Unreadable::NoOpeningBracket) => JumpVerdict::NoOpeningBracket,
            Err(Unreadable::NoClosingBracket) => JumpVerdict::NoClosingBracket,
            Err(Unreadable::NotALength) => JumpVerdict::NoLength,
        })
    }

    /// A verdict is shown only while its answer is in the field.
    fn verdict_on_screen(&self, help: Help) -> Option<JumpVerdict> {
        if self.draft != self.answer {
            return None;
        }
        let mut verdict = self.verdict()?;
        if let JumpVerdict::Wrong { side, .. } = &mut verdict
            && !help.tells_nearness
        {
            *side = None;
        }
        Some(verdict)
    }

    fn hints_on_screen(&self, help: Help) -> &'static [WorkStep] {
        &self.jump.hints()[..help.hints.into()]
    }
}

impl Rules for JumpTask {
    fn scene(&self) -> Scene {
        Scene { tag: Tag::Spider, attributes: jump_attributes(self.jump, Web::default()) }
    }

    fn length(&self) -> Option<f64> {
        Some(self.jump.distance())
    }

    fn key(&self) -> Key {
        let Jump { web, spider, fly } = self.jump;
        let question = format!("{spider}-{fly}_{:.0}deg", 360.0 / f64::from(web.radials));
        Key { question, answer: format!("{:.2}", self.jump.distance()) }
    }

    fn hint_count(&self) -> u8 {
        self.jump.hints().len() as u8
    }

    fn play(&mut self, input: &Input) {
        if let Input::Write { text } = input {
            self.draft = shortened(text);
        }
    }

    fn check(&mut self) -> bool {
        self.answer.clone_from(&self.draft);
        true
    }

    fn answer(&self) -> Option<Answer> {
        let (correct, mistake) = match self.verdict()? {
            JumpVerdict::Right => (true, None),
            JumpVerdict::Wrong { mistakes, .. } => (false, mistakes.first().copied()),
            _ => return None,
        };
        let mistake = mistake.map(|likeliest| word(likeliest).into());
        Some(Answer { correct, score: correct.into(), answer: self.answer.clone(), mistake })
    }

    /// Also while the field is empty, since Check stands right beside it.
    fn awaits_check(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> String {
        let millionths = evaluate(&self.answer).map(|value| (1e6 * value).round());
        format!("{millionths:?}")
    }

    fn reveal(&mut self) {
        self.answer.clear();
    }

    fn work(&self) -> Work {
        Work { answer: self.answer.clone(), draft: self.draft.clone(), ..Work::default() }
    }

    fn resume(&mut self, work: &Work) -> bool {
        self.answer = shortened(&work.answer);
        self.draft = shortened(&work.draft);
        true
    }

    fn stage(&self, shown: Shown, help: Help) -> Stage {
        let miss = match self.verdict_on_screen(help) {
            Some(JumpVerdict::Wrong { value, side: Some(_), .. }) => Some(value),
            _ => None,
        };
        let hint = self.hints_on_screen(help).last().copied();
        let crop = Crop::of_jump(self.jump);
        WebStage { crop, hint, miss, ..WebStage::new(self.jump, shown, help.shows_answer) }.into()
    }

    fn view(&self, help: Help) -> TaskView {
        TaskView::Jump(JumpView {
            draft: self.draft.clone(),
            verdict: self.verdict_on_screen(help),
            hints: self.hints_on_screen(help).to_vec(),
        })
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(MOST_CHARACTERS).collect()
}
