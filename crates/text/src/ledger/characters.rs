//! What kind of characters a file has, which says why it holds no puzzle.

use ninefold_model::Phrase;

use crate::symbols;

/// With this many control characters before its first puzzle, a file is no text.
const MOST_CONTROLS: usize = 8;

#[derive(Default)]
pub(super) struct Characters {
    has_text: bool,
    controls: usize,
}

impl Characters {
    /// Takes a line before the first puzzle.
    pub fn see(&mut self, line: &str) {
        self.has_text |= !line.trim().is_empty();
        self.controls += if line.starts_with("%PDF-") { MOST_CONTROLS } else { symbols::controls(line) };
    }

    #[inline]
    pub fn are_binary(&self) -> bool {
        self.controls >= MOST_CONTROLS
    }

    pub fn cause_of_no_puzzle(&self) -> Phrase {
        match (self.controls, self.has_text) {
            (1.., _) => phrase!("read.notText"),
            (0, true) => phrase!("read.nothing"),
            (0, false) => phrase!("read.empty"),
        }
    }
}
