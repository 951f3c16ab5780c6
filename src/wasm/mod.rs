//! The boundary to JavaScript, and the only code that knows the browser. Nothing imports it.
//!
//! `www/core/` checks the types of arguments first. All results are copies.

mod actions;
mod canvas;
mod errors;
mod functions;
mod link;
mod models;
mod states;
mod values;
