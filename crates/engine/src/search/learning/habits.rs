//! Where a learner guesses, and which digit it tries.
//!
//! To give each cell the digit that it last had mends a nearly full grid, and so finds one of many solutions soonest.
//! But it slows the proof that there are no more, so every other spell goes without.

use ninefold_model::general::{
    Board,
    mask::{self, Mask},
};

use crate::{propagators::domains::Change, search::blame::Guess};

/// Each dead end weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.02;
/// Past this weight all blame is scaled down, long before a float would overflow.
const HEAVIEST: f32 = 1e20;

pub(super) struct Habits {
    blame: Vec<f32>,
    /// That of the next dead end.
    weight: f32,
    last_digits: Vec<Mask>,
    uses_last_digits: bool,
}

impl Habits {
    /// At first the digits are those of the simplest full grid, in which each row is the first one shifted.
    pub fn new(board: Board, blame: &[f32]) -> Self {
        let (size, height) = (board.digits, board.usual_box_height());
        let shift = |row: usize| row % height * (size / height) + row / height;
        let digit = |cell: usize| mask::of((shift(cell / board.width) + cell % board.width) % size + 1);
        let weight = blame.iter().copied().fold(0.0, f32::max);
        Self {
            blame: blame.to_vec(),
            weight,
            last_digits: (0..board.area()).map(digit).collect(),
            uses_last_digits: true,
        }
    }

    pub fn change(&mut self) {
        self.uses_last_digits = !self.uses_last_digits;
    }

    #[inline]
    pub fn note(&mut self, Change { cell, digits, .. }: Change) {
        if mask::is_settled(digits) {
            self.last_digits[cell] = digits;
        }
    }

    /// For the cells that had a part in a dead end.
    pub fn blame(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.blame[cell] += self.weight);
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.weight).max(1.0 / HEAVIEST));
            self.weight = 1.0;
        }
    }

    /// The cell with the most blame for each digit that it has left. None if every cell is settled.
    pub fn choose(&self, domains: &[Mask]) -> Option<Guess> {
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, (&digits, &blame)) in domains.iter().zip(&self.blame).enumerate() {
            if !mask::is_settled(digits) && blame > best_score * digits.count_ones() as f32 {
                (best, best_score) = (Some(cell), blame / digits.count_ones() as f32);
            }
        }
        let cell = best?;
        let last = self.last_digits[cell] & domains[cell];
        let digit = if self.uses_last_digits && last != 0 { last } else { mask::of(mask::lowest(domains[cell])) };
        Some(Guess { cell, digit })
    }
}
