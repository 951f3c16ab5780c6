//! Strict marking, with simulated pupils.

use std::cell::Cell;

use super::challenges::generated;
use super::quiz::quiz;
use super::*;
use crate::common::Grid;
use crate::random::scramble;

const TASKS: [&str; 5] = ["route", "jump", "grow", "storm", "find"];

/// The mean score on the first exercises of some medium rounds.
fn earned(task: &str, rounds: u32, pupil: impl Fn(&mut Puzzle, u64)) -> f64 {
    let puzzle = if matches!(task, "jump" | "find") { "spider" } else { "island" };
    let play = |seed: u32| {
        let text = seed.to_string();
        let mut round = quiz(&[
            ("puzzle", puzzle),
            ("task", task),
            ("difficulty", "medium"),
            ("marking", "strict"),
            ("seed", &text),
        ]);
        (0..5).for_each(|place| {
            pupil(&mut round.enter(place), scramble(u64::from(5 * seed) + place as u64));
        });
        round.score()
    };
    (0..rounds).map(play).sum::<f64>() / f64::from(rounds)
}

fn strict(tag: Tag) -> Puzzle {
    puzzle(
        tag,
        &[
            ("mode", "practice"),
            ("marking", "strict"),
            if tag == Tag::Island { ("map", ROCK) } else { ("fly", "E2") },
        ],
    )
}

#[test]
fn rectangles_earn_nothing() {
    let score = earned("route", 4, |model, _| {
        let land = Grid::parse(&model.rows()).all(b'#');
        let (rows, columns) = (land.iter().map(|place| place.0), land.iter().map(|place| place.1));
        let (top, bottom) = (rows.clone().min().unwrap() - 1, rows.max().unwrap() + 1);
        let (left, right) = (columns.clone().min().unwrap() - 1, columns.max().unwrap() + 1);
        model.click_round(&[(top, left), (top, right), (bottom, right), (bottom, left)]);
        assert_eq!(model.run("check").answer.unwrap().mistake.unwrap(), "box");
    });
    assert!(score < 0.1, "{score}");
}

#[test]
fn halving_earns_next_to_nothing_even_if_it_is_told_the_side() {
    let score = earned("jump", 10, |model, _| {
        let (length, mut range) =
            (model.session().unwrap().borrow().task().rules().length().unwrap(), [0.0, 14.0]);
        for _ in 0..14 {
            let guess = f64::midpoint(range[0], range[1]);
            model.answer(&format!("{guess:.2}"));
            range[usize::from(guess > length)] = guess;
        }
    });
    assert!(score < 0.1, "{score}");
}

/// Ten tries, each of up to `clicks` clicks anywhere in the picture.
fn click_at_random(model: &mut Puzzle, mut state: u64, clicks: fn(u64) -> u64) {
    for _ in 0..10 {
        model.run("clear");
        for _ in 0..clicks(state) {
            state = scramble(state);
            let at = [0, 16].map(|shift| f64::from((state >> shift) as u16) / 65536.0);
            model.send(json!({ "press": { "at": at } }));
            model.run("release");
            if model.seen("/session/task/left") == 0 {
                break;
            }
        }
        model.run("check");
    }
}

#[test]
fn random_clicks_earn_next_to_nothing() {
    let route = earned("route", 20, |model, state| click_at_random(model, state, |_| 7));
    assert!(route < 0.1, "{route}");
    for task in ["grow", "storm"] {
        let score = earned(task, 20, |model, state| click_at_random(model, state, |_| 60));
        assert!(score < 0.1, "{task}: {score}");
    }
}

/// Only points of the clue can be marked, so a blind click is a guess among those.
#[test]
fn random_clicks_find_the_fly_no_better_than_trying_the_clues_points_in_turn() {
    let by_guessing = Cell::new(0.0);
    let score = earned("find", 20, |model, state| {
        let suspects = model.suspects();
        let points = suspects.len() as i32;
        let flies = suspects.iter().filter(|suspect| suspect.1 <= 0.005).count();
        let answers = if flies == 1 { points } else { points * (points - 1) / 2 };
        let worth: f64 = (0..answers).map(|wrong_checks| 0.5_f64.powi(wrong_checks)).sum();
        by_guessing.set(by_guessing.get() + worth / f64::from(answers) / 100.0);
        click_at_random(model, state, |state| 1 + state % 2);
    });
    assert!(score < by_guessing.get(), "{score} against {by_guessing:?}");
}

#[test]
fn check_is_due_from_a_whole_answer_until_it_is_checked() {
    let mut model = strict(Tag::Island);
    let mut due = vec![model.seen("/session/isCheckDue")];
    model.click_round(&DIAMOND);
    due.push(model.seen("/session/isCheckDue"));
    assert_eq!(model.seen("/session/isOpen"), true);
    model.run("check");
    due.push(model.seen("/session/isCheckDue"));
    assert_eq!(due, [false, true, false]);
    assert_eq!(model.seen("/session/isOpen"), false);
}

