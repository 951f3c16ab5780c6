//! Jumps against plain coordinates, walks against a search, and the judging of answers.

use std::f64::consts::TAU;

use pathfinding::prelude::dijkstra;
use shortway::Web;
use shortway::widget::{
    Arrangement, Judgement, Unreadable, evaluate, judge, landing, nearest_point,
};

type Point = (i32, i32);

fn points(web: Web) -> Vec<Point> {
    let on_rings =
        (0..web.radials()).flat_map(|radial| (1..=web.rings()).map(move |ring| (radial, ring)));
    on_rings.chain([(0, 0)]).collect()
}

fn name((radial, ring): Point) -> String {
    format!("{}{ring}", char::from(b'A' + radial as u8))
}

fn apart(web: Web, one: Point, other: Point) -> f64 {
    let [(x, y), (u, v)] = [one, other].map(|(radial, ring)| {
        let (sine, cosine) = (TAU * f64::from(radial) / f64::from(web.radials())).sin_cos();
        (f64::from(ring) * sine, f64::from(ring) * cosine)
    });
    (x - u).hypot(y - v)
}

fn each_pair(web: Web, check: impl Fn(Point, Point, shortway::Jump)) {
    for spider in points(web) {
        for fly in points(web) {
            check(spider, fly, web.jump(&name(spider), &name(fly)).unwrap());
        }
    }
}

fn webs() -> impl Iterator<Item = Web> {
    (3..=26)
        .map(|radials| Web::new(3, radials).unwrap())
        .chain([Web::default(), Web::new(20, 6).unwrap()])
}

#[test]
fn all_jumps_and_their_exact_forms_agree_with_coordinates() {
    assert_eq!(points(Web::default()).len(), 33);
    for web in webs() {
        each_pair(web, |spider, fly, jump| {
            let expected = apart(web, spider, fly);
            assert!((jump.distance() - expected).abs() < 1e-12, "{jump:?}");
            assert!((evaluate(&jump.exact()).unwrap() - expected).abs() < 1e-9, "{}", jump.exact());
            let substituted = format!("sqrt({})", jump.working().substituted);
            assert!((evaluate(&substituted).unwrap() - expected).abs() < 1e-6, "{substituted}");
        });
    }
}

#[test]
fn exact_forms_are_simplified() {
    let cases = [
        (8, "H3", "E2", "√(13 + 6√2)"),
        (8, "A4", "C1", "√17"),
        (8, "A2", "C2", "2√2"),
        (8, "A3", "C4", "5"),
        (8, "A2", "B2", "2√(2 − √2)"),
        (8, "B3", "B3", "0"),
        (8, "A1", "C1", "√2"),
        (12, "A1", "B2", "√(5 − 2√3)"),
        (6, "A2", "C2", "2√3"),
        (5, "A2", "B3", "√(13 − 12·cos 72°)"),
        (7, "A1", "C1", "√(2 − 2·cos(720°/7))"),
        (7, "A0", "C4", "4"),
    ];
    for (radials, spider, fly, exact) in cases {
        assert_eq!(Web::new(4, radials).unwrap().jump(spider, fly).unwrap().exact(), exact);
    }
}

#[test]
fn walks_are_shortest_and_of_those_have_the_fewest_points() {
    for web in webs().filter(|web| web.radials() < 10 && web.rings() < 5) {
        let threads = |from: Point| {
            let joined = move |to: &Point| {
                let turn = (to.0 - from.0).rem_euclid(web.radials());
                let on_radial = (to.1 - from.1).abs() == 1 && (turn == 0 || to.1 * from.1 == 0);
                on_radial || to.1 == from.1 && [1, web.radials() - 1].contains(&turn)
            };
            points(web).into_iter().filter(joined)
        };
        // The last digits of a cost count the steps, which breaks ties.
        let cost = |from, to| (apart(web, from, to) * 1e9).round() as u64 * 100 + 1;
        each_pair(web, |spider, fly, jump| {
            let successors = |&from: &Point| threads(from).map(move |to| (to, cost(from, to)));
            let (path, _) = dijkstra(&spider, successors, |&point| point == fly).unwrap();
            let walk = jump.walk();
            let find = |point: &shortway::Point| {
                points(web).into_iter().find(|&other| name(other) == point.to_string()).unwrap()
            };
            let walked: Vec<Point> = walk.points.iter().map(find).collect();
            let length =
                |path: &[Point]| path.windows(2).map(|s| apart(web, s[0], s[1])).sum::<f64>();
            assert_eq!(
                (walked[0], walked[walked.len() - 1], walked.len()),
                (spider, fly, path.len())
            );
            assert!(walked.windows(2).all(|step| threads(step[0]).any(|to| to == step[1])));
            assert!(
                (walk.distance - length(&path)).abs() + (walk.distance - length(&walked)).abs()
                    < 1e-9
            );
        });
    }
}

