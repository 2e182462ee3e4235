//! Which candidate to guess. The search tries it, and later the same position without it.
//!
//! Of the cells with the fewest candidates, the one with the best score is taken. All cells are scored at once,
//! since a loop over the likely ones is hard to predict. A byte for each box is enough for that, so a wide
//! vector serves several nodes:
//!
//! ```text
//! byte     0 … 15 | 16 … 31 | 32 … 47 | 48 … 63
//! node        0   |    1    |    2    |    3
//! ```

use fearless_simd::{prelude::*, u8x16, u16x16};

use crate::{
    node::{Guess, Node, lane_of, neighbours, square_of},
    rules::{Triads, in_two, where_zero},
};

/// A vector with a block for each node.
pub(crate) trait Blocks<S: Simd>:
    SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = Self, Mask: SimdMask<S, Ints = Self::Signed>>
{
}
impl<S: Simd, V> Blocks<S> for V where
    V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V, Mask: SimdMask<S, Ints = V::Signed>>
{
}

/// The bytes for one node.
pub(crate) const BLOCK: usize = 16;

/// The blocks of the widest vector.
pub(crate) const MOST_NODES: usize = 4;

/// What an open peer adds to a score. The remainder is left for the cell's place, which the winner is told by.
const OPEN_PEER: u8 = 9;

/// What a cell's score counts. The value is what a pivot adds for each of the cell's two triads. Any more, and the
/// best score would not fit in a byte.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Score {
    /// Its open peers. This decides which of several solutions the library gives.
    Peers = 0,
    /// Also its [`pivots`], which spare a hard puzzle about a quarter of its guesses.
    PeersAndPivots = 3 * OPEN_PEER,
}

/// The choice by [`Score::Peers`], or `None` for a solved node.
#[inline(always)]
pub(crate) fn choose<S: Simd>(simd: S, node: &Node<S>) -> Option<Guess> {
    choose_by(simd, node, Score::Peers)
}

#[inline(always)]
pub(crate) fn choose_by<S: Simd>(simd: S, node: &Node<S>, by: Score) -> Option<Guess> {
    choose_each::<S, u8x16<S>>(simd, [node; MOST_NODES], [by; MOST_NODES])[0].winner(node)
}

/// The best score in each box, among the cells with the fewest candidates. A solved node has only zeros.
#[derive(Clone, Copy)]
pub(crate) struct Shortlist<S: Simd>(u8x16<S>);

impl<S: Simd> Shortlist<S> {
    /// The lowest candidate of the cell with the best score.
    #[inline(always)]
    pub fn winner(self, node: &Node<S>) -> Option<Guess> {
        let score @ 1.. = self.0.reduce_max() else { return None };
        let lane = self.0.simd_eq(score).to_bitmask().trailing_zeros() as usize % BLOCK;
        let place = usize::from(score % OPEN_PEER);
        let digits = node.0[place][lane];
        Some(Guess { square: square_of(lane), place, digit: digits & digits.wrapping_neg() })
    }

    /// Only the boxes that share no house with this one.
    #[inline(always)]
    pub fn away_from(self, square: usize) -> Self {
        let simd = self.0.simd;
        let lanes = u8x16::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        // A lane's number has two bits for its band, and two for its stack.
        let apart = lanes ^ lane_of(square) as u8;
        let is_away = (apart & 0b1100).simd_ne(0) & (apart & 0b0011).simd_ne(0);
        Self(is_away.select(self.0, u8x16::splat(simd, 0)))
    }
}

