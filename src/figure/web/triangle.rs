//! The triangle of the working, with the names of its parts.

use kurbo::Vec2;

use super::geometry::{
    CENTRE, NEGLIGIBLE, RADIUS, Segment, direction, ends, left_of, line, outside, polar, spot,
};
use super::labeller::{Label, Labeller};
use crate::figure::shape::{Path, Shape};
use crate::spider::jump::{Arrangement, Jump};

const NAME_SIZE: f64 = 112.0;
/// How far the measuring line runs from the side b, whose name stands between them.
const GAUGE_DISTANCE: f64 = 210.0;
const MOST_WEDGE_RADIUS: f64 = 190.0;
/// The side of the square that marks a right angle.
const RIGHT_ANGLE_SIDE: f64 = 50.0;

/// The location so many gaps clockwise from the spider's radial, and so far from the centre.
fn from_spiders_radial(jump: Jump, gaps: f64, radius: f64) -> Vec2 {
    polar(jump.web, f64::from(jump.spider.radial) + gaps, radius)
}

/// The radius of the wedge that marks the angle at the centre. It shrinks with a small or flat
/// triangle.
fn wedge_radius([spider, fly]: [Vec2; 2]) -> f64 {
    let (a, b) = (spider.length(), fly.length());
    let incentre = (b * spider + a * fly) / (a + b + (fly - spider).length());
    (0.6 * a.min(b)).min(1.6 * incentre.length()).min(MOST_WEDGE_RADIUS)
}

/// The triangle, and the radials that it spans. The style sheet highlights these shapes by their
/// class.
pub(super) fn triangle(jump: Jump) -> Vec<Shape> {
    let [spider, fly] = ends(jump);
    let turn = jump.web.turn(jump.spider, jump.fly);
    let mut shapes = Vec::new();
    for passed in turn.min(0)..=turn.max(0) {
        shapes.push(line("radial", &[CENTRE, from_spiders_radial(jump, passed.into(), RADIUS)]));
    }
    shapes.push(line("leg", &[spider, CENTRE, fly]));
    shapes.push(line("chord", &[spider, fly]));
    if jump.arrangement() == Arrangement::Triangle {
        let radius = wedge_radius([spider, fly]);
        let (end_x, end_y) = spot(from_spiders_radial(jump, turn.into(), radius));
        let clockwise = i32::from(turn > 0);
        let mut wedge = Path::default();
        wedge.line(&[(0, 0), spot(from_spiders_radial(jump, 0.0, radius))]);
        wedge.add('A', &[radius as i32, radius as i32, 0, 0, clockwise, end_x, end_y]).close();
        shapes.push(wedge.shape("wedge"));
    }
    shapes
}

/// Puts "a" and "b" beside their sides, and outside the triangle if they fit there.
pub(super) fn name_legs(labeller: &mut Labeller, jump: Jump, is_b_whole: bool) {
    let [spider, fly] = ends(jump);
    let side = outside([spider, fly]);
    if spider != CENTRE {
        labeller.put_beside(Label::new("leg-name", "a", NAME_SIZE), [CENTRE, spider], side);
    }
    if fly != CENTRE && is_b_whole {
        labeller.put_beside(Label::new("leg-name", "b", NAME_SIZE), [CENTRE, fly], -side);
    }
}

/// Puts the angle's name inside the triangle, near its corner at the centre.
pub(super) fn name_angle(labeller: &mut Labeller, jump: Jump, name: &str) {
    let [spider, fly] = ends(jump);
    let half_turn = f64::from(jump.web.turn(jump.spider, jump.fly)) / 2.0;
    let bisector = from_spiders_radial(jump, half_turn, 1.0);
    // How far the bisector runs from the centre until it meets the jump.
    let depth = spider.cross(fly) / bisector.cross(fly - spider);
    // From 100 to 350 units out.
    let distances = (4..=14).map(|steps| f64::from(steps) * 25.0);
    let inside = distances.filter(|&distance| distance < depth);
    let locations: Vec<Vec2> = inside.map(|distance| distance * bisector).collect();
    let label = Label::new("theta", name, NAME_SIZE);
    if let Some((label, middle)) = labeller.first_free(label, &locations) {
        labeller.put(label, middle);
    } else {
        let in_the_wedge = 0.5 * wedge_radius([spider, fly]).min(depth) * bisector;
        labeller.put_with_leader(label, in_the_wedge, -bisector);
    }
}

