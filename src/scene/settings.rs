//! An element's attributes, and what those that both puzzles take say.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use tsify::Tsify;

use super::{Attribute, Layer, Shown, Tag, word, words};
use crate::error::excerpt;
use crate::fault::Fault;
use crate::random::Difficulty;

/// What an element is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    Explore,
    Practice,
    View,
    Program,
}

/// What an exercise asks. The order is part of stored assignments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Kind {
    Route,
    Grow,
    Storm,
    Jump,
    Find,
    /// For a round: each of its puzzle's challenges in turn.
    Challenges,
}

impl Kind {
    pub(crate) fn is_challenge(self) -> bool {
        !matches!(self, Self::Route | Self::Jump)
    }
}

/// How answers earn their point.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    IntoStaticStr,
    VariantArray,
    Tsify,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Marking {
    /// For play: tries and hints are free.
    #[default]
    Generous,
    /// For homework: only a right answer earns anything, and each wrong check and hint halves it.
    Strict,
}

/// What `hide` can leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Part {
    Toolbar,
    Explanation,
    Route,
    Result,
    Help,
}

/// An attribute's new value, or its removal.
pub(crate) type Change = (Attribute, Option<String>);

/// All that the host has set on an element.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attributes {
    values: Vec<(Attribute, String)>,
    /// Those of the last batch. A map that is set again takes the place of the user's drawing.
    changed: Vec<Attribute>,
}

impl Attributes {
    pub(crate) fn of(values: Vec<(Attribute, String)>) -> Self {
        Self { values, changed: Vec::new() }
    }

    /// Those of the `names` that are there.
    pub(crate) fn given(&self, names: &[Attribute]) -> Vec<(Attribute, String)> {
        names.iter().filter_map(|&name| Some((name, self.get(name)?.into()))).collect()
    }

    /// A misspelt one is strict, which gives nothing away.
    pub(crate) fn marking(&self, faults: &mut Vec<Fault>) -> Marking {
        let chosen = self.choose(Attribute::Marking, Marking::VARIANTS, faults).pop();
        chosen.unwrap_or(if self.get(Attribute::Marking).is_some() {
            Marking::Strict
        } else {
            Marking::Generous
        })
    }

    pub(crate) fn update(&mut self, changes: Vec<Change>) {
        self.changed.clear();
        for (name, value) in changes {
            let is_same_exercise = matches!(name, Attribute::Seed | Attribute::Difficulty)
                && self.raw(name) == value.as_deref();
            self.changed.extend((!is_same_exercise).then_some(name));
            self.values.retain(|(other, _)| *other != name);
            self.values.extend(value.map(|value| (name, value)));
        }
    }

    pub(crate) fn has_changed(&self, names: &[Attribute]) -> bool {
        names.iter().any(|name| self.changed.contains(name))
    }

    fn raw(&self, name: Attribute) -> Option<&str> {
        self.values.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }

    /// A blank one counts as absent.
    pub(crate) fn get(&self, name: Attribute) -> Option<&str> {
        self.raw(name).filter(|value| !value.trim().is_empty())
    }

    /// Any text is a seed, also a blank.
    pub(crate) fn seed(&self) -> Option<&str> {
        self.raw(Attribute::Seed).filter(|seed| !seed.is_empty())
    }

