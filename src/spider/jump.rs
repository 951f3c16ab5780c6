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

/// The number `halves·√radicand / 2`.
#[derive(Clone, Copy)]
struct ExactCosine {
    halves: i32,
    radicand: i32,
}

impl ExactCosine {
    fn value(self) -> f64 {
        f64::from(self.halves) * f64::from(self.radicand).sqrt() / 2.0
    }

    /// Such as `−1`, `1/2` or `√3/2`.
    fn text(self) -> String {
        let Self { halves, radicand } = self;
        if radicand != 1 {
            format!("{}/2", surd::sum(0, halves, radicand))
        } else if halves % 2 == 0 {
            surd::sum(halves / 2, 0, 1)
        } else {
            format!("{}/2", surd::sum(halves, 0, 1))
        }
    }
}

/// The number `whole + times·√radicand`.
struct ExactSquare {
    whole: i32,
    times: i32,
    radicand: i32,
}

impl Web {
    /// The jump between two named points.
    ///
    /// ```
    /// let web = shortway::Web::default();
    /// assert_eq!(web.jump("A3", "C4")?.distance(), 5.0);
    /// assert!(web.jump("A3", "Z4").is_err());
    /// # Ok::<(), shortway::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If either is not a point of this web.
    pub fn jump(self, spider: &str, fly: &str) -> Result<Jump, Error> {
        Ok(Jump { web: self, spider: self.point(spider)?, fly: self.point(fly)? })
    }

    /// From every point to every point, itself included.
    pub(crate) fn jumps(self) -> Vec<Jump> {
        let from = |spider| self.points().map(move |fly| Jump { web: self, spider, fly });
        self.points().flat_map(from).collect()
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
    ///
    /// ```
    /// let web = shortway::Web::default();
    /// assert_eq!(web.jump("H3", "E2")?.ends(), [web.point("H3")?, web.point("E2")?]);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn ends(self) -> [Point; 2] {
        [self.spider, self.fly]
    }

    /// The length of the jump. It is exact wherever it is a whole number.
    ///
    /// ```
    /// let jump = shortway::Web::default().jump("H3", "E2")?;
    /// assert_eq!(format!("{:.2}", jump.distance()), "4.64");
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn distance(self) -> f64 {
        self.distance_if(self.cosine())
    }

