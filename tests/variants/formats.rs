use std::fs;

use ninefold::{
    ErrorCode, Verdict,
    text::{self, Format},
    variants,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{cause, check, numbers, puzzle, support::*};

fn sample(name: &str) -> String {
    fs::read_to_string(fixture("variants").join(name)).unwrap()
}

fn link(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// The cells of each cage from 0, and its sum.
fn cages(text: &str) -> Vec<(Vec<usize>, usize)> {
    let json: Value =
        serde_json::from_str(&variants::convert(&text::read(text)[0], Format::Fpuzzles).unwrap()).unwrap();
    let cell = |name: &Value| crate::checker::place(name);
    let cells = |cage: &Value| {
        cage["cells"]
            .as_array()
            .unwrap()
            .iter()
            .map(cell)
            .map(|(row, column)| (row * 9 + column - 10) as usize)
            .collect()
    };
    json["killercage"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cage| (cells(cage), cage["value"].as_str().unwrap().parse().unwrap()))
        .collect()
}

#[test]
fn every_sample_has_its_solution_and_the_classic_functions_refuse_it() {
    for row in table(&sample("expected.tsv")) {
        let checked = check(&sample(row[0]));
        assert_eq!(
            (checked.verdict, numbers(&checked.values.unwrap())),
            (Verdict::Unique, row[1].to_owned()),
            "{}",
            row[0]
        );
        let refusal = ninefold::solve(&sample(row[0])).unwrap_err().to_string();
        assert!(
            refusal.contains(&format!("{0}x{0} grid", checked.size)) && refusal.contains("ninefold/variants"),
            "{refusal}"
        );
    }
}

#[test]
fn a_killer_reads_alike_in_every_notation() {
    let colons = sample("killer-colon.txt");
    let cages = cages(&colons);
    let cage_of = |cell: usize| cages.iter().position(|(cells, _)| cells.contains(&cell)).unwrap();
    let sum_at =
        |cell: usize| Some(&cages[cage_of(cell)]).filter(|(cells, _)| cells[0] == cell).map_or(0, |(_, sum)| *sum);
    let mut pointers = [' '; 81];
    for (cells, sum) in &cages {
        pointers[cells[0]] = char::from_digit(*sum as u32, 36).unwrap().to_ascii_uppercase();
        for cell in cells.iter().cycle().take(cells.len().pow(2)).copied() {
            let ways = [(cell.wrapping_sub(9), '^'), (cell.wrapping_sub(1), '<'), (cell + 1, '>'), (cell + 9, 'v')];
            let way = ways.into_iter().find(|(next, _)| cells.contains(next) && pointers[*next] != ' ');
            pointers[cell] = way.filter(|_| pointers[cell] == ' ').map_or(pointers[cell], |(_, pointer)| pointer);
        }
    }
    let colours: String = (0..81).map(|cell| char::from_digit(cage_of(cell) as u32, 36).unwrap()).collect();
    let sums: String = (0..81).map(|cell| format!("{:02}", sum_at(cell))).collect();
    let in_ipuz = |(cells, sum): &(Vec<usize>, usize)| json!({ "value": sum, "cells": Vec::from_iter(cells.iter().map(|cell| [cell % 9 + 1, cell / 9 + 1])) });
    let ipuz = json!({ "kind": ["http://ipuz.org/sudoku#1"], "puzzle": vec![[0; 9]; 9], "cages": Vec::from_iter(cages.iter().map(in_ipuz)) });
    let json = variants::convert(&text::read(&colons)[0], Format::Fpuzzles).unwrap();
    let payload = lz_str::compress_to_base64(json.as_str());
    for text in [
        String::from_iter(pointers),
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{sums}"),
        serde_json::to_string_pretty(&ipuz).unwrap(),
        format!("Try this: {} (hard)", link(&json)),
        link(&json).replace('+', " "),
        link(&json).replace('+', "%2B"),
        format!("https://sudokupad.app/fpuzzles{payload}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{payload}"),
        format!(
            "https://example.org/#variant=1.{}",
            lz_str::compress_to_encoded_uri_component(json.as_str()).replace('+', "_")
        ),
        format!("#variant=1.{payload}"),
        payload,
        json,
    ] {
        assert_eq!(check(&text), check(&colons), "{text}");
    }
}

#[test]
fn a_jigsaw_reads_alike_in_every_notation() {
    let line = sample("jigsaw-line.txt");
    let (clues, map) = line.trim().split_once(' ').unwrap();
    let zeros = clues.replace('.', "0");
    let rows = |cells: &str| Vec::from_iter((0..9).map(|row| &cells[row * 9..][..9])).join("\n");
    let letters: String = map.bytes().map(|label| char::from(label - b'1' + b'A')).collect();
    let sumocue: String =
        zeros.chars().zip(map.bytes()).map(|(clue, label)| format!("={clue}J{}", label - b'1')).collect();
    for text in [
        format!("{clues}{map}"),
        format!("{zeros},{letters}"),
        format!("{clues}\n{map}\n"),
        format!("{clues}\n{letters}\n"),
        format!("{}\n\n{}", rows(clues), rows(map)),
        format!("SumoCueV1{sumocue}"),
        format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={zeros}&jigmap={map}"),
    ] {
        assert_eq!(check(&text), check(&line), "{text}");
    }
    assert!(cause(&format!("{clues} 2{}", &map[1..])).contains("the region at r1c1 has 10 cells, 9 needed"));
    assert!(cause(&format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=4&bd={zeros}")).contains("no map"));
}

#[test]
fn what_is_malformed_or_unknown_is_named() {
    let cases = [
        (json!({ "knightmare": true }), "the key “knightmare” is unknown"),
        (json!({ "negative": ["sums"] }), "negative: \"sums\""),
        (json!({ "antiking": "yes" }), "“antiking” is missing or not valid"),
        (json!({ "killercage": [{ "cells": ["R1C1"] }, { "cells": ["R7C1"] }] }), "killercage 2: “R7C1” is no cell"),
        (json!({ "killercage": [{ "cells": ["R1C1"], "value": "<9" }] }), "killercage 1: “<9” is no value"),
        (json!({ "killercage": [{ "cells": ["R1C1", "R1C1"] }] }), "has r1c1 twice"),
        (json!({ "killercage": [{ "cells": [] }] }), "killercage 1: it has no cells"),
        (json!({ "thermometer": [{ "lines": [["R1C1", "one"]] }] }), "thermometer 1: “one” is no cell"),
        (json!({ "ratio": [{ "cells": ["R1C1"] }] }), "ratio 1: it has 1 cell, 2 needed"),
        (json!({ "ratio": [{ "cells": ["R1C6", "R1C7"] }] }), "ratio 1:"),
        (json!({ "sandwichsum": [{ "cell": "R0C0", "value": "3" }] }), "does not stand on the rim"),
        (json!({ "odd": vec![json!({ "cell": "R1C1" }); 2001] }), "over the limit of 2000 rules"),
    ];
    for (keys, expected) in cases {
        let found = cause(&puzzle(6, keys).to_string());
        assert!(found.contains(expected), "{found}");
    }
    let mut odd_cell = puzzle(6, json!({}));
    odd_cell["grid"][1][2]["parity"] = "odd".into();
    assert!(cause(&odd_cell.to_string()).contains("“parity” of r2c3"));
    assert!(cause(&puzzle(26, json!({})).to_string()).contains("26x26 grid"));
    for (text, expected) in
        [("3x3#12345", "seed"), ("2x3:zz", "do not fill"), ("3x3::k:1:2:", "needs 81"), (&"<".repeat(81), "r1c1")]
    {
        assert!(cause(text).contains(expected), "{text}");
    }
}

#[test]
fn prose_and_drawings_are_warnings_that_qualify_a_verdict() {
    let mut json: Value = serde_json::from_str(&ninefold::convert(UNSOLVABLE, Format::Fpuzzles).unwrap()).unwrap();
    assert_eq!(ninefold::check(&json.to_string())[0].warnings, None);
    json["ruleset"] = "One clue is a liar.".into();
    json["circle"] = json!([{ "cells": ["R1C1"] }]);
    let checked = &ninefold::check(&json.to_string())[0];
    assert_eq!(checked.warnings.as_ref(), Some(&check(&json.to_string()).warnings));
    assert!(
        matches!(checked.warnings.as_deref(), Some([prose, drawing]) if prose.contains("liar") && drawing.contains("circle"))
    );
    assert!(checked.error.as_ref().unwrap().to_string().contains("under the rules that were applied"));
}

#[test]
fn a_format_with_no_room_for_the_rules_refuses_them() {
    let error = variants::convert(&text::read(&sample("killer-colon.txt"))[0], Format::Line).unwrap_err();
    assert!(error.to_string().contains("killer cage"));
}

#[test]
fn a_link_that_is_cut_short_or_unpacks_to_too_much_says_so() {
    let whole = link(&puzzle(9, json!({ "title": "Cut" })).to_string());
    assert!(cause(&whole[..whole.len() - 9]).contains("cut short"));
    let bomb = link(&puzzle(4, json!({ "title": "a".repeat(1 << 20) })).to_string());
    assert_eq!(check(&bomb).error.unwrap().code(), ErrorCode::TooLarge);
    assert!(cause("https://example.org/#variant=2.abc").contains("newer release"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_link_keeps_any_title(title in "[^\\s]{0,20}(ab|aa|漢){0,40}") {
        let json = puzzle(4, json!({ "title": title }));
        let written = variants::convert(&text::read(&link(&json.to_string()))[0], Format::Fpuzzles).unwrap();
        let written: Value = serde_json::from_str(&written).unwrap();
        prop_assert_eq!(written["title"].as_str().unwrap_or(""), title);
    }
}

#[test]
#[ignore = "needs the data sets in NINEFOLD_DATA"]
fn real_links_behave_as_expected() {
    for row in table(&outside_data("variants/links.tsv")).into_iter().filter(|row| row[0] != "link") {
        let checked = check(row[0]);
        let values = numbers(checked.values.as_deref().unwrap_or_default());
        let is_solved = checked.verdict == Verdict::Unique && values.replace(',', "") == row[2].replace(',', "");
        let is_as_expected = match row[1] {
            "solve" => is_solved,
            "multiple" => checked.verdict == Verdict::Multiple,
            "warn" => is_solved || !checked.warnings.is_empty(),
            _ => cause(row[0]).contains("only an id"),
        };
        assert!(is_as_expected, "{}: {checked:?}", row[4]);
    }
}

#[test]
fn f_puzzles_json_is_read_as_its_programs_read_it() {
    let ring = ["R1C2", "R1C3", "R2C3", "R2C2", "R1C2"];
    let mut latin = puzzle(4, json!({}));
    latin["grid"] = json!(vec![vec![json!({ "region": -1, "_region": 0 }); 4]; 4]);
    let cases = [
        (puzzle(4, json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "0" }] })), 288),
        (puzzle(4, json!({ "cage": [{ "cells": [], "value": "antiknight: true" }] })), 24),
        (puzzle(4, json!({ "regionsumline": [{ "lines": [ring] }] })), 128),
        (puzzle(4, json!({ "metadata": { "source": "x" } })), 288),
        (latin, 576),
    ];
    for (puzzle, count) in cases {
        let counted = variants::count(&text::read(&puzzle.to_string())[0], 1000);
        assert_eq!((counted.count, counted.warnings), (count, Some(Vec::new())), "{puzzle}");
    }
    assert!(cause(&puzzle(5, json!({ "disjointgroups": true })).to_string()).contains("without boxes"));
    let tagged = json!({ "line": [{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }] });
    assert_eq!(check(&puzzle(4, tagged).to_string()).warnings.len(), 1);
}

#[test]
fn f_puzzles_json_is_written_as_sudokupad_needs_it() {
    let written = |keys| -> Value {
        let record = &text::read(&puzzle(4, keys).to_string())[0];
        serde_json::from_str(&variants::convert(record, Format::Fpuzzles).unwrap()).unwrap()
    };
    let renban = written(json!({ "renban": [{ "lines": [["R1C1", "R1C2"]] }] }));
    assert_eq!(renban["line"][0]["fromConstraint"], "renban");
    assert_eq!(written(json!({ "arrow": [{ "cells": ["R1C1"], "lines": [] }] }))["arrow"][0]["lines"], json!([]));
}

/// Saved work and links hold these keys.
#[test]
fn our_own_key_is_read_and_written_whole() {
    let own = json!({ "version": 1, "titled": true, "unfinished": true, "unread": ["fog"], "confirmed": false });
    let mut json = puzzle(4, json!({ "title": "Half drawn", "ninefold": own }));
    json["grid"][0][0]["region"] = 3.into();
    let read = crate::record(&json.to_string()).puzzle.unwrap();
    let written: Value = serde_json::from_str(&ninefold_text::export_fpuzzles(&read.general())).unwrap();
    assert_eq!([&written["ninefold"], &written["title"]], [&own, &json["title"]]);
}
