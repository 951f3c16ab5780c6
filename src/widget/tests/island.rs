//! The island's rules, one by one. `storm.rs` tries them in any order.

use super::*;
use crate::scene::Attribute;

const VERDICT: &str = "/stage/review/verdict";

fn rock() -> Puzzle {
    island(&[("map", ROCK)])
}

fn exercise() -> Puzzle {
    island(&[("map", ROCK), ("mode", "practice")])
}

#[test]
fn the_start_cell_closes_an_open_route_that_was_checked() {
    let mut model = exercise();
    model.click(&DIAMOND[..3]);
    model.run("check");
    assert_eq!(model.seen(VERDICT), "invalid");
    assert_eq!(model.click(&DIAMOND[..1]).len(), 1);
    assert_eq!(model.saved()["route"], json!([(1, 2), (2, 3), (3, 2), (2, 2)]));
}

#[test]
fn a_double_click_on_the_start_closes_the_loop_once() {
    let mut model = exercise();
    model.click(&SQUARE);
    assert_eq!(model.click(&[SQUARE[0], SQUARE[0]]).len(), 1);
    assert_eq!(model.seen(VERDICT), "longer");
    assert_eq!(model.saved()["route"].as_array().unwrap().len(), 8);
}

#[test]
fn corners_are_mended_in_either_direction_and_across_the_start() {
    let mut model = exercise();
    model.click_round(&SQUARE);
    let corners = [[(1, 2), (2, 3)], [(3, 2), (2, 3)], [(2, 1), (1, 2)]];
    for (corner, length) in corners.iter().zip(["6 + √2", "4 + 2√2", "2 + 3√2"]) {
        assert_eq!(model.click(corner)[0].answer, length);
    }
    assert!(model.drag(&[(2, 1), (3, 2)]).answer.unwrap().correct);
}

#[test]
fn an_open_route_is_mended_without_drawing_its_end_again() {
    let mut model = exercise();
    model.click(&SQUARE);
    model.click(&[(1, 2), (2, 3)]);
    assert_eq!(model.saved()["route"], json!([(1, 1), (1, 2), (2, 3), (3, 3), (3, 2), (3, 1)]));
}

#[test]
fn an_open_route_is_mended_backwards_too() {
    let mut model = exercise();
    model.click(&[(0, 0), (0, 4), (4, 4)]);
    model.click(&[(2, 4), (1, 3), (0, 2)]);
    let mended = json!([(0, 0), (0, 1), (0, 2), (1, 3), (2, 4), (3, 4), (4, 4)]);
    assert_eq!(model.saved()["route"], mended);
}

#[test]
fn a_restored_route_is_undone_step_by_step_and_redone() {
    let mut model = exercise();
    model.click(&DIAMOND[..3]);
    let mut later = model.reloaded();
    later.run("undo");
    assert_eq!(later.saved()["route"], json!(DIAMOND[..2]));
    later.run("undo undo undo redo redo redo");
    assert_eq!(later.saved(), model.saved());
}

#[test]
fn undo_after_a_reload_joins_a_route_that_was_being_mended() {
    let mut model = exercise();
    model.click(&[(0, 0), (0, 4), (4, 4), (4, 0), (2, 0)]);
    let whole = model.saved();
    model.click(&[(0, 2)]);
    let mut later = model.reloaded();
    later.run("undo");
    assert_eq!(later.saved(), whole);
    later.run("redo");
    assert_eq!(later.saved(), model.saved());
}

#[test]
fn a_verdict_goes_with_its_route_and_comes_back_on_undo() {
    let mut model = exercise();
    model.click_round(&SQUARE);
    let checked = [model.seen("/stage/review"), model.seen("/session")];
    for change in ["clear", "stepBack"] {
        model.run(change);
        assert!(model.seen(VERDICT).is_null());
        model.run("undo");
        assert_eq!([model.seen("/stage/review"), model.seen("/session")], checked);
    }
    assert_eq!(model.saved()["record"]["tries"], 1);
}

