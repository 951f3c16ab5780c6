//! Program mode.

use super::*;
use crate::program::test_input;
use crate::scene::Attribute;

fn program(tag: Tag, seed: &str) -> Puzzle {
    puzzle(tag, &[("mode", "program"), ("seed", seed)])
}

/// The output of a program that is given each pair's letters, rings and true distance.
fn jumps(seed: &str, formula: impl Fn(u8, [u8; 2], f64) -> f64) -> String {
    let line = |pair: &str| {
        let &[letter, ring, _, other_letter, other_ring] = pair.as_bytes() else { panic!() };
        let (gaps, rings) = (letter.abs_diff(other_letter), [ring - b'0', other_ring - b'0']);
        let (sin, cos) = (45.0 * f64::from(gaps)).to_radians().sin_cos();
        let [a, b] = rings.map(f64::from);
        formula(gaps, rings, (a - b * cos).hypot(b * sin)).to_string() + "\n"
    };
    test_input(Tag::Spider, seed).unwrap().lines().map(line).collect()
}

fn right(seed: &str) -> String {
    jumps(seed, |_, _, right| right)
}

fn opposite_wrong() -> String {
    jumps("", |gaps, _, right| if gaps == 4 { 0.5 } else { right })
}

fn sheet(model: &Puzzle) -> Value {
    model.seen("/program/sheet")
}

#[test]
fn failures_are_told_what_they_have_in_common() {
    type IsWrong = fn(u8, [u8; 2]) -> bool;
    let programs: [(IsWrong, _); 6] = [
        (|gaps, [a, b]| gaps == 0 && a == b, Some("same-point")),
        (|_, [a, b]| a * b == 0, Some("centre")),
        (|gaps, _| gaps == 0, Some("same-radial")),
        (|gaps, _| gaps == 4, Some("opposite")),
        (|gaps, _| gaps > 4, Some("past-last-radial")),
        (|gaps, _| gaps == 1 || gaps == 4, None),
    ];
    let mut model = program(Tag::Spider, "");
    for (is_wrong, pattern) in programs {
        model.paste(&jumps(
            "",
            |gaps, rings, right| if is_wrong(gaps, rings) { 9.5 } else { right },
        ));
        assert_eq!(sheet(&model)["pattern"].as_str(), pattern);
    }
    let with_rough_pi = |gaps: u8, rings: [u8; 2], _| {
        let ((sin, cos), [a, b]) = ((0.785 * f64::from(gaps)).sin_cos(), rings.map(f64::from));
        (a - b * cos).hypot(b * sin)
    };
    model.paste(&jumps("", with_rough_pi));
    assert_eq!(sheet(&model)["pattern"], "near-miss");
    model.paste(&right("other"));
    assert_eq!(sheet(&model)["pattern"], "other-input");

    let mut model = program(Tag::Island, "");
    model.paste(&test_input(Tag::Island, "").unwrap());
    assert_eq!([&sheet(&model)["pattern"], &sheet(&model)["failure"]["code"]], ["undrawn"; 2]);
    assert_eq!(model.on_board().text(), "...\n.#.\n...", "our route must not stand in for theirs");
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
fn a_table_counts_for_nobody_and_keeps_equal_names_apart() {
    let mut model = program(Tag::Spider, "");
    let untouched = model.saved();
    model.send(json!({ "table": { "open": true } }));
    for output in [right(""), opposite_wrong(), right("")] {
        let effects = model.open("output.txt", &output);
        assert!(effects.answer.is_none() && !effects.progressed);
    }
    let passed = [0, 1, 2].map(|row| model.seen(&format!("/program/table/{row}/passed")).as_u64());
    assert_eq!(passed, [Some(1089), Some(953), None]);

    model.send(json!({ "row": { "row": 1 } }));
    assert!(!model.turn_to(3).progressed);
    assert_eq!(sheet(&model)["failure"]["at"], 3);
    assert_eq!(model.saved(), untouched);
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
