//! Reading and writing puzzles.
//!
//! Whatever has a grammar is read by a parser. Only the rest is left to guesswork:
//!
//! | Stage | Takes | And finds |
//! |---|---|---|
//! | `lines` | bytes | lines |
//! | `containers` | lines that are JSON or markup | the fields that hold puzzles |
//! | `overlapping` | rows of single digits that are wider than nine | a samurai, or another layout |
//! | `formats`, `links` | a line or an object | a puzzle in some program's notation |
//! | `lists` | brackets, however they are wrapped | one piece of text for each list |
//! | `grids` | anything else | grids of any size that were drawn or typed |
//! | `ledger` | all those finds | records: solutions passed over, counts checked, gaps reported |
//! | `review`, `cages` | a short text that gave one puzzle at most | the forms that only a whole text shows, such as a killer |

#[macro_use]
extern crate ninefold_model;

mod cages;
mod containers;
mod field_names;
mod foreign;
mod formats;
mod grids;
mod layout;
mod ledger;
mod limit;
mod lines;
mod links;
mod lists;
mod marks;
mod numbers;
mod overlapping;
pub mod plain;
mod reader;
mod record;
mod review;
mod scanner;
mod stated;
mod symbols;
mod tables;
mod write;

pub use foreign::{Foreign, ForeignForm};
pub use formats::{
    fpuzzles::{drawing_of, export as export_fpuzzles, write as to_fpuzzles},
    lz,
};
pub use layout::{Format, JsonShape, Layout};
pub use limit::puzzle_too_large;
use limit::{MAX_BYTES, too_many_bytes};
pub use reader::Reader;
pub use record::Record;
pub use write::{write_filled, write_puzzle};

/// Reads a whole text. There is always at least one record: a text without a puzzle gives an error.
pub fn read(text: &str) -> Vec<Record> {
    batches(text.as_bytes()).flatten().collect()
}

/// Reads a whole text of UTF-8 a part at a time, so that its records stay in the processor's cache.
pub fn batches(text: &[u8]) -> impl Iterator<Item = Vec<Record>> {
    batches_from(text.chunks(1 << 17), text.len())
}

/// The same for a text that comes in chunks, and has at least `length` bytes.
pub fn batches_from(mut chunks: impl Iterator<Item: AsRef<[u8]>>, length: usize) -> impl Iterator<Item = Vec<Record>> {
    let refusal = (length > MAX_BYTES).then(|| vec![Record::alone(Err(too_many_bytes()))]);
    let mut reader = refusal.is_none().then(Reader::for_file);
    let batches = std::iter::from_fn(move || {
        let unfinished = reader.as_mut()?;
        match chunks.next() {
            Some(chunk) => Some(unfinished.push_utf8(chunk.as_ref())),
            None => reader.take().map(Reader::finish),
        }
    });
    refusal.into_iter().chain(batches)
}
