//! What a setter is still free to change, in a puzzle of any kind.

use std::borrow::Cow;

use ninefold_engine::Rulebook;
use ninefold_model::{
    Phrase, Puzzle, Verdict,
    general::{
        General,
        mask::{self, Mask},
    },
};
use serde::Serialize;

use crate::searching;

/// What the element shows a setter.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Leeway {
    verdict: Verdict,
    /// With several solutions: for each cell, the digits that it has in any of them.
    candidates: Vec<Vec<usize>>,
    /// With one: the clues that could go, though perhaps not together.
    redundant: Vec<usize>,
    /// The same for rules, each with its name and its cells.
    #[serde(rename = "spareRules")]
    spare_rules: Vec<(Phrase, Vec<usize>)>,
}

impl Leeway {
    /// Without `rules` they are the classic ones.
    pub fn of(puzzle: &Puzzle, rules: Option<&Rulebook>) -> Self {
        Self::after_search(puzzle, rules, searching::search(rules, &puzzle.start(), 2).1)
    }

    /// This stands apart, so that a module for classic puzzles need not hold every rule.
    pub(crate) fn with_spare_rules(puzzle: &Puzzle, rules: Option<&Rulebook>) -> Self {
        let (solution, count) = searching::search(rules, &puzzle.start(), 2);
        let mut leeway = Self::after_search(puzzle, rules, count);
        if let (Verdict::Unique, Some(solution)) = (leeway.verdict, solution) {
            leeway.spare_rules = spare_rules(&puzzle.general(), &solution);
        }
        leeway
    }

    fn after_search(puzzle: &Puzzle, rules: Option<&Rulebook>, solutions: u64) -> Self {
        let verdict = Verdict::of_count(solutions);
        let possible = if verdict == Verdict::Multiple { possible_digits(puzzle, rules) } else { Vec::new() };
        Self {
            verdict,
            candidates: possible.into_iter().map(|digits| mask::digits(digits).collect()).collect(),
            redundant: if verdict == Verdict::Unique { spare_clues(puzzle, rules) } else { Vec::new() },
            spare_rules: Vec::new(),
        }
    }
}

/// The rules without any one of which the puzzle still has this solution alone.
fn spare_rules(puzzle: &General, solution: &[u8]) -> Vec<(Phrase, Vec<usize>)> {
    let mut spare = Vec::new();
    for (at, rule) in puzzle.rules.iter().enumerate() {
        let mut without = puzzle.clone();
        without.rules.remove(at);
        let (found, count) = ninefold_engine::count(&Rulebook::new(Cow::Borrowed(&without)), &without.start(), 2);
        // Where all dots are given, one dot less may lead to another solution.
        if count == 1 && found.as_deref() == Some(solution) {
            spare.push((rule.name(puzzle.board), rule.all_cells(puzzle.board)));
        }
    }
    spare
}

/// Asks each cell for a digit that it has not had yet, until it has no more. Every solution tells of all the cells.
pub(crate) fn possible_digits(puzzle: &Puzzle, rules: Option<&Rulebook>) -> Vec<Mask> {
    let mut trial = puzzle.start();
    let mut possible = vec![0; trial.len()];
    for cell in puzzle.board().cells() {
        loop {
            trial[cell] &= !possible[cell];
            if trial[cell] == 0 {
                break;
            }
            let Some(solution) = searching::solve(rules, &trial) else { break };
            puzzle.board().cells().for_each(|cell| possible[cell] |= mask::of(solution[cell].into()));
        }
        // What is ruled out shortens the later searches.
        trial[cell] = possible[cell];
    }
    possible
}

/// The clues of a proper puzzle whose cells could take no other digit anyway.
pub(crate) fn spare_clues(puzzle: &Puzzle, rules: Option<&Rulebook>) -> Vec<usize> {
    let (general, start) = (puzzle.general(), puzzle.start());
    let is_spare = |&cell: &usize| {
        let mut trial = start.clone();
        trial[cell] = mask::all(general.board.digits) & !start[cell];
        searching::solve(rules, &trial).is_none()
    };
    general.board.cells().filter(|&cell| general.clues[cell] > 0).filter(is_spare).collect()
}
