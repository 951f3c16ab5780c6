//! Exact lengths.

use std::f64::consts::SQRT_2;
use std::fmt;
use std::ops::{Add, Sub};

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::cell::{Cell, loop_steps};

/// The exact length `straight + diagonal·√2`.
///
/// As √2 is irrational, equal lengths have equal pairs. A difference may have negative parts.
///
/// ```
/// let length = shortway::Length { straight: 10, diagonal: 13 };
/// assert_eq!(length.to_string(), "10 + 13√2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = "{ straight: number; diagonal: number; value: number; text: string }")
)]
pub struct Length {
    /// The number of steps of length 1.
    pub straight: i32,
    /// The number of steps of length √2.
    pub diagonal: i32,
}

impl Length {
    /// The length as a decimal number.
    ///
    /// ```
    /// let length = shortway::Length { straight: 2, diagonal: 4 };
    /// assert_eq!(format!("{:.2}", length.value()), "7.66");
    /// ```
    pub fn value(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }

    /// The shortest way between two cells over open water.
    pub(crate) fn between(from: Cell, to: Cell) -> Self {
        let way = to - from;
        let diagonal = way.down.abs().min(way.right.abs());
        Self { straight: way.steps() - diagonal, diagonal }
    }

    pub(crate) fn of_path(cells: &[Cell]) -> Self {
        Self::sum(cells.windows(2).map(|step| (step[0], step[1])))
    }

    pub(crate) fn of_loop(cells: &[Cell]) -> Self {
        Self::sum(loop_steps(cells))
    }

    fn sum(steps: impl Iterator<Item = (Cell, Cell)>) -> Self {
        steps.fold(Self::default(), |sum, (from, to)| sum + Self::between(from, to))
    }

    /// A change of length with its sign in front: `+0`, `+√2`, `−(2 − √2)`.
    pub(crate) fn signed(self) -> String {
        let is_negative = self.value() < 0.0;
        let sign = if is_negative { '−' } else { '+' };
        let size = if is_negative { Self::default() - self } else { self };
        let has_two_terms = size.straight != 0 && size.diagonal != 0;
        if has_two_terms { format!("{sign}({size})") } else { format!("{sign}{size}") }
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { straight: self.straight + other.straight, diagonal: self.diagonal + other.diagonal }
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { straight: self.straight - other.straight, diagonal: self.diagonal - other.diagonal }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::surd::sum(self.straight, self.diagonal, 2))
    }
}

/// With its `value` and its `text`.
impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Length", 4)?;
        fields.serialize_field("straight", &self.straight)?;
        fields.serialize_field("diagonal", &self.diagonal)?;
        fields.serialize_field("value", &self.value())?;
        fields.serialize_field("text", &self.to_string())?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use super::Length;

    #[test]
    fn a_change_of_length_shows_its_sign() {
        let signed = |straight, diagonal| Length { straight, diagonal }.signed();
        assert_eq!([signed(0, 0), signed(0, 1), signed(-2, 0)], ["+0", "+√2", "−2"]);
        assert_eq!(
            [signed(2, -1), signed(-2, 2), signed(-2, 1)],
            ["+(2 − √2)", "+(2√2 − 2)", "−(2 − √2)"]
        );
    }
}
