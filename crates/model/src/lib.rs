//! The vocabulary: both kinds of puzzle, and the phrases and errors that speak of them.
//!
//! What is hidden from the documentation is for the other crates, and no part of the released interface.

#[macro_use]
mod phrase;

mod error;
pub mod general;
pub mod grid;
mod puzzle;
mod sort;
#[cfg(feature = "typescript")]
mod typescript;
mod verdict;

pub use error::{Error, ErrorCode, Failure, choose_by_name};
pub use phrase::{Keyed, Phrase, Template, Value, Worded};
pub use puzzle::Puzzle;
pub use sort::{sort_few, sort_many};
pub use verdict::Verdict;
