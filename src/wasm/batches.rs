//! Texts come in, and answers go out, a part at a time. The module's memory never shrinks, so it must hold neither whole.

use std::borrow::Borrow;

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::text::{self, Record};

#[wasm_bindgen]
extern "C" {
    /// See `www/api/chunks.ts`.
    #[wasm_bindgen(typescript_type = "{ length: number; next(): Uint8Array | undefined }")]
    pub type Utf8Chunks;
    #[wasm_bindgen(method, getter)]
    fn length(this: &Utf8Chunks) -> usize;
    #[wasm_bindgen(method)]
    fn next(this: &Utf8Chunks) -> Option<Vec<u8>>;
}

/// A reading that lasts over several calls owns its text.
pub fn batches(text: impl Borrow<Utf8Chunks>) -> impl Iterator<Item = Vec<Record>> {
    let length = text.borrow().length();
    text::batches_from(std::iter::from_fn(move || text.borrow().next()), length)
}

/// An array of answers for every `most` records.
pub fn answers<Answer: Serialize>(
    text: &Utf8Chunks,
    most: usize,
    answer: impl Fn(&[Record]) -> Vec<Answer>,
) -> Result<Array, JsValue> {
    let parts = Array::new();
    for records in batches(text) {
        for some in records.chunks(most) {
            parts.push(&to_js(&answer(some))?);
        }
    }
    Ok(parts)
}

/// The parts of a text, to be joined by line ends. `write` gives each record's lines.
#[cfg(not(feature = "wasm-logic"))]
pub fn texts(
    text: &Utf8Chunks,
    counts_first: bool,
    write: impl Fn(&[Record], &mut String) -> Result<(), crate::Error>,
) -> Result<Array, JsValue> {
    let (parts, mut out, mut puzzles) = (Array::new(), String::new(), 0);
    for records in batches(text).filter(|records| !records.is_empty()) {
        out.clear();
        write(&records, &mut out)?;
        parts.push(&out.as_str().into());
        puzzles += records.len();
    }
    if counts_first {
        parts.unshift(&puzzles.to_string().into());
    }
    Ok(parts)
}

/// For `texts`, where each record is written by itself.
#[cfg(not(feature = "wasm-logic"))]
pub fn append_each(
    records: &[Record],
    out: &mut String,
    write: impl Fn(&Record) -> Result<String, crate::Error>,
) -> Result<(), crate::Error> {
    *out += &records.iter().map(write).collect::<Result<Vec<_>, _>>()?.join("\n");
    Ok(())
}
