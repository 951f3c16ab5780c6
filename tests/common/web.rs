//! The web in plain coordinates.

use std::f64::consts::TAU;

use shortway::Web;

/// The radial and the ring.
pub type Point = (i32, i32);

pub fn points(web: Web) -> Vec<Point> {
    let on_rings =
        (0..web.radials()).flat_map(|radial| (1..=web.rings()).map(move |ring| (radial, ring)));
    on_rings.chain([(0, 0)]).collect()
}

pub fn name((radial, ring): Point) -> String {
    format!("{}{ring}", char::from(b'A' + radial as u8))
}

/// The distance between two points.
pub fn apart(web: Web, one: Point, other: Point) -> f64 {
    let [(x, y), (u, v)] = [one, other].map(|(radial, ring)| {
        let (sine, cosine) = (TAU * f64::from(radial) / f64::from(web.radials())).sin_cos();
        (f64::from(ring) * sine, f64::from(ring) * cosine)
    });
    (x - u).hypot(y - v)
}

pub fn each_pair(web: Web, check: impl Fn(Point, Point, shortway::Jump)) {
    for spider in points(web) {
        for fly in points(web) {
            check(spider, fly, web.jump(&name(spider), &name(fly)).unwrap());
        }
    }
}

/// A web for every number of radials, the default, and one with the most rings.
pub fn webs() -> impl Iterator<Item = Web> {
    (3..=26)
        .map(|radials| Web::new(3, radials).unwrap())
        .chain([Web::default(), Web::new(20, 6).unwrap()])
}
