//! The module that the page loads before its first answer.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::batch::quick;

#[wasm_bindgen(unchecked_return_type = "types.Checked | undefined")]
pub fn check(cells: &str) -> Result<JsValue, JsValue> {
    quick::check(cells).map_or(Ok(JsValue::UNDEFINED), |checked| to_js(&checked))
}

#[wasm_bindgen]
pub fn count(cells: &str, limit: u32) -> Option<u32> {
    quick::count(cells, limit.into()).map(|count| count as u32)
}
