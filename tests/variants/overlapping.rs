//! Samurai and the other overlapping grids. The checker here knows only where each 9×9 grid starts.

use ninefold::{
    Verdict,
    generate::{Request, Symmetry, Variant},
    logic::Level,
    text::{self, Format},
    variants,
};
use ninefold_answer::{EveryKind, diagnose::general::diagnose, teaching};
use ninefold_model::general::{Arrangement, Board};
use serde_json::{Value, json};

use crate::{cause, check, record, support::*};

/// Rows in which a dot is a blank and a space is a hole.
type Rows = Vec<String>;

fn blank_json(arrangement: Arrangement) -> Value {
    let Board { width, height, .. } = Board::overlapping(arrangement);
    let own = json!({ "version": 2, "grids": arrangement.corners() });
    json!({ "size": width, "grid": vec![vec![json!({}); width]; height], "ninefold": own })
}

fn rows_of(values: &[u8], width: usize, is_clue: impl Fn(usize) -> bool) -> Rows {
    let symbol = |(cell, &digit): (usize, &u8)| match digit {
        0 => ' ',
        _ if is_clue(cell) => char::from(b'0' + digit),
        _ => '.',
    };
    Vec::from_iter(values.iter().enumerate().map(symbol)).chunks(width).map(String::from_iter).collect()
}

fn grid_at(rows: &[String], (top, left): (usize, usize)) -> String {
    rows[top..top + 9].iter().map(|row| &row[left..left + 9]).collect()
}

/// An easy puzzle, and its solution.
fn example(arrangement: Arrangement) -> (Rows, Vec<u8>) {
    let checked = check(&blank_json(arrangement).to_string());
    let (values, width) = (checked.values.unwrap(), checked.width.unwrap());
    for &corner in &arrangement.corners() {
        assert!(solves(&grid(&grid_at(&rows_of(&values, width, |_| true), corner)), &grid(&".".repeat(81))));
    }
    (rows_of(&values, width, |cell| values[cell] != (cell / width % 9 + 1) as u8), values)
}

fn samurai(level: Level) -> (Rows, Vec<u8>) {
    let mut request = Request::new(1);
    (request.variant, request.level, request.symmetry) = (Some(Variant::Samurai), Some(level), Symmetry::Rotate180);
    let made = request.generate_text(0..1, Some(Format::Rows)).remove(0).unwrap();
    (made.puzzle.replace('-', " ").lines().map(str::to_owned).collect(), check(&made.solution).values.unwrap())
}

fn written(text: &str, to: Format) -> String {
    let mut out = String::new();
    ninefold_answer::convert::<EveryKind>(&record(text), to, &mut out).unwrap();
    out
}

fn answer(text: &str) -> String {
    let mut out = String::new();
    ninefold_answer::append_solutions::<EveryKind>(&ninefold_text::read(text), &mut out).unwrap();
    out
}

fn spelt(rows: &[String], blank: &str, hole: &str, joint: &str) -> String {
    let symbol = |each| match each {
        '.' => blank.to_owned(),
        ' ' => hole.to_owned(),
        digit => digit.to_string(),
    };
    Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars().map(symbol)).join(joint))).join("\n")
}

fn five_blocks(rows: &[String], order: [usize; 5]) -> String {
    let block = |(grid, label): (usize, char)| {
        let cells = grid_at(rows, Arrangement::SAMURAI.corners()[grid]);
        format!("{label}\n{}", Vec::from_iter((0..9).map(|row| &cells[row * 9..][..9])).join("\n"))
    };
    Vec::from_iter(order.into_iter().zip('A'..).map(block)).join("\n\n")
}

