//! The jump backwards: where the fly may be, given the length of the jump and one clue.
//!
//! A seed's search never changes, and tests pin samples.

use std::fmt;

use super::web::letter;
use super::{Jump, Point, Web};
use crate::Error;
use crate::random::{Difficulty, Random};

/// A point that comes nearer to the length than this without fitting would be a trap of rounding.
const TOO_NEAR: f64 = 0.02;
/// A ruler tells lengths apart that differ by more.
const RULER: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Ring(i32),
    Radial(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    pub(crate) web: Web,
    pub(crate) spider: Point,
    pub(crate) clue: Clue,
    /// The jump's length, times 100 and rounded.
    pub(crate) hundredths: i32,
}

pub(crate) fn hundredths(length: f64) -> i32 {
    (100.0 * length).round() as i32
}

impl Clue {
    /// A ring's number or a radial's letter.
    pub(crate) fn read(web: Web, text: &str) -> Option<Self> {
        let rings = (0..=web.rings).map(Self::Ring);
        let mut all = rings.chain((0..web.radials).map(Self::Radial));
        all.find(|clue| clue.to_string().eq_ignore_ascii_case(text.trim()))
    }

    /// The centre is on every radial.
    pub(crate) fn fits(self, point: Point) -> bool {
        match self {
            Self::Ring(ring) => point.ring == ring,
            Self::Radial(radial) => point.radial == radial || point.ring == 0,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ring(ring) => ring.fmt(f),
            Self::Radial(radial) => letter(radial).fmt(f),
        }
    }
}

impl Search {
    pub(crate) fn length(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    pub(crate) fn jump_to(self, fly: Point) -> Jump {
        Jump { web: self.web, spider: self.spider, fly }
    }

    pub(crate) fn candidates(self) -> impl Iterator<Item = Point> {
        self.web.points().filter(move |&point| self.clue.fits(point))
    }

    pub(crate) fn flies(self) -> Vec<Point> {
        self.candidates()
            .filter(|&fly| hundredths(self.jump_to(fly).distance()) == self.hundredths)
            .collect()
    }

    /// How near to the length the nearest wrong point comes.
    fn nearest_miss(self) -> f64 {
        let flies = self.flies();
        let wrong = self.candidates().filter(|point| !flies.contains(point));
        wrong
            .map(|point| (self.jump_to(point).distance() - self.length()).abs())
            .fold(f64::INFINITY, f64::min)
    }

    /// Easy gives the ring. The others give the radial, on which hard has two points.
    pub(crate) fn generate(seed: &str, difficulty: Difficulty) -> Result<Self, Error> {
        let mut random = Random::new(seed, difficulty)?;
        let is_easy = difficulty == Difficulty::Easy;
        loop {
            let radials: &[i32] = if is_easy { &[8, 10, 12] } else { &[9, 10, 12] };
            let web = Web { rings: if is_easy { 4 } else { 6 }, radials: *random.pick(radials) };
            let mut point =
                || web.at(random.between(0, web.radials - 1), random.between(2, web.rings));
            let jump @ Jump { spider, fly, .. } = Jump { web, spider: point(), fly: point() };
            let clue = if is_easy { Clue::Ring(fly.ring) } else { Clue::Radial(fly.radial) };
            let search = Self { web, spider, clue, hundredths: hundredths(jump.distance()) };
            let (flies, miss) = (search.flies(), search.nearest_miss());
            if jump.needs_cosine()
                && miss > TOO_NEAR
                && (is_easy || miss < RULER)
                && flies.iter().all(|fly| fly.ring > 0)
                && (difficulty == Difficulty::Medium || flies.len() == 2)
            {
                return Ok(search);
            }
        }
    }
}
