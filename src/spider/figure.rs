//! The picture of the web, its two creatures and the working.

use std::f64::consts::TAU;

use super::creatures;
use super::jump::{Arrangement, Jump};
use super::steps::Light;
use super::web::{Point, Web, letter};
use crate::figure::{Figure, Path, Shape, Spot};

/// The radius of the outermost ring, whatever the number of rings.
const RADIUS: f64 = 1000.0;
/// Half the side of the picture.
const HALF: i32 = 1290;
/// How far a creature of full size reaches from its middle.
const CREATURE_RADIUS: f64 = 135.0;
/// How far the walk runs beside a line that would hide it.
const LANE: f64 = 48.0;

/// The figure's words, which depend on the language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    /// The jump's length, such as `4.64`, or `d ≈ 4.64` beside the triangle.
    pub(crate) length: String,
    /// The name of the jump as a side of the triangle.
    pub(crate) side: String,
    /// The name of the angle at the centre.
    pub(crate) angle: String,
}

/// What to show on the web.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the layers are independent")]
pub struct WebOverlay {
    /// The jump as a line.
    pub jump: bool,
    /// Its length beside it.
    pub length: bool,
    /// The shortest walk along the threads.
    pub walk: bool,
    /// The triangle with the names of its parts.
    pub triangle: bool,
    pub lit: Option<Light>,
    /// Ring the spider (0) or the fly (1).
    pub selected: Option<usize>,
    /// Mark where a jump of this length lands.
    pub miss: Option<f64>,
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

    fn at_fractions(x: f64, y: f64) -> Self {
        CENTRE.plus(Self(2.0 * x - 1.0, 2.0 * y - 1.0), f64::from(HALF))
    }

    fn spot(self) -> Spot {
        (self.0.round() as i32, self.1.round() as i32)
    }

    fn distance(self, other: Self) -> f64 {
        ((self.0 - other.0).powi(2) + (self.1 - other.1).powi(2)).sqrt()
    }

    fn towards(self, other: Self, fraction: f64) -> Self {
        Self(self.0 + (other.0 - self.0) * fraction, self.1 + (other.1 - self.1) * fraction)
    }

    fn plus(self, direction: Self, times: f64) -> Self {
        Self(self.0 + direction.0 * times, self.1 + direction.1 * times)
    }

    fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// One unit towards `end`, or to the right if that is no way.
    fn direction(self, end: Self) -> Self {
        let length = self.distance(end);
        if length < 0.01 { Self(1.0, 0.0) } else { CENTRE.plus(end.plus(self, -1.0), 1.0 / length) }
    }

    /// At a right angle to the way to `end`: to its left for a `side` of 1, to its right for −1.
    fn normal(self, end: Self, side: f64) -> Self {
        let Self(x, y) = self.direction(end);
        Self(side * y, -side * x)
    }

    /// A label that keeps `gap` clear of a line through here, and stays in the picture.
    fn label(self, class: &'static str, normal: Self, gap: f64, text: &str) -> Shape {
        let half = Self(34.0 * f64::from(text.chars().count() as u32), 52.0);
        let Self(x, y) = self.plus(normal, gap + half.dot(Self(normal.0.abs(), normal.1.abs())));
        let within =
            |at: f64, half: f64| at.min(f64::from(HALF) - half).max(half - f64::from(HALF));
        Shape::label(class, Self(within(x, half.0), within(y, half.1)).spot(), text.into())
    }
}

const CENTRE: Place = Place(0.0, 0.0);

fn line(class: &'static str, places: &[Place]) -> Shape {
    let spots: Vec<Spot> = places.iter().map(|place| place.spot()).collect();
    Path::default().line(&spots).shape(class)
}

fn ends(jump: Jump) -> [Place; 2] {
    [Place::of(jump.web, jump.spider), Place::of(jump.web, jump.fly)]
}

/// The side that is outside the triangle, on the way from the spider to the fly and the centre.
fn outside([spider, fly]: [Place; 2]) -> f64 {
    if spider.normal(fly, 1.0).dot(spider) < -0.01 { -1.0 } else { 1.0 }
}