#[test]
fn every_layout_is_read_in_every_form_and_answered_in_kind() {
    assert_eq!(Arrangement::all().len(), 15);
    for arrangement in Arrangement::all() {
        let (rows, values) = example(arrangement);
        let full = rows_of(&values, rows[0].len(), |_| true);
        for (blank, hole, joint) in [(".", " ", ""), ("0", ".", ""), ("_", "#", ","), ("-", "-", " "), ("", "", "\t")] {
            let text = spelt(&rows, blank, hole, joint);
            let checked = check(&text);
            assert_eq!((checked.layout, &checked.values), (Some(arrangement.key()), &Some(values.clone())), "{text}");
            assert_eq!((checked.size, checked.width, checked.height), (9, Some(rows[0].len()), Some(rows.len())));
            assert_eq!(answer(&text), spelt(&full, blank, hole, joint));
        }
        let trimmed = Vec::from_iter(rows.iter().map(|row| row.trim_end())).join("\r\n");
        let formats = [Format::Line, Format::Grid, Format::Csv, Format::Json, Format::Fpuzzles, Format::Sudokupad];
        for text in formats.map(|to| written(&trimmed, to)).into_iter().chain([trimmed, json!(rows).to_string()]) {
            let checked = check(&text);
            assert_eq!((checked.values, checked.warnings), (Some(values.clone()), Vec::new()), "{text}");
        }
    }
}

#[test]
fn holes_may_be_left_out() {
    for key in ["samurai", "sohei", "gattai-8", "shogun", "sumo"] {
        let (rows, values) = example(Arrangement::all().into_iter().find(|each| each.key() == key).unwrap());
        assert_eq!(check(&spelt(&rows, "*", "", "")).values, Some(values), "{key}");
    }
}

#[test]
fn five_blocks_are_a_samurai_in_any_order_but_only_if_they_share_their_boxes() {
    let (rows, values) = samurai(Level::Easy);
    for order in [[0, 1, 3, 4, 2], [0, 1, 2, 3, 4], [2, 0, 1, 4, 3]] {
        let text = five_blocks(&rows, order);
        assert_eq!(answer(&text), five_blocks(&rows_of(&values, 21, |_| true), order));
        let bare = Vec::from_iter(text.lines().filter(|line| line.len() != 1)).join("\n");
        assert_eq!(check(&bare).values.as_ref(), Some(&values));
        assert!(ninefold_text::plain::read(bare.as_bytes()).is_err());
        assert_eq!(text::read(&format!("5\n{bare}")).len(), 5);
    }
    assert_eq!(text::read(&five_blocks(&rows, [0, 1, 3, 4, 0])).len(), 5);
    let (mut rows, _) = example(Arrangement::SAMURAI);
    rows[6].replace_range(6..7, "1");
    let first = five_blocks(&rows, [0, 1, 2, 3, 4]);
    rows[6].replace_range(6..7, "2");
    let text = first[..2 * 93].to_owned() + &five_blocks(&rows, [0, 1, 2, 3, 4])[2 * 93..];
    assert_eq!(cause(&text), "line 24: two grids share a cell and give it different digits: top left grid, r7c7");
}

#[test]
fn a_text_may_have_several_with_their_solutions_and_other_puzzles() {
    let (rows, values) = example(Arrangement::SAMURAI);
    let (puzzle, solution) = (spelt(&rows, "0", ".", ""), spelt(&rows_of(&values, 21, |_| true), "0", ".", ""));
    let text = format!("Samurai 1\n{puzzle}\n\n{solution}\n{CLASSIC}\n{puzzle}\n{puzzle}\n");
    let checked = Vec::from_iter(text::read(&text).iter().map(variants::check));
    assert_eq!(Vec::from_iter(checked.iter().map(|each| each.width)), [Some(21), None, Some(21), Some(21)]);
    assert!(checked.iter().all(|each| each.verdict == Verdict::Unique && each.warnings.is_empty()));
    assert_eq!(text::Reader::for_pipe().push(format!("{puzzle}\n").as_bytes()).len(), 1);
    let mut waiting = ninefold_text::Reader::for_file();
    waiting.push(format!("1{}\n", ".".repeat(35)).as_bytes());
    assert_eq!(waiting.pause().len(), 1);
}

