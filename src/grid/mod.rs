//! The vocabulary: cells, digits, houses, and grids of them.

pub(crate) mod canonical;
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

/// No puzzle with fewer clues is proper, unless it has pencil marks.
pub(crate) const FEWEST_CLUES: usize = 17;
