//! Sudoku Exchange's short links. A character of base 62 is a digit, and tens of zeros after it.

use ninefold_model::{Phrase, general::General};

use crate::{links::parameter, numbers::in_base_62};

pub(super) fn read(link: &str) -> Option<Result<General, Phrase>> {
    let mut clues = Vec::new();
    for value in parameter(link, "s")?.bytes().map_while(in_base_62) {
        clues.push(value % 10);
        clues.extend((0..value / 10).map(|_| 0));
    }
    Some(match clues.len() {
        81 => Ok(General::plain(9, clues)),
        cells => Err(phrase!("read.linkCells", cells = cells)),
    })
}
