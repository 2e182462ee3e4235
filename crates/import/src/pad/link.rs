//! A link that opens a puzzle in SudokuPad, with every rule drawn or put in words.

use ninefold_model::general::{Artwork, General, Look, Rule, prose};
use ninefold_text::export_fpuzzles;
use serde_json::{Value as Json, json};

use super::shapes;
use crate::recognise::Hue;

const SITE: &str = "https://sudokupad.app/";

pub fn write(puzzle: &General) -> String {
    let (prefix, json) = match &puzzle.about.artwork {
        Some(artwork) => ("scl", as_drawn(puzzle, artwork).to_string()),
        None => {
            let mut told = puzzle.clone();
            if puzzle.board.arrangement.is_some() {
                // SudokuPad would draw a diagonal across the whole board.
                told.rules.retain(|rule| rule.diagonal_lines(puzzle.board).is_empty());
                let diagonals = puzzle.rules.iter().flat_map(|rule| rule.diagonal_lines(puzzle.board));
                told.rules.extend(diagonals.map(Rule::extra_region));
            }
            told.about.prose = with_meanings(&told);
            ("fpuzzles", export_fpuzzles(&told))
        }
    };
    // Some sites turn `//` into `/`, and `+` into a space.
    let payload = lz_str::compress_to_base64(&json).replace('/', "%2F").replace('+', "%2B");
    format!("{SITE}{prefix}{}", payload.trim_end_matches('='))
}

/// The setter's words, and ours for each rule that those do not speak of.
fn with_meanings(puzzle: &General) -> String {
    let own = puzzle.about.prose.trim();
    let clauses = prose::clauses(own);
    let is_told = |rule: &Rule| clauses.iter().any(|clause| clause.speaks_of(rule.kind));
    let mut lines = vec![if own.is_empty() { "Normal sudoku rules apply.".to_owned() } else { own.to_owned() }];
    if let Some(arrangement) = puzzle.board.arrangement.filter(|_| own.is_empty()) {
        lines[0] = format!("{}: normal sudoku rules apply in each overlapping 9x9 grid.", arrangement.name());
    }
    for (rule, meaning) in puzzle.meanings().into_iter().filter(|(rule, _)| !is_told(rule)) {
        let name = rule.label().to_string();
        let (initial, rest) = name.split_at(1);
        let colour = match rule.kind.look() {
            Look::Line(colour, _) | Look::Shade(colour) => format!(" ({})", Hue::of(colour).name()),
            _ => String::new(),
        };
        lines.push(format!("{}{rest}{colour}: {meaning}", initial.to_uppercase()));
    }
    lines.join("\n")
}

fn as_drawn(puzzle: &General, Artwork { source, corner, .. }: &Artwork) -> Json {
    let mut json = serde_json::from_str(source).ok().filter(Json::is_object).unwrap_or_else(|| json!({}));
    let (rows, columns) = shapes::size_of(&json);
    let notation = puzzle.notation();
    let symbol_at = |digits: &[u8], row: i32, column: i32| {
        let digit = digits[puzzle.board.cell_at((row - corner.0, column - corner.1))?];
        notation.symbols.get(usize::from(digit).checked_sub(1)?).map(String::as_str)
    };
    let cell = |row, column| symbol_at(&puzzle.clues, row, column).map_or(json!({}), |value| json!({ "value": value }));
    json["cells"] = (0..rows).map(|row| Json::from_iter((0..columns).map(|column| cell(row, column)))).collect();
    let about = &puzzle.about;
    json["metadata"] = json!({ "title": about.title, "author": about.author, "rules": about.prose });
    if let Some(digits) = &about.solution {
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let answer =
            |(row, column)| symbol_at(digits, row, column).filter(|symbol| symbol.chars().count() == 1).unwrap_or("?");
        json["metadata"]["solution"] = String::from_iter(places.map(answer)).into();
    }
    json
}
