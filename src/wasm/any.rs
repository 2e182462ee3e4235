//! What the core module and the one for variants both offer. The core draws any puzzle, but solves only classic ones.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{
    batches::{Utf8Chunks, append_each, batches, texts},
    to_js,
};
use crate::{
    Error,
    diagnose::leeway::Leeway,
    draw::Filling,
    text::{self, Record, Written},
    variant::rules::CAN_SOLVE,
    variants,
};

/// The element's texts hold one puzzle each.
pub fn first(text: &str) -> Result<Written, Error> {
    text::read(text)[0].written()
}

/// The element's grids have a digit or 0 for each cell.
pub fn fitted(written: &Written, grid: &[u8]) -> Vec<u8> {
    let digit = |cell| grid.get(cell).copied().filter(|&digit: &u8| usize::from(digit) <= written.puzzle.size);
    written.puzzle.square().cells().map(|cell| digit(cell).unwrap_or(0)).collect()
}

fn solvable(record: &Record) -> Result<&Record, Error> {
    match &record.puzzle {
        Err(refusal) if !CAN_SOLVE => Err(refusal.clone()),
        _ => Ok(record),
    }
}

/// The solutions of each puzzle of a text in turn.
#[wasm_bindgen]
pub struct Solutions {
    records: Box<dyn Iterator<Item = Record>>,
    limit: usize,
    current: Option<std::iter::Take<variants::Solutions>>,
}

#[wasm_bindgen]
impl Solutions {
    #[wasm_bindgen(constructor)]
    pub fn new(text: Utf8Chunks, limit: Option<f64>) -> Self {
        let limit = limit.map_or(usize::MAX, |limit| limit as usize);
        Self { records: Box::new(batches(text).flatten()), limit, current: None }
    }

    pub fn advance(&mut self) -> Result<Option<String>, JsValue> {
        loop {
            if let Some(solution) = self.current.as_mut().and_then(Iterator::next) {
                return Ok(Some(solution));
            }
            let Some(record) = self.records.next() else { return Ok(None) };
            self.current = Some(variants::solutions(solvable(&record)?)?.take(self.limit));
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn draw(text: &Utf8Chunks) -> Result<Array, JsValue> {
    texts(text, false, |records, out| append_each(records, out, variants::draw))
}

/// The puzzle as SVG, with a player's digits and marks. `marks` has a word for each cell, with bit 0 for the digit 1.
#[wasm_bindgen]
pub fn picture(text: &str, digits: &[u8], marks: &[u32], caption: &str) -> Result<String, JsValue> {
    let written = first(text)?;
    let filling = Filling { digits: &fitted(&written, digits), marks };
    Ok(crate::draw::picture(&written.puzzle, filling, &written.notation.symbols, caption))
}

#[wasm_bindgen(unchecked_return_type = "types.Leeway")]
pub fn leeway(text: &str) -> Result<JsValue, JsValue> {
    to_js(&Leeway::of(&solvable(&text::read(text)[0])?.written()?.puzzle))
}
