//! The picture of the web, its two creatures and the working.

use std::f64::consts::TAU;

use super::creatures;
use super::jump::{Arrangement, Jump};
use super::web::{Point, Web, letter};
use crate::figure::{Figure, Path, Shape, Spot};

/// The radius of the outermost ring, whatever the number of rings.
const RADIUS: f64 = 1000.0;
/// Half the side of the picture.
const HALF: i32 = 1290;
/// How far from its point a creature can be taken hold of.
const CREATURE_RADIUS: f64 = 90.0;

/// What to show on the web.
#[derive(Clone, Debug, Default)]
pub struct WebOverlay {
    /// Draw the jump with this text beside it.
    pub jump: Option<String>,
    /// The shortest walk along the threads.
    pub walk: bool,
    /// The triangle with a, b and θ.
    pub working: bool,
    /// Ring the spider (0) or the fly (1).
    pub selected: Option<usize>,
    /// Show where a leap of this length lands.
    pub leap: Option<f64>,
}

/// A position before rounding, with the centre at 0.
#[derive(Clone, Copy)]
struct Place(f64, f64);

impl Place {
    fn polar(web: Web, radial: f64, radius: f64) -> Self {
        let angle = TAU * radial / f64::from(web.radials);
        Self(radius * angle.sin(), -radius * angle.cos())
    }

    fn of(web: Web, point: Point) -> Self {
        let radius = RADIUS * f64::from(point.ring) / f64::from(web.rings);
        Self::polar(web, f64::from(point.radial), radius)
    }

    fn spot(self) -> Spot {
        (self.0.round() as i32, self.1.round() as i32)
    }

    fn distance(self, other: Self) -> f64 {
        ((self.0 - other.0).powi(2) + (self.1 - other.1).powi(2)).sqrt()
    }

    fn towards(self, other: Self, share: f64) -> Self {
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }

    /// Beside the middle of the line to `end`, on the side away from `avoid`. A wide label needs
    /// more room sideways than upwards.
    fn beside(self, end: Self, avoid: Self, (sideways, upwards): (f64, f64)) -> Spot {
        let (middle, length) = (self.towards(end, 0.5), self.distance(end));
        let normal = if length < 1.0 {
            Self(0.0, -2.2)
        } else {
            Self((end.1 - self.1) / length, (self.0 - end.0) / length)
        };
        let away = normal.0 * (middle.0 - avoid.0) + normal.1 * (middle.1 - avoid.1);
        let side = if away < -1.0 && length >= 1.0 { -1.0 } else { 1.0 };
        let limit = f64::from(HALF);
        let x = (middle.0 + side * normal.0 * sideways).min(limit - sideways).max(sideways - limit);
        Self(x, (middle.1 + side * normal.1 * upwards).max(upwards - limit)).spot()
    }
}

