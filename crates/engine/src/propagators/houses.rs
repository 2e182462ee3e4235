//! The houses, in each of which every digit needs a place.
//!
//! Nearly every house has changed after a guess, so all are checked in one sweep. For that a board keeps a copy of
//! each cell's digits for each of its houses, laid out so that SIMD can take sixteen houses at a time:
//!
//! ```text
//!                          house 0  house 1  …  house 15
//! digits that are placed [    ·        ·           ·     ]
//! those with two places  [    ·        ·           ·     ]
//! those with three       [    ·        ·           ·     ]
//! first cell             [    ·        ·           ·     ]
//! second cell            [    ·        ·           ·     ]    and so on, and then a block for the next sixteen
//! ```
//!
//! A lane has room for sixteen digits. Where there are more, each house has a second lane for the rest.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};
use ninefold_model::general::{
    Board,
    mask::{self, Mask},
};

use super::{
    bits::{Table, members},
    journal::Change,
};

const LANES: usize = 16;
const DIGITS_A_LANE: usize = u16::BITS as usize;
type Row = [u16; LANES];

/// The rows of a block.
const PLACED: usize = 0;
const TWO_PLACES: usize = 1;
const THREE_PLACES: usize = 2;
const FIRST_CELL: usize = 3;

/// Most cells are in three houses.
const SLOTS: usize = 3;

pub struct Houses {
    size: usize,
    pub cells: Vec<Vec<usize>>,
    /// The same as bits, in a row for each house.
    pub members: Table,
    /// A grid with the usual houses and up to sixteen digits needs only one.
    layers: Vec<Layer>,
}

/// Where some of each cell's copies lie. All cells have as many, so that no loop over them needs a branch.
struct Layer {
    /// The digits below those of its lanes.
    skipped: usize,
    /// Spare ones point past the last block.
    slots: Vec<[Slot; SLOTS]>,
}

/// Where a house's lane starts, and where in that lane a cell's copy lies.
#[derive(Clone, Copy)]
struct Slot {
    lane: u32,
    copy: u32,
}

/// Some digits that a sweep found in a house.
pub struct Finding {
    pub house: usize,
    pub digits: Mask,
}

impl Houses {
    pub fn new(board: Board, cells: Vec<Vec<usize>>) -> Self {
        let mut members = Table::new(cells.len(), board.area());
        for (house, cells) in cells.iter().enumerate() {
            cells.iter().for_each(|&cell| members.set(house, cell));
        }
        let mut houses = Self { size: board.digits, cells, members, layers: Vec::new() };
        for skipped in (0..board.digits).step_by(DIGITS_A_LANE) {
            houses.layers.extend(houses.layers_after(skipped, board.area()));
        }
        houses
    }

    fn layers_after(&self, skipped: usize, area: usize) -> Vec<Layer> {
        let spare = self.end_of_blocks() as u32;
        let mut layers = Vec::new();
        let mut counts = vec![0; area];
        for (house, cells) in self.cells.iter().enumerate() {
            let lane = self.lane(house, skipped);
            for (place, &cell) in cells.iter().enumerate() {
                let (layer, slot) = (counts[cell] / SLOTS, counts[cell] % SLOTS);
                counts[cell] += 1;
                if layer == layers.len() {
                    layers.push(Layer { skipped, slots: vec![[Slot { lane: spare, copy: spare }; SLOTS]; area] });
                }
                let copy = lane + (FIRST_CELL + place) * LANES;
                layers[layer].slots[cell][slot] = Slot { lane: lane as u32, copy: copy as u32 };
            }
        }
        layers
    }

    #[inline]
    fn rows_a_block(&self) -> usize {
        FIRST_CELL + self.size
    }

    /// Where the lane starts that has a house's digits after so many. All second lanes come after the first ones.
    #[inline]
    fn lane(&self, house: usize, skipped: usize) -> usize {
        let number = skipped / DIGITS_A_LANE * self.cells.len() + house;
        number / LANES * self.rows_a_block() * LANES + number % LANES
    }

    fn end_of_blocks(&self) -> usize {
        let lanes = self.size.div_ceil(DIGITS_A_LANE) * self.cells.len();
        lanes.next_multiple_of(LANES) * self.rows_a_block()
    }

    /// Adds the lanes of a block that have any digit.
    #[inline(always)]
    fn report<S: Simd>(&self, block: usize, digits: u16x16<S>, findings: &mut Vec<Finding>) {
        for lane in members(0, digits.simd_ne(0).to_bitmask()) {
            let (number, digits) = (block * LANES + lane, Mask::from(digits[lane]));
            findings.push(match number.checked_sub(self.cells.len()) {
                None => Finding { house: number, digits },
                Some(house) => Finding { house, digits: digits << DIGITS_A_LANE },
            });
        }
    }
}

