//! A score for each cell, in which what was added long ago fades.

use fearless_simd::{dispatch, f32x8, prelude::*, u32x8};
use ninefold_model::general::mask::Mask;

use super::cascade::Cascade;
use crate::propagators::domains::PADDING;

const LANES: usize = 8;
/// Past this weight all scores are scaled down, long before a float would overflow.
const HEAVIEST: f32 = 1e12;
/// The last bits of a score give way to its cell, so that the highest number tells both.
const CELL_BITS: u32 = 0x7ff;

/// How many branches a guess in a cell has.
#[derive(Clone, Copy)]
pub(super) enum Branching {
    ByDigits,
    /// Only two, if one of its digits has two places in a house: where that is wrong, its other place takes it.
    ByDigitsOrPlaces,
}

impl Branching {
    /// The digits whose places count.
    pub fn places_that_count(self) -> Mask {
        match self {
            Self::ByDigits => 0,
            Self::ByDigitsOrPlaces => Mask::MAX,
        }
    }
}

pub(super) struct Scores {
    /// For each of the padded cells.
    cells: Vec<f32>,
    /// What counts as one now. It grows, which is cheaper than to let every score shrink.
    weight: f32,
}

impl Scores {
    pub fn new(cells: usize) -> Self {
        Self { cells: vec![1.0; cells.next_multiple_of(PADDING)], weight: 1.0 }
    }

    /// The same scores, where one counts as much as the highest of them.
    pub fn outweighed(&self) -> Self {
        Self { cells: self.cells.clone(), weight: self.cells.iter().copied().fold(0.0, f32::max) }
    }

    /// In equal parts.
    #[inline]
    pub fn share<Cell: Copy + Into<usize>>(&mut self, cells: &[Cell], amount: f32) {
        let part = amount * self.weight / cells.len() as f32;
        cells.iter().for_each(|&cell| self.cells[cell.into()] += part);
    }

    pub fn multiply(&mut self, cell: usize, factor: f32) {
        self.cells[cell] *= factor;
    }

    /// From now on, what is added counts this many times as much.
    #[inline]
    pub fn fade(&mut self, growth: f32) {
        self.weight *= growth;
        if self.weight > HEAVIEST {
            self.cells.iter_mut().for_each(|score| *score = (*score / self.weight).max(1.0 / HEAVIEST));
            self.weight = 1.0;
        }
    }

    /// The open cell with the highest score for each of its branches.
    pub fn best(&self, cascade: &Cascade, branching: Branching) -> Option<usize> {
        let best = dispatch!(cascade.domains.level, simd => self.highest(simd, cascade, branching));
        (best != 0).then_some((!best & CELL_BITS) as usize)
    }

    #[inline(always)]
    fn highest<S: Simd>(&self, simd: S, cascade: &Cascade, branching: Branching) -> u32 {
        let (digits, two_ways) = (cascade.domains.padded(), cascade.with_two_places());
        let counted = u32x8::splat(simd, branching.places_that_count());
        let (none, two) = (u32x8::splat(simd, 0), u32x8::splat(simd, 2));
        // Of equals, the first cell wins.
        let mut cells = u32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]) ^ CELL_BITS;
        let mut best = none;
        let rows = digits.as_chunks::<LANES>().0.iter().zip(two_ways.as_chunks::<LANES>().0);
        for ((&digits, &two_ways), &scores) in rows.zip(self.cells.as_chunks::<LANES>().0) {
            let digits = u32x8::simd_from(simd, digits);
            let count = digits.count_ones();
            let branches = (digits & counted & u32x8::simd_from(simd, two_ways)).simd_eq(none).select(count, two);
            let each: f32x8<S> = f32x8::simd_from(simd, scores) / branches.cast_signed().to_float::<f32x8<S>>();
            let numbered = (each.bitcast::<u32x8<S>>() & !CELL_BITS) | cells;
            best = best.max(count.simd_lt(two).select(none, numbered));
            cells -= LANES as u32;
        }
        best.reduce_max()
    }
}
