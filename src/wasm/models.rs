//! An element's model as a JavaScript class. It is freed when JavaScript collects the element.

use serde_json::from_str;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::canvas::Canvas;
use super::values::{solution, to_js};
use crate::figure::Stage;
use crate::figure::island::IslandStage;
use crate::island::review::Review;
use crate::scene::Attribute;
use crate::widget::{Puzzle, Quiz};

/// The model of an island or a spider element.
#[wasm_bindgen]
pub struct PuzzleModel {
    puzzle: Puzzle,
    canvas: Canvas,
}

#[wasm_bindgen]
impl PuzzleModel {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Tag")] tag: &str) -> Result<Self, JsError> {
        Ok(Self { puzzle: Puzzle::new(tag.parse()?), canvas: Canvas::default() })
    }

    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Json<[Attribute, string | undefined][]>")]
        changes: &str,
        was_on_screen: bool,
    ) -> Result<(), JsError> {
        self.puzzle.configure(from_str(changes)?, was_on_screen);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Effects")]
    pub fn dispatch(&mut self, action: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.puzzle.dispatch(action)?))
    }

    #[wasm_bindgen(unchecked_return_type = "PuzzleView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.puzzle.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.puzzle.scene())
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn state(&self) -> JsValue {
        to_js(&self.puzzle.state())
    }

    /// Ignores anything but a state.
    pub fn restore(&mut self, json: &str) {
        if let Ok(state) = from_str(json) {
            self.puzzle.restore(state);
        }
    }

    pub fn merge(&mut self, json: &str) -> bool {
        from_str(json).is_ok_and(|state| self.puzzle.merge(state))
    }

    pub fn score(&self) -> Option<f64> {
        self.puzzle.score()
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: Option<f64>, y: Option<f64>) {
        self.puzzle.pointer = x.zip(y);
    }

    pub fn draw(
        &mut self,
        svg: &Element,
        #[wasm_bindgen(unchecked_param_type = "Json<Labels | null>")] labels: &str,
    ) -> Result<(), JsValue> {
        let labels: Option<_> = from_str(labels).map_err(JsError::from)?;
        self.canvas.draw(svg, self.puzzle.stage().figure(&labels.unwrap_or_default()))
    }

    #[wasm_bindgen(js_name = onScreen, unchecked_return_type = "OnScreen")]
    pub fn on_screen(&self) -> JsValue {
        to_js(&self.puzzle.stage().on_screen())
    }

    #[wasm_bindgen(unchecked_return_type = "PackedSolution | Jump | null")]
    pub fn result(&self) -> JsValue {
        if !self.puzzle.has_result() {
            return JsValue::NULL;
        }
        match self.puzzle.stage() {
            Stage::Island(island) => {
                island.solution().map_or(JsValue::NULL, |found| solution(found, &[]))
            }
            Stage::Web(web) => to_js(&web.jump),
        }
    }

    #[wasm_bindgen(js_name = hasNewResult)]
    pub fn has_new_result(&mut self) -> bool {
        self.puzzle.has_new_result()
    }

    #[wasm_bindgen(unchecked_return_type = "ProseValue")]
    pub fn value(&self, of: &str) -> JsValue {
        to_js(&self.puzzle.value(of))
    }

    pub fn map(&self) -> Option<String> {
        match self.puzzle.session() {
            // The exercise as it was set, since a challenge shows its island as the learner has changed it.
            Some(session) => {
                session.borrow().task().rules().scene().get(Attribute::Map).map(Into::into)
            }
            None => Some(self.island()?.board_with_border().to_string()),
        }
    }

    /// The attribute `route`, which practice ignores.
    pub fn route(&self) -> Option<String> {
        if self.puzzle.session().is_some() {
            return None;
        }
        self.island()?.review.as_ref().map(Review::to_text)
    }

    pub fn text(&self) -> Option<String> {
        self.island().map(|island| island.text())
    }

    pub fn drawing(&self) -> u32 {
        self.puzzle.drawing()
    }

    /// Every student has the same input, so there is no use for a random number.
    pub fn restart(&mut self, _seed: u32) {
        self.puzzle.restart();
    }

    pub fn output(&self) -> Option<String> {
        self.puzzle.output()
    }

    /// The island on screen.
    fn island(&self) -> Option<Box<IslandStage>> {
        match self.puzzle.stage() {
            Stage::Island(island) if self.puzzle.mode().is_some() => Some(island),
            _ => None,
        }
    }
}

#[wasm_bindgen]
pub struct QuizModel(Quiz);

#[wasm_bindgen]
impl QuizModel {
    /// `seed` is a random number, for a quiz that is given no seed.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(Quiz::new(seed))
    }

    pub fn configure(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Json<[Attribute, string | undefined][]>")]
        changes: &str,
        #[wasm_bindgen(unchecked_param_type = "Json<Scene[]>")] children: &str,
    ) -> Result<(), JsError> {
        self.0.configure(from_str(changes)?, &from_str::<Vec<_>>(children)?);
        Ok(())
    }

    /// `seed` is the next pupil's random number.
    pub fn restart(&mut self, seed: u32) {
        self.0.restart(seed);
    }

    pub fn attach(&self, place: usize, exercise: &mut PuzzleModel) {
        self.0.attach(place, &mut exercise.puzzle);
    }

    pub fn preview(&mut self) {
        self.0.preview();
    }

    #[wasm_bindgen(unchecked_return_type = "Effects")]
    pub fn dispatch(&mut self, action: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.dispatch(action)?))
    }

    #[wasm_bindgen(unchecked_return_type = "QuizView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.0.scene())
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    /// Ignores anything but a state.
    pub fn restore(&mut self, json: &str) {
        if let Ok(state) = from_str(json) {
            self.0.restore(state);
        }
    }

    pub fn merge(&mut self, json: &str) -> bool {
        from_str(json).is_ok_and(|state| self.0.merge(&state))
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, name: &str) -> String {
        self.0.hand_in(name)
    }

    #[wasm_bindgen(unchecked_return_type = "Report[]")]
    pub fn reports(&self) -> JsValue {
        to_js(&self.0.reports())
    }

    pub fn score(&self) -> f64 {
        self.0.score()
    }
}
