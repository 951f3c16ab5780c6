//! The spider puzzle: the straight jump between two points of a web.

#[allow(missing_docs, reason = "only `widget` exports these")]
mod answer;
mod creatures;
mod expression;
mod figure;
mod generate;
mod jump;
mod walk;
mod web;

pub use jump::Jump;
pub use walk::Walk;
pub use web::{Point, Web};

pub(crate) mod widget {
    pub use super::answer::{Judgement, judge};
    pub use super::expression::{Unreadable, evaluate};
    pub use super::figure::{WebOverlay, landing, nearest_point, spider_figure};
    pub use super::generate::generate_points;
    pub use super::jump::{Arrangement, Working};
    pub use super::web::Arrow;
}
