//! The picture of the web, its two creatures and the working.

mod creatures;
mod crop;
mod garden;
mod hunt;
mod labeller;
mod labels;
mod names;
mod stage;
pub(crate) mod steps;
mod triangle;

pub(crate) use crop::Crop;
pub(crate) use hunt::{Hunt, chosen_point};
pub(crate) use stage::{WebStage, WebView};

use std::f64::consts::TAU;

use kurbo::Vec2;
use serde::Deserialize;
use tsify::Tsify;

use super::Position;
use super::shape::{Figure, Path, Shape, Spot};
use crate::spider::jump::{Arrangement, Jump};
use crate::spider::web::{Point, Web};
use steps::Light;
use triangle::{Altitude, triangle};

/// The radius of the outermost ring, whatever the number of rings.
const RADIUS: f64 = 1000.0;
/// How far out the radials' letters stand.
const LETTER_RADIUS: f64 = 1190.0;
/// How far a creature of full size reaches from its middle.
const CREATURE_RADIUS: f64 = 135.0;
/// How far the walk runs beside a line that would hide it.
const LANE: f64 = 48.0;

/// The figure's words, which depend on the language.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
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
    pub(crate) hunt: Option<Hunt>,
}

/// Places are vectors from the centre of the web, before rounding.
const CENTRE: Vec2 = Vec2::ZERO;

fn polar(web: Web, radial: f64, radius: f64) -> Vec2 {
    let angle = TAU * radial / f64::from(web.radials);
    radius * Vec2::new(angle.sin(), -angle.cos())
}

fn place_of(web: Web, point: Point) -> Vec2 {
    polar(web, point.radial.into(), RADIUS * f64::from(point.ring) / f64::from(web.rings))
}

fn spot(place: Vec2) -> Spot {
    (place.x.round() as i32, place.y.round() as i32)
}

/// One unit along `way`, or to the right if that is no way.
fn direction(way: Vec2) -> Vec2 {
    if way.length() < 0.01 { Vec2::new(1.0, 0.0) } else { way.normalize() }
}

/// One unit to the left of `way`, as seen on screen.
fn left_of(way: Vec2) -> Vec2 {
    -direction(way).turn_90()
}

fn line(class: &'static str, places: &[Vec2]) -> Shape {
    Path::default().line(&places.iter().copied().map(spot).collect::<Vec<_>>()).shape(class)
}

fn ends(jump: Jump) -> [Vec2; 2] {
    [place_of(jump.web, jump.spider), place_of(jump.web, jump.fly)]
}

/// The side that is outside the triangle, on the way from the spider to the fly and the centre.
fn outside([spider, fly]: [Vec2; 2]) -> f64 {
    if left_of(fly - spider).dot(spider) < -0.01 { -1.0 } else { 1.0 }
}

/// How far from their points the two creatures sit, and their size in per cent. They step aside
/// for each other, and for the triangle.
fn seats(jump: Jump, has_triangle: bool) -> ([Vec2; 2], i32) {
    let [spider, fly] = ends(jump);
    let away = |corner: Vec2, other: Vec2| {
        105.0 * direction(direction(corner) + direction(corner - other))
    };
    let shifts = match jump.arrangement() {
        Arrangement::SamePoint => [Vec2::new(-55.0, 0.0), Vec2::new(55.0, 0.0)],
        _ if !has_triangle => [CENTRE; 2],
        Arrangement::Triangle => [away(spider, fly), away(fly, spider)],
        _ => [105.0 * left_of(fly - spider); 2],
    };
    (shifts, if has_triangle || jump.web.rings > 6 { 68 } else { 100 })
}

/// Layers that are off stay as empty groups, so that a redraw keeps every element in its place.
fn spider_figure(jump: Jump, crop: Crop, overlay: &WebOverlay, words: &Labels) -> Figure {
    let jump = crop.drawn(jump);
    let Jump { web, .. } = jump;
    let ends @ [spider, _] = ends(jump);
    let layer = |class, shapes: Option<Vec<Shape>>| Shape::group(class, shapes.unwrap_or_default());

    let walk = overlay.walk.then(|| vec![line("walk", &walk(jump, overlay.triangle))]);
    let answer = overlay.jump.then(|| vec![line("jump", &ends)]);
    let miss = overlay.miss.map(|length| {
        let (x, y) = landing(jump, length);
        let way = Path::default().line(&[spot(spider), (x, y)]).shape("leap");
        vec![way, Shape::path("landing", format!("M{x} {y}m-36-36l72 72m0-72l-72 72"))]
    });
    let has_fly = overlay.hunt.as_ref().is_none_or(|hunt| !hunt.flies.is_empty());
    let (shifts, size) =
        if overlay.hunt.is_some() { ([CENTRE; 2], 80) } else { seats(jump, overlay.triangle) };
    let selected = overlay
        .selected
        .map(|end| vec![Shape::circle("selected", spot(ends[end] + shifts[end]), size * 3 / 2)]);
    let targets = web.points().map(|point| {
        let radius = target_radius(web, point.ring);
        Shape::circle("target", spot(place_of(web, point)), radius)
            .with("data-point", point.to_string())
    });

    // The jump's animation replaces the inner transform, so it starts on the point itself.
    let placed = |class, end: usize, body| {
        let ((x, y), (across, down)) = (spot(ends[end]), spot(shifts[end]));
        let seat = format!("translate({across} {down}) scale({size}e-2)");
        let body = Shape::group("creature", body).with("transform", seat);
        Shape::group(class, vec![body]).with("transform", format!("translate({x} {y})"))
    };
    let has_altitude = overlay.lit == Some(Light::Altitude);
    let body = CREATURE_RADIUS * f64::from(size) / 100.0;
    let seat = |end: usize| (ends[end] + shifts[end], body);
    // Room for a hidden fly would give it away.
    let seats = [seat(0), seat(usize::from(overlay.hunt.is_none()))];
    let shapes = vec![
        Shape::group("garden", garden::garden(crop)),
        Shape::group("web", threads(web)),
        layer("proof", has_altitude.then(|| Altitude::of(jump).shapes())),
        layer("working", overlay.triangle.then(|| triangle(jump))),
        layer("walking", walk),
        layer("answer", answer),
        layer("selection", selected),
        layer("hunt", overlay.hunt.as_ref().map(|hunt| hunt.shapes(crop, size))),
        placed("fly", 1, if has_fly { creatures::fly() } else { Vec::new() }),
        placed("spider", 0, creatures::spider()),
        layer("leaping", miss),
        Shape::group("names", labels::labels(jump, crop, overlay, words, seats)),
        Shape::group("targets", targets.collect()),
    ];
    Figure { view_box: crop.view_box(), shapes }
}

