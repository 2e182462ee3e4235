//! SudokuMaker's links, ISS's text, and the public puzzles of all three programs.

use ninefold::Verdict;
use serde_json::{Value, json};

use crate::{as_fpuzzles, cause, check, puzzle, support::*};

fn maker_link(constraints: Value) -> String {
    let regions = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let constraints = [&[regions][..], constraints.as_array().unwrap()].concat();
    let json = json!({ "formatVersion": "1.5.0", "puzzle": { "size": 4, "cells": vec![json!({}); 16], "constraints": constraints } });
    let payload = lz_str::compress_to_encoded_uri_component(&json.to_string());
    format!("https://sudokumaker.app/?puzzle={}", payload.replace('+', "%2B"))
}

#[test]
fn both_programs_place_their_rules_as_f_puzzles_does() {
    let cases = [
        (
            json!({ "type": 200, "clues": [{ "edge": 1, "value": 1 }] }),
            ".WhiteDot~R1C1~R1C2",
            json!({ "difference": [{ "cells": ["R1C1", "R1C2"] }] }),
        ),
        (
            json!({ "type": 202, "clues": [{ "edge": 13, "value": 5 }] }),
            ".V~R2C2~R3C2",
            json!({ "xv": [{ "cells": ["R2C2", "R3C2"], "value": "V" }] }),
        ),
        (
            json!({ "type": 303, "clues": [{ "corner": 7, "digits": [1, 2] }] }),
            ".Quad~R1C2~1~2",
            json!({ "quadruple": [{ "cells": ["R1C2", "R1C3", "R2C2", "R2C3"], "values": [1, 2] }] }),
        ),
        (
            json!({ "type": 500, "clues": [{ "outerCell": 4, "diagonal": 1, "value": 6 }] }),
            ".LittleKiller~6~R1C3",
            json!({ "littlekillersum": [{ "cell": "R0C4", "direction": "DL", "value": 6 }] }),
        ),
        (
            json!({ "type": 502, "clues": [{ "outerCell": 17, "value": 6 }] }),
            ".XSum~R2~~6",
            json!({ "xsum": [{ "cell": "R2C5", "value": 6 }] }),
        ),
        (
            json!({ "type": 504, "clues": [{ "outerCell": 1, "value": 2 }] }),
            ".NumberedRoom~C1~2~",
            json!({ "numberedroom": [{ "cell": "R0C1", "value": 2 }] }),
        ),
        (
            json!({ "type": 406, "lines": [[0, 1]], "groups": [10, 20] }),
            ".Modular~2~R1C1~R1C2",
            json!({ "parityline": [{ "lines": [["R1C1", "R1C2"]] }] }),
        ),
        (
            json!({ "type": 408, "bulbsWithArrows": [{ "bulbCells": [1, 0], "arrows": [[0, 4]] }] }),
            ".PillArrow~2~R1C2~R1C1~R2C1",
            json!({ "arrow": [{ "cells": ["R1C1", "R1C2"], "lines": [["R1C1", "R2C1"]] }] }),
        ),
        (
            json!({ "type": 304, "cages": [{ "cells": [0, 1], "value": "13" }] }),
            ".LookAndSay~13~R1C1~R1C2",
            json!({ "lookandsay": [{ "cells": ["R1C1", "R1C2"], "value": "13" }] }),
        ),
        (json!({ "type": 11 }), ".Diagonal~1", json!({ "diagonal+": true })),
    ];
    for (constraint, iss, keys) in cases {
        let expected = as_fpuzzles(&puzzle(4, keys).to_string());
        assert_eq!(as_fpuzzles(&maker_link(json!([constraint]))), expected);
        assert_eq!(as_fpuzzles(&format!("# A comment\n.Shape~4x4\n\n  {iss}\n")), expected);
    }
}

#[test]
fn what_is_not_applied_is_named() {
    let script =
        json!([{ "type": 1000, "definition": { "name": "Counting circles", "backend": { "code": "throw 1" } } }]);
    assert!(check(&maker_link(script)).warnings[0].contains("Counting circles"));
    assert!(check(&maker_link(json!([{ "type": 13, "disabled": true }]))).rules.is_empty());
    let checked = check(".Shape~4x4.Or.Cage~3~R1C1~R1C2.Cage~7~R1C1~R1C2.End.AntiKing.Lunchbox~0~R1C1~R1C2");
    assert_eq!(checked.rules, ["antiking"]);
    assert!(checked.warnings[0].contains("Or and Lunchbox"), "{:?}", checked.warnings);
    assert!(cause(".Shape~40x40.AntiKing").contains("40"));
}

#[test]
fn iss_keeps_the_boxes_under_a_jigsaw_and_the_clues_above_it() {
    let jigsaw = ".Shape~4x4.Jigsaw~0001021122312333";
    assert_eq!([check(jigsaw).rules, check(&format!("{jigsaw}.NoBoxes")).rules], [["extraregion"], ["jigsaw"]]);
    let checked = check(&format!("{CLASSIC}\n\n.Cage~8~R1C1~R1C2"));
    assert_eq!((checked.rules, checked.solution.as_deref()), (vec!["killercage"], Some(CLASSIC_SOLUTION)));
    assert_eq!(check("https://example.org/iss/?q=.Shape~4x4.%7ER1C1_2").puzzle, "2...............");
}

/// Checks every `step`th line, and gives the share of those marked `solve` that are solved.
fn share_solved(name: &str, step: usize) -> f64 {
    let (mut solved, mut wanted) = (0, 0);
    for line in outside_data(name).lines().skip(step - 1).step_by(step) {
        let sample: Value = serde_json::from_str(line).unwrap();
        let checked = check(sample["text"].as_str().unwrap());
        let is_unique = checked.verdict == Verdict::Unique;
        let is_right = is_unique && (sample["solution"].is_null() || json!(checked.values) == sample["solution"]);
        let is_refuted = checked.verdict == Verdict::None && sample["solution"].is_null();
        assert_ne!(checked.verdict, Verdict::Invalid, "{}", sample["source"]);
        assert!(is_right || is_refuted || !checked.warnings.is_empty(), "{}", sample["source"]);
        wanted += u32::from(sample["expect"] == "solve");
        solved += u32::from(sample["expect"] == "solve" && is_right);
    }
    report(&format!("{name}: {solved} of {wanted} solved"));
    f64::from(solved) / f64::from(wanted)
}

/// The recognisers were tuned on the odd lines.
#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn three_quarters_of_sudokupads_puzzles_are_solved_and_none_wrongly_in_silence() {
    assert!(share_solved("variants/sudokupad.jsonl", 2) >= 0.75);
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_puzzles_of_sudokumaker_and_iss_are_solved() {
    assert_eq!(share_solved("variants/setters.jsonl", 1), 1.0);
}