#[test]
fn hints_never_reveal() {
    let mut model = exercise();
    for _ in 0..9 {
        assert_eq!(model.run("hint").answer, None);
    }
    assert_eq!(model.saved()["hints"], 3);
    assert_eq!((model.has_result(), model.score()), (false, None));
}

#[test]
fn the_score_is_the_best_one_and_survives_saving() {
    let mut model = exercise();
    assert_eq!(model.click_round(&SQUARE)[0].mistake.as_deref(), Some("box"));
    model.run("reveal clear");
    assert!(!model.click_round(&DIAMOND)[0].correct);
    assert!((model.reloaded().score().unwrap() - 0.5_f64.sqrt()).abs() < 1e-12);
}

#[test]
fn state_may_come_before_or_between_the_attributes() {
    let mut played = exercise();
    played.click(&DIAMOND[..2]);
    let attributes = [("mode", "practice"), ("seed", "7"), ("map", ROCK)];
    for place in 0..=attributes.len() {
        let mut model = island(&attributes[..place]);
        model.load(played.saved());
        attributes[place..].chunks(1).for_each(|one| model.set(one));
        assert_eq!(model.saved(), played.saved());
    }
}

#[test]
fn a_faulty_state_does_nothing() {
    let mut model = exercise();
    model.click(&DIAMOND[..2]);
    let good = model.saved();
    let faults = [
        ("version", json!(2)),
        ("route", json!([[1, 99]])),
        ("route", json!([[1.5, 1]])),
        ("record", json!({ "tries": 1, "score": 7, "mistakes": [] })),
    ];
    for (field, value) in faults {
        let mut state = exercise().saved();
        state[field] = value;
        model.load(state);
        assert_eq!(model.saved(), good, "{field}");
    }
}

#[test]
fn text_in_the_map_box_outlasts_other_edits() {
    let mut model = rock();
    model.send(json!({ "panel": { "panel": "size" } }));
    model.write("...\n.#");
    model.click(&[(1, 1)]);
    model.send(json!({ "resize": { "rows": 9, "columns": 9 } }));
    model.run("undo clear");
    assert_eq!(model.seen("/tools/text"), "...\n.#");
    model.run("discardText");
    assert_eq!(model.seen("/tools/text"), model.rows().replace('/', "\n"));
}

#[test]
fn the_cover_takes_the_route_out_of_an_edited_map_box() {
    let mut model = rock();
    model.send(json!({ "panel": { "panel": "size" } }));
    model.write(&(model.on_board().text() + "."));
    model.cover(true);
    assert_eq!(model.seen("/tools/text"), ROCK.replace('/', "\n") + ".");
}

#[test]
fn changing_a_mark_to_land_in_the_map_box_edits_the_land() {
    let mut model = rock();
    model.write(&model.on_board().text().replacen('o', "#", 1));
    model.run("useText");
    assert_eq!(model.rows(), "...../..#../..#../...../.....");
    assert!(model.seen(VERDICT).is_null());
}

#[test]
fn a_pasted_word_or_number_leaves_the_drawing() {
    for text in ["100", "1", "#", "x", "1/10", "10.11", "Hello"] {
        let mut model = rock();
        model.paste(text);
        assert_eq!(model.seen("/tools/notice/kind"), "refused", "{text}");
        assert_eq!(model.rows(), ROCK);
    }
}

#[test]
fn a_pasted_block_of_cells_is_land_round_its_lake() {
    let mut model = rock();
    model.paste(include_str!("../../../tests/data/maps/block-with-lake.tsv"));
    assert_eq!(model.rows(), "......./.#####./.#..##./.##.##./.#####./.......");
}

#[test]
fn a_letter_o_pasted_for_a_zero_is_named() {
    let mut model = rock();
    model.paste("0000\n011o\n0000");
    let fault = json!({ "key": "unknown-symbol", "symbol": "o", "row": 2, "column": 4 });
    assert_eq!(model.seen("/tools/notice/fault"), fault);
}

