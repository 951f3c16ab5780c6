//! Two shortest-distance puzzles: the sea route round an island, and a spider's jump across its web.
//!
//! ```
//! use shortway::{MapOptions, Web, read_map};
//!
//! let island = read_map("...\n.#.\n...", &MapOptions::default())?;
//! let answer = island.circumnavigate();
//! assert_eq!(answer.text, ".o.\no#o\n.o.");
//! assert_eq!(answer.length.to_string(), "4√2");
//!
//! let jump = Web::default().jump("H3", "E2")?;
//! assert_eq!(jump.exact(), "√(13 + 6√2)");
//! # Ok::<(), shortway::Error>(())
//! ```
//!
//! An island's data flows one way: text → [`Map`] → eight fences → the corridor that holds every
//! shortest route → one route. Nothing searches for a route, and no input panics.
//!
//! The `wasm` feature adds the bindings for the JavaScript package. Rust programs leave it off.

// Only the bindings drive the models. The check of the wasm build finds what is truly dead.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod error;
mod figure;
mod island;
mod model;
mod program;
mod quiz;
mod random;
mod scene;
mod spider;
mod surd;
#[cfg(feature = "wasm")]
mod wasm;
mod words;

// The unit tests share the oracles of the integration tests, which know this crate by its name.
#[cfg(test)]
extern crate self as shortway;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

pub use error::{Error, Limit};
pub use island::{
    Cell, Check, Island, Length, Map, MapOptions, Note, Problem, Solution, Verdict, read_map,
};
pub use num_bigint::BigUint;
pub use spider::{Jump, Point, Walk, Web};

/// What the fuzzers reach besides the public functions.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::island::Board;
    pub use crate::scene::Scene;
}
