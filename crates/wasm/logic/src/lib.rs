//! The module for hints, ratings and new puzzles, all of them classic.

mod watch;

use js_sys::Array;
use ninefold_answer::{ClassicOnly, classic, generate::Request};
use ninefold_bindings::{Result, to_js};
use ninefold_logic::{Explanation, Progress, aim, walk};
use ninefold_model::grid::Digits;
use ninefold_wasm_texts::{Order, Utf8Chunks, each, first};
use wasm_bindgen::prelude::*;

/// `marks` has a word for each cell, with bit 0 for the digit 1.
fn progress(entries: &str, marks: &[u16]) -> Result<Progress> {
    let entries =
        entries.parse().map_err(|_| js_sys::RangeError::new("ninefold: entries must be 81 digits and dots"))?;
    Ok(Progress {
        entries,
        marks: std::array::from_fn(|cell| Digits::from_bits(marks.get(cell).copied().unwrap_or(0))),
    })
}

#[wasm_bindgen(unchecked_return_type = "types.Hinted[][]")]
pub fn hint(text: &Utf8Chunks, entries: &str, marks: &[u16]) -> Result<Array> {
    let progress = progress(entries, marks)?;
    each::<ClassicOnly, _>(text, |record| ninefold_answer::hint(record, &progress))
}

#[wasm_bindgen(unchecked_return_type = "types.Explained[][]")]
pub fn explain(text: &Utf8Chunks) -> Result<Array> {
    each::<ClassicOnly, _>(text, ninefold_answer::explain)
}

#[wasm_bindgen(unchecked_return_type = "types.Rated[][]")]
pub fn rate(text: &Utf8Chunks) -> Result<Array> {
    each::<ClassicOnly, _>(text, ninefold_answer::rate)
}

#[wasm_bindgen(js_name = nextDigit, unchecked_return_type = "types.Frame[]")]
pub fn next_digit(text: &str, entries: &str, marks: &[u16]) -> Result<JsValue> {
    let progress = progress(entries, marks)?;
    to_js(&aim::next_digit(classic(&first(text))?, &progress)?)
}

#[wasm_bindgen(js_name = firstUses, unchecked_return_type = "types.Frame[]")]
pub fn first_uses(text: &str, technique: &str) -> Result<JsValue> {
    to_js(&walk::first_uses(ninefold_logic::explain(classic(&first(text))?)?, technique.parse()?))
}

#[wasm_bindgen(unchecked_return_type = "types.Generated[]")]
pub fn generate(order: &Order, first: u32, n: u32) -> Result<JsValue> {
    order.fill(first, n, Request::classic_text)
}

/// An explanation a step at a time, so that the element can show progress.
#[wasm_bindgen]
pub struct Walk(Explanation);

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        Ok(Self(ninefold_logic::explain(classic(&first(text))?)?))
    }

    /// The position, and the step from it unless it is the last.
    #[wasm_bindgen(unchecked_return_type = "types.Frame")]
    pub fn advance(&mut self) -> Result<JsValue> {
        to_js(&walk::next_frame(&mut self.0))
    }
}
