use ninefold_model::general::{Board, Drawing, Form, General, Houses, Notation, Rule, mask};
use serde_json::{Map, Value as Json, json};

use super::{
    extension, stand_ins,
    values::{NO_DIGIT, SYMBOLS, name},
};

/// On one line, as it is stored.
pub fn write(puzzle: &General) -> String {
    Json::Object(fields(puzzle)).to_string()
}

/// The same for other programs, with a drawing for each rule that they may not know.
pub fn export(puzzle: &General) -> String {
    let mut json = fields(puzzle);
    for (key, drawing) in puzzle.rules.iter().flat_map(|rule| stand_ins::of(rule, puzzle.board)) {
        append(&mut json, key, drawing);
    }
    if puzzle.board.arrangement.is_some() {
        as_one_grid(puzzle, &mut json);
    }
    Json::Object(json).to_string()
}

/// To other programs, overlapping grids are one large one with boxes, grey holes and no rule for rows or columns.
fn as_one_grid(puzzle: &General, json: &mut Map<String, Json>) {
    let board = puzzle.board;
    for (cell, region) in puzzle.houses.region_numbers(board).into_iter().enumerate() {
        let fields = &mut json["grid"][cell / board.width][cell % board.width];
        fields["region"] = region.into();
        if !board.has(cell) {
            fields["c"] = "#A8A8A8".into();
        }
    }
    append(json, "cage", json!({ "value": "norowcol: true" }));
}

fn fields(puzzle: &General) -> Map<String, Json> {
    let about = &puzzle.about;
    let mut json = Map::new();
    json.insert("size".into(), puzzle.board.width.into());
    json.insert("grid".into(), Json::from_iter(cells(puzzle).chunks(puzzle.board.width).map(<[Json]>::to_vec)));
    for (key, text) in [("title", &about.title), ("author", &about.author), ("ruleset", &about.prose)] {
        json.extend((!text.is_empty()).then(|| (key.to_owned(), text.trim().into())));
    }
    json.extend(about.solution.clone().map(|digits| ("solution".to_owned(), digits.into())));
    for rule in &puzzle.rules {
        match rule.kind.form() {
            Form::Switch => drop(json.insert(rule.kind.key().into(), true.into())),
            Form::Negative(word) => append(&mut json, "negative", word.into()),
            _ => append(&mut json, rule.kind.key(), entry(rule, puzzle.board)),
        }
    }
    for Drawing { key, source, .. } in &about.drawings {
        match serde_json::from_str(source).unwrap_or_default() {
            entry @ Json::Object(_) => append(&mut json, key, entry),
            whole => drop(json.insert(key.clone(), whole)),
        }
    }
    let symbols = &puzzle.notation().symbols;
    if *symbols != Notation::numbers(puzzle.board.digits).symbols {
        json.insert(SYMBOLS.into(), symbols.as_slice().into());
    }
    json.extend(extension::write(puzzle).map(|own| (extension::KEY.to_owned(), own)));
    json
}

fn append(json: &mut Map<String, Json>, key: &str, entry: Json) {
    if let Json::Array(entries) = json.entry(key).or_insert(json!([])) {
        entries.push(entry);
    }
}

fn cells(puzzle: &General) -> Vec<Json> {
    let usual = Houses::usual(puzzle.board).region_numbers(puzzle.board);
    let regions = puzzle.houses.region_numbers(puzzle.board);
    let mut cells = vec![json!({}); usual.len()];
    for (cell, fields) in cells.iter_mut().enumerate().filter(|(cell, _)| puzzle.board.has(*cell)) {
        if puzzle.clues[cell] > 0 {
            *fields = json!({ "value": puzzle.clues[cell], "given": true });
        }
        if regions[cell] != usual[cell] {
            fields["region"] = regions[cell].into();
        }
        if puzzle.allowed[cell] == 0 {
            fields["givenPencilMarks"] = json!([NO_DIGIT]);
        } else if puzzle.allowed[cell] != mask::all(puzzle.board.digits) {
            fields["givenPencilMarks"] = mask::digits(puzzle.allowed[cell]).collect();
        }
    }
    for (cell, colour) in &puzzle.about.shading {
        cells[*cell]["c"] = colour.as_str().into();
    }
    cells
}

fn entry(rule: &Rule, board: Board) -> Json {
    let names = |cells: &[usize]| Json::from_iter(cells.iter().map(|&cell| name(board.place(cell))));
    let cells = names(&rule.cells);
    let rim = rule.rim.unwrap_or_default();
    let mut entry = match rule.kind.form() {
        Form::Number => json!({}),
        Form::Tally => json!({ "cells": cells, "value": rule.clue() }),
        Form::Arrow if rule.cells.len() < 2 => json!({ "cells": names(&rule.others), "lines": [] }),
        Form::Cell => json!({ "cell": cells[0] }),
        Form::Quadruple => json!({ "cells": cells, "values": rule.digits }),
        Form::Clone => json!({ "cells": cells, "cloneCells": names(&rule.others) }),
        Form::Lines => json!({ "lines": [cells] }),
        Form::Arrow => json!({ "cells": names(&rule.others), "lines": [cells] }),
        Form::Rim => json!({ "cell": name(rim) }),
        Form::RimDiagonal => {
            let (row, column) = board.place(rule.cells[0]);
            let direction = [if row < rim.0 { "U" } else { "D" }, if column < rim.1 { "L" } else { "R" }].concat();
            json!({ "cell": name(rim), "cells": cells, "direction": direction })
        }
        _ => json!({ "cells": cells }),
    };
    match (rule.kind.form(), rule.value) {
        (Form::Letter, Some(sum)) => entry["value"] = if sum == 5 { "V" } else { "X" }.into(),
        (_, Some(value)) => entry["value"] = value.to_string().into(),
        (_, None) => {}
    }
    entry
}