#[test]
fn the_text_has_the_route_that_is_on_screen() {
    let square = "...../.ooo./.o#o./.ooo./.....";
    let text = |model: &Puzzle| model.on_board().text().replace('\n', "/");
    let (mut learner, mut pasted) = (exercise(), rock());
    learner.click_round(&SQUARE);
    pasted.paste(square);
    assert_eq!([text(&learner), text(&pasted)], [square, square]);
    pasted.cover(true);
    assert_eq!(text(&pasted), ROCK);
}

#[test]
fn a_file_opens_and_a_paste_is_checked_and_each_offers_the_other() {
    let (edited, saved) = ("...../..#../..#../...../.....", rock().on_board().text());
    for (is_paste, maps) in [(false, [ROCK, edited]), (true, [edited, ROCK])] {
        let mut model = island(&[("map", edited)]);
        _ = if is_paste { model.paste(&saved) } else { model.open("rock.txt", &saved) };
        let notice = json!({ "kind": "read", "notes": [], "offer": { "isMap": is_paste } });
        assert_eq!(model.seen("/tools/notice"), notice);
        for map in maps {
            assert_eq!(model.rows(), map);
            assert_eq!(model.seen(VERDICT), if map == ROCK { "shortest" } else { "invalid" });
            model.run("takeOffer");
        }
    }
}

#[test]
fn the_proof_and_the_route_browser_change_the_picture_of_an_opened_solution() {
    let proof = vec![json!({ "explain": { "open": true } }), json!({ "step": { "step": 2 } })];
    for actions in [proof, vec![json!("nextRoute")]] {
        let (mut opened, mut drawn) = (island(&[]), island(&[]));
        opened.open("example.txt", &drawn.on_board().text());
        assert_ne!(opened.picture(), drawn.picture());
        for action in actions {
            opened.send(action.clone());
            drawn.send(action);
        }
        assert_eq!((opened.picture(), opened.seen(VERDICT)), (drawn.picture(), Value::Null));
    }
}

#[test]
fn clearing_a_large_map_leaves_cells_to_draw_on() {
    let mut model = rock();
    model.send(json!({ "resize": { "rows": 256, "columns": 100 } }));
    model.run("clear");
    assert_eq!([model.seen("/stage/rows"), model.seen("/stage/columns")], [13, 15]);
}

#[test]
fn space_erases_while_the_eraser_is_on() {
    let mut model = rock();
    model.send(json!({ "eraser": { "on": true } }));
    assert!(!model.run("toggle").edited);
    for key in ["ArrowDown", "ArrowRight"] {
        model.send(json!({ "arrow": { "key": key, "draws": false } }));
    }
    model.run("toggle");
    assert_eq!(model.seen("/stage/hasLand"), false);
}

#[test]
fn undo_brings_each_earlier_drawing_back_as_it_was_left() {
    let mut model = rock();
    let first = model.drawing();
    model.click(&[(1, 1)]);
    model.send(json!({ "resize": { "rows": 8, "columns": 8 } }));
    assert_eq!(model.drawing(), first);
    let mut left = vec![(first, model.rows())];
    model.run("clear");
    model.click(&[(2, 2), (3, 3)]);
    left.push((model.drawing(), model.rows()));
    model.paste(".../.#./...");
    assert!(left[0].0 != left[1].0 && left.iter().all(|(number, _)| *number != model.drawing()));
    for drawing in left.into_iter().rev() {
        model.run("undo");
        assert_eq!((model.drawing(), model.rows()), drawing);
    }
    assert_eq!(model.seen("/tools/canUndo"), false);
}

#[test]
fn a_batch_of_attributes_is_one_step_to_undo() {
    let mut model = island(&[("seed", "1"), ("map", ROCK)]);
    assert_eq!(model.seen("/tools/canUndo"), false);
    model.set(&[("map", ""), ("seed", "2"), ("difficulty", "hard")]);
    model.run("undo");
    assert_eq!(model.rows(), ROCK);
}

