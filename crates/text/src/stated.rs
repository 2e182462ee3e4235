//! The solution that a text states beside its puzzle. If the rules as read do not give it, some rule was missed.

use ninefold_kernel::Kernel;
use ninefold_model::{Puzzle, Verdict, general::General};

use crate::{Record, ledger::completes};

/// The puzzle keeps the solution, for the warning that it differs. A classic one that it settles needs none.
pub(crate) fn with_solution(record: Record, solution: &Record) -> Record {
    let digits = solution.clues();
    let is_settled = |puzzle: &Puzzle| {
        let (Some(classic), Ok(Puzzle::Classic(full, _))) = (puzzle.classic(), &solution.puzzle) else { return false };
        [full.clues, classic.clues]
            .into_iter()
            .all(|clues| Kernel::default().check_clues(clues).verdict() == Verdict::Unique)
    };
    if !completes(&digits, &record.clues(), 0) || record.puzzle.as_ref().is_ok_and(is_settled) {
        return record;
    }
    record.amended(|puzzle| {
        let digits = puzzle.fitted(&digits);
        turn_boxes(puzzle, &digits);
        puzzle.about.solution = Some(digits);
        Ok(())
    })
}

/// Boxes lie the other way if the solution fits only so.
fn turn_boxes(puzzle: &mut General, solution: &[u8]) {
    let Some(height) = puzzle.box_height().filter(|&height| height > 1) else { return };
    let fits = |boxes: &[Vec<usize>]| {
        let digits = |cells: &Vec<usize>| cells.iter().fold(0_u32, |digits, &cell| digits | 1 << solution[cell]);
        boxes.iter().all(|cells| digits(cells).count_ones() as usize == cells.len())
    };
    let turned = puzzle.board.boxes(puzzle.board.digits / height);
    if !fits(&puzzle.houses.regions) && fits(&turned) {
        puzzle.houses.regions = turned;
    }
}