#[test]
fn a_large_grid_stays_one() {
    for (size, box_height) in [(12, 3), (15, 3), (21, 3)] {
        let digit =
            |row: usize, column: usize| (row % box_height * (size / box_height) + row / box_height + column) % size + 1;
        // In order, the columns would fit 3×3 boxes too.
        let shuffled = |column: usize| if size == 12 && column / 4 == 1 { 11 - column } else { column };
        let text = |highest: usize| {
            let field = |digit: usize| if digit <= highest { digit.to_string() } else { ".".to_owned() };
            let row = |row| Vec::from_iter((0..size).map(|column| field(digit(row, shuffled(column))))).join(" ");
            Vec::from_iter((0..size).map(row)).join("\n")
        };
        for highest in [size - 1, 9, 0] {
            let checked = check(&text(highest));
            assert_eq!((checked.size, checked.layout), (size, None), "{}", text(highest));
        }
    }
}

#[test]
fn a_slip_in_the_text_is_named() {
    let (rows, _) = example(Arrangement::SAMURAI);
    let edited = |row: usize, columns: std::ops::Range<usize>, with: &str| {
        let mut rows = rows.clone();
        rows[row].replace_range(columns, with);
        rows
    };
    assert!(cause(&spelt(&edited(4, 0..1, ""), "0", ".", "")).starts_with("line 5: row 5 has 20 cells"));
    assert!(cause(&spelt(&edited(10, 6..7, ""), "0", "", "")).starts_with("line 11: row 11 has 8 cells"));
    assert_eq!(
        cause(&spelt(&edited(1, 9..10, "5"), "-", "-", " ")),
        "line 1: row 2, column 10 has a digit, where this layout (Samurai) has no cell"
    );
    let mut without_a_corner = rows.clone();
    without_a_corner[..6].iter_mut().for_each(|row| row.replace_range(..9, "         "));
    assert!(cause(&spelt(&without_a_corner, "0", "#", "")).contains("no known layout"));
    let mut twin = vec![".".repeat(15); 15];
    twin[0].replace_range(..9, "123456789");
    twin[14].replace_range(14.., "1");
    assert!(cause(&twin.join("\n")).contains("more than one layout: Twin and Triple"));
}

#[test]
fn a_message_names_the_grid_once_and_counts_within_it() {
    let clash = |cells: [(usize, usize); 2]| {
        let mut json = blank_json(Arrangement::SAMURAI);
        cells.into_iter().for_each(|(row, column)| json["grid"][row][column] = json!({ "value": 5, "given": true }));
        cause(&json.to_string())
    };
    assert_eq!(clash([(2, 3), (2, 7)]), "line 1: row 3 (top left grid) holds 5 more than once, at r3c4 and r3c8");
    assert_eq!(clash([(8, 8), (14, 8)]), "line 1: column 3 (centre grid) holds 5 more than once, at r3c3 and r9c3");
    let board = Board::overlapping(Arrangement::SAMURAI);
    assert_eq!(board.name(2 * 21 + 3).to_string(), "top left grid, r3c4");
    let sumo = Board::overlapping(*Arrangement::all().last().unwrap());
    assert_eq!(sumo.name(15 * 33 + 28).to_string(), "grid 3 of tier 3, r4c5");
}

/// Each step keeps to the solution, and together they reach it.
fn assert_explained(text: &str, solution: &[u8]) {
    let explained = json!(teaching::explain(&record(text)));
    let mut filled = record(text).puzzle.unwrap().general().clues.clone();
    for step in explained["steps"].as_array().unwrap() {
        let list = |name: &str| {
            let read = |each: &Value| (each["cell"].as_u64().unwrap() as usize, each["digit"].as_u64().unwrap() as u8);
            Vec::from_iter(step[name].as_array().unwrap().iter().map(read))
        };
        assert!(list("eliminations").iter().all(|&(cell, digit)| solution[cell] != digit), "{step}");
        list("placements").into_iter().for_each(|(cell, digit)| filled[cell] = digit);
        assert!(step["text"].as_str().unwrap().contains("grid"), "{step}");
    }
    assert_eq!(filled, solution);
}

