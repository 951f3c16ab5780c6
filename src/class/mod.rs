//! The teacher's side of homework: what has come in, where it belongs, and how the class did.

mod advice;
mod delivery;
mod filing;
mod marker;
mod outputs;
mod table;

pub(crate) use advice::{OutputResult, ProgramAdvice};
pub(crate) use delivery::{Delivery, Rejection, handling_of};
pub use filing::file_codes;
pub(crate) use filing::{Heading, output_key, table_key};
pub use marker::Marker;
pub(crate) use outputs::Candidate;
