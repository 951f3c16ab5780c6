//! The boundary to JavaScript, and the only code that knows the browser. Nothing imports it.
//!
//! `www/core/` checks the types of arguments first. Objects come in as JSON, which saved work
//! needs a reader for anyway. All results are copies.

mod canvas;
mod errors;
mod functions;
mod link;
mod models;
mod teaching;
mod values;

/// A panic then logs its message and its place, before the wasm traps.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
