//! Each [`Action`] as a method with typed arguments, which gives its effects.

#![allow(non_snake_case, reason = "these are the names in JavaScript")]

use wasm_bindgen::prelude::*;

use super::models::Model;
use super::states::work;
use super::values::word;
use crate::model::{Action, Answer};
use crate::words::Word;

/// `name: &str as "Type"` is a word, with the name of its type in TypeScript.
macro_rules! actions {
    ($($method:ident($($argument:ident: $kind:ty $(as $word:tt)?),*) => $action:expr;)+) => {
        #[wasm_bindgen]
        impl Model {
            $(
                #[wasm_bindgen(unchecked_return_type = "Effects")]
                pub fn $method(
                    &mut self,
                    $($(#[wasm_bindgen(unchecked_param_type = $word)])? $argument: $kind),*
                ) -> JsValue {
                    self.apply($action)
                }
            )+
        }
    };
}

actions! {
    press(x: f64, y: f64, is_other_button: bool) => Action::Press((x, y), is_other_button);
    drag(x: f64, y: f64) => Action::Drag((x, y));
    release() => Action::Release;
    cancel() => Action::Cancel;
    arrow(key: &str as "Arrow", draws: bool) => Action::Arrow(word(key), draws);
    toggle() => Action::Toggle;
    clear() => Action::Clear;
    undo() => Action::Undo;
    redo() => Action::Redo;
    resize(first: f64, second: f64) => Action::Resize(first as i32, second as i32);
    write(text: String) => Action::Type(text);

    eraser(is_on: bool) => Action::Eraser(is_on);
    useText() => Action::UseText;
    discardText() => Action::DiscardText;
    paste(text: String) => Action::Paste(text);
    open(name: String, text: String) => Action::Open(name, text);
    badFile(name: String, size: f64) => Action::BadFile(name, size);
    takeOffer() => Action::TakeOffer;
    dismiss() => Action::Dismiss;

    select(creature: &str as "Creature") => Action::Select(word(creature));
    place(creature: &str as "Creature", point: String) => Action::Place(word(creature), point);
    leap() => Action::Leap;

    cover(is_covered: bool) => Action::Cover(is_covered);
    panel(panel: &str as "Panel", is_open: bool) => Action::Panel(Word::named(panel).filter(|_| is_open));
    layer(layer: &str as "Layer", is_on: bool) => Action::Layer(word(layer), is_on);
    step(step: usize) => Action::Step(step);
    nextRoute() => Action::NextRoute;
    previousRoute() => Action::PreviousRoute;
    randomRoute(seed: u32) => Action::RandomRoute(seed);
    countRoutes() => Action::CountRoutes;

    stepBack() => Action::StepBack;
    check() => Action::Check;
    hint() => Action::Hint;
    reveal() => Action::Reveal;

    table(is_open: bool) => Action::Table(is_open);
    row(row: usize) => Action::Row(row);

    answered(score: f64, answer: String, mistake: Option<String>) => Action::Answered(Answer { correct: false, score, answer, mistake });
    worked(state: &JsValue) => Action::Worked(work(state));
    renew() => Action::Renew;
}
