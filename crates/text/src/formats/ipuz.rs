//! ipuz, the open format of crosswords and Sudoku. Its cells are `[column, row]`, from 1.

use ninefold_model::{
    Phrase,
    general::{Board, General, Kind, Notation, Rule, SIDES, SIZES},
};
use serde_json::Value as Json;

use super::fpuzzles::whole_number;
use crate::field_names::{self, Role, bad, excerpt};

const UNDERSTOOD: &[&str] = &["cages", "zones", "cageborder", "showoperators"];

pub(super) fn has_shape<'a>(field: &dyn Fn(&str) -> Option<&'a str>) -> bool {
    field("kind").is_some_and(|kind| kind.contains("ipuz.org"))
}

pub(super) fn read(json: &Json) -> Result<General, Phrase> {
    let rows = json["puzzle"].as_array().filter(|rows| SIZES.contains(&rows.len())).ok_or_else(|| bad("puzzle"))?;
    let (size, board) = (rows.len(), Board::square(rows.len()));
    let notation = match json["charset"].as_str() {
        Some(symbols) => {
            Notation::of(symbols.chars().map(String::from).collect(), size).ok_or_else(|| bad("charset"))?
        }
        None => Notation::numbers(size),
    };
    let mut puzzle = General::plain(size, clues(rows, &notation, &json["empty"])?);
    puzzle.about.title = json["title"].as_str().unwrap_or_default().to_owned();
    puzzle.about.author = json["author"].as_str().unwrap_or_default().to_owned();
    let is_unknown_rule =
        |name: &&String| field_names::role(name) == Role::Rule && !UNDERSTOOD.contains(&name.as_str());
    if let Some(name) = json.as_object().into_iter().flat_map(|fields| fields.keys()).find(is_unknown_rule) {
        return Err(field_names::unapplied(name));
    }
    for cage in json["cages"].as_array().into_iter().flatten() {
        let is_sum = cage["operator"].as_str().is_none_or(|operator| operator == "+");
        let sum = whole_number(&cage["value"]).filter(|_| is_sum).ok_or_else(|| bad("cages"))?;
        puzzle.rules.push(Rule::cage(cells(cage, board).ok_or_else(|| bad("cages"))?, sum));
    }
    let zones = json["zones"].as_array().into_iter().flatten().map(|zone| cells(zone, board));
    let mut zones: Vec<Vec<usize>> = zones.collect::<Option<_>>().ok_or_else(|| bad("zones"))?;
    let regions = tiling(&zones, board);
    let kinds = json["kind"].to_string();
    if json["boxes"] != true && !regions.contains(&None) {
        puzzle.set_regions(&regions)?;
        let mut numbers = 0..;
        zones.retain(|_| !regions.contains(&numbers.next()));
    } else if json["boxes"] == false || kinds.contains("latinsquare") {
        puzzle.set_regions(&vec![None::<usize>; size * size])?;
    }
    puzzle.rules.extend(zones.into_iter().map(Rule::extra_region));
    puzzle.rules.extend(signs(rows, board).ok_or_else(|| bad("style"))?);
    apply_kind(&kinds, &mut puzzle)?;
    puzzle.about.notation = Some(notation);
    puzzle.checked()
}

/// The zone of each cell, among those that overlap no earlier one.
fn tiling(zones: &[Vec<usize>], board: Board) -> Vec<Option<usize>> {
    let mut regions = vec![None; board.area()];
    for (number, zone) in zones.iter().enumerate() {
        if zone.iter().all(|&cell| regions[cell].is_none()) {
            zone.iter().for_each(|&cell| regions[cell] = Some(number));
        }
    }
    regions
}

/// A cell's style names the sides on which it is less or greater than its neighbour. Each is a short thermometer.
fn signs(rows: &[Json], board: Board) -> Option<Vec<Rule>> {
    let mut rules = Vec::new();
    for cell in board.cells() {
        let style = &rows[cell / board.width][cell % board.width]["style"];
        for (name, is_less) in [("lessthan", true), ("greaterthan", false)] {
            for side in style[name].as_str().unwrap_or_default().chars() {
                let other = board.moved(cell, SIDES["TRBL".find(side)?])?;
                rules.push(Rule::new(Kind::Thermometer, if is_less { vec![cell, other] } else { vec![other, cell] }));
            }
        }
    }
    Some(rules)
}

/// A kind may imply rules, or promise some that the file must then hold.
fn apply_kind(kinds: &str, puzzle: &mut General) -> Result<(), Phrase> {
    let has = |kind| puzzle.rules.iter().any(|rule| rule.kind == kind);
    let (has_cages, has_zones, has_signs) = (has(Kind::Cage), has(Kind::ExtraRegion), has(Kind::Thermometer));
    let names = kinds
        .split("ipuz.org")
        .skip(1)
        .flat_map(|kind| kind.split(['#', '"']).next())
        .flat_map(|path| path.split(['/', '\\']));
    for name in names {
        match name {
            "" | "sudoku" | "wordoku" | "latinsquare" => {}
            "diagonalsudoku" => puzzle.rules.extend(Rule::diagonals()),
            "hypersudoku" if !has_zones => {
                puzzle
                    .rules
                    .extend(puzzle.board.windows().ok_or_else(|| bad("kind"))?.into_iter().map(Rule::extra_region));
            }
            "hypersudoku" => {}
            "killersudoku" if has_cages => {}
            "greaterthansudoku" if has_signs => {}
            "jigsawsudoku" if puzzle.is_jigsaw() => {}
            _ => return Err(phrase!("read.namedVariant", field = "kind".to_owned(), variant = excerpt(name))),
        }
    }
    Ok(())
}

fn clues(rows: &[Json], notation: &Notation, empty: &Json) -> Result<Vec<u8>, Phrase> {
    let spelt = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut clues = Vec::new();
    for (row, cells) in (1usize..).zip(rows) {
        let cells = cells.as_array().map_or(&[][..], Vec::as_slice);
        if cells.len() != rows.len() {
            return Err(phrase!("read.rowLength", row = row, cells = cells.len(), size = rows.len()));
        }
        for (column, cell) in (1usize..).zip(cells) {
            let symbol = spelt(if cell.is_object() { &cell["given"] } else { cell });
            let is_blank = ["0", "", "null", "."].contains(&symbol.as_str()) || symbol == spelt(empty);
            let digit = notation.digit(&symbol).or(is_blank.then_some(0));
            clues.push(digit.ok_or_else(|| phrase!("read.garbled", row = row, column = column))?);
        }
    }
    Ok(clues)
}

/// Those of a cage or a zone: listed, or as a rectangle's two corners.
fn cells(group: &Json, board: Board) -> Option<Vec<usize>> {
    let cell = |column: usize, row: usize| board.cell_at((row as i32 - 1, column as i32 - 1));
    let numbers = |list: &Json| list.as_array()?.iter().map(whole_number).collect::<Option<Vec<usize>>>();
    if let Some(&[left, top, right, bottom]) = numbers(&group["rect"]).as_deref() {
        return (top..=bottom).flat_map(|row| (left..=right).map(move |column| cell(column, row))).collect();
    }
    let listed = |pair: &Json| if let [column, row] = numbers(pair)?[..] { cell(column, row) } else { None };
    group["cells"].as_array()?.iter().map(listed).collect()
}
