//! What is asked about puzzles, answered in one way for the command line, the package and the page.

#[macro_use]
extern crate ninefold_model;

mod answer;
mod canonical;
pub mod diagnose;
mod doubts;
mod explaining;
pub mod generate;
mod leeway;
pub mod pick;
pub mod referee;
pub mod reports;
mod scope;
mod searching;
mod solutions;
pub mod sweep;
pub mod teaching;
mod writing;

pub use answer::{Answer, DEFAULT_LIMIT, answer, answer_one, by_strategy, warnings};
pub use canonical::canonical;
pub use explaining::{Explained, Hinted, Rated, explain, hint, rate};
pub use leeway::Leeway;
pub use ninefold_kernel::Goal;
pub use scope::{ClassicOnly, EveryKind, Scope, classic};
pub use solutions::{Solutions, solutions};
pub use writing::{append_puzzles, append_solutions, convert, draw, fog_warning, picture};
