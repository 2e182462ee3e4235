//! The module that reads, writes and draws any puzzle, and solves and diagnoses classic ones.

use js_sys::Array;
use ninefold_answer::{ClassicOnly, Goal, Leeway, answer, diagnose};
use ninefold_bindings::{Result, to_js};
use ninefold_text::Format;
use ninefold_wasm_texts::{Utf8Chunks, answers, export_searches, first, lines_of};
use wasm_bindgen::prelude::*;

export_searches!(ClassicOnly);

#[wasm_bindgen(unchecked_return_type = "types.Checked[][]")]
pub fn check(text: &Utf8Chunks) -> Result<Array> {
    answers::<ClassicOnly, _>(text, 4096, |records| {
        answer::<ClassicOnly>(records, Goal::VERDICT).map(|answer| answer.classic_checked()).collect()
    })
}

#[wasm_bindgen(unchecked_return_type = "types.Diagnosis[][]")]
pub fn diagnose(text: &Utf8Chunks, limit: Option<f64>) -> Result<Array> {
    let limit = limit.map_or(diagnose::DEFAULT_LIMIT, |limit| limit as u64);
    answers::<ClassicOnly, _>(text, 256, |records| {
        records.iter().map(|record| diagnose::diagnose(record, limit)).collect()
    })
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn canonical(text: &Utf8Chunks) -> Result<Array> {
    lines_of::<ClassicOnly>(text, |record| Ok(ninefold_answer::canonical(record)?.to_string()))
}

#[wasm_bindgen(unchecked_return_type = "types.Leeway")]
pub fn leeway(text: &str) -> Result<JsValue> {
    to_js(&Leeway::of(&ninefold_answer::classic(&first(text))?.clone().into(), None))
}
