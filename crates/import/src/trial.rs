//! Searches that help to choose between readings. Each has a budget, since a wrong reading may be a very hard puzzle.

use std::borrow::Cow;

use ninefold_engine::{Rulebook, count_within};
use ninefold_model::general::{General, Houses, Rule, Trust};

/// In dead ends, of which a second has some hundred thousand.
pub const THOROUGH: u64 = 150_000;
pub const BRIEF: u64 = 5000;

/// Up to two, or nothing if the budget does not suffice.
pub fn count(puzzle: &General, budget: u64) -> Option<u64> {
    let rules = Rulebook::new(Cow::Borrowed(puzzle));
    count_within(&rules, &puzzle.start(), 2, budget).map(|(_, count)| count)
}

/// Whether these digits keep its houses and its rules. A 0 may be any digit.
pub fn admits(puzzle: &General, digits: &[u8]) -> bool {
    let start = General::blank(puzzle.board).start_from(digits);
    let rules = Rulebook::new(Cow::Borrowed(puzzle));
    count_within(&rules, &start, 1, BRIEF).is_some_and(|(_, count)| count > 0)
}

/// The puzzle with these rules too, unless they cannot be meant.
pub fn with_rules<'a>(puzzle: &General, rules: impl IntoIterator<Item = &'a Rule>) -> Option<General> {
    let mut richer = puzzle.clone();
    richer.rules.extend(rules.into_iter().cloned());
    richer.checked().ok()
}

/// For a grid that is no Sudoku of ours. It can still be shown and played.
pub fn set_free(puzzle: &mut General) {
    puzzle.houses = Houses { rows: Vec::new(), columns: Vec::new(), regions: Vec::new() };
    puzzle.rules.clear();
    puzzle.about.trust = Trust::Doubtful;
}

/// Some of a puzzle's rules may be far harder to search than all, and would keep its player waiting for nothing.
pub fn drop_rules_if_hopeless(puzzle: &mut General) {
    if !puzzle.about.unread.is_empty() && count(puzzle, THOROUGH).is_none() {
        puzzle.rules.clear();
    }
}
