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
    bits::{add_members, members, pad, places_where},
    domains::{DeadEnd, Domains, Outcome},
    peers::Peers,
    propagator::Woken,
};

const LANES: usize = 4;

pub struct Sets {
    cells: Vec<usize>,
    sets: Vec<Mask>,
    onlookers: Vec<Onlookers>,
}

/// Cells outside, which see the same two or more of those inside.
struct Onlookers {
    /// A bit for the place of each inside cell that they do not see.
    unseen: u64,
    /// Padded.
    cells: Vec<u16>,
}

impl Onlookers {
    fn of(inside: &[usize], peers: &Peers) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for word in 0..peers.table.words {
            let seen_by = |cell: usize| peers.table.word(cell, word);
            let (mut once, mut twice) = (0, 0);
            for &cell in inside {
                twice |= once & seen_by(cell);
                once |= seen_by(cell);
            }
            let mut rest =
                inside.iter().filter(|&&cell| cell / 64 == word).fold(twice, |rest, cell| rest & !(1 << (cell % 64)));
            while rest != 0 {
                let is_unseen = |&cell: &usize| seen_by(cell) >> rest.trailing_zeros() & 1 == 0;
                let like_first = |cell: &usize| if is_unseen(cell) { !seen_by(*cell) } else { seen_by(*cell) };
                let alike = inside.iter().map(like_first).fold(rest, |alike, like| alike & like);
                let unseen = places_where(inside, is_unseen);
                let at = groups.iter().position(|group| group.unseen == unseen).unwrap_or(groups.len());
                if at == groups.len() {
                    groups.push(Self { unseen, cells: Vec::with_capacity(8) });
                }
                add_members(&mut groups[at].cells, word, alike);
                rest &= !alike;
            }
        }
        groups.iter_mut().for_each(|group| pad(&mut group.cells));
        groups
    }
}

impl Sets {
    pub fn new(cells: Vec<usize>, sets: Vec<Mask>, peers: &Peers) -> Self {
        Self { onlookers: Onlookers::of(&cells, peers), cells, sets }
    }

    /// Returns the digits that the open cells must hold.
    #[inline(always)]
    fn narrow<S: Simd>(&self, simd: S, domains: &mut Domains) -> Result<Mask, DeadEnd> {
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
                let misfits = (taken & !set) | (set & !available);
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
