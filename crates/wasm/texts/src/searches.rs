//! The functions that `core` has for classic puzzles, and `variants` for every kind.

use js_sys::Array;
use ninefold_answer::{DEFAULT_LIMIT, Goal, Scope, answer};
use ninefold_bindings::{Result, to_js};

use crate::batches::{Utf8Chunks, batches};

/// A number for each puzzle, since JSON would cost as much as the search: twice the count, plus one if it is exact.
/// An answer with more to say is put in `objects` too.
pub fn count<S: Scope>(text: &Utf8Chunks, limit: Option<f64>, objects: &Array) -> Result<Vec<f64>> {
    let goal = Goal::count(limit.map_or(DEFAULT_LIMIT, |limit| limit as u64));
    let mut numbers = Vec::new();
    for records in batches::<S>(text) {
        for counted in answer::<S>(&records, goal).map(|answer| answer.counted()) {
            if counted.error.is_some() || counted.warnings.is_some() {
                objects.set(numbers.len() as u32, to_js(&counted)?);
            }
            numbers.push((counted.count * 2 + u64::from(counted.exact)) as f64);
        }
    }
    Ok(numbers)
}

/// Exports them for a scope, which wasm-bindgen cannot do for a generic function.
#[macro_export]
macro_rules! export_searches {
    ($Scope:ty) => {
        #[wasm_bindgen(unchecked_return_type = "string[]")]
        pub fn solve(text: &Utf8Chunks) -> Result<Array> {
            $crate::texts::<$Scope>(text, false, ninefold_answer::append_solutions::<$Scope>)
        }

        #[wasm_bindgen]
        pub fn count(text: &Utf8Chunks, limit: Option<f64>, objects: &Array) -> Result<Vec<f64>> {
            $crate::count::<$Scope>(text, limit, objects)
        }

        #[wasm_bindgen(unchecked_return_type = "string[]")]
        pub fn convert(text: &Utf8Chunks, to: &str) -> Result<Array> {
            let to: Format = to.parse()?;
            let write = |records: &[_], out: &mut _| ninefold_answer::append_puzzles::<$Scope>(records, to, out);
            $crate::texts::<$Scope>(text, to == Format::Acm, write)
        }

        #[wasm_bindgen(unchecked_return_type = "string[]")]
        pub fn draw(text: &Utf8Chunks) -> Result<Array> {
            $crate::lines_of::<$Scope>(text, ninefold_answer::draw)
        }

        #[wasm_bindgen(unchecked_return_type = "types.Picked")]
        pub fn pick(text: &Utf8Chunks, first: usize, most: usize) -> Result<JsValue> {
            to_js(&ninefold_answer::pick::pick($crate::batches::<$Scope>(text).flatten(), first..first + most))
        }

        /// The puzzle as SVG, with a player's digits and marks. `marks` has a word for each cell, with bit 0 for the digit 1.
        #[wasm_bindgen]
        pub fn picture(text: &str, digits: &[u8], marks: &[u32], caption: &str) -> Result<String> {
            Ok(ninefold_answer::picture::<$Scope>(first(text), digits, marks, caption)?)
        }

        /// The solutions of each puzzle of a text in turn.
        #[wasm_bindgen]
        pub struct Solutions {
            records: Box<dyn Iterator<Item = ninefold_text::Record>>,
            limit: usize,
            current: Option<std::iter::Take<ninefold_answer::Solutions>>,
        }

        #[wasm_bindgen]
        impl Solutions {
            #[wasm_bindgen(constructor)]
            pub fn new(text: Utf8Chunks, limit: Option<f64>) -> Self {
                let limit = limit.map_or(usize::MAX, |limit| limit as usize);
                Self { records: Box::new($crate::batches::<$Scope>(text).flatten()), limit, current: None }
            }

            pub fn advance(&mut self) -> Result<Option<String>> {
                loop {
                    if let Some(solution) = self.current.as_mut().and_then(Iterator::next) {
                        return Ok(Some(solution));
                    }
                    let Some(record) = self.records.next() else { return Ok(None) };
                    self.current = Some(ninefold_answer::solutions::<$Scope>(&record)?.take(self.limit));
                }
            }
        }
    };
}
