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
    /// The cost of turning on a ring is linear in that ring's number, so it is best to turn on
    /// the inner creature's ring or at the centre.
    ///
    /// ```
    /// let walk = shortway::Web::default().jump("A2", "E1")?.walk();
    /// let names: Vec<String> = walk.points.iter().map(|point| point.to_string()).collect();
    /// assert_eq!(names, ["A2", "A1", "A0", "E1"]);
    /// assert_eq!(walk.distance, 3.0);
    /// # Ok::<(), shortway::Error>(())
    /// ```
    pub fn walk(self) -> Walk {
        let Self { web, spider, fly } = self;
        let turn = web.turn(spider, fly);
        let chord_on_ring_1 = Self { web, spider: web.at(0, 1), fly: web.at(1, 1) }.distance();
        let round_ring_1 = f64::from(turn.abs()) * chord_on_ring_1;
        // Turning one ring further in saves `round_ring_1`, and costs 1 on each radial. The only
        // tie is two chords of a hexagon. It is exact in floating point, and there the ring never
        // has more points.
        let turning_ring = if round_ring_1 <= 2.0 { spider.ring.min(fly.ring) } else { 0 };

        let inwards = (turning_ring..=spider.ring).rev().map(|ring| web.at(spider.radial, ring));
        let round =
            (1..=turn.abs()).map(|gaps| web.at(spider.radial + gaps * turn.signum(), turning_ring));
        let outwards = (turning_ring..=fly.ring).map(|ring| web.at(fly.radial, ring));
        let mut points: Vec<Point> = inwards.chain(round).chain(outwards).collect();
        points.dedup();
        let along_radials = f64::from(spider.ring + fly.ring - 2 * turning_ring);
        Walk { points, distance: along_radials + f64::from(turning_ring) * round_ring_1 }
    }
}
