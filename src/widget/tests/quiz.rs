//! Rounds, played through the elements that show their exercises.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::Web;
use crate::common::{Grid, seeded};
use crate::saved::{CourseWork, RoundState};
use crate::scene::{Attribute, Scene};
use crate::widget::Quiz;

pub(super) fn quiz(attributes: Given) -> Quiz {
    let mut quiz = Quiz::new(1);
    quiz.configure(changes(attributes), &[]);
    quiz
}

impl Quiz {
    pub(super) fn seen(&self, path: &str) -> Value {
        to_value(self.view()).unwrap().pointer(path).cloned().unwrap_or_default()
    }

    pub(super) fn scenes(&self) -> Vec<Scene> {
        Vec::deserialize(self.seen("/tasks")).unwrap()
    }

    /// Turns to a generated exercise, and gives its element.
    pub(super) fn enter(&mut self, place: usize) -> Puzzle {
        self.send(json!({ "step": { "step": place } }));
        let mut exercise = Puzzle::of(&self.scenes()[place]);
        self.attach(place, &mut exercise);
        exercise
    }

    pub(super) fn adopt(&mut self, children: &mut [Puzzle]) {
        self.configure(Vec::new(), &children.iter().map(Puzzle::scene).collect::<Vec<_>>());
        children.iter_mut().enumerate().for_each(|(place, child)| self.attach(place, child));
    }

    pub(super) fn saved(&self) -> Value {
        to_value(self.state()).unwrap()
    }

    pub(super) fn load(&mut self, state: &Value) {
        self.restore(RoundState::deserialize(state).unwrap());
    }

    fn take_in(&mut self, other: &Self) {
        assert!(self.merge(&other.state()));
    }

    fn scores(&self) -> Vec<f64> {
        let results = self.seen("/results");
        results.as_array().unwrap().iter().map(|result| result["score"].as_f64().unwrap()).collect()
    }

    /// Its state after a stay in a course's saved work.
    fn kept_by_a_course(&self) -> Value {
        let standing = json!({ "attempt": 7, "grade": 40.0, "isFinished": true });
        let work = CourseWork::deserialize(json!({ "standing": standing, "state": self.saved() }));
        let text = work.unwrap().into_text();
        assert!(text.len() < 4096);
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)));
        let work = to_value(CourseWork::from_text(&text)).unwrap();
        assert_eq!(work["standing"], standing);
        work["state"].clone()
    }

    /// Each exercise's answer to two decimals, through the public functions.
    fn answers(&self) -> Vec<String> {
        let answer = |scene: &Scene| {
            let size = |name, usual| scene.get(name).map_or(usual, |text| text.parse().unwrap());
            match scene.get(Attribute::Map) {
                Some(map) => Grid::parse(map).island().length().value(),
                None => Web::new(size(Attribute::Rings, 4), size(Attribute::Radials, 8))
                    .unwrap()
                    .jump(scene.get(Attribute::Spider).unwrap(), scene.get(Attribute::Fly).unwrap())
                    .unwrap()
                    .distance(),
            }
        };
        self.scenes().iter().map(|scene| format!("{:.2}", answer(scene))).collect()
    }
}

fn children() -> [Puzzle; 2] {
    [island(&[("map", ROCK), ("mode", "practice")]), spider(&[("mode", "practice")])]
}

#[test]
fn no_two_exercises_of_a_round_share_an_answer() {
    for puzzle in ["island", "spider"] {
        for level in ["rising", "easy", "medium", "hard"] {
            for seed in ["a", "week 3"] {
                let given =
                    [("puzzle", puzzle), ("difficulty", level), ("seed", seed), ("count", "20")];
                assert_eq!(
                    quiz(&given).answers().iter().collect::<HashSet<_>>().len(),
                    20,
                    "{given:?}"
                );
            }
        }
    }
}

