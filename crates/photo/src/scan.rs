//! From what was seen of a lattice to what a caller is told.

use ninefold_model::{
    Puzzle, Verdict,
    general::{About, Board, General},
};
use serde::Serialize;

use crate::{
    evidence,
    geometry::Point,
    judge::{Judge, has_cages, is_classic},
    mesh::Mesh,
    reading::{self, Reading},
    rules::{self, Rules},
    sighting::BLANK,
    view::View,
};

/// A lattice with fewer digits than this share of its cells is a crossword or a chessboard, unless it has cages.
const FEWEST_DIGITS: f32 = 0.06;
/// With no lines to show that it is a grid, it takes this share of sure digits.
const FEWEST_UNRULED_DIGITS: f32 = 0.15;

/// What a picture shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Scan {
    /// The printed clues as 81 characters, or for any other kind of puzzle its f-puzzles JSON.
    pub puzzle: String,
    /// The handwritten digits, or in a screenshot the player's: a character for each cell, with A for 10.
    pub entries: String,
    /// The cells that a person should check. A cage's sum is in its first.
    pub doubts: Vec<usize>,
    /// The grid's corners as x and y in pixels, clockwise from its own top left.
    pub corners: [[i32; 2]; 4],
    /// That of the puzzle as it was read.
    pub verdict: Verdict,
    /// Not empty if the picture has markings that were not read, so that a rule may be missing.
    pub warnings: Vec<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub read: Puzzle,
    #[serde(skip)]
    pub(crate) mesh: Mesh,
}

impl Scan {
    /// There is none if the lattice is no Sudoku's.
    pub(crate) fn of(view: &View) -> Option<Self> {
        let rules = rules::read(view);
        let reading = read(view, &rules);
        // Many things are ruled in squares, but few in nine by nine.
        let is_sudoku = view.board().digits == Board::CLASSIC.digits
            || rules.is_divided
            || reading.verdict == Verdict::Unique && view.board().usual_box_height() > 1;
        // Some variants have no clues.
        let is_only_marked = rules.is_divided && view.lattice.is_ruled && rules.unread.matters(Verdict::Unique);
        if !is_sudoku || !(has_enough_digits(view, &reading) || is_only_marked) {
            return None;
        }

        let Reading { mut puzzle, entries, doubts, verdict } = reading;
        let has_unread = rules.unread.matters(verdict);
        if has_unread {
            puzzle.about.unread.push(About::UNREAD_MARKINGS.to_owned());
        }
        let symbol = |&digit: &u8| char::from_digit(digit.into(), 36).filter(|_| digit != BLANK).unwrap_or('.');
        let puzzle = puzzle.checked().ok()?;
        let is_plain = is_classic(&puzzle) && puzzle.about == About::default();
        Some(Self {
            puzzle: if is_plain { puzzle.line(&puzzle.clues) } else { ninefold_text::export_fpuzzles(&puzzle) },
            entries: String::from_iter(entries.iter().map(symbol)).to_ascii_uppercase(),
            doubts: doubts.iter().collect(),
            corners: view.lattice.mesh.corners().map(|Point { x, y }| [x.round() as i32, y.round() as i32]),
            verdict,
            warnings: Vec::from_iter(has_unread.then(|| phrase!("variant.unreadMarkings").to_string())),
            read: puzzle.into(),
            mesh: view.lattice.mesh.clone(),
        })
    }
}

fn read(view: &View, rules: &Rules) -> Reading {
    let read_under = |puzzle: &General| {
        let judge = Judge::new(puzzle);
        let evidence = evidence::weigh(view.sightings.clone(), &judge, view.lattice.mesh.pitch());
        let reading = reading::settle(&judge, &rules.other_sums, &evidence);
        Reading { doubts: reading.doubts | rules.doubts, ..reading }
    };
    let reading = read_under(&rules.puzzle);
    if rules.tinted == 0 || reading.verdict == Verdict::Unique {
        return reading;
    }
    let mut untinted = rules.puzzle.clone();
    untinted.rules.truncate(untinted.rules.len() - rules.tinted);
    Some(read_under(&untinted)).filter(|plainer| plainer.verdict == Verdict::Unique).unwrap_or(reading)
}

fn has_enough_digits(view: &View, Reading { puzzle, entries, doubts, .. }: &Reading) -> bool {
    let cells = puzzle.board.cells().count() as f32;
    let filled = Vec::from_iter(puzzle.board.cells().filter(|&cell| puzzle.clues[cell].max(entries[cell]) != BLANK));
    let sure = filled.iter().filter(|&&cell| !doubts.contains(cell)).count();
    if !view.lattice.is_ruled {
        return sure as f32 >= FEWEST_UNRULED_DIGITS * cells && 2 * sure > filled.len();
    }
    filled.len() as f32 >= (FEWEST_DIGITS * cells).max(3.0) || has_cages(puzzle)
}
