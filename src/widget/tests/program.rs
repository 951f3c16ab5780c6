//! Program mode.

use super::*;
use crate::program::{OutputMarks, Receipt, test_input};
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

/// The keys of the sentences about an output, and then the code of its first failure.
fn told(tag: Tag, output: &str) -> String {
    let mut model = program(tag, "");
    model.paste(output);
    let sheet = sheet(&model);
    let key = |finding: &Value| {
        finding["caveat"]["kind"].as_str().or(finding["key"].as_str()).unwrap().to_owned()
    };
    let keys: Vec<String> = sheet["findings"].as_array().unwrap().iter().map(key).collect();
    let doubt = if sheet["isUnsure"] == true { "?" } else { "" };
    format!("{}: {}{doubt}", keys.join(" "), sheet["failure"]["code"].as_str().unwrap_or("none"))
}

/// The right lengths, each in place of `#`.
fn dressed(form: &str) -> String {
    right("").lines().map(|length| form.replace('#', &format!("{length:.5}")) + "\n").collect()
}

fn unsure() -> String {
    dressed("angle 45\n1#")
}

fn drawings() -> Vec<String> {
    let solve = |map| crate::read_map(map, &crate::MapOptions::default()).unwrap().circumnavigate();
    test_input(Tag::Island, "").unwrap().split("\n\n").map(|map| solve(map).text).collect()
}

#[test]
fn the_page_says_how_an_output_was_read() {
    let mut model = program(Tag::Spider, "");
    let mut findings_of = |output: &str| {
        model.paste(output);
        sheet(&model)["findings"].clone()
    };
    let first = &format!("{:.5}", right("").lines().next().unwrap());
    assert_eq!(
        findings_of(&dressed("Distance: 1#")),
        json!([{ "key": "source.last-number", "line": format!("Distance: 1{first}") }])
    );
    assert_eq!(
        findings_of(&dressed("Distance: #\nangle 99"))[0]["caveat"],
        json!({ "kind": "not-last", "line": "angle 99", "other": format!("Distance: {first}") })
    );
    assert_eq!(
        findings_of(&dressed("# at 99 or 1#"))[0]["caveat"]["line"],
        json!(format!("1{first}"))
    );
    let crash = "spider.mjs:11\n    at jump (spider.mjs:11:9)\nNode.js v20.1.0";
    assert_eq!(findings_of(crash), json!([{ "key": "source.no-number", "line": "spider.mjs:11" }]));
}

#[test]
fn each_state_of_the_spiders_output_has_its_own_sentences() {
    let hundred: Vec<_> = right("").lines().take(100).map(str::to_owned).collect();
    for (output, expected) in [
        (right(""), "allPassed: none"),
        (right("other"), "otherInput: wrong"),
        (jumps("", |_, _, right| right * right), "bug: wrong"),
        (dressed("1#"), "source.last-number: wrong"),
        (dressed("NaN"), "source.last-number: no-number"),
        (format!("{}\n{}", hundred.join("\n"), "77\n".repeat(989)), "source.last-number: wrong"),
        (unsure(), "unsure: unsure?"),
        (dressed("# at 99 or 1#"), "not-last: unsure?"),
        (format!("[\n{},\n  ... 989 more items\n]", hundred.join(",\n")), "cut: missing"),
        (hundred.join("\n"), "outputEnds source.last-number: missing"),
        ("Hello".into(), "source.no-number: unfound?"),
    ] {
        assert_eq!(told(Tag::Spider, &output), expected);
    }
}

#[test]
fn each_state_of_the_islands_output_has_its_own_sentences() {
    let input = test_input(Tag::Island, "").unwrap();
    let solved = drawings();
    let doubled: String =
        solved.join("\n\n").replace('.', "..").replace('#', "##").replace('o', "oo");
    let mut flooded = solved.clone();
    flooded[14] = flooded[14].replace('.', "o");
    for (output, expected) in [
        (solved[..12].join("\n\n"), "outputEnds: missing"),
        (solved[12..].join("\n\n"), "outputStarts: missing"),
        (input.replace('.', "~"), ": undrawn"),
        (solved[5].clone(), "outputPart: missing"),
        (flooded.join("\n\n"), ": flooded"),
        (
            flooded.join("\n\n").replace(&flooded[14], &flooded[14].replacen('o', ".", 1)),
            ": tangled",
        ),
        (doubled.clone(), "unrecognised: unrecognised?"),
        (format!("{input}\n{doubled}"), "unrecognised: unrecognised?"),
        ("Hello".into(), "source.no-map: unrecognised?"),
    ] {
        assert_eq!(told(Tag::Island, &output), expected);
    }
}

#[test]
fn a_doubt_reaches_the_teacher_with_the_output_and_with_the_saved_file() {
    let mut model = program(Tag::Spider, "");
    // Three of its answers pass.
    let output = unsure().replacen("45\n1", "45\n", 3);
    model.paste(&output);
    // A worse one pushes it off the screen.
    model.paste("Oops");
    let mut next_day = program(Tag::Spider, "");
    next_day.load(model.saved());
    for text in [output, next_day.output().unwrap()] {
        let marks = json!(Receipt::new(Tag::Spider, "", &text).unwrap().marks);
        assert_eq!([&marks["caveat"]["kind"], &marks["failure"]["code"]], ["unsure", "unsure"]);
        assert_eq!(marks["score"].as_f64(), model.score());
        assert!(OutputMarks::deserialize(marks).unwrap().is_possible());
    }
}

#[test]
fn a_map_that_was_run_alone_is_the_one_on_screen() {
    let mut model = program(Tag::Island, "");
    model.paste(&drawings()[5].replacen('o', ".", 3));
    assert_eq!(sheet(&model)["failure"]["number"], 6);
}

#[test]
fn marks_that_were_stored_without_a_caveat_open() {
    let failure = json!({ "number": 1, "code": "unreadable", "cell": null, "printed": "NaN" });
    let stored = json!({ "score": 0.5, "mistake": null, "failure": failure });
    let marks = OutputMarks::deserialize(&stored).unwrap();
    assert!(marks.is_possible());
    assert_eq!(json!(marks), stored);
}

#[test]
fn only_the_answers_to_another_seed_are_for_another_input() {
    let is_for_another = |tag, output: &str| {
        let mut model = program(tag, "");
        model.paste(output);
        sheet(&model)["findings"][0]["key"] == "otherInput"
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
    assert_eq!([&sheet["passed"], &sheet["failure"]["number"]], [500, 501]);
    assert_eq!(sheet["findings"][0], json!({ "key": "outputEnds", "end": 500, "count": 1089 }));
}

#[test]
fn a_copy_from_a_terminal_is_told_where_the_output_starts() {
    let mut model = program(Tag::Spider, "");
    model.paste(&right("").split_inclusive('\n').skip(89).collect::<String>());
    let sheet = sheet(&model);
    assert_eq!(sheet["passed"], 1000);
    assert_eq!(sheet["findings"][0], json!({ "key": "outputStarts", "start": 90 }));
    assert_eq!(sheet["findings"][1]["key"], "source.last-number");
}

#[test]
fn a_refused_seed_shows_only_its_fault_and_travels_in_the_scene() {
    let model = program(Tag::Island, "v3:1");
    assert_eq!([model.seen("/program"), model.saved()], [Value::Null, Value::Null]);
    assert_eq!(model.seen("/frame/fault/key"), "bad-seed");
    assert_eq!(model.scene().get(Attribute::Seed), Some("v3:1"));
}
