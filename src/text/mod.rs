//! Reading and writing puzzles.
//!
//! Whatever has a grammar is read by a parser. Only the rest is left to guesswork:
//!
//! | Stage | Takes | And finds |
//! |---|---|---|
//! | `lines` | bytes | lines |
//! | `containers` | lines that are JSON or markup | the fields that hold puzzles |
//! | `links`, `formats` | a line | a puzzle in some program's notation |
//! | `sizes` | rows of any width but nine | grids of other sizes |
//! | `tolerant` | anything else | grids that were drawn or typed |
//! | `ledger` | all those finds | records: solutions passed over, counts checked, gaps reported |

mod containers;
#[cfg_attr(not(feature = "wasm-quick"), allow(dead_code))]
pub(crate) mod exact;
mod field_names;
pub(crate) mod formats;
mod ledger;
mod limit;
mod lines;
mod links;
mod marks;
pub(crate) mod notation;
#[cfg_attr(not(feature = "wasm-core"), allow(dead_code))]
pub(crate) mod pick;
mod reader;
mod record;
mod scanner;
mod sizes;
mod symbols;
mod tolerant;
mod write;
mod written;

use limit::{MAX_BYTES, too_many_bytes};
pub use reader::Reader;
pub use record::Record;
pub use write::{Format, JsonShape, Layout};
pub(crate) use written::Written;

/// Reads a whole text. There is always at least one record: a text without a puzzle gives an error.
pub fn read(text: &str) -> Vec<Record> {
    batches(text.as_bytes()).flatten().collect()
}

/// Reads a whole text of UTF-8 a part at a time, so that its records stay in the processor's cache.
pub(crate) fn batches(text: &[u8]) -> impl Iterator<Item = Vec<Record>> {
    batches_from(text.chunks(1 << 17), text.len())
}

/// The same for a text that comes in chunks, and has at least `length` bytes.
pub(crate) fn batches_from(
    mut chunks: impl Iterator<Item: AsRef<[u8]>>,
    length: usize,
) -> impl Iterator<Item = Vec<Record>> {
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
