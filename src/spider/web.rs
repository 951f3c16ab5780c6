//! The web and its points.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::Error;
use crate::error::excerpt;

/// Rings one unit apart, crossed by evenly spaced radials. The default has 4 and 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Web {
    pub(crate) rings: i32,
    pub(crate) radials: i32,
}

/// Where a radial meets a ring. It displays as its name, such as `H3`; the centre is `A0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Point {
    /// Clockwise from the top, and always 0 at the centre.
    pub(crate) radial: i32,
    pub(crate) ring: i32,
}

impl Default for Web {
    fn default() -> Self {
        Self { rings: 4, radials: 8 }
    }
}

impl Web {
    /// A web of another size.
    ///
    /// ```
    /// use shortway::{Error, Web};
    ///
    /// assert_eq!(Web::new(4, 8), Ok(Web::default()));
    /// assert_eq!(Web::new(4, 2), Err(Error::BadWeb));
    /// ```
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 20 rings and 3 to 26 radials.
    pub fn new(rings: i32, radials: i32) -> Result<Self, Error> {
        let fits = (1..=20).contains(&rings) && (3..=26).contains(&radials);
        if fits { Ok(Self { rings, radials }) } else { Err(Error::BadWeb) }
    }

    /// The number of rings, the centre not counted.
    ///
    /// ```
    /// assert_eq!(shortway::Web::default().rings(), 4);
    /// ```
    pub fn rings(self) -> i32 {
        self.rings
    }

    /// The number of radials.
    ///
    /// ```
    /// assert_eq!(shortway::Web::default().radials(), 8);
    /// ```
    pub fn radials(self) -> i32 {
        self.radials
    }

    /// The point with this name. Case and surrounding space do not matter, and any letter of the
    /// web with ring 0 is the centre.
    ///
    /// ```
    /// let web = shortway::Web::default();
    /// assert_eq!(web.point(" h3 ")?.to_string(), "H3");
    /// assert_eq!(web.point("F0")?, web.point("A0")?);
    /// assert!(web.point("A5").is_err());
    /// # Ok::<(), shortway::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the web has no such point.
    pub fn point(self, name: &str) -> Result<Point, Error> {
        let name = name.trim();
        self.parse_point(name).ok_or_else(|| Error::BadPoint {
            text: excerpt(name),
            last_radial: letter(self.radials - 1),
            last_ring: self.rings as u8,
        })
    }

    fn parse_point(self, name: &str) -> Option<Point> {
        let (initial, digits) = name.split_at_checked(1)?;
        // Comparing texts refuses `01` and `+1`, which `parse` would take.
        let ring = (0..=self.rings).find(|ring| ring.to_string() == digits)?;
        let radial = i32::from(initial.as_bytes()[0].to_ascii_uppercase()) - i32::from(b'A');
        (0..self.radials).contains(&radial).then(|| self.at(radial, ring))
    }

    /// Radials wrap round, and rings stop at the centre and at the edge.
    pub(crate) fn at(self, radial: i32, ring: i32) -> Point {
        let ring = ring.clamp(0, self.rings);
        Point { radial: if ring == 0 { 0 } else { radial.rem_euclid(self.radials) }, ring }
    }

    /// The centre, and then each ring from the inside out.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let ring = move |ring| (0..self.radials).map(move |radial| self.at(radial, ring));
        std::iter::once(self.at(0, 0)).chain((1..=self.rings).flat_map(ring))
    }

    /// The radials to pass on the shorter way round, positive if that is clockwise.
    pub(crate) fn turn(self, from: Point, to: Point) -> i32 {
        let clockwise = (to.radial - from.radial).rem_euclid(self.radials);
        if 2 * clockwise > self.radials { clockwise - self.radials } else { clockwise }
    }

    /// A point of a larger web, brought back to the last radial and the last ring of this one.
    pub(crate) fn fit(self, point: Point) -> Point {
        self.at(point.radial.min(self.radials - 1), point.ring)
    }

    /// The puzzle's worked example, H3 and E2, or its like on another web.
    pub(crate) fn example(self) -> [Point; 2] {
        [self.at(-1, 3), self.at(self.radials / 2, 2)]
    }
}

pub(crate) fn letter(radial: i32) -> char {
    char::from(b'A' + radial as u8)
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.radial), self.ring)
    }
}

/// As its name.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
