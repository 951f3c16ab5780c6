//! The package's functions. A map's `options` come as JSON.

use serde::{Deserialize, Serialize};
use serde_json::from_str;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::values::{Bytes, solution, to_js};
use crate::island::note::Remark;
use crate::scene::Tag;
use crate::solve::read_text;
use crate::{Cell, Error, Island, Jump, Limit, MapOptions, Web, program};

#[derive(Serialize, Tsify)]
struct Reading {
    text: String,
    notes: Vec<Remark>,
}

#[derive(Default, Deserialize)]
struct OwnedOptions {
    land: Option<String>,
    water: Option<String>,
    path: Option<String>,
    pad: Option<bool>,
}

fn with_options<T>(options: &str, work: impl FnOnce(&MapOptions<'_>) -> T) -> T {
    let OwnedOptions { land, water, path, pad } = from_str(options).unwrap_or_default();
    let [land, water, path] = [&land, &water, &path].map(Option::as_deref);
    work(&MapOptions { land, water, path, pad: pad == Some(true) })
}

/// Takes the bytes, so that their memory is free again before the answer is written.
#[expect(clippy::needless_pass_by_value, reason = "taking the bytes frees them")]
fn island(map: Bytes, options: &str) -> Result<Island, Error> {
    with_options(options, |options| read_text(map.text(), options))
}

/// Refuses an input by its size, before it is copied.
#[wasm_bindgen(js_name = requireFit)]
pub fn require_fit(bytes: f64) -> Result<(), Error> {
    if bytes as usize > Limit::BYTES { Err(Error::TooLarge(Limit::Bytes)) } else { Ok(()) }
}

#[wasm_bindgen(js_name = readMap, unchecked_return_type = "Reading")]
pub fn read_map(map: Bytes, options: &str) -> Result<JsValue, Error> {
    let island = island(map, options)?;
    let notes = island.notes().iter().chain(&island.map().survey()).map(Remark::from).collect();
    Ok(to_js(&Reading { text: island.map().to_string(), notes }))
}

/// `index` comes as decimal digits, since no number type holds it.
#[wasm_bindgen(unchecked_return_type = "PackedSolution")]
pub fn circumnavigate(map: Bytes, options: &str, index: &str) -> Result<JsValue, Error> {
    let island = island(map, options)?;
    Ok(solution(island.nth_route(&index.parse().unwrap_or_default())?, island.notes()))
}

/// The count as decimal digits.
#[wasm_bindgen(js_name = countRoutes)]
pub fn count_routes(map: Bytes, options: &str) -> Result<Option<String>, Error> {
    Ok(island(map, options)?.count_routes()?.map(|count| count.to_string()))
}

/// `route` has rows and columns in turn.
#[wasm_bindgen(js_name = checkRoute, unchecked_return_type = "Check")]
pub fn check_route(map: Bytes, options: &str, route: &[i32]) -> Result<JsValue, Error> {
    let cells: Vec<Cell> =
        route.as_chunks().0.iter().map(|&[row, column]| Cell::new(row, column)).collect();
    Ok(to_js(&island(map, options)?.check_route(&cells)))
}

/// Borrows the map, so that the caller can free it whether or not the drawing fits into memory.
#[wasm_bindgen(js_name = checkDrawing, unchecked_return_type = "Check")]
#[expect(clippy::needless_pass_by_value, reason = "taking the bytes frees them")]
pub fn check_drawing(map: &Bytes, options: &str, drawing: Bytes) -> Result<JsValue, Error> {
    let check = with_options(options, |options| {
        read_text(map.text(), options)?.check_text(drawing.text(), options)
    });
    Ok(to_js(&check?))
}

fn jump(spider: &str, fly: &str, rings: Option<f64>, radials: Option<f64>) -> Result<Jump, Error> {
    // Anything but a whole number becomes 0, which `Web::new` refuses.
    let whole = |count: f64| if count.fract() == 0.0 { count as i32 } else { 0 };
    let usual = Web::default();
    let web = Web::new(rings.map_or(usual.rings(), whole), radials.map_or(usual.radials(), whole))?;
    web.jump(spider, fly)
}

#[wasm_bindgen(js_name = spiderToFly)]
pub fn spider_to_fly(
    spider: &str,
    fly: &str,
    rings: Option<f64>,
    radials: Option<f64>,
) -> Result<f64, Error> {
    Ok(jump(spider, fly, rings, radials)?.distance())
}

#[wasm_bindgen(js_name = walkToFly, unchecked_return_type = "Walk")]
pub fn walk_to_fly(
    spider: &str,
    fly: &str,
    rings: Option<f64>,
    radials: Option<f64>,
) -> Result<JsValue, Error> {
    Ok(to_js(&jump(spider, fly, rings, radials)?.walk()))
}

#[wasm_bindgen(js_name = testInput)]
pub fn test_input(puzzle: &str, seed: &str) -> Result<String, Error> {
    program::test_input(puzzle.parse().unwrap_or(Tag::Island), seed)
}

/// Refuses a program's output by its size, before it is copied.
#[wasm_bindgen(js_name = requireOutputFit)]
pub fn require_output_fit(bytes: f64) -> Result<(), Error> {
    if bytes as usize > Limit::OUTPUT_BYTES { Err(Error::TooLarge(Limit::Output)) } else { Ok(()) }
}

#[wasm_bindgen(js_name = markOutput, unchecked_return_type = "Marks")]
#[expect(clippy::needless_pass_by_value, reason = "taking the bytes frees them")]
pub fn mark_output(puzzle: &str, seed: &str, output: Bytes) -> Result<JsValue, Error> {
    Ok(to_js(&program::mark_output(puzzle.parse().unwrap_or(Tag::Island), output.text(), seed)?))
}
