//! Links the crate's bindings into a WebAssembly module.
//!
//! Cargo skips link-time optimisation for a crate that is both a `cdylib` and an `rlib`, which
//! would cost 13 KB of the bundle. So the `cdylib` is this empty crate.

use shortway as _;
