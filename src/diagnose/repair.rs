//! Tries every single change to the clues.

use serde::Serialize;

use super::likelihood;
use crate::{
    Phrase, Verdict,
    grid::{Candidate, Cell, Digit, FEWEST_CLUES, Grid, Puzzle},
    search::Solver,
};

/// What a repair does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RepairKind {
    /// Gives a clue another digit.
    Change,
    /// Moves a clue one cell up, down, left or right.
    Move,
    /// Takes a clue away.
    Remove,
    /// Fills a blank.
    Add,
}

/// One change that makes a puzzle proper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// What it does.
    pub kind: RepairKind,
    /// The cell to check. For a move, the cell that the clue goes to follows.
    pub cells: Vec<Cell>,
    /// The digit that is written, moved or removed.
    pub digit: Digit,
    /// The repaired clues.
    pub puzzle: Grid,
    /// The advice in words. It serialises as `text` and `phrase`.
    #[serde(flatten, serialize_with = "Phrase::serialize_with_text")]
    pub phrase: Phrase,
}

/// A change that is yet to be tried.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    pub kind: RepairKind,
    pub from: Cell,
    pub to: Cell,
    pub digit: Digit,
}

impl Edit {
    pub fn apply(self, mut clues: Grid) -> Grid {
        clues[self.from] = None;
        clues[self.to] = (self.kind != RepairKind::Remove).then_some(self.digit);
        clues
    }

    fn describe(self, clues: Grid) -> Repair {
        let Self { kind, from: cell, to, digit } = self;
        let phrase = match kind {
            // English says "an 8".
            RepairKind::Change | RepairKind::Add => {
                phrase!("repair.write", cell = cell, digit = digit, eight = u64::from(digit.get() == 8))
            }
            RepairKind::Move => phrase!("repair.move", cell = cell, digit = digit, to = to),
            RepairKind::Remove => phrase!("repair.remove", cell = cell, digit = digit),
        };
        let cells = if cell == to { vec![cell] } else { vec![cell, to] };
        Repair { kind, cells, digit, puzzle: self.apply(clues), phrase }
    }
}

/// The repairs of an improper puzzle, likeliest first.
pub(super) fn all(puzzle: &Puzzle, verdict: Verdict) -> Vec<Repair> {
    let clues = puzzle.clues;
    if puzzle.marks.is_none() && clues.filled().count() + 1 < FEWEST_CLUES {
        return Vec::new();
    }
    let count = |edits: &[Edit], limit| {
        let edited = edits.iter().map(|edit| Puzzle { clues: edit.apply(clues), marks: puzzle.marks.clone() });
        Solver::default().count(&edited.collect::<Vec<_>>(), limit)
    };
    let at = |kind, Candidate { cell, digit }| Edit { kind, from: cell, to: cell, digit };

    // If the puzzle has no solution even without a clue, nothing done to that clue can help.
    let removals: Vec<Edit> = clues.filled().map(|clue| at(RepairKind::Remove, clue)).collect();
    let mut edits = Vec::new();
    for (&removal, _) in removals.iter().zip(count(&removals, 1)).filter(|(_, found)| found.count > 0) {
        let other_digits = Digit::all().filter(|&digit| digit != removal.digit);
        let free_neighbours = neighbours(removal.from).filter(|&to| clues[to].is_none());
        edits.push(removal);
        edits.extend(other_digits.map(|digit| Edit { kind: RepairKind::Change, digit, ..removal }));
        edits.extend(free_neighbours.map(|to| Edit { kind: RepairKind::Move, to, ..removal }));
    }
    if verdict == Verdict::Multiple {
        let allowed = puzzle.allowed();
        for cell in Cell::all().filter(|&cell| clues[cell].is_none()) {
            edits.extend(allowed[cell].iter().map(|digit| at(RepairKind::Add, Candidate { cell, digit })));
        }
    }

    // An insertion sort, because the library's is large for a page to load.
    let mut ranked: Vec<(u32, Edit)> = Vec::new();
    for (&edit, found) in edits.iter().zip(count(&edits, 2)).filter(|(_, found)| found.count == 1) {
        let odds = likelihood::odds(&clues, edit, found.guesses == 0);
        ranked.insert(ranked.partition_point(|&(other, _)| other >= odds), (odds, edit));
    }
    ranked.into_iter().map(|(_, edit)| edit.describe(clues)).collect()
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |other| other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) == 1)
}
