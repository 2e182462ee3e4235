//! Trying changed puzzles, and keeping those that are proper.

use std::borrow::Cow;

use ninefold_engine::Rulebook;
use ninefold_model::{Phrase, general::General, sort_few};
use ninefold_text::{Format, to_fpuzzles, write_puzzle};

use super::{Repair, RepairKind};

/// The dead ends that one search may meet. Nearly all need far fewer.
const BUDGET: u64 = 20_000;
/// After this many searches have run out, the puzzle is too hard to be tried in every way.
const MOST_UNDECIDED: usize = 12;

/// How often people make a slip, the commonest first.
#[derive(Clone, Copy)]
pub enum Odds {
    Likely,
    Possible,
    Unlikely,
}

/// A change that would undo a slip.
pub struct Change {
    pub kind: RepairKind,
    pub odds: Odds,
    pub cells: Vec<usize>,
    pub digit: Option<usize>,
    pub phrase: Phrase,
}

pub struct Trials<'a> {
    pub puzzle: &'a General,
    found: Vec<(Odds, Repair)>,
    undecided: usize,
}

pub fn rulebook(puzzle: &General) -> Rulebook<'_> {
    Rulebook::new(Cow::Borrowed(puzzle))
}

pub fn owned_rulebook(puzzle: &General) -> Rulebook<'static> {
    Rulebook::new(Cow::Owned(puzzle.clone()))
}

impl<'a> Trials<'a> {
    pub fn new(puzzle: &'a General) -> Self {
        Self { puzzle, found: Vec::new(), undecided: 0 }
    }

    /// Its solutions up to `limit`, unless that takes too long to find out.
    pub fn count(&mut self, puzzle: &General, limit: u64) -> Option<u64> {
        if self.undecided >= MOST_UNDECIDED {
            return None;
        }
        let counted = ninefold_engine::count_within(&rulebook(puzzle), &puzzle.start(), limit, BUDGET);
        self.undecided += usize::from(counted.is_none());
        counted.map(|(_, count)| count)
    }

    /// Whether a puzzle that lacks a clue or a number is worth trying with each in turn.
    pub fn may_be_solvable(&mut self, puzzle: &General) -> bool {
        self.count(puzzle, 1) != Some(0)
    }

    pub fn try_out(&mut self, changed: General, describe: impl FnOnce() -> Change) {
        if self.count(&changed, 2) == Some(1) {
            self.keep(changed, describe());
        }
    }

    /// For a change that is known to leave one solution.
    pub fn keep(&mut self, mut changed: General, Change { kind, odds, cells, digit, phrase }: Change) {
        // The setter's picture shows the rules as they were.
        if changed.rules != self.puzzle.rules || changed.houses != self.puzzle.houses {
            changed.about.artwork = None;
        }
        let mut puzzle = String::new();
        let has_more_than_cells =
            changed.has_marks() || !changed.about.title.is_empty() || !changed.about.prose.is_empty();
        if has_more_than_cells || write_puzzle(&changed.clone().into(), Format::Line, &mut puzzle).is_err() {
            puzzle = to_fpuzzles(&changed);
        }
        let phrase = changed.board.worded(phrase);
        self.found.push((odds, Repair { kind, cells, digit, puzzle, phrase }));
    }

    pub fn likeliest_first(mut self) -> Vec<Repair> {
        sort_few(&mut self.found, |(odds, _)| *odds as usize);
        self.found.into_iter().map(|(_, repair)| repair).collect()
    }
}
