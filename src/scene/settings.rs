//! The attributes that both puzzles take.

use super::{Attribute, Tag};
use crate::error::excerpt;
use crate::model::Fault;
use crate::random::Difficulty;
use crate::words::{Word, joined, words};

words! {
    /// What an element is for.
    Mode {
        Explore = "explore",
        Practice = "practice",
        View = "view",
        Program = "program",
    }
}

words! {
    /// What `hide` can leave out.
    Part {
        Toolbar = "toolbar",
        Explanation = "explanation",
        Route = "route",
        Result = "result",
        Help = "help",
    }
}

words! {
    /// What `show` can add to a figure.
    Layer {
        Fences = "fences",
        Corridor = "corridor",
        FreeLand = "free-land",
        Proof = "proof",
        Triangle = "triangle",
        Working = "working",
        Walk = "walk",
    }
}

/// The layers that are on, and the step of the explanation among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shown {
    pub(crate) layers: Vec<Layer>,
    /// From 0. It may lie past the last step, which then stands for it.
    pub(crate) step: usize,
}

impl Shown {
    pub(crate) fn has(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    pub(crate) fn switch(&mut self, layer: Layer, on: bool) {
        let is_on = |other: &Layer| if *other == layer { on } else { self.has(*other) };
        self.layers = Layer::ALL.iter().copied().filter(is_on).collect();
    }

    /// The step from 0, if the explanation `layer` is open and has so many `steps` to show.
    pub(crate) fn step_of(&self, layer: Layer, steps: usize) -> Option<usize> {
        (self.has(layer) && steps > 0).then(|| self.step.min(steps - 1))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    tag: Tag,
    /// `None` if it is misspelt, which must not give away an exercise's answer.
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<String>,
    pub(crate) difficulty: Difficulty,
    pub(crate) covered: bool,
    /// Once there has been a cover switch it stays, so that it does not vanish under the finger.
    pub(crate) has_been_covered: bool,
    pub(crate) hidden: Vec<Part>,
    pub(crate) shown: Shown,
    faults: Vec<(Attribute, Fault)>,
}

impl Settings {
    pub(crate) fn new(tag: Tag) -> Self {
        Self {
            tag,
            mode: Some(Mode::Explore),
            seed: None,
            difficulty: Difficulty::Medium,
            covered: false,
            has_been_covered: false,
            hidden: Vec::new(),
            shown: Shown::default(),
            faults: Vec::new(),
        }
    }

    /// Ignores the attributes that belong to one puzzle.
    pub(crate) fn set(&mut self, name: Attribute, value: Option<&str>) {
        let text = value.unwrap_or_default();
        match name {
            Attribute::Seed => self.seed = Some(text.to_owned()).filter(|seed| !seed.is_empty()),
            Attribute::Covered => self.cover(value.is_some()),
            Attribute::Mode => {
                let chosen = self.words(name, text, Mode::ALL).first().copied();
                self.mode = self.fault_of(name).is_none().then(|| chosen.unwrap_or(Mode::Explore));
            }
            Attribute::Difficulty => {
                let chosen = self.words(name, text, Difficulty::ALL).first().copied();
                self.difficulty = chosen.unwrap_or(Difficulty::Medium);
            }
            Attribute::Hide => self.hidden = self.words(name, text, Part::ALL),
            Attribute::Show => self.shown.layers = self.words(name, text, self.tag.layers()),
            Attribute::Step => {
                let text = text.trim();
                let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
                // However many digits it has, a step past the last means the last.
                let step = text.parse().unwrap_or(if text.is_empty() { 1 } else { usize::MAX });
                let is_step = is_number && step > 0;
                self.shown.step = if is_step { step - 1 } else { 0 };
                self.blame(name, (!is_step).then(|| Fault::BadStep { value: excerpt(text) }));
            }
            _ => {}
        }
    }

    /// The `choices` that the text names. Any other word is a fault.
    pub(crate) fn words<W: Word + PartialEq>(
        &mut self,
        name: Attribute,
        text: &str,
        choices: &[W],
    ) -> Vec<W> {
        let text = text.to_ascii_lowercase();
        let words = || text.split_whitespace();
        let unknown = words().find(|word| choices.iter().all(|choice| choice.name() != *word));
        let fault = |word| Fault::BadAttribute {
            name,
            value: excerpt(word),
            choices: joined(choices, ", "),
        };
        self.blame(name, unknown.map(fault));
        choices.iter().copied().filter(|choice| words().any(|word| word == choice.name())).collect()
    }

    pub(crate) fn cover(&mut self, covered: bool) {
        self.covered = covered;
        self.has_been_covered |= covered;
    }

    pub(crate) fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    /// Records what is wrong with an attribute, or that nothing is.
    pub(crate) fn blame(&mut self, name: Attribute, fault: Option<Fault>) {
        self.faults.retain(|(other, _)| *other != name);
        self.faults.extend(fault.map(|fault| (name, fault)));
    }

    pub(crate) fn fault_of(&self, name: Attribute) -> Option<&Fault> {
        self.faults.iter().find(|(other, _)| *other == name).map(|(_, fault)| fault)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.faults.first().map(|(_, fault)| fault)
    }

    /// These settings as attributes, without those at their default.
    pub(crate) fn attributes(&self) -> Vec<(Attribute, String)> {
        // A misspelt mode is passed on as the one that gives nothing away.
        let mode = self.mode.unwrap_or(Mode::Practice);
        let is_figure = matches!(mode, Mode::Explore | Mode::View);
        let Shown { layers, step } = &self.shown;
        let has_steps = self.shown.has(Layer::Proof) || self.shown.has(Layer::Working);
        let all = [
            (mode != Mode::Explore, Attribute::Mode, mode.name().to_owned()),
            (is_figure && self.covered, Attribute::Covered, String::new()),
            (!self.hidden.is_empty(), Attribute::Hide, joined(&self.hidden, " ")),
            (is_figure && !layers.is_empty(), Attribute::Show, joined(layers, " ")),
            (is_figure && has_steps && *step > 0, Attribute::Step, (step + 1).to_string()),
        ];
        all.into_iter().filter(|entry| entry.0).map(|(_, name, value)| (name, value)).collect()
    }
}
