//! Reads the rules of one kind, by its form.

use ninefold_model::{
    Phrase,
    general::{Board, Form, General, Kind, Place, Rule},
};
use serde_json::Value as Json;

use super::{
    drawings,
    values::{place_named, whole_number},
};
use crate::field_names::{bad, excerpt};

/// A longer number than this in an arrow's bulb is more than any line adds up to.
const LONGEST_BULB: usize = 4;

pub(super) fn read(kind: Kind, json: &Json, puzzle: &mut General) -> Result<(), Phrase> {
    let is_on = match (kind.form(), &json[kind.key()]) {
        (Form::Negative(word), _) => {
            json["negative"].as_array().is_some_and(|words| words.iter().any(|each| each == word))
        }
        (_, Json::Null) => false,
        (Form::Switch, value) => value.as_bool().ok_or_else(|| bad(kind.key()))?,
        (_, value) => {
            for (number, entry) in (1usize..).zip(value.as_array().ok_or_else(|| bad(kind.key()))?) {
                let named =
                    |cause: Phrase| phrase!("read.badRule", key = kind.key().to_owned(), n = number, cause = cause);
                match rules_in(kind, entry, puzzle.board) {
                    Ok(rules) => puzzle.rules.extend(rules),
                    // With prose, a dot on the rim or a cage with another label may be a rule of the setter's own.
                    Err(fault)
                        if json["ruleset"].is_string() && (kind == Kind::Cage || matches!(fault, Fault::OnTheRim)) =>
                    {
                        puzzle.about.drawings.push(drawings::read(kind.key(), entry))
                    }
                    Err(Fault::OnTheRim) => {
                        return Err(named(phrase!("read.noCell", name = excerpt(&entry["cells"].to_string()))));
                    }
                    Err(Fault::Bad(cause)) => return Err(named(cause)),
                }
            }
            false
        }
    };
    puzzle.rules.extend(is_on.then(|| Rule::new(kind, Vec::new())));
    Ok(())
}

enum Fault {
    /// A dot lies outside the grid.
    OnTheRim,
    Bad(Phrase),
}

fn place(name: &Json) -> Result<Place, Fault> {
    name.as_str().and_then(place_named).ok_or_else(|| no_cell(name))
}

fn no_cell(name: &Json) -> Fault {
    Fault::Bad(phrase!("read.noCell", name = excerpt(name.as_str().unwrap_or(&name.to_string()))))
}

fn cells(names: &Json, board: Board) -> Result<Vec<usize>, Fault> {
    let names = names.as_array().filter(|names| !names.is_empty()).ok_or(Fault::Bad(phrase!("read.noCells")))?;
    names.iter().map(|name| board.cell_at(place(name)?).ok_or_else(|| no_cell(name))).collect()
}

fn exactly(count: usize, cells: Vec<usize>) -> Result<Vec<usize>, Fault> {
    if cells.len() != count {
        return Err(Fault::Bad(phrase!("read.ruleCells", found = cells.len(), cells = count)));
    }
    Ok(cells)
}

/// A blank one is none.
fn value(json: &Json) -> Result<Option<usize>, Fault> {
    if json.is_null() || json.as_str().is_some_and(|text| text.trim().is_empty()) {
        return Ok(None);
    }
    whole_number(json).map(Some).ok_or_else(|| not_a_number(json))
}

fn not_a_number(json: &Json) -> Fault {
    Fault::Bad(phrase!("read.badValue", value = excerpt(json.as_str().unwrap_or(&json.to_string()))))
}

fn is_on_rim((row, column): Place, board: Board) -> bool {
    let is_within = |at: i32, length: usize| (-1..=length as i32).contains(&at);
    is_within(row, board.height) && is_within(column, board.width) && board.cell_at((row, column)).is_none()
}

