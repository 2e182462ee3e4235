//! What can be asked for.

use std::str::FromStr;

use ninefold_logic::{Level, Technique};
use ninefold_model::{
    Error, choose_by_name,
    general::{Arrangement, Board},
    grid::Grid,
};
use serde::Serialize;

use super::symmetry::Symmetry;

/// The attempts that each puzzle gets unless it is told otherwise.
pub const DEFAULT_BUDGET: u64 = 10_000;

/// An endless series of puzzles. The same request gives the same series on every machine, in one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Which series.
    pub seed: u64,
    /// How hard they are to be. `None` is any level for a classic puzzle, and up to hard for another.
    pub level: Option<Level>,
    /// The pattern of the clues.
    pub symmetry: Symmetry,
    /// The attempts that each puzzle gets. A technique gets 20 times as many, since some are rare. For another size or
    /// a variant they are divided by the number of cells, or with a level by the side, since each is slow.
    pub budget: u64,
    /// Exactly how many clues they have, or `None` for as few as can be left.
    pub clues: Option<usize>,
    /// Instead of a level: the hardest technique that they need.
    pub technique: Option<Technique>,
    /// The grid's side, from 4 to 16.
    pub size: usize,
    /// Their rules, or `None` for the usual ones.
    pub variant: Option<Variant>,
}

/// A proper puzzle. Unless a number of clues or a technique was asked for, no clue or symmetric group of clues can be
/// taken from a classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(Form = Grid)))]
#[non_exhaustive]
pub struct Generated<Form = Grid> {
    /// The clues.
    pub puzzle: Form,
    /// Their one solution.
    pub solution: Form,
}

/// Rules that new puzzles can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase", rename = "VariantName"))]
#[non_exhaustive]
pub enum Variant {
    /// Neither diagonal repeats a digit
    X,
    /// Regions of any shape take the boxes' place
    Jigsaw,
    /// Cages with sums take the clues' place
    Killer,
    /// Five 9x9 grids that share their corner boxes
    Samurai,
}

impl Variant {
    /// Whether a layout of cells alone would lose some of it.
    #[doc(hidden)]
    pub fn has_rules(self) -> bool {
        self != Self::Samurai
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let variants = [("x", Self::X), ("jigsaw", Self::Jigsaw), ("killer", Self::Killer), ("samurai", Self::Samurai)];
        choose_by_name(name, &variants)
    }
}

impl Request {
    /// Classic puzzles of any level, with no symmetry.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            level: None,
            symmetry: Symmetry::None,
            budget: DEFAULT_BUDGET,
            clues: None,
            technique: None,
            size: 9,
            variant: None,
        }
    }

    pub(super) fn is_classic(&self) -> bool {
        self.size == 9 && self.variant.is_none()
    }

    pub(super) fn board(&self) -> Board {
        match self.variant {
            Some(Variant::Samurai) => Board::overlapping(Arrangement::SAMURAI),
            _ => Board::square(self.size),
        }
    }

    pub(super) fn attempts(&self) -> u64 {
        match self.technique {
            Some(_) => self.budget.saturating_mul(20),
            None if self.is_classic() => self.budget,
            None if self.level.is_some() => self.budget.div_ceil(self.size as u64),
            None => self.budget.div_ceil((self.size * self.size) as u64),
        }
    }
}
