//! An element's model as a JavaScript class. It is freed when JavaScript collects the element.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::canvas::Canvas;
use super::states::{either_state, island_state, quiz_state, spider_state};
use super::values::{list, solution, to_js, word};
use crate::island::model::IslandModel;
use crate::model::{Action, Model as _};
use crate::program::Programmable;
use crate::quiz::QuizModel;
use crate::scene::Tag;
use crate::spider::model::{Labels, SpiderModel};

enum AnyModel {
    Island(Box<Programmable<IslandModel>>),
    Spider(Box<Programmable<SpiderModel>>),
    Quiz(Box<QuizModel>),
}

/// Does the same with whichever model there is.
macro_rules! with {
    ($any:expr, $model:ident => $work:expr) => {
        match $any {
            AnyModel::Island($model) => $work,
            AnyModel::Spider($model) => $work,
            AnyModel::Quiz($model) => $work,
        }
    };
}

#[wasm_bindgen]
pub struct Model {
    model: AnyModel,
    canvas: Canvas,
}

impl Model {
    pub(super) fn apply(&mut self, action: Action) -> JsValue {
        to_js(&with!(&mut self.model, model => model.apply(action)))
    }

    fn island(&self) -> Option<&IslandModel> {
        if let AnyModel::Island(island) = &self.model { Some(island.shown()) } else { None }
    }
}

#[wasm_bindgen]
impl Model {
    /// `seed` is a random number, for a quiz that is given no seed.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Tag")] tag: &str, seed: u32) -> Self {
        let model = match word(tag) {
            Tag::Island => AnyModel::Island(Box::default()),
            Tag::Spider => AnyModel::Spider(Box::default()),
            Tag::Quiz => AnyModel::Quiz(Box::new(QuizModel::new(seed))),
        };
        Self { model, canvas: Canvas::default() }
    }

    #[expect(clippy::needless_pass_by_value, reason = "an `Option<&str>` cannot cross")]
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Attribute")] name: &str,
        value: Option<String>,
    ) {
        with!(&mut self.model, model => model.set(word(name), value.as_deref()));
    }

    pub fn settle(&mut self) {
        with!(&mut self.model, model => model.settle());
    }

    /// Ignores anything but a state.
    pub fn restore(&mut self, state: &JsValue) {
        match &mut self.model {
            AnyModel::Island(model) => {
                either_state(state, island_state).map(|state| model.restore(state))
            }
            AnyModel::Spider(model) => {
                either_state(state, spider_state).map(|state| model.restore(state))
            }
            AnyModel::Quiz(model) => quiz_state(state).map(|state| model.restore(state)),
        };
    }

    #[wasm_bindgen(unchecked_return_type = "IslandView | SpiderView | QuizView")]
    pub fn view(&self) -> JsValue {
        with!(&self.model, model => to_js(&model.view()))
    }

    #[wasm_bindgen(unchecked_return_type = "ProgramView | null")]
    pub fn program(&self) -> JsValue {
        to_js(&match &self.model {
            AnyModel::Island(model) => model.program_view(),
            AnyModel::Spider(model) => model.program_view(),
            AnyModel::Quiz(_) => None,
        })
    }

    #[wasm_bindgen(js_name = onScreen, unchecked_return_type = "OnScreen")]
    pub fn on_screen(&self) -> JsValue {
        to_js(&with!(&self.model, model => model.on_screen()))
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&with!(&self.model, model => model.scene()))
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn state(&self) -> JsValue {
        with!(&self.model, model => to_js(&model.state()))
    }

    pub fn score(&self) -> Option<f64> {
        with!(&self.model, model => model.score())
    }

    /// The spider's labels: the jump's length, and the names of its side and of the angle.
    pub fn draw(
        &mut self,
        svg: &Element,
        length: Option<String>,
        side: Option<String>,
        angle: Option<String>,
    ) -> Result<(), JsValue> {
        let figure = match &self.model {
            AnyModel::Island(model) => model.shown().figure(),
            AnyModel::Quiz(_) => return Ok(()),
            AnyModel::Spider(model) => model.shown().figure(&Labels {
                length: length.unwrap_or_default(),
                side: side.unwrap_or_default(),
                angle: angle.unwrap_or_default(),
            }),
        };
        self.canvas.draw(svg, figure)
    }

    #[wasm_bindgen(unchecked_return_type = "PackedSolution | Jump | null")]
    pub fn result(&self) -> JsValue {
        match &self.model {
            AnyModel::Island(model) => model
                .puzzle()
                .and_then(IslandModel::result)
                .map_or(JsValue::NULL, |result| solution(result, &[])),
            AnyModel::Spider(model) => to_js(&model.puzzle().and_then(SpiderModel::result)),
            AnyModel::Quiz(_) => JsValue::NULL,
        }
    }

    /// The links of the exercises that an author has put into a quiz.
    #[wasm_bindgen(js_name = setChildren)]
    pub fn set_children(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] links: &JsValue,
    ) {
        if let AnyModel::Quiz(quiz) = &mut self.model {
            quiz.set_children(list(links, JsValue::as_string).unwrap_or_default());
        }
    }

    pub fn map(&self) -> Option<String> {
        self.island().map(IslandModel::map)
    }

    pub fn route(&self) -> Option<String> {
        self.island().map(IslandModel::route)
    }

    pub fn text(&self) -> Option<String> {
        self.island().map(IslandModel::text)
    }

    pub fn drawing(&self) -> Option<u32> {
        self.island().map(IslandModel::drawing)
    }
}
