//! Exact forms, walks against a search, and the names of points.

use crate::common::web::{Point, apart, each_pair, name, points, webs};
use pathfinding::prelude::dijkstra;
use shortway::Web;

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

/// The points to which one piece of thread leads from a point.
fn threads(web: Web, (radial, ring): Point) -> impl Iterator<Item = Point> {
    points(web).into_iter().filter(move |&(other_radial, other_ring)| {
        let turn = (other_radial - radial).rem_euclid(web.radials());
        let share_a_radial = turn == 0 || ring == 0 || other_ring == 0;
        let along_radial = share_a_radial && (other_ring - ring).abs() == 1;
        let along_ring = other_ring == ring && (turn == 1 || turn == web.radials() - 1);
        along_radial || along_ring
    })
}

#[test]
fn walks_are_shortest_and_of_those_have_the_fewest_points() {
    for web in webs().filter(|web| web.radials() < 10 && web.rings() < 5) {
        // The last digits of a cost count the steps, which breaks ties.
        let cost = |from, to| (apart(web, from, to) * 1e9).round() as u64 * 100 + 1;
        let successors = |&from: &Point| threads(web, from).map(move |to| (to, cost(from, to)));
        let length =
            |path: &[Point]| path.windows(2).map(|step| apart(web, step[0], step[1])).sum::<f64>();
        let find = |point: &shortway::Point| {
            points(web).into_iter().find(|&other| name(other) == point.to_string()).unwrap()
        };
        each_pair(web, |spider, fly, jump| {
            let (path, _) = dijkstra(&spider, successors, |&point| point == fly).unwrap();
            let walk = jump.walk();
            let walked: Vec<Point> = walk.points.iter().map(find).collect();
            assert_eq!(walked.first(), Some(&spider));
            assert_eq!(walked.last(), Some(&fly));
            assert_eq!(walked.len(), path.len());
            assert!(walked.windows(2).all(|step| threads(web, step[0]).any(|to| to == step[1])));
            let off_shortest = (walk.distance - length(&path)).abs();
            let off_own_points = (walk.distance - length(&walked)).abs();
            assert!(off_shortest + off_own_points < 1e-9);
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