#[test]
fn a_pupil_who_knows_the_mathematics_earns_everything() {
    for task in TASKS {
        let score = earned(task, 1, |model, _| {
            match task {
                "route" => {
                    _ = model
                        .click_round(&crate::common::places(&model.on_board().board.first_route()));
                }
                "jump" => {
                    let length = model.session().unwrap().borrow().task().rules().length().unwrap();
                    model.write(&format!("{length:.2}"));
                }
                _ => model.enter_solution(),
            }
            assert_eq!(model.score(), None, "only Check checks");
            model.run("check");
        });
        assert!(score >= 1.0, "{task}: {score}");
    }
}

#[test]
fn each_new_wrong_answer_and_each_hint_halves_the_point_for_good() {
    let mut model = strict(Tag::Spider);
    for free_after_the_first in ["99", "sqrt(", "99,0", "", "98"] {
        model.answer(free_after_the_first);
    }
    let mut model = model.reloaded();
    model.answer("99");
    model.run("undo clear hint");
    assert_eq!(model.answer("4.64").answer.map(|answer| answer.score), Some(0.125));
    model.answer("7");
    model.answer("4.64");
    assert_eq!((model.score(), &model.saved()["record"]["tries"]), (Some(0.125), &json!(3)));
}

#[test]
fn an_unfinished_answer_and_the_same_route_from_another_start_are_free() {
    let mut model = strict(Tag::Island);
    model.click(&SQUARE[..2]);
    assert_eq!(model.run("check").answer, None);
    for start in 0..2 {
        model.run("clear");
        model.click_round(&[&SQUARE[start..], &SQUARE[..start]].concat());
        model.run("check");
    }
    model.run("clear");
    model.click_round(&DIAMOND);
    model.run("check");
    assert_eq!(model.score(), Some(0.5));
    for task in ["grow", "storm", "find"] {
        let mut model = generated(task, "medium", 1, "strict");
        assert_eq!(
            (model.run("check").answer, model.seen("/session/stake/share")),
            (None, json!(1.0))
        );
    }
}

#[test]
fn nothing_says_how_near_an_answer_was() {
    let mut jump = strict(Tag::Spider);
    jump.answer("21.49");
    assert_eq!(
        [jump.seen("/session/task/verdict/side"), jump.seen("/session/task/verdict/mistakes")],
        [Value::Null, json!(["no-root"])]
    );
    assert!(!jump.picture().contains("landing"));

    let mut route = strict(Tag::Island);
    route.click_round(&SQUARE);
    route.run("check");
    assert_eq!(
        [route.seen("/stage/review"), route.seen("/session/task/habit")],
        [Value::Null, json!("box")]
    );
    assert!(route.on_board().overlay.detour.is_empty());

    let mut storm = generated("storm", "easy", 1, "strict");
    let fences = storm.on_board().overlay.fenced;
    storm.enter_solution();
    assert_eq!(
        [storm.seen("/stage/length"), storm.seen("/session/task/cost")],
        [Value::Null, Value::Null]
    );
    assert!(!storm.on_board().has_route && storm.on_board().overlay.fenced == fences);
}

#[test]
fn less_than_the_whole_point_offers_a_fresh_exercise_and_a_quiz_marks_its_children() {
    let mut round = quiz(&[("puzzle", "spider"), ("task", "find"), ("marking", "strict")]);
    for (hints, score) in [("hint check", 0.5), ("check", 1.0)] {
        let mut exercise = round.enter(0);
        exercise.enter_solution();
        exercise.run(hints);
        assert_eq!(
            [round.seen("/results/0/score"), round.seen("/results/0/revealed")],
            [json!(score), json!(false)]
        );
        assert_eq!(round.send(json!("renew")).progressed, score < 1.0);
    }
    let mut children = [spider(&[("mode", "practice")])];
    round.adopt(&mut children);
    children[0].answer("9");
    children[0].answer("4.64");
    assert_eq!(round.seen("/results/0/score"), 0.5);
}

#[test]
fn guessing_is_no_wrong_rounding_and_a_late_reveal_no_earlier_try() {
    for (guesses, mistakes) in
        [("7 4.7 4.6 4.63 4.64", json!([])), ("4.63 4.64", json!(["rounding"]))]
    {
        let (mut round, mut children) = (quiz(&[]), [spider(&[("mode", "practice")])]);
        round.adopt(&mut children);
        guesses.split(' ').for_each(|guess| _ = children[0].answer(guess));
        children[0].answer("1");
        children[0].run("reveal");
        assert_eq!(
            [round.seen("/results/0/mistakes"), round.seen("/results/0/revealed")],
            [mistakes, json!(false)]
        );
    }
}

#[test]
fn the_summary_does_not_tell_the_length_of_a_changed_island_before_the_answer_is_known() {
    let mut round = quiz(&[("task", "grow"), ("marking", "strict"), ("difficulty", "easy")]);
    let mut exercise = round.enter(0);
    let target = exercise.target();
    let (_, sets) = exercise.legal_sets().into_iter().find(|found| found.0 != target).unwrap();
    exercise.click(&sets[0]);
    let length = exercise.run("check").answer.unwrap().answer;
    let is_told = |round: &crate::widget::Quiz| {
        json!(round.reports()[0]).to_string().contains(&format!("\"{length}\""))
    };
    assert!(!is_told(&round));
    exercise.run("reveal");
    assert!(is_told(&round));
}
