//! Errors as JavaScript sees them.

use wasm_bindgen::{JsError, JsValue};

use super::values::to_js;
use crate::Error;
use crate::widget::UnknownAction;

/// The fields that a `ShortwayError` adds to an `Error`.
#[derive(serde::Serialize)]
struct Cause {
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<i32>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let column = error.cell().map(|cell| cell.column);
        thrown.set_cause(&to_js(&Cause { code: error.code(), row: error.row(), column }));
        thrown.into()
    }
}

impl From<UnknownAction> for JsValue {
    fn from(UnknownAction(start): UnknownAction) -> Self {
        JsError::new(&format!("No model has the action {start}")).into()
    }
}
