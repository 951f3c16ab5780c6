//! The steps of the working, which are also the hints in practice.

use serde::Serialize;
use tsify::Tsify;

use crate::spider::jump::{Arrangement, Jump};
use WorkStep::{Altitude, Angle, Cosine, Law, Line, Root, Sides, Spacing};

/// One page of the working.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum WorkStep {
    Sides,
    Spacing,
    Angle,
    Cosine,
    Law,
    Root,
    /// Why the law of cosines holds. It comes after the result, so that it can be left out.
    Altitude,
    /// The result where there is no true triangle.
    Line,
}

/// The part of the figure that a step speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Light {
    Legs,
    Radials,
    Angle,
    Triangle,
    Jump,
    Altitude,
}

impl WorkStep {
    pub(crate) fn light(self) -> Light {
        match self {
            Sides => Light::Legs,
            Spacing => Light::Radials,
            Angle | Cosine => Light::Angle,
            Law => Light::Triangle,
            Root | Line => Light::Jump,
            Altitude => Light::Altitude,
        }
    }

    /// Such a step is held back while the answer is covered.
    pub(crate) fn is_result(self) -> bool {
        matches!(self, Root | Line)
    }
}

impl Jump {
    pub(crate) fn steps(self) -> &'static [WorkStep] {
        match self.arrangement() {
            Arrangement::Triangle => &[Sides, Spacing, Angle, Cosine, Law, Root, Altitude],
            _ => &[Sides, Line],
        }
    }

    /// As a hint, `Line` gives its rule and not its sum.
    pub(crate) fn hints(self) -> &'static [WorkStep] {
        match self.arrangement() {
            Arrangement::Triangle => &[Sides, Angle, Law],
            _ => &[Sides, Line],
        }
    }
}