pub struct Copies<'a> {
    pub houses: &'a Houses,
    level: Level,
    pub lanes: Vec<u16>,
}

impl<'a> Copies<'a> {
    /// With no cell written yet. A digit that a lane lacks counts as placed, so that no sweep finds it.
    pub fn new(houses: &'a Houses, level: Level) -> Self {
        let mut lanes = vec![0; houses.end_of_blocks() + LANES];
        for block in lanes.chunks_mut(houses.rows_a_block() * LANES) {
            block[..LANES].fill(u16::MAX);
        }
        for skipped in (0..houses.size).step_by(DIGITS_A_LANE) {
            let lacking = !(mask::all(houses.size) >> skipped) as u16;
            (0..houses.cells.len()).for_each(|house| lanes[houses.lane(house, skipped)] = lacking);
        }
        Self { houses, level, lanes }
    }

    /// `settled` has the cells that the changes left with one digit, and `digits` those of every cell.
    #[inline]
    pub fn write(&mut self, changes: &[Change], settled: &[u16], digits: &[Mask]) {
        let lanes = &mut self.lanes[..];
        for Layer { skipped, slots } in &self.houses.layers {
            for change in changes {
                let digits = (change.digits >> skipped) as u16;
                slots[change.cell].iter().for_each(|slot| lanes[slot.copy as usize] = digits);
            }
            for cell in settled.iter().copied().map(usize::from) {
                let digit = (digits[cell] >> skipped) as u16;
                slots[cell].iter().for_each(|slot| lanes[slot.lane as usize + PLACED * LANES] |= digit);
            }
        }
    }

    /// Those that the last sweep found with two places, among the digits that share a lane with this one.
    #[inline]
    pub fn with_two_places(&self, house: usize, digit: Mask) -> Mask {
        let skipped = digit.trailing_zeros() as usize / DIGITS_A_LANE * DIGITS_A_LANE;
        Mask::from(self.lanes[self.houses.lane(house, skipped) + TWO_PLACES * LANES]) << skipped
    }

    /// The digits that are not yet placed, and have one place or none.
    #[inline]
    pub fn find_scarce(&self, findings: &mut Vec<Finding>) {
        dispatch!(self.level, simd => self.sweep_for_scarce(simd, findings));
    }

    /// The digits that have come down to three places or to two since the last call.
    #[inline]
    pub fn find_new_with_few_places(&mut self, findings: &mut Vec<Finding>) {
        dispatch!(self.level, simd => self.sweep_for_few_places(simd, findings));
    }

    #[inline(always)]
    fn sweep_for_scarce<S: Simd>(&self, simd: S, findings: &mut Vec<Finding>) {
        findings.clear();
        let (mut rest, _) = self.lanes.as_chunks::<LANES>();
        let mut block = 0;
        while let Some((rows, later)) = rest.split_at_checked(self.houses.rows_a_block()) {
            let [_, twice] = tally(simd, &rows[FIRST_CELL..]);
            self.houses.report(block, !(twice | u16x16::simd_from(simd, rows[PLACED])), findings);
            (block, rest) = (block + 1, later);
        }
    }

    #[inline(always)]
    fn sweep_for_few_places<S: Simd>(&mut self, simd: S, findings: &mut Vec<Finding>) {
        findings.clear();
        let (rows, _) = self.lanes.as_chunks_mut::<LANES>();
        for (block, rows) in rows.chunks_exact_mut(self.houses.rows_a_block()).enumerate() {
            let [_, twice, thrice, often] = tally(simd, &rows[FIRST_CELL..]);
            let mut new = u16x16::splat(simd, 0);
            for (row, now) in [(TWO_PLACES, twice & !thrice), (THREE_PLACES, thrice & !often)] {
                new |= now & !u16x16::simd_from(simd, rows[row]);
                rows[row] = now.into();
            }
            self.houses.report(block, new, findings);
        }
    }
}

/// The digits that occur at least once in each lane, those that do at least twice, and so on.
#[inline(always)]
fn tally<S: Simd, const MOST: usize>(simd: S, rows: &[Row]) -> [u16x16<S>; MOST] {
    let mut at_least = [u16x16::splat(simd, 0); MOST];
    for &row in rows {
        let row = u16x16::simd_from(simd, row);
        for times in (1..MOST).rev() {
            at_least[times] |= at_least[times - 1] & row;
        }
        at_least[0] |= row;
    }
    at_least
}