/// How far from their points the two creatures sit, and their size in per cent. They step aside
/// for each other, and for the triangle.
fn seats(jump: Jump, has_triangle: bool) -> ([Place; 2], i32) {
    let [spider, fly] = ends(jump);
    let away = |corner: Place, other: Place| {
        let both = CENTRE.direction(corner).plus(other.direction(corner), 1.0);
        CENTRE.plus(CENTRE.direction(both), 105.0)
    };
    let shifts = match jump.arrangement() {
        Arrangement::SamePoint => [Place(-55.0, 0.0), Place(55.0, 0.0)],
        _ if !has_triangle => [CENTRE; 2],
        Arrangement::Triangle => [away(spider, fly), away(fly, spider)],
        _ => [spider.normal(fly, 105.0); 2],
    };
    (shifts, if has_triangle || jump.web.rings > 6 { 68 } else { 100 })
}

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
pub(super) fn spider_figure(jump: Jump, overlay: &WebOverlay, labels: &Labels) -> Figure {
    let Jump { web, .. } = jump;
    let ends @ [spider, fly] = ends(jump);
    let layer = |class, shapes: Option<Vec<Shape>>| Shape::group(class, shapes.unwrap_or_default());

    let walk = overlay.walk.then(|| vec![walk(jump, overlay.triangle)]);
    let answer = overlay.jump.then(|| vec![line("jump", &ends)]);
    let Labels { length, side, angle } = labels;
    let measure = (overlay.triangle || overlay.length).then(|| {
        let text = if overlay.length { length } else { side };
        // Beside a short jump there is no room between the creatures.
        let gap = if spider.distance(fly) < 520.0 { 170.0 } else { 50.0 };
        let normal = spider.normal(fly, outside(ends));
        vec![spider.towards(fly, 0.5).label("length", normal, gap, text)]
    });
    let miss = overlay.miss.map(|length| {
        let (x, y) = landing(jump, length);
        let way = Path::default().line(&[spider.spot(), (x, y)]).shape("leap");
        vec![way, Shape::path("landing", format!("M{x} {y}m-36-36l72 72m0-72l-72 72"))]
    });
    let (shifts, size) = seats(jump, overlay.triangle);
    let selected = overlay.selected.map(|end| {
        vec![Shape::circle("selected", ends[end].plus(shifts[end], 1.0).spot(), size * 3 / 2)]
    });
    let targets = web.points().map(|point| {
        let radius = target_radius(web, point.ring);
        Shape::circle("target", Place::of(web, point).spot(), radius)
            .with("data-point", point.to_string())
    });

    // The jump's animation replaces the inner transform, so it starts on the point itself.
    let placed = |class, end: usize, body| {
        let ((x, y), (across, down)) = (ends[end].spot(), shifts[end].spot());
        let seat = format!("translate({across} {down}) scale({size}e-2)");
        let body = Shape::group("creature", body).with("transform", seat);
        Shape::group(class, vec![body]).with("transform", format!("translate({x} {y})"))
    };
    let has_altitude = overlay.lit == Some(Light::Altitude);
    let shapes = vec![
        Path::default()
            .line(&[(-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF)])
            .close()
            .shape("sky"),
        Shape::group("web", threads(web)),
        layer("proof", has_altitude.then(|| altitude(jump, angle))),
        layer("working", overlay.triangle.then(|| triangle(jump, overlay, angle))),
        layer("walking", walk),
        layer("answer", answer),
        layer("selection", selected),
        placed("fly", 1, creatures::fly()),
        placed("spider", 0, creatures::spider()),
        layer("leaping", miss),
        layer("measure", measure),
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

/// It leaves the threads only where the triangle or the jump would lie on it.
fn walk(jump: Jump, has_triangle: bool) -> Shape {
    let points = jump.walk().points;
    let is_clear = !has_triangle && jump.arrangement() == Arrangement::Triangle && points.len() > 2;
    let (side, lane) = (-outside(ends(jump)), if is_clear { 0.0 } else { LANE });
    let mut places = Vec::new();
    for pair in points.windows(2) {
        let (from, to) = (Place::of(jump.web, pair[0]), Place::of(jump.web, pair[1]));
        // Cut corners keep the line from looping where it turns.
        let normal = from.normal(to, side);
        for fraction in [0.1, 0.9] {
            places.push(from.towards(to, fraction).plus(normal, lane));
        }
    }
    line("walk", &places)
}

/// The style sheet lights its shapes by their class.
fn triangle(jump: Jump, overlay: &WebOverlay, angle: &str) -> Vec<Shape> {
    let Jump { web, .. } = jump;
    let [spider, fly] = ends(jump);
    let (side, is_flat) = (outside([spider, fly]), jump.arrangement() != Arrangement::Triangle);
    let (from, turn) = (f64::from(jump.spider.radial), web.turn(jump.spider, jump.fly));
    let mut shapes = Vec::new();
    let at = |gaps: f64, radius| Place::polar(web, from + gaps, radius);
    for passed in turn.min(0)..=turn.max(0) {
        shapes.push(line("radial", &[CENTRE, at(passed.into(), RADIUS)]));
    }
    shapes.push(line("leg", &[spider, CENTRE, fly]));
    shapes.push(line("chord", &[spider, fly]));

    let (a, b) = (spider.distance(CENTRE), fly.distance(CENTRE));
    for &(name, end, length, side) in &[("a", spider, a, side), ("b", fly, b, -side)] {
        // On one radial, the names take a side each.
        let is_split = !is_flat || (jump.gaps() == 0 && a * b > 0.0);
        let normal = if is_split { CENTRE.normal(end, side) } else { spider.normal(fly, -1.0) };
        let gap = if overlay.walk { 28.0 + LANE } else { 28.0 };
        if length > 0.0 {
            shapes.push(CENTRE.towards(end, 0.5).label("leg-name", normal, gap, name));
        }
    }
    if !is_flat {
        let round = a + b + spider.distance(fly);
        let incentre = CENTRE.plus(spider, b / round).plus(fly, a / round);
        let (depth, room) = (incentre.distance(CENTRE), incentre.dot(CENTRE.normal(fly, side)));
        let radius = (0.6 * a.min(b)).min(1.6 * depth).min(190.0);
        let (end, arc) = (at(turn.into(), radius).spot(), radius as i32);
        let mut wedge = Path::default();
        wedge.line(&[(0, 0), at(0.0, radius).spot()]);
        wedge.add('A', &[arc, arc, 0, 0, i32::from(turn > 0), end.0, end.1]).close();
        shapes.push(wedge.shape("wedge"));
        // The name goes behind the corner if it would fill the triangle.
        let along = if room < 70.0 { -115.0 } else { (depth * 62.0 / room).max(105.0) };
        shapes.push(Shape::label("theta", at(f64::from(turn) / 2.0, along).spot(), angle.into()));
    }
    shapes
}

/// The right triangle between the spider, the fly and the foot of the spider's altitude.
fn altitude(jump: Jump, angle: &str) -> Vec<Shape> {
    let [spider, fly] = ends(jump);
    let along = CENTRE.direction(fly);
    let foot = CENTRE.plus(along, spider.dot(along));
    let up = foot.direction(spider);
    let is_beyond = foot.dot(along) > fly.dot(along) + 0.01;
    let inwards = CENTRE.plus(along, if is_beyond { -1.0 } else { 1.0 });
    let mark = foot.plus(up, 60.0);
    let corner = [mark, mark.plus(inwards, 60.0), foot.plus(inwards, 60.0)];
    // The measuring line passes below the name of the side b.
    let below = |place: Place, depth: f64| place.plus(up, -depth);
    let measured = [foot, below(foot, 210.0), below(fly, 210.0), fly];
    let (before, after) = if is_beyond { ("", " − b") } else { ("b − ", "") };
    let (x, y) = below(foot.towards(fly, 0.5), 295.0).spot();
    let upright = (360 * jump.fly.radial / jump.web.radials + 179) % 180 - 89;
    vec![
        line("altitude", &[spider, foot, fly]),
        line("gauge", &corner),
        line("gauge", &measured),
        foot.towards(spider, 0.25).label("aid", CENTRE.plus(inwards, -1.0), 25.0, "h"),
        Shape::label("aid", (x, y), format!("{before}a·cos {angle}{after}"))
            .with("transform", format!("rotate({upright} {x} {y})")),
    ]
}

/// Where a jump of `length` towards the fly lands, kept inside the picture.
pub fn landing(jump: Jump, length: f64) -> (i32, i32) {
    let Jump { web, .. } = jump;
    let (spider, fly) = (Place::of(web, jump.spider), Place::of(web, jump.fly));
    let aim = if jump.spider == jump.fly { Place(spider.0, spider.1 + 1.0) } else { fly };
    let mut fraction = length * RADIUS / f64::from(web.rings) / spider.distance(aim);
    for (from, to) in [(spider.0, aim.0), (spider.1, aim.1)] {
        let edge = f64::from(HALF - 110).copysign(to - from);
        fraction = fraction.min(((edge - from) / (to - from)).abs());
    }
    spider.towards(aim, fraction).spot()
}

/// The spider's way in a jump of this length.
pub(super) fn leap_offset(jump: Jump, length: f64) -> (i32, i32) {
    let (start, end) = (landing(jump, 0.0), landing(jump, length));
    (end.0 - start.0, end.1 - start.1)
}

/// The end of the jump whose creature is at a position. Where both are, it is `preferred`.
pub(super) fn creature_at(
    jump: Jump,
    has_triangle: bool,
    preferred: usize,
    (x, y): (f64, f64),
) -> Option<usize> {
    let pointer = Place::at_fractions(x, y);
    let (shifts, size) = seats(jump, has_triangle);
    let away = |end: usize| ends(jump)[end].plus(shifts[end], 1.0).distance(pointer);
    let lead = if jump.spider == jump.fly { 30.0 } else { 0.0 };
    let other = 1 - preferred;
    let nearer = if away(other) + lead < away(preferred) { other } else { preferred };
    let is_touched = away(nearer) < CREATURE_RADIUS * f64::from(size) / 100.0;
    let point = nearest_point(jump.web, x, y);
    let is_on = |end: usize| jump.ends()[end] == point;
    if is_touched || is_on(nearer) { Some(nearer) } else { is_on(1 - nearer).then_some(1 - nearer) }
}

/// The point nearest to a position given as fractions of the picture's width and height.
pub fn nearest_point(web: Web, x: f64, y: f64) -> Point {
    let pointer = Place::at_fractions(x, y);
    let away = |point: &Point| (Place::of(web, *point).distance(pointer) * 16.0) as i64;
    web.points().min_by_key(away).unwrap_or(web.at(0, 0))
}

#[cfg(test)]
mod tests {
    use super::{landing, nearest_point};
    use crate::Web;
    use crate::common::web::{each_pair, name};

    #[test]
    fn a_jump_of_the_right_length_lands_on_the_fly() {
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
