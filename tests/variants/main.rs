mod checker;
mod engine;
mod explaining;
mod formats;
mod groups;
mod import;
mod making;
mod one_path;
mod overlapping;
mod pad;
mod replay;
mod sizes;
mod slips;
mod solutions;
mod stalls;
#[path = "../support/mod.rs"]
mod support;
mod totals;

use ninefold::{
    text::{self, Format},
    variants,
};
use serde_json::{Value, json};

/// The one record of a text.
fn check(text: &str) -> variants::Checked {
    let records = text::read(text);
    assert_eq!(records.len(), 1, "{text}\n=> {:?}", Vec::from_iter(records.iter().map(|record| &record.puzzle)));
    variants::check(&records[0])
}

/// The same as the crates behind the front door take it.
fn record(text: &str) -> ninefold_text::Record {
    ninefold_text::read(text).remove(0)
}

fn cause(text: &str) -> String {
    check(text).error.map_or_else(|| "no error".to_owned(), |error| error.to_string())
}

fn as_fpuzzles(text: &str) -> Value {
    serde_json::from_str(&variants::convert(&text::read(text)[0], Format::Fpuzzles).unwrap()).unwrap()
}

/// An empty grid in f-puzzles JSON, with these keys.
fn puzzle(size: usize, mut keys: Value) -> Value {
    keys["size"] = size.into();
    keys["grid"] = json!(vec![vec![json!({}); size]; size]);
    keys
}

fn numbers(values: &[u8]) -> String {
    Vec::from_iter(values.iter().map(u8::to_string)).join(",")
}
