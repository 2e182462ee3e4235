//! A random solution for a grid of any size, and random regions that fit it.

use std::borrow::Cow;

use ninefold_engine::Rulebook;
use ninefold_model::general::{General, mask};

use super::random::Random;

const STIRS_PER_CELL: usize = 2;
const BENDS_PER_CELL: usize = 30;

pub(super) struct FullGrid {
    /// The rules, without any clue.
    pub puzzle: General,
    pub digits: Vec<u8>,
    /// That of each cell, while the regions are being bent.
    regions: Vec<Option<usize>>,
    /// The cells that share a row, a column or a diagonal with each cell. Regions are not among them, as they change.
    in_line: Vec<Vec<usize>>,
}

impl FullGrid {
    /// The search fills a grid in an orderly way, so it gets a random first row, and its result is stirred.
    pub fn random(blank: General, random: &mut Random) -> Option<Self> {
        let mut start = blank.start();
        let mut first_row = Vec::from_iter((1..=blank.board.digits).map(mask::of));
        random.shuffle(&mut first_row);
        blank.houses.rows[0].iter().zip(first_row).for_each(|(&cell, digit)| start[cell] = digit);
        let digits = ninefold_engine::count(&Rulebook::new(Cow::Borrowed(&blank)), &start, 1).0?;

        let regions = blank.houses.region_numbers(blank.board);
        let mut grid = Self { in_line: cells_in_line(&blank), puzzle: blank, digits, regions };
        for _ in 0..grid.digits.len() * STIRS_PER_CELL {
            grid.stir(random);
        }
        Some(grid)
    }

    /// Exchanges two digits in one cell, and then in every cell that would clash.
    fn stir(&mut self, random: &mut Random) {
        let first = random.below(self.digits.len());
        if !self.puzzle.board.has(first) {
            return;
        }
        let pair = [self.digits[first], random.below(self.puzzle.board.digits) as u8 + 1];
        let mut others = Vec::from_iter((0..self.digits.len()).filter(|&cell| pair.contains(&self.digits[cell])));
        let mut waiting = Vec::from_iter(others.extract_if(.., |&mut cell| cell == first));
        while let Some(cell) = waiting.pop() {
            self.digits[cell] = pair[0] + pair[1] - self.digits[cell];
            waiting.extend(others.extract_if(.., |&mut other| self.see_each_other(cell, other)));
        }
    }

    fn see_each_other(&self, cell: usize, other: usize) -> bool {
        self.regions[cell] == self.regions[other] || self.in_line[cell].contains(&other)
    }

    /// Fails if the regions end up as the boxes that they were.
    pub fn bend_regions(&mut self, random: &mut Random) -> Option<()> {
        for _ in 0..self.digits.len() * BENDS_PER_CELL {
            self.trade_cells(random);
            self.stir(random);
        }
        self.puzzle.set_regions(&self.regions).ok()?;
        self.puzzle.is_jigsaw().then_some(())
    }

    /// Two regions that trade cells with the same digit still have every digit. Both must stay in one piece.
    fn trade_cells(&mut self, random: &mut Random) {
        let board = self.puzzle.board;
        let regions = &mut self.regions;
        let cell = random.below(regions.len());
        let across = Vec::from_iter(board.neighbours(cell).filter(|&other| regions[other] != regions[cell]));
        let Some(&neighbour) = random.choose(&across) else { return };
        let is_partner =
            |&other: &usize| regions[other] == regions[neighbour] && self.digits[other] == self.digits[cell];
        let Some(partner) = board.cells().find(is_partner) else { return };
        if board.neighbours(partner).any(|other| regions[other] == regions[cell]) {
            regions.swap(cell, partner);
            if board.pieces(|one, other| regions[one] == regions[other]).len() > board.digits {
                regions.swap(cell, partner);
            }
        }
    }
}

fn cells_in_line(puzzle: &General) -> Vec<Vec<usize>> {
    let board = puzzle.board;
    let straight = puzzle.houses.rows.iter().chain(&puzzle.houses.columns).cloned();
    let mut in_line = vec![Vec::new(); puzzle.clues.len()];
    for line in straight.chain(puzzle.rules.iter().flat_map(|rule| rule.diagonal_lines(board))) {
        line.iter().for_each(|&cell| in_line[cell].extend(&line));
    }
    in_line
}
