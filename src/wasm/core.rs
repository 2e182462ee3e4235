//! The module that every page loads.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::{
    Error,
    batch::{self, Checked},
    text,
};

#[wasm_bindgen]
pub fn solve(text: &str) -> Result<String, JsValue> {
    Ok(crate::solve(text)?)
}

#[wasm_bindgen]
pub fn check(text: &str) -> Result<JsValue, JsValue> {
    to_js(&crate::check(text))
}

#[wasm_bindgen]
pub fn count(text: &str, limit: Option<f64>) -> Result<JsValue, JsValue> {
    to_js(&crate::count(text, limit.map_or(batch::DEFAULT_LIMIT, |limit| limit as u64)))
}

#[wasm_bindgen]
pub fn diagnose(text: &str, limit: Option<f64>) -> Result<JsValue, JsValue> {
    to_js(&crate::diagnose(text, limit.map_or(crate::diagnose::DEFAULT_LIMIT, |limit| limit as u64)))
}

#[wasm_bindgen]
pub fn convert(text: &str, to: &str) -> Result<String, JsValue> {
    Ok(crate::convert(text, to.parse()?)?)
}

/// What the element needs of a paste or a dropped file, without solving every puzzle in it.
#[wasm_bindgen]
pub fn first(bytes: &[u8]) -> Result<JsValue, JsValue> {
    #[derive(Default, Serialize)]
    struct First {
        checked: Option<Checked>,
        puzzles: usize,
        fault: Option<Error>,
    }
    let mut first = First::default();
    for record in text::batches(bytes).flatten() {
        match &record.puzzle {
            Ok(_) if first.puzzles == 0 => first.checked = batch::check(std::slice::from_ref(&record)).pop(),
            Err(error) if first.fault.is_none() => first.fault = Some(error.clone()),
            _ => {}
        }
        first.puzzles += usize::from(record.puzzle.is_ok());
    }
    to_js(&first)
}
