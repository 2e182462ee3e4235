//! What the reader gives.

use super::{Layout, Written};
use crate::{Error, Phrase, grid::Puzzle, variant};

/// One puzzle of a text, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its place among the records, from 0.
    pub index: usize,
    /// The line where it starts, from 1.
    pub line: usize,
    /// How to answer it in kind.
    pub layout: Layout,
    /// What was read. A puzzle of another size or with more rules is an error here, and only
    /// [`variants`](crate::variants) answers it.
    pub puzzle: Result<Puzzle, Error>,
    /// It has more than a classic puzzle's cells, or came in a format that may.
    pub(crate) variant: Option<Box<Written>>,
}

impl Record {
    /// The record of a puzzle that came from no text, such as a picture's. It is answered as a line.
    pub fn alone(puzzle: Result<Puzzle, Error>) -> Self {
        Self::classic(1, Layout::Line, puzzle)
    }

    /// The prose and drawings that came with the puzzle, and may hold rules that are not applied.
    pub fn warnings(&self) -> Vec<Phrase> {
        self.variant.as_ref().map(|written| written.puzzle.warnings()).unwrap_or_default()
    }

    #[inline]
    pub(super) fn classic(line: usize, layout: Layout, puzzle: Result<Puzzle, Error>) -> Self {
        Self { index: 0, line, layout, puzzle, variant: None }
    }

    pub(super) fn failed(line: usize, error: Error) -> Self {
        Self::classic(line, Layout::Line, Err(error.on_line(line)))
    }

    pub(super) fn fault(line: usize, cause: Phrase) -> Self {
        Self::failed(line, Error::parse(line, cause))
    }

    pub(super) fn of(line: usize, layout: Layout, written: Written) -> Self {
        let puzzle = written.puzzle.classic().ok_or_else(|| Error::parse(line, refusal(&written.puzzle)));
        Self { index: 0, line, layout, puzzle, variant: Some(Box::new(written)) }
    }

    pub(super) fn from_format(line: usize, read: Result<impl Into<Written>, Phrase>) -> Self {
        read.map_or_else(|cause| Self::fault(line, cause), |written| Self::of(line, Layout::Line, written.into()))
    }

    /// Whatever kind it is, unless it could not be read.
    pub(crate) fn written(&self) -> Result<Written, Error> {
        match &self.variant {
            Some(written) => Ok((**written).clone()),
            None => self.puzzle.as_ref().map(|classic| variant::Puzzle::from(classic).into()).map_err(Error::clone),
        }
    }

    /// The same record with a changed puzzle.
    pub(super) fn amended(self, change: impl FnOnce(&mut variant::Puzzle) -> Result<(), Phrase>) -> Self {
        let Ok(mut written) = self.written() else { return self };
        match change(&mut written.puzzle) {
            Ok(()) => Self::of(self.line, self.layout, written),
            Err(cause) => Self::fault(self.line, cause),
        }
    }

    /// Whether it is an error about the whole text, such as a wrong count, and stands for no puzzle.
    pub(crate) fn is_remark(&self) -> bool {
        ["read.count", "read.empty", "read.nothing", "read.notText"].into_iter().any(|key| self.fails_with(key))
    }

    pub(super) fn fails_with(&self, key: &str) -> bool {
        self.puzzle.as_ref().is_err_and(|error| error.phrase().key() == key)
    }

    #[inline]
    pub(crate) fn is_readable(&self) -> bool {
        self.puzzle.is_ok() || self.variant.is_some()
    }

    /// Puts a digit or 0 for each cell into `cells`, and nothing if it could not be read.
    #[inline]
    pub(super) fn copy_clues(&self, cells: &mut Vec<u8>) {
        cells.clear();
        match (&self.puzzle, &self.variant) {
            (Ok(puzzle), _) => cells.extend(puzzle.clues.numbers()),
            (_, Some(written)) => cells.extend(&written.puzzle.clues),
            _ => {}
        }
    }

    pub(super) fn clues(&self) -> Vec<u8> {
        let mut cells = Vec::new();
        self.copy_clues(&mut cells);
        cells
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        match (&self.puzzle, &self.variant) {
            (Ok(puzzle), _) => !puzzle.clues.0.contains(&None),
            (_, Some(written)) => !written.puzzle.clues.contains(&0),
            _ => false,
        }
    }

    /// For a record that was found in a part of a text, under this many lines.
    pub(super) fn moved_down(mut self, lines: usize) -> Self {
        self.line += lines;
        self.puzzle = self.puzzle.map_err(|error| {
            let line = error.line().unwrap_or(1);
            error.on_line(line + lines)
        });
        self
    }

    /// Adds this record's place to an error about its puzzle.
    pub(crate) fn locate(&self, error: Error) -> Error {
        error.on_line(self.line).in_puzzle(self.index)
    }
}

/// What the classic functions say of any other puzzle.
fn refusal(puzzle: &variant::Puzzle) -> Phrase {
    match puzzle.kind_names() {
        Some(rules) => phrase!("read.otherRules", size = puzzle.size, rules = rules),
        None => phrase!("read.otherSize", size = puzzle.size),
    }
}
