//! Homework from the teacher's choice to the class's table.

use super::quiz::quiz;
use super::*;
use crate::class::{Heading, Marker, file_codes, table_key};
use crate::round::Assignment;
use crate::saved::hand_in::Remains;
use crate::scene::{Attribute, Scene};
use crate::widget::Quiz;

pub(super) fn assignment(items: &[Value], is_varied: bool) -> String {
    let value = json!({ "id": 123_456, "title": "Klasse 9b: Übung", "isVaried": is_varied, "program": null, "items": items });
    Assignment::deserialize(value).unwrap().to_text()
}

pub(super) fn generated(kind: &str, difficulty: &str, seed: u32) -> Value {
    json!({ "generated": { "kind": kind, "difficulty": difficulty, "seed": seed } })
}

fn mixed(is_varied: bool) -> String {
    let own = [island(&[("map", ROCK)]), spider(&[])]
        .map(|model| json!({ "given": model.scene().to_fragment() }));
    assignment(
        &[own.as_slice(), &["storm", "grow", "find"].map(|kind| generated(kind, "easy", 7))]
            .concat(),
        is_varied,
    )
}

pub(super) fn pupil(assignment: &str, seed: u32) -> Quiz {
    let mut quiz = Quiz::new(seed);
    quiz.configure(changes(&[("assignment", assignment)]), &[]);
    quiz
}

/// The damaged ones, or the whole ones.
fn codes(chat: &str, damaged: bool) -> Vec<String> {
    let filed = file_codes(chat, str::to_owned).into_iter();
    filed.filter(|one| one.key.starts_with("damaged.") == damaged).map(|one| one.code).collect()
}

pub(super) fn table(chat: &str) -> Value {
    let codes = codes(chat, false);
    to_value(Marker::new(&codes[0], str::to_owned).unwrap().table(&codes)).unwrap()
}

pub(super) fn rows(chat: &str) -> Vec<(String, f64)> {
    let row = |row: &Value| (row["name"].as_str().unwrap().into(), row["score"].as_f64().unwrap());
    table(chat)["rows"].as_array().unwrap().iter().map(row).collect()
}

/// A rectangle first, then all right but for the jump. It earns 70%.
fn work_through(round: &mut Quiz) {
    for route in [SQUARE, DIAMOND] {
        let mut exercise = round.enter(0);
        exercise.run("clear");
        exercise.click_round(&route);
        exercise.run("check");
    }
    round.enter(1).answer("21.49");
    for place in 2..5 {
        let mut exercise = round.enter(place);
        exercise.enter_solution();
        exercise.run("check");
    }
}

#[test]
fn only_generated_exercises_vary_and_only_they_are_renewed() {
    for is_varied in [false, true] {
        let [one, other] = [1, 2].map(|seed| pupil(&mixed(is_varied), seed).scenes());
        assert_eq!((one[..2] == other[..2], one[2..] == other[2..]), (true, !is_varied));
        assert!(one.iter().all(|scene| scene.get(Attribute::Marking) == Some("strict")));
    }
    let mut round = pupil(&mixed(false), 1);
    for (place, can_renew) in [(1, false), (2, true)] {
        round.enter(place).run("reveal");
        assert_eq!(round.seen("/canRenew"), can_renew);
    }
    assert_eq!(
        quiz(&[("assignment", &mixed(false)[..40])]).seen("/frame/fault/key"),
        "bad-assignment"
    );
}

#[test]
fn the_table_judges_the_work_again_after_a_reload_and_a_chat() {
    let (mut round, mut later) = (pupil(&mixed(true), 1), pupil(&mixed(true), 2));
    work_through(&mut round);
    round.enter(0).run("clear");
    later.load(&round.saved());
    let code = later.hand_in("Zoë *x*").to_lowercase();
    let lines: Vec<_> = code.as_bytes().chunks(31).map(String::from_utf8_lossy).collect();
    let chat = format!("[9:41] Zoë: 100%\n> {}\u{200e} thanks!", lines.join("\r\n> \u{200f}"));
    assert_eq!(rows(&chat), [("Zoë *x*".into(), 0.7)]);
    let table = table(&chat);
    assert_eq!(table["advice"]["exercises"], json!([1]));
    assert_eq!(
        json!(Heading::of(&codes(&chat, false)[0])),
        json!({ "id": 123_456, "title": "Klasse 9b: Übung" })
    );

    let first = &table["rows"][0]["exercises"][0]["first"];
    let mut shown = Puzzle::of(&Scene::deserialize(&first["scene"]).unwrap());
    shown.set(&[("mode", "practice")]);
    shown.load(first["state"].clone());
    assert_eq!(shown.seen("/stage/review/habit"), "box");
}

