//! The jump's length by the law of cosines, exactly and as a number.

use std::f64::consts::TAU;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::web::{Point, Web};
use crate::{Error, surd};

/// The straight line from the spider to the fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = "{ distance: number; text: string; a: number; b: number; angle: number }")
)]
pub struct Jump {
    pub(crate) web: Web,
    pub(crate) spider: Point,
    pub(crate) fly: Point,
}

/// How the spider, the fly and the centre lie. Only a true triangle needs trigonometry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    SamePoint,
    Centre,
    SameRadial,
    Opposite,
    Triangle,
}

/// What the calculation starts from. None of it gives the result away.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Working {
    /// Which explanation applies.
    pub arrangement: Arrangement,
    /// The spider's ring, then the fly's.
    pub rings: [i32; 2],
    /// The gaps between their radials, the shorter way round.
    pub gaps: i32,
    /// `None` unless it has a form in √2 or √3.
    pub exact_cosine: Option<String>,
    /// cos θ as a number.
    pub cosine: f64,
}

impl Web {
    /// The jump between two named points.
    ///
    /// # Errors
    ///
    /// If either is not a point of this web.
    pub fn jump(self, spider: &str, fly: &str) -> Result<Jump, Error> {
        Ok(Jump { web: self, spider: self.point(spider)?, fly: self.point(fly)? })
    }
}

impl Jump {
    /// The puzzle's worked example.
    pub(crate) fn example() -> Self {
        let web = Web::default();
        let [spider, fly] = web.example();
        Self { web, spider, fly }
    }

    /// Where the spider is, and where the fly is.
    pub fn ends(self) -> [Point; 2] {
        [self.spider, self.fly]
    }

    /// The length of the jump. It is exact wherever it is a whole number.
    pub fn distance(self) -> f64 {
        self.distance_if(self.cosine())
    }

    /// The length in its simplest exact form: `5`, `2√2`, `√(13 + 6√2)`, or `√(13 − 12·cos 72°)`
    /// where the cosine has no form in √2 or √3.
    pub fn exact(self) -> String {
        let Some((whole, times, radicand)) = self.exact_square() else {
            return format!("√({})", self.square());
        };
        let divides =
            |factor: &i32| whole % (factor * factor) == 0 && times % (factor * factor) == 0;
        let factor = (1..=whole.isqrt()).rev().find(divides).unwrap_or(1);
        let rest = surd::sum(whole / (factor * factor), times / (factor * factor), radicand);
        match (whole, times) {
            (0, _) => rest,
            (_, 0) => surd::multiple(factor as u32, &rest),
            _ => surd::multiple(factor as u32, &format!("({rest})")),
        }
    }

    /// The sides a and b: the spider's ring, then the fly's.
    pub(crate) fn rings(self) -> [i32; 2] {
        [self.spider.ring, self.fly.ring]
    }

    /// The angle between those sides, from 0 to 180. It is 0 if one of them has no length.
    pub(crate) fn degrees(self) -> f64 {
        if self.rings().contains(&0) {
            return 0.0;
        }
        f64::from(360 * self.gaps()) / f64::from(self.web.radials)
    }

    /// The gaps between their radials, the shorter way round.
    pub(crate) fn gaps(self) -> i32 {
        self.web.turn(self.spider, self.fly).abs()
    }

    pub(crate) fn cosine_of(self, gaps: i32) -> f64 {
        (TAU * f64::from(gaps) / f64::from(self.web.radials)).cos()
    }

    /// What `cos` gives if it takes the angle's degrees for radians.
    pub(crate) fn cosine_in_wrong_unit(self, gaps: i32) -> f64 {
        (360.0 * f64::from(gaps) / f64::from(self.web.radials)).cos()
    }

    /// False for a straight line and for a right angle.
    pub(crate) fn needs_cosine(self) -> bool {
        self.arrangement() == Arrangement::Triangle && 4 * self.gaps() != self.web.radials
    }

    pub(crate) fn cosine(self) -> f64 {
        match self.exact_cosine() {
            Some((halves, radicand)) => f64::from(halves) * f64::from(radicand).sqrt() / 2.0,
            None => self.cosine_of(self.gaps()),
        }
    }

