//! What the reader gives.

use ninefold_model::{
    Error, Phrase, Puzzle,
    general::{General, SIZES},
    grid::Classic,
};

use crate::{
    Layout,
    foreign::Foreign,
    limit::{MAX_PUZZLE_BYTES, puzzle_too_large},
};

/// One puzzle of a text, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its place among the records, from 0.
    pub index: usize,
    /// The line where it starts, from 1.
    pub line: usize,
    /// How to answer it in kind.
    pub layout: Layout,
    pub puzzle: Result<Puzzle, Error>,
    /// It is an error about the whole text, such as a wrong count, and stands for no puzzle.
    pub is_remark: bool,
    /// An empty line parts it from the grid before, and so parts their answers.
    pub follows_gap: bool,
    /// A text that has yet to be read. Until then, `puzzle` says what does read it.
    pub foreign: Option<Box<Foreign>>,
}

impl Record {
    /// The record of a puzzle that came from no text, such as a picture's. It is answered as a line.
    #[inline]
    pub fn alone(puzzle: Result<Puzzle, Error>) -> Self {
        Self { index: 0, line: 1, layout: Layout::Line, puzzle, is_remark: false, follows_gap: false, foreign: None }
    }

    #[inline]
    pub fn puzzle(&self) -> Result<&Puzzle, Error> {
        self.puzzle.as_ref().map_err(Error::clone)
    }

    /// Adds this record's place to an error about its puzzle.
    pub fn locate(&self, error: Error) -> Error {
        error.on_line(self.line).in_puzzle(self.index)
    }

    pub(crate) fn numbered(self, index: usize) -> Self {
        Self { index, puzzle: self.puzzle.map_err(|error| error.in_puzzle(index)), ..self }
    }

    pub(crate) fn into_remark(self) -> Self {
        Self { is_remark: true, ..self }
    }

    #[inline]
    pub(crate) fn classic(line: usize, layout: Layout, puzzle: Result<Classic, Error>) -> Self {
        Self { line, layout, ..Self::alone(puzzle.map(Puzzle::from)) }
    }

    pub(crate) fn failed(line: usize, error: Error) -> Self {
        Self::classic(line, Layout::Line, Err(error.on_line(line)))
    }

    pub(crate) fn fault(line: usize, cause: Phrase) -> Self {
        Self::failed(line, Error::parse(line, cause))
    }

    pub(crate) fn general(line: usize, layout: Layout, puzzle: Result<General, Error>) -> Self {
        Self { line, layout, ..Self::alone(puzzle.map(Puzzle::from)) }
    }

    pub(crate) fn foreign(line: usize, foreign: Foreign) -> Self {
        if foreign.text.len() > MAX_PUZZLE_BYTES {
            return Self::failed(line, puzzle_too_large());
        }
        let unread = Self::fault(line, phrase!("read.foreign", program = foreign.form.program().to_owned()));
        Self { foreign: Some(Box::new(foreign)), ..unread }
    }

    pub(crate) fn from_format(line: usize, read: Result<General, Phrase>) -> Self {
        Self::general(line, Layout::Line, read.map_err(|cause| Error::parse(line, cause)))
    }

    pub(crate) fn from_packed(line: usize, read: Result<General, Error>) -> Self {
        Self::general(line, Layout::Line, read.map_err(|error| error.on_line(line)))
    }

    /// The same record with a changed puzzle.
    pub(crate) fn amended(self, change: impl FnOnce(&mut General) -> Result<(), Phrase>) -> Self {
        let Ok(puzzle) = &self.puzzle else { return self };
        let mut general = puzzle.general().into_owned();
        match change(&mut general) {
            Ok(()) => Self::general(self.line, self.layout, Ok(general)),
            Err(cause) => Self::fault(self.line, cause),
        }
    }

    #[inline]
    pub(crate) fn is_readable(&self) -> bool {
        self.puzzle.is_ok() || self.foreign.is_some()
    }

    /// Puts a digit or 0 for each cell into `cells`, and nothing if it could not be read. A hole counts as filled.
    #[inline]
    pub(crate) fn copy_clues(&self, cells: &mut Vec<u8>) {
        cells.clear();
        match &self.puzzle {
            Ok(Puzzle::Classic(classic, _)) => cells.extend_from_slice(&classic.clues.numbers()),
            Ok(Puzzle::General(general)) => {
                let filled = |(cell, &clue): (usize, &u8)| if general.board.has(cell) { clue } else { u8::MAX };
                cells.extend(general.clues.iter().enumerate().map(filled));
            }
            Err(_) => {}
        }
    }

    pub(crate) fn clues(&self) -> Vec<u8> {
        let mut cells = Vec::new();
        self.copy_clues(&mut cells);
        cells
    }

    pub(crate) fn is_overlapping(&self) -> bool {
        self.puzzle.as_ref().is_ok_and(|puzzle| puzzle.board().arrangement.is_some())
    }

    /// Whether it has some digit more often than a grid can.
    pub(crate) fn is_crowded(&self) -> bool {
        let (clues, mut counts) = (self.clues(), [0_usize; 256]);
        clues.iter().for_each(|&clue| counts[usize::from(clue)] += 1);
        !self.is_overlapping() && counts[1..=*SIZES.end()].iter().any(|count| count * count > clues.len())
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        match &self.puzzle {
            Ok(Puzzle::Classic(classic, _)) => !classic.clues.0.contains(&None),
            Ok(Puzzle::General(general)) => general.board.is_filled(&general.clues),
            Err(_) => false,
        }
    }
}
