//! Constraint propagation for many searches at once, one in each 16-bit lane of a vector.
//!
//! ```text
//!               lane 0      lane 1           lane 15 (AVX2)
//! cells[0]    [ 000010110 | 100000000 | … | 011000001 ]     bit 0: the cell may hold a 1
//! cells[1]    [ 000000001 | 001100100 | … | 000010000 ]     bit 8: the cell may hold a 9
//!   …
//! cells[80]   [ 110000000 | 000000010 | … | 000001100 ]
//! ```
//!
//! Every cell has a vector of its own, so the geometry is all in the addresses and no rule needs a
//! shift or a shuffle. Packing a digit's 27 cells of a band into a 32-bit lane wastes fewer bits,
//! but spends most of its instructions on moving bits to their neighbours.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Boxes tell each other only
//! which digits each of their triads may hold:
//!
//! ```text
//!               a b c → across[0]
//!               d e f → across[1]
//!               g h i → across[2]
//!               ↓ ↓ ↓
//!               down[0..3]
//! ```
//!
//! Invariants: candidates only disappear, lanes never affect each other, and a lane's result depends
//! on its cells alone. So a search takes the same path at every vector width.
//!
//! Everything here is `#[inline(always)]` and free of closures, so that it is compiled with the
//! instruction set that `dispatch!` chose.

use fearless_simd::prelude::*;

use super::node::Node;
use crate::grid::{Candidate, Digits};

pub(super) struct Board<S: Simd> {
    simd: S,
    cells: [S::u16s; 81],
    across: [[S::u16s; 3]; 9],
    down: [[S::u16s; 3]; 9],
    triads_are_stale: bool,
}

/// What a pass found, as one bit for each lane.
pub(super) struct Pass {
    /// The lane has no solution.
    pub dead: u64,
    /// Another pass would teach the lane little: it is solved, or needs a guess.
    pub settled: u64,
}

/// Boxes that follow each other here share no house, so the processor can overlap their work.
const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];
const TOP_LEFT: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];
const SAME_BAND: [[usize; 2]; 9] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4], [7, 8], [6, 8], [6, 7]];
const SAME_STACK: [[usize; 2]; 9] = [[3, 6], [4, 7], [5, 8], [0, 6], [1, 7], [2, 8], [0, 3], [1, 4], [2, 5]];

