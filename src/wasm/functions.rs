//! The package's island functions.

use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use super::values::{self, Bytes, field, object};
use crate::{Error, Island, Limit, MapOptions};

fn with_options<T>(options: &JsValue, work: impl FnOnce(&MapOptions<'_>) -> T) -> T {
    let [land, water, path] =
        ["land", "water", "path"].map(|name| field(options, name).as_string());
    let pad = field(options, "pad").is_truthy();
    work(&MapOptions { land: land.as_deref(), water: water.as_deref(), path: path.as_deref(), pad })
}

/// Takes the bytes, so that their memory is free again before the answer is written.
fn island(map: Bytes, options: &JsValue) -> Result<Island, Error> {
    with_options(options, |options| crate::read_map(map.0, options))
}

/// Refuses an input by its size, before it is copied.
#[wasm_bindgen(js_name = requireFit)]
pub fn require_fit(bytes: f64) -> Result<(), Error> {
    if bytes as usize > Limit::BYTES { Err(Error::TooLarge(Limit::Bytes)) } else { Ok(()) }
}

#[wasm_bindgen(js_name = readMap)]
pub fn read_map(map: Bytes, options: &JsValue) -> Result<JsValue, Error> {
    let island = island(map, options)?;
    let notes = [island.notes(), &island.map().survey()].concat();
    let text = island.map().to_string();
    Ok(object(&[("text", text.into()), ("notes", values::notes(&notes))]))
}

#[wasm_bindgen]
pub fn circumnavigate(map: Bytes, options: &JsValue, index: &BigInt) -> Result<JsValue, Error> {
    let island = island(map, options)?;
    let solution = island.nth_route(&values::to_big(index))?;
    Ok(object(&[
        ("text", solution.text.into()),
        ("route", values::cells(&solution.route)),
        ("length", values::length(solution.length)),
        ("notes", values::notes(island.notes())),
    ]))
}

#[wasm_bindgen(js_name = countRoutes)]
pub fn count_routes(map: Bytes, options: &JsValue) -> Result<JsValue, Error> {
    Ok(island(map, options)?.count_routes()?.as_ref().map_or(JsValue::NULL, values::big))
}

#[wasm_bindgen(js_name = checkRoute)]
pub fn check_route(map: Bytes, options: &JsValue, route: &[i32]) -> Result<JsValue, Error> {
    Ok(values::check(&island(map, options)?.check_route(&values::to_cells(route))))
}

/// Borrows the map, so that the caller can free it whether or not the drawing fits into memory.
#[wasm_bindgen(js_name = checkDrawing)]
pub fn check_drawing(map: &Bytes, options: &JsValue, drawing: Bytes) -> Result<JsValue, Error> {
    let check = with_options(options, |options| {
        crate::read_map(&map.0, options)?.check_drawing(drawing.0, options)
    });
    Ok(values::check(&check?))
}
