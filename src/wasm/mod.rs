//! The WebAssembly bindings. They only translate.

#[cfg(any(feature = "wasm-core", feature = "wasm-variants"))]
mod any;
#[cfg(any(feature = "wasm-core", feature = "wasm-logic", feature = "wasm-variants"))]
mod batches;
#[cfg(feature = "wasm-core")]
mod core;
#[cfg(any(feature = "wasm-logic", feature = "wasm-variants"))]
mod generate;
#[cfg(feature = "wasm-logic")]
mod logic;
#[cfg(feature = "wasm-photo")]
mod photo;
#[cfg(feature = "wasm-quick")]
mod quick;
#[cfg(feature = "wasm-variants")]
mod sweep;
#[cfg(feature = "wasm-variants")]
mod variants;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

/// For each `unchecked_return_type`, so that `tsc` checks the callers.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as types from "../generated/types.js";"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// By way of JSON, because the engine's parser builds objects faster than calls from Rust do.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(|_| js_sys::Error::new("not JSON"))?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error).unwrap_or_else(|failure| failure)
    }
}
