//! The triangle of the working, with the names of its parts.

use super::{
    CENTRE, LANE, RADIUS, WebOverlay, direction, ends, label, left_of, line, outside, polar, spot,
};
use crate::figure::shape::{Path, Shape};
use crate::spider::jump::{Arrangement, Jump};

/// The style sheet lights its shapes by their class.
pub(super) fn triangle(jump: Jump, overlay: &WebOverlay, angle: &str) -> Vec<Shape> {
    let Jump { web, .. } = jump;
    let [spider, fly] = ends(jump);
    let (side, is_flat) = (outside([spider, fly]), jump.arrangement() != Arrangement::Triangle);
    let (from, turn) = (f64::from(jump.spider.radial), web.turn(jump.spider, jump.fly));
    let mut shapes = Vec::new();
    let at = |gaps: f64, radius| polar(web, from + gaps, radius);
    for passed in turn.min(0)..=turn.max(0) {
        shapes.push(line("radial", &[CENTRE, at(passed.into(), RADIUS)]));
    }
    shapes.push(line("leg", &[spider, CENTRE, fly]));
    shapes.push(line("chord", &[spider, fly]));

    let (a, b) = (spider.length(), fly.length());
    for &(name, end, length, side) in &[("a", spider, a, side), ("b", fly, b, -side)] {
        // On one radial, the names take a side each.
        let is_split = !is_flat || (jump.gaps() == 0 && a * b > 0.0);
        let normal = if is_split { side * left_of(end) } else { -left_of(fly - spider) };
        let gap = if overlay.walk { 28.0 + LANE } else { 28.0 };
        if length > 0.0 {
            shapes.push(label("leg-name", end / 2.0, normal, gap, name));
        }
    }
    if !is_flat {
        let perimeter = a + b + (fly - spider).length();
        let incentre = (b * spider + a * fly) / perimeter;
        let (depth, room) = (incentre.length(), incentre.dot(side * left_of(fly)));
        let radius = (0.6 * a.min(b)).min(1.6 * depth).min(190.0);
        let (end, arc) = (spot(at(turn.into(), radius)), radius as i32);
        let mut wedge = Path::default();
        wedge.line(&[(0, 0), spot(at(0.0, radius))]);
        wedge.add('A', &[arc, arc, 0, 0, i32::from(turn > 0), end.0, end.1]).close();
        shapes.push(wedge.shape("wedge"));
        // The name goes behind the corner if it would fill the triangle.
        let along = if room < 70.0 { -115.0 } else { (depth * 62.0 / room).max(105.0) };
        shapes.push(Shape::label("theta", spot(at(f64::from(turn) / 2.0, along)), angle.into()));
    }
    shapes
}

/// The right triangle between the spider, the fly and the foot of the spider's altitude.
pub(super) fn altitude(jump: Jump, angle: &str) -> Vec<Shape> {
    let [spider, fly] = ends(jump);
    let along = direction(fly);
    let foot = spider.dot(along) * along;
    let up = direction(spider - foot);
    let is_beyond = foot.dot(along) > fly.dot(along) + 0.01;
    let inwards = if is_beyond { -along } else { along };
    let mark = foot + 60.0 * up;
    let corner = [mark, mark + 60.0 * inwards, foot + 60.0 * inwards];
    // The measuring line passes below the name of the side b.
    let measured = [foot, foot - 210.0 * up, fly - 210.0 * up, fly];
    let (before, after) = if is_beyond { ("", " − b") } else { ("b − ", "") };
    let (x, y) = spot(foot.lerp(fly, 0.5) - 295.0 * up);
    let upright = (360 * jump.fly.radial / jump.web.radials + 179) % 180 - 89;
    vec![
        line("altitude", &[spider, foot, fly]),
        line("gauge", &corner),
        line("gauge", &measured),
        label("aid", foot.lerp(spider, 0.25), -inwards, 25.0, "h"),
        Shape::label("aid", (x, y), format!("{before}a·cos {angle}{after}"))
            .with("transform", format!("rotate({upright} {x} {y})")),
    ]
}
