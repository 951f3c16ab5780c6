//! The work on the cases of one seed: a student's output and its marks.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::jumps::jump_of;
use super::output::{AnswerSource, Answers, Found, value_of};
use super::saved_file::{Note, SavedFile};
use super::sheet::{Sheet, SheetView};
use super::{Cases, UNREADABLE, WRONG, is_binary};
use crate::action::{Effects, Topic};
use crate::fault::Fault;
use crate::figure::Stage;
use crate::figure::island::IslandStage;
use crate::figure::web::WebStage;
use crate::island::Board;
use crate::island::check::Budget;
use crate::read::route::review_within;
use crate::scene::{Shown, Tag};
use crate::score::{Answer, Record};
use crate::spider::Jump;
use crate::{Error, Limit};

/// A longer paste is marked, but would make its box slow.
const LONGEST_DRAFT: usize = 200_000;

/// The map that the task's text shows.
const EXAMPLE: &str = "......\n.####.\n......";

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ProgramAction {
    /// Changes the text in the output's box.
    Write {
        text: String,
    },
    Check,
    Paste {
        text: String,
    },
    Open {
        name: String,
        text: String,
    },
    /// A file that could not be read.
    BadFile {
        name: String,
        size: f64,
    },
    /// Turns to a failure, from 0.
    Step {
        step: usize,
    },
}

/// What a student has done.
#[derive(Serialize, Deserialize)]
pub(crate) struct ProgramProgress {
    record: Record,
    /// Empty before the first output, and where a host had no room for them.
    #[serde(default)]
    answers: Answers,
    /// Those of an earlier output that passes more cases, for handing in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    better: Answers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<AnswerSource>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "betterSource")]
    better_source: Option<AnswerSource>,
    /// The last output and the better one, each if its answers may be misread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    printed: Option<[Option<String>; 2]>,
    at: usize,
}

impl ProgramProgress {
    /// Leaves out the output, which the student still has. False if it is gone already.
    pub(crate) fn shorten(&mut self) -> bool {
        self.better.clear();
        (self.source, self.better_source, self.printed) = (None, None, None);
        !std::mem::take(&mut self.answers).is_empty()
    }
}

pub(crate) struct ProgramExercise {
    pub(crate) seed: String,
    pub(super) cases: Cases,
    pub(crate) record: Record,
    own: Option<Sheet>,
    /// The best earlier output, if it beats the one on screen.
    better: Option<Sheet>,
    /// What is in the output's box.
    draft: String,
    /// The last output, if it was not read. The one before it stays.
    refused: Option<RefusedOutput>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
struct RefusedOutput {
    /// The file's. Pasted text has none.
    name: Option<String>,
    refusal: Fault,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProgramView {
    puzzle: Tag,
    seed: String,
    pub(super) input: String,
    /// The number of cases.
    count: usize,
    pub(super) draft: String,
    refused: Option<RefusedOutput>,
    record: Record,
    /// The most cases that the student has passed.
    pub(super) best: Option<usize>,
    /// The cases that the output to hand in passes. It is `best`, unless that output was not kept.
    to_hand_in: Option<usize>,
    /// Whether the file to hand in holds more than answers.
    hands_in_printed: bool,
    /// The output on screen.
    pub(super) sheet: Option<SheetView>,
}

impl ProgramExercise {
    pub(crate) fn new(puzzle: Tag, seed: &str) -> Result<Self, Error> {
        Ok(Self {
            seed: seed.into(),
            cases: Cases::new(puzzle, seed)?,
            record: Record::default(),
            own: None,
            better: None,
            draft: String::new(),
            refused: None,
        })
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.record.tries > 0 || !self.draft.is_empty()
    }

    pub(crate) fn restart(&mut self) {
        self.record = Record::default();
        (self.own, self.better, self.refused) = (None, None, None);
        self.draft.clear();
    }

    fn best_sheet(&self) -> Option<&Sheet> {
        self.better.as_ref().or(self.own.as_ref())
    }

    /// Keeps the best of these, unless the one on screen or the one kept is as good.
    fn keep_better(&mut self, others: impl IntoIterator<Item = Sheet>) {
        let passed = |sheet: &Sheet| sheet.judgement.passed();
        let on_screen = self.own.as_ref().map_or(0, passed);
        let best = others.into_iter().chain(self.better.take()).max_by_key(passed);
        self.better = best.filter(|best| passed(best) > on_screen);
    }

