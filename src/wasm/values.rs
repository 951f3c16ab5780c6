//! Conversions between Rust's values and JavaScript's.

use js_sys::{Array, BigInt, Int32Array, Object, Reflect};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

use crate::widget::Difficulty;
use crate::{Cell, Check, Length, Note, Verdict};

/// Bytes that JavaScript writes straight into wasm memory. Passing a `&str` instead would copy a
/// large map one character at a time.
#[wasm_bindgen]
pub struct Bytes(pub(super) Vec<u8>);

#[wasm_bindgen]
impl Bytes {
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize) -> Self {
        Self(vec![0; length])
    }

    pub fn address(&mut self) -> usize {
        self.0.as_mut_ptr() as usize
    }
}

/// A plain object. Fields that are `undefined` are left out.
pub(super) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

pub(super) fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or_default()
}

pub(super) fn cell(cell: Cell) -> JsValue {
    list([cell.row, cell.column])
}

/// Rows and columns in turn, which crosses the boundary in one copy.
pub(super) fn cells(cells: &[Cell]) -> JsValue {
    let numbers: Vec<i32> = cells.iter().flat_map(|cell| [cell.row, cell.column]).collect();
    Int32Array::from(&numbers[..]).into()
}

pub(super) fn to_cells(numbers: &[i32]) -> Vec<Cell> {
    numbers.as_chunks().0.iter().map(|&[row, column]| Cell::new(row, column)).collect()
}

pub(super) fn length(length: Length) -> JsValue {
    object(&[
        ("straight", length.straight.into()),
        ("diagonal", length.diagonal.into()),
        ("value", length.value().into()),
        ("text", length.to_string().into()),
    ])
}

fn coded(code: &str, place: Option<Cell>) -> JsValue {
    object(&[("code", code.into()), ("cell", place.map(cell).into())])
}

pub(super) fn notes(notes: &[Note]) -> JsValue {
    list(notes.iter().map(|note| coded(note.code(), note.cell())))
}

pub(super) fn check(check: &Check) -> JsValue {
    let (verdict, problem) = match check.verdict {
        Verdict::Shortest => ("shortest", None),
        Verdict::Longer(_) => ("longer", None),
        Verdict::Invalid(problem, place) => ("invalid", Some(coded(problem.code(), place))),
        Verdict::Unknown => ("unknown", None),
    };
    object(&[
        ("verdict", verdict.into()),
        ("length", check.length().map_or(JsValue::NULL, length)),
        ("best", length(check.best)),
        ("problem", problem.into()),
    ])
}

/// By way of hexadecimal, since decimal would need long division.
pub(super) fn big(number: &BigUint) -> JsValue {
    use std::fmt::Write;
    let mut hex = String::from("0x0");
    for digit in number.iter_u32_digits().rev() {
        let _ = write!(hex, "{digit:08x}");
    }
    BigInt::new(&hex.into()).map_or(JsValue::NULL, Into::into)
}

pub(super) fn to_big(number: &BigInt) -> BigUint {
    let hex = number.to_string(16).map(String::from).unwrap_or_default();
    let digit = |eight: &[u8]| {
        eight.iter().fold(0, |sum, &byte| sum << 4 | char::from(byte).to_digit(16).unwrap_or(0))
    };
    BigUint::new(hex.as_bytes().rchunks(8).map(digit).collect())
}

pub(super) fn to_difficulty(name: &str) -> Difficulty {
    match name {
        "easy" => Difficulty::Easy,
        "hard" => Difficulty::Hard,
        _ => Difficulty::Medium,
    }
}