/// Teachers have handed this seed out. If this fails, the rounds must change back.
#[test]
fn a_seed_keeps_its_round() {
    let round = |puzzle| quiz(&[("puzzle", puzzle), ("seed", "week 3")]).answers().join(" ");
    assert_eq!(
        [round("island"), round("spider")],
        ["18.73 20.97 30.97 34.97 32.97", "3.00 8.06 3.42 5.27 6.10"]
    );
}

#[test]
fn an_exercise_keeps_its_best_score_and_a_skipped_one_counts_zero() {
    let (mut round, mut children) = (quiz(&[]), children());
    round.adopt(&mut children);
    children[0].click_round(&SQUARE);
    children[0].run("clear");
    children[0].click(&SQUARE[..2]);
    children[0].run("check");
    assert_eq!(
        (round.seen("/results/0/tries"), round.seen("/results/0/mistakes")),
        (json!(2), json!(["box"]))
    );
    assert!((round.score() - 0.5_f64.sqrt() / 2.0).abs() < 1e-12);
}

#[test]
fn a_changed_child_starts_afresh_and_the_others_keep_their_work() {
    let (mut round, mut children) = (quiz(&[]), children());
    round.adopt(&mut children);
    children[0].click_round(&DIAMOND);
    children[1].answer("4.64");
    for (fly, score, own) in [("B1", 0.5, None), ("E2", 1.0, Some(1.0))] {
        children[1].set(&[("fly", fly)]);
        round.adopt(&mut children);
        assert_eq!((round.score(), children[1].score()), (score, own));
    }
}

#[test]
fn the_same_child_twice_has_to_be_solved_twice() {
    let (mut round, mut twins) = (quiz(&[]), [(); 2].map(|()| spider(&[("mode", "practice")])));
    round.adopt(&mut twins[..1]);
    twins[0].answer("4.64");
    round.adopt(&mut twins);
    assert_eq!([twins[0].score(), twins[1].score()], [Some(1.0), None]);
}

#[test]
fn after_reveal_a_fresh_exercise_earns_the_point_but_not_for_an_authors_own() {
    let mut round = quiz(&[("puzzle", "spider")]);
    let before = round.answers();
    assert!(!round.send(json!("renew")).progressed);
    round.enter(0).run("hint hint reveal");
    round.enter(0).answer(&before[0]);
    assert_eq!(round.seen("/results/0/score"), 0.0);
    round.send(json!("renew"));
    let after = round.answers();
    round.enter(0).answer(&after[0]);
    let result = json!({ "score": 1.0, "tries": 1, "hints": 2, "revealed": true, "mistakes": [] });
    assert_eq!(round.seen("/results/0"), result);
    assert!(!before.contains(&after[0]) && after[1..] == before[1..]);

    let mut children = children();
    round.adopt(&mut children);
    children[0].run("reveal");
    assert_eq!([round.seen("/results/0/revealed"), round.seen("/canRenew")], [true, false]);
}

#[test]
fn a_fresh_exercise_is_not_reported_with_the_answers_to_the_last_one() {
    let mut round = quiz(&[("puzzle", "spider")]);
    round.enter(0).answer("99");
    round.enter(0).run("reveal");
    round.send(json!("renew"));
    let report = to_value(&round.reports()[0]).unwrap();
    assert_eq!(report["answer"], "");
    assert_eq!(report["story"], json!([{ "kind": "revealed-and-renewed" }]));
}

#[test]
fn state_may_come_first_and_brings_its_own_seed() {
    let mut played = quiz(&[("puzzle", "spider"), ("count", "3")]);
    let right = played.answers().remove(0);
    played.enter(0).answer(&right);
    let mut later = Quiz::new(2);
    later.load(&played.saved());
    for attribute in [("count", "3"), ("puzzle", "spider")] {
        assert_eq!(later.seen("/results/0/tries").as_u64().unwrap_or(0), 0);
        later.configure(changes(&[attribute]), &[]);
    }
    assert_eq!(later.seen(""), played.seen(""));
}

