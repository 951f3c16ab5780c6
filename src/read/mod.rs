//! Reading what people save and type: maps, routes and lengths.

pub(crate) mod expression;
mod import;
pub(crate) mod map;
pub(crate) mod route;
pub(crate) mod typed;

pub use import::Import;
pub use map::MapOptions;