const CENTRE: Place = Place(0.0, 0.0);

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
pub fn spider_figure(jump: Jump, overlay: &WebOverlay) -> Figure {
    let Jump { web, .. } = jump;
    let ends = jump.ends().map(|point| Place::of(web, point));
    let layer = |class, shapes: Option<Vec<Shape>>| Shape::group(class, shapes.unwrap_or_default());
    let line = |class, spots: &[Spot]| Path::default().line(spots).shape(class);

    let walk = overlay.walk.then(|| {
        let spots: Vec<Spot> =
            jump.walk().points.iter().map(|&p| Place::of(web, p).spot()).collect();
        vec![line("walk", &spots)]
    });
    let answer = overlay.jump.as_ref().map(|_| vec![line("jump", &ends.map(Place::spot))]);
    let length = overlay.jump.clone().map(|text| {
        let room = (70.0 + 27.0 * f64::from(text.chars().count() as u32), 115.0);
        vec![Shape::label("length", ends[0].beside(ends[1], CENTRE, room), text)]
    });
    let leap = overlay.leap.map(|length| {
        let lands = landing(jump, length);
        vec![line("leap", &[ends[0].spot(), lands]), Shape::circle("landing", lands, 30)]
    });
    let selected =
        overlay.selected.map(|n| vec![Shape::circle("selected", ends[n % 2].spot(), 150)]);
    let targets = web.points().map(|point| {
        let radius = target_radius(web, point.ring);
        Shape::circle("target", Place::of(web, point).spot(), radius)
            .with("data-point", point.to_string())
    });

    // On one point, the two step aside so that both can be seen.
    let aside = if jump.spider == jump.fly { 55 } else { 0 };
    let placed = |class, place: Place, aside: i32, body| {
        let (x, y) = place.spot();
        let body = Shape::group(if web.rings > 6 { "creature small" } else { "creature" }, body);
        Shape::group(class, vec![body]).with("transform", format!("translate({} {y})", x + aside))
    };
    let shapes = vec![
        Path::default()
            .line(&[(-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF)])
            .close()
            .shape("sky"),
        Shape::group("web", threads(web)),
        layer("working", overlay.working.then(|| working(jump, ends))),
        layer("walking", walk),
        layer("answer", answer),
        layer("leaping", leap),
        layer("selection", selected),
        placed("fly", ends[1], aside, creatures::fly()),
        placed("spider", ends[0], -aside, creatures::spider()),
        layer("measure", length),
        Shape::group("targets", targets.collect()),
    ];
    Figure { view_box: format!("{0} {0} {1} {1}", -HALF, 2 * HALF), shapes }
}

/// As large as it can be without covering a neighbour.
fn target_radius(web: Web, ring: i32) -> i32 {
    let (here, next) = (Place::of(web, web.at(0, ring)), Place::of(web, web.at(1, ring)));
    let between_rings = RADIUS / f64::from(web.rings);
    let room = if ring == 0 { between_rings } else { here.distance(next).min(between_rings) };
    (room / 2.0).min(160.0) as i32
}

fn threads(web: Web) -> Vec<Shape> {
    let (mut radials, mut rings, mut knots) = (Path::default(), Path::default(), Path::default());
    let mut labels = Vec::new();
    for radial in 0..web.radials {
        let out = |radius| Place::polar(web, f64::from(radial), radius).spot();
        radials.line(&[(0, 0), out(RADIUS + 100.0)]);
        labels.push(Shape::label("letter", out(RADIUS + 210.0), letter(radial).to_string()));
    }
    for ring in 1..=web.rings {
        let spots: Vec<Spot> =
            (0..web.radials).map(|radial| Place::of(web, web.at(radial, ring)).spot()).collect();
        rings.line(&spots).close();
        // On a dense web there is room for every second number only.
        if web.rings <= 10 || ring % 2 == 0 {
            labels.push(Shape::label("number", (-52, spots[0].1 - 32), ring.to_string()));
        }
    }
    for (x, y) in web.points().map(|point| Place::of(web, point).spot()) {
        knots.add('M', &[x, y]).add('h', &[0]);
    }
    let knots = knots.shape(if web.rings > 8 || web.radials > 14 { "knots fine" } else { "knots" });
    [radials.shape("thread"), rings.shape("thread"), knots].into_iter().chain(labels).collect()
}

