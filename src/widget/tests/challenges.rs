//! Grow, Storm and Find the fly, against brute force on the oracles.

use std::collections::{BTreeMap, HashSet};

use super::quiz::quiz;
use super::*;
use crate::Web;
use crate::common::search::across_a_cut;
use crate::common::{Grid, web};
use crate::scene::Attribute;

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
const GROW: &str = "........./....#..../..#.#..../..#####../........./........./.........";
const STORM: &str = "......../..#.#.../..###.../..#####./.#####../.##...../..#...../........";

pub(super) fn generated(task: &str, level: &str, seed: u32, marking: &str) -> Puzzle {
    let given = [
        ("mode", "practice"),
        ("task", task),
        ("difficulty", level),
        ("seed", &seed.to_string()),
        ("marking", marking),
    ];
    if matches!(task, "find" | "jump") { spider(&given) } else { island(&given) }
}

fn is_one_piece(grid: &Grid) -> bool {
    let land = grid.all(b'#');
    let sides = |&(row, column): &Place| {
        [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
    };
    let next = |place: &Place| sides(place).into_iter().filter(|side| land.contains(side));
    pathfinding::prelude::bfs_reach(land[0], next).count() == land.len()
}

fn choices(places: &[Place], count: usize) -> Vec<Vec<Place>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        choices(&places[..last], count - 1)
            .into_iter()
            .map(move |set| [set, vec![places[last]]].concat())
    };
    (0..places.len()).flat_map(ending_at).collect()
}

impl Puzzle {
    fn given(&self, name: Attribute) -> String {
        self.scene().get(name).unwrap_or_default().into()
    }

    /// Every legal set of cells, under the length that the search finds round the changed island.
    pub(super) fn legal_sets(&self) -> BTreeMap<u64, Vec<Vec<Place>>> {
        let (grid, count) = (
            Grid::parse(&self.given(Attribute::Map)),
            self.given(Attribute::Cells).parse().unwrap(),
        );
        let (from, to) =
            if self.given(Attribute::Task) == "grow" { (b'.', "#") } else { (b'#', ".") };
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for set in choices(&grid.all(from), count) {
            let changed = grid.with(&set, to);
            if is_one_piece(&changed) && !changed.has_land_on_border() {
                sets.entry(across_a_cut(&changed)).or_default().push(set);
            }
        }
        sets
    }

    pub(super) fn target(&self) -> u64 {
        let part = |name: &str| {
            self.seen(&format!("/session/task/target/{name}")).as_i64().unwrap() as i32
        };
        crate::common::search::cost(crate::Length {
            straight: part("straight"),
            diagonal: part("diagonal"),
        })
    }

    /// The points that fit the clue, with how far each is off the target, by plain coordinates.
    pub(super) fn suspects(&self) -> Vec<(String, f64)> {
        let size = |name, usual| self.given(name).parse().unwrap_or(usual);
        let on = Web::new(size(Attribute::Rings, 4), size(Attribute::Radials, 8)).unwrap();
        let (clue, target) =
            (self.given(Attribute::Clue), self.given(Attribute::Target).parse::<f64>().unwrap());
        let start = web::points(on)
            .into_iter()
            .find(|&point| web::name(point) == self.given(Attribute::Spider))
            .unwrap();
        let fits = |name: &String| {
            name[1..] == clue || name[..1] == clue || name == "A0" && clue.parse::<u8>().is_err()
        };
        let all = web::points(on)
            .into_iter()
            .map(|point| (web::name(point), (web::apart(on, start, point) - target).abs()));
        all.filter(|(name, _)| fits(name)).collect()
    }

    /// As a pupil does who knows the mathematics, without checking.
    pub(super) fn enter_solution(&mut self) {
        if self.given(Attribute::Task) == "find" {
            for (point, _) in self.suspects().iter().filter(|suspect| suspect.1 <= 0.005) {
                self.tap_point(point);
            }
        } else {
            self.click(&self.legal_sets()[&self.target()][0]);
        }
    }
}

