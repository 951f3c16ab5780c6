//! The work on the cases of one seed: a student's output and its marks.

mod progress;

pub(crate) use progress::ProgramProgress;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cases::Cases;
use super::is_binary;
use super::judgement::{UNREADABLE, WRONG};
use super::jumps::jump_of;
use super::output::value_of;
use super::saved_file::{FileNote, SavedFile};
use super::sheet::{Sheet, SheetView};
use crate::action::{Effects, Topic};
use crate::fault::Fault;
use crate::figure::Stage;
use crate::figure::island::IslandStage;
use crate::figure::web::WebStage;
use crate::island::Board;
use crate::island::check::Budget;
use crate::island::note::Remark;
use crate::read::route::review_within;
use crate::scene::{Shown, Tag};
use crate::score::{Answer, Record};
use crate::spider::Jump;
use crate::{Error, Limit};

/// A longer paste is marked, but would make its box slow.
const LONGEST_DRAFT: usize = 200_000;

/// The map that the exercise's text shows.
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

pub(crate) struct ProgramExercise {
    pub(crate) seed: String,
    cases: Cases,
    pub(crate) record: Record,
    /// The last output that was read, which is on screen.
    last: Option<Sheet>,
    /// The best earlier output, if it beats the one on screen.
    better: Option<Sheet>,
    /// What is in the output's box.
    draft: String,
    /// The last output, if it was not read. The one before it stays.
    refused: Option<RefusedOutput>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
struct RefusedOutput {
    /// The file's name. Pasted text has none.
    name: Option<String>,
    refusal: Fault,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProgramView {
    puzzle: Tag,
    seed: String,
    input: String,
    /// The number of cases.
    count: usize,
    draft: String,
    refused: Option<RefusedOutput>,
    record: Record,
    /// The most cases that the student has passed.
    best: Option<usize>,
    /// The cases that the output to hand in passes. It is `best`, unless that output was not kept.
    to_hand_in: Option<usize>,
    /// Whether the file to hand in holds more than answers.
    hands_in_printed: bool,
    /// The output on screen.
    sheet: Option<SheetView>,
}

impl ProgramExercise {
    pub(crate) fn new(puzzle: Tag, seed: &str) -> Result<Self, Error> {
        Ok(Self {
            seed: seed.into(),
            cases: Cases::new(puzzle, seed)?,
            record: Record::default(),
            last: None,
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
        self.last = None;
        self.better = None;
        self.refused = None;
        self.draft.clear();
    }

    fn best_sheet(&self) -> Option<&Sheet> {
        self.better.as_ref().or(self.last.as_ref())
    }

    /// Keeps the best of these, unless the one on screen or the one kept is as good.
    fn keep_better(&mut self, others: impl IntoIterator<Item = Sheet>) {
        let passed = |sheet: &Sheet| sheet.judgement.passed();
        let on_screen = self.last.as_ref().map_or(0, passed);
        let best = others.into_iter().chain(self.better.take()).max_by_key(passed);
        self.better = best.filter(|best| passed(best) > on_screen);
    }

    /// The file to hand in, for the best output. It is written from the answers, since saved work keeps little else.
    pub(crate) fn output(&self) -> Option<String> {
        let best = self.best_sheet()?;
        let caveat = best.judgement.caveat.clone();
        let note = FileNote { puzzle: self.cases.puzzle, seed: self.seed.clone(), caveat };
        let answers = &self.cases.write(&best.answers);
        Some(SavedFile { note, answers, printed: self.printed_to_hand_in() }.text())
    }

    /// The outputs that may be misread, unless the score cannot rise.
    fn printed_to_hand_in(&self) -> Vec<&str> {
        let could_rise = self.best_sheet().is_some_and(|best| best.failing_case(0).is_some());
        if !could_rise {
            return Vec::new();
        }
        let sheets = self.better.iter().chain(&self.last);
        sheets.filter_map(|sheet| sheet.printed.as_deref()).collect()
    }

    pub(crate) fn dispatch(&mut self, action: ProgramAction) -> Effects {
        match action {
            ProgramAction::Write { text } => {
                self.draft = text;
                Effects::default()
            }
            ProgramAction::Check => self.mark(None, &self.draft.clone()),
            ProgramAction::Paste { text } if text.trim().is_empty() => Effects::default(),
            ProgramAction::Paste { text } => {
                let effects = self.mark(None, &text);
                self.draft = if text.len() > LONGEST_DRAFT { String::new() } else { text };
                effects
            }
            ProgramAction::Open { name, text } if is_binary(&text) => {
                self.refuse(Some(name), Fault::BadFile)
            }
            ProgramAction::Open { name, text } => {
                self.draft.clear();
                self.mark(Some(name), &text)
            }
            ProgramAction::BadFile { name, size } => {
                let is_large = size as usize > Limit::OUTPUT_BYTES;
                let fault =
                    if is_large { Error::TooLarge(Limit::Output).into() } else { Fault::BadFile };
                let name = if name.is_empty() { None } else { Some(name) };
                self.refuse(name, fault)
            }
            ProgramAction::Step { step } => {
                let Some(sheet) = &mut self.last else { return Effects::default() };
                sheet.turn_to(step);
                Effects { progressed: true, ..Topic::Step.into() }
            }
        }
    }

    fn mark(&mut self, name: Option<String>, output: &str) -> Effects {
        match self.cases.read(output) {
            Ok(found) => self.accept(Sheet::new(&self.cases, name, found).with_printed(output)),
            Err(error) => self.refuse(name, error.into()),
        }
    }

    fn refuse(&mut self, name: Option<String>, refusal: Fault) -> Effects {
        self.refused = Some(RefusedOutput { name, refusal });
        Effects::default()
    }

    /// Puts a marked output on screen. It counts as a try, unless it only repeats the last one.
    fn accept(&mut self, mut sheet: Sheet) -> Effects {
        sheet.turn_to_first_answered();
        let passed = sheet.judgement.passed();
        let count = sheet.answers.len();
        let answer = Answer {
            correct: passed == count,
            score: sheet.judgement.score(),
            answer: format!("{passed}/{count}"),
            mistake: sheet.judgement.mistake.map(Into::into),
        };
        if self.last.as_ref().is_none_or(|last| last.answers != sheet.answers) {
            self.record.add(&answer);
        }
        let before = self.last.replace(sheet);
        self.keep_better(before);
        self.refused = None;
        Effects { answer: Some(answer), progressed: true, ..Topic::Verdict.into() }
    }

    pub(crate) fn view(&self) -> ProgramView {
        let cases = &self.cases;
        let count = cases.inputs.len();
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
            sheet: self.last.as_ref().map(|sheet| sheet.view(cases)),
        }
    }

    /// Before the first output, it shows the example.
    pub(crate) fn stage(&self) -> Stage {
        match (self.shown_case(), self.cases.are_jumps()) {
            (Some(case), true) => case.web_stage().into(),
            (Some(case), false) => case.island_stage().into(),
            (None, true) => WebStage::new(Jump::example(), Shown::default(), true).into(),
            (None, false) => {
                IslandStage::new(Board::from_rows(EXAMPLE), Shown::default(), true).into()
            }
        }
    }

    /// The failure that is being looked at, or the last case if all pass.
    fn shown_case(&self) -> Option<ShownCase<'_>> {
        let sheet = self.last.as_ref()?;
        let case = sheet.failing_case(sheet.shown_failure).unwrap_or(sheet.answers.len() - 1);
        Some(ShownCase {
            input: &self.cases.inputs[case],
            answer: sheet.answers[case].as_deref(),
            problem: sheet.judgement.problems[case],
        })
    }
}

/// The case on the board.
struct ShownCase<'a> {
    input: &'a str,
    answer: Option<&'a str>,
    problem: Option<Remark>,
}

impl ShownCase<'_> {
    /// The jump, and where a wrong number would have landed.
    fn web_stage(&self) -> WebStage {
        let jump = jump_of(self.input).unwrap_or_else(Jump::example);
        let miss = match self.answer {
            Some(number) if self.problem == Some(WRONG) => {
                value_of(number).map(|length| length.max(0.0))
            }
            _ => None,
        };
        WebStage { miss, ..WebStage::new(jump, Shown::default(), true) }
    }

    /// The map with the program's route. The right route stays hidden, or it could be taken for that.
    fn island_stage(&self) -> IslandStage {
        let stage = IslandStage::new(Board::from_rows(self.input), Shown::default(), false);
        let Some(drawing) = self.answer.filter(|drawing| !drawing.is_empty()) else { return stage };
        let Some(best) = stage.board.length() else { return stage };
        // Marking has given up on a tangle, and drawing it must not search again.
        let mut budget =
            if self.problem == Some(UNREADABLE) { Budget::NONE } else { Budget::default() };
        match review_within(&stage.board, best, drawing, &mut budget) {
            // A route on another map would mean nothing on this one.
            Ok(review) if !review.is_of_another_map() => stage.with_review(review),
            _ => stage,
        }
    }
}