#[test]
fn a_preview_has_none_of_the_exercises_that_count() {
    for puzzle in ["island", "spider"] {
        let mut round = quiz(&[("puzzle", puzzle), ("difficulty", "easy"), ("count", "20")]);
        let counting = round.scenes();
        round.preview();
        assert_eq!(round.scenes().len(), 20);
        assert!(round.scenes().iter().all(|scene| !counting.contains(scene)));
    }
}

#[test]
fn a_bad_attribute_is_named_and_shows_no_round() {
    for bad in [("count", "21"), ("count", "two"), ("puzzle", "quiz"), ("difficulty", "odd")] {
        let frame = quiz(&[bad]).seen("/frame");
        assert!(frame["fault"]["value"] == bad.1 && frame["mode"].is_null(), "{bad:?}");
    }
}

#[test]
fn a_late_state_brings_its_round_back_and_keeps_what_was_earned_meanwhile() {
    let given = [("puzzle", "spider"), ("count", "3")];
    let (mut yesterday, mut today) = (quiz(&given), Quiz::new(2));
    today.configure(changes(&given), &[]);
    for place in [0, 1] {
        let right = yesterday.answers().remove(place);
        yesterday.enter(place).answer(&right);
    }
    let right = today.answers().remove(2);
    today.enter(2).answer(&right);
    today.take_in(&yesterday);
    assert_eq!((today.scores(), today.scenes()), (vec![1.0; 3], yesterday.scenes()));
    assert!(!today.merge(&quiz(&[]).state()));
}

#[test]
fn a_merge_leaves_what_is_being_typed_and_gives_no_reveal_back() {
    let given = [("puzzle", "spider"), ("seed", "a")];
    let (mut other, mut own) = (quiz(&given), quiz(&given));
    other.enter(1).run("reveal");
    other.enter(0).answer("99");
    let mut exercise = own.enter(0);
    exercise.write("1");
    own.take_in(&other);
    assert_eq!(exercise.seen("/session/task/draft"), "1");
    let right = own.answers().remove(1);
    own.enter(1).answer(&right);
    assert_eq!((own.score(), own.seen("/results/0/tries")), (0.0, json!(1)));
}

#[test]
fn a_wrong_answer_in_one_copy_and_the_right_one_in_another_are_two_tries() {
    let given = [("puzzle", "spider"), ("seed", "a")];
    let (mut other, mut own) = (quiz(&given), quiz(&given));
    other.enter(0).answer("99");
    let right = own.answers().remove(0);
    own.enter(0).answer(&right);
    own.take_in(&other);
    assert_eq!(own.seen("/results/0/tries"), 2);
}

#[test]
fn the_report_has_the_question_the_key_and_each_mistake_beside_its_answer() {
    let (mut round, mut children) = (quiz(&[]), children());
    round.adopt(&mut children);
    for text in ["99", "98", "21.49", "4.64"] {
        children[1].answer(text);
    }
    let report = to_value(&round.reports()[1]).unwrap();
    assert_eq!(report["key"], json!({ "question": "H3-E2_45deg", "answer": "4.64" }));
    let later = json!([{ "kind": "mistaken", "text": "21.49", "code": "no-root" }]);
    let story = json!([
        { "kind": "first-wrong", "answer": { "kind": "plain", "text": "99" } },
        { "kind": "later-wrong", "answers": later },
    ]);
    assert_eq!(report["story"], story);
}

#[test]
fn a_route_of_the_right_length_that_breaks_a_rule_is_reported_by_that_rule() {
    let (mut round, mut children) = (quiz(&[]), children());
    round.adopt(&mut children);
    children[0].click_round(&DIAMOND.map(|(row, column)| (row - 1, column)));
    let first = |round: &Quiz| to_value(&round.reports()[0]).unwrap()["story"][0]["answer"].clone();
    assert_eq!(first(&round), json!({ "kind": "flawed", "code": "on-land" }));
    assert_eq!(to_value(&round.reports()[0]).unwrap()["answer"], "");

    // Earlier releases saved only the length.
    let mut state = round.saved();
    state["exercises"][0][8]["wrong"] = json!([["4√2", null]]);
    round.load(&state);
    assert_eq!(first(&round), json!({ "kind": "illegal" }));
}

