//! Hints, explanations and ratings.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{first_puzzle, to_js};
use crate::{
    batch,
    grid::{Digits, Grid},
    logic::{self, Explanation, Position, Progress, Step},
    text::{self, Record},
};

fn each<Answer: Serialize>(text: &str, answer: impl Fn(&Record) -> Answer) -> Result<JsValue, JsValue> {
    to_js(&text::read(text).iter().map(answer).collect::<Vec<_>>())
}

/// `marks` has a word for each cell, with bit 0 for the digit 1.
fn progress(entries: &str, marks: &[u16]) -> Result<Progress, JsValue> {
    let entries =
        entries.parse().map_err(|_| js_sys::RangeError::new("ninefold: entries must be 81 digits and dots"))?;
    Ok(Progress {
        entries,
        marks: std::array::from_fn(|cell| Digits::from_bits(marks.get(cell).copied().unwrap_or(0))),
    })
}

#[wasm_bindgen]
pub fn hint(text: &str, entries: &str, marks: &[u16]) -> Result<JsValue, JsValue> {
    let progress = progress(entries, marks)?;
    each(text, |record| batch::hint(record, &progress))
}

#[wasm_bindgen]
pub fn explain(text: &str) -> Result<JsValue, JsValue> {
    each(text, batch::explain)
}

#[wasm_bindgen]
pub fn rate(text: &str) -> Result<JsValue, JsValue> {
    each(text, batch::rate)
}

/// A position, for the element to draw.
#[derive(Serialize)]
struct Scene {
    grid: Grid,
    candidates: Vec<Digits>,
}

impl From<&Position> for Scene {
    fn from(position: &Position) -> Self {
        Self { grid: *position.grid(), candidates: position.all_candidates().0.to_vec() }
    }
}

/// The player's position, with every candidate that their digits and marks leave.
#[wasm_bindgen]
pub fn scene(text: &str, entries: &str, marks: &[u16]) -> Result<JsValue, JsValue> {
    to_js(&Scene::from(&progress(entries, marks)?.position(Position::new(&first_puzzle(text)?, false))))
}

/// An explanation a step at a time, so that the element can show progress.
#[wasm_bindgen]
pub struct Walk(Explanation);

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        Ok(Self(logic::explain(&first_puzzle(text)?)?))
    }

    /// The position, and the step from it unless it is the last.
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        #[derive(Serialize)]
        struct Frame {
            scene: Scene,
            level: Option<logic::Level>,
            step: Option<Step>,
        }
        let (scene, step) = (self.0.position().into(), self.0.next());
        to_js(&Frame { scene, level: step.as_ref().map(|step| step.rating.level()), step })
    }
}
