//! Arrays of cells in JSON. Their rows are read like any others, so this only tells the shapes apart.

use ninefold_kernel::Kernel;
use ninefold_model::{
    Puzzle, Verdict,
    general::Arrangement,
    grid::{Cell, Classic},
};
use serde_json::Value;

use crate::{Record, scanner::read_part};

/// A longer string is a puzzle or a remark, and no row of one.
const LONGEST_ROW: usize = 25;
/// An array with this many commas is near enough to a grid for its faults to be reported.
const MANY_COMMAS: usize = 60;
/// No array of 81 cells has more bytes, however it is indented.
const LONGEST_BOARD: usize = 1 << 13;

pub(super) fn has_only_cells(array: &str) -> bool {
    let mut strings = array.split('"').skip(1).step_by(2);
    !array.contains('{')
        && strings.all(|string| string.len() <= LONGEST_ROW || is_spaced_row(string) || is_overlapping_row(string))
}

fn is_overlapping_row(text: &str) -> bool {
    // 36 cells are a whole small grid.
    let is_small_grid = text.len() == 36 && !text.contains(' ');
    text.len() <= Arrangement::LONGEST_SIDE && !is_small_grid && !text.contains(char::is_alphabetic)
}

fn is_spaced_row(text: &str) -> bool {
    text.len() < 3 * LONGEST_ROW && text.split([' ', ',']).all(|cell| cell.len() <= 2)
}

pub(super) fn is_large(array: &str) -> bool {
    array.matches(',').count() >= MANY_COMMAS
}

fn depth(array: &str) -> usize {
    array.bytes().filter(|byte| !byte.is_ascii_whitespace()).take_while(|&byte| byte == b'[').count()
}

/// Arrays of rows, or `null`, three deep.
pub(super) fn is_list_of_boards(array: &str) -> bool {
    let start: String = array.chars().filter(|c| !c.is_whitespace()).take(8).collect();
    let first_board =
        array.split_inclusive(']').take_while(|part| part.trim() != "]").map(|part| part.matches(',').count());
    // Three rows in brackets are a band, and cells in brackets are pencil marks.
    start.starts_with("[null,[[") || depth(array) >= 3 && (MANY_COMMAS..).contains(&first_board.sum())
}

fn shape(value: &Value) -> Vec<usize> {
    let Some(items) = value.as_array() else { return Vec::new() };
    [items.len()].into_iter().chain(items.first().map(shape).unwrap_or_default()).collect()
}

/// Whether 81 cells stand in threes, which may be the rows of boxes or the thirds of rows.
pub(super) fn is_in_boxes(array: &str) -> bool {
    let shape = || serde_json::from_str(array).map(|value| shape(&value)).unwrap_or_default();
    depth(array) >= 3 && array.len() < LONGEST_BOARD && matches!(shape()[..], [3, 3, 3, 3] | [9, 3, 3])
}

/// Takes the order that gives a solution, if only one does.
pub(super) fn read_boxes(array: &str, line: usize) -> Record {
    let cells = format!("[{}]", array.replace(['[', ']', '\n', ' '], ""));
    let Some(mut record) = read_part(&cells, line).pop() else { return Record::fault(line, phrase!("read.boxOrder")) };
    let Ok(Puzzle::Classic(by_rows, _)) = &record.puzzle else { return record };
    let mut by_boxes = by_rows.clone();
    for cell in Cell::all() {
        let (box_number, place) = (cell.row(), cell.column());
        by_boxes.clues[Cell::at(box_number / 3 * 3 + place / 3, box_number % 3 * 3 + place % 3)] = by_rows.clues[cell];
    }
    let is_solvable = |puzzle: &Classic| Kernel::default().check_clues(puzzle.clues).verdict() != Verdict::None;
    match (is_solvable(by_rows), is_solvable(&by_boxes)) {
        (true, false) => {}
        (false, true) => record.puzzle = Ok(by_boxes.into()),
        _ => return Record::fault(line, phrase!("read.boxOrder")),
    }
    record
}

/// Whether it starts like `[{"x": 0, "y": 0, "value": 9}` or `[[{"value": 9}`.
pub(super) fn lists_cells_as_objects(array: &str) -> bool {
    const FEWEST_CELLS: usize = 16;
    let first = array.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let first = &first[..first.floor_char_boundary(LONGEST_BOARD)];
    let Some(Ok(Value::Object(fields))) = serde_json::Deserializer::from_str(first).into_iter().next() else {
        return false;
    };
    let is_digit = |name: &&str| fields.get(*name).is_some_and(|value| value.is_null() || value.to_string().len() <= 3);
    ["value", "digit", "number", "val", "v"].iter().any(is_digit) && array.matches('{').count() >= FEWEST_CELLS
}

/// Whether it has lists of lists, or names such as `r1c2`.
pub(super) fn may_name_cells(value: &str) -> bool {
    let is_name = |five: &[u8]| matches!(five, [b'"', b'R' | b'r', b'1'..=b'9', b'C' | b'c', b'1'..=b'9']);
    // A string may hold JSON.
    value.trim_start_matches('"').starts_with('[')
        && (depth(value) >= 2 || value.contains("\"cells") || value.as_bytes().windows(5).any(is_name))
}
