//! Which candidate to guess. The search tries it, and later the same position without it.

use fearless_simd::prelude::*;

use super::node::Node;
use crate::grid::{Candidate, Cell, Cells};

/// The usual choice, or `None` for a solved node: the two-candidate cell with the most open peers.
#[inline(always)]
pub(super) fn choose<S: Simd>(simd: S, node: &Node) -> Option<Candidate> {
    let (mut at_most_one, mut at_most_two) = (0, 0);
    for (i, chunk) in node.0.chunks_exact(S::u16s::LEN).enumerate() {
        let digits = S::u16s::from_slice(simd, chunk);
        let rest = digits & (digits - 1);
        at_most_one |= u128::from(rest.simd_eq(0).to_bitmask()) << (i * S::u16s::LEN);
        at_most_two |= u128::from((rest & (rest - 1)).simd_eq(0).to_bitmask()) << (i * S::u16s::LEN);
    }
    let open = Cells::from_bits(!at_most_one);
    let pairs = open & Cells::from_bits(at_most_two);
    let cell = if pairs.is_empty() {
        open.iter().min_by_key(|&cell| node.digits(cell).len())?
    } else {
        // The score and the cell in one number, and the set as two words, keep this loop free of branches.
        let mut best = 0;
        for (first, mut word) in [(0, pairs.bits() as u64), (64, (pairs.bits() >> 64) as u64)] {
            while word != 0 {
                let index = first + word.trailing_zeros() as usize;
                best = best.max((Cell::from_index(index).peers() & open).len() << 7 | index);
                word &= word - 1;
            }
        }
        Cell::from_index(best & 127)
    };
    Some(Candidate { cell, digit: node.digits(cell).first()? })
}