/// As large as it can be without covering a neighbour.
fn target_radius(web: Web, ring: i32) -> i32 {
    let (here, next) = (place_of(web, web.at(0, ring)), place_of(web, web.at(1, ring)));
    let between_rings = RADIUS / f64::from(web.rings);
    let room = if ring == 0 { between_rings } else { (next - here).length().min(between_rings) };
    (room / 2.0).min(160.0) as i32
}

fn threads(web: Web) -> Vec<Shape> {
    let (mut radials, mut rings, mut knots) = (Path::default(), Path::default(), Path::default());
    for radial in 0..web.radials {
        let out = |radius| spot(polar(web, f64::from(radial), radius));
        radials.line(&[(0, 0), out(RADIUS + 90.0)]);
    }
    for ring in 1..=web.rings {
        let spots: Vec<Spot> =
            (0..web.radials).map(|radial| spot(place_of(web, web.at(radial, ring)))).collect();
        rings.line(&spots).close();
    }
    for (x, y) in web.points().map(|point| spot(place_of(web, point))) {
        knots.add('M', &[x, y]).add('h', &[0]);
    }
    let knots = knots.shape(if web.rings > 8 || web.radials > 14 { "knots fine" } else { "knots" });
    let dew = Shape { class: "dew", ..knots.clone() };
    vec![radials.shape("thread"), rings.shape("thread"), knots, dew]
}

/// It leaves the threads only where the triangle or the jump would lie on it.
fn walk(jump: Jump, has_triangle: bool) -> Vec<Vec2> {
    let points = jump.walk().points;
    let is_clear = !has_triangle && jump.arrangement() == Arrangement::Triangle && points.len() > 2;
    let (side, lane) = (-outside(ends(jump)), if is_clear { 0.0 } else { LANE });
    let mut places = Vec::new();
    for pair in points.windows(2) {
        let (from, to) = (place_of(jump.web, pair[0]), place_of(jump.web, pair[1]));
        // Cut corners keep the line from looping where it turns.
        let normal = side * left_of(to - from);
        for fraction in [0.1, 0.9] {
            places.push(from.lerp(to, fraction) + lane * normal);
        }
    }
    places
}

/// Where a jump of `length` towards the fly lands, kept inside the picture.
pub fn landing(jump: Jump, length: f64) -> (i32, i32) {
    let Jump { web, .. } = jump;
    let (spider, fly) = (place_of(web, jump.spider), place_of(web, jump.fly));
    let aim = if jump.spider == jump.fly { spider + Vec2::new(0.0, 1.0) } else { fly };
    let mut fraction = length * RADIUS / f64::from(web.rings) / (aim - spider).length();
    for (from, to) in [(spider.x, aim.x), (spider.y, aim.y)] {
        let edge = (crop::HALF - 110.0).copysign(to - from);
        fraction = fraction.min(((edge - from) / (to - from)).abs());
    }
    spot(spider.lerp(aim, fraction))
}

/// The spider's way in a jump of this length.
fn leap_offset(jump: Jump, length: f64) -> (i32, i32) {
    let (start, end) = (landing(jump, 0.0), landing(jump, length));
    (end.0 - start.0, end.1 - start.1)
}

/// The end of the jump whose creature is at a position. Where both are, it is `preferred`.
pub(crate) fn creature_at(
    jump: Jump,
    has_triangle: bool,
    preferred: usize,
    at: Position,
) -> Option<usize> {
    let (shifts, size) = seats(jump, has_triangle);
    let place = Crop::whole(jump.web).place_at(at);
    let away = |end: usize| (ends(jump)[end] + shifts[end] - place).length();
    let lead = if jump.spider == jump.fly { 30.0 } else { 0.0 };
    let other = 1 - preferred;
    let nearer = if away(other) + lead < away(preferred) { other } else { preferred };
    let is_touched = away(nearer) < CREATURE_RADIUS * f64::from(size) / 100.0;
    let point = nearest_point(jump.web, at);
    let is_on = |end: usize| jump.ends()[end] == point;
    if is_touched || is_on(nearer) { Some(nearer) } else { is_on(1 - nearer).then_some(1 - nearer) }
}

pub fn nearest_point(web: Web, at: Position) -> Point {
    let place = Crop::whole(web).place_at(at);
    let away = |point: &Point| ((place_of(web, *point) - place).length() * 16.0) as i64;
    web.points().min_by_key(away).unwrap_or(web.at(0, 0))
}

#[cfg(test)]
mod tests;
