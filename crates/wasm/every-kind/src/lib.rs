//! The module for every kind of puzzle.

mod referee;
mod sweep;
mod teaching;

use js_sys::Array;
use ninefold_answer::{EveryKind, Goal, answer, generate::Request, pick::Setting};
use ninefold_bindings::{Result, to_js};
use ninefold_model::general::{Arrangement, Board, General, SIZES};
use ninefold_text::Format;
use ninefold_wasm_texts::{Order, Utf8Chunks, answers, export_searches, first};
use wasm_bindgen::prelude::*;

export_searches!(EveryKind);

#[wasm_bindgen(unchecked_return_type = "(types.Checked | types.VariantChecked)[][]")]
pub fn check(text: &Utf8Chunks) -> Result<Array> {
    answers::<EveryKind, _>(text, 4096, |records| {
        answer::<EveryKind>(records, Goal::VERDICT).map(|answer| answer.checked()).collect()
    })
}

#[wasm_bindgen(unchecked_return_type = "types.Generated[]")]
pub fn generate(order: &Order, first: u32, n: u32) -> Result<JsValue> {
    order.fill(first, n, Request::generate_text)
}

#[wasm_bindgen(unchecked_return_type = "types.Setting")]
pub fn setting(text: &str) -> Result<JsValue> {
    to_js(&Setting::of(&first(text).puzzle?))
}

/// An empty board with the usual boxes. `grids` has a row and a column for each, if they overlap.
#[wasm_bindgen(unchecked_return_type = "types.Setting")]
pub fn blank(size: usize, grids: &[usize]) -> Result<JsValue> {
    let corners = Vec::from_iter(grids.chunks_exact(2).map(|corner| (corner[0], corner[1])));
    let square = Board::square(size.clamp(*SIZES.start(), *SIZES.end()));
    to_js(&Setting::of(&General::blank(Arrangement::with_corners(&corners).map_or(square, Board::overlapping)).into()))
}
