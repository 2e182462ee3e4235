//! The module that reads, solves, writes and diagnoses.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{
    batches::{Utf8Chunks, answers, append_each, batches, texts},
    to_js,
};
use crate::{
    batch::{self, whole},
    text::{self, Format},
};

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn solve(text: &Utf8Chunks) -> Result<Array, JsValue> {
    texts(text, false, whole::append_solutions)
}

#[wasm_bindgen(unchecked_return_type = "types.Checked[][]")]
pub fn check(text: &Utf8Chunks) -> Result<Array, JsValue> {
    answers(text, 4096, batch::check)
}

/// A number for each puzzle, since JSON would cost as much as the search: twice the count, plus one if it
/// is exact. Errors are added to `errors`.
#[wasm_bindgen]
pub fn count(text: &Utf8Chunks, limit: Option<f64>, errors: &js_sys::Array) -> Vec<f64> {
    let mut numbers = Vec::new();
    for records in batches(text) {
        for counted in batch::count(&records, limit.map_or(batch::DEFAULT_LIMIT, |limit| limit as u64)) {
            if let Some(error) = counted.error {
                errors.set(numbers.len() as u32, error.into());
            }
            numbers.push((counted.count * 2 + u64::from(counted.exact)) as f64);
        }
    }
    numbers
}

#[wasm_bindgen(unchecked_return_type = "types.Diagnosis[][]")]
pub fn diagnose(text: &Utf8Chunks, limit: Option<f64>) -> Result<Array, JsValue> {
    let limit = limit.map_or(crate::diagnose::DEFAULT_LIMIT, |limit| limit as u64);
    answers(text, 256, |records| records.iter().map(|record| batch::diagnose(record, limit)).collect())
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn convert(text: &Utf8Chunks, to: &str) -> Result<Array, JsValue> {
    let to: Format = to.parse()?;
    texts(text, to == Format::Acm, |records, out| whole::append_clues(records, to, out))
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn canonical(text: &Utf8Chunks) -> Result<Array, JsValue> {
    texts(text, false, |records, out| append_each(records, out, |record| Ok(batch::canonical(record)?.to_string())))
}

#[wasm_bindgen(unchecked_return_type = "types.Picked")]
pub fn pick(text: &Utf8Chunks, first: usize, most: usize) -> Result<JsValue, JsValue> {
    to_js(&text::pick::pick(batches(text).flatten(), first..first + most))
}
