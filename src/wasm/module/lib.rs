//! Links the crate's bindings into a WebAssembly module.
//!
//! Cargo skips link-time optimisation for a crate that is both a `cdylib` and an `rlib`, which
//! would cost 13 KB of the bundle. So the `cdylib` is this empty crate.

use shortway as _;

/// Smaller than the standard library's allocator. It is chosen here, so that Rust users keep theirs.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
