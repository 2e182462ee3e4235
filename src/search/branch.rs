//! Which candidate to guess. The search tries it, and later the same position without it.

use fearless_simd::prelude::*;

use super::node::Node;
use crate::grid::{Candidate, Cell, Cells};

/// A set of cells as two words. Shifting a `u128` is a function call in WebAssembly.
type Words = [u64; 2];

/// The usual choice, or `None` for a solved node: of the cells with two candidates, or else three, or
/// else any, the one with the most open peers.
#[inline(always)]
pub(super) fn choose<S: Simd>(simd: S, node: &Node) -> Option<Candidate> {
    let [open, beyond_two] = with_more_than(simd, node, 1);
    if open == [0, 0] {
        return None;
    }
    let mut fewest = without(open, beyond_two);
    if fewest == [0, 0] {
        let [_, beyond_three] = with_more_than(simd, node, 2);
        fewest = if beyond_three == open { open } else { without(open, beyond_three) };
    }

    // The score and the cell share a number, so that the loop needs no branch.
    let open = Cells::from_bits(u128::from(open[1]) << 64 | u128::from(open[0]));
    let mut best = 0;
    for (first, mut word) in [(0, fewest[0]), (64, fewest[1])] {
        while word != 0 {
            let index = first + word.trailing_zeros() as usize;
            best = best.max((Cell::from_index(index).peers() & open).len() << 7 | index);
            word &= word - 1;
        }
    }
    let cell = Cell::from_index(best & 127);
    Some(Candidate { cell, digit: node.digits(cell).first()? })
}

/// The cells that have more candidates than `number`, and those that have more than one more.
#[inline(always)]
fn with_more_than<S: Simd>(simd: S, node: &Node, number: usize) -> [Words; 2] {
    let mut sets = [[0; 2]; 2];
    unrolled!(i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] {
        let first = i * S::u16s::LEN;
        if let Some(chunk) = node.0.get(first..first + S::u16s::LEN) {
            let mut rest = S::u16s::from_slice(simd, chunk);
            for _ in 0..number {
                rest &= rest - 1;
            }
            sets[0][first / 64] |= rest.simd_ne(0).to_bitmask() << (first % 64);
            sets[1][first / 64] |= (rest & (rest - 1)).simd_ne(0).to_bitmask() << (first % 64);
        }
    });
    sets
}

#[inline(always)]
fn without(set: Words, other: Words) -> Words {
    [set[0] & !other[0], set[1] & !other[1]]
}
