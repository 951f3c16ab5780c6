//! An element's attributes as the host has set them, and how their text is read.

use strum::VariantArray;

use super::{Attribute, Marking, word, words};
use crate::error::excerpt;
use crate::fault::Fault;

/// An attribute's new value, or its removal.
pub(crate) type AttributeChange = (Attribute, Option<String>);

/// All that the host has set on an element.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attributes {
    values: Vec<(Attribute, String)>,
    /// Those that the last batch has set, even to the same value: setting a map again replaces the
    /// user's drawing. A seed or a difficulty counts only if its value is new.
    changed: Vec<Attribute>,
}

impl Attributes {
    pub(crate) fn of(values: Vec<(Attribute, String)>) -> Self {
        Self { values, changed: Vec::new() }
    }

    /// Those of the `names` that are set, with their values.
    pub(crate) fn given(&self, names: &[Attribute]) -> Vec<(Attribute, String)> {
        names.iter().filter_map(|&name| Some((name, self.get(name)?.into()))).collect()
    }

    /// A misspelt marking counts as strict, which gives nothing away.
    pub(crate) fn marking(&self, faults: &mut Vec<Fault>) -> Marking {
        if self.get(Attribute::Marking).is_none() {
            return Marking::Generous;
        }
        self.choose(Attribute::Marking, Marking::VARIANTS, faults).pop().unwrap_or(Marking::Strict)
    }

    pub(crate) fn update(&mut self, changes: Vec<AttributeChange>) {
        self.changed.clear();
        for (name, value) in changes {
            let is_same_exercise = matches!(name, Attribute::Seed | Attribute::Difficulty)
                && self.raw(name) == value.as_deref();
            if !is_same_exercise {
                self.changed.push(name);
            }
            self.values.retain(|(other, _)| *other != name);
            if let Some(value) = value {
                self.values.push((name, value));
            }
        }
    }

    /// Whether the last batch has set or removed any of them.
    pub(crate) fn has_changed(&self, names: &[Attribute]) -> bool {
        names.iter().any(|name| self.changed.contains(name))
    }

    /// For an attribute that needs no value, such as `covered`.
    pub(super) fn is_present(&self, name: Attribute) -> bool {
        self.raw(name).is_some()
    }

    fn raw(&self, name: Attribute) -> Option<&str> {
        self.values.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }

    /// A blank one counts as absent.
    pub(crate) fn get(&self, name: Attribute) -> Option<&str> {
        self.raw(name).filter(|value| !value.trim().is_empty())
    }

    /// Any text but the empty one is a seed, even a space.
    pub(crate) fn seed(&self) -> Option<&str> {
        self.raw(Attribute::Seed).filter(|seed| !seed.is_empty())
    }

    /// The `choices` that an attribute names, in upper or lower case. They keep the order of `choices`.
    /// The first unknown word adds to the `faults`.
    pub(crate) fn choose<Word: Copy + Into<&'static str>>(
        &self,
        name: Attribute,
        choices: &[Word],
        faults: &mut Vec<Fault>,
    ) -> Vec<Word> {
        let text = self.get(name).unwrap_or_default().to_ascii_lowercase();
        let given: Vec<&str> = text.split_whitespace().collect();
        let is_choice = |text: &str| choices.iter().any(|&choice| word(choice) == text);
        if let Some(unknown) = given.iter().find(|text| !is_choice(text)) {
            faults.push(Fault::BadAttribute {
                name: word(name),
                value: excerpt(unknown),
                choices: words(choices, ", "),
            });
        }
        choices.iter().copied().filter(|&choice| given.contains(&word(choice))).collect()
    }

    /// The attribute counts from 1, and the result from 0.
    pub(super) fn step(&self) -> Result<usize, Fault> {
        let text = self.get(Attribute::Step).unwrap_or("1").trim();
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        // However many digits it has, a step past the last means the last.
        let number = text.parse().unwrap_or(usize::MAX);
        if !is_number || number == 0 {
            return Err(Fault::BadStep { value: excerpt(text) });
        }
        Ok(number - 1)
    }
}
