//! Listing solutions.

use std::collections::HashSet;

use ninefold::{ErrorCode, text, variants};
use serde_json::json;

use crate::{checker, puzzle, support::*};

#[test]
fn each_comes_once_and_they_are_as_many_as_were_counted() {
    let cage = json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "5" }] });
    let thermometer = json!([{ "lines": [["R1C1", "R1C2", "R1C3"]] }]);
    let puzzles = [
        puzzle(4, json!({})),
        puzzle(4, json!({ "diagonal+": true, "diagonal-": true })),
        puzzle(4, cage),
        puzzle(6, json!({ "antiknight": true, "thermometer": thermometer })),
        puzzle(6, json!({ "diagonal+": true, "diagonal-": true })),
    ];
    for puzzle in puzzles {
        let record = &text::read(&puzzle.to_string())[0];
        let listed = Vec::from_iter(variants::solutions(record).unwrap());
        assert_eq!(listed.len() as u64, variants::count(record, u64::MAX).count, "{puzzle}");
        assert_eq!(HashSet::<_>::from_iter(&listed).len(), listed.len());
        assert!(
            listed.iter().all(|line| checker::meets(&puzzle, &Vec::from_iter(line.bytes().map(|digit| digit - b'0'))))
        );
    }
}

#[test]
fn a_classic_puzzle_has_as_many_as_the_kernel_counts() {
    for cells in [CLASSIC, MISPRINT, &HARD.replacen('8', ".", 1), &SEVENTEEN.replacen('3', ".", 1)] {
        let listed = HashSet::<_>::from_iter(variants::solutions(&text::read(cells)[0]).unwrap().take(20_000));
        assert_eq!(listed.len() as u64, ninefold::count(cells, 20_000)[0].count, "{cells}");
        assert!(listed.iter().all(|line| solves(&grid(line), &grid(cells))));
    }
    assert_eq!(variants::solutions(&text::read(UNSOLVABLE)[0]).err().unwrap().code(), ErrorCode::Unsolvable);
}
