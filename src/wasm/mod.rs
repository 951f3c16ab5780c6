//! The boundary to JavaScript, and the only code that knows of it.
//!
//! `www/core/` is the one caller, and checks the types of arguments first. Nothing here keeps
//! state between calls, and all results are copies.

mod draw;
mod editor;
mod errors;
mod functions;
mod link;
mod spider;
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    // No input should panic. If one does, the console says where.
    console_error_panic_hook::set_once();
}
