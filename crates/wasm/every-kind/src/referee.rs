use ninefold_answer::{Goal, referee};
use ninefold_bindings::{Result, to_js};
use ninefold_wasm_texts::first;
use wasm_bindgen::prelude::*;

/// Each list of digits has a word for each cell, with bit 0 for the digit 1.
#[wasm_bindgen]
pub struct Referee(referee::Referee);

#[wasm_bindgen]
impl Referee {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        Ok(Self(referee::Referee::new(first(text).puzzle?.general().into_owned())))
    }

    #[wasm_bindgen(unchecked_return_type = "types.VariantShape")]
    pub fn shape(&self) -> Result<JsValue> {
        to_js(&self.0.shape())
    }

    #[wasm_bindgen(unchecked_return_type = "types.Setting")]
    pub fn edited(&self, json: &str) -> Result<JsValue> {
        let edit = serde_json::from_str(json).map_err(|_| js_sys::Error::new("ninefold: not a puzzle"))?;
        to_js(&self.0.edited(edit)?)
    }

    #[wasm_bindgen(js_name = setClues)]
    pub fn set_clues(&mut self, clues: &[u8], allowed: &[u32]) {
        self.0.set_clues(clues, allowed);
    }

    #[wasm_bindgen(unchecked_return_type = "types.Ruling")]
    pub fn check(&self) -> Result<JsValue> {
        to_js(&self.0.ruling())
    }

    pub fn count(&self, limit: u32) -> u32 {
        self.0.answer(Goal::count(limit.into())).count as u32
    }

    #[wasm_bindgen(unchecked_return_type = "types.Leeway")]
    pub fn leeway(&self) -> Result<JsValue> {
        to_js(&self.0.leeway())
    }

    #[wasm_bindgen(unchecked_return_type = "types.Clash[]")]
    pub fn clashes(&self, grid: &[u8]) -> Result<JsValue> {
        to_js(&self.0.clashes(grid))
    }

    #[wasm_bindgen(js_name = nextDigit, unchecked_return_type = "types.Course")]
    pub fn next_digit(&self, grid: &[u8], marks: &[u32], is_proper: bool) -> Result<JsValue> {
        to_js(&self.0.next_digit(grid, marks, is_proper))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Course")]
    pub fn walk(&self) -> Result<JsValue> {
        to_js(&self.0.walk())
    }

    #[wasm_bindgen(unchecked_return_type = "types.Course")]
    pub fn uses(&self, technique: &str, most: usize) -> Result<JsValue> {
        to_js(&self.0.uses(technique.parse()?, most))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Level | null")]
    pub fn level(&self) -> Result<JsValue> {
        to_js(&self.0.level())
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn candidates(&self, grid: &[u8]) -> Result<JsValue> {
        to_js(&self.0.candidates(grid))
    }

    #[wasm_bindgen(unchecked_return_type = "types.VariantDiagnosis")]
    pub fn diagnosis(&self) -> Result<JsValue> {
        to_js(&self.0.diagnosis())
    }
}
