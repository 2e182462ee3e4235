//! Grids as a setter leaves them between keystrokes, on which a plain search never ends. The limits are in dead ends.

use std::borrow::Cow;

use ninefold_engine::{Rulebook, count_within};
use serde_json::{Value, json};

use crate::{checker, puzzle, record};

/// Counts to two, and has the independent checker look at the solution.
fn count(size: usize, keys: Value, budget: u64) -> u64 {
    let json = puzzle(size, keys.clone());
    let general = record(&json.to_string()).puzzle.unwrap().general().into_owned();
    let rules = Rulebook::new(Cow::Borrowed(&general));
    let found = count_within(&rules, &general.start_from(&general.clues), 2, budget);
    let (solution, count) = found.unwrap_or_else(|| panic!("{keys} took more than {budget} dead ends"));
    assert!(solution.is_none_or(|solution| checker::meets(&json, &solution)), "{keys}");
    count
}

#[test]
fn a_few_rim_clues_on_a_large_grid_need_no_long_search() {
    let clue = |cell: &str, value: &str| json!({ "cell": cell, "value": value });
    for keys in [
        json!({ "sandwichsum": [clue("R0C3", "110")] }),
        json!({ "sandwichsum": [clue("R17C15", "0"), clue("R15C17", "14"), clue("R0C6", "96")] }),
        json!({ "xsum": [clue("R0C3", "130")] }),
        json!({ "xsum": [clue("R14C0", "129"), clue("R6C17", "131"), clue("R17C16", "124"), clue("R0C8", "94")] }),
    ] {
        assert_eq!(count(16, keys, 2_000), 2);
    }
}

#[test]
fn many_long_sums_on_a_large_grid_are_steered_to_their_totals() {
    let clue = |column: usize| json!({ "cell": format!("R0C{column}"), "value": "150" });
    let clues = Vec::from_iter((1..=15).cycle().take(60).map(clue));
    assert_eq!(count(25, json!({ "sandwichsum": clues }), 10_000), 2);
}

#[test]
fn a_nabner_line_with_no_room_for_its_digits_is_seen_at_once() {
    let line = |length: usize| Vec::from_iter((1..=length).map(|n| format!("R{n}C{n}")));
    assert_eq!(count(16, json!({ "nabner": [{ "lines": [line(9)] }] }), 2_000), 0);
    assert_eq!(count(16, json!({ "nabner": [{ "lines": [line(8)] }] }), 20_000), 2);
}

#[test]
fn empty_grids_under_rules_for_the_whole_grid_get_their_verdicts() {
    for (size, keys, expected) in [
        (9, json!({ "antiknight": true, "diagonal+": true, "diagonal-": true }), 2),
        (9, json!({ "antiknight": true, "nonconsecutive": true, "diagonal+": true, "diagonal-": true }), 0),
        (9, json!({ "antiking": true, "nonconsecutive": true, "diagonal+": true, "diagonal-": true }), 0),
        (9, json!({ "negative": ["ratio", "xv"] }), 0),
        (25, json!({ "disjointgroups": true }), 2),
    ] {
        assert_eq!(count(size, keys, 200_000), expected);
    }
}
