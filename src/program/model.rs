//! A puzzle's model, together with the programming exercise that `mode="program"` puts in its place.

use super::assignment::{Assignment, ProgramState, ProgramView};
use super::jumps::number;
use crate::island::model::IslandModel;
use crate::model::{Action, Effects, Exercises, Model, OnScreen};
use crate::scene::{Attribute, Mode, Scene, Settings, Tag};
use crate::spider::model::SpiderModel;
use crate::words::Word;

/// A model that can draw a case of the input.
pub(crate) trait Puzzle: Model + Default {
    const TAG: Tag;
    /// The case that the task's text shows.
    const EXAMPLE: &str;

    fn show_case(&mut self, input: &str);
    /// `None` if there is nothing to draw. Our own answer is then not drawn in its place.
    fn show_answer(&mut self, answer: Option<&str>);
}

impl Puzzle for IslandModel {
    const TAG: Tag = Tag::Island;
    const EXAMPLE: &str = "....../.####./......";

    fn show_case(&mut self, input: &str) {
        self.set(Attribute::Map, Some(input));
    }

    fn show_answer(&mut self, answer: Option<&str>) {
        self.set(Attribute::Hide, Some("route result"));
        self.set(Attribute::Route, answer);
        if self.settings().fault().is_some() {
            self.set(Attribute::Route, None);
        }
    }
}

impl Puzzle for SpiderModel {
    const TAG: Tag = Tag::Spider;
    const EXAMPLE: &str = "H3 E2";

    fn show_case(&mut self, input: &str) {
        let (spider, fly) = input.split_once(' ').unzip();
        self.set(Attribute::Spider, spider);
        self.set(Attribute::Fly, fly);
    }

    fn show_answer(&mut self, answer: Option<&str>) {
        self.landing = answer.and_then(number).map(|length| length.max(0.0));
    }
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(untagged))]
pub(crate) enum EitherState<Practice> {
    Practice(Practice),
    Program(ProgramState),
}

#[derive(Default)]
pub(crate) struct Programmable<P> {
    /// It takes every attribute, and so is ready for a change of mode.
    own: P,
    assignments: Exercises<Assignment>,
    /// In program mode, the case on screen.
    case: Option<Box<P>>,
}

impl<P: Puzzle> Programmable<P> {
    /// The model whose figure is on screen.
    pub(crate) fn shown(&self) -> &P {
        self.case.as_deref().unwrap_or(&self.own)
    }

    /// `None` in program mode.
    pub(crate) fn puzzle(&self) -> Option<&P> {
        self.case.is_none().then_some(&self.own)
    }

    pub(crate) fn program_view(&self) -> Option<ProgramView> {
        self.assignment().map(Assignment::view)
    }

    fn seed(&self) -> String {
        self.own.settings().seed.clone().unwrap_or_default()
    }

    fn assignment(&self) -> Option<&Assignment> {
        self.case.as_ref().and_then(|_| self.assignments.get(&self.seed()))
    }

    fn begin(&mut self, seed: &String) -> Option<&mut Assignment> {
        if self.assignments.get(seed).is_none() {
            self.assignments.insert(Assignment::new(P::TAG, seed)?, &self.seed());
        }
        self.assignments.get_mut(seed)
    }

    /// Shows the failure that is being looked at, or the last case if all pass, or else the example.
    fn refresh(&mut self) {
        self.case = None;
        if self.own.settings().mode != Some(Mode::Program) {
            return;
        }
        let (seed, mut case) = (self.seed(), Box::<P>::default());
        case.set(Attribute::Mode, Some(Mode::Program.name()));
        match self.begin(&seed).map(|work| (&work.cases.inputs, work.sheet())) {
            // The puzzle's own model words the refusal.
            None => case.set(Attribute::Seed, Some(&seed)),
            Some((_, None)) => case.show_case(P::EXAMPLE),
            Some((inputs, Some(sheet))) => {
                let failing = sheet.failing_case(sheet.at);
                let place = failing.unwrap_or(inputs.len() - 1);
                let code = sheet.judgement.problems[place].as_ref().map(|problem| problem.code);
                case.show_case(&inputs[place]);
                if failing.is_some() || P::TAG == Tag::Island {
                    // A route on another map would mean nothing on this one.
                    let answer = sheet.answers[place].as_deref();
                    case.show_answer(answer.filter(|_| code != Some("map-changed")));
                }
            }
        }
        self.case = Some(case);
    }
}

impl<P: Puzzle> Model for Programmable<P> {
    type View = P::View;
    type State = EitherState<P::State>;

    fn set(&mut self, name: Attribute, value: Option<&str>) {
        self.own.set(name, value);
        if matches!(name, Attribute::Mode | Attribute::Seed) {
            self.refresh();
        }
    }

    fn settle(&mut self) {
        self.own.settle();
    }

    fn restore(&mut self, state: Self::State) {
        match state {
            EitherState::Practice(state) => self.own.restore(state),
            EitherState::Program(state) if state.program == P::TAG => {
                if let Some(assignment) = self.begin(&state.seed) {
                    assignment.restore(state);
                }
                self.refresh();
            }
            EitherState::Program(_) => {}
        }
    }

    fn act(&mut self, action: Action) -> Effects {
        if self.case.is_none() {
            return self.own.act(action);
        }
        let is_typing = matches!(action, Action::Type(_));
        let effects = self.assignments.get_mut(&self.seed()).map(|work| work.apply(action));
        if !is_typing {
            self.refresh();
        }
        effects.unwrap_or_default()
    }

    fn settings(&self) -> &Settings {
        self.shown().settings()
    }

    fn view(&self) -> P::View {
        self.shown().view()
    }

    fn on_screen(&self) -> OnScreen {
        self.shown().on_screen()
    }

    fn scene(&self) -> Scene {
        if self.case.is_none() {
            return self.own.scene();
        }
        let mut attributes = vec![(Attribute::Mode, Mode::Program.name().to_owned())];
        attributes.extend(self.own.settings().seed.clone().map(|seed| (Attribute::Seed, seed)));
        Scene { tag: P::TAG, attributes }
    }

    fn state(&self) -> Option<Self::State> {
        let program = self.assignment().map(|work| EitherState::Program(work.state()));
        program.or_else(|| self.own.state().map(EitherState::Practice))
    }

    fn score(&self) -> Option<f64> {
        self.assignment().map_or_else(|| self.own.score(), |work| work.record.best(false))
    }
}

#[cfg(test)]
mod tests;