#[test]
fn nobody_is_dropped_and_nobody_counts_twice() {
    let [mut one, mut namesake] = [1, 2].map(|seed| pupil(&mixed(false), seed));
    let early = one.hand_in("Kim");
    work_through(&mut one);
    namesake.enter(1).answer("21.49");
    let (late, other) = (one.hand_in("Kim"), namesake.hand_in("Kim"));
    for order in [[&early, &late, &other, &late], [&late, &other, &early, &other]] {
        let chat = order.map(String::as_str).join("\n");
        assert_eq!(rows(&chat), [("Kim".into(), 0.7), ("Kim".into(), 0.0)]);
        assert_eq!(
            table(&chat)["advice"]["mistake"],
            json!({ "kind": "commonest", "code": "no-root", "pupils": 2, "exercises": [1] })
        );
    }
    let (cut, changed) = (
        &late[..late.len() / 2],
        [&late[..90], if &late[90..91] == "A" { "B" } else { "A" }, &late[91..]].concat(),
    );
    let chat = format!("{cut} {changed} {other}");
    let remains: Vec<_> = codes(&chat, true).iter().map(|code| json!(Remains::of(code))).collect();
    assert_eq!(remains, vec![json!({ "name": "Kim", "seed": 1, "id": 123_456 }); 2]);
    assert_eq!(rows(&chat).len(), 1);
}

#[test]
fn a_name_typed_another_way_is_the_same_row() {
    let mut round = pupil(&mixed(false), 1);
    let early = ["ann-marie  strauß", "ANN MARIE STRAUSS", "Annmarie\u{200e} Strauß."];
    let mut chat = early.map(|name| round.hand_in(name)).concat();
    work_through(&mut round);
    chat += &round.hand_in("Ann-Marie Strauß");
    assert_eq!(rows(&chat), [("Ann-Marie Strauß".into(), 0.7)]);
}

#[test]
fn a_key_names_the_table_and_the_row_and_outlasts_a_growing_chat() {
    let parts = |chat: &str| -> Vec<String> {
        file_codes(chat, str::to_owned)[0].key.split('.').map(Into::into).collect()
    };
    let mut round = pupil(&mixed(true), 1);
    let early = parts(&round.hand_in("Kim"));
    work_through(&mut round);
    let code = round.hand_in("Kim");
    let late = parts(&code);
    assert_eq!((early[..2] == late[..2], early[2] == late[2]), (true, false));
    assert_eq!(early[0], table_key(Assignment::from_text(&mixed(true)).unwrap()));
    assert_ne!(early[0], table_key(Assignment::from_text(&mixed(false)).unwrap()));
    assert_eq!(parts(&code[..80]), parts(&format!("{} thanks, Kim", &code[..80])));
}

#[test]
fn the_next_pupil_starts_with_nothing_and_with_other_exercises() {
    let mut round = pupil(&mixed(true), 1);
    work_through(&mut round);
    round.restart(2);
    round.configure(Vec::new(), &[]);
    assert_eq!(round.saved(), pupil(&mixed(true), 2).saved());
}

#[test]
fn an_exercise_with_wrong_answers_is_harder_than_one_that_nobody_reached() {
    let [mut wrong, mut right] = [1, 2].map(|seed| pupil(&mixed(false), seed));
    wrong.enter(1).answer("21.49");
    right.enter(1).answer("4.64");
    let chat = [wrong.hand_in("A"), right.hand_in("B")].concat();
    assert_eq!(table(&chat)["advice"]["exercises"], json!([1]));
    assert_eq!(table(&right.hand_in("B"))["advice"]["kind"], "unfinished");
}

#[test]
fn a_whole_score_after_mistakes_is_not_flawless_and_a_tie_has_no_commonest() {
    let assignment = assignment(&[generated("jump", "medium", 1)], false);
    let mut chat = String::new();
    for seed in 0..4 {
        let mut round = pupil(&assignment, seed);
        let scene = round.scenes().remove(0);
        let size = |name| scene.get(name).unwrap().parse().unwrap();
        let web = crate::Web::new(size(Attribute::Rings), size(Attribute::Radials)).unwrap();
        let [from, to] = [Attribute::Spider, Attribute::Fly].map(|name| scene.get(name).unwrap());
        let (_, wrong) =
            crate::spider::answer::mistake_values(web.jump(from, to).unwrap())[seed as usize];
        round.enter(0).answer(&format!("{wrong:.2}"));
        round.enter(0).run("reveal");
        round.send(json!("renew"));
        let right = to_value(&round.reports()[0]).unwrap()["key"]["answer"].clone();
        round.enter(0).answer(right.as_str().unwrap());
        chat += &round.hand_in("Kim");
    }
    assert_eq!(rows(&chat), vec![("Kim".to_owned(), 1.0); 4]);
    let tied =
        json!({ "kind": "tied", "codes": ["no-root", "pythagoras", "sign", "walk"], "pupils": 1 });
    assert_eq!(
        table(&chat)["advice"],
        json!({ "kind": "go-over", "exercises": [0], "mistake": tied })
    );
}

