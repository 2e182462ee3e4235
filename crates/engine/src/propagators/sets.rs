//! Cells that differ, and whose digits are one of some sets: a killer cage, or a renban.
//!
//! Each set is tried by a round of singles. That is done for four sets at once, and without a branch.

use std::array;

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*, u32x4};
use ninefold_model::general::{
    SIZES,
    mask::{self, Mask},
};

use super::{
    domains::{DeadEnd, Domains, Outcome},
    houses::Houses,
    peers::{Peers, members},
    propagator::Woken,
};

const LANES: usize = 4;

pub struct Sets {
    cells: Vec<usize>,
    sets: Vec<Mask>,
    onlookers: Vec<Onlookers>,
    overlaps: Vec<Overlap>,
    /// The rest of all those houses.
    bystanders: Vec<usize>,
}

/// Cells outside, which see the same two or more of those inside.
struct Onlookers {
    /// A bit for the place of each inside cell that they do not see.
    unseen: u64,
    cells: Vec<u16>,
}

/// A house that has two or more of the cells.
struct Overlap {
    rest_of_house: Vec<usize>,
    /// The cells that stick out of it.
    outside_house: Vec<usize>,
}

impl Sets {
    pub fn new(cells: Vec<usize>, sets: Vec<Mask>, peers: &Peers) -> Self {
        let mut onlookers: Vec<Onlookers> = Vec::new();
        for word in 0..peers.table.words {
            let (mut once, mut twice) = (0, 0);
            for &cell in &cells {
                twice |= once & peers.table.row(cell)[word];
                once |= peers.table.row(cell)[word];
            }
            for other in members(word, twice).filter(|other| !cells.contains(other)) {
                let unseen = cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(!peers.differ(cell, other)));
                match onlookers.iter_mut().find(|alike| alike.unseen == unseen) {
                    Some(alike) => alike.cells.push(other as u16),
                    None => onlookers.push(Onlookers { unseen, cells: vec![other as u16] }),
                }
            }
        }
        Self { cells, sets, onlookers, overlaps: Vec::new(), bystanders: Vec::new() }
    }

    /// Returns the digits that the open cells must hold.
    #[inline(always)]
    fn narrow<S: Simd>(&self, simd: S, domains: &mut Domains) -> Result<Mask, DeadEnd> {
        let mut needed = 0;
        for overlap in &self.overlaps {
            let elsewhere = overlap.rest_of_house.iter().fold(0, |digits, &cell| digits | domains.digits(cell));
            overlap.outside_house.iter().for_each(|&cell| domains.keep(cell, elsewhere));
            needed |= domains.every_digit & !elsewhere;
        }
        let (mut taken, mut available, mut open) = (0, 0, 0);
        for (place, &cell) in self.cells.iter().enumerate() {
            let digits = domains.digits(cell);
            let is_settled = mask::is_settled(digits);
            open |= Mask::from(!is_settled) << place;
            taken |= if is_settled { digits } else { 0 };
            available |= digits;
        }
        if (taken.count_ones() + open.count_ones()) as usize != self.cells.len() {
            return Err(DeadEnd);
        }
        if open == 0 {
            return if self.sets.contains(&taken) { Ok(0) } else { Err(DeadEnd) };
        }
        let none = u32x4::splat(simd, 0);
        let mut trials = ArrayVec::<Trial<S>, { *SIZES.end() }>::new();
        for place in mask::digits(open) {
            let cell = self.cells[place - 1];
            trials.push(Trial { cell, digits: domains.digits(cell), left: none, support: none });
        }
        let mut lacking = none;
        for sets in self.sets.chunks(Mask::BITS as usize) {
            let mut left = 0u64;
            for (at, &set) in sets.iter().enumerate() {
                let misfits = ((taken | needed) & !set) | (set & !available);
                left |= u64::from(misfits == 0) << at;
            }
            while left != 0 {
                // A lane to spare gets no digits, which fit no cell.
                let rests = array::from_fn::<_, LANES, _>(|_| {
                    let set = sets.get(left.trailing_zeros() as usize).copied().unwrap_or(0);
                    left &= left.wrapping_sub(1);
                    set & !taken
                });
                lacking |= try_sets(simd, u32x4::from_slice(simd, &rests), &mut trials);
            }
        }
        let lacking = union(lacking);
        if lacking == 0 {
            return Err(DeadEnd);
        }
        for trial in &trials {
            domains.keep(trial.cell, union(trial.support));
        }
        Ok(!lacking)
    }
}

impl Woken for Sets {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> u8 {
        1
    }

    fn bystanders(&self) -> &[usize] {
        &self.bystanders
    }

    /// From now on, a digit that has no other place in a house must be in the set.
    fn tie_to(&mut self, houses: &Houses) {
        for (house, cells) in houses.cells.iter().enumerate() {
            let is_outside = |cell: &usize| !houses.members.has(house, *cell);
            if self.cells.iter().filter(|cell| !is_outside(cell)).count() >= 2 {
                self.overlaps.push(Overlap {
                    rest_of_house: cells.iter().copied().filter(|cell| !self.cells.contains(cell)).collect(),
                    outside_house: self.cells.iter().copied().filter(is_outside).collect(),
                });
            }
        }
        self.bystanders = self.overlaps.iter().flat_map(|overlap| overlap.rest_of_house.iter().copied()).collect();
        self.bystanders.sort_unstable();
        self.bystanders.dedup();
    }

    /// Keeps what fits some set. A digit that is in every such set leaves the cells that see all its places.
    fn run(&self, domains: &mut Domains) -> Outcome {
        let required = dispatch!(domains.level, simd => self.narrow(simd, domains))?;
        if required != 0 {
            for onlookers in &self.onlookers {
                let unseen = members(0, onlookers.unseen).map(|place| domains.digits(self.cells[place]));
                let confined = unseen.fold(required, |confined, digits| confined & !digits);
                if confined != 0 {
                    domains.keep_in_all(&onlookers.cells, !confined);
                }
            }
        }
        Ok(())
    }
}

/// An open cell.
struct Trial<S: Simd> {
    cell: usize,
    digits: Mask,
    /// What each of the sets in hand leaves it.
    left: u32x4<S>,
    /// What those that fitted have left it.
    support: u32x4<S>,
}

#[inline(always)]
fn union<S: Simd>(lanes: u32x4<S>) -> Mask {
    let halves = lanes | lanes.rotate_elements_left::<2>();
    (halves | halves.rotate_elements_left::<1>())[0]
}

/// Returns the digits that a set lacks, or none if it does not fit.
#[inline(always)]
fn try_sets<S: Simd>(simd: S, sets: u32x4<S>, trials: &mut [Trial<S>]) -> u32x4<S> {
    let none = u32x4::splat(simd, 0);
    let (mut naked, mut repeated) = (none, none);
    for trial in trials.iter_mut() {
        trial.left = sets & trial.digits;
        let single = (trial.left & (trial.left - 1)).simd_eq(none).select(trial.left, none);
        repeated |= naked & single;
        naked |= single;
    }
    let mut fits = repeated.simd_eq(none);
    let (mut once, mut twice) = (none, none);
    for trial in trials.iter_mut() {
        trial.left = (trial.left & (trial.left - 1)).simd_eq(none).select(trial.left, trial.left & !naked);
        fits &= !trial.left.simd_eq(none);
        twice |= once & trial.left;
        once |= trial.left;
    }
    fits &= once.simd_eq(sets);
    for trial in trials {
        let hidden = trial.left & !twice;
        trial.support |= fits.select(hidden.simd_eq(none).select(trial.left, hidden), none);
    }
    fits.select(!sets, none)
}
