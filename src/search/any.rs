//! The search for a puzzle of any kind. A classic one goes to the kernel, and the rest to the second engine.

use super::{Solver, Verdict};
use crate::variant::{Puzzle, search};

/// A solution, and how many there are up to `limit`.
pub(crate) fn count(puzzle: &Puzzle, limit: u64) -> (Option<Vec<u8>>, u64) {
    let Some(classic) = puzzle.classic() else {
        return search::count(puzzle, limit);
    };
    let found = Solver::default().check_one(&classic);
    let count = if limit > found.count && found.count > 1 {
        Solver::default().count(&[classic], limit)[0].count
    } else {
        found.count
    };
    (found.solution.map(|grid| grid.numbers().to_vec()), count.min(limit))
}

pub(crate) fn solve(puzzle: &Puzzle) -> Option<Vec<u8>> {
    count(puzzle, 1).0
}

/// A solution, and whether it is the only one.
pub(crate) fn judge(puzzle: &Puzzle) -> (Option<Vec<u8>>, Verdict) {
    let (solution, count) = count(puzzle, 2);
    (solution, [Verdict::None, Verdict::Unique, Verdict::Multiple][count as usize])
}
