//! The public Rust API. One program holds all these tests, since each more would be linked anew.

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod forms;
mod reading;
mod reading_properties;
mod routes;
mod spider;
