//! What a search is asked for, and what it gives.

use std::fmt;

use serde::Serialize;

use crate::grid::Grid;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// Stop at this many solutions.
    pub limit: u64,
    pub keep_solution: bool,
    /// The guesses without a solution after which a search counts as run away.
    pub patience: u64,
}

impl Goal {
    /// Only pencil marks are known to take the search past this patience.
    pub const VERDICT: Self = Self { limit: 2, keep_solution: true, patience: 5000 };

    pub fn count(limit: u64) -> Self {
        Self { limit, keep_solution: false, ..Self::VERDICT }
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub enum Verdict {
    /// Exactly one: the puzzle is proper.
    Unique,
    /// More than one.
    Multiple,
    /// Not one.
    None,
    /// The text could not be read as a puzzle.
    Invalid,
}

/// What the search found for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// One of them, if it was asked for. It is the same on every CPU and in every batch.
    pub solution: Option<Grid>,
    /// A measure of the work done. It may vary with the CPU and the batch.
    pub guesses: u64,
}

impl Found {
    pub(super) const NOTHING: Self = Self { count: 0, solution: None, guesses: 0 };

    /// The verdict, for a search that counted to two or more.
    pub fn verdict(&self) -> Verdict {
        match self.count {
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        }
    }
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Invalid => "invalid",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
