//! Any actions and attributes in any order, with the promises checked after each.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::common::legality::{broken_rule, length_of};
use crate::common::{Grid, seeded};
use crate::scene::{Attribute, Scene};

#[derive(Clone, Debug)]
enum Move {
    Act(Vec<Value>),
    Set(&'static str, &'static str),
}

fn any_action() -> impl Strategy<Value = Vec<Value>> {
    let plain = "release cancel toggle clear undo redo useText discardText takeOffer dismiss \
        nextRoute previousRoute countRoutes stepBack check check hint";
    let mut actions: Vec<Value> = plain.split_whitespace().map(Value::from).collect();
    actions.extend(actions.clone().into_iter().cycle().take(80));
    actions.push(json!("reveal"));
    let maps = [ROCK, "...../.ooo./.o#o./.ooo./.....", ".o.o./o#o#o/.o.o.", ".oo/o#./...", "#?!"];
    for text in maps.into_iter().chain(["", "4.64", "5", "B2"]) {
        actions.extend([
            json!({ "write": { "text": text } }),
            json!({ "paste": { "text": text } }),
            json!({ "open": { "name": "map.txt", "text": text } }),
            json!({ "place": { "creature": "fly", "point": text } }),
        ]);
    }
    for on in [false, true] {
        let keys = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
        let layers = ["fences", "corridor", "free-land"];
        actions.extend(keys.map(|key| json!({ "arrow": { "key": key, "draws": on } })));
        actions.extend(layers.map(|layer| json!({ "layer": { "layer": layer, "on": on } })));
        actions.extend([
            json!({ "eraser": { "on": on } }),
            json!({ "cover": { "covered": on } }),
            json!({ "explain": { "open": on } }),
            json!({ "panel": { "panel": if on { "size" } else { "routes" } } }),
        ]);
    }
    let at = || (-0.1..1.1, -0.1..1.1);
    let stroke = (at(), any::<bool>(), prop::collection::vec(at(), 0..3), 0..8).prop_map(
        |(start, erases, path, end)| {
            let drags = path.into_iter().map(|at| json!({ "drag": { "at": at } }));
            let press = json!({ "press": { "at": start, "erases": erases } });
            [press].into_iter().chain(drags).chain((end > 0).then(|| json!("release"))).collect()
        },
    );
    let numbered = (-1..12, 2..12, 0..3_usize).prop_map(|(one, other, kind)| {
        let resize =
            json!({ "resize": { "rows": one, "columns": other, "rings": one, "radials": other } });
        vec![
            [
                resize,
                json!({ "step": { "step": other - 2 } }),
                json!({ "randomRoute": { "seed": other } }),
            ][kind]
                .clone(),
        ]
    });
    prop_oneof![10 => select(actions).prop_map(|action| vec![action]), 5 => stroke, 1 => numbered]
}

fn any_moves(own: &[(&'static str, &'static str)]) -> impl Strategy<Value = Vec<Move>> + use<> {
    let modes = ["practice", "practice", "", "", "view"].map(|mode| ("mode", mode));
    let attributes = select([own, &modes, &[("seed", "7"), ("hide", "route")]].concat());
    let set = attributes.prop_map(|(name, value)| Move::Set(name, value));
    prop::collection::vec(prop_oneof![8 => any_action().prop_map(Move::Act), 1 => set], 80)
}

/// What an action changes, it also reports, and the score never falls.
fn act(model: &mut Puzzle, action: Value) {
    let content = |Scene { mut attributes, .. }| {
        attributes.retain(|(name, _)| {
            matches!(
                name,
                Attribute::Map
                    | Attribute::Spider
                    | Attribute::Fly
                    | Attribute::Rings
                    | Attribute::Radials
            )
        });
        attributes
    };
    let (name, state, scene, score) =
        (action.to_string(), model.saved(), model.scene(), model.score());
    let effects = model.send(action);
    assert_eq!(effects.edited, content(model.scene()) != content(scene.clone()), "{name}");
    assert_eq!(effects.progressed, model.saved() != state, "{name}");
    assert!(effects.edited || effects.turned || model.scene() == scene, "{name}");
    assert!(model.score() >= score, "{name}");
    assert!(model.score() >= effects.answer.map(|answer| answer.score), "{name}");
}

