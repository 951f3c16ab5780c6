//! Errors as JavaScript sees them.

use wasm_bindgen::JsValue;

use super::values::object;
use crate::{Error, Limit};

/// A JavaScript `Error`, whose `cause` holds the code, the place, and what the page needs to say
/// the same in another language: the key of a message, and the values to put into it.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (key, values): (&str, &[(&str, Self)]) = match &error {
            Error::BadWeb => ("bad-web", &[]),
            Error::BadSeed => ("bad-seed", &[]),
            Error::BrokenList { .. } => ("broken-list", &[]),
            Error::UnknownSymbol { symbol, .. } if symbol.is_empty() => ("blank-cell", &[]),
            Error::UnknownSymbol { symbol, .. } => ("unknown-symbol", &[("symbol", symbol.into())]),
            Error::NotText(_) => ("not-text", &[]),
            Error::AmbiguousSymbols { cell, symbols: [first, second] } => (
                "ambiguous-symbols",
                &[
                    ("first", first.into()),
                    ("second", second.into()),
                    ("row", (cell.row + 1).into()),
                    ("column", (cell.column + 1).into()),
                ],
            ),
            Error::TooLarge(Limit::Side(side)) => ("too-large", &[("side", (*side).into())]),
            Error::TooLarge(Limit::Bytes) => {
                ("too-many-bytes", &[("size", (Limit::BYTES >> 20).into())])
            }
            Error::BadPoint { text, last_radial, last_ring } => (
                "bad-point",
                &[
                    ("text", text.into()),
                    ("radial", last_radial.to_string().into()),
                    ("ring", (*last_ring).into()),
                ],
            ),
            other => (other.code(), &[]),
        };
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_cause(&object(&[
            ("code", error.code().into()),
            ("row", error.row().into()),
            ("column", error.cell().map(|cell| cell.column).into()),
            ("key", key.into()),
            ("values", object(values)),
        ]));
        thrown.into()
    }
}
