//! The labels of every jump on the usual webs, read back from the shapes as a page would draw them.

use super::leap::landing;
use super::{Labels, WebStage, nearest_point};
use crate::Web;
use crate::common::web::{each_pair, name};
use crate::figure::shape::Shape;
use crate::scene::{Layer, Shown};
use crate::spider::Jump;

type Xy = (f64, f64);

/// The two last steps of the working, from 0. They have the most labels.
const ROOT_STEP: usize = 5;
const ALTITUDE_STEP: usize = 6;

fn attribute<'a>(shape: &'a Shape, wanted: &str) -> &'a str {
    let (_, value) = shape.attributes.iter().find(|(name, _)| *name == wanted).unwrap();
    value
}

fn number(shape: &Shape, name: &str) -> f64 {
    attribute(shape, name).parse().unwrap()
}

fn numbers(shape: &Shape, name: &str) -> Vec<f64> {
    let text = attribute(shape, name);
    text.split(|sign: char| sign != '-' && !sign.is_ascii_digit()).flat_map(str::parse).collect()
}

fn corners(shape: &Shape) -> Vec<Xy> {
    numbers(shape, "d").chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

/// Points at most 4 units apart.
fn along((x, y): Xy, (end_x, end_y): Xy) -> Vec<Xy> {
    let (across, down) = (end_x - x, end_y - y);
    let steps = (across.hypot(down) / 4.0).ceil().max(1.0);
    let at = |part: f64| (x + part * across, y + part * down);
    (0..=steps as u32).map(|step| at(f64::from(step) / steps)).collect()
}

/// To the nearest of the points.
fn distance(points: &[Xy], (x, y): Xy) -> f64 {
    points
        .iter()
        .map(|(other_x, other_y)| (other_x - x).powi(2) + (other_y - y).powi(2))
        .fold(f64::MAX, f64::min)
        .sqrt()
}

/// The box of a label's ink, at 0.55 of its size for each sign and 0.75 high.
struct Ink {
    middle: Xy,
    half_width: f64,
    half_height: f64,
    /// The sine and the cosine of the angle by which the label is turned.
    sine: f64,
    cosine: f64,
}

impl Ink {
    fn of(label: &Shape) -> Self {
        let type_size = number(label, "font-size");
        let signs = label.text.chars().map(|sign| if sign == ' ' { 0.25 } else { 0.55 });
        let (sine, cosine) = numbers(label, "transform")[0].to_radians().sin_cos();
        Self {
            middle: (number(label, "x"), number(label, "y")),
            half_width: type_size * signs.sum::<f64>() / 2.0,
            half_height: type_size * 0.375,
            sine,
            cosine,
        }
    }

    fn covers(&self, (x, y): Xy) -> bool {
        let Self { middle: (middle_x, middle_y), sine, cosine, .. } = *self;
        let (x, y) = (x - middle_x, y - middle_y);
        (x * cosine + y * sine).abs() < self.half_width
            && (y * cosine - x * sine).abs() < self.half_height
    }

    fn outline(&self) -> Vec<Xy> {
        let Self { middle: (middle_x, middle_y), sine, cosine, .. } = *self;
        let corner = |across: f64, down: f64| {
            let (x, y) = (across * self.half_width, down * self.half_height);
            (middle_x + x * cosine - y * sine, middle_y + x * sine + y * cosine)
        };
        let corners = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        (0..4).flat_map(|side| along(corners[side], corners[(side + 1) % 4])).collect()
    }
}

/// Asserts that no label is cut off, covers anything or stands by the wrong line. Gives how many of
/// the labels have a leader.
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
        let earlier = labels.iter().zip(&inks).filter(|&(&(other, _), _)| other < place);
        for ((_, other), other_ink) in earlier {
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
        let Some((_, own)) = lines.iter().find(|(name, _)| *name == own) else { continue };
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
            for step in [ROOT_STEP, ALTITUDE_STEP] {
                let context = format!("{rings} × {radials}, {} to {}", name(spider), name(fly));
                check_labels(jump, step, &format!("{context}, step {}", step + 1));
            }
        });
    }
}

#[test]
fn a_large_triangle_needs_no_leader() {
    let jump = Web::new(4, 7).unwrap().jump("G3", "E2").unwrap();
    assert_eq!(check_labels(jump, ALTITUDE_STEP, "G3 to E2"), 0);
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
