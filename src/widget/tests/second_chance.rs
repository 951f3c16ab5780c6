//! The one fresh exercise that strict marking gives each place.

use std::collections::HashSet;

use super::class::{assignment, generated, pupil, rows};
use super::*;
use crate::widget::Quiz;

fn assignment_of(kind: &str, difficulty: &str, count: u32) -> String {
    let items: Vec<_> = (0..count).map(|seed| generated(kind, difficulty, seed)).collect();
    assignment(&items, true)
}

fn right_answer(round: &Quiz, place: usize) -> String {
    to_value(&round.reports()[place]).unwrap()["key"]["answer"].as_str().unwrap().into()
}

#[test]
fn guessing_revealing_and_renewing_ends_after_one_fresh_exercise() {
    let mut round = pupil(&assignment_of("jump", "easy", 1), 1);
    let mut renewals = 0;
    for _ in 0..36 {
        round.enter(0).answer("99");
        round.enter(0).run("reveal");
        renewals += u32::from(round.send(json!("renew")).progressed);
        let state = round.saved();
        round.load(&state);
    }
    assert_eq!(
        (renewals, round.seen("/open"), round.seen("/secondChances")),
        (1, json!([]), json!([]))
    );
}

#[test]
fn no_fresh_exercise_has_an_answer_that_was_seen_even_in_the_longest_round() {
    for kind in ["jump", "route", "find"] {
        for difficulty in ["easy", "medium", "hard"] {
            let mut round = pupil(&assignment_of(kind, difficulty, 20), 1);
            let mut seen: HashSet<String> =
                (0..20).map(|place| right_answer(&round, place)).collect();
            for place in 0..20 {
                round.enter(place).run("reveal");
                assert!(round.send(json!("renew")).progressed, "{kind} {difficulty} {place}");
                assert!(seen.insert(right_answer(&round, place)), "{kind} {difficulty} {place}");
            }
        }
    }
}

#[test]
fn a_fresh_exercise_of_another_level_is_marked_by_the_teacher_too() {
    let mut round = pupil(&assignment_of("jump", "easy", 20), 1);
    for place in 0..20 {
        round.enter(place).run("reveal");
        round.send(json!("renew"));
        let right = right_answer(&round, place);
        round.enter(place).answer(&right);
    }
    assert!(round.saved()["exercises"][19][0].as_u64() > Some(1_000_000));
    assert_eq!(rows(&round.hand_in("Kim")), [("Kim".into(), 1.0)]);
}

#[test]
fn a_place_that_began_with_a_later_draw_still_has_its_second_chance() {
    let mut round = pupil(&assignment_of("jump", "easy", 20), 1);
    let state = round.saved();
    let place = (0..20).find(|&place| state["exercises"][place][0] != 0).unwrap();
    round.enter(place).run("reveal");
    let state = round.saved();
    round.load(&state);
    assert_eq!(round.seen("/secondChances"), json!([place]));
}

#[test]
fn hints_after_a_win_are_shown_and_count_for_nothing() {
    let mut round = pupil(&assignment_of("find", "easy", 1), 1);
    let mut exercise = round.enter(0);
    exercise.enter_solution();
    exercise.run("check clear");
    let before = round.hand_in("Kim");
    exercise.run("hint hint");
    assert_eq!(
        (exercise.seen("/session/hints"), round.seen("/results/0/hints")),
        (json!(2), json!(0))
    );
    assert_eq!(round.hand_in("Kim"), before);
    exercise.enter_solution();
    assert_eq!(exercise.run("check").answer.map(|answer| answer.score), Some(1.0));
}

/// Pupils hold such work, from before there was a limit.
#[test]
fn saved_work_with_many_fresh_exercises_keeps_its_score() {
    let pinned = crate::common::json("many-renewals.json");
    let mut round = pupil(pinned["assignment"].as_str().unwrap(), 1);
    round.load(&pinned["state"]);
    assert_eq!(json!(round.score()), pinned["score"]);
    assert_eq!(round.seen("/secondChances"), json!([]));
    let code = pinned["code"].as_str().unwrap();
    assert_eq!(json!(rows(code)[0].1), pinned["score"]);
    assert_eq!(super::class::table(code)["advice"]["kind"], "go-over");
}
