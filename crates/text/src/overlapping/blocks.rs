//! A samurai as five 9×9 grids, one under the other. Programs differ in their order, which the shared boxes tell.

use ninefold_model::general::{Arrangement, Board, General, Stencil};

use super::row::{self, Row};
use crate::{Layout, Record, symbols::is_clue};

pub(crate) const GRIDS: usize = 5;
/// Where the centre comes among the corners in reading order.
const CENTRE: usize = 2;
/// If one shared box is not the same in its two grids, the others must have this many clues.
const FEWEST_SHARED_CLUES: usize = 3;

/// It is `None` if the text is five puzzles that have nothing to do with each other.
pub(crate) fn read(text: &str, first_line: usize) -> Option<Record> {
    let is_batch = text.trim_start().lines().next()?.trim() == "5";
    let row_in = |(line, number)| row::cut(line, number)?.pop().filter(|row| row.width() == 9 && row.list.is_none());
    let rows = Vec::from_iter(text.lines().zip(first_line..).map(row_in));
    let symbols = rows.iter().flatten().flat_map(Row::symbols);
    let digits = Vec::from_iter(symbols.map(|symbol| if is_clue(symbol) { symbol - b'0' } else { 0 }));
    let order = order(&digits).filter(|_| !is_batch)?;
    let board = Board::overlapping(Arrangement::SAMURAI);
    let mut grids = [(0, 0); GRIDS];
    order.into_iter().zip(board.grids()).for_each(|(block, grid)| grids[block] = grid);
    let cells = grids.map(|(top, left)| board.block(top, left, 9, 9)).concat();

    let mut puzzle = General::blank(board);
    for (at, (&cell, &digit)) in cells.iter().zip(&digits).enumerate().filter(|(_, (_, digit))| **digit > 0) {
        if ![0, digit].contains(&puzzle.clues[cell]) {
            let line = rows.iter().flatten().nth(at / 9)?.line;
            return Some(Record::fault(line, phrase!("read.sharedCell", cell = board.name(cell))));
        }
        puzzle.clues[cell] = digit;
    }
    let (mut stencil, mut cells) = (Stencil::default(), cells.into_iter());
    for (line, row) in text.lines().zip(&rows) {
        match row {
            Some(row) => row.cut_into(&mut stencil, &mut || cells.next()),
            None => stencil.text.extend([line, "\n"]),
        }
    }
    puzzle.about.stencil = Some(stencil);
    Some(Record::general(rows.iter().flatten().next()?.line, Layout::Own, Ok(puzzle)))
}

/// The block that each of the board's grids is, if these are the digits of five that share their boxes.
pub(crate) fn order(digits: &[u8]) -> Option<[usize; GRIDS]> {
    if digits.len() != GRIDS * 81 || digits.chunks(81).any(|block| block.iter().all(|&digit| digit == 0)) {
        return None;
    }
    let mut best = None;
    let mut fewest_unlike = GRIDS;
    // Each way to give the blocks to the grids. Those that keep the outer four in reading order come first.
    for number in 0..GRIDS.pow(5) {
        let order = [number / 625, number / 125 % 5, number % 5, number / 25 % 5, number / 5 % 5];
        if order.iter().fold(0, |blocks, block| blocks | 1 << block) != 0b11111 {
            continue;
        }
        let (unlike_boxes, shared_clues) = agreement(digits, order);
        if unlike_boxes < fewest_unlike {
            fewest_unlike = unlike_boxes;
            best = (unlike_boxes <= usize::from(shared_clues >= FEWEST_SHARED_CLUES)).then_some(order);
        }
    }
    best
}

/// How many of the centre's corner boxes are unlike their other copies, and how many clues the rest have.
fn agreement(digits: &[u8], order: [usize; GRIDS]) -> (usize, usize) {
    let (mut unlike_boxes, mut shared_clues) = (0, 0);
    // Where each shared box starts in the centre, and in its outer grid.
    for (outer, in_centre, in_outer) in [(0, 0, 60), (1, 6, 54), (3, 54, 6), (4, 60, 0)] {
        let (mut is_alike, mut clues) = (true, 0);
        for within in [0, 1, 2, 9, 10, 11, 18, 19, 20] {
            let digit = digits[order[CENTRE] * 81 + in_centre + within];
            is_alike &= digit == digits[order[outer] * 81 + in_outer + within];
            clues += usize::from(digit > 0);
        }
        if is_alike {
            shared_clues += clues;
        } else {
            unlike_boxes += 1;
        }
    }
    (unlike_boxes, shared_clues)
}
