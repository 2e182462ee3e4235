//! Says whether clues make a proper puzzle under the rules that were read.

use std::borrow::Cow;

use ninefold_engine::{Rulebook, count_within};
use ninefold_kernel::Kernel;
use ninefold_model::{
    Puzzle, Verdict,
    general::{General, Kind},
    grid::Grid,
};

/// The dead ends that a search may meet. A misreading can be far harder than any puzzle that is printed.
const PATIENCE: u64 = 3_000;
const LAST_PATIENCE: u64 = 30_000;

pub(crate) struct Judge<'a> {
    pub puzzle: &'a General,
    /// A classic puzzle needs none.
    rules: Option<Rulebook<'a>>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a General) -> Self {
        Self { puzzle, rules: (!is_classic(puzzle)).then(|| Rulebook::new(Cow::Borrowed(puzzle))) }
    }

    /// It is `Invalid` if the search took too long.
    pub fn verdict(&self, clues: &[u8]) -> Verdict {
        self.search(clues, PATIENCE).0
    }

    /// The same with more patience, and a solution.
    pub fn last_word(&self, clues: &[u8]) -> (Verdict, Option<Vec<u8>>) {
        self.search(clues, LAST_PATIENCE)
    }

    fn search(&self, clues: &[u8], patience: u64) -> (Verdict, Option<Vec<u8>>) {
        let Some(rules) = &self.rules else {
            let found = Kernel::default().check_clues(Grid::from_numbers(clues));
            return (found.verdict(), found.solution.map(|solution| solution.numbers().to_vec()));
        };
        let found = count_within(rules, &self.puzzle.start_from(clues), 2, patience);
        found.map_or((Verdict::Invalid, None), |(solution, count)| (Verdict::of_count(count), solution))
    }
}

pub(crate) fn is_classic(puzzle: &General) -> bool {
    Puzzle::from(puzzle.clone()).classic().is_some()
}

pub(crate) fn has_cages(puzzle: &General) -> bool {
    puzzle.rules.iter().any(|rule| rule.kind == Kind::Cage)
}

/// Cages that cover the board add up to what its rows do. That is far quicker to check than a search.
pub(crate) fn adds_up(puzzle: &General) -> bool {
    let cages = puzzle.rules.iter().filter(|rule| rule.kind == Kind::Cage);
    let (cells, total) =
        cages.fold((0, 0), |(cells, total), cage| (cells + cage.cells.len(), total + cage.value.unwrap_or(0)));
    cells < puzzle.board.cells().count() || 2 * total == cells * (puzzle.board.digits + 1)
}
