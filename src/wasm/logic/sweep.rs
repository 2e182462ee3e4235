//! Checking a file on a pool of workers.
//!
//! What a chunk means depends on the chunks before it, and reading costs little beside solving. So every
//! worker reads the whole file and checks only the chunks that it has claimed.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::{
    Verdict,
    batch::{self, Checked},
    text::Reader,
};

#[wasm_bindgen]
#[derive(Default)]
pub struct Sweep(Reader);

#[derive(Default, Serialize)]
struct Findings {
    /// What `ninefold check` prints.
    output: String,
    /// Unique, multiple, none and invalid.
    totals: [usize; 4],
    /// The first puzzles that are not proper, each after its line.
    problems: Vec<(usize, Checked)>,
}

#[wasm_bindgen]
impl Sweep {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn skip(&mut self, chunk: &[u8]) {
        self.0.push(chunk);
    }

    pub fn check(&mut self, chunk: &[u8], is_last: bool, most_problems: usize) -> Result<JsValue, JsValue> {
        let mut records = self.0.push(chunk);
        if is_last {
            records.append(&mut std::mem::take(&mut self.0).finish());
        }
        let mut findings = Findings::default();
        for (record, checked) in records.iter().zip(batch::check(&records)) {
            checked.write_columns(&mut findings.output);
            findings.output.push('\n');
            findings.totals[checked.verdict as usize] += 1;
            if checked.verdict != Verdict::Unique && findings.problems.len() < most_problems {
                findings.problems.push((record.line, checked));
            }
        }
        to_js(&findings)
    }
}
