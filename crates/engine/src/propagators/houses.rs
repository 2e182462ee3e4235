//! The houses, in each of which every digit needs a place.
//!
//! Nearly every house has changed after a guess, so all are checked in one sweep. For that a board keeps a copy of
//! each cell's digits for each of its houses, laid out so that SIMD can take eight houses at a time:
//!
//! ```text
//!                          house 0  house 1  …  house 7
//! digits that are placed [    ·        ·           ·    ]
//! those with two places  [    ·        ·           ·    ]
//! first cell             [    ·        ·           ·    ]
//! second cell            [    ·        ·           ·    ]    and so on, and then a block for the next eight
//! ```

use std::array;

use ninefold_model::general::{
    Board,
    mask::{self, Mask},
};

use super::peers::{Table, members};

const LANES: usize = 8;
type Row = [Mask; LANES];

/// The rows of a block.
const PLACED: usize = 0;
const TWO_PLACES: usize = 1;
const FIRST_CELL: usize = 2;

pub struct Houses {
    size: usize,
    pub cells: Vec<Vec<usize>>,
    /// The same as bits, in a row for each house.
    pub members: Table,
    /// As many for each cell, so that a CPU can foresee loops over them. Spare ones point past the last block.
    slots: Vec<Slot>,
    slots_a_cell: usize,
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
        let mut counts = vec![0; board.area()];
        for (house, cells) in cells.iter().enumerate() {
            for &cell in cells {
                members.set(house, cell);
                counts[cell] += 1;
            }
        }
        let slots_a_cell = counts.iter().copied().max().unwrap_or(0);
        let mut houses = Self { size: board.digits, cells, members, slots: Vec::new(), slots_a_cell };
        let spare = houses.end_of_blocks() as u32;
        houses.slots = vec![Slot { lane: spare, copy: spare }; counts.len() * slots_a_cell];
        for (house, cells) in houses.cells.iter().enumerate() {
            let lane = houses.lane(house);
            for (place, &cell) in cells.iter().enumerate() {
                counts[cell] -= 1;
                let copy = lane + (FIRST_CELL + place) * LANES;
                houses.slots[cell * slots_a_cell + counts[cell]] = Slot { lane: lane as u32, copy: copy as u32 };
            }
        }
        houses
    }

    fn rows_a_block(&self) -> usize {
        FIRST_CELL + self.size
    }

    fn lane(&self, house: usize) -> usize {
        house / LANES * self.rows_a_block() * LANES + house % LANES
    }

    fn end_of_blocks(&self) -> usize {
        self.lane(self.cells.len().next_multiple_of(LANES))
    }

    #[inline]
    fn slots(&self, cell: usize) -> &[Slot] {
        &self.slots[cell * self.slots_a_cell..][..self.slots_a_cell]
    }
}

pub struct Copies<'a> {
    houses: &'a Houses,
    pub masks: Vec<Mask>,
}

impl<'a> Copies<'a> {
    /// Of an empty grid. A lane without a house stays so, and no sweep finds anything there.
    pub fn new(houses: &'a Houses) -> Self {
        let mut masks = vec![mask::all(houses.size); houses.end_of_blocks() + FIRST_CELL * LANES];
        for block in masks.chunks_mut(houses.rows_a_block() * LANES) {
            block[..FIRST_CELL * LANES].fill(0);
        }
        Self { houses, masks }
    }

    #[inline]
    pub fn write(&mut self, cell: usize, digits: Mask) {
        let masks = &mut self.masks[..];
        self.houses.slots(cell).iter().for_each(|slot| masks[slot.copy as usize] = digits);
    }

    #[inline]
    pub fn place(&mut self, cell: usize, digit: Mask) {
        let masks = &mut self.masks[..];
        self.houses.slots(cell).iter().for_each(|slot| masks[slot.lane as usize + PLACED * LANES] |= digit);
    }

    /// The digits that the last sweep found with two places in any of a cell's houses.
    #[inline]
    pub fn with_two_places(&self, cell: usize) -> Mask {
        let in_house = |slot: &Slot| self.masks[slot.lane as usize + TWO_PLACES * LANES];
        self.houses.slots(cell).iter().fold(0, |digits, slot| digits | in_house(slot))
    }

    #[inline]
    pub fn two_places(&self, house: usize, digit: Mask) -> [usize; 2] {
        let first = self.houses.lane(house) + FIRST_CELL * LANES;
        let has_digit = |place: usize| self.masks[first + place * LANES] & digit != 0;
        let places = (0..self.houses.size).rfold(0, |places, place| places << 1 | u32::from(has_digit(place)));
        [places.trailing_zeros(), places.ilog2()].map(|place| self.houses.cells[house][place as usize])
    }

    /// The digits that are not yet placed, and have one place or none.
    #[inline]
    pub fn find_scarce(&self, findings: &mut Vec<Finding>) {
        findings.clear();
        let (rows, _) = self.masks.as_chunks::<LANES>();
        for (block, rows) in rows.chunks_exact(self.houses.rows_a_block()).enumerate() {
            let [_, twice] = tally(&rows[FIRST_CELL..]);
            report(block, array::from_fn(|n| mask::all(self.houses.size) & !twice[n] & !rows[PLACED][n]), findings);
        }
    }

    /// The digits that have come down to two places since the last call.
    #[inline]
    pub fn find_new_with_two_places(&mut self, findings: &mut Vec<Finding>) {
        findings.clear();
        let (rows, _) = self.masks.as_chunks_mut::<LANES>();
        for (block, rows) in rows.chunks_exact_mut(self.houses.rows_a_block()).enumerate() {
            let [_, twice, thrice] = tally(&rows[FIRST_CELL..]);
            let known = rows[TWO_PLACES];
            rows[TWO_PLACES] = array::from_fn(|n| twice[n] & !thrice[n]);
            report(block, array::from_fn(|n| rows[TWO_PLACES][n] & !known[n]), findings);
        }
    }
}

/// The digits that occur at least once in each lane, those that do at least twice, and so on.
#[inline]
fn tally<const MOST: usize>(rows: &[Row]) -> [Row; MOST] {
    let mut at_least = [[0; LANES]; MOST];
    for row in rows {
        for times in (1..MOST).rev() {
            at_least[times] = array::from_fn(|n| at_least[times][n] | (at_least[times - 1][n] & row[n]));
        }
        at_least[0] = array::from_fn(|n| at_least[0][n] | row[n]);
    }
    at_least
}

#[inline]
fn report(block: usize, digits: Row, findings: &mut Vec<Finding>) {
    let lanes = (0..LANES).fold(0, |lanes, n| lanes | u64::from(digits[n] != 0) << n);
    for lane in members(0, lanes) {
        findings.push(Finding { house: block * LANES + lane, digits: digits[lane] });
    }
}
