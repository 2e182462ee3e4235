//! The vocabulary: cells, digits, houses, and grids of them.

mod cell;
mod digit;
mod house;
mod puzzle;
mod set;

pub use cell::Cell;
pub use digit::Digit;
pub use house::House;
pub use puzzle::{Candidate, Candidates, Clash, Grid, ParseGridError, Puzzle};
pub use set::{Cells, Digits};
