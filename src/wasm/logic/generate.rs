//! New puzzles.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::generate::{DEFAULT_BUDGET, Request};

#[wasm_bindgen]
pub fn generate(
    n: u32,
    seed: f64,
    level: Option<String>,
    symmetry: &str,
    budget: Option<f64>,
) -> Result<JsValue, JsValue> {
    let request = Request {
        seed: seed as u64,
        level: level.map(|level| level.parse()).transpose()?,
        symmetry: symmetry.parse()?,
        budget: budget.map_or(DEFAULT_BUDGET, |budget| budget as u64),
    };
    let batches =
        (0..u64::from(n)).step_by(256).flat_map(|start| request.generate(start..u64::from(n).min(start + 256)));
    to_js(&batches.collect::<Result<Vec<_>, _>>()?)
}