/// Platforms hold these. If this fails, the reader must change back.
#[test]
fn saved_work_of_both_versions_opens() {
    let first = r#"{"version":1,"round":"97ad84b9","seed":1,"at":0,"exercises":[[0,1,1,0,false,"","3","000\n\n\n3\n3"]]}"#;
    for text in [
        first,
        "2.eyJzdGFuZGluZyI6eyJhdHRlbXB0Ijo3LCJncmFkZSI6MTAwLCJpc0ZpbmlzaGVkIjp0cnVlfSwic3RhdGUiOnsidmVyc2lvbiI6MSwicm91bmQiOiI5N2FkODRiOSIsInNlZWQiOjEsImF0IjowLCJleGVyY2lzZXMiOltbMCwxLDIsMCxmYWxzZSwiIiwiMyIsIjAwMFxuXG5cbjNcbjMiLHsid3JvbmciOltbIjk5IixudWxsXV19XV19fQ",
    ] {
        let mut round = quiz(&[("puzzle", "spider"), ("count", "1"), ("seed", "week 3")]);
        round.load(&to_value(CourseWork::from_text(text)).unwrap()["state"]);
        assert_eq!(round.scores(), [1.0], "{}", round.saved());
    }
    assert!(CourseWork::from_text("2.eyJzdGFuZGlu").is_none());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_merge_keeps_the_better_score_of_each_exercise_and_can_be_repeated(
        own_seeds in [1..3_u32, 1..3_u32],
        moves in prop::collection::vec((0..2_usize, 0..4_usize, 0..5), 0..20),
    ) {
        let mut copies = own_seeds.map(Quiz::new);
        for copy in &mut copies {
            copy.configure(changes(&[("puzzle", "spider"), ("count", "4")]), &[]);
        }
        for (copy, place, kind) in moves {
            let (right, mut exercise) = (copies[copy].answers().remove(place), copies[copy].enter(place));
            match kind {
                0 => _ = exercise.run("hint reveal"),
                1 => _ = copies[copy].send(json!("renew")),
                2 => _ = exercise.answer("99"),
                _ => _ = exercise.answer(&right),
            }
        }
        let [mut own, other] = copies;
        let better: Vec<f64> = own.scores().into_iter().zip(other.scores()).map(|(a, b)| a.max(b)).collect();
        own.take_in(&other);
        prop_assert_eq!(own.scores(), better);
        let once = own.saved();
        own.take_in(&other);
        prop_assert_eq!(own.saved(), once.clone());
        own.load(&once);
        prop_assert_eq!(own.saved(), once);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_state_fits_and_gives_the_same_results_again(
        puzzle in prop::sample::select(vec!["island", "spider"]),
        moves in prop::collection::vec((0..20_usize, 0..8, "[\"\\\\√4.]{0,200}|[1-9]\\.[0-9]{2}", prop::collection::vec((0..8, 0..8), 30)), 120),
    ) {
        let given = [("puzzle", puzzle), ("count", "20")];
        let (mut round, mut later) = (quiz(&given), quiz(&given));
        for (place, kind, text, cells) in moves {
            let (best, mut exercise) = (round.score(), round.enter(place));
            match kind {
                0 => _ = exercise.run("hint reveal"),
                1 => _ = round.send(json!("renew")),
                _ if puzzle == "island" => _ = exercise.drag(&cells),
                _ => _ = exercise.answer(&text),
            }
            prop_assert!(round.score() >= best);
            later.load(&round.kept_by_a_course());
            prop_assert_eq!(later.seen("/results"), round.seen("/results"));
            later.load(&round.saved());
            prop_assert_eq!(later.saved(), round.saved());
            for part in ["/at", "/tasks", "/results"] {
                prop_assert_eq!(later.seen(part), round.seen(part));
            }
            prop_assert_eq!(later.enter(place).saved(), round.enter(place).saved());
        }
    }
}
