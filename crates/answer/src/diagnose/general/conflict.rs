//! The fewest rules and clues that cannot stand together.

use ninefold_engine::clash;
use ninefold_model::{
    Phrase,
    general::{General, Rule},
};

use super::trials;

/// A search that takes longer is not waited for, and what it would have dropped is kept.
const BUDGET: u64 = 1000;

/// Their cells and their names. Each is dropped in turn, and taken back only if the rest may then have a solution.
pub fn fewest(puzzle: &General) -> (Vec<usize>, Vec<Phrase>) {
    if puzzle.misfit_region().is_some() {
        return Default::default();
    }
    let mut rest = puzzle.clone();
    let is_impossible = |puzzle: &General| {
        let rules = trials::rulebook(puzzle);
        !clash::find(&rules, &puzzle.clues).is_empty()
            || ninefold_engine::count_within(&rules, &puzzle.start(), 1, BUDGET).is_some_and(|(_, count)| count == 0)
    };
    for cell in puzzle.board.cells().filter(|&cell| puzzle.clues[cell] > 0) {
        rest.clues[cell] = 0;
        if !is_impossible(&rest) {
            rest.clues[cell] = puzzle.clues[cell];
        }
    }
    // A dot lifts a rule for the whole grid, so it can go only once that has.
    let (whole, local): (Vec<&Rule>, Vec<&Rule>) = puzzle.rules.iter().partition(|rule| rule.cells.is_empty());
    for rule in whole.into_iter().chain(local) {
        let mut fewer = rest.clone();
        fewer.rules.retain(|other| other != rule);
        let lifts_a_rule = rule.cells.len() == 2 && rest.rules.iter().any(|other| other.kind.bars_pairs());
        if !lifts_a_rule && is_impossible(&fewer) {
            rest = fewer;
        }
    }
    let board = puzzle.board;
    let clues = Vec::from_iter(board.cells().filter(|&cell| rest.clues[cell] > 0));
    let clue =
        |&cell: &usize| phrase!("diagnosis.clue", digit = usize::from(rest.clues[cell]), cell = board.name(cell));
    let names = rest.rules.iter().map(|rule| rule.name(board)).chain(clues.iter().map(clue)).collect();
    let of_rules = rest.rules.iter().flat_map(|rule| rule.all_cells(board));
    let mut cells = Vec::from_iter(of_rules.chain(clues));
    cells.sort_unstable();
    cells.dedup();
    (cells, names)
}
