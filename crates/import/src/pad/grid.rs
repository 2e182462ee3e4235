//! Finds the grid on a canvas that may be larger, with its houses, its clues and its solution.

use ninefold_model::{
    Phrase,
    general::{Arrangement, Board, General, Notation, Place, SIZES},
    sort_few,
};
use serde_json::{Value as Json, json};

use super::{
    notes::Notes,
    shapes::{self, LONGEST_SIDE},
};
use crate::{
    json::{list, text},
    trial,
};

pub struct Grid {
    pub puzzle: General,
    pub corner: Place,
    /// The rows and the columns of the canvas.
    pub canvas: Place,
    /// Overlays for the givens that are no digit of the grid.
    pub strays: Vec<Json>,
}

/// The first place of a square, and its side.
fn square_around(places: impl Iterator<Item = Place> + Clone) -> Option<(Place, usize)> {
    let (rows, columns) = (places.clone().map(|place| place.0), places.map(|place| place.1));
    let corner = (rows.clone().min()?, columns.clone().min()?);
    let side = rows.max()? - corner.0 + 1;
    let is_on_canvas = corner.0.min(corner.1) >= 0 && corner.0.max(corner.1) < LONGEST_SIDE as i32;
    let is_square = columns.max()? - corner.1 + 1 == side && SIZES.contains(&(side as usize));
    (is_on_canvas && is_square).then_some((corner, side as usize))
}

/// Boxes that cover just the cells of a layout are that layout, though nothing but prose can say so.
fn overlapping_board(regions: &[Vec<Place>]) -> Option<(Place, Board)> {
    let places = || regions.iter().filter(|cells| cells.len() > 1).flatten();
    let corner = (places().map(|place| place.0).min()?, places().map(|place| place.1).min()?);
    let arrangement = Arrangement::with_regions(regions, corner).filter(|_| corner.0.min(corner.1) >= 0)?;
    Some((corner, Board::overlapping(arrangement)))
}

pub fn read(json: &Json, notes: &Notes) -> Result<Grid, Phrase> {
    let rows = list(&json["cells"]);
    let (height, width) = (rows.len(), rows.iter().map(|row| list(row).len()).max().unwrap_or(0));
    let misshapen = || phrase!("read.shape", rows = height, columns = width);
    if height * width == 0 || height.max(width) > LONGEST_SIDE {
        return Err(misshapen());
    }
    let canvas = Vec::from_iter((0..height as i32).flat_map(|row| (0..width as i32).map(move |column| (row, column))));
    let answers = Some(Vec::from_iter(notes.first("solution").chars())).filter(|answers| answers.len() == canvas.len());
    let answer_at = |(row, column): Place| {
        let answer = answers.as_ref()?.get(row as usize * width + column as usize).filter(|_| column < width as i32)?;
        answer.is_alphanumeric().then_some(*answer)
    };
    let regions = Vec::from_iter(list(&json["regions"]).iter().map(|cells| shapes::places(cells, (0, 0))));
    let overlapping = overlapping_board(&regions);
    let by_regions = square_around(regions.iter().filter(|cells| cells.len() > 1).flatten().copied());
    let by_answers = || square_around(canvas.iter().copied().filter(|&place| answer_at(place).is_some()));
    let square = by_regions.or_else(by_answers).or_else(|| square_around(canvas.iter().copied()));
    let found = overlapping.or(square.map(|(corner, side)| (corner, Board::square(side))));
    let (corner, drawn) = found.unwrap_or(((0, 0), Board::square(height.max(width).max(*SIZES.start()))));
    let on_canvas = |(row, column): Place| (corner.0 + row, corner.1 + column);
    let mut symbols = Vec::from_iter(drawn.cells().filter_map(|cell| answer_at(on_canvas(drawn.place(cell)))));
    sort_few(&mut symbols, |&symbol| symbol);
    symbols.dedup();
    // A small grid may draw on all nine digits, and our boards have as many as their side.
    let highest = symbols.iter().filter_map(|symbol| symbol.to_digit(10)).max().unwrap_or(0) as usize;
    let board = if symbols.len() == drawn.digits || highest <= drawn.digits { drawn } else { Board::square(highest) };
    let size = board.digits;
    if !SIZES.contains(&size) {
        return Err(misshapen());
    }
    let mut puzzle = General::blank(board);
    let own_symbols = Notation::of(symbols.iter().map(char::to_string).collect(), size);
    puzzle.about.notation = own_symbols.filter(|notation| *notation != Notation::numbers(size));
    let notation = puzzle.notation().into_owned();
    let digit_at = |place| answer_at(place).and_then(|answer| notation.digit(&answer.to_string())).unwrap_or(0);
    let answers = Vec::from_iter((0..board.area()).map(|cell| digit_at(on_canvas(board.place(cell)))));
    puzzle.about.solution = Some(puzzle.fitted(&answers)).filter(|digits| digits.iter().any(|&digit| digit > 0));
    let strays = set_clues(rows, &canvas, corner, &mut puzzle);
    set_regions(&regions, corner, &mut puzzle);
    let breaks_houses = puzzle.about.solution.as_ref().is_some_and(|digits| !trial::admits(&puzzle, digits));
    let lacks_lines = notes.is_on("norowcol") && overlapping.is_none();
    if found.is_none() || board != drawn || lacks_lines || breaks_houses {
        trial::set_free(&mut puzzle);
    }
    Ok(Grid { puzzle, corner, canvas: (height as i32, width as i32), strays })
}

fn set_clues(rows: &[Json], canvas: &[Place], corner: Place, puzzle: &mut General) -> Vec<Json> {
    let notation = puzzle.notation().into_owned();
    let mut strays = Vec::new();
    for &(row, column) in canvas {
        let fields = &rows[row as usize][column as usize];
        let value = text(&fields["value"]);
        let marks = String::from_iter(list(&fields["pencilMarks"]).iter().map(text));
        let centre = [f64::from(row) + 0.5, f64::from(column) + 0.5];
        match puzzle.board.cell_at((row - corner.0, column - corner.1)).zip(notation.digit(&value)) {
            Some((cell, digit)) => puzzle.clues[cell] = digit,
            None if !value.is_empty() => strays.push(json!({ "center": centre, "text": value, "fontSize": 36 })),
            None if !marks.is_empty() => strays.push(json!({ "center": centre, "text": marks, "fontSize": 16 })),
            None => {}
        }
    }
    strays
}

/// Only a region with a cell for each digit is a house.
fn set_regions(regions: &[Vec<Place>], (top, left): Place, puzzle: &mut General) {
    let board = puzzle.board;
    let mut labels = vec![None; board.area()];
    for (number, places) in regions.iter().enumerate().filter(|(_, places)| places.len() == board.digits) {
        let cells = places.iter().filter_map(|&(row, column)| board.cell_at((row - top, column - left)));
        cells.for_each(|cell| labels[cell] = Some(number));
    }
    if puzzle.set_regions(&labels).is_err() {
        puzzle.houses.regions.clear();
    }
}
