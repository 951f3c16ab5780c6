//! The shortest walk along the threads.

use serde::Serialize;

use super::jump::Jump;
use super::web::Point;

/// A way along the threads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Walk {
    /// From the spider to the fly, both included.
    pub points: Vec<Point>,
    /// 1 for each piece of a radial, and the straight chord for each piece of a ring.
    pub distance: f64,
}

impl Jump {
    /// The shortest walk between the jump's ends, and of equal ones that with the fewest points.
    ///
    /// The cost of turning on a ring is linear in that ring's number, so the best place to turn is
    /// the inner creature's ring or the centre.
    pub fn walk(self) -> Walk {
        let Self { web, spider, fly } = self;
        let turn = web.turn(spider, fly);
        let (on_ring_1, next) = (web.at(0, 1), web.at(1, 1));
        let chord = Self { web, spider: on_ring_1, fly: next }.distance();
        let round_ring_1 = f64::from(turn.abs()) * chord;
        // The one tie, two chords of a hexagon, is exact, and the ring never has more points.
        let ring = if round_ring_1 <= 2.0 { spider.ring.min(fly.ring) } else { 0 };

        let inwards = (ring..=spider.ring).rev().map(|ring| web.at(spider.radial, ring));
        let round = (1..=turn.abs()).map(|n| web.at(spider.radial + n * turn.signum(), ring));
        let outwards = (ring..=fly.ring).map(|ring| web.at(fly.radial, ring));
        let mut points: Vec<Point> = inwards.chain(round).chain(outwards).collect();
        points.dedup();
        let along_radials = f64::from(spider.ring + fly.ring - 2 * ring);
        Walk { points, distance: along_radials + f64::from(ring) * round_ring_1 }
    }
}