    /// The law of cosines.
    pub(crate) fn distance_if(self, cosine: f64) -> f64 {
        let (squares, product) = self.terms();
        (f64::from(squares) - f64::from(2 * product) * cosine).max(0.0).sqrt()
    }

    /// a² + b², and ab.
    fn terms(self) -> (i32, i32) {
        let [a, b] = self.rings();
        (a * a + b * b, a * b)
    }

    /// cos θ as `halves·√radicand / 2`.
    fn exact_cosine(self) -> Option<(i32, i32)> {
        let turn = 360 * self.gaps();
        let degrees = (turn % self.web.radials == 0).then_some(turn / self.web.radials)?;
        let (halves, radicand) = match degrees.min(180 - degrees) {
            0 => (2, 1),
            30 => (1, 3),
            45 => (1, 2),
            60 => (1, 1),
            90 => (0, 1),
            _ => return None,
        };
        Some((if degrees > 90 { -halves } else { halves }, radicand))
    }

    /// The length's square as `whole + times·√radicand`.
    fn exact_square(self) -> Option<(i32, i32, i32)> {
        let (squares, product) = self.terms();
        Some(match if product == 0 { (0, 1) } else { self.exact_cosine()? } {
            (halves, 1) => (squares - product * halves, 0, 1),
            (halves, radicand) => (squares, -product * halves, radicand),
        })
    }

    pub(crate) fn square(self) -> String {
        if let Some((whole, times, radicand)) = self.exact_square() {
            return surd::sum(whole, times, radicand);
        }
        let (squares, product) = self.terms();
        format!("{squares} − {}·{}", 2 * product, self.cos_theta())
    }

    fn cos_theta(self) -> String {
        let theta = self.angle(self.gaps());
        if theta.contains('/') { format!("cos({theta})") } else { format!("cos {theta}") }
    }

    /// The angle across so many gaps: `135°`, or `720°/7`.
    pub(crate) fn angle(self, gaps: i32) -> String {
        let (turn, radials) = (360 * gaps, self.web.radials);
        let common = (1..=radials).rev().find(|n| turn % n == 0 && radials % n == 0).unwrap_or(1);
        match (turn / common, radials / common) {
            (degrees, 1) => format!("{degrees}°"),
            (degrees, parts) => format!("{degrees}°/{parts}"),
        }
    }

    pub(crate) fn arrangement(self) -> Arrangement {
        match self.gaps() {
            _ if self.spider == self.fly => Arrangement::SamePoint,
            _ if self.spider.ring == 0 || self.fly.ring == 0 => Arrangement::Centre,
            0 => Arrangement::SameRadial,
            gaps if 2 * gaps == self.web.radials => Arrangement::Opposite,
            _ => Arrangement::Triangle,
        }
    }

    /// Whether the shorter way round passes from the last radial to A.
    pub(crate) fn crosses_the_top(self) -> bool {
        (self.spider.radial - self.fly.radial).abs() > self.gaps()
    }

    pub(crate) fn working(self) -> Working {
        let exact_cosine = self.exact_cosine().map(|(halves, radicand)| match (halves, radicand) {
            (-1 | 1, 1) => format!("{}/2", surd::sum(halves, 0, 1)),
            (_, 1) => surd::sum(halves / 2, 0, 1),
            _ => format!("{}/2", surd::sum(0, halves, radicand)),
        });
        Working {
            arrangement: self.arrangement(),
            rings: self.rings(),
            gaps: self.gaps(),
            exact_cosine,
            cosine: self.cosine(),
        }
    }
}

/// As its `distance`, the exact form as `text`, and the sides `a` and `b` with their `angle`.
impl Serialize for Jump {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [a, b] = self.rings();
        let mut fields = serializer.serialize_struct("Jump", 5)?;
        fields.serialize_field("distance", &self.distance())?;
        fields.serialize_field("text", &self.exact())?;
        fields.serialize_field("a", &a)?;
        fields.serialize_field("b", &b)?;
        fields.serialize_field("angle", &self.degrees())?;
        fields.end()
    }
}

#[cfg(test)]
mod tests;
