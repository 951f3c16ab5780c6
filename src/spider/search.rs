//! The jump backwards: where the fly may be, given the length of the jump and one clue.
//!
//! A seed's search never changes, and tests pin samples.

use std::fmt;

use super::generate::random_point;
use super::web::letter;
use super::{Jump, Point, Web};
use crate::Error;
use crate::random::{Difficulty, Random};

/// A point that comes nearer to the length than this without fitting would be a trap of rounding.
const TOO_NEAR: f64 = 0.02;
/// Lengths that differ by more than this can be told apart with a ruler, without calculating.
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

    /// The points that fit the clue.
    pub(crate) fn candidates(self) -> impl Iterator<Item = Point> {
        self.web.points().filter(move |&point| self.clue.fits(point))
    }

    /// The points that fit both the clue and the length.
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

    /// An easy search gives the fly's ring, and the others its radial. In an easy and in a hard
    /// one, two points fit.
    pub(crate) fn generate(seed: &str, difficulty: Difficulty) -> Result<Self, Error> {
        let mut random = Random::new(seed, difficulty)?;
        let is_easy = difficulty == Difficulty::Easy;
        let rings = if is_easy { 4 } else { 6 };
        let radials: &[i32] = if is_easy { &[8, 10, 12] } else { &[9, 10, 12] };
        loop {
            let web = Web { rings, radials: *random.pick(radials) };
            let spider = random_point(&mut random, web, 2);
            let fly = random_point(&mut random, web, 2);
            let jump = Jump { web, spider, fly };
            let clue = if is_easy { Clue::Ring(fly.ring) } else { Clue::Radial(fly.radial) };
            let search = Self { web, spider, clue, hundredths: hundredths(jump.distance()) };
            if jump.needs_cosine() && search.suits(difficulty) {
                return Ok(search);
            }
        }
    }

    fn suits(self, difficulty: Difficulty) -> bool {
        let miss = self.nearest_miss();
        let is_fair = miss > TOO_NEAR;
        let defeats_a_ruler = miss < RULER;
        let flies = self.flies();
        let is_off_centre = flies.iter().all(|fly| fly.ring > 0);
        let is_as_hard_as_asked = match difficulty {
            Difficulty::Easy => flies.len() == 2,
            Difficulty::Medium => defeats_a_ruler,
            Difficulty::Hard => defeats_a_ruler && flies.len() == 2,
        };
        is_fair && is_off_centre && is_as_hard_as_asked
    }
}
