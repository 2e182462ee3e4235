//! What must be the same for both kinds of puzzle, in the crate. `tests/browser/one-path.spec.js` has the other ways in.

use ninefold::{ErrorCode, Verdict, batch, grid::Cells, text, variants};
use serde_json::json;

use crate::{as_fpuzzles, check, puzzle, support::*};

#[test]
fn prose_and_shading_leave_a_puzzle_classic() {
    let mut noted = as_fpuzzles(CLASSIC);
    noted["ruleset"] = "Normal sudoku rules apply.".into();
    noted["grid"][0][2]["c"] = "#FF0000".into();
    let noted = noted.to_string();
    assert_eq!(ninefold::rate(&noted), ninefold::rate(CLASSIC));
    assert_eq!(ninefold::diagnose(&noted, 9), ninefold::diagnose(CLASSIC, 9));
    assert_eq!(ninefold::count(&noted, 9)[0].warnings.as_ref().map(Vec::len), Some(1));
}

#[test]
fn a_change_to_a_records_puzzle_is_what_gets_answered() {
    let mut records = text::read(&as_fpuzzles(CLASSIC).to_string());
    records[0].puzzle = Ok(grid(UNSOLVABLE).into());
    assert_eq!([batch::check(&records)[0].verdict, variants::check(&records[0]).verdict], [Verdict::None; 2]);
}

#[test]
fn an_error_names_classic_cells_only_in_a_grid_of_nine() {
    let error_in = |size: usize| {
        let mut puzzle = puzzle(size, json!({ "antiking": true }));
        puzzle["grid"][1][0] = json!({ "value": 1, "given": true });
        puzzle["grid"][1][1] = puzzle["grid"][1][0].clone();
        check(&puzzle.to_string()).error.unwrap()
    };
    let (six, nine) = (error_in(6), error_in(9));
    assert_eq!((six.code(), six.cells(), six.cell_indexes()), (ErrorCode::Conflict, Cells::NONE, &[6, 7][..]));
    assert_eq!(nine.cells(), Cells::from(cell("r2c1")) | cell("r2c2"));
}

#[test]
fn a_cell_with_no_mark_stays_so_in_f_puzzles() {
    let marks = format!("{}{}", ".".repeat(9), "123456789".repeat(80));
    assert_eq!([check(&marks).verdict, check(&as_fpuzzles(&marks).to_string()).verdict], [Verdict::None; 2]);
}
