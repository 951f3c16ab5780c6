//! The triangle of the working, with the names of its parts.

use kurbo::Vec2;

use super::labeller::{Label, Labeller, Segment};
use super::{CENTRE, RADIUS, direction, ends, left_of, line, outside, polar, spot};
use crate::figure::shape::{Path, Shape};
use crate::spider::jump::{Arrangement, Jump};

const NAME_SIZE: f64 = 112.0;
/// How far the measuring line runs from the side b, whose name stands between them.
const GAUGE_DISTANCE: f64 = 210.0;

/// So many gaps from the spider's radial towards the fly's.
fn towards_fly(jump: Jump, gaps: f64, radius: f64) -> Vec2 {
    polar(jump.web, f64::from(jump.spider.radial) + gaps, radius)
}

fn wedge_radius([spider, fly]: [Vec2; 2]) -> f64 {
    let (a, b) = (spider.length(), fly.length());
    let incentre = (b * spider + a * fly) / (a + b + (fly - spider).length());
    (0.6 * a.min(b)).min(1.6 * incentre.length()).min(190.0)
}

/// The style sheet lights its shapes by their class.
pub(super) fn triangle(jump: Jump) -> Vec<Shape> {
    let [spider, fly] = ends(jump);
    let turn = jump.web.turn(jump.spider, jump.fly);
    let mut shapes = Vec::new();
    for passed in turn.min(0)..=turn.max(0) {
        shapes.push(line("radial", &[CENTRE, towards_fly(jump, passed.into(), RADIUS)]));
    }
    shapes.push(line("leg", &[spider, CENTRE, fly]));
    shapes.push(line("chord", &[spider, fly]));
    if jump.arrangement() == Arrangement::Triangle {
        let radius = wedge_radius([spider, fly]);
        let (end, arc) = (spot(towards_fly(jump, turn.into(), radius)), radius as i32);
        let mut wedge = Path::default();
        wedge.line(&[(0, 0), spot(towards_fly(jump, 0.0, radius))]);
        wedge.add('A', &[arc, arc, 0, 0, i32::from(turn > 0), end.0, end.1]).close();
        shapes.push(wedge.shape("wedge"));
    }
    shapes
}

/// Outside the triangle, where there is room.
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

/// Inside the triangle, near its corner at the centre.
pub(super) fn name_angle(labeller: &mut Labeller, jump: Jump, name: &str) {
    let [spider, fly] = ends(jump);
    let half_turn = f64::from(jump.web.turn(jump.spider, jump.fly)) / 2.0;
    let bisector = towards_fly(jump, half_turn, 1.0);
    let depth = spider.cross(fly) / bisector.cross(fly - spider);
    let distances = (4..=14).map(|steps| f64::from(steps) * 25.0);
    let inside = distances.filter(|&distance| distance < depth);
    let places: Vec<Vec2> = inside.map(|distance| distance * bisector).collect();
    let label = Label::new("theta", name, NAME_SIZE);
    if !labeller.put_at_any(label, &places) {
        let in_the_wedge = 0.5 * wedge_radius([spider, fly]).min(depth) * bisector;
        labeller.put_with_leader(label, in_the_wedge, -bisector);
    }
}

/// The right triangle between the spider, the fly and the foot of the spider's altitude.
pub(super) struct Altitude {
    spider: Vec2,
    fly: Vec2,
    foot: Vec2,
    /// One unit from the foot towards the spider, and one towards the fly.
    up: Vec2,
    inwards: Vec2,
    /// Whether the foot is further out than the fly.
    is_beyond: bool,
}

impl Altitude {
    pub(super) fn of(jump: Jump) -> Self {
        let [spider, fly] = ends(jump);
        let along = direction(fly);
        let foot = spider.dot(along) * along;
        let is_beyond = foot.dot(along) > fly.dot(along) + 0.01;
        let inwards = if is_beyond { -along } else { along };
        Self { spider, fly, foot, up: direction(spider - foot), inwards, is_beyond }
    }

    /// Then each piece of the side b has a name, and "b" would be read as that of one.
    pub(super) fn cuts_b(&self) -> bool {
        self.foot.dot(self.inwards) > 1.0 && (self.fly - self.foot).dot(self.inwards) > 1.0
    }

    /// It measures from the foot to the fly.
    fn gauge(&self) -> Segment {
        [self.foot, self.fly].map(|end| end - GAUGE_DISTANCE * self.up)
    }

    pub(super) fn shapes(&self) -> Vec<Shape> {
        let Self { spider, fly, foot, up, inwards, .. } = *self;
        let mark = foot + 50.0 * up;
        let [start, end] = self.gauge();
        vec![
            line("altitude", &[spider, foot, fly]),
            line("gauge", &[mark, mark + 50.0 * inwards, foot + 50.0 * inwards]),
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
        let away_from_fly = -left_of(self.up).dot(self.inwards).signum();
        let label = Label::new("aid", "h", NAME_SIZE);
        labeller.put_beside(label, [self.foot, self.spider], away_from_fly);
    }

    pub(super) fn name_base(&self, labeller: &mut Labeller, angle: &str) {
        let text = if self.is_beyond {
            format!("a·cos {angle} − b")
        } else {
            format!("b − a·cos {angle}")
        };
        let along = if self.inwards.x < 0.0 { -self.inwards } else { self.inwards };
        let label = Label { along, ..Label::new("aid", &text, 0.85 * NAME_SIZE) };
        let outwards = -left_of(self.inwards).dot(self.up).signum();
        // A gauge of no length has no direction, and so no side.
        let [start, end] = self.gauge();
        let own = [start, end + 0.1 * self.inwards];
        labeller.put_beside(label, own, outwards);
        if self.cuts_b() {
            let text = format!("a·cos {angle}");
            labeller.put_beside(Label { text: &text, ..label }, [CENTRE, self.foot], outwards);
        }
    }
}