/// The triangle. Each step of the explanation lights the shapes of its class.
fn working(jump: Jump, [spider, fly]: [Place; 2]) -> Vec<Shape> {
    let Jump { web, .. } = jump;
    let corners = [(0, 0), spider.spot(), fly.spot()];
    let mut shapes = vec![Path::default().line(&corners).close().shape("triangle")];
    let sides = [("a", jump.spider, spider, fly), ("b", jump.fly, fly, spider)];
    for (name, point, end, other) in sides.into_iter().filter(|side| side.1.ring > 0) {
        let tip = Place::polar(web, f64::from(point.radial), RADIUS + 60.0);
        shapes.push(Path::default().line(&[(0, 0), tip.spot()]).shape("radial"));
        shapes.push(Path::default().line(&[(0, 0), end.spot()]).shape("leg"));
        let avoid = if name == "b" && jump.gaps() == 0 { Place(end.1, -end.0) } else { other };
        shapes.push(Shape::label("leg-name", CENTRE.beside(end, avoid, (85.0, 85.0)), name.into()));
    }
    if jump.arrangement() == Arrangement::Triangle {
        let (from, turn) = (f64::from(jump.spider.radial), web.turn(jump.spider, jump.fly));
        let radius = (0.6 * spider.distance(CENTRE).min(fly.distance(CENTRE))).min(170.0);
        let at =
            |share: f64, radius| Place::polar(web, from + f64::from(turn) * share, radius).spot();
        let (end, size) = (at(1.0, radius), radius as i32);
        let mut wedge = Path::default();
        wedge.line(&[(0, 0), at(0.0, radius)]);
        wedge.add('A', &[size, size, 0, 0, i32::from(turn > 0), end.0, end.1]).close();
        shapes.push(wedge.shape("wedge"));
        shapes.push(Shape::label("theta", at(0.5, (radius * 0.6).max(90.0)), "θ".into()));
    }
    shapes
}

/// Where a leap of `length` towards the fly lands, kept inside the picture.
pub fn landing(jump: Jump, length: f64) -> (i32, i32) {
    let Jump { web, .. } = jump;
    let (spider, fly) = (Place::of(web, jump.spider), Place::of(web, jump.fly));
    let aim = if jump.spider == jump.fly { Place(spider.0, spider.1 + 1.0) } else { fly };
    let mut share = length * RADIUS / f64::from(web.rings) / spider.distance(aim);
    for (from, to) in [(spider.0, aim.0), (spider.1, aim.1)] {
        let edge = f64::from(HALF - 110).copysign(to - from);
        share = share.min(((edge - from) / (to - from)).abs());
    }
    spider.towards(aim, share).spot()
}

/// The spider's way in a jump of this length.
pub(super) fn leap_offset(jump: Jump, length: f64) -> (i32, i32) {
    let (start, end) = (landing(jump, 0.0), landing(jump, length));
    (end.0 - start.0, end.1 - start.1)
}

/// The end of the jump whose creature is at a position. Where both are, it is `preferred`.
pub(super) fn creature_at(jump: Jump, preferred: usize, x: f64, y: f64) -> Option<usize> {
    let [across, down] = [x, y].map(|fraction| (2.0 * fraction - 1.0) * f64::from(HALF));
    let away = |end: usize| Place::of(jump.web, jump.ends()[end]).distance(Place(across, down));
    let nearer = if away(1 - preferred) < away(preferred) { 1 - preferred } else { preferred };
    let is_on_its_point = nearest_point(jump.web, x, y) == jump.ends()[nearer];
    (is_on_its_point || away(nearer) < CREATURE_RADIUS).then_some(nearer)
}

/// The point nearest to a position given as shares of the picture's width and height.
pub fn nearest_point(web: Web, x: f64, y: f64) -> Point {
    let [x, y] = [x, y].map(|share| (2.0 * share - 1.0) * f64::from(HALF));
    let away = |point: &Point| (Place::of(web, *point).distance(Place(x, y)) * 16.0) as i64;
    web.points().min_by_key(away).unwrap_or(web.at(0, 0))
}

#[cfg(test)]
mod tests {
    use super::{landing, nearest_point};
    use crate::Web;
    use crate::common::web::{each_pair, name};

    #[test]
    fn a_leap_of_the_right_length_lands_on_the_fly() {
        let web = Web::default();
        each_pair(web, |_, fly, jump| {
            let (x, y) = landing(jump, jump.distance());
            let [x, y] = [x, y].map(|units| f64::from(units) / 2580.0 + 0.5);
            assert_eq!(nearest_point(web, x, y).to_string(), name(fly));
            let (x, y) = landing(jump, 1e300);
            assert!(x.abs().max(y.abs()) < 1290, "{jump:?} leaves the picture");
        });
    }
}