#[test]
fn a_new_samurai_has_its_level_and_needs_its_overlaps() {
    for level in [Level::Easy, Level::Medium, Level::Expert] {
        let (rows, values) = samurai(level);
        let text = rows.join("\n");
        assert_eq!(
            (check(&text).verdict, teaching::rate(&record(&text)).grade.unwrap().level),
            (Verdict::Unique, level)
        );
        for corner in Arrangement::SAMURAI.corners() {
            assert_eq!(check(&grid_at(&rows, corner)).verdict, Verdict::Multiple);
        }
        assert_explained(&text, &values);
    }
}

#[test]
fn a_wrong_clue_and_a_missing_one_are_found() {
    let (rows, values) = samurai(Level::Medium);
    let line = rows.concat().replace(' ', "-");
    let repairs_with = |cell: usize, symbol: &str| {
        let text = [&line[..cell], symbol, &line[cell + 1..]].concat();
        json!(diagnose(&record(&text), 100))["repairs"].as_array().unwrap().clone()
    };
    let clues = Vec::from_iter((0..line.len()).filter(|&cell| line.as_bytes()[cell].is_ascii_digit()));
    let wrong = repairs_with(clues[3], &(values[clues[3]] % 9 + 1).to_string());
    let mended = wrong.iter().find(|repair| repair["puzzle"] == line).unwrap();
    assert!(mended["text"].as_str().unwrap().contains(" grid, r1c"), "{mended}");
    let lacking = clues.iter().map(|&cell| repairs_with(cell, ".")).find(|repairs| !repairs.is_empty()).unwrap();
    assert_eq!(lacking[0]["puzzle"], line);
}

#[test]
fn rules_hold_on_the_whole_board_or_in_each_grid() {
    let name = |cell: usize| format!("R{}C{}", cell / 21 + 1, cell % 21 + 1);
    let (rows, values) = samurai(Level::Easy);
    let mut killer: Value = serde_json::from_str(&written(&rows.join("\n"), Format::Fpuzzles)).unwrap();
    let firsts = (0..440).step_by(2).filter(|&cell| cell % 21 < 20 && values[cell] > 0 && values[cell + 1] > 0);
    let cage = |cell: usize| json!({ "cells": [name(cell), name(cell + 1)], "value": values[cell] + values[cell + 1] });
    killer["killercage"] = firsts.map(cage).collect();
    (0..441).step_by(3).for_each(|cell| killer["grid"][cell / 21][cell % 21]["given"] = false.into());
    assert_explained(&killer.to_string(), &values);
    // Other programs say only where the boxes are.
    killer.as_object_mut().unwrap().remove("ninefold");
    assert_eq!(check(&killer.to_string()).values, Some(values));

    let mut x = blank_json(Arrangement::SAMURAI);
    (x["diagonal+"], x["diagonal-"]) = (true.into(), true.into());
    x["xsum"] = json!([{ "cell": "R7C0", "value": "45" }, { "cell": "R3C12", "value": "1" }]);
    let values = check(&x.to_string()).values.unwrap();
    assert_eq!([values[6 * 21], values[2 * 21 + 12]], [9, 1]);
    for (top, left) in Arrangement::SAMURAI.corners() {
        let has_all = |column_of: fn(usize) -> usize| {
            (1..=9).all(|digit| (0..9).any(|n| values[(top + n) * 21 + left + column_of(n)] == digit))
        };
        assert!(has_all(|n| n) && has_all(|n| 8 - n));
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn public_puzzles_get_their_solutions() {
    let digits = |rows: &Value| {
        let symbols = rows.as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().chars());
        Vec::from_iter(symbols.map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8))
    };
    for line in outside_data("variants/overlapping.jsonl").lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let rows: Rows = serde_json::from_value(known["puzzle"].clone()).unwrap();
        let file = known["file"].as_str().map(|name| outside_data(&format!("variants/{name}")));
        for text in file.into_iter().chain([rows.join("\n")]) {
            let checked = check(&text);
            assert_eq!(json!([checked.verdict, checked.layout]), json!([known["verdict"], known["layout"]]));
            assert!(checked.verdict != Verdict::Unique || checked.values == Some(digits(&known["solution"])));
        }
    }
}
