//! Some puzzles of a paste or a dropped file, and how much else it holds.

use std::ops::Range;

use serde::Serialize;

use super::{Record, Written, formats::fpuzzles, notation::Notation};
use crate::{Error, variant::mask};

/// A puzzle as the element's model has it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Setting {
    size: usize,
    /// A digit or 0 for each cell.
    clues: Vec<u8>,
    /// The digits allowed in each cell, if the puzzle came with pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Vec<usize>>>,
    /// All else about a puzzle that is not classic, as the JSON of f-puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
}

/// Some puzzles of a text, and a tally of the text's records.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Picked {
    /// As many of those asked for as the text has.
    chosen: Vec<Setting>,
    /// How many records could be read.
    puzzles: usize,
    /// How many could not.
    faults: usize,
    /// The first that could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Error>,
}

impl Setting {
    pub fn of(record: &Record) -> Option<Self> {
        let Written { mut puzzle, notation } = record.written().ok()?;
        let size = puzzle.size;
        let has_marks = puzzle.has_marks() || record.puzzle.as_ref().is_ok_and(|classic| classic.marks.is_some());
        let allowed =
            has_marks.then(|| puzzle.start().into_iter().map(|digits| mask::digits(digits).collect()).collect());
        let is_classic = record.puzzle.is_ok() && puzzle.warnings().is_empty();
        let clues = std::mem::replace(&mut puzzle.clues, vec![0; size * size]);
        puzzle.allowed.fill(mask::all(size));
        let variant = (!is_classic).then(|| {
            let mut json = fpuzzles::write(&puzzle);
            let is_in_numbers = notation.symbols == Notation::numbers(size).symbols;
            json.extend((!is_in_numbers).then(|| (fpuzzles::SYMBOLS.to_owned(), notation.symbols.into())));
            serde_json::Value::Object(json).to_string()
        });
        Some(Self { size, clues, allowed, variant })
    }
}

/// Picks the puzzles at these places, counting from 0 and only those that can be read.
pub(crate) fn pick(records: impl Iterator<Item = Record>, places: Range<usize>) -> Picked {
    let mut picked = Picked::default();
    for record in records {
        if record.is_readable() {
            if places.contains(&picked.puzzles) {
                picked.chosen.extend(Setting::of(&record));
            }
            picked.puzzles += 1;
        } else {
            picked.fault = picked.fault.or(record.puzzle.err());
            picked.faults += 1;
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    fn pick(text: &str, index: usize) -> serde_json::Value {
        to_value(super::pick(crate::text::read(text).into_iter(), index..index + 1)).unwrap()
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
        assert_eq!(pick(&with_first_clue(1), 1), json!({ "chosen": [], "puzzles": 1, "faults": 0 }));
    }

    #[test]
    fn marks_are_those_of_check() {
        let text = format!("1.........2.4.....{}", "123456789".repeat(79));
        let allowed = &pick(&text, 0)["chosen"][0]["allowed"];
        assert_eq!(allowed[1], json!([2, 4]));
        assert_eq!(*allowed, to_value(&crate::check(&text)[0].marks).unwrap());
    }

    #[test]
    fn a_variant_keeps_its_clues_apart_from_its_rules_and_symbols() {
        let picked = &pick(&format!("AB{}P", "-".repeat(253)), 0)["chosen"][0];
        let variant: serde_json::Value = serde_json::from_str(picked["variant"].as_str().unwrap()).unwrap();
        assert_eq!([&picked["size"], &picked["clues"][1], &picked["clues"][255]], [16, 2, 16]);
        assert_eq!([&variant["symbols"][15], &variant["grid"][0][0]], [&json!("P"), &json!({})]);
    }
}