/// The link and the saved state give the same again.
fn check_reload(model: &Puzzle, is_at_rest: bool) {
    let reloaded = model.reloaded();
    assert!(reloaded.seen("/frame/fault").is_null());
    assert_eq!(
        (reloaded.scene(), reloaded.saved(), reloaded.score()),
        (model.scene(), model.saved(), model.score())
    );
    let seen = |model: &Puzzle| match model.stage() {
        _ if model.session().is_some() => {
            let mut task = model.seen("/session/task");
            // Hints after a win are no part of the work.
            if model.score() == Some(1.0) {
                (task["hints"], task["hintedLength"]) = (Value::Null, Value::Null);
            }
            task.to_string()
        }
        Stage::Island(island) => island.text() + &model.stage().on_screen().show,
        Stage::Web(_) => model.seen("/stage").to_string(),
    };
    if is_at_rest {
        assert_eq!(seen(&reloaded), seen(model));
    }
}

/// By the tests' own rules, the verdict on screen is true of the route on screen.
fn check_verdict(model: &Puzzle) {
    let (state, verdict) = (model.saved(), model.seen("/stage/review/verdict"));
    let (Some(map), Some(verdict)) = (state["map"].as_str(), verdict.as_str()) else { return };
    let (grid, route) = (Grid::parse(map), Vec::<Place>::deserialize(&state["route"]).unwrap());
    let expected = match broken_rule(&grid, &route) {
        Some(_) => "invalid",
        None if length_of(&route) == grid.island().length() => "shortest",
        None => "longer",
    };
    // Stepping on the start cell last is the one thing that the oracle counts as a repeat.
    assert!(verdict == expected || route.first() == route.last());
}

fn check_secrecy(model: &Puzzle) {
    let state = model.saved();
    let is_open = state["revealed"] == false && model.score() != Some(1.0);
    let is_covered = model.seen("/frame/covered") == true;
    if is_open || is_covered {
        for part in ["length", "jump", "walk", "proof", "working/square"] {
            assert!(model.seen(&format!("/stage/{part}")).is_null(), "{part}");
        }
        // Only a verdict that speaks of a length may hold it.
        let is_longer = model.seen("/stage/review/verdict") == "longer";
        assert!(is_longer || !model.seen("/stage").to_string().contains("\"diagonal\""));
        let tells_landing = !model.seen("/session/task/verdict/side").is_null();
        assert!(is_covered || tells_landing || model.seen("/stage/leap").is_null());
        let picture = model.picture();
        let has_fences = picture.contains("\"wire\"") && state["hints"].as_u64() < Some(2);
        assert!(model.seen("/tools/cost").is_null() && !has_fences);
        assert!(
            ["\"route\"", "\"plot\"", "\"shade\"", "secret"]
                .iter()
                .all(|part| !picture.contains(part))
        );
        assert_ne!(model.has_result(), is_open);
    }
}

fn storm(model: &mut Puzzle, moves: Vec<Move>) {
    let mut is_at_rest = true;
    for next in moves {
        match next {
            Move::Act(actions) => {
                let is_stroke = actions[0].get("press").is_some();
                is_at_rest =
                    if is_stroke { actions.last().unwrap() == "release" } else { is_at_rest };
                for action in actions {
                    act(model, action);
                }
            }
            Move::Set(name, value) => model.set(&[(name, value)]),
        }
        check_secrecy(model);
        check_reload(model, is_at_rest);
        check_verdict(model);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_island_keeps_its_promises(moves in any_moves(&[
        ("map", ROCK), ("map", "?#!"), ("map", ""), ("index", "1"), ("route", "1,2 2,3 9,9"),
        ("route", ""), ("show", "proof corridor"),
    ])) {
        let mut model = island(&[("map", ROCK)]);
        let first = model.drawing();
        storm(&mut model, moves);
        model.set(&[("mode", "")]);
        while model.seen("/tools/canUndo") == true {
            model.run("undo");
        }
        prop_assert_eq!(model.drawing(), first);
    }

    #[test]
    fn the_spider_keeps_its_promises(mut moves in any_moves(&[
        ("spider", "L6"), ("spider", ""), ("fly", "A0"), ("rings", "2"), ("radials", "x"),
        ("show", "working walk"),
    ])) {
        // No control of the spider asks for one of the island's layers.
        moves.retain(|next| !matches!(next, Move::Act(actions) if actions[0].get("layer").is_some()));
        storm(&mut spider(&[]), moves);
    }
}