/// For as many of the nodes as `V` has blocks.
#[inline(always)]
pub(crate) fn choose_each<S: Simd, V: Blocks<S>>(
    simd: S,
    nodes: [&Node<S>; MOST_NODES],
    by: [Score; MOST_NODES],
) -> [Shortlist<S>; MOST_NODES] {
    let zero = V::splat(simd, 0);
    let (mut rest, mut cells) = ([zero; 9], [zero; 9]);
    unrolled!(i in nine {
        let [a, b, c, d] = [nodes[0].0[i], nodes[1].0[i], nodes[2].0[i], nodes[3].0[i]];
        // Without its lowest candidate a cell fits in a byte, and is zero unless it is open.
        rest[i] = to_blocks([(a & (a - 1)) >> 1, (b & (b - 1)) >> 1, (c & (c - 1)) >> 1, (d & (d - 1)) >> 1]);
        // The ninth digit does not fit, so it is never a pivot. That costs few guesses.
        cells[i] = to_blocks([a & 0xff, b & 0xff, c & 0xff, d & 0xff]);
    });
    let scores = scores(simd, &cells, &rest, by);
    let mut shortlists = [Shortlist(u8x16::splat(simd, 0)); MOST_NODES];
    let mut is_found = [false; MOST_NODES];
    // Each round takes a candidate from every cell, so the first looks at those with two.
    for _ in 2..=9 {
        let mut best = zero;
        unrolled!(i in nine {
            let fewer = rest[i] & (rest[i] - 1);
            let runs_out = where_zero(fewer, zero) & !where_zero(rest[i], zero);
            best = best.max(scores[i] & runs_out);
            rest[i] = fewer;
        });
        let mut is_done = true;
        unrolled!(n in [0, 1, 2, 3] {
            if BLOCK * n < V::LEN && !is_found[n] {
                shortlists[n].0 = u8x16::from_slice(simd, &best.as_slice()[BLOCK * n..][..BLOCK]);
                is_found[n] = shortlists[n].0.simd_ne(0).any_true();
                is_done &= is_found[n];
            }
        });
        if is_done {
            break;
        }
    }
    shortlists
}

#[inline(always)]
fn scores<S: Simd, V: Blocks<S>>(simd: S, cells: &[V; 9], rest: &[V; 9], by: [Score; MOST_NODES]) -> [V; 9] {
    let mut weights = [u16x16::splat(simd, 0); MOST_NODES];
    unrolled!(n in [0, 1, 2, 3] { weights[n] = u16x16::splat(simd, by[n] as u16) });
    let (zero, weight) = (V::splat(simd, 0), to_blocks::<S, V>(weights));
    let (peers, pivots) = (peer_scores(simd, rest), pivots(cells));
    let mut scores = [zero; 9];
    unrolled!(i in nine {
        let across = peers.across[i / 3] + (weight & !where_zero(cells[i] & pivots.across[i / 3], zero));
        let down = peers.down[i % 3] + (weight & !where_zero(cells[i] & pivots.down[i % 3], zero));
        scores[i] = across + down;
    });
    scores
}

/// A score for each triad. A cell's two add up to [`OPEN_PEER`] for each open cell among itself and its peers,
/// plus its place.
#[inline(always)]
fn peer_scores<S: Simd, V: Blocks<S>>(simd: S, rest: &[V; 9]) -> Triads<V> {
    let (zero, peer) = (V::splat(simd, 0), V::splat(simd, OPEN_PEER));
    let (mut across, mut down) = ([zero; 3], [zero; 3]);
    unrolled!(i in nine {
        let open = peer & !where_zero(rest[i], zero);
        across[i / 3] += open;
        down[i % 3] += open;
    });
    let in_box = across[0] + across[1] + across[2];
    unrolled!(i in [0, 1, 2] {
        across[i] = sum_of(across[i], const { [neighbours(0, 1), neighbours(0, 2)] }) + in_box + 3 * i as u8;
        down[i] = sum_of(down[i], const { [neighbours(1, 0), neighbours(2, 0)] }) + i as u8;
    });
    Triads { across, down }
}

/// A triad's pivots have no second place in it, and are not confined to one line of the box. However a cell that
/// holds one is filled, some triad loses the pivot, so the guess is news to other boxes.
#[inline(always)]
fn pivots<S: Simd, V: Blocks<S>>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> Triads<V> {
    let spread = in_two([a | b | c, d | e | f, g | h | i]) & in_two([a | d | g, b | e | h, c | f | i]);
    Triads {
        across: [spread & !in_two([a, b, c]), spread & !in_two([d, e, f]), spread & !in_two([g, h, i])],
        down: [spread & !in_two([a, d, g]), spread & !in_two([b, e, h]), spread & !in_two([c, f, i])],
    }
}

#[inline(always)]
fn sum_of<S: Simd, V: Blocks<S>>(lanes: V, [first, second]: [[u8; 16]; 2]) -> V {
    let (first, second) = (u8x16::simd_from(lanes.token(), first), u8x16::simd_from(lanes.token(), second));
    lanes.swizzle_dyn_within_blocks(V::block_splat(first)) + lanes.swizzle_dyn_within_blocks(V::block_splat(second))
}

/// Narrows lanes that fit in a byte. The work for blocks that `V` lacks is optimised away.
#[inline(always)]
fn to_blocks<S: Simd, V: Blocks<S>>([a, b, c, d]: [u16x16<S>; MOST_NODES]) -> V {
    V::from_slice(a.simd, &a.relaxed_narrow(b).combine(c.relaxed_narrow(d)).as_slice()[..V::LEN])
}
