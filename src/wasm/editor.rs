//! What the island element needs. A board crosses the boundary as the bytes of its `#.` text,
//! since the glue would copy a string one character at a time.

use js_sys::{BigInt, Int32Array};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::draw::draw;
use super::values::{self, Bytes, field, list, object};
use crate::widget::{self, Board, Habit, Overlay, ProofStep};
use crate::{Cell, Check, Error, Island, Length, MapOptions, Verdict, read_map};

#[wasm_bindgen(js_name = importBoard)]
#[expect(clippy::needless_pass_by_value, reason = "taking the bytes frees them")]
pub fn import_board(map: Bytes) -> Result<JsValue, Error> {
    let import = Board::import(&map.0)?;
    Ok(object(&[
        ("board", import.board.to_string().into()),
        ("notes", values::notes(&import.notes)),
        ("marks", values::cells(&import.marks)),
        ("drawing", import.drawing().into()),
    ]))
}

#[wasm_bindgen(js_name = generateBoard)]
pub fn generate_board(seed: &str, difficulty: &str) -> Result<String, Error> {
    Ok(widget::generate_island(seed, values::to_difficulty(difficulty))?.to_string())
}

#[wasm_bindgen(js_name = paintBoard)]
pub fn paint_board(board: &[u8], ends: &[i32], land: bool) -> String {
    let board = Board::from_rows(board);
    match values::to_cells(ends)[..] {
        [from, to] => board.painted(from, to, land).to_string(),
        _ => board.to_string(),
    }
}

#[wasm_bindgen(js_name = growBoard)]
pub fn grow_board(board: &[u8]) -> JsValue {
    let (board, shift) = Board::from_rows(board).grown();
    object(&[("board", board.to_string().into()), ("shift", values::cell(shift))])
}

#[wasm_bindgen(js_name = resizeBoard)]
pub fn resize_board(board: &[u8], height: i32, width: i32) -> String {
    Board::from_rows(board).resized(height, width).to_string()
}

#[wasm_bindgen(js_name = surveyBoard)]
pub fn survey_board(board: &[u8]) -> JsValue {
    values::notes(&Board::from_rows(board).map().survey())
}

#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(board: &[u8], index: &BigInt) -> JsValue {
    Board::from_rows(board).route(&values::to_big(index)).map_or(
        JsValue::NULL,
        |(route, length)| {
            object(&[("route", values::cells(&route)), ("length", values::length(length))])
        },
    )
}

#[wasm_bindgen(js_name = proveBoard)]
pub fn prove_board(board: &[u8]) -> JsValue {
    Board::from_rows(board).proof().map_or(JsValue::NULL, |proof| {
        object(&[
            ("stretch", values::length(proof.stretch)),
            ("canReorder", proof.can_reorder.into()),
            ("sides", list(proof.sides.iter().map(Length::to_string))),
        ])
    })
}

#[wasm_bindgen(js_name = lengthChange)]
pub fn length_change(before: &JsValue, after: &JsValue) -> String {
    let to_length = |length: &JsValue| {
        let part = |name| field(length, name).as_f64().unwrap_or(0.0) as i32;
        Length { straight: part("straight"), diagonal: part("diagonal") }
    };
    (to_length(after) - to_length(before)).signed()
}

#[wasm_bindgen(js_name = pathLength)]
pub fn path_length(cells: &[i32]) -> JsValue {
    values::length(Length::of_path(&values::to_cells(cells)))
}

#[wasm_bindgen(js_name = lineBetween)]
pub fn line_between(ends: &[i32]) -> JsValue {
    let ends = values::to_cells(ends);
    let line: Vec<Cell> = ends.windows(2).flat_map(|pair| widget::line(pair[0], pair[1])).collect();
    values::cells(&line)
}

#[wasm_bindgen(js_name = reviewRoute)]
pub fn review_route(board: &[u8], route: &[i32]) -> Result<JsValue, Error> {
    let island = read_map(board, &MapOptions::default())?;
    Ok(review(&island, &island.check_route(&values::to_cells(route))))
}

#[wasm_bindgen(js_name = reviewDrawing)]
pub fn review_drawing(board: &[u8], drawing: &str) -> Result<JsValue, Error> {
    let options = MapOptions::default();
    let island = read_map(board, &options)?;
    Ok(review(&island, &island.check_drawing(drawing, &options)?))
}

/// A check, with the score and the advice that a learner gets.
fn review(island: &Island, check: &Check) -> JsValue {
    let advice = matches!(check.verdict, Verdict::Longer(_))
        .then(|| widget::advise(island.map(), &check.route, check.best));
    let habit = advice.as_ref().and_then(|advice| advice.habit).map(|habit| match habit {
        Habit::BoundingBox => "box",
        Habit::DiagonalAsTwo => "diagonal-two",
        Habit::IntoBay => "bay",
        Habit::DiagonalAsOne => "diagonal-one",
    });
    object(&[
        ("check", values::check(check)),
        ("score", check.score().into()),
        ("route", values::cells(&check.route)),
        ("habit", habit.into()),
        ("detour", values::cells(advice.as_ref().map_or(&[], |advice| &advice.detour))),
    ])
}

/// Draws the board into an `<svg>`. The overlay has the fields of [`Overlay`].
#[wasm_bindgen(js_name = drawIsland)]
pub fn draw_island(svg: &Element, board: &[u8], overlay: &JsValue) -> Result<(), JsValue> {
    const STEPS: [ProofStep; 4] =
        [ProofStep::Fences, ProofStep::Touches, ProofStep::Reorder, ProofStep::Octagon];
    let is = |name| field(overlay, name).is_truthy();
    let cells =
        |name| values::to_cells(&field(overlay, name).unchecked_into::<Int32Array>().to_vec());
    let overlay = Overlay {
        route: cells("route"),
        corridor: is("corridor"),
        free_land: is("freeLand"),
        fences: is("fences"),
        stretch: is("stretch"),
        proof: field(overlay, "proof").as_f64().and_then(|step| STEPS.get(step as usize).copied()),
        attempt: cells("attempt"),
        marks: cells("marks"),
        detour: cells("detour"),
        fault: cells("fault").pop(),
        cursor: cells("cursor").pop(),
    };
    draw(svg, &widget::island_figure(&Board::from_rows(board), &overlay))
}