    /// The best output. It is written from the answers, since saved work keeps little else.
    pub(crate) fn output(&self) -> Option<String> {
        let best = self.best_sheet()?;
        let caveat = best.judgement.caveat.clone();
        let note = Note { puzzle: self.cases.puzzle, seed: self.seed.clone(), caveat };
        let answers = &self.cases.write(&best.answers);
        Some(SavedFile { note, answers, printed: self.printed_to_hand_in() }.text())
    }

    /// The outputs that may be misread, unless the score cannot rise.
    fn printed_to_hand_in(&self) -> Vec<&str> {
        let could_rise = self.best_sheet().is_some_and(|best| best.failing_case(0).is_some());
        let sheets = self.better.iter().chain(&self.own).filter(|_| could_rise);
        sheets.filter_map(|sheet| sheet.printed.as_deref()).collect()
    }

    pub(crate) fn dispatch(&mut self, action: ProgramAction) -> Effects {
        match action {
            ProgramAction::Write { text } => self.draft = text,
            ProgramAction::Check => return self.read(None, &self.draft.clone()),
            ProgramAction::Paste { text } if text.trim().is_empty() => {}
            ProgramAction::Paste { text } => {
                let effects = self.read(None, &text);
                self.draft = if text.len() > LONGEST_DRAFT { String::new() } else { text };
                return effects;
            }
            ProgramAction::Open { name, text } if is_binary(&text) => {
                return self.refuse(Some(name), Fault::BadFile);
            }
            ProgramAction::Open { name, text } => {
                self.draft.clear();
                return self.read(Some(name), &text);
            }
            ProgramAction::BadFile { name, size } => {
                let is_large = size as usize > Limit::OUTPUT_BYTES;
                let fault =
                    if is_large { Error::TooLarge(Limit::Output).into() } else { Fault::BadFile };
                return self.refuse(Some(name).filter(|name| !name.is_empty()), fault);
            }
            ProgramAction::Step { step } => {
                if let Some(sheet) = &mut self.own {
                    sheet.turn_to(step);
                    return Effects { progressed: true, ..Topic::Step.into() };
                }
            }
        }
        Effects::default()
    }

    fn read(&mut self, name: Option<String>, output: &str) -> Effects {
        match self.cases.read(output) {
            Ok(found) => self.take(Sheet::new(&self.cases, name, found).with_printed(output)),
            Err(error) => self.refuse(name, error.into()),
        }
    }

    fn refuse(&mut self, name: Option<String>, refusal: Fault) -> Effects {
        self.refused = Some(RefusedOutput { name, refusal });
        Effects::default()
    }

    fn take(&mut self, mut sheet: Sheet) -> Effects {
        sheet.turn_to_first_answered();
        let (passed, count) = (sheet.judgement.passed(), sheet.answers.len());
        let answer = Answer {
            correct: passed == count,
            score: sheet.judgement.score(),
            answer: format!("{passed}/{count}"),
            mistake: sheet.judgement.mistake.map(Into::into),
        };
        if self.own.as_ref().is_none_or(|own| own.answers != sheet.answers) {
            self.record.add(&answer);
        }
        let before = self.own.replace(sheet);
        self.keep_better(before);
        self.refused = None;
        Effects { answer: Some(answer), progressed: true, ..Topic::Verdict.into() }
    }

    pub(crate) fn view(&self) -> ProgramView {
        let (cases, count) = (&self.cases, self.cases.inputs.len());
        let passed = |score: f64| (score * f64::from(count as u32)).round() as usize;
        ProgramView {
            puzzle: cases.puzzle,
            seed: self.seed.clone(),
            input: cases.input(),
            count,
            draft: self.draft.clone(),
            refused: self.refused.clone(),
            record: self.record.clone(),
            best: self.record.best(false).map(passed),
            to_hand_in: self.best_sheet().map(|sheet| sheet.judgement.passed()),
            hands_in_printed: !self.printed_to_hand_in().is_empty(),
            sheet: self.own.as_ref().map(|sheet| sheet.view(cases)),
        }
    }

