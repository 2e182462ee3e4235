//! The module that loads on demand.

mod hints;
mod watch;

use super::to_js;
use crate::{Error, grid::Puzzle, text};

fn first_puzzle(text: &str) -> Result<Puzzle, Error> {
    text::read(text).swap_remove(0).puzzle
}