#[test]
fn points_ignore_case_and_space_and_bad_ones_name_the_valid_ones() {
    let web = Web::default();
    assert_eq!(web.point(" h3\t").unwrap().to_string(), "H3");
    assert_eq!(web.point("f0"), web.point("A0"));
    for bad in ["", "H", "I1", "I0", "A5", "A-1", "A01", "A1.0", "3H", "É1", "A 1", "A999999999999"]
    {
        let message = web.point(bad).unwrap_err().to_string();
        assert!(message.contains("from A to H") && message.contains("from 0 to 4"), "{message}");
    }
    for (rings, radials) in [(0, 8), (21, 8), (4, 2), (4, 27)] {
        assert_eq!(Web::new(rings, radials).unwrap_err().code(), "bad-option");
    }
}

#[test]
fn the_working_follows_the_textbook() {
    let working = |spider, fly| Web::default().jump(spider, fly).unwrap().working();
    let example = working("H3", "E2");
    assert_eq!(example.difference, "315° − 180° = 135°");
    assert_eq!(example.substituted, "3² + 2² − 2·3·2·(−√2/2)");
    assert_eq!(working("H3", "B2").difference, "360° − (315° − 45°) = 90°");
    assert_eq!(working("C0", "B2").arrangement, Arrangement::Centre);
    assert_eq!(working("B4", "B2").arrangement, Arrangement::SameRadial);
    assert_eq!(working("B4", "F2").arrangement, Arrangement::Opposite);
    assert_eq!(working("C0", "D0").arrangement, Arrangement::SamePoint);
}

#[test]
fn answers_are_arithmetic_and_nothing_else() {
    let root = (13.0 + 6.0 * 2_f64.sqrt()).sqrt();
    let cases = [
        ("4.64", 4.64),
        (" 4,64 ", 4.64),
        ("d = .5", 0.5),
        ("sqrt(13+6*sqrt(2))", root),
        ("√(13 + 6√2)", root),
        ("Wurzel(3^2+2^2-2*3*2*cos(135))", root),
        ("(13+6*2^0.5)^(1/2)", root),
        ("8^(1/3)", 2.0),
        ("10-2-3", 5.0),
        ("12/2/3", 2.0),
        ("5+-2^2", 1.0),
    ];
    for (text, value) in cases {
        assert!((evaluate(text).unwrap() - value).abs() < 1e-12, "{text}");
    }
    for (text, place) in
        [("", 0), ("alert(1)", 0), ("4.6.4", 3), ("4 64", 2), ("√(2", 3), ("2+", 2)]
    {
        assert_eq!(evaluate(text), Err(Unreadable::At(place)), "{text}");
    }
    for text in ["-1", "1/0", "sqrt(-1)", "9^9^9", "(-4)^0.5"] {
        assert_eq!(evaluate(text), Err(Unreadable::NotALength), "{text}");
    }
    assert_eq!(evaluate(&"(".repeat(100_000)), Err(Unreadable::At(200)));
}

#[test]
fn the_usual_mistakes_are_named() {
    let cases = [
        ("H3", "E2", 4.64, Judgement::Right),
        ("H3", "E2", 4.635, Judgement::Right),
        ("H3", "E2", 4.63, Judgement::Rounding),
        ("H3", "E2", 4.6, Judgement::Rounding),
        ("H3", "E2", 21.49, Judgement::NoRoot),
        ("H3", "E2", 5.0, Judgement::Walk),
        ("H3", "E2", 3.61, Judgement::Pythagoras),
        ("H3", "E2", 2.12, Judgement::Sign),
        ("H3", "E2", 4.995, Judgement::Radians),
        ("A3", "B2", 2.59, Judgement::Radians),
        ("H3", "B2", 2.12, Judgement::Miscount),
        ("H3", "E2", 1.0, Judgement::Short),
        ("H3", "E2", 9.0, Judgement::Long),
    ];
    for (spider, fly, answer, expected) in cases {
        assert_eq!(
            judge(Web::default().jump(spider, fly).unwrap(), answer).0,
            expected,
            "{answer}"
        );
    }
    let example = Web::default().jump("H3", "E2").unwrap();
    assert_eq!(
        judge(example, 5.0).1,
        Some(Judgement::Radians),
        "4.9953 rounds to the walk's length"
    );
    assert_eq!(judge(example, 21.49).1, None);
}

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
