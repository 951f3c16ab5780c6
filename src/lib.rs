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
//! The `wasm` feature adds the widgets and the bindings for the JavaScript package. Rust programs leave it off.

// Much of the mathematics serves only the widgets. The check with the feature finds what is truly dead.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod error;
mod island;
mod random;
mod read;
mod solve;
mod spider;
mod surd;

#[cfg(feature = "wasm")]
mod action;
#[cfg(feature = "wasm")]
mod class;
#[cfg(feature = "wasm")]
mod explore;
#[cfg(feature = "wasm")]
mod fault;
#[cfg(feature = "wasm")]
mod figure;
#[cfg(feature = "wasm")]
mod program;
#[cfg(feature = "wasm")]
mod round;
#[cfg(feature = "wasm")]
mod saved;
#[cfg(feature = "wasm")]
mod scene;
#[cfg(feature = "wasm")]
mod score;
#[cfg(feature = "wasm")]
mod session;
#[cfg(feature = "wasm")]
mod tasks;
#[cfg(feature = "wasm")]
mod wasm;
#[cfg(feature = "wasm")]
mod widget;

// The unit tests share the oracles of the integration tests, which know this crate by its name.
#[cfg(test)]
extern crate self as shortway;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;

pub use error::{Error, Limit};
pub use island::{Cell, Check, Length, Map, Note, Problem, Verdict};
pub use num_bigint::BigUint;
pub use read::MapOptions;
pub use solve::{Island, Solution, read_map};
pub use spider::{Jump, Point, Walk, Web};

/// What the fuzzers reach besides the public functions.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::class::{Marker, file_codes};
    pub use crate::island::Board;
    pub use crate::program::{mark_output, test_input};
    pub use crate::read::Import;
    pub use crate::scene::{Scene, Tag};
}
