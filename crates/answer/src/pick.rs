//! Some puzzles of a paste or a dropped file, and how much else it holds.

use std::ops::Range;

use ninefold_model::{
    Error, Puzzle,
    general::{About, Arrangement, mask},
};
use ninefold_text::{Record, to_fpuzzles};
use serde::Serialize;

use crate::doubts;

/// A puzzle as the element's model has it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Setting {
    size: usize,
    /// The row and the column where each starts, if grids overlap.
    #[serde(skip_serializing_if = "Option::is_none")]
    grids: Option<Vec<(usize, usize)>>,
    /// A digit or 0 for each cell.
    clues: Vec<u8>,
    /// The digits allowed in each cell, if the puzzle came with pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Vec<usize>>>,
    /// Whatever else there is to apply or to show, as the JSON of f-puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
}

/// Some puzzles of a text, and a tally of the text's records.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Picked {
    /// As many of those asked for as the text has.
    chosen: Vec<Setting>,
    /// How many records could be read.
    puzzles: usize,
    /// How many could not.
    faults: usize,
    /// The first that could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Error>,
    /// The module for every kind of puzzle may make more of the text.
    partial: bool,
}

impl Setting {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut rest = puzzle.general().into_owned();
        let board = rest.board;
        let has_marks = rest.has_marks() || puzzle.classic().is_some_and(|classic| classic.marks.is_some());
        let allowed =
            has_marks.then(|| rest.start().into_iter().map(|digits| mask::digits(digits).collect()).collect());
        let clues = rest.clues.clone();
        rest.clues.fill(0);
        rest.allowed = board.every_digit();
        let has_more_to_show = puzzle.classic().is_none()
            || !doubts::of_classic(puzzle).is_empty()
            || puzzle.about().is_some_and(says_more);
        let grids = board.arrangement.map(Arrangement::corners);
        Self { size: board.digits, grids, clues, allowed, variant: has_more_to_show.then(|| to_fpuzzles(&rest)) }
    }
}

fn may_hide_rules(puzzle: &Puzzle) -> bool {
    puzzle.about().is_some_and(|about| about.solution.is_some() || !about.prose.is_empty())
}

fn says_more(about: &About) -> bool {
    about.shows_title || !about.prose.is_empty() || about.artwork.is_some() || about.has_fog()
}

/// Picks the puzzles at these places, counting from 0 and only those that can be read.
pub fn pick(records: impl Iterator<Item = Record>, places: Range<usize>) -> Picked {
    let mut picked = Picked::default();
    for record in records {
        picked.partial |= record.foreign.is_some() || record.puzzle.as_ref().is_ok_and(may_hide_rules);
        match record.puzzle {
            Ok(puzzle) => {
                picked.chosen.extend(places.contains(&picked.puzzles).then(|| Setting::of(&puzzle)));
                picked.puzzles += 1;
            }
            Err(error) => {
                picked.fault.get_or_insert(error);
                picked.faults += 1;
            }
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    fn pick(text: &str, index: usize) -> serde_json::Value {
        to_value(super::pick(ninefold_text::read(text).into_iter(), index..index + 1)).unwrap()
    }

    fn with_first_clue(digit: u8) -> String {
        format!("{digit}{}", ".".repeat(80))
    }

    #[test]
    fn the_index_skips_faults() {
        let [first, second] = [1, 2].map(with_first_clue);
        let picked = pick(&format!("{first}\n{first}.\n{second}\n{second}.\n"), 1);
        assert_eq!(picked["chosen"][0]["clues"][0], 2);
        assert_eq!([&picked["puzzles"], &picked["faults"], &picked["fault"]["line"]], [2, 2, 2]);
    }

    #[test]
    fn absent_fields_are_left_out() {
        assert_eq!(pick(&with_first_clue(1), 1), json!({ "chosen": [], "puzzles": 1, "faults": 0, "partial": false }));
    }

    #[test]
    fn marks_are_listed_for_every_cell() {
        let text = format!("1.........2.4.....{}", "123456789".repeat(79));
        let allowed = &pick(&text, 0)["chosen"][0]["allowed"];
        assert_eq!(allowed[1], json!([2, 4]));
        assert_eq!([&allowed[0], &allowed[80]], [&json!([1]), &json!([1, 2, 3, 4, 5, 6, 7, 8, 9])]);
    }

    #[test]
    fn a_variant_keeps_its_clues_apart_from_its_rules_and_symbols() {
        let picked = &pick(&format!("AB{}P", "-".repeat(253)), 0)["chosen"][0];
        let variant: serde_json::Value = serde_json::from_str(picked["variant"].as_str().unwrap()).unwrap();
        assert_eq!([&picked["size"], &picked["clues"][1], &picked["clues"][255]], [16, 2, 16]);
        assert_eq!([&variant["symbols"][15], &variant["grid"][0][0]], [&json!("P"), &json!({})]);
    }
}
