use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Phrase, grid::Cells, phrase::Value};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The text could not be read.
    Parse,
    /// Two clues clash.
    Conflict,
    /// No clues clash, yet there is no solution.
    Unsolvable,
    /// There are several solutions, where one is needed.
    Ambiguous,
    /// The input is past a limit.
    TooLarge,
    /// The chosen method cannot finish this puzzle, or not within its budget.
    GaveUp,
}

/// Why a puzzle has no answer, and where it stands. It prints as one English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    code: ErrorCode,
    phrase: Phrase,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "no_cells")]
    cells: Cells,
}

fn no_cells(cells: &Cells) -> bool {
    cells.is_empty()
}

impl Error {
    pub(crate) fn new(code: ErrorCode, phrase: Phrase) -> Self {
        Self(Box::new(Details { code, phrase, index: None, line: None, cells: Cells::NONE }))
    }

    pub(crate) fn parse(line: usize, phrase: Phrase) -> Self {
        Self::new(ErrorCode::Parse, phrase).on_line(line)
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn in_puzzle(mut self, index: usize) -> Self {
        self.0.index = Some(index);
        self
    }

    pub(crate) fn at(mut self, cells: impl Into<Cells>) -> Self {
        self.0.cells = cells.into();
        self
    }

    /// Its kind.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The cause, without the line.
    pub fn phrase(&self) -> &Phrase {
        &self.0.phrase
    }

    /// The puzzle's place in its text, from 0.
    pub fn index(&self) -> Option<usize> {
        self.0.index
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The cells at fault, if any.
    pub fn cells(&self) -> Cells {
        self.0.cells
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line() {
            Some(line) => phrase!("error.onLine", line = line, cause = self.phrase().clone()).fmt(f),
            None => self.phrase().fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WithMessage<'a> {
            message: String,
            #[serde(flatten)]
            details: &'a Details,
        }
        WithMessage { message: self.to_string(), details: &self.0 }.serialize(serializer)
    }
}

/// The choice that has this name, or else an error that lists them all.
pub(crate) fn choose_by_name<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    choices.iter().find(|(known, _)| *known == name).map(|&(_, choice)| choice).ok_or_else(|| {
        let choices: Value = choices.iter().map(|&(known, _)| known.to_owned()).collect();
        Error::new(ErrorCode::Parse, phrase!("error.unknownName", name = name.to_owned(), choices = choices))
    })
}
