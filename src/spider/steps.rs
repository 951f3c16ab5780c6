//! The steps of the working, which are also the hints in practice.

use super::jump::{Arrangement, Jump};
use crate::words::words;

words! {
    /// One page of the working.
    WorkStep {
        Sides = "sides",
        Spacing = "spacing",
        Angle = "angle",
        Cosine = "cosine",
        Law = "law",
        Root = "root",
        /// Why the law of cosines holds. It comes after the result, so that it can be left out.
        Altitude = "altitude",
        /// The result where there is no true triangle.
        Line = "line",
    }
}

words! {
    /// The part of the figure that a step speaks of.
    Light {
        Legs = "legs",
        Radials = "radials",
        Angle = "angle",
        Triangle = "triangle",
        Jump = "jump",
        Altitude = "altitude",
    }
}

use WorkStep::{Altitude, Angle, Cosine, Law, Line, Root, Sides, Spacing};

impl WorkStep {
    pub(super) fn light(self) -> Light {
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
    pub(super) fn is_result(self) -> bool {
        matches!(self, Root | Line)
    }
}

impl Jump {
    pub(super) fn steps(self) -> &'static [WorkStep] {
        match self.arrangement() {
            Arrangement::Triangle => &[Sides, Spacing, Angle, Cosine, Law, Root, Altitude],
            _ => &[Sides, Line],
        }
    }

    /// As a hint, `Line` gives its rule and not its sum.
    pub(super) fn hints(self) -> &'static [WorkStep] {
        match self.arrangement() {
            Arrangement::Triangle => &[Sides, Angle, Law],
            _ => &[Sides, Line],
        }
    }
}
