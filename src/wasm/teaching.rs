//! Assignments and hand-ins, for the teachers' page.

use js_sys::JsString;
use serde_json::from_str;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::class::{self, Candidate, Delivery, Heading, Marker, OutputResult, ProgramAdvice};
use crate::round::Assignment;
use crate::saved::TeachersFile;
use crate::saved::hand_in::Remains;

fn normalise(text: &str) -> String {
    JsString::from(text).normalize("NFKC").into()
}

#[wasm_bindgen(js_name = encodeAssignment)]
pub fn encode_assignment(
    #[wasm_bindgen(unchecked_param_type = "Json<Assignment>")] assignment: &str,
) -> Result<String, JsError> {
    Ok(from_str::<Assignment>(assignment)?.to_text())
}

#[wasm_bindgen(js_name = decodeAssignment, unchecked_return_type = "Assignment | null")]
pub fn decode_assignment(text: &str) -> JsValue {
    to_js(&Assignment::from_text(text))
}

#[wasm_bindgen(js_name = encodeTeachersFile)]
pub fn encode_teachers_file(
    #[wasm_bindgen(unchecked_param_type = "Json<TeachersFile>")] file: &str,
) -> Result<String, JsError> {
    Ok(from_str::<TeachersFile>(file)?.into_text())
}

#[wasm_bindgen(js_name = tableKey)]
pub fn table_key(
    #[wasm_bindgen(unchecked_param_type = "Json<Assignment>")] assignment: &str,
) -> Result<String, JsError> {
    Ok(class::table_key(from_str(assignment)?))
}

#[wasm_bindgen(js_name = outputKey)]
pub fn output_key(name: &str, text: &str, earlier_copies: usize) -> String {
    class::output_key(name, text, earlier_copies)
}

#[wasm_bindgen(js_name = fileCodes, unchecked_return_type = "Filed[]")]
pub fn file_codes(text: &str) -> JsValue {
    to_js(&class::file_codes(text, normalise))
}

#[wasm_bindgen(js_name = headingOf, unchecked_return_type = "Heading | null")]
pub fn heading_of(code: &str) -> JsValue {
    to_js(&Heading::of(code))
}

#[wasm_bindgen(js_name = remainsOf, unchecked_return_type = "Remains")]
pub fn remains_of(code: &str) -> JsValue {
    to_js(&Remains::of(code))
}

#[wasm_bindgen(js_name = handlingOf, unchecked_return_type = "Handling")]
pub fn handling_of(path: &str) -> JsValue {
    to_js(&class::handling_of(path))
}

#[wasm_bindgen(js_name = readDelivery, unchecked_return_type = "Delivery")]
pub fn read_delivery(
    name: &str,
    text: &str,
    earlier_copies: usize,
    #[wasm_bindgen(unchecked_param_type = "Json<Candidate[]>")] candidates: &str,
) -> Result<JsValue, JsError> {
    let candidates: Vec<Candidate> = from_str(candidates)?;
    Ok(to_js(&Delivery::of(name, text, earlier_copies, &candidates, normalise)))
}

#[wasm_bindgen(js_name = adviseOnOutputs, unchecked_return_type = "ProgramAdvice")]
pub fn advise_on_outputs(
    #[wasm_bindgen(unchecked_param_type = "Json<OutputMarks[]>")] outputs: &str,
) -> Result<JsValue, JsError> {
    Ok(to_js(&ProgramAdvice::of(&from_str::<Vec<OutputResult>>(outputs)?)))
}

/// Judges the codes of one round.
#[wasm_bindgen]
pub struct MarkerModel(Marker);

#[wasm_bindgen]
impl MarkerModel {
    /// For the round of this code, unless it is damaged.
    pub fn of(code: &str) -> Option<Self> {
        Marker::new(code, normalise).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Table")]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no slice of strings")]
    pub fn table(&mut self, codes: Vec<String>) -> JsValue {
        to_js(&self.0.table(&codes))
    }
}
