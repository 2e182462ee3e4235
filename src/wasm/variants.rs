//! The module for other sizes and rules.

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    any::{first, fitted},
    batches::{Utf8Chunks, answers, append_each, texts},
    to_js,
};
use crate::{
    batch,
    shape::Shape,
    text::{self, Format, Record, pick::Setting},
    variant::{clash, hint::Tutor},
    variants,
};

const BATCH: usize = 4096;

#[derive(Serialize)]
#[serde(untagged)]
enum Either {
    Classic(batch::Checked),
    Variant(variants::Checked),
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn solve(text: &Utf8Chunks) -> Result<Array, JsValue> {
    texts(text, false, |records, out| {
        if !records.iter().any(variants::applies_to) {
            return batch::whole::append_solutions(records, out);
        }
        append_each(records, out, |record| variants::solve(record, None))
    })
}

#[wasm_bindgen(unchecked_return_type = "(types.Checked | types.VariantChecked)[][]")]
pub fn check(text: &Utf8Chunks) -> Result<Array, JsValue> {
    let check = |alike: &[Record]| match variants::applies_to(&alike[0]) {
        true => Vec::from_iter(alike.iter().map(variants::check).map(Either::Variant)),
        false => Vec::from_iter(batch::check(alike).into_iter().map(Either::Classic)),
    };
    let are_alike = |one: &Record, next: &Record| variants::applies_to(one) == variants::applies_to(next);
    answers(text, BATCH, |records| records.chunk_by(are_alike).flat_map(check).collect())
}

#[wasm_bindgen(unchecked_return_type = "types.Counted[][]")]
pub fn count(text: &Utf8Chunks, limit: Option<f64>) -> Result<Array, JsValue> {
    let limit = limit.map_or(batch::DEFAULT_LIMIT, |limit| limit as u64);
    answers(text, BATCH, |records| records.iter().map(|record| variants::count(record, limit)).collect())
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn convert(text: &Utf8Chunks, to: &str) -> Result<Array, JsValue> {
    let to: Format = to.parse()?;
    texts(text, to == Format::Acm, |records, out| append_each(records, out, |record| variants::convert(record, to)))
}

#[wasm_bindgen(unchecked_return_type = "types.Setting")]
pub fn setting(text: &str) -> Result<JsValue, JsValue> {
    to_js(&Setting::of(&text::read(text)[0]))
}

#[wasm_bindgen(unchecked_return_type = "types.VariantChecked")]
pub fn judge(text: &str) -> Result<JsValue, JsValue> {
    to_js(&variants::check(&text::read(text)[0]))
}

#[wasm_bindgen(unchecked_return_type = "types.VariantShape")]
pub fn shape(text: &str) -> Result<JsValue, JsValue> {
    to_js(&Shape::of(&first(text)?))
}

#[wasm_bindgen(unchecked_return_type = "types.Clash[]")]
pub fn clashes(text: &str, grid: &[u8]) -> Result<JsValue, JsValue> {
    let written = first(text)?;
    to_js(&clash::find(&written.puzzle, &fitted(&written, grid)))
}

/// `marks` has a word for each cell, with bit 0 for the digit 1. A cell with none may hold anything.
#[wasm_bindgen(js_name = nextDigit, unchecked_return_type = "types.VariantStep[]")]
pub fn next_digit(text: &str, grid: &[u8], marks: &[u32]) -> Result<JsValue, JsValue> {
    let written = first(text)?;
    let listed = |cell| marks.get(cell).copied().filter(|&digits| digits != 0).unwrap_or(u32::MAX);
    let marks = Vec::from_iter(written.puzzle.square().cells().map(listed));
    to_js(&Tutor::new(&written.puzzle).next_digit(&fitted(&written, grid), &marks))
}
