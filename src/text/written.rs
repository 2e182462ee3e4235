//! A puzzle of any kind, and how its text spelt the digits.

use super::{Format, Layout, notation::Notation};
use crate::{Error, ErrorCode, variant::Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub puzzle: Puzzle,
    pub notation: Notation,
}

impl From<Puzzle> for Written {
    fn from(puzzle: Puzzle) -> Self {
        Self { notation: Notation::numbers(puzzle.size), puzzle }
    }
}

impl Written {
    /// The puzzle in another format, unless that has no room for its rules.
    pub fn convert(&self, to: Format) -> Result<String, Error> {
        match self.puzzle.kind_names() {
            Some(rules) if to != Format::Fpuzzles => {
                Err(Error::new(ErrorCode::Parse, phrase!("error.rulesLost", rules = rules)))
            }
            _ => Ok(self.filled_with(&self.puzzle.clues, to.layout())),
        }
    }

    /// These digits in the clues' place. F-puzzles keeps the clues, and has a place for a solution.
    pub fn filled_with(&self, digits: &[u8], layout: Layout) -> String {
        let mut filled = self.clone();
        if layout == Layout::Fpuzzles && digits != self.puzzle.clues {
            filled.puzzle.about.solution = Some(digits.to_vec());
        } else {
            filled.puzzle.clues = digits.to_vec();
        }
        let mut text = String::new();
        layout.write_any(&filled, &mut text);
        text
    }

    /// These digits side by side.
    pub fn line(&self, digits: &[u8]) -> String {
        self.notation.compact().line(digits)
    }
}