#[test]
fn homework_has_the_properties_of_its_exercises() {
    let round =
        pupil(&assignment(&[generated("jump", "hard", 1), generated("find", "hard", 2)], true), 1);
    let seen = ["/frame/marking", "/puzzle", "/task", "/difficulty"].map(|part| round.seen(part));
    assert_eq!(seen, ["strict", "spider", "jump", "hard"]);
}

#[test]
fn an_exercise_that_was_solved_at_the_second_try_is_not_open() {
    let mut round = pupil(&mixed(false), 1);
    work_through(&mut round);
    assert_eq!(round.seen("/open"), json!([1]));
}

#[test]
fn the_table_tells_a_reveal_from_no_answer_and_one_work_under_two_names() {
    let mut round = pupil(&mixed(false), 1);
    round.enter(1).run("hint reveal");
    let chat =
        [round.hand_in("A"), round.hand_in("B"), pupil(&mixed(false), 2).hand_in("C")].concat();
    let seen = |row: &Value| {
        let jump = &row["exercises"][1];
        json!([row["sharesWork"], jump["revealed"], jump["hints"]])
    };
    let rows: Vec<_> = table(&chat)["rows"].as_array().unwrap().iter().map(seen).collect();
    assert_eq!(json!(rows), json!([[true, true, 1], [true, true, 1], [false, false, 0]]));
}

#[test]
fn any_quiz_hands_in_what_it_has_earned_also_on_an_exercise_that_was_replaced() {
    let mut strict = quiz(&[("puzzle", "spider"), ("task", "find"), ("marking", "strict")]);
    let mut exercise = strict.enter(0);
    exercise.enter_solution();
    exercise.run("hint check");
    assert!(strict.send(json!("renew")).progressed);

    let (mut generous, mut children) =
        (quiz(&[]), [island(&[("map", ROCK), ("mode", "practice")])]);
    generous.adopt(&mut children);
    children[0].click_round(&SQUARE);
    for round in [strict, generous] {
        assert!(round.score() > 0.0);
        assert_eq!(rows(&round.hand_in("A")), [("A".into(), round.score())]);
    }
}

#[test]
fn ten_routes_with_a_wrong_try_each_fit_into_a_chat_message() {
    let items: Vec<_> = (0..10)
        .map(|seed| generated("route", ["easy", "medium", "hard"][seed as usize % 3], 9000 + seed))
        .collect();
    let mut round = pupil(&assignment(&items, true), 2_000_000_000);
    for place in 0..10 {
        let mut exercise = round.enter(place);
        let board = exercise.on_board().board;
        let (bottom, right) = (board.map().height() - 1, board.map().width() - 1);
        for route in [
            vec![(0, 0), (0, right), (bottom, right), (bottom, 0)],
            crate::common::places(&board.first_route()),
        ] {
            exercise.run("clear");
            exercise.click_round(&route);
            exercise.run("check");
        }
    }
    let code = round.hand_in("Maximilian Mustermann");
    // The line for people has the name and the score.
    assert!(code.len() + "Maximilian Mustermann: 100 %\n".len() <= 800, "{}", code.len());
    assert_eq!(rows(&code)[0].1.to_string(), "0.5");
}

/// Teachers and pupils hold these. If this fails, the readers must change back.
#[test]
fn pinned_assignments_and_codes_open() {
    let pinned = crate::common::json("homework.json");
    let opened = pupil(pinned["assignment"].as_str().unwrap_or_default(), 1).scenes();
    assert_eq!(
        json!(opened.iter().map(Scene::to_fragment).collect::<Vec<_>>()),
        pinned["exercises"]
    );
    let filed = file_codes(pinned["code"].as_str().unwrap(), str::to_owned);
    assert_eq!(filed[0].key, "707c6797dfcc1000.376b44d6cf662ddd.803d332e1ebb2f10");
    assert_eq!(rows(pinned["code"].as_str().unwrap()), [("Kim".into(), 0.7)]);
}
