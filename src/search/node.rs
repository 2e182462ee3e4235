use crate::grid::{Candidate, Cell, Digit, Digits, Grid, Puzzle};

/// The candidates of one search outside its lane: a mask for each cell, then zeros up to a whole
/// number of the widest vectors.
#[derive(Clone, Copy)]
pub(super) struct Node(pub [u16; 96]);

impl Node {
    pub const EMPTY: Self = Self([0; 96]);

    #[inline(always)]
    pub fn start(&mut self, puzzle: &Puzzle) {
        const ALLOWED: [u16; 16] = [511, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        if puzzle.marks.is_some() {
            return self.0[..81].copy_from_slice(&puzzle.allowed().0.map(Digits::bits));
        }
        for (mask, clue) in self.0.iter_mut().zip(&puzzle.clues.0) {
            *mask = ALLOWED[usize::from(clue.map_or(0, Digit::get) & 15)];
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
