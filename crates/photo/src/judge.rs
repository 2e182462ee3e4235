//! Says whether clues make a proper puzzle under the rules that were read.

use std::borrow::Cow;

use ninefold_engine::{Rulebook, count_within};
use ninefold_kernel::Kernel;
use ninefold_model::{
    Puzzle, Verdict,
    general::{Board, General, Kind},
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

    pub fn is_classic(&self) -> bool {
        self.rules.is_none()
    }

    /// It is `Invalid` if the search took too long.
    pub fn verdict(&self, clues: &[u8]) -> Verdict {
        self.search(clues, PATIENCE).0
    }

    /// The same for the judge's puzzle with any clues, and perhaps with other sums.
    pub fn verdict_on(&self, changed: &General) -> Verdict {
        self.search_changed(changed, PATIENCE).0
    }

    /// The same with more patience, and a solution.
    pub fn last_word(&self, changed: &General) -> (Verdict, Option<Vec<u8>>) {
        self.search_changed(changed, LAST_PATIENCE)
    }

    fn search_changed(&self, changed: &General, patience: u64) -> (Verdict, Option<Vec<u8>>) {
        if changed.rules == self.puzzle.rules {
            self.search(&changed.clues, patience)
        } else {
            Judge::new(changed).search(&changed.clues, patience)
        }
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

/// The cells and the sums of cages that do not overlap.
#[derive(Default)]
pub(crate) struct Tally {
    cells: usize,
    total: usize,
}

impl Tally {
    pub fn of(puzzle: &General) -> Self {
        let mut tally = Self::default();
        for cage in puzzle.rules.iter().filter(|rule| rule.kind == Kind::Cage) {
            tally.add(&cage.cells, cage.value.unwrap_or(0));
        }
        tally
    }

    pub fn add(&mut self, cells: &[usize], sum: usize) {
        self.cells += cells.len();
        self.total += sum;
    }

    /// If they cover the board, whether they add up to what its rows do. That is far quicker to check than a search.
    pub fn adds_up(&self, board: Board) -> Option<bool> {
        (self.cells >= board.cells().count()).then_some(2 * self.total == self.cells * (board.digits + 1))
    }
}
