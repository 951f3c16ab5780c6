//! The work on the cases of one seed: a student's own output, and a teacher's table of outputs.

use super::sheet::{Sheet, SheetView};
use super::{Answers, Cases};
use crate::model::{Action, Answer, Effects, Exercise, Fault, Record, Topic};
use crate::scene::Tag;
use crate::{Error, Limit};

/// A longer paste is marked, but would make its box slow.
const LONGEST_DRAFT: usize = 200_000;

/// A student's progress. The format is in `docs/links.md`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
pub(crate) struct ProgramState {
    pub(crate) version: i32,
    pub(crate) program: Tag,
    pub(crate) seed: String,
    pub(crate) record: Record,
    /// Empty before the first output, and where a host had no room for them.
    pub(crate) answers: Answers,
    pub(crate) at: usize,
}

pub(super) struct Assignment {
    seed: String,
    pub(super) cases: Cases,
    pub(super) record: Record,
    own: Option<Sheet>,
    /// What is in the output's box.
    draft: String,
    /// The last output, if it was not read. The one before it stays.
    refused: Option<Sheet>,
    /// The outputs of a class, while their table is open. They count for nobody's score.
    table: Option<Vec<Sheet>>,
    opened: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) struct ProgramView {
    puzzle: Tag,
    seed: String,
    pub(super) input: String,
    /// The number of cases.
    count: usize,
    pub(super) draft: String,
    pub(super) refused: Option<SheetView>,
    /// The most cases that the student has passed.
    pub(super) best: Option<usize>,
    /// The output on screen.
    pub(super) sheet: Option<SheetView>,
    pub(super) table: Option<Vec<SheetView>>,
    opened: Option<usize>,
}

impl Exercise for Assignment {
    type Task = String;

    fn task(&self) -> &String {
        &self.seed
    }

    fn is_begun(&self) -> bool {
        self.record.tries > 0 || self.table.is_some()
    }
}

impl Assignment {
    /// `None` for a seed of a later release.
    pub(super) fn new(puzzle: Tag, seed: &str) -> Option<Self> {
        Some(Self {
            seed: seed.into(),
            cases: Cases::new(puzzle, seed).ok()?,
            record: Record::default(),
            own: None,
            draft: String::new(),
            refused: None,
            table: None,
            opened: None,
        })
    }

    /// The output on screen.
    pub(super) fn sheet(&self) -> Option<&Sheet> {
        self.table.as_ref().map_or(self.own.as_ref(), |table| table.get(self.opened?))
    }

    pub(super) fn apply(&mut self, action: Action) -> Effects {
        match action {
            Action::Type(text) => self.draft = text,
            Action::Check => return self.read(None, &self.draft.clone()),
            Action::Paste(text) if !text.trim().is_empty() => {
                let effects = self.read(None, &text);
                self.draft = if text.len() > LONGEST_DRAFT { String::new() } else { text };
                return effects;
            }
            // A picture or a document has both, and text in any encoding does not.
            Action::Open(name, text) if text.contains('\0') && text.contains('\u{fffd}') => {
                return self.take(Some(name), Err(Fault::BadFile));
            }
            Action::Open(name, text) => {
                self.draft.clear();
                return self.read(Some(name), &text);
            }
            Action::BadFile(name, size) => {
                let is_large = size as usize > Limit::OUTPUT_BYTES;
                let fault =
                    if is_large { Error::TooLarge(Limit::Output).into() } else { Fault::BadFile };
                return self.take(Some(name).filter(|name| !name.is_empty()), Err(fault));
            }
            Action::Table(is_open) => {
                self.table = is_open.then(|| self.table.take().unwrap_or_default());
                (self.opened, self.refused) = (None, None);
            }
            Action::Row(row) => {
                self.opened = Some(row);
                return Topic::Verdict.into();
            }
            Action::Step(at) => {
                let row = self.table.as_mut().map(|table| table.get_mut(self.opened?));
                let progressed = row.is_none();
                if let Some(sheet) = row.unwrap_or(self.own.as_mut()) {
                    sheet.turn_to(at);
                    return Effects { progressed, ..Topic::Step.into() };
                }
            }
            _ => {}
        }
        Effects::default()
    }

    fn read(&mut self, name: Option<String>, output: &str) -> Effects {
        self.take(name, self.cases.read(output).map_err(Fault::from))
    }

    fn take(&mut self, name: Option<String>, read: Result<Answers, Fault>) -> Effects {
        let sheet = Sheet::new(&self.cases, name, read);
        if let Some(table) = &mut self.table {
            // Two students may both hand in `output.txt`, so a file counts as already there only
            // if its answers are the same too.
            if table.iter().all(|row| row.name != sheet.name || row.answers != sheet.answers) {
                table.push(sheet);
            }
            self.opened = None;
            return Topic::Import.into();
        }
        if sheet.refusal.is_some() {
            self.refused = Some(sheet);
            return Effects::default();
        }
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
        (self.own, self.refused) = (Some(sheet), None);
        Effects { answer: Some(answer), progressed: true, ..Topic::Verdict.into() }
    }

    pub(super) fn view(&self) -> ProgramView {
        let (cases, count) = (&self.cases, self.cases.inputs.len());
        let view = |sheet: &Sheet| sheet.view(cases);
        let passed = |score: f64| (score * f64::from(count as u32)).round() as usize;
        ProgramView {
            puzzle: cases.puzzle,
            seed: self.seed.clone(),
            input: cases.input(),
            count,
            draft: self.draft.clone(),
            refused: self.refused.as_ref().map(view),
            best: self.record.best(false).map(passed),
            sheet: self.sheet().map(view),
            table: self.table.as_ref().map(|table| table.iter().map(view).collect()),
            opened: self.opened,
        }
    }

    pub(super) fn state(&self) -> ProgramState {
        ProgramState {
            version: 1,
            program: self.cases.puzzle,
            seed: self.seed.clone(),
            record: self.record.clone(),
            answers: self.own.as_ref().map_or(Vec::new(), |own| own.answers.clone()),
            at: self.own.as_ref().map_or(0, |own| own.at),
        }
    }

    /// A faulty state does nothing. The marks are not saved, but made again.
    pub(super) fn restore(&mut self, state: ProgramState) {
        let ProgramState { version, record, answers, at, .. } = state;
        let bytes: usize = answers.iter().flatten().map(String::len).sum();
        let is_valid = version == 1
            && record.is_possible()
            && bytes <= Limit::OUTPUT_BYTES
            && [0, self.cases.inputs.len()].contains(&answers.len());
        if is_valid {
            self.record = record;
            self.own = (!answers.is_empty()).then(|| Sheet::new(&self.cases, None, Ok(answers)));
            self.own.iter_mut().for_each(|own| own.turn_to(at));
        }
    }
}