#[test]
fn generated_islands_are_good_puzzles_and_take_just_the_right_answers() {
    for (task, level, seeds) in [
        ("grow", 0, 20),
        ("grow", 1, 5),
        ("grow", 2, 1),
        ("storm", 0, 20),
        ("storm", 1, 10),
        ("storm", 2, 4),
    ] {
        for seed in 0..seeds {
            let mut model = generated(task, LEVELS[level], seed, "strict");
            let (sets, target) = (model.legal_sets(), model.target());
            let (right, total) = (&sets[&target], sets.values().map(Vec::len).sum::<usize>());
            assert_eq!(right[0].len(), level + 1);
            let ends = [sets.keys().next(), sets.keys().next_back()];
            if task == "grow" {
                assert!(
                    !ends.contains(&Some(&target))
                        && (right.len() == 1 || 50 * right.len() <= total)
                );
            } else {
                assert_eq!((ends[0], right.len()), (Some(&target), 1));
                let sea = Grid(vec![".".repeat(14); 14]);
                assert!(level == 0 || !is_one_piece(&sea.with(&right[0], "#")), "one chunk");
            }
            for (length, sets) in &sets {
                for set in sets.iter().take(if *length == target { usize::MAX } else { 2 }) {
                    model.run("clear");
                    model.click(set);
                    assert_eq!(
                        model.run("check").answer.unwrap().correct,
                        *length == target,
                        "{task} {seed} {set:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn on_a_hard_storm_the_best_cell_each_time_misses() {
    for seed in 0..10 {
        let model = generated("storm", "hard", seed, "strict");
        let mut grid = Grid::parse(&model.given(Attribute::Map));
        for _ in 0..3 {
            let smaller = grid.all(b'#').into_iter().map(|cell| grid.with(&[cell], "."));
            grid = smaller.filter(is_one_piece).min_by_key(across_a_cut).unwrap();
        }
        assert!(across_a_cut(&grid) > model.target());
    }
}

#[test]
fn generated_searches_are_good_puzzles_and_want_every_point() {
    for (level, seed) in (0..3).flat_map(|level| (0..60).map(move |seed| (level, seed))) {
        let mut model = generated("find", LEVELS[level], seed, "generous");
        let (flies, others): (Vec<_>, Vec<_>) =
            model.suspects().into_iter().partition(|suspect| suspect.1 <= 0.005);
        let miss = others.iter().map(|other| other.1).fold(f64::INFINITY, f64::min);
        assert!(miss > 0.02 && (level == 0 || miss < 0.3) && (level == 1 || flies.len() == 2));
        assert!(!model.picture().contains("wing"), "no fly is drawn");
        for (place, (point, _)) in flies.iter().enumerate() {
            model.tap_point(point);
            assert_eq!(model.run("check").answer.unwrap().correct, place + 1 == flies.len());
        }
        assert!(model.picture().contains("wing"));
    }
}

#[test]
fn each_level_has_at_least_50_puzzles_in_300_seeds() {
    for (task, level) in
        ["grow", "storm", "find"].into_iter().flat_map(|task| LEVELS.map(|level| (task, level)))
    {
        let puzzles =
            (0..300).map(|seed| generated(task, level, seed, "generous").scene().to_fragment());
        assert!(puzzles.collect::<HashSet<_>>().len() >= 50, "{task} {level}");
    }
}

/// Teachers have handed these out. If this fails, the generators must change back.
#[test]
fn a_seed_keeps_its_challenges() {
    let round = |puzzle| {
        quiz(&[("puzzle", puzzle), ("task", "challenges"), ("seed", "week 3"), ("count", "6")])
            .scenes()
    };
    let links: Vec<String> = [round("island"), round("spider")]
        .concat()
        .iter()
        .map(crate::scene::Scene::to_fragment)
        .collect();
    assert_eq!(json!(links), crate::common::json("challenges.json"), "{}", json!(links));
}

#[test]
fn the_worked_examples_are_solved_as_soon_as_they_reach_their_target() {
    let mut grow = island(&[
        ("mode", "practice"),
        ("task", "grow"),
        ("map", GROW),
        ("cells", "2"),
        ("target", "2 + 11√2"),
    ]);
    assert!(grow.click(&[(4, 4)]).is_empty());
    let effect = grow.seen("/session/task/effect");
    assert_eq!([&effect["kind"], &effect["by"]["text"]], ["longer", "2√2 − 2"]);
    assert_eq!(grow.reloaded().saved(), grow.saved());
    assert!(grow.click(&[(5, 4)])[0].correct);
    assert_eq!(grow.seen("/session/task/moves"), json!([2, 0]));

    let mut storm =
        island(&[("mode", "practice"), ("task", "storm"), ("map", STORM), ("cells", "3")]);
    assert_eq!(storm.given(Attribute::Target), "6 + 9√2");
    assert!(storm.click(&[(1, 2), (1, 4), (3, 6)])[0].correct);
    assert_eq!(storm.reloaded().score(), Some(1.0));
}

#[test]
fn a_move_that_is_not_allowed_says_why() {
    for (task, map, cells, why) in [
        ("grow", GROW, &[(3, 3)][..], "not-water"),
        ("grow", GROW, &[(0, 4)], "border"),
        ("grow", GROW, &[(5, 7)], "apart"),
        ("grow", GROW, &[(2, 3), (4, 3), (3, 3)], "not-water"),
        ("storm", GROW, &[(1, 1)], "not-land"),
        ("storm", GROW, &[(3, 4)], "splits"),
    ] {
        let mut model =
            island(&[("mode", "practice"), ("task", task), ("map", map), ("cells", "2")]);
        model.click(cells);
        assert_eq!(
            [model.seen("/session/task/refusal"), model.seen("/session/task/left")],
            [json!(why), json!(3 - cells.len())]
        );
    }
}

#[test]
fn with_no_cell_left_a_tap_moves_the_last_one() {
    let mut model =
        island(&[("mode", "practice"), ("task", "grow"), ("map", GROW), ("cells", "2")]);
    model.click(&[(2, 3), (4, 3), (4, 4)]);
    assert_eq!(model.saved()["marks"], json!([(2, 3), (4, 4)]));
    assert_eq!(model.seen("/session/task/refusal"), Value::Null);
    model.run("undo");
    assert_eq!(model.saved()["marks"], json!([(2, 3), (4, 3)]));
}

fn search(clue: &str, fly: &str) -> Puzzle {
    let given = [("spider", "A2"), ("fly", fly), ("clue", clue), ("rings", "7")];
    spider(&[&[("mode", "practice"), ("task", "find")], given.as_slice()].concat())
}

#[test]
fn wherever_a_tap_lands_it_marks_a_point_of_the_clue_or_none() {
    for mut model in [search("3", "C3"), search("B", "B5")] {
        let mut marked = HashSet::new();
        for (x, y) in (0..30).flat_map(|x| (0..30).map(move |y| (x, y))) {
            model.send(json!({ "press": { "at": [f64::from(x) / 29.0, f64::from(y) / 29.0] } }));
            let mark = model.seen("/session/task/marks/0");
            assert_eq!(model.seen("/session/task/hasStrayed"), mark.is_null());
            marked.extend(mark.as_str().map(String::from));
            model.run("release clear");
        }
        assert_eq!(marked, model.suspects().into_iter().map(|suspect| suspect.0).collect());
    }
}

#[test]
fn a_saved_mark_off_the_clue_is_in_the_picture_and_can_be_taken_away() {
    let mut model = search("3", "C3");
    assert!(!model.picture().contains("E4"), "the outer rings are cropped");
    let mut state = model.saved();
    state["marks"] = json!([(7, 4)]);
    model.load(state);
    assert_eq!(model.seen("/session/task/marks"), json!(["E7"]));
    model.tap_point("E7");
    assert_eq!(model.seen("/session/task/marks"), json!([]));
}

#[test]
fn an_exercise_without_an_answer_shows_its_cause_also_after_a_reload() {
    let large = format!("{0}/.{1}./{0}", ".".repeat(63), "#".repeat(61));
    for (given, cause) in [
        (&[("task", "storm"), ("map", ROCK)][..], "no-storm"),
        (&[("task", "storm"), ("map", &large)], "too-much-land"),
        (&[("task", "storm"), ("map", "...../.#.#./.....")], "not-one-piece"),
        (&[("task", "grow"), ("map", ".../.#./...")], "no-growth"),
        (&[("task", "grow"), ("map", GROW), ("target", "99")], "no-way-to-target"),
        (&[("task", "grow"), ("map", GROW), ("target", "far")], "bad-target"),
        (&[("task", "grow"), ("cells", "4")], "bad-attribute"),
        (&[("task", "find")], "bad-attribute"),
        (&[("task", "find"), ("clue", "Z")], "bad-clue"),
        (&[("task", "find"), ("clue", "2"), ("target", "4.65")], "no-fly"),
    ] {
        let all = [given, &[("mode", "practice")]].concat();
        let model =
            if given.iter().any(|(name, _)| *name == "clue") { spider(&all) } else { island(&all) };
        for model in [&model, &model.reloaded()] {
            assert_eq!(
                [model.seen("/frame/fault/key"), model.seen("/frame/mode")],
                [json!(cause), Value::Null]
            );
        }
    }
}

#[test]
fn a_round_of_challenges_keeps_its_marks_and_reveal_shows_a_right_answer() {
    for puzzle in ["island", "spider"] {
        let given = [("puzzle", puzzle), ("task", "challenges"), ("marking", "strict")];
        let (mut round, mut later) = (quiz(&given), quiz(&given));
        for place in 0..5 {
            round.enter(place).run("hint hint hint reveal");
        }
        later.load(&round.saved());
        for place in 0..5 {
            let mut exercise = later.enter(place);
            exercise.run("check");
            assert_eq!(exercise.seen("/session/isSolved"), true);
        }
        assert_eq!(later.seen("/results/4/score"), 0.0);
    }
}

#[test]
fn after_reveal_and_restart_other_cells_are_not_explained_as_the_answer() {
    for task in ["grow", "storm"] {
        let mut model = generated(task, "easy", 1, "generous");
        model.run("reveal");
        assert_eq!(model.seen("/session/task/verdict"), "shown");
        model.run("clear");
        assert_eq!(model.seen("/session/task/verdict"), Value::Null);
        let target = model.target();
        let (_, sets) = model.legal_sets().into_iter().find(|found| found.0 != target).unwrap();
        model.click(&sets[0]);
        assert_eq!(model.seen("/session/task/verdict"), "wrong");
    }
}

#[test]
fn a_hint_asks_to_solve_only_an_equation_that_leads_to_the_flies() {
    let mut approaches = BTreeMap::<String, u32>::new();
    for (level, seed) in LEVELS.iter().flat_map(|level| (0..200).map(move |seed| (level, seed))) {
        let mut model = generated("find", level, seed, "strict");
        model.run("hint");
        let task = model.seen("/session/task");
        *approaches.entry(format!("{level} {}", task["approach"])).or_default() += 1;
        if task["approach"] != "solve" || task["isRing"] == true {
            continue;
        }
        let [a, length, gaps] =
            ["spiderRing", "length", "gaps"].map(|name| task[name].as_f64().unwrap());
        let radials: f64 = model.given(Attribute::Radials).parse().unwrap();
        let p = -2.0 * a * (360.0 * gaps / radials).to_radians().cos();
        let discriminant = p * p / 4.0 - (a * a - length * length);
        assert!(discriminant > 0.0, "{task}");
        let roots = [-1.0, 1.0].map(|sign| -p / 2.0 + sign * discriminant.sqrt());
        for (point, off) in model.suspects() {
            let ring: f64 = point[1..].parse().unwrap();
            assert_eq!(roots.iter().any(|root| (root - ring).abs() < 0.15), off <= 0.005, "{task}");
        }
    }
    assert_eq!(approaches[r#"easy "solve""#], 200);
    assert!(
        approaches[r#"medium "try""#] > 0 && approaches[r#"medium "solve""#] > 100,
        "{approaches:?}"
    );
}

#[test]
fn from_the_centre_there_is_no_triangle_and_seven_more_points_fit() {
    let given =
        [("mode", "practice"), ("task", "find"), ("spider", "A0"), ("clue", "2"), ("target", "2")];
    let mut model = spider(&given);
    model.tap_point("A2");
    model.run("hint check");
    assert_eq!(model.seen("/session/task/verdict"), json!({ "kind": "more", "count": 7 }));
    assert_eq!(model.seen("/session/task/approach"), "line");
}
