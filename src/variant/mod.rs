//! Sudoku of any size from 4 to 25, under any mix of rules.
//!
//! The classic types cannot widen, so this is a second engine with a vocabulary of its own:
//!
//! ```text
//! Puzzle ──rules──▶ Constraints ──▶ Network ──▶ search, and clause learning where that pays
//!                                           └─▶ clashes and hints, which run one rule at a time
//! ```

mod automaton;
mod backtrack;
mod blame;
mod board;
mod cases;
pub(crate) mod clash;
mod clauses;
mod combine;
mod constraint;
mod derive;
mod few;
pub(crate) mod geometry;
mod hall;
pub(crate) mod hint;
mod houses;
pub(crate) mod mask;
mod network;
mod peers;
mod propagate;
mod puzzle;
mod relation;
pub(crate) mod rules;
pub(crate) mod search;
mod sets;
pub(crate) mod stream;
mod sum;

pub(crate) use constraint::groups;
pub(crate) use puzzle::{Puzzle, Rule, SIZES, side_of};