/// The right triangle between the spider, the fly and the foot of the spider's altitude.
pub(super) struct Altitude {
    spider: Vec2,
    fly: Vec2,
    foot: Vec2,
    /// One unit from the foot towards the spider.
    up: Vec2,
    /// One unit from the foot towards the fly.
    to_fly: Vec2,
    /// Whether the foot is further out than the fly.
    is_beyond: bool,
}

impl Altitude {
    pub(super) fn of(jump: Jump) -> Self {
        let [spider, fly] = ends(jump);
        let along = direction(fly);
        let foot = spider.dot(along) * along;
        let is_beyond = foot.dot(along) > fly.dot(along) + NEGLIGIBLE;
        let to_fly = if is_beyond { -along } else { along };
        Self { spider, fly, foot, up: direction(spider - foot), to_fly, is_beyond }
    }

    /// Whether the foot lies between the centre and the fly. Each piece of the side b then has a
    /// name, and "b" would be read as the name of one piece.
    pub(super) fn cuts_b(&self) -> bool {
        self.foot.dot(self.to_fly) > 1.0 && (self.fly - self.foot).dot(self.to_fly) > 1.0
    }

    /// The measuring line from the foot to the fly, which runs beside the side b.
    fn gauge(&self) -> Segment {
        [self.foot, self.fly].map(|end| end - GAUGE_DISTANCE * self.up)
    }

    pub(super) fn shapes(&self) -> Vec<Shape> {
        let Self { spider, fly, foot, up, to_fly, .. } = *self;
        let above_foot = foot + RIGHT_ANGLE_SIDE * up;
        let across = RIGHT_ANGLE_SIDE * to_fly;
        let [start, end] = self.gauge();
        vec![
            line("altitude", &[spider, foot, fly]),
            line("gauge", &[above_foot, above_foot + across, foot + across]),
            line("gauge", &[foot, start, end, fly]),
        ]
    }

    pub(super) fn lines(&self) -> [Segment; 3] {
        [[self.spider, self.foot], [self.foot, self.fly], self.gauge()]
    }

    /// The strokes that lead out to the measuring line.
    pub(super) fn ticks(&self) -> [Segment; 2] {
        let [start, end] = self.gauge();
        [[self.foot, start], [self.fly, end]]
    }

    pub(super) fn name_height(&self, labeller: &mut Labeller) {
        let away_from_fly = -left_of(self.up).dot(self.to_fly).signum();
        let label = Label::new("aid", "h", NAME_SIZE);
        labeller.put_beside(label, [self.foot, self.spider], away_from_fly);
    }

    /// Names the piece from the foot to the fly, and the one from the centre to the foot if it is
    /// part of b.
    pub(super) fn name_base(&self, labeller: &mut Labeller, angle: &str) {
        let text = if self.is_beyond {
            format!("a·cos {angle} − b")
        } else {
            format!("b − a·cos {angle}")
        };
        // The text runs along the line, and never upside down.
        let along = if self.to_fly.x < 0.0 { -self.to_fly } else { self.to_fly };
        let label = Label { along, ..Label::new("aid", &text, 0.85 * NAME_SIZE) };
        let outwards = -left_of(self.to_fly).dot(self.up).signum();
        // The gauge is lengthened a little, since one of no length would have no side to stand on.
        let [start, end] = self.gauge();
        let own = [start, end + 0.1 * self.to_fly];
        labeller.put_beside(label, own, outwards);
        if self.cuts_b() {
            let text = format!("a·cos {angle}");
            labeller.put_beside(Label { text: &text, ..label }, [CENTRE, self.foot], outwards);
        }
    }
}
