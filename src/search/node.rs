use fearless_simd::{prelude::*, u8x16, u16x8};

use crate::grid::{Candidate, Cell, Digit, Digits, Grid, Puzzle};

/// The candidates of one search outside its lane: a mask for each cell, then zeros up to a whole
/// number of the widest vectors.
#[derive(Clone, Copy)]
pub(super) struct Node(pub [u16; 96]);

impl Node {
    pub const EMPTY: Self = Self([0; 96]);

    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, puzzle: &Puzzle) {
        if puzzle.marks.is_some() {
            return self.0[..81].copy_from_slice(&puzzle.allowed().0.map(Digits::bits));
        }
        // Looks up the low and high bytes of sixteen masks at once. A blank is 0, and allows all nine.
        let low = u8x16::simd_from(simd, [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        let high = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        let values = puzzle.clues.values();
        for at in [0, 16, 32, 48, 64, 65] {
            let clues = u8x16::from_slice(simd, &values[at..at + 16]);
            let (first, second) =
                low.swizzle_dyn_within_blocks(clues).interleave(high.swizzle_dyn_within_blocks(clues));
            first.bitcast::<u16x8<S>>().store_slice(&mut self.0[at..at + 8]);
            second.bitcast::<u16x8<S>>().store_slice(&mut self.0[at + 8..at + 16]);
        }
    }

    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.0[cell.index()])
    }

    #[inline(always)]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[cell.index()] &= !Digits::from(digit).bits();
    }

    /// The digits of a node whose cells have one candidate each.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (digit, &mask) in grid.0.iter_mut().zip(&self.0) {
            // The place of the only bit, in steps that vectorise; `trailing_zeros` does not.
            let bit = |places: u16, value: u8| if mask & places == 0 { 0 } else { value };
            *digit = Digit::new(1 + bit(0b1010_1010, 1) + bit(0b1100_1100, 2) + bit(0b1111_0000, 4) + bit(256, 8));
        }
        grid
    }
}
