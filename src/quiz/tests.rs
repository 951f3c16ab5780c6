//! Rounds, their results, and their saved state.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::Web;
use crate::common::{Grid, seeded};
use crate::model::Answer;

fn quiz(attributes: &[(Attribute, &str)]) -> QuizModel {
    let mut model = QuizModel::new(1);
    for &(name, value) in attributes {
        model.set(name, Some(value));
    }
    model
}

fn answered(score: f64, mistake: Option<&str>) -> Action {
    Action::Answered(Answer {
        correct: score >= 1.0,
        score,
        answer: "4".into(),
        mistake: mistake.map(Into::into),
    })
}

fn revealed() -> Action {
    Action::Worked(Work { revealed: true, hints: 2, ..Work::default() })
}

/// Each exercise's answer to two decimals, through the public functions.
fn answers(model: &QuizModel) -> Vec<String> {
    let answer = |scene: &Scene| {
        let value =
            |name| scene.attributes.iter().find(|pair| pair.0 == name).map(|pair| &pair.1[..]);
        let size = |name, usual| value(name).map_or(usual, |text| text.parse().unwrap());
        match value(Attribute::Map) {
            Some(map) => Grid::parse(map).island().length().value(),
            None => Web::new(size(Attribute::Rings, 4), size(Attribute::Radials, 8))
                .unwrap()
                .jump(value(Attribute::Spider).unwrap(), value(Attribute::Fly).unwrap())
                .unwrap()
                .distance(),
        }
    };
    model.view().tasks.iter().map(|scene| format!("{:.2}", answer(scene))).collect()
}

#[test]
fn no_two_exercises_of_a_round_share_an_answer() {
    for puzzle in ["island", "spider"] {
        for level in Level::ALL {
            for seed in ["a", "week 3"] {
                let model = quiz(&[
                    (Attribute::Puzzle, puzzle),
                    (Attribute::Difficulty, level.name()),
                    (Attribute::Seed, seed),
                    (Attribute::Count, "20"),
                ]);
                assert_eq!(
                    answers(&model).iter().collect::<HashSet<_>>().len(),
                    20,
                    "{puzzle} {level:?}"
                );
            }
        }
    }
}

/// Teachers have handed this seed out. If this fails, the rounds must change back.
#[test]
fn a_seed_keeps_its_round() {
    let round = |puzzle| {
        answers(&quiz(&[(Attribute::Puzzle, puzzle), (Attribute::Seed, "week 3")])).join(" ")
    };
    assert_eq!(
        [round("island"), round("spider")],
        ["18.73 20.97 30.97 34.97 32.97", "3.00 8.06 3.42 5.27 6.10"]
    );
}

#[test]
fn an_exercise_keeps_its_best_score_and_a_skipped_one_counts_zero() {
    let mut model = quiz(&[(Attribute::Count, "4")]);
    for action in
        [answered(0.5, Some("box")), answered(0.0, None), Action::Step(2), answered(1.0, None)]
    {
        model.apply(action);
    }
    let first = &model.view().results[0];
    assert_eq!((first.score, first.tries, &first.mistakes), (0.5, 2, &vec!["box".to_owned()]));
    assert_eq!(model.score(), Some(0.375));
}

#[test]
fn after_reveal_a_fresh_exercise_earns_the_point_but_not_for_an_authors_own() {
    let mut model = quiz(&[(Attribute::Puzzle, "spider")]);
    let before = answers(&model);
    assert!(!model.apply(Action::Renew).progressed);
    for action in [revealed(), Action::Renew, answered(1.0, None)] {
        model.apply(action);
    }
    let result = &model.view().results[0];
    assert_eq!((result.score, result.hints, result.revealed), (1.0, 2, true));
    assert!(!before.contains(&answers(&model)[0]) && answers(&model)[1..] == before[1..]);

    model.set_children(vec!["one".into()]);
    model.apply(revealed());
    assert!(!model.view().can_renew);
}

#[test]
fn state_may_come_first_and_brings_its_own_seed() {
    let mut played = quiz(&[(Attribute::Puzzle, "spider"), (Attribute::Count, "3")]);
    played.apply(answered(1.0, None));
    let mut later = QuizModel::new(2);
    later.restore(played.saved());
    assert_eq!(later.score(), Some(0.0));
    later.set(Attribute::Count, Some("3"));
    later.set(Attribute::Puzzle, Some("spider"));
    assert_eq!(later.view(), played.view());
}

#[test]
fn a_bad_attribute_is_named_and_shows_no_round() {
    for (name, value) in [
        (Attribute::Count, "21"),
        (Attribute::Count, "two"),
        (Attribute::Puzzle, "quiz"),
        (Attribute::Difficulty, "odd"),
    ] {
        let frame = quiz(&[(name, value)]).view().frame;
        assert!(frame.fault.is_some() && frame.mode.is_none(), "{value}");
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let mistakes =
        vec!["rounding", "no-root", "walk", "rings", "pythagoras", "sign", "radians", "miscount"];
    let work =
        (0..150, "[\"\\\\√4.]{0,200}", any::<bool>()).prop_map(|(steps, answer, revealed)| {
            Action::Worked(Work {
                route: (0..steps).map(|step| (step, step % 2)).collect(),
                answer,
                revealed,
                ..Work::default()
            })
        });
    let answer = (0.0..1.0, ".{0,40}", prop::sample::select(mistakes)).prop_map(
        |(score, answer, mistake)| {
            Action::Answered(Answer {
                correct: false,
                score,
                answer,
                mistake: Some(mistake.into()),
            })
        },
    );
    prop_oneof![2 => work, 6 => answer, 1 => Just(Action::Renew), 1 => (0..22_usize).prop_map(Action::Step)]
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_state_fits_and_gives_the_same_results_again(actions in prop::collection::vec(any_action(), 600)) {
        let mut model = quiz(&[(Attribute::Puzzle, "spider"), (Attribute::Count, "20")]);
        let mut later = model.clone();
        for action in actions {
            let best = model.score();
            model.apply(action);
            prop_assert!(model.score() >= best);
            let QuizState { version, round, seed, at, exercises } = model.saved();
            let saved = json!({ "version": version, "round": round, "seed": seed, "at": at, "exercises": exercises });
            prop_assert!(saved.to_string().encode_utf16().count() < 4000);
            later.restore(model.saved());
            let [one, other] = [later.view(), model.view()].map(|view| (view.at, view.tasks, view.results));
            prop_assert_eq!(one, other);
        }
    }
}
