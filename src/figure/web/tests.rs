//! The labels of every jump on the usual webs, read back from the shapes as a page would draw them.

use super::{Labels, WebStage, landing, nearest_point};
use crate::Web;
use crate::common::web::{each_pair, name};
use crate::figure::shape::Shape;
use crate::scene::{Layer, Shown};
use crate::spider::Jump;

type Xy = (f64, f64);

fn number(shape: &Shape, name: &str) -> f64 {
    shape.attributes.iter().find(|pair| pair.0 == name).unwrap().1.parse().unwrap()
}

fn numbers(shape: &Shape, name: &str) -> Vec<f64> {
    let text = &shape.attributes.iter().find(|pair| pair.0 == name).unwrap().1;
    text.split(|sign: char| sign != '-' && !sign.is_ascii_digit()).flat_map(str::parse).collect()
}

fn corners(shape: &Shape) -> Vec<Xy> {
    numbers(shape, "d").chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

/// Points at most 4 units apart.
fn along(from: Xy, to: Xy) -> Vec<Xy> {
    let steps = ((to.0 - from.0).hypot(to.1 - from.1) / 4.0).ceil().max(1.0);
    let at = |part: f64| (from.0 + part * (to.0 - from.0), from.1 + part * (to.1 - from.1));
    (0..=steps as u32).map(|step| at(f64::from(step) / steps)).collect()
}

fn distance(points: &[Xy], (x, y): Xy) -> f64 {
    points
        .iter()
        .map(|point| (point.0 - x).powi(2) + (point.1 - y).powi(2))
        .fold(f64::MAX, f64::min)
        .sqrt()
}

/// The box of a label's ink, at 0.55 of its size for each sign and 0.75 high.
struct Ink {
    middle: Xy,
    half: Xy,
    turn: Xy,
}

impl Ink {
    fn of(label: &Shape) -> Self {
        let size = number(label, "font-size");
        let signs = label.text.chars().map(|sign| if sign == ' ' { 0.25 } else { 0.55 });
        Self {
            middle: (number(label, "x"), number(label, "y")),
            half: (size * signs.sum::<f64>() / 2.0, size * 0.375),
            turn: numbers(label, "transform")[0].to_radians().sin_cos(),
        }
    }

    fn covers(&self, (x, y): Xy) -> bool {
        let ((sine, cosine), (x, y)) = (self.turn, (x - self.middle.0, y - self.middle.1));
        (x * cosine + y * sine).abs() < self.half.0 && (y * cosine - x * sine).abs() < self.half.1
    }

    fn outline(&self) -> Vec<Xy> {
        let (sine, cosine) = self.turn;
        let corner = |across: f64, down: f64| {
            let (x, y) = (across * self.half.0, down * self.half.1);
            (self.middle.0 + x * cosine - y * sine, self.middle.1 + x * sine + y * cosine)
        };
        let corners = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        (0..4).flat_map(|side| along(corners[side], corners[(side + 1) % 4])).collect()
    }
}

/// Gives how many of the labels have a leader.
fn check_labels(jump: Jump, step: usize, context: &str) -> usize {
    let shown = Shown { layers: vec![Layer::Working], step, ..Shown::default() };
    let words = Labels { length: "d ≈ 3.96".into(), side: "d".into(), angle: "θ".into() };
    let figure = WebStage::new(jump, shown, true).figure(&words);
    let all: Vec<&Shape> = figure.shapes.iter().flat_map(|layer| &layer.children).collect();
    let path = |class| all.iter().rfind(|shape| shape.class == class).map(|shape| corners(shape));

    let leg = path("leg").unwrap();
    let mut lines = vec![
        ("a", along(leg[0], leg[1])),
        ("b", along(leg[1], leg[2])),
        ("d", along(leg[0], leg[2])),
    ];
    lines.extend(path("altitude").map(|corners| ("h", along(corners[0], corners[1]))));
    lines.extend(path("gauge").map(|corners| ("base", along(corners[1], corners[2]))));

    let names = &figure.shapes.iter().find(|layer| layer.class == "names").unwrap().children;
    let labels: Vec<_> =
        names.iter().enumerate().filter(|(_, shape)| shape.tag == "text").collect();
    let inks: Vec<Ink> = labels.iter().map(|(_, label)| Ink::of(label)).collect();
    for (&(place, label), ink) in labels.iter().zip(&inks) {
        let (text, outline) = (&label.text, ink.outline());
        assert!(
            outline.iter().all(|(x, y)| x.abs().max(y.abs()) < 1290.0),
            "{context}: {text} is cut"
        );
        for ((_, other), other_ink) in labels.iter().zip(&inks).filter(|(other, _)| other.0 < place)
        {
            let is_covered = outline.iter().any(|&point| other_ink.covers(point));
            assert!(!is_covered, "{context}: {text} covers {}", other.text);
        }
        for (name, points) in &lines {
            assert!(
                !points.iter().any(|&point| ink.covers(point)),
                "{context}: {text} is on {name}"
            );
        }
        let own = match text.as_str() {
            "a·cos θ" => "b",
            _ if text.contains("cos") => "base",
            _ => text.split(' ').next().unwrap(),
        };
        let Some((_, own)) = lines.iter().find(|line| line.0 == own) else { continue };
        // A leader says what its label names.
        let leader = names[..place].last().filter(|shape| shape.class == "leader");
        let spot = leader.map_or(ink.middle, |leader| corners(leader)[0]);
        for (name, points) in &lines {
            let is_nearer = distance(points, spot) + 3.0 < distance(own, spot);
            assert!(!is_nearer, "{context}: {text} is nearer to {name}");
        }
    }
    let letters = labels.iter().filter(|(_, label)| label.class == "letter").count();
    assert_eq!(letters, jump.web.radials() as usize);
    names.iter().filter(|shape| shape.class == "leader").count()
}

#[test]
fn no_label_covers_another_or_sits_by_the_wrong_line() {
    let explored = [5, 6, 7, 8, 9, 10, 12].map(|radials| (4, radials));
    for (rings, radials) in explored.into_iter().chain([(7, 5), (6, 9), (7, 12)]) {
        each_pair(Web::new(rings, radials).unwrap(), |spider, fly, jump| {
            for step in [5, 6] {
                let context = format!("{rings} × {radials}, {} to {}", name(spider), name(fly));
                check_labels(jump, step, &format!("{context}, step {}", step + 1));
            }
        });
    }
}

#[test]
fn a_large_triangle_needs_no_leader() {
    let jump = Web::new(4, 7).unwrap().jump("G3", "E2").unwrap();
    assert_eq!(check_labels(jump, 6, "G3 to E2"), 0);
}

#[test]
fn a_jump_of_the_right_length_lands_on_the_fly() {
    let web = Web::default();
    each_pair(web, |_, fly, jump| {
        let (x, y) = landing(jump, jump.distance());
        let [x, y] = [x, y].map(|units| f64::from(units) / 2580.0 + 0.5);
        assert_eq!(nearest_point(web, (x, y)).to_string(), name(fly));
        let (x, y) = landing(jump, 1e300);
        assert!(x.abs().max(y.abs()) < 1290, "{jump:?} leaves the picture");
    });
}