fn rules_in(kind: Kind, entry: &Json, board: Board) -> Result<Vec<Rule>, Fault> {
    let listed = |field: &str| cells(&entry[field], board);
    let lines = || -> Result<Vec<Vec<usize>>, Fault> {
        let lines = entry["lines"].as_array().ok_or(Fault::Bad(phrase!("read.noCells")))?;
        lines
            .iter()
            .filter(|line| line.as_array().is_none_or(|cells| !cells.is_empty()))
            .map(|line| cells(line, board))
            .collect()
    };
    let rule = |cells| Rule::new(kind, cells);
    let valued = |cells| Ok(Rule { value: value(&entry["value"])?, ..rule(cells) });
    let touches_rim = |names: &Vec<Json>| names.iter().any(|name| place(name).is_ok_and(|at| is_on_rim(at, board)));
    Ok(vec![match kind.form() {
        Form::Switch | Form::Negative(_) => unreachable!("these have no entries"),
        Form::Number => {
            Rule { value: Some(value(&entry["value"])?.ok_or_else(|| not_a_number(entry))?), ..rule(Vec::new()) }
        }
        Form::Tally => {
            let digits = entry["value"].as_str().and_then(Rule::tally).ok_or_else(|| not_a_number(&entry["value"]))?;
            Rule { digits, ..rule(listed("cells")?) }
        }
        Form::Cell => rule(cells(&Json::Array(vec![entry["cell"].clone()]), board)?),
        Form::Cells => {
            let group: Rule = valued(listed("cells")?)?;
            Rule { value: group.value.filter(|&sum| sum > 0), ..group }
        }
        Form::Dot if entry["cells"].as_array().is_some_and(touches_rim) => return Err(Fault::OnTheRim),
        Form::Dot => valued(exactly(2, listed("cells")?)?)?,
        Form::Letter => {
            let value = match entry["value"].as_str().unwrap_or_default().trim() {
                "X" | "x" => Some(10),
                "V" | "v" => Some(5),
                "" => None,
                _ => return Err(not_a_number(&entry["value"])),
            };
            Rule { value, ..rule(exactly(2, listed("cells")?)?) }
        }
        Form::Quadruple => {
            let values = entry["values"].as_array().map_or(&[][..], Vec::as_slice);
            let digit = |json: &Json| {
                whole_number(json).filter(|digit| (1..=board.digits).contains(digit) && values.len() <= 4)
            };
            let digits =
                values.iter().map(digit).collect::<Option<_>>().ok_or_else(|| not_a_number(&entry["values"]))?;
            Rule { digits, ..rule(exactly(4, listed("cells")?)?) }
        }
        Form::Clone => {
            let cells = listed("cells")?;
            Rule { others: exactly(cells.len(), listed("cloneCells")?)?, ..rule(cells) }
        }
        Form::Lines => return lines()?.into_iter().map(valued).collect(),
        Form::Arrow => {
            let bulb = listed("cells")?;
            let bulb = exactly(bulb.len().min(LONGEST_BULB), bulb)?;
            let mut lines = lines()?;
            lines.extend(lines.is_empty().then(|| vec![bulb[0]]));
            return Ok(lines.into_iter().map(|line| Rule { others: bulb.clone(), ..rule(line) }).collect());
        }
        Form::Rim | Form::RimDiagonal => {
            let rim = Some(place(&entry["cell"])?).filter(|&at| is_on_rim(at, board));
            let cells = rim.and_then(|at| match kind.form() {
                Form::Rim => Some(Rule::from_rim(kind, at, board)?.cells),
                _ => Some(board.ray(at, diagonal_step(at, entry)?)),
            });
            let cells = cells.filter(|cells| !cells.is_empty()).ok_or(Fault::Bad(phrase!("read.notOnRim")))?;
            Rule { rim, ..valued(cells)? }
        }
    }])
}

fn diagonal_step((row, column): Place, entry: &Json) -> Option<Place> {
    let first = place_named(entry["cells"][0].as_str().unwrap_or_default());
    match entry["direction"].as_str() {
        Some("UL") => Some((-1, -1)),
        Some("UR") => Some((-1, 1)),
        Some("DL") => Some((1, -1)),
        Some("DR") => Some((1, 1)),
        _ => first.map(|to| (to.0 - row, to.1 - column)).filter(|(down, right)| (down * right).abs() == 1),
    }
}
