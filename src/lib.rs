//! A Sudoku solver that reads puzzles as people write them and answers in kind.
//!
//! ```
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! assert!(ninefold::solve(puzzle)?.starts_with("534678912"));
//! assert_eq!(ninefold::check(puzzle)[0].verdict, ninefold::Verdict::Unique);
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! The functions at this level take text, like those of the JavaScript package. For large files, feed a
//! [`text::Reader`] and pass its records to [`batch`]. For puzzles held as values, call [`search`]. All of those
//! are for classic 9×9 puzzles. Other sizes and rules go to [`variants`], which also lists solutions and draws.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// For the helpers that unit tests share with those in `tests/`.
#[cfg(test)]
extern crate self as ninefold;

#[macro_use]
mod phrase;

pub mod batch;
pub mod diagnose;
mod draw;
mod error;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod photo;
pub mod search;
#[cfg_attr(not(feature = "wasm-variants"), allow(dead_code))]
mod shape;
#[cfg_attr(not(feature = "wasm-variants"), allow(dead_code))]
mod sweep;
pub mod text;
#[cfg(feature = "_typescript")]
#[doc(hidden)]
pub mod typescript;
#[cfg_attr(not(feature = "wasm-variants"), allow(dead_code))]
mod variant;
pub mod variants;
#[cfg(feature = "_wasm")]
mod wasm;

pub use batch::whole::{check, convert, count, diagnose, explain, hint, rate, solve};
pub use error::{Error, ErrorCode};
pub use phrase::Phrase;
pub use search::Verdict;
