//! The spider's rules, one by one. `storm.rs` tries them in any order.

use super::*;
use crate::random::Difficulty;
use crate::spider::generate::generate_jump;
use crate::spider::{Jump, Web};

impl Puzzle {
    fn jump(&self) -> Jump {
        let Stage::Web(web) = self.stage() else { panic!("no web") };
        web.jump
    }

    fn points(&self) -> String {
        format!("{} {}", self.jump().spider, self.jump().fly)
    }
}

#[test]
fn a_v2_seed_chooses_the_web_unless_the_host_does() {
    let own = spider(&[("seed", "v2:x")]);
    assert_eq!(Ok(own.jump()), generate_jump("v2:x", Difficulty::Medium, None));
    let classic = spider(&[("seed", "v2:x"), ("rings", "4"), ("radials", "8")]);
    assert_eq!(classic.jump().web, Web::default());
    for model in [own, classic] {
        assert_eq!(model.reloaded().jump(), model.jump());
    }
}

#[test]
fn a_bad_attribute_blocks_no_other() {
    let mut shown = spider(&[]);
    shown.set(&[("spider", "Z9")]);
    let never_shown = spider(&[("spider", "Z9")]);
    assert_eq!(never_shown.mode(), None);
    for mut model in [shown, never_shown] {
        model.set(&[("fly", "B1")]);
        assert_eq!(model.points(), "H3 B1");
        assert_eq!(
            [model.seen("/frame/mode"), model.seen("/frame/fault/key")],
            ["explore", "bad-point"]
        );
    }
}

#[test]
fn attributes_count_in_any_order() {
    let mut attributes = [("spider", "L6"), ("rings", "6"), ("radials", "12")];
    for _ in 0..3 {
        attributes.rotate_left(1);
        let mut model = spider(&[]);
        attributes.chunks(1).for_each(|one| model.set(one));
        assert_eq!((model.points().as_str(), model.seen("/frame/fault")), ("L6 G2", Value::Null));
        assert!(!spider(&attributes).run("undo").edited);
    }
}

#[test]
fn a_point_that_the_user_moved_stays_when_the_host_sets_the_other() {
    let mut model = spider(&[("spider", "A1")]);
    model.send(json!({ "place": { "creature": "spider", "point": "C3" } }));
    model.set(&[("fly", "B1")]);
    assert_eq!(model.points(), "C3 B1");
    model.set(&[("spider", "A1")]);
    assert_eq!(model.points(), "A1 B1");
}

#[test]
fn a_verdict_stands_only_beside_its_answer_and_the_best_score_stays() {
    let mut model = spider(&[("mode", "practice")]);
    assert_eq!(model.score(), None);
    assert_eq!(model.answer("21.49").answer.unwrap().mistake.as_deref(), Some("no-root"));
    model.run("check");
    model.answer("4.64");
    assert_eq!(model.seen("/session/task/verdict/kind"), "right");
    assert!(model.write("9").progressed);
    assert!(model.seen("/session/task/verdict").is_null());
    model.run("check");
    assert_eq!((model.score(), &model.saved()["record"]["tries"]), (Some(1.0), &json!(2)));
}

#[test]
fn a_cover_holds_back_only_the_result() {
    let shown =
        |step, fly| spider(&[("covered", ""), ("show", "working"), ("step", step), ("fly", fly)]);
    let page =
        |model: &Puzzle| ["step", "last"].map(|name| model.seen("/stage/working")[name].clone());
    assert_eq!(page(&shown("3", "E2")), [2, 4]);
    assert_eq!(page(&shown("6", "E2")), [4, 4]);
    assert_eq!(page(&shown("2", "H1")), [0, 0]);

    let mut model = shown("7", "E2");
    assert_eq!(model.seen("/stage/lit"), "altitude");
    model.turn_to(5);
    model.cover(false);
    assert_eq!(page(&model), [4, 6]);
}

#[test]
fn hints_run_out_without_revealing_and_are_saved() {
    let mut model = spider(&[("mode", "practice")]);
    let given = [(); 4].map(|()| model.run("hint").progressed);
    assert_eq!((given, model.has_result()), ([true, true, true, false], false));

    let (mut state, mut reloaded) = (model.saved(), spider(&[("mode", "practice")]));
    state["hints"] = json!(200);
    reloaded.load(state);
    assert_eq!(reloaded.seen("/session/task/hints"), json!(["sides", "angle", "law"]));
    assert!(reloaded.answer("4.64").answer.unwrap().correct);
}

#[test]
fn a_creature_stays_until_the_pointer_leaves_it() {
    let mut model = spider(&[("rings", "10"), ("spider", "A5"), ("fly", "C5")]);
    // On radial C, so many rings from the centre.
    let at = |rings: f64| [0.5 + rings * 100.0 / 2580.0, 0.5];
    model.send(json!({ "press": { "at": at(5.7) } }));
    for (rings, points) in [(5.8, "A5 C5"), (7.0, "A5 C7"), (5.8, "A5 C6")] {
        model.send(json!({ "drag": { "at": at(rings) } }));
        assert_eq!(model.points(), points);
    }
}

#[test]
fn a_refused_exercise_is_refused_again_from_its_scene() {
    for bad in [("seed", "v3:1"), ("fly", "Z9"), ("rings", "0")] {
        let given = [bad, ("mode", "practice")];
        assert_eq!(spider(&given).scene().changes(), changes(&given));
    }
}

#[test]
fn clicks_place_spider_and_fly_in_turn_until_one_is_picked() {
    let mut model = spider(&[]);
    let points_after_tap = |model: &mut Puzzle, point| {
        model.tap_point(point);
        model.points()
    };
    assert_eq!(points_after_tap(&mut model, "A4"), "A4 E2");
    assert_eq!(points_after_tap(&mut model, "C4"), "A4 C4");
    model.run("undo");
    assert_eq!(points_after_tap(&mut model, "F4"), "A4 F4", "the fly has its turn again");
    assert_eq!(points_after_tap(&mut model, "B2"), "B2 F4");
    model.send(json!({ "select": { "creature": "spider" } }));
    assert_eq!(points_after_tap(&mut model, "C3"), "C3 F4");
    assert_eq!(points_after_tap(&mut model, "H4"), "H4 F4");
}
