//! Writes the JavaScript that calls a wasm module: `shortway-bindgen <module> <folder>`.
//!
//! It compiles in a quarter of the time of wasm-bindgen's own program, and `Cargo.lock` keeps its
//! version equal to that of the crate `wasm-bindgen`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Give the module and the folder.".into());
    };
    Ok(Bindgen::new().input_path(module).web(true)?.typescript(true).generate(folder)?)
}