#[test]
fn an_index_or_a_route_may_come_before_its_map_and_a_bad_one_is_named() {
    let two = "...../.#.../.###./.....";
    let mut model = island(&[("index", "1"), ("map", ROCK)]);
    model.set(&[("map", two)]);
    assert_eq!((model.seen("/tools/index"), model.seen("/frame/fault")), (json!("1"), Value::Null));
    let mut model = island(&[("route", "1,2 2,3 3,2 2,1")]);
    model.set(&[("map", ROCK)]);
    assert_eq!(model.seen(VERDICT), "shortest");
    for (name, given, value) in
        [("index", "2", "2"), ("route", "0,1 2;2", "2;2"), ("step", "-1", "-1")]
    {
        let fault = island(&[("map", two), (name, given)]).seen("/frame/fault");
        assert_eq!(fault, json!({ "key": format!("bad-{name}"), "value": value }));
    }
}

#[test]
fn a_refused_exercise_is_refused_again_from_its_scene() {
    let expected = [(Attribute::Seed, "v3:1".into()), (Attribute::Mode, "practice".into())];
    assert_eq!(island(&[("seed", "v3:1"), ("mode", "practice")]).scene().attributes, expected);
}

#[test]
fn the_cover_hides_every_layer_and_gives_them_back() {
    let bare = island(&[("covered", "")]).picture();
    for layer in ["fences", "free-land", "corridor", "proof"] {
        let mut model = island(&[("show", layer)]);
        let shown = model.picture();
        model.cover(true);
        assert_eq!(model.picture(), bare, "{layer}");
        model.cover(false);
        assert_eq!(model.picture(), shown);
    }
}

#[test]
fn a_stroke_on_the_open_sea_widens_the_board_evenly() {
    let mut model = island(&[("map", ROCK)]);
    model.send(json!({ "press": { "at": [1.1, 0.5], "erases": false, "hasOpenSea": true } }));
    assert_eq!(model.seen("/stage/columns"), 5, "the picture must not move under the finger");
    model.run("release");
    assert_eq!(model.rows(), "........./........./....#..#./........./.........");
    model.run("undo");
    assert_eq!(model.rows(), ROCK);
}

#[test]
fn undo_in_the_middle_of_a_stroke_takes_back_only_that() {
    for mode in ["explore", "practice"] {
        let mut model = island(&[("map", ROCK), ("mode", mode)]);
        model.click(&[(1, 2)]);
        let before = model.on_board().text();
        model.send(json!({ "press": { "at": [0.7, 0.5], "erases": false } }));
        model.run("undo release");
        assert_eq!(model.on_board().text(), before);
    }
}

/// A finger that circles round its way, 9 px off on cells of 24 px, which are the smallest.
#[test]
fn a_shaky_finger_still_draws_the_route_that_it_follows() {
    for seed in 0..60 {
        let mut model = island(&[
            ("mode", "practice"),
            ("seed", &format!("v2:{seed}")),
            ("difficulty", "hard"),
        ]);
        let board = model.on_board().board;
        let route = board.first_route();
        for moment in 0..=8 * route.len() {
            let [from, to] = [0, 1].map(|next| route[(moment / 8 + next) % route.len()]);
            let share = f64::from(moment as u32 % 8) / 8.0;
            let (sin, cos) = (f64::from(moment as u32) * (0.2 + f64::from(seed) / 60.0)).sin_cos();
            let along = |from: i32, to: i32, wobble: f64, side: i32| {
                (f64::from(from) + share * f64::from(to - from) + 0.5 + wobble * 9.0 / 24.0)
                    / f64::from(side)
            };
            let at = [
                along(from.column, to.column, cos, board.map().width()),
                along(from.row, to.row, sin, board.map().height()),
            ];
            model.send(if moment == 0 {
                json!({ "press": { "at": at } })
            } else {
                json!({ "drag": { "at": at } })
            });
        }
        assert!(model.run("release").answer.is_some_and(|answer| answer.correct), "{seed}");
    }
}
