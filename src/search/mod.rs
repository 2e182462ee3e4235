//! Finding and counting solutions.
//!
//! [`Solver`] runs the SIMD search. [`textbook`] has the plain strategies that it is tested against.

/// A `for` loop, written out. The WebAssembly build is optimised for size, and would keep the loop and
/// so keep its values out of registers.
macro_rules! unrolled {
    ($i:ident in nine $body:block) => { unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8] $body) };
    ($i:ident in [$($value:literal),*] $body:block) => { $({ let $i: usize = $value; $body })* };
}

mod blame;
mod board;
mod branch;
mod lanes;
mod matching;
mod node;
pub mod textbook;

use std::{fmt, slice};

use fearless_simd::{Level, dispatch};
use serde::Serialize;

use crate::{
    Error, ErrorCode,
    grid::{Cells, Grid, Puzzle},
};
use lanes::{Goal, Tally};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

/// The SIMD search. Give it many puzzles a call where you can, since each gets a lane of its own.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    level: Level,
}

impl Default for Solver {
    /// Uses the best instruction set that this CPU has.
    fn default() -> Self {
        Self { level: Level::new() }
    }
}

impl Solver {
    /// A solver for each instruction set that this CPU has, best first, with the set's name.
    pub fn available() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("baseline", Some(Level::baseline())),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("baseline", Some(best))];
        levels.into_iter().filter_map(|(name, level)| Some((name, Self { level: level? }))).collect()
    }

    /// Finds a solution to each puzzle.
    pub fn solve(self, puzzles: &[Puzzle]) -> Vec<Found> {
        self.search(puzzles, 1, true)
    }

    /// Finds a solution to each puzzle and counts to two, which is enough for [`Found::verdict`].
    pub fn check(self, puzzles: &[Puzzle]) -> Vec<Found> {
        self.search(puzzles, 2, true)
    }

    /// Counts each puzzle's solutions, up to `limit`.
    pub fn count(self, puzzles: &[Puzzle], limit: u64) -> Vec<Found> {
        self.search(puzzles, limit, false)
    }

    fn search(self, puzzles: &[Puzzle], limit: u64, keep_solution: bool) -> Vec<Found> {
        // Lanes that share a puzzle race for its first solution. Counting to two tells whether the
        // winner matters, and if it does, one lane searches again alone.
        let shared = Goal { limit: if keep_solution { 2 } else { limit }, keep_solution, share: true };
        let alone = Goal { limit: 1, keep_solution, share: false };
        let settle = |(tally, puzzle): (Tally, &Puzzle)| {
            let raced = keep_solution && tally.shared && tally.count > 1;
            let again = raced.then(|| self.run(slice::from_ref(puzzle), alone).remove(0));
            Found {
                count: tally.count.min(limit),
                solution: again.as_ref().unwrap_or(&tally).solution,
                guesses: tally.guesses + again.map_or(0, |again| again.guesses),
            }
        };
        self.run(puzzles, shared).into_iter().zip(puzzles).map(settle).collect()
    }

    #[inline(never)]
    fn run(self, puzzles: &[Puzzle], goal: Goal) -> Vec<Tally> {
        dispatch!(self.level, simd => lanes::search(simd, puzzles, goal))
    }
}

impl Found {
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

/// The error for clues that have no solution: the first clash in words and every clashing cell, if any.
pub(crate) fn no_solution(clues: &Grid) -> Error {
    let clashes = clues.clashes();
    let Some(first) = clashes.first() else {
        return Error::new(ErrorCode::Unsolvable, phrase!("error.unsolvable"));
    };
    let cause = phrase!("error.conflict", digit = first.digit, house = first.house, cells = first.cells);
    Error::new(ErrorCode::Conflict, cause).at(clashes.iter().map(|clash| clash.cells).collect::<Cells>())
}
