//! What a setter is still free to change, in a puzzle of any kind.

use serde::Serialize;

use crate::{
    Verdict,
    search::any,
    variant::{
        Puzzle,
        mask::{self, Mask},
    },
};

/// What the element shows a setter.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub(crate) struct Leeway {
    verdict: Verdict,
    /// With several solutions: for each cell, the digits that it has in any of them.
    candidates: Vec<Vec<usize>>,
    /// With one: the clues that could go, though perhaps not together.
    redundant: Vec<usize>,
}

impl Leeway {
    #[cfg_attr(not(any(feature = "wasm-core", feature = "wasm-variants")), allow(dead_code))]
    pub fn of(puzzle: &Puzzle) -> Self {
        let (_, verdict) = any::judge(puzzle);
        let possible = if verdict == Verdict::Multiple { possible_digits(puzzle) } else { Vec::new() };
        Self {
            verdict,
            candidates: possible.into_iter().map(|digits| mask::digits(digits).collect()).collect(),
            redundant: if verdict == Verdict::Unique { spare_clues(puzzle) } else { Vec::new() },
        }
    }
}

/// Asks each cell for a digit that it has not had yet, until it has no more. Every solution tells of all the cells.
pub(super) fn possible_digits(puzzle: &Puzzle) -> Vec<Mask> {
    let mut possible = vec![0; puzzle.clues.len()];
    let mut trial = Puzzle { clues: vec![0; possible.len()], allowed: puzzle.start(), ..puzzle.clone() };
    for cell in puzzle.square().cells() {
        loop {
            trial.allowed[cell] &= !possible[cell];
            if trial.allowed[cell] == 0 {
                break;
            }
            let Some(solution) = any::solve(&trial) else { break };
            possible.iter_mut().zip(solution).for_each(|(digits, digit)| *digits |= mask::of(digit.into()));
        }
        // What is ruled out shortens the later searches.
        trial.allowed[cell] = possible[cell];
    }
    possible
}

/// The clues of a proper puzzle whose cells could take no other digit anyway.
pub(super) fn spare_clues(puzzle: &Puzzle) -> Vec<usize> {
    let is_spare = |&cell: &usize| {
        let mut trial = puzzle.clone();
        trial.clues[cell] = 0;
        trial.allowed[cell] = mask::all(puzzle.size) & !mask::of(puzzle.clues[cell].into());
        any::solve(&trial).is_none()
    };
    puzzle.square().cells().filter(|&cell| puzzle.clues[cell] > 0).filter(is_spare).collect()
}
