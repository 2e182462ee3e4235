//! Which candidate to guess. The search tries it, and later the same position without it.

use fearless_simd::{prelude::*, u8x16};

use super::{
    node::{Guess, Node, neighbours, square_of},
    rules::where_zero,
};

/// The usual choice, or `None` for a solved node: of the cells with the fewest candidates, the one with the
/// most open peers. It scores all cells at once, since a loop over the likely ones is hard to predict.
#[inline(always)]
pub(super) fn choose<S: Simd>(simd: S, node: &Node<S>) -> Option<Guess> {
    // Without its lowest candidate a cell fits in a byte, and is zero unless it is open.
    let zero = u8x16::splat(simd, 0);
    let mut rest = [zero; 9];
    unrolled!(i in nine {
        let (low, high) = ((node.0[i] & (node.0[i] - 1)) >> 1).split();
        rest[i] = low.relaxed_narrow(high);
    });
    let (by_row, by_column) = scores(simd, &rest);
    // Each round takes a candidate from every cell, so the first looks at those with two.
    for _ in 2..=9 {
        let mut best = zero;
        unrolled!(i in nine {
            let fewer = rest[i] & (rest[i] - 1);
            let runs_out = where_zero(fewer, zero) & !where_zero(rest[i], zero);
            best = best.max((by_row[i / 3] + by_column[i % 3]) & runs_out);
            rest[i] = fewer;
        });
        if let score @ 1.. = best.reduce_max() {
            let (lane, place) =
                (best.simd_eq(score).to_bitmask().trailing_zeros() as usize % 16, usize::from(score % 9));
            let digits = node.0[place][lane];
            return Some(Guess { square: square_of(lane), place, digit: digits & digits.wrapping_neg() });
        }
    }
    None
}

/// A cell's score is the sum of one for its row of the box and one for its column. It comes to nine
/// times the open cells among itself and its peers, plus its place, which the winner can be told by.
#[inline(always)]
fn scores<S: Simd>(simd: S, rest: &[u8x16<S>; 9]) -> ([u8x16<S>; 3], [u8x16<S>; 3]) {
    let (zero, nine) = (u8x16::splat(simd, 0), u8x16::splat(simd, 9));
    let (mut across, mut down) = ([zero; 3], [zero; 3]);
    unrolled!(i in nine {
        let open = nine & !where_zero(rest[i], zero);
        across[i / 3] += open;
        down[i % 3] += open;
    });
    let in_box = across[0] + across[1] + across[2];
    unrolled!(i in [0, 1, 2] {
        across[i] = sum_of(across[i], const { [neighbours(0, 1), neighbours(0, 2)] }) + in_box + 3 * i as u8;
        down[i] = sum_of(down[i], const { [neighbours(1, 0), neighbours(2, 0)] }) + i as u8;
    });
    (across, down)
}

#[inline(always)]
fn sum_of<S: Simd>(lanes: u8x16<S>, [first, second]: [[u8; 16]; 2]) -> u8x16<S> {
    lanes.swizzle_dyn(u8x16::simd_from(lanes.simd, first)) + lanes.swizzle_dyn(u8x16::simd_from(lanes.simd, second))
}