    /// The length in its simplest exact form: `5`, `2√2`, `√(13 + 6√2)`, or `√(13 − 12·cos 72°)`
    /// where the cosine has no form in √2 or √3.
    ///
    /// ```
    /// use shortway::Web;
    ///
    /// assert_eq!(Web::default().jump("A2", "C2")?.exact(), "2√2");
    /// assert_eq!(Web::new(4, 5)?.jump("A2", "B3")?.exact(), "√(13 − 12·cos 72°)");
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn exact(self) -> String {
        let Some(ExactSquare { whole, times, radicand }) = self.exact_square() else {
            return format!("√({})", self.square());
        };
        // The largest square that divides both parts comes out of the root.
        let divides =
            |factor: &i32| whole % (factor * factor) == 0 && times % (factor * factor) == 0;
        let factor = (1..=whole.isqrt()).rev().find(divides).unwrap_or(1);
        let square = factor * factor;
        let rest = surd::sum(whole / square, times / square, radicand);
        match (whole, times) {
            // The spider is on the fly.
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

    /// The cosine of the angle across so many gaps.
    pub(crate) fn cosine_of(self, gaps: i32) -> f64 {
        (TAU * f64::from(gaps) / f64::from(self.web.radials)).cos()
    }

    /// What `cos` gives if it takes the angle's degrees for radians.
    pub(crate) fn cosine_in_wrong_unit(self, gaps: i32) -> f64 {
        (360.0 * f64::from(gaps) / f64::from(self.web.radials)).cos()
    }

    /// False for a straight line and for a right angle.
    pub(crate) fn needs_cosine(self) -> bool {
        let is_right_angle = 4 * self.gaps() == self.web.radials;
        self.arrangement() == Arrangement::Triangle && !is_right_angle
    }

    /// cos θ, from its exact form where it has one, so that whole lengths come out whole.
    pub(crate) fn cosine(self) -> f64 {
        match self.exact_cosine() {
            Some(cosine) => cosine.value(),
            None => self.cosine_of(self.gaps()),
        }
    }

    /// The law of cosines, with this value for cos θ.
    pub(crate) fn distance_if(self, cosine: f64) -> f64 {
        let (squares, product) = self.terms();
        (f64::from(squares) - f64::from(2 * product) * cosine).max(0.0).sqrt()
    }

    /// a² + b², and ab.
    fn terms(self) -> (i32, i32) {
        let [a, b] = self.rings();
        (a * a + b * b, a * b)
    }

    /// `None` unless cos θ has a form in √2 or √3.
    fn exact_cosine(self) -> Option<ExactCosine> {
        let has_whole_degrees = 360 * self.gaps() % self.web.radials == 0;
        if !has_whole_degrees {
            return None;
        }
        let degrees = 360 * self.gaps() / self.web.radials;
        // cos θ = −cos(180° − θ)
        let sign = if degrees > 90 { -1 } else { 1 };
        match degrees.min(180 - degrees) {
            0 => Some(ExactCosine { halves: 2 * sign, radicand: 1 }),
            30 => Some(ExactCosine { halves: sign, radicand: 3 }),
            45 => Some(ExactCosine { halves: sign, radicand: 2 }),
            60 => Some(ExactCosine { halves: sign, radicand: 1 }),
            90 => Some(ExactCosine { halves: 0, radicand: 1 }),
            _ => None,
        }
    }

    /// The length's square, a² + b² − 2ab·cos θ, where it can be written without the cosine.
    fn exact_square(self) -> Option<ExactSquare> {
        let (squares, product) = self.terms();
        if product == 0 {
            return Some(ExactSquare { whole: squares, times: 0, radicand: 1 });
        }
        let ExactCosine { halves, radicand } = self.exact_cosine()?;
        if radicand == 1 {
            Some(ExactSquare { whole: squares - product * halves, times: 0, radicand })
        } else {
            Some(ExactSquare { whole: squares, times: -product * halves, radicand })
        }
    }

    /// The length's square as text: `13 + 6√2`, or `13 − 12·cos 72°`.
    pub(crate) fn square(self) -> String {
        if let Some(ExactSquare { whole, times, radicand }) = self.exact_square() {
            return surd::sum(whole, times, radicand);
        }
        let (squares, product) = self.terms();
        format!("{squares} − {}·{}", 2 * product, self.cosine_text())
    }

    /// `cos 72°`, or `cos(720°/7)` if the degrees are not whole.
    fn cosine_text(self) -> String {
        let (numerator, denominator) = (360 * self.gaps(), self.web.radials);
        let divides_both = |divisor: &i32| numerator % divisor == 0 && denominator % divisor == 0;
        let common = (1..=denominator).rev().find(divides_both).unwrap_or(1);
        match (numerator / common, denominator / common) {
            (degrees, 1) => format!("cos {degrees}°"),
            (degrees, parts) => format!("cos({degrees}°/{parts})"),
        }
    }

    pub(crate) fn arrangement(self) -> Arrangement {
        let gaps = self.gaps();
        if self.spider == self.fly {
            Arrangement::SamePoint
        } else if self.spider.ring == 0 || self.fly.ring == 0 {
            Arrangement::Centre
        } else if gaps == 0 {
            Arrangement::SameRadial
        } else if 2 * gaps == self.web.radials {
            Arrangement::Opposite
        } else {
            Arrangement::Triangle
        }
    }

    /// The gaps between their radials on the way that does not pass from the last radial to A.
    pub(crate) fn letters_apart(self) -> i32 {
        (self.spider.radial - self.fly.radial).abs()
    }

    /// Whether the shorter way round passes from the last radial to A.
    pub(crate) fn crosses_the_top(self) -> bool {
        self.letters_apart() > self.gaps()
    }

    pub(crate) fn working(self) -> Working {
        Working {
            arrangement: self.arrangement(),
            rings: self.rings(),
            gaps: self.gaps(),
            exact_cosine: self.exact_cosine().map(ExactCosine::text),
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
