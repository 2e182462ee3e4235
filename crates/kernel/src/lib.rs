//! The SIMD search for classic puzzles, and the [`textbook`] strategies that it is tested against.

// The `rules` narrow a box in each lane of a vector. `solo` fills the lanes with the boxes of one puzzle,
// and `lanes` with the same box of many puzzles, which is nearly twice as fast.

/// A `for` loop, written out. The WebAssembly build is optimised for size, and would keep the loop and
/// so keep its values out of registers.
macro_rules! unrolled {
    ($i:ident in nine $body:block) => { unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8] $body) };
    ($i:ident in [$($value:literal),*] $body:block) => { $({ let $i: usize = $value; $body })* };
}

mod blame;
mod board;
mod branch;
mod found;
mod lanes;
mod marathon;
mod matching;
mod node;
mod rules;
mod solo;
pub mod textbook;

use fearless_simd::{Level, dispatch};
use ninefold_model::grid::{Classic, Grid};

pub use found::{Found, Goal};
pub use marathon::Marathon;

/// Fewer puzzles than this are not worth setting up the lanes for.
const FEWEST_FOR_LANES: usize = 8;

/// The search, for one instruction set.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    level: Level,
}

impl Default for Kernel {
    /// Uses the best instruction set that this CPU has.
    fn default() -> Self {
        Self { level: Level::new() }
    }
}

impl Kernel {
    /// A kernel for each instruction set that this CPU has, best first, with the set's name.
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

    /// Each puzzle gets a lane of its own. One on which the search runs away gets `None`.
    pub fn search(self, puzzles: &[Classic], goal: Goal) -> Vec<Option<Found>> {
        if puzzles.len() < FEWEST_FOR_LANES {
            return puzzles.iter().map(|puzzle| self.search_one(puzzle, goal)).collect();
        }
        let mut answers = dispatch!(self.level, simd => lanes::search(simd, puzzles, goal));
        for (found, puzzle) in answers.iter_mut().zip(puzzles).filter(|(found, _)| found.is_none()) {
            *found = self.search_one(puzzle, goal);
        }
        answers
    }

    #[inline(never)]
    pub fn search_one(self, puzzle: &Classic, goal: Goal) -> Option<Found> {
        dispatch!(self.level, simd => solo::search(simd, puzzle, goal))
    }

    /// Goes on for about so many guesses, and gives the answer if it gets to the end.
    pub fn run(self, marathon: &mut Marathon, guesses: u64) -> Option<Found> {
        dispatch!(self.level, simd => marathon.run(simd, guesses))
    }

    /// Counts to two. On clues alone, the search does not run away.
    pub fn check_clues(self, clues: Grid) -> Found {
        let goal = Goal { patience: u64::MAX, ..Goal::VERDICT };
        self.search_one(&clues.into(), goal).expect("it never runs out of patience")
    }
}