    /// The `choices` that an attribute names, in any case. Any other word adds to the `faults`.
    pub(crate) fn choose<Word: Copy + Into<&'static str>>(
        &self,
        name: Attribute,
        choices: &[Word],
        faults: &mut Vec<Fault>,
    ) -> Vec<Word> {
        let text = self.get(name).unwrap_or_default().to_ascii_lowercase();
        let given: Vec<&str> = text.split_whitespace().collect();
        let unknown =
            given.iter().find(|&&text| choices.iter().all(|&choice| word(choice) != text));
        faults.extend(unknown.map(|text| Fault::BadAttribute {
            name: word(name),
            value: excerpt(text),
            choices: words(choices, ", "),
        }));
        choices.iter().copied().filter(|&choice| given.contains(&word(choice))).collect()
    }

    /// From 0.
    fn step(&self) -> Result<usize, Fault> {
        let text = self.get(Attribute::Step).unwrap_or("1").trim();
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        // However many digits it has, a step past the last means the last.
        let step = text.parse().unwrap_or(usize::MAX).checked_sub(1);
        step.filter(|_| is_number).ok_or_else(|| Fault::BadStep { value: excerpt(text) })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// `None` if it is misspelt, which must not give away an exercise's answer.
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<String>,
    pub(crate) difficulty: Difficulty,
    /// `None` if it is misspelt, which must not set another exercise.
    pub(crate) kind: Option<Kind>,
    pub(crate) marking: Marking,
    pub(crate) hidden: Vec<Part>,
    pub(crate) shown: Shown,
    pub(crate) faults: Vec<Fault>,
}

impl Settings {
    /// The user may have changed what is `shown`. That stands, unless the host has just set it.
    pub(crate) fn read(tag: Tag, attributes: &Attributes, mut shown: Shown) -> Self {
        let mut faults = Vec::new();
        let modes = attributes.choose(Attribute::Mode, Mode::VARIANTS, &mut faults);
        let mode = faults.is_empty().then(|| modes.first().copied().unwrap_or(Mode::Explore));
        let kind = attributes.choose(Attribute::Task, tag.kinds(), &mut faults).pop();
        let kind = kind.or(attributes.get(Attribute::Task).is_none().then_some(tag.kinds()[0]));
        let marking = attributes.marking(&mut faults);
        let levels = attributes.choose(Attribute::Difficulty, Difficulty::VARIANTS, &mut faults);
        let hidden = attributes.choose(Attribute::Hide, Part::VARIANTS, &mut faults);
        let layers = attributes.choose(Attribute::Show, tag.layers(), &mut faults);
        let step = attributes.step().map_err(|fault| faults.push(fault)).unwrap_or(0);
        if attributes.has_changed(&[Attribute::Show]) {
            shown.layers = layers;
        }
        if attributes.has_changed(&[Attribute::Step]) {
            shown.step = step;
        }
        if attributes.has_changed(&[Attribute::Covered]) {
            shown.cover(attributes.raw(Attribute::Covered).is_some());
        }
        let difficulty = levels.first().copied().unwrap_or(Difficulty::Medium);
        Self {
            mode,
            seed: attributes.seed().map(Into::into),
            difficulty,
            kind,
            marking,
            hidden,
            shown,
            faults,
        }
    }

    pub(crate) fn hides(&self, part: Part) -> bool {
        self.hidden.contains(&part)
    }

    /// These settings as attributes, without those at their default.
    pub(crate) fn attributes(&self) -> Vec<(Attribute, String)> {
        // A misspelt mode is passed on as the one that gives nothing away.
        let mode = self.mode.unwrap_or(Mode::Practice);
        let is_figure = matches!(mode, Mode::Explore | Mode::View);
        let Shown { layers, step, covered, .. } = &self.shown;
        let has_steps = self.shown.has(Layer::Proof) || self.shown.has(Layer::Working);
        let all = [
            (mode != Mode::Explore, Attribute::Mode, word(mode).to_owned()),
            (
                !is_figure && self.marking == Marking::Strict,
                Attribute::Marking,
                word(self.marking).into(),
            ),
            (is_figure && *covered, Attribute::Covered, String::new()),
            (!self.hidden.is_empty(), Attribute::Hide, words(&self.hidden, " ")),
            (is_figure && !layers.is_empty(), Attribute::Show, words(layers, " ")),
            (is_figure && has_steps && *step > 0, Attribute::Step, (step + 1).to_string()),
        ];
        all.into_iter().filter(|entry| entry.0).map(|(_, name, value)| (name, value)).collect()
    }
}