    /// The failure that is being looked at, or the last case if all pass, or else the example.
    pub(crate) fn stage(&self) -> Stage {
        let case = self.own.as_ref().map(|sheet| {
            let place = sheet.failing_case(sheet.at).unwrap_or(sheet.answers.len() - 1);
            let (input, answer) = (&self.cases.inputs[place], sheet.answers[place].as_deref());
            (input, answer, sheet.judgement.problems[place].as_ref())
        });
        if self.cases.has_numbers() {
            let jump = case.and_then(|(input, ..)| jump_of(input));
            let wrong =
                case.and_then(|(_, answer, problem)| answer.filter(|_| problem == Some(&WRONG)));
            let miss = wrong.and_then(value_of).map(|length| length.max(0.0));
            let stage = WebStage::new(jump.unwrap_or_else(Jump::example), Shown::default(), true);
            return WebStage { miss, ..stage }.into();
        }
        let Some((input, answer, problem)) = case else {
            return IslandStage::new(Board::from_rows(EXAMPLE), Shown::default(), true).into();
        };
        // Our route must not stand in for theirs, and a route on another map would mean nothing.
        let stage = IslandStage::new(Board::from_rows(input), Shown::default(), false);
        let drawn = answer.filter(|drawing| !drawing.is_empty()).zip(stage.board.length());
        // Marking has given up on a tangle, and drawing it must not search again.
        let mut budget =
            if problem == Some(&UNREADABLE) { Budget::NONE } else { Budget::default() };
        let review = |(drawing, best)| review_within(&stage.board, best, drawing, &mut budget).ok();
        match drawn.and_then(review) {
            Some(review) if !review.is_of_another_map() => stage.with_review(review).into(),
            _ => stage.into(),
        }
    }

    pub(crate) fn progress(&self) -> ProgramProgress {
        let printed = [&self.own, &self.better].map(|sheet| sheet.as_ref()?.printed.clone());
        ProgramProgress {
            record: self.record.clone(),
            answers: self.own.as_ref().map_or(Vec::new(), |own| own.answers.clone()),
            better: self.better.as_ref().map_or(Vec::new(), |better| better.answers.clone()),
            source: self.own.as_ref().and_then(|own| own.source.clone()),
            better_source: self.better.as_ref().and_then(|better| better.source.clone()),
            printed: printed.iter().any(Option::is_some).then_some(printed),
            at: self.own.as_ref().map_or(0, |own| own.at),
        }
    }

    /// Takes the place of the student's work. Faulty progress does nothing.
    pub(crate) fn resume(&mut self, progress: ProgramProgress) {
        if let Some((record, [own, better])) = self.open(progress) {
            (self.record, self.own, self.better) = (record, own, None);
            self.keep_better(better);
        }
    }

    /// Adds to the student's work. False for faulty progress.
    pub(crate) fn merge(&mut self, progress: ProgramProgress) -> bool {
        let Some((record, [mut last, better])) = self.open(progress) else { return false };
        self.record.merge(record);
        if self.own.is_none() {
            self.own = last.take();
        }
        self.keep_better(last.into_iter().chain(better));
        true
    }

    /// Gives the last output and the better one. The marks are not saved, but made again.
    fn open(&self, progress: ProgramProgress) -> Option<(Record, [Option<Sheet>; 2])> {
        let ProgramProgress { record, answers, better, source, better_source, printed, at } =
            progress;
        let is_possible = |answers: &Answers| {
            let bytes: usize = answers.iter().flatten().map(String::len).sum();
            bytes <= Limit::OUTPUT_BYTES && [0, self.cases.inputs.len()].contains(&answers.len())
        };
        if !record.is_possible() || !is_possible(&answers) || !is_possible(&better) {
            return None;
        }
        let sheet_of = |answers: Answers, source, printed: Option<String>| {
            (!answers.is_empty()).then(|| {
                let sheet = Sheet::new(&self.cases, None, Found { answers, source });
                sheet.with_printed(&printed.unwrap_or_default())
            })
        };
        let [printed, better_printed] = printed.unwrap_or_default();
        let mut last = sheet_of(answers, source, printed);
        if let Some(sheet) = &mut last {
            sheet.turn_to(at);
        }
        let better = sheet_of(better, better_source, better_printed);
        Some((record, [last, better]))
    }
}
