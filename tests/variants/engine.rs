use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use ninefold::{ErrorCode, Verdict, text, variants};
use ninefold_model::general::Kind;
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{cause, check, checker, puzzle, support::*};

/// All 288.
static SMALL_GRIDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut grids = vec![Vec::new()];
    for cell in 0..16 {
        let sees = |other: usize| {
            other / 4 == cell / 4 || other % 4 == cell % 4 || (other / 8, other % 4 / 2) == (cell / 8, cell % 4 / 2)
        };
        let fits = |grid: &[u8], digit: u8| (0..cell).all(|other| !sees(other) || grid[other] != digit);
        let extend = |grid: &Vec<u8>| {
            Vec::from_iter((1..=4).filter(|&digit| fits(grid, digit)).map(|digit| [&grid[..], &[digit]].concat()))
        };
        grids = grids.iter().flat_map(extend).collect();
    }
    grids
});

const LINES: [&str; 15] = [
    "parityline",
    "sequenceline",
    "thermometer",
    "slowthermometer",
    "palindrome",
    "renban",
    "nabner",
    "whispers",
    "entropicline",
    "modularline",
    "betweenline",
    "lockout",
    "doublearrow",
    "zipperline",
    "regionsumline",
];

/// A rule of each kind on these cells, as keys of a 4×4 puzzle.
pub fn rules(cells: &[String], value: usize, n: usize) -> Vec<Value> {
    let sum = value.to_string();
    let beside = [format!("R{n}C2"), format!("R{n}C3")];
    let rim = [format!("R0C{n}"), format!("R{n}C5")][value % 2].clone();
    let diagonal = Vec::from_iter((n..=4).map(|row| format!("R{row}C{}", row - n + 1)));
    let mut rules = vec![
        json!({ "killercage": [{ "cells": cells, "value": sum }] }),
        json!({ "extraregion": [{ "cells": cells }] }),
        json!({ "arrow": [{ "cells": cells[..1], "lines": [cells] }] }),
        json!({ "arrow": [{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C1", "R2C3", "R3C2", cells[0]]] }] }),
        json!({ "clone": [{ "cells": cells[..1], "cloneCells": cells[1..2] }] }),
        json!({ "difference": [{ "cells": beside, "value": (value % 3 + 1).to_string() }], "nonconsecutive": value < 4 }),
        json!({ "ratio": [{ "cells": beside }] }),
        json!({ "ratio": [{ "cells": beside, "value": "4" }], "negative": ["ratio"] }),
        json!({ "xv": [{ "cells": beside, "value": "V" }] }),
        json!({ "negative": ["xv"] }),
        json!({ "sumcage": [{ "cells": cells, "value": sum }] }),
        json!({ "lookandsay": [{ "cells": cells, "value": format!("{}{n}", value % 3) }] }),
        json!({ "greaterthan": [{ "cells": cells[..2] }] }),
        json!({ "numberedroom": [{ "cell": rim, "value": value % 4 + 1 }] }),
        json!({ "nosum": [{ "value": sum }] }),
        json!({ "nodifference": [{ "value": n }], "difference": [{ "cells": beside, "value": n }] }),
        json!({ "noratio": [{ "value": n + 1 }] }),
        json!({ "globalentropy": true }),
        json!({ "globalmodular": true }),
        json!({ "regionsumline": [{ "lines": [([cells, &cells[..1]].concat())] }] }),
        json!({ "quadruple": [{ "cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [n, value % 4 + 1] }] }),
        json!({ "littlekillersum": [{ "cell": format!("R{}C0", n - 1), "direction": "DR", "cells": diagonal, "value": sum }] }),
        json!({ "sandwichsum": [{ "cell": rim, "value": (value % 6).to_string() }] }),
        json!({ "xsum": [{ "cell": rim, "value": sum }] }),
        json!({ "skyscraper": [{ "cell": rim, "value": (value % 4 + 1).to_string() }] }),
    ];
    rules.extend(LINES.map(|key| json!({ key: [{ "lines": [cells] }] })));
    rules.extend(
        ["odd", "even", "minimum", "maximum"].map(|key| json!({ key: [{ "cell": cells[0] }, { "cell": cells[1] }] })),
    );
    rules.extend(["columnindexer", "rowindexer", "boxindexer"].map(|key| json!({ key: [{ "cells": cells[..2] }] })));
    rules
        .extend(["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups"].map(|key| json!({ key: true })));
    rules
}

#[test]
fn those_are_the_rules_of_the_table() {
    let cells = ["R1C1", "R1C2", "R2C2"].map(String::from);
    let applied = rules(&cells, 3, 1).into_iter().flat_map(|rule| check(&puzzle(4, rule).to_string()).rules);
    assert_eq!(BTreeSet::from_iter(applied), Kind::ALL.iter().map(|kind| kind.key()).collect());
}

/// Every way to fill a grid's blanks with no repeat in a row or a column.
fn latin_fillings(grid: &mut Vec<u8>, size: usize, all: &mut Vec<Vec<u8>>) {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return all.push(grid.clone()) };
    for digit in 1..=size as u8 {
        if (0..size).all(|n| grid[cell / size * size + n] != digit && grid[n * size + cell % size] != digit) {
            grid[cell] = digit;
            latin_fillings(grid, size, all);
            grid[cell] = 0;
        }
    }
}

/// On large grids these sums are narrowed by their bounds, and not case by case.
#[test]
fn large_sandwiches_and_x_sums_count_as_brute_force_does() {
    for (size, key, rim) in
        [(13, "sandwichsum", "R1C0"), (14, "xsum", "R2C0"), (16, "sandwichsum", "R3C17"), (16, "xsum", "R1C17")]
    {
        let digit =
            |cell: usize| if cell / size < 3 { 0 } else { ((cell / size + 3 * (cell % size)) % size + 1) as u8 };
        let mut clues = Vec::from_iter((0..size * size).map(digit));
        let mut fillings = Vec::new();
        latin_fillings(&mut clues, size, &mut fillings);
        let mut puzzle = puzzle(size, json!({}));
        for (cell, clue) in clues.into_iter().enumerate() {
            puzzle["grid"][cell / size][cell % size] = json!({ "region": null, "value": clue, "given": clue > 0 });
        }
        let mut tally = BTreeMap::new();
        for filling in &fillings {
            *tally.entry(checker::seen_from(&puzzle, filling, key, &rim.into())).or_insert(0) += 1;
        }
        assert!(tally.len() > 3, "{tally:?}");
        for sum in tally.keys().flat_map(|&sum| [sum, sum + 1]) {
            puzzle[key] = json!([{ "cell": rim, "value": sum.to_string() }]);
            assert_eq!(count(&puzzle, 1_000_000), tally.get(&sum).copied().unwrap_or(0), "{size} {key} {sum}");
        }
    }
}

pub fn any_rule() -> impl Strategy<Value = Value> {
    let names = Vec::from_iter((0..16).map(|cell| format!("R{}C{}", cell / 4 + 1, cell % 4 + 1)));
    (Just(names).prop_shuffle(), 2..=4usize, 1..=10usize, 1..=4usize, any::<Index>())
        .prop_map(|(cells, length, value, n, kind)| kind.get(&rules(&cells[..length], value, n)).clone())
}

fn count(puzzle: &Value, limit: u64) -> u64 {
    let counted = variants::count(&text::read(&puzzle.to_string())[0], limit);
    assert_eq!(counted.error, None);
    counted.count
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_are_those_of_brute_force(rules in prop::collection::vec(any_rule(), 1..=3)) {
        let keys = rules.into_iter().flat_map(|rule| rule.as_object().unwrap().clone());
        let puzzle = puzzle(4, Value::Object(keys.collect()));
        let expected = SMALL_GRIDS.iter().filter(|grid| checker::meets(&puzzle, grid)).count() as u64;
        prop_assert_eq!(count(&puzzle, 1000), expected, "{}", puzzle);
        let checked = check(&puzzle.to_string());
        prop_assert!(checked.values.is_none_or(|values| checker::meets(&puzzle, &values)));

        let written = variants::convert(&text::read(&puzzle.to_string())[0], text::Format::Fpuzzles).unwrap();
        prop_assert_eq!(count(&serde_json::from_str(&written).unwrap(), 1000), expected, "{}", written);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn counts_are_those_of_the_classic_kernel(clues in any_puzzle()) {
        let mut puzzle: Value = serde_json::from_str(&ninefold::convert(&clues.to_string(), text::Format::Fpuzzles).unwrap()).unwrap();
        // It says nothing new, and keeps the puzzle from the kernel.
        puzzle["extraregion"] = json!([{ "cells": ["R1C1", "R1C2"] }]);
        prop_assert_eq!(count(&puzzle, 300), ninefold::count(&clues.to_string(), 300)[0].count);
    }
}

/// Cages of four or five cells along each row of a solved grid, and a clue in every `spacing`th cell.
fn loose_killer(spacing: usize, shift: usize) -> Value {
    let digit = |cell: usize| usize::from(CLASSIC_SOLUTION.as_bytes()[cell] - b'0');
    let mut cages = Vec::new();
    for row in 0..9 {
        let cut = 4 + (row + shift) % 2;
        for columns in [0..cut, cut..9] {
            let cells = Vec::from_iter(columns.clone().map(|column| format!("R{}C{}", row + 1, column + 1)));
            let total: usize = columns.map(|column| digit(row * 9 + column)).sum();
            cages.push(json!({ "cells": cells, "value": total.to_string() }));
        }
    }
    let mut puzzle = puzzle(9, json!({ "killercage": cages }));
    for cell in (shift..81).step_by(spacing) {
        puzzle["grid"][cell / 9][cell % 9] = json!({ "value": digit(cell), "given": true });
    }
    puzzle
}

/// Such searches meet enough dead ends to pass through the stages, each of which finds some solutions again.
#[test]
fn a_killer_counts_each_solution_once_through_all_stages() {
    for shift in 0..4 {
        let killer = loose_killer(4, shift);
        let all = count(&killer, 1_000_000);
        let with_digit = |digit: usize| {
            let mut part = killer.clone();
            part["grid"][4][(shift + 1) % 4] = json!({ "givenPencilMarks": [digit] });
            count(&part, 1_000_000)
        };
        assert!((2..1_000_000).contains(&all), "{all}");
        assert_eq!((1..=9).map(with_digit).sum::<u64>(), all);
    }
}

#[test]
fn a_house_with_too_many_cells_for_their_digits_is_refuted() {
    let odd = Vec::from_iter((1..=14).map(|column| json!({ "cell": format!("R1C{column}") })));
    assert_eq!(count(&puzzle(25, json!({ "odd": odd })), 2), 0);
}

#[test]
fn every_size_has_a_solution_that_the_checker_accepts() {
    for size in 4..=25 {
        let puzzle = puzzle(size, json!({}));
        let checked = check(&puzzle.to_string());
        assert_eq!(checked.verdict, Verdict::Multiple);
        assert!(checker::meets(&puzzle, &checked.values.unwrap()), "{size}");
    }
}

#[test]
fn sums_on_the_rim_hold_in_a_large_grid_too() {
    let clues = |value: &str| json!([{ "cell": "R0C2", "value": value }, { "cell": "R3C17", "value": value }]);
    for keys in
        [json!({ "sandwichsum": clues("23") }), json!({ "xsum": clues("17") }), json!({ "skyscraper": clues("5") })]
    {
        let puzzle = puzzle(16, keys);
        assert!(checker::meets(&puzzle, &check(&puzzle.to_string()).values.unwrap()), "{puzzle}");
    }
}

#[test]
fn a_broken_rule_is_named_with_its_cells() {
    let with_clues = |keys: Value| {
        let mut puzzle = puzzle(12, keys);
        puzzle["grid"][10][0] = json!({ "value": 7, "given": true });
        puzzle["grid"][11][2] = json!({ "value": 3, "given": true });
        puzzle.to_string()
    };
    let thermometer = with_clues(json!({ "thermometer": [{ "lines": [["R11C1", "R11C2", "R12C3"]] }] }));
    let error = check(&thermometer).error.unwrap();
    assert_eq!((error.code(), &json!(error)["cells"]), (ErrorCode::Conflict, &json!([120, 134])));
    assert_eq!(error.to_string(), "line 1: r11c1 and r12c3 break the thermometer at r11c1");
    let cage = json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "2" }] });
    assert_eq!(cause(&with_clues(cage)), "line 1: no digits can meet the killer cage (2) at r1c1");
}

fn mirrored(puzzle: &Value) -> Value {
    fn rename(value: &Value, size: i64) -> Value {
        match value {
            Value::Array(items) => items.iter().map(|item| rename(item, size)).collect(),
            Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), rename(field, size))).collect(),
            Value::String(name) if name.starts_with('R') && name[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                let (row, column) = checker::place(value);
                format!("R{}C{column}", size + 1 - row).into()
            }
            Value::String(name) if ["UL", "UR", "DL", "DR"].contains(&name.as_str()) => {
                [if name.starts_with('U') { "D" } else { "U" }, &name[1..]].concat().into()
            }
            _ => value.clone(),
        }
    }
    let size = puzzle["size"].as_i64().unwrap();
    let mut mirror = rename(puzzle, size);
    for (row, column) in (1..=size).flat_map(|row| (1..=size).map(move |column| (row, column))) {
        let mut cell = puzzle["grid"][row as usize - 1][column as usize - 1].clone();
        cell["region"] = checker::region(puzzle, (row, column)).into();
        mirror["grid"][(size - row) as usize][column as usize - 1] = cell;
    }
    mirror["diagonal+"] = (puzzle["diagonal-"] == true).into();
    mirror["diagonal-"] = (puzzle["diagonal+"] == true).into();
    mirror
}

#[test]
#[ignore = "needs the data sets in NINEFOLD_DATA"]
fn the_corpus_is_solved_and_so_is_its_mirror() {
    let corpus = outside_data("variants/corpus.jsonl");
    for entry in corpus.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let puzzle = &entry["puzzle"];
        let checked = check(&puzzle.to_string());
        assert_eq!(
            (checked.verdict, json!(checked.values)),
            (Verdict::Unique, entry["solution"].clone()),
            "{}",
            entry["name"]
        );
        assert!(checker::meets(puzzle, &checked.values.unwrap()), "{}", entry["name"]);
        // A row's number is not that of its mirror, and the hardest take long enough once.
        if puzzle["rowindexer"].is_null() && entry["iss_ms"].as_f64().is_none_or(|time| time < 200.0) {
            let mirror = mirrored(puzzle);
            let checked = check(&mirror.to_string());
            assert!(
                checked.verdict == Verdict::Unique && checker::meets(&mirror, &checked.values.unwrap()),
                "{}",
                entry["name"]
            );
        }
    }
    assert_eq!(corpus.lines().count(), 179);
}
