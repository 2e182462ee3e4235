//! New puzzles: classic ones in the module for logic, and the other kinds in that for variants.

use std::str::FromStr;

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::{Error, generate::Request};

#[wasm_bindgen]
extern "C" {
    /// See `www/api/generate.ts`, which has checked the numbers.
    #[wasm_bindgen(typescript_type = "{ seed: number }")]
    pub type Order;
    #[wasm_bindgen(method, indexing_getter)]
    fn number(this: &Order, option: &str) -> Option<f64>;
    #[wasm_bindgen(method, indexing_getter)]
    fn word(this: &Order, option: &str) -> Option<String>;
}

impl Order {
    fn choice<T: FromStr<Err = Error>>(&self, option: &str) -> Result<Option<T>, Error> {
        self.word(option).map(|name| name.parse()).transpose()
    }

    fn request(&self) -> Result<Request, Error> {
        let usual = Request::new(self.number("seed").unwrap_or(0.0) as u64);
        Ok(Request {
            level: self.choice("level")?,
            technique: self.choice("technique")?,
            variant: self.choice("variant")?,
            symmetry: self.choice("symmetry")?.unwrap_or(usual.symmetry),
            budget: self.number("budget").map_or(usual.budget, |budget| budget as u64),
            clues: self.number("clues").map(|clues| clues as usize),
            size: self.number("size").map_or(usual.size, |size| size as usize),
            ..usual
        })
    }
}

#[wasm_bindgen(unchecked_return_type = "types.Generated[]")]
pub fn generate(order: &Order, first: u32, n: u32) -> Result<JsValue, JsValue> {
    let places = u64::from(first)..u64::from(first) + u64::from(n);
    let made = order.request()?.generate_text(places, order.choice("to")?);
    to_js(&made.into_iter().collect::<Result<Vec<_>, _>>()?)
}
