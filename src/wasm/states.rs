//! Saved progress, as a host hands it back. It may be anything, and gives `None` unless it fits.

use wasm_bindgen::{JsCast, JsValue};

use super::values::{field, list, whole};
use crate::island::model::IslandState;
use crate::model::{Record, plain};
use crate::program::{EitherState, ProgramState};
use crate::quiz::{QuizState, SavedEntry, Work};
use crate::spider::model::SpiderState;
use crate::words::Word;

fn cell(value: &JsValue) -> Option<plain::Cell> {
    let [row, column] = list(value, whole)?[..] else { return None };
    Some((row, column))
}

fn record(state: &JsValue) -> Option<Record> {
    let record = field(state, "record");
    Some(Record {
        tries: whole(&field(&record, "tries"))?.try_into().ok()?,
        score: field(&record, "score").as_f64()?,
        mistakes: list(&field(&record, "mistakes"), JsValue::as_string)?,
    })
}

fn is(state: &JsValue, name: &str) -> bool {
    field(state, name).as_bool() == Some(true)
}

fn hints(state: &JsValue) -> u8 {
    field(state, "hints").as_f64().unwrap_or(0.0) as u8
}

pub(super) fn island_state(state: &JsValue) -> Option<IslandState> {
    Some(IslandState {
        version: whole(&field(state, "version"))?,
        map: field(state, "map").as_string()?,
        route: list(&field(state, "route"), cell)?,
        checked: is(state, "checked"),
        hints: hints(state),
        revealed: is(state, "revealed"),
        rest: list(&field(state, "rest"), cell).unwrap_or_default(),
        record: record(state),
    })
}

pub(super) fn spider_state(state: &JsValue) -> Option<SpiderState> {
    Some(SpiderState {
        version: whole(&field(state, "version"))?,
        spider: field(state, "spider").as_string()?,
        fly: field(state, "fly").as_string()?,
        rings: whole(&field(state, "rings"))?,
        radials: whole(&field(state, "radials"))?,
        answer: field(state, "answer").as_string()?,
        revealed: is(state, "revealed"),
        hints: hints(state).try_into().ok(),
        draft: field(state, "draft").as_string(),
        record: record(state),
    })
}

fn program_state(state: &JsValue) -> Option<ProgramState> {
    let answers = list(&field(state, "answers"), |answer| Some(answer.as_string()));
    Some(ProgramState {
        version: whole(&field(state, "version"))?,
        program: Word::named(&field(state, "program").as_string()?)?,
        seed: field(state, "seed").as_string()?,
        record: record(state)?,
        answers: answers.unwrap_or_default(),
        at: whole(&field(state, "at"))? as usize,
    })
}

pub(super) fn either_state<Practice>(
    state: &JsValue,
    practice: fn(&JsValue) -> Option<Practice>,
) -> Option<EitherState<Practice>> {
    practice(state).map(EitherState::Practice).or(program_state(state).map(EitherState::Program))
}

/// What a quiz keeps of its exercise's state.
pub(super) fn work(state: &JsValue) -> Work {
    let cells = |name| list(&field(state, name), cell).unwrap_or_default();
    Work {
        route: cells("route"),
        rest: cells("rest"),
        checked: is(state, "checked"),
        hints: hints(state),
        revealed: is(state, "revealed"),
        answer: field(state, "answer").as_string().unwrap_or_default(),
        draft: field(state, "draft").as_string(),
    }
}

pub(super) fn quiz_state(state: &JsValue) -> Option<QuizState> {
    fn count(value: &JsValue) -> Option<u32> {
        whole(value)?.try_into().ok()
    }
    fn entry(value: &JsValue) -> Option<SavedEntry> {
        let item = |place| value.unchecked_ref::<js_sys::Array>().get(place);
        let text = |place| item(place).as_string();
        value.is_array().then_some(())?;
        Some((
            count(&item(0))?,
            item(1).as_f64()?,
            count(&item(2))?,
            count(&item(3))?,
            item(4).as_bool()?,
            text(5)?,
            text(6)?,
            text(7)?,
        ))
    }
    Some(QuizState {
        version: whole(&field(state, "version"))?,
        round: field(state, "round").as_string()?,
        seed: count(&field(state, "seed"))?,
        at: count(&field(state, "at"))? as usize,
        exercises: list(&field(state, "exercises"), entry)?,
    })
}