impl<S: Simd> Board<S> {
    pub const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = S::u16s::splat(simd, 0);
        Self { simd, cells: [zero; 81], across: [[zero; 3]; 9], down: [[zero; 3]; 9], triads_are_stale: true }
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, node: &Node) {
        // Reading four cells at once makes the whole search a tenth faster than reading each.
        let (cells, fours) = (self.cells.as_chunks_mut::<4>().0, node.0.as_chunks::<4>().0);
        for (cells, &[a, b, c, d]) in cells.iter_mut().zip(fours) {
            let four = u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
            unrolled!(i in [0, 1, 2, 3] { cells[i][lane] = (four >> (16 * i)) as u16 });
        }
        self.cells[80][lane] = node.0[80];
        self.triads_are_stale = true;
    }

    #[inline(always)]
    pub fn save(&self, lane: usize, node: &mut Node) {
        for (cells, row) in self.cells.as_chunks::<9>().0.iter().zip(node.0.as_chunks_mut::<9>().0) {
            unrolled!(i in nine { row[i] = cells[i][lane] });
        }
    }

    /// Also clears the digit from its box, so that every box sees the guess in the very next pass.
    #[inline(always)]
    pub fn place(&mut self, lane: usize, Candidate { cell, digit }: Candidate) {
        let digit = Digits::from(digit).bits();
        let square = &mut self.cells[TOP_LEFT[cell.row() / 3 * 3 + cell.column() / 3]..][..21];
        unrolled!(i in nine { square[i / 3 * 9 + i % 3][lane] &= !digit });
        self.cells[cell.index()][lane] = digit;
        self.triads_are_stale = true;
    }

    /// Narrows each box once. Later boxes already see what earlier ones learned.
    #[inline(always)]
    pub fn pass(&mut self) -> Pass {
        // Cheaper for all lanes together than for each lane as it is loaded.
        if std::mem::take(&mut self.triads_are_stale) {
            for square in 0..9 {
                (self.across[square], self.down[square]) = triads::<S>(&self.square(square));
            }
        }
        let zero = S::u16s::splat(self.simd, 0);
        let (mut faults, mut changes, mut unplaced) = (zero, zero, zero);
        for square in BOX_ORDER {
            // Every box in line with the first three comes after them, and so takes in their news.
            if square == BOX_ORDER[3] {
                changes = zero;
            }
            let mut cells = self.square(square);
            self.lock_candidates(square, &mut cells);
            faults |= apply_naked_singles::<S>(&mut cells, zero);
            unplaced |= apply_hidden_singles::<S>(&mut cells, zero);
            changes |= self.store(square, &cells, zero);
            let [top, middle, bottom] = self.across[square];
            faults |= (top | middle | bottom) ^ Digits::ALL.bits();
        }
        let dead = faults.simd_ne(zero).to_bitmask();
        Pass { dead, settled: changes.min(unplaced).simd_eq(zero).to_bitmask() & !dead }
    }

    #[inline(always)]
    fn square(&self, square: usize) -> [S::u16s; 9] {
        let c = &self.cells[TOP_LEFT[square]..][..21];
        [c[0], c[1], c[2], c[9], c[10], c[11], c[18], c[19], c[20]]
    }

    /// Writes a box back, and returns the digits that its triads lost.
    #[inline(always)]
    fn store(&mut self, square: usize, cells: &[S::u16s; 9], zero: S::u16s) -> S::u16s {
        let (across, down) = triads::<S>(cells);
        let mut lost = zero;
        unrolled!(i in [0, 1, 2] {
            lost |= (across[i] ^ self.across[square][i]) | (down[i] ^ self.down[square][i]);
        });
        (self.across[square], self.down[square]) = (across, down);
        let target = &mut self.cells[TOP_LEFT[square]..][..21];
        unrolled!(i in nine {
            target[i / 3 * 9 + i % 3] = cells[i];
        });
        lost
    }

    /// A digit may use a line of this box only if the two boxes in line with it can take the other
    /// two lines. This one rule clears placed digits from rows and columns, does pointing and
    /// claiming, and turns a line's hidden single into a box's.
    #[inline(always)]
    fn lock_candidates(&self, square: usize, cells: &mut [S::u16s; 9]) {
        let ([left, right], [above, below]) = (SAME_BAND[square], SAME_STACK[square]);
        let rows = left_over::<S>(&self.across[left], &self.across[right]);
        let columns = left_over::<S>(&self.down[above], &self.down[below]);
        unrolled!(i in nine {
            cells[i] &= rows[i / 3] & columns[i % 3];
        });
    }
}

/// Clears each placed digit from the rest of its box. The result is not zero in a lane where a digit
/// is placed twice or a cell is left with none.
#[inline(always)]
fn apply_naked_singles<S: Simd>(cells: &mut [S::u16s; 9], zero: S::u16s) -> S::u16s {
    let mut singles = [zero; 9];
    let (mut placed, mut sum) = (zero, zero);
    unrolled!(i in nine {
        singles[i] = (cells[i] & (cells[i] - 1)).simd_eq(zero).select(cells[i], zero);
        placed |= singles[i];
        sum += singles[i];
    });
    let mut least = !zero;
    unrolled!(i in nine {
        cells[i] = (cells[i] & !placed) | singles[i];
        least = least.min(cells[i]);
    });
    (sum ^ placed) | least.simd_eq(zero).select(!zero, zero)
}

/// Gives a cell to the digit that has no other place in the box, and returns the digits that have several.
#[inline(always)]
fn apply_hidden_singles<S: Simd>(cells: &mut [S::u16s; 9], zero: S::u16s) -> S::u16s {
    let (across, down) = triads::<S>(cells);
    let unplaced = in_two::<S>(across) | in_two::<S>(down);
    unrolled!(i in nine {
        let own = cells[i] & !unplaced;
        cells[i] = own.simd_eq(zero).select(cells[i], own);
    });
    unplaced
}

/// The digits of a box's three rows, and of its three columns.
#[inline(always)]
fn triads<S: Simd>(&[a, b, c, d, e, f, g, h, i]: &[S::u16s; 9]) -> ([S::u16s; 3], [S::u16s; 3]) {
    ([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}

/// For each line, the digits that boxes `a` and `b` can place in the other two lines.
#[inline(always)]
fn left_over<S: Simd>(a: &[S::u16s; 3], b: &[S::u16s; 3]) -> [S::u16s; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// The digits that are in at least two of three triads.
#[inline(always)]
fn in_two<S: Simd>([a, b, c]: [S::u16s; 3]) -> S::u16s {
    (a & b) | (c & (a | b))
}
