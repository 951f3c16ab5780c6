//! The values for prose, and when the result counts as new.

use serde_json::{Value, json, to_value};

use super::{DIAMOND, Puzzle, ROCK, island, spider};

const ISLAND: [&str; 4] = ["length", "decimal", "straight", "diagonal"];
const GIVEN: [&str; 4] = ["a", "b", "angle", "sum-of-squares"];
const WORKED_OUT: [&str; 5] = ["length", "decimal", "cosine-term", "square", "walk"];

impl Puzzle {
    fn told(&self, of: &str) -> Value {
        to_value(self.value(of)).unwrap()
    }

    fn number(&self, of: &str) -> f64 {
        self.told(of)["value"].as_f64().unwrap()
    }

    fn hidden(&self, names: &[&str]) -> usize {
        names.iter().filter(|of| self.told(of) == json!({ "kind": "hidden" })).count()
    }
}

#[test]
fn the_spiders_values_agree_with_coordinates() {
    for radials in [3_u8, 7, 8, 12] {
        for (gaps, a, b) in (0..radials).flat_map(|gaps| [(gaps, 3, 2), (gaps, 1, 4), (gaps, 2, 2)])
        {
            let (from, to) = (format!("A{a}"), format!("{}{b}", char::from(b'A' + gaps)));
            let web = spider(&[("spider", &from), ("fly", &to), ("radials", &radials.to_string())]);
            let (a, b) = (f64::from(a), f64::from(b));
            let turn = std::f64::consts::TAU * f64::from(gaps) / f64::from(radials);
            let (x, y) = (b * turn.cos(), b * turn.sin());
            let square = (x - a).powi(2) + y * y;
            for (of, expected) in [
                ("a", a),
                ("b", b),
                ("angle", y.abs().atan2(x).to_degrees()),
                ("decimal", square.sqrt()),
                ("square", square),
                ("sum-of-squares", a * a + b * b),
                ("cosine-term", 2.0 * a * x),
            ] {
                assert!((web.number(of) - expected).abs() < 1e-9, "{of} of {from} to {to}");
            }
        }
    }
    assert_eq!(spider(&[("spider", "C0"), ("fly", "E2")]).told("angle")["value"], 0.0);
    assert_eq!(spider(&[("spider", "A3"), ("fly", "D2")]).told("walk")["value"], 5.0);
}

#[test]
fn a_cover_hides_what_states_the_answer_and_hide_hides_nothing() {
    let hidden = island(&[("map", ROCK), ("hide", "result route")]);
    assert_eq!(hidden.told("length")["text"], "4√2");
    assert_eq!(island(&[("covered", "")]).hidden(&ISLAND), 4);
    let mut web = spider(&[("covered", "")]);
    assert_eq!((web.hidden(&GIVEN), web.hidden(&WORKED_OUT)), (0, 5));
    web.cover(false);
    assert_eq!(web.told("length")["text"], "√(13 + 6√2)");
}

#[test]
fn an_exercise_hides_all_until_it_is_over() {
    for task in ["route", "grow", "storm"] {
        let mut exercise = island(&[("mode", "practice"), ("task", task), ("seed", "a")]);
        assert_eq!(exercise.hidden(&ISLAND), 4, "{task}");
        exercise.run("hint hint hint");
        assert_eq!(exercise.hidden(&ISLAND), 4, "{task}");
        exercise.run("reveal");
        assert_eq!(exercise.hidden(&ISLAND), 0, "{task}");
    }
    for (name, value) in [("task", "jump"), ("task", "find"), ("mode", "program")] {
        let exercise = spider(&[("mode", "practice"), ("seed", "a"), (name, value)]);
        assert_eq!(exercise.hidden(&GIVEN) + exercise.hidden(&WORKED_OUT), 9, "{value}");
    }
    let mut solved = island(&[("mode", "practice"), ("map", ROCK), ("covered", "")]);
    solved.click_round(&DIAMOND);
    assert_eq!(solved.told("diagonal")["value"], 4.0);
}

#[test]
fn a_wrong_name_and_an_empty_board_have_no_number() {
    let fault = &island(&[]).told("angle")["fault"];
    assert_eq!(fault["choices"], "length, decimal, straight, diagonal");
    for map in [".../.../...", "?"] {
        assert_eq!(island(&[("map", map)]).told("straight")["kind"], "missing", "{map}");
    }
    assert_eq!(spider(&[("mode", "practise")]).told("decimal")["kind"], "missing");
}

#[test]
fn the_result_is_new_once_for_each_change() {
    let mut rock = island(&[("map", ROCK)]);
    rock.has_new_result();
    rock.cover(true);
    rock.set(&[("map", ROCK), ("show", "fences")]);
    assert!(!rock.has_new_result());
    rock.send(json!({ "press": { "at": [0.7, 0.5], "erases": false } }));
    assert!(rock.has_new_result());
    rock.run("release");
    assert!(!rock.has_new_result());
    rock.set(&[("map", ".../.../...")]);
    assert!(rock.has_new_result());

    let mut example = island(&[]);
    example.has_new_result();
    example.set(&[("index", "3")]);
    assert!(example.has_new_result());

    let mut web = spider(&[("spider", "A3"), ("fly", "C2")]);
    web.has_new_result();
    web.set(&[("fly", "G2")]);
    assert!(!web.has_new_result());
    web.set(&[("spider", "A2"), ("fly", "G3")]);
    assert!(web.has_new_result());
}

#[test]
fn the_result_can_be_read_while_a_stroke_lies_on_the_border() {
    for at in [[0.0, 0.0], [0.99, 0.5], [0.99, 0.99]] {
        let mut rock = island(&[("map", ROCK)]);
        rock.send(json!({ "press": { "at": at, "erases": false } }));
        let during = rock.on_board().solution().unwrap();
        assert_eq!(during.text.matches('#').count(), 2);
        assert_eq!(during.text.matches('o').count(), during.route.len());
        rock.run("release");
        assert_eq!(during.length, rock.on_board().solution().unwrap().length);
    }
}

#[test]
fn the_host_can_select_the_fly_for_every_click() {
    let mut web = spider(&[("spider", "A3"), ("fly", "C2"), ("selected", "fly")]);
    let points = |web: &Puzzle| [web.seen("/stage/spider"), web.seen("/stage/fly")];
    web.tap_point("E2");
    web.tap_point("G2");
    assert_eq!(points(&web), ["A3", "G2"]);
    web.tap_point("A3");
    web.set(&[("spider", "A3"), ("fly", "C2")]);
    web.tap_point("F2");
    assert_eq!(points(&web), ["A3", "F2"]);
    web.set(&[("selected", "bee")]);
    assert_eq!(web.seen("/frame/fault/choices"), "spider, fly");
}
