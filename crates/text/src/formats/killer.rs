//! A killer on one line, as forums post it.

use ninefold_model::{
    Phrase,
    general::{Board, General, Rule},
};

use crate::numbers::in_base_62;

const BOARD: Board = Board::CLASSIC;
/// A line with fewer is a classic one with a slip in it.
const FEWEST_POINTERS: usize = 20;

/// `3x3::k:`, then 256 times the sum plus the cage's number for each cell. A `d` after `3x3:` adds the diagonals.
pub(super) fn read_colons(line: &str) -> Option<Result<General, Phrase>> {
    let (flags, cells) = line.strip_prefix("3x3:")?.split_once(":k:")?;
    let numbers: Result<Vec<usize>, _> = cells.split_terminator(':').map(|number| number.trim().parse()).collect();
    let numbers = match numbers {
        Ok(numbers) if numbers.len() == 81 && matches!(flags, "" | "d") => numbers,
        _ => return Some(Err(phrase!("read.killerLine", cells = cells.split_terminator(':').count()))),
    };
    let mut puzzle = General::plain(9, vec![0; 81]);
    for (first, &number) in numbers.iter().enumerate().filter(|&(_, number)| number / 256 > 0) {
        if !numbers[..first].contains(&number) {
            puzzle
                .rules
                .push(Rule::cage(BOARD.cells().filter(|&cell| numbers[cell] == number).collect(), number / 256));
        }
    }
    puzzle.rules.extend(Rule::diagonals().into_iter().filter(|_| flags == "d"));
    Some(puzzle.checked())
}

/// One cell of each cage has its sum as one character, and the others point the way to it.
pub(super) fn read_pointers(line: &str) -> Option<Result<General, Phrase>> {
    let cells = line.as_bytes();
    if cells.len() != 81 || cells.iter().filter(|byte| b"<^>v".contains(byte)).count() < FEWEST_POINTERS {
        return None;
    }
    let heads: Result<Vec<usize>, Phrase> = BOARD.cells().map(|cell| head_of(cell, cells)).collect();
    Some(heads.and_then(|heads| {
        let mut puzzle = General::plain(9, vec![0; 81]);
        for (head, sum) in BOARD.cells().filter_map(|cell| Some((cell, sum_of(cells[cell])?))) {
            puzzle.rules.extend(
                (sum > 0).then(|| Rule::cage(BOARD.cells().filter(|&cell| heads[cell] == head).collect(), sum)),
            );
        }
        puzzle.checked()
    }))
}

fn sum_of(byte: u8) -> Option<usize> {
    in_base_62(byte).filter(|&sum| sum <= 45).map(usize::from)
}

fn head_of(start: usize, cells: &[u8]) -> Result<usize, Phrase> {
    let next = |&cell: &usize| {
        let place = b"`^'< >,v.".iter().position(|&pointer| pointer == cells[cell])? as i32;
        BOARD.moved(cell, (place / 3 - 1, place % 3 - 1))
    };
    let head = std::iter::successors(Some(start), next).take(cells.len()).find(|&cell| sum_of(cells[cell]).is_some());
    head.ok_or_else(|| phrase!("read.pointer", cell = BOARD.name(start)))
}

/// `sums` has a number for each cell of the grid, which is 0 in all but one of a cage's.
pub(super) fn cage_with_one_sum(cells: Vec<usize>, sums: &[usize], board: Board) -> Result<Rule, Phrase> {
    match Vec::from_iter(cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0))[..] {
        [sum] => Ok(Rule::cage(cells, sum)),
        ref others => Err(phrase!("read.cageSums", cell = board.name(cells[0]), sums = others.len())),
    }
}
