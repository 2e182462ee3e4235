use ninefold_model::{
    Phrase,
    general::{Arrangement, Board, Form, General, Kind, Notation, Place, Rule, SIZES, mask},
};
use serde_json::{Map, Value as Json};

use super::{
    drawings::{self, FOG},
    extension, rules,
    stand_ins::TAGS,
    values::{NO_DIGIT, SYMBOLS, whole_number},
};
use crate::field_names::{bad, excerpt};

const HARMLESS: &[&str] =
    &["size", "grid", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage", SYMBOLS];
const DRAWINGS: &[&str] = &["line", "circle", "rectangle", "text", "cage"];
const PLAYERS_NOTES: &[&str] =
    &["centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "candidates", "_region"];

pub(crate) fn has_shape<'a>(field: &dyn Fn(&str) -> Option<&'a str>) -> bool {
    let holds_objects = |grid: &str| grid.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{');
    field("size").is_some() && field("grid").is_some_and(holds_objects)
}

pub(crate) fn read(json: &Json) -> Result<General, Phrase> {
    let fields = json.as_object().ok_or_else(|| bad("size"))?;
    let size = whole_number(&json["size"]).ok_or_else(|| bad("size"))?;
    let board = match extension::arrangement(&json[extension::KEY])?.or_else(|| arrangement_of_regions(&json["grid"])) {
        Some(arrangement) => Board::overlapping(arrangement),
        None if SIZES.contains(&size) => Board::square(size),
        None => return Err(phrase!("read.shape", rows = size, columns = size)),
    };
    let mut puzzle = grid(json, board)?;
    for &kind in Kind::ALL {
        rules::read(kind, json, &mut puzzle)?;
    }
    for (key, value) in fields {
        let text = || value.as_str().unwrap_or_default().trim().to_owned();
        match key.as_str() {
            "title" | "author" => read_note(key, value, &mut puzzle),
            "ruleset" => puzzle.about.prose.insert_str(0, &text()),
            "solution" => puzzle.about.solution = solution(value, board, fields.contains_key(extension::KEY)),
            "metadata" => {
                value.as_object().into_iter().flatten().for_each(|(name, note)| read_note(name, note, &mut puzzle))
            }
            extension::KEY => extension::read(value, &mut puzzle)?,
            "negative" => check_negatives(value)?,
            key if DRAWINGS.contains(&key) => read_drawings(key, value, &mut puzzle),
            key if FOG.contains(&key) => puzzle.about.drawings.push(drawings::read(key, value)),
            key if HARMLESS.contains(&key) || Kind::ALL.iter().any(|kind| kind.key() == key) => {}
            // Its setter has put the rules in words, so it can be played without this one.
            _ if json["ruleset"].is_string() => puzzle.about.unread.push(excerpt(key)),
            _ => return Err(phrase!("read.unknownKey", key = excerpt(key))),
        }
    }
    if let Ok(symbols) = serde_json::from_value(json[SYMBOLS].clone()) {
        puzzle.about.notation = Some(Notation::of(symbols, board.digits).ok_or_else(|| bad(SYMBOLS))?);
    }
    puzzle.checked()
}

/// Other programs have overlapping grids as one large one, whose cells each name their box.
fn arrangement_of_regions(grid: &Json) -> Option<Arrangement> {
    let mut regions: Vec<(usize, Vec<Place>)> = Vec::new();
    for (cells, row) in grid.as_array()?.iter().zip(0..Arrangement::LONGEST_SIDE as i32) {
        for (cell, column) in cells.as_array()?.iter().zip(0..Arrangement::LONGEST_SIDE as i32) {
            let Some(number) = whole_number(&cell["region"]) else { continue };
            match regions.iter_mut().find(|(known, _)| *known == number) {
                Some((_, places)) => places.push((row, column)),
                None => regions.push((number, vec![(row, column)])),
            }
        }
    }
    Arrangement::with_regions(&Vec::from_iter(regions.into_iter().map(|(_, places)| places)), (0, 0))
}

fn grid(json: &Json, board: Board) -> Result<General, Phrase> {
    let rows = json["grid"].as_array().ok_or_else(|| bad("grid"))?;
    if rows.len() != board.height {
        return Err(phrase!("read.rowCount", rows = rows.len(), size = board.height));
    }
    let (mut puzzle, size) = (General::blank(board), board.width);
    let boxes = puzzle.houses.region_numbers(puzzle.board);
    let mut regions = boxes.clone();
    for (row, cells) in rows.iter().enumerate() {
        let cells = cells.as_array().map_or(&[][..], Vec::as_slice);
        if cells.len() != size {
            return Err(phrase!("read.rowLength", row = row + 1, cells = cells.len(), size = size));
        }
        for (column, fields) in cells.iter().enumerate() {
            let garbled = || phrase!("read.garbled", row = row + 1, column = column + 1);
            let cell = row * size + column;
            let fields = fields.as_object().ok_or_else(garbled)?;
            match board.arrangement.filter(|_| !board.has(cell)) {
                None => read_cell(fields, cell, &mut regions[cell], &mut puzzle)?,
                Some(layout) if fields.get("given") == Some(&Json::Bool(true)) => {
                    return Err(phrase!("read.clueInHole", row = row + 1, column = column + 1, layout = layout.name()));
                }
                Some(_) => {}
            }
        }
    }
    if regions != boxes {
        set_regions(&regions, json, &mut puzzle)?;
    }
    Ok(puzzle)
}

fn set_regions(labels: &[Option<usize>], json: &Json, puzzle: &mut General) -> Result<(), Phrase> {
    if extension::has_unfinished_regions(&json[extension::KEY]) {
        return puzzle.set_regions_within(labels, usize::MAX);
    }
    if !json["ruleset"].is_string() {
        return puzzle.set_typed_regions(labels);
    }
    // With prose, regions of other sizes may be a rule of the setter's own.
    if puzzle.set_regions(labels).is_err() {
        puzzle.houses.regions.clear();
        puzzle.about.unread.push("region".to_owned());
    }
    Ok(())
}

fn read_cell(
    fields: &Map<String, Json>,
    cell: usize,
    region: &mut Option<usize>,
    puzzle: &mut General,
) -> Result<(), Phrase> {
    let (size, board) = (puzzle.board.digits, puzzle.board);
    let digit = |value: &Json| whole_number(value).filter(|digit| (1..=size).contains(digit));
    for (name, value) in fields {
        let bad = || phrase!("read.badCellField", field = excerpt(name), cell = board.name(cell));
        match (name.as_str(), value) {
            ("region", _) if value.is_null() || *value == -1 => *region = None,
            ("region", _) => *region = Some(whole_number(value).ok_or_else(bad)?),
            // Without `given`, it is the player's digit or the stored answer.
            ("value", _) if fields.get("given") == Some(&Json::Bool(true)) => {
                puzzle.clues[cell] = digit(value).ok_or_else(bad)? as u8
            }
            ("value" | "given", _) | ("givenPencilMarks" | "c" | "cArray", Json::Null) => {}
            ("givenPencilMarks", Json::Array(digits)) if digits.is_empty() => {}
            ("givenPencilMarks", Json::Array(digits)) if *digits == [NO_DIGIT] => puzzle.allowed[cell] = 0,
            ("givenPencilMarks", Json::Array(digits)) => {
                let allowed = digits.iter().try_fold(0, |allowed, value| Some(allowed | mask::of(digit(value)?)));
                puzzle.allowed[cell] = allowed.ok_or_else(bad)?;
            }
            ("c" | "cArray", _) => {
                let colour =
                    value.as_str().or(value[0].as_str()).filter(|colour| !colour.eq_ignore_ascii_case("#FFFFFF"));
                let is_new = puzzle.about.shading.last().is_none_or(|(last, _)| *last != cell);
                puzzle.about.shading.extend(colour.filter(|_| is_new).map(|colour| (cell, colour.to_owned())));
            }
            (name, _) if PLAYERS_NOTES.contains(&name) => {}
            _ => return Err(bad()),
        }
    }
    Ok(())
}

fn check_negatives(json: &Json) -> Result<(), Phrase> {
    let is_known = |name: &str| {
        name == "foglight" || Kind::ALL.iter().any(|kind| matches!(kind.form(), Form::Negative(word) if word == name))
    };
    match json.as_array().ok_or_else(|| bad("negative"))?.iter().find(|name| !name.as_str().is_some_and(is_known)) {
        Some(name) => Err(phrase!("read.unknownKey", key = excerpt(&format!("negative: {name}")))),
        None => Ok(()),
    }
}

fn read_drawings(key: &str, json: &Json, puzzle: &mut General) {
    let mut is_ruled = vec![false; puzzle.clues.len()];
    let others = puzzle.rules.iter().filter(|rule| rule.kind != Kind::Cage);
    others.flat_map(|rule| &rule.cells).for_each(|&cell| is_ruled[cell] = true);
    let has_rim_clue = puzzle.rules.iter().any(|rule| rule.rim.is_some());
    let board = puzzle.board;
    let has_rule = |place| board.cell_at(place).map_or(has_rim_clue, |cell| is_ruled[cell]);
    for drawing in json.as_array().into_iter().flatten() {
        // A cage whose label is `name: text` is a place to keep that text.
        let note = drawing["value"].as_str().and_then(|label| label.split_once(':')).filter(|_| key == "cage");
        let is_tagged = TAGS.iter().any(|tag| !drawing[tag].is_null());
        match note {
            Some((name, text)) if name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                read_note(name, &text.into(), puzzle)
            }
            _ if is_tagged && drawings::places_of(drawing).into_iter().all(has_rule) => {}
            _ => puzzle.about.drawings.push(drawings::read(key, drawing)),
        }
    }
}

/// One of the fields that SudokuPad takes as metadata.
fn read_note(name: &str, value: &Json, puzzle: &mut General) {
    let text = value.as_str().unwrap_or_default().trim();
    let is_on = *value == true || text == "true";
    let switch = [Kind::AntiKnight, Kind::AntiKing].into_iter().find(|kind| is_on && kind.key() == name);
    match name {
        "title" => puzzle.about.title = text.to_owned(),
        "author" => puzzle.about.author = text.to_owned(),
        "rules" if !puzzle.about.prose.contains(text) => puzzle.about.prose.extend([text, " "]),
        "solution" => puzzle.about.solution = solution(&text.into(), puzzle.board, false),
        "norowcol" if is_on && puzzle.board.arrangement.is_none() => puzzle.about.unread.push(name.to_owned()),
        _ if puzzle.rules.iter().any(|rule| Some(rule.kind) == switch) => {}
        _ => puzzle.rules.extend(switch.map(|kind| Rule::new(kind, Vec::new()))),
    }
}

/// A flat array, or a string with or without commas. Only one that we wrote may leave cells open.
fn solution(json: &Json, board: Board, may_be_open: bool) -> Option<Vec<u8>> {
    let digits: Vec<Option<usize>> = match json {
        Json::Array(values) => values.iter().map(whole_number).collect(),
        Json::String(text) if text.contains(',') => text.split(',').map(|value| value.trim().parse().ok()).collect(),
        _ => json.as_str()?.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect(),
    };
    let digit = |(cell, digit): (usize, Option<usize>)| match board.has(cell) {
        true => {
            digit.filter(|digit| (usize::from(!may_be_open)..=board.digits).contains(digit)).map(|digit| digit as u8)
        }
        false => Some(0),
    };
    (digits.len() == board.area()).then(|| digits.into_iter().enumerate().map(digit).collect())?
}
