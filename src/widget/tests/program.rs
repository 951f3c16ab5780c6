//! Program mode.

use super::*;
use crate::program::test_input;
use crate::scene::Attribute;

pub(super) fn program(tag: Tag, seed: &str) -> Puzzle {
    puzzle(tag, &[("mode", "program"), ("seed", seed)])
}

/// The output of a program that is given each pair's letters, rings and true distance.
pub(super) fn jumps(seed: &str, formula: impl Fn(u8, [u8; 2], f64) -> f64) -> String {
    let line = |pair: &str| {
        let &[letter, ring, _, other_letter, other_ring] = pair.as_bytes() else { panic!() };
        let (gaps, rings) = (letter.abs_diff(other_letter), [ring - b'0', other_ring - b'0']);
        let (sin, cos) = (45.0 * f64::from(gaps)).to_radians().sin_cos();
        let [a, b] = rings.map(f64::from);
        formula(gaps, rings, (a - b * cos).hypot(b * sin)).to_string() + "\n"
    };
    test_input(Tag::Spider, seed).unwrap().lines().map(line).collect()
}

pub(super) fn right(seed: &str) -> String {
    jumps(seed, |_, _, right| right)
}

fn opposite_wrong() -> String {
    jumps("", |gaps, _, right| if gaps == 4 { 0.5 } else { right })
}

fn sheet(model: &Puzzle) -> Value {
    model.seen("/program/sheet")
}

#[test]
fn the_page_says_how_an_output_was_read() {
    let mut model = program(Tag::Spider, "");
    let mut source_of = |output: &str| {
        model.paste(output);
        sheet(&model)["source"].clone()
    };
    let dressed = |form: &str| -> String {
        right("").lines().map(|length| form.replace('#', &format!("{length:.5}")) + "\n").collect()
    };
    let first = &format!("{:.5}", right("").lines().next().unwrap());
    let line = format!("Distance: {first}");
    assert_eq!(source_of(&dressed("Distance: #")), json!({ "kind": "last-number", "line": line }));
    assert_eq!(
        source_of(&dressed("Distance: #\nangle 99")),
        json!({ "kind": "not-last", "line": "angle 99", "other": line })
    );
    let crash = "spider.mjs:11\n    at jump (spider.mjs:11:9)\nNode.js v20.1.0";
    assert_eq!(source_of(crash), json!({ "kind": "nothing", "line": "spider.mjs:11" }));
}

#[test]
fn only_the_answers_to_another_seed_are_for_another_input() {
    let is_for_another = |tag, output: &str| {
        let mut model = program(tag, "");
        model.paste(output);
        sheet(&model)["isForOtherInput"] == true
    };
    assert!(is_for_another(Tag::Spider, &right("other")));
    assert!(!is_for_another(Tag::Spider, &opposite_wrong()));
    assert!(is_for_another(Tag::Island, &test_input(Tag::Island, "other").unwrap()));
    let maps = test_input(Tag::Island, "").unwrap();
    for lost in (0..maps.len()).step_by(997) {
        assert!(!is_for_another(Tag::Island, &maps[lost..]), "{lost}");
    }
}

#[test]
fn our_route_does_not_stand_in_for_one_that_was_not_drawn() {
    let mut model = program(Tag::Island, "");
    model.paste(&test_input(Tag::Island, "").unwrap());
    assert_eq!(sheet(&model)["failure"]["code"], "undrawn");
    assert_eq!(model.on_board().text(), "...\n.#.\n...");
}

#[test]
fn the_best_score_stays_and_the_same_output_is_one_try() {
    let mut model = program(Tag::Spider, "");
    assert_eq!(model.score(), None);
    assert!(model.paste(&right("")).answer.unwrap().correct);
    model.paste(&right("").replace('\n', "\r\n"));
    // 8 · 16 pairs on opposite radials, and the centre with the 4 points of E, both ways round.
    assert_eq!(model.paste(&opposite_wrong()).answer.unwrap().answer, "953/1089");
    assert_eq!((model.score(), model.seen("/program/best")), (Some(1.0), json!(1089)));
    assert_eq!(model.saved()["record"]["tries"], 2);
    assert_eq!(model.run("undo"), Effects::default());
}

#[test]
fn a_refused_output_leaves_the_marks() {
    let mut model = program(Tag::Spider, "");
    model.paste(&opposite_wrong());
    let before = sheet(&model);
    for (action, fault) in [
        (json!({ "paste": { "text": "1\n".repeat(20_001) } }), "too-much-output"),
        (json!({ "badFile": { "name": "big.txt", "size": 9e6 } }), "too-much-output"),
        (json!({ "open": { "name": "a.png", "text": "\u{fffd}PNG\n\0\0\n54" } }), "bad-file"),
        (json!({ "badFile": { "name": "folder", "size": 0 } }), "bad-file"),
    ] {
        assert_eq!(model.send(action), Effects::default());
        assert_eq!(model.seen("/program/refused/refusal/key"), fault);
        assert_eq!(sheet(&model), before);
    }
}

#[test]
fn a_state_gives_the_same_page_whenever_it_is_set() {
    let mut model = program(Tag::Spider, "7");
    model.paste(&jumps("7", |_, _, right| right * right));
    model.turn_to(5);
    let attributes = [("mode", "program"), ("seed", "7")];
    for moment in 0..=2 {
        let mut other = spider(&attributes[..moment]);
        other.load(model.saved());
        attributes[moment..].chunks(1).for_each(|one| other.set(one));
        assert_eq!((sheet(&other), other.seen("/stage")), (sheet(&model), model.seen("/stage")));
        assert_eq!(other.score(), model.score());
    }

    let saved = model.saved();
    model.set(&[("seed", "8")]);
    assert_eq!(model.score(), None);
    model.set(&[("mode", "practice")]);
    model.set(&attributes);
    assert_eq!(model.saved(), saved);
}

#[test]
fn a_crash_is_told_where_the_output_ends() {
    let mut model = program(Tag::Spider, "");
    let half: String = right("").split_inclusive('\n').take(500).collect();
    model.paste(&(half + "Traceback (most recent call last):\nKeyError"));
    let sheet = sheet(&model);
    assert_eq!([&sheet["passed"], &sheet["end"], &sheet["failure"]["number"]], [500, 500, 501]);
}

#[test]
fn a_copy_from_a_terminal_is_told_where_the_output_starts() {
    let mut model = program(Tag::Spider, "");
    model.paste(&right("").split_inclusive('\n').skip(89).collect::<String>());
    let sheet = sheet(&model);
    assert_eq!([&sheet["passed"], &sheet["start"], &sheet["end"]], [1000, 90, 1089]);
}

#[test]
fn a_refused_seed_shows_only_its_fault_and_travels_in_the_scene() {
    let model = program(Tag::Island, "v3:1");
    assert_eq!([model.seen("/program"), model.saved()], [Value::Null, Value::Null]);
    assert_eq!(model.seen("/frame/fault/key"), "bad-seed");
    assert_eq!(model.scene().get(Attribute::Seed), Some("v3:1"));
}
