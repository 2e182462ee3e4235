//! Finding and counting solutions.
//!
//! [`Solver`] runs the SIMD search. [`textbook`] has the plain strategies that it is tested against.

// The `rules` narrow a box in each lane of a vector. `solo` fills the lanes with the boxes of one puzzle,
// and `lanes` with the same box of many puzzles, which is nearly twice as fast.

/// A `for` loop, written out. The WebAssembly build is optimised for size, and would keep the loop and
/// so keep its values out of registers.
macro_rules! unrolled {
    ($i:ident in nine $body:block) => { unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8] $body) };
    ($i:ident in [$($value:literal),*] $body:block) => { $({ let $i: usize = $value; $body })* };
}

pub(crate) mod any;
mod blame;
mod board;
mod branch;
mod found;
mod lanes;
mod matching;
mod node;
mod rules;
mod solo;
pub mod textbook;

use std::array;

use fearless_simd::{Level, dispatch};

use crate::{
    Error, ErrorCode,
    grid::{Cells, Digit, Grid, Puzzle},
    variant,
};
use found::Goal;
pub use found::{Found, Verdict};

/// Fewer puzzles than this are not worth setting up the lanes for.
const FEWEST_FOR_LANES: usize = 8;

/// The SIMD search. It is fastest with many puzzles a call, since each then gets a lane of its own.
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
        self.search(puzzles, Goal { limit: 1, ..Goal::VERDICT })
    }

    /// Finds a solution to each puzzle and counts to two, which is enough for [`Found::verdict`].
    pub fn check(self, puzzles: &[Puzzle]) -> Vec<Found> {
        self.search(puzzles, Goal::VERDICT)
    }

    /// [`Self::check`] for one puzzle.
    pub(crate) fn check_one(self, puzzle: &Puzzle) -> Found {
        self.solo(puzzle, Goal::VERDICT)
    }

    /// The same for clues alone, on which the search does not run away. A build that calls nothing else leaves out
    /// the second engine.
    pub(crate) fn check_clues(self, clues: Grid) -> Found {
        let goal = Goal { patience: u64::MAX, ..Goal::VERDICT };
        self.try_solo(&clues.into(), goal).expect("it never runs out of patience")
    }

    /// [`Self::check_one`], or `None` if the search runs away. A build that calls nothing else leaves out the lanes and the
    /// second engine.
    pub(crate) fn try_to_check(self, puzzle: &Puzzle) -> Option<Found> {
        self.try_solo(puzzle, Goal::VERDICT)
    }

    /// The same for a count, up to a `limit` of one or more.
    pub(crate) fn try_to_count(self, puzzle: &Puzzle, limit: u64) -> Option<u64> {
        self.try_solo(puzzle, Goal::count(limit)).map(|found| found.count)
    }

    /// Counts each puzzle's solutions, up to `limit`.
    pub fn count(self, puzzles: &[Puzzle], limit: u64) -> Vec<Found> {
        self.search(puzzles, Goal::count(limit))
    }

    fn search(self, puzzles: &[Puzzle], goal: Goal) -> Vec<Found> {
        if goal.limit == 0 {
            return vec![Found::NOTHING; puzzles.len()];
        }
        if puzzles.len() < FEWEST_FOR_LANES {
            return puzzles.iter().map(|puzzle| self.solo(puzzle, goal)).collect();
        }
        let answers = dispatch!(self.level, simd => lanes::search(simd, puzzles, goal));
        answers
            .into_iter()
            .zip(puzzles)
            .map(|(found, puzzle)| found.unwrap_or_else(|| self.solo(puzzle, goal)))
            .collect()
    }

    fn solo(self, puzzle: &Puzzle, goal: Goal) -> Found {
        self.try_solo(puzzle, goal).unwrap_or_else(|| with_second_engine(puzzle, goal))
    }

    #[inline(never)]
    fn try_solo(self, puzzle: &Puzzle, goal: Goal) -> Option<Found> {
        dispatch!(self.level, simd => solo::search(simd, puzzle, goal))
    }
}

/// Its steps are slower, but it learns from its dead ends.
#[cold]
fn with_second_engine(puzzle: &Puzzle, goal: Goal) -> Found {
    let (digits, count) = variant::search::count(&puzzle.into(), goal.limit);
    let to_grid = |digits: Vec<u8>| Grid(array::from_fn(|cell| Digit::new(digits[cell])));
    Found { count, solution: digits.filter(|_| goal.keep_solution).map(to_grid), guesses: goal.patience }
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
