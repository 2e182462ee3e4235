//! A house that one of several cases must fit, as for a sandwich or an X-sum: some digits stand in fixed places, and a
//! run of cells has a sum. Unlike an automaton, it knows that the other cells get the other digits.

use arrayvec::ArrayVec;
use ninefold_model::general::{
    SIZES,
    mask::{self, Mask},
};

use super::{
    aim::{self, Aim, Dice},
    domains::{Domains, Outcome},
    propagator::Woken,
};
use crate::constraints::Case;

/// In cells, how far from its likeliest length a run may be aimed. If all had that length, their ends would not fit.
const SCATTER: f32 = 3.0;

type House = ArrayVec<Mask, { *SIZES.end() }>;

/// The cells inside a run, or those outside it.
#[derive(Default)]
struct Spread {
    /// The digits that they may hold, and those that they do.
    possible: Mask,
    certain: Mask,
    cells: usize,
}

impl Spread {
    #[inline]
    fn with(mut self, cells: &[Mask]) -> Self {
        for &digits in cells {
            self.possible |= digits;
            self.certain |= if mask::is_settled(digits) { digits } else { 0 };
        }
        self.cells += cells.len();
        self
    }

    fn can_be(&self, set: Mask) -> bool {
        set & !self.possible == 0 && self.certain & !set == 0
    }

    /// The digits that they may hold and still make this sum, as far as the least and the most of the rest tell.
    fn within_sum(&self, sum: usize, barred: Mask) -> Option<Mask> {
        let pool = self.possible & !self.certain & !barred;
        let open = self.cells - self.certain.count_ones() as usize;
        let rest = sum.checked_sub(total(self.certain)).filter(|_| self.certain & barred == 0)?;
        if open == 0 {
            return (rest == 0).then_some(self.certain);
        }
        let spare = (pool.count_ones() as usize).checked_sub(open)?;
        let (lowest, highest) = (pool & !without_lowest(pool, open), without_lowest(pool, spare));
        // A digit beyond the lowest takes the place of the last of those, and likewise for the highest.
        let top = usize::from(mask::digit(lowest)) + rest.checked_sub(total(lowest))?;
        let bottom = mask::lowest(highest).saturating_sub(total(highest).checked_sub(rest)?);
        Some(self.certain | (pool & mask::all(top.min(*SIZES.end())) & !mask::all(bottom.saturating_sub(1))))
    }
}

fn total(digits: Mask) -> usize {
    // Each of these has the digits that have one bit set.
    const WITH_BIT: [Mask; 5] = [0x5555_5555, 0x6666_6666, 0x7878_7878, 0x7f80_7f80, 0x7fff_8000];
    WITH_BIT.iter().enumerate().map(|(bit, with_bit)| ((digits & with_bit).count_ones() as usize) << bit).sum()
}

fn without_lowest(digits: Mask, count: usize) -> Mask {
    (0..count).fold(digits, |rest, _| rest & (rest - 1))
}

/// The digits that are left to the cells inside the run, and to those outside it.
fn share_out(case: &Case, free: Mask, inside: &Spread, outside: &Spread) -> Option<(Mask, Mask)> {
    let Some(sets) = &case.sets else {
        let inner = inside.within_sum(case.sum, !free | outside.certain)?;
        let outer = outside.within_sum(total(free).checked_sub(case.sum)?, !free | inside.certain)?;
        return (inner | outer == free).then_some((inner, outer));
    };
    let fitting = sets.iter().filter(|&&set| inside.can_be(set) && outside.can_be(free & !set));
    fitting.map(|&set| (set, free & !set)).reduce(|a, b| (a.0 | b.0, a.1 | b.1))
}

pub(super) struct Cases {
    cells: Vec<usize>,
    /// Those that start with the same fixed digit in the same place stand together, so that one look rules them out.
    groups: Vec<((usize, usize), Vec<Case>)>,
}

impl Cases {
    pub fn new(cells: &[usize], cases: &[Case]) -> Self {
        let mut groups: Vec<(_, Vec<Case>)> = Vec::new();
        for case in cases.iter().cloned() {
            match groups.iter_mut().find(|(first, _)| *first == case.fixed[0]) {
                Some((_, group)) => group.push(case),
                None => groups.push((case.fixed[0], vec![case])),
            }
        }
        Self { cells: cells.to_vec(), groups }
    }

    fn digits(&self, domains: &Domains) -> House {
        self.cells.iter().map(|&cell| domains.digits(cell)).collect()
    }

    /// Those whose fixed digits fit.
    #[inline]
    fn open(&self, house: &[Mask]) -> impl Iterator<Item = &Case> {
        let fits = |&(place, digit): &(usize, usize)| house[place] & mask::of(digit) != 0;
        let groups = self.groups.iter().filter(move |(first, _)| fits(first));
        groups.flat_map(|(_, group)| group).filter(move |case| case.fixed[1..].iter().all(fits))
    }
}

impl Woken for Cases {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> u8 {
        3
    }

    fn run(&self, domains: &mut Domains) -> Outcome {
        let house = self.digits(domains);
        let mut doubted = house.clone();
        let mut doubted_anywhere = domains.every_digit;
        self.open(&house).for_each(|case| {
            if case.might_support(&doubted, doubted_anywhere) {
                case.support(&house, &mut doubted);
                doubted_anywhere = doubted.iter().fold(0, |anywhere, digits| anywhere | digits);
            }
        });
        self.cells.iter().zip(doubted).for_each(|(&cell, digits)| domains.keep(cell, !digits));
        Ok(())
    }

    /// At a case whose run can have middling digits. Its fixed digits go first, since nothing else is known before.
    fn aim(&self, domains: &Domains, dice: &mut Dice) -> Option<Aim> {
        let house = self.digits(domains);
        let mean_digit = (house.len() + 1) as f32 / 2.0;
        let from_mean = |case: &Case| (case.sum as f32 - case.run.len() as f32 * mean_digit).abs();
        let strain = |case: &&Case| from_mean(case) + dice.throw() * SCATTER * mean_digit;
        let case = aim::nearest_to(0.0, self.open(&house), strain)?;
        match case.fixed.iter().find(|&&(place, _)| !mask::is_settled(house[place])) {
            Some(&(place, digit)) => Some(Aim { cell: self.cells[place], digit: mask::of(digit), can_wait: false }),
            None => {
                let terms = self.cells[case.run.clone()].iter().map(|&cell| (cell, 1));
                aim::at_total(terms, case.sum as i32, domains, dice)
            }
        }
    }
}

impl Case {
    /// In an empty house a few cases speak for all the digits, and the rest need no closer look.
    #[inline]
    fn might_support(&self, doubted: &[Mask], doubted_anywhere: Mask) -> bool {
        let free = self.fixed.iter().fold(Mask::MAX, |free, &(_, digit)| free & !mask::of(digit));
        doubted_anywhere & free != 0 || self.fixed.iter().any(|&(place, digit)| doubted[place] & mask::of(digit) != 0)
    }

    /// If it is still possible, the digits that each cell may have in it are no longer doubted.
    fn support(&self, house: &[Mask], doubted: &mut [Mask]) {
        let (mut free, mut before, mut after) = (mask::all(house.len()), 0..self.run.start, self.run.end..house.len());
        for &(place, digit) in &self.fixed {
            free &= !mask::of(digit);
            if place < self.run.start {
                before.end -= 1;
            } else {
                after.start += 1;
            }
        }
        let inside = Spread::default().with(&house[self.run.clone()]);
        let outside = Spread::default().with(&house[before.clone()]).with(&house[after.clone()]);
        let Some((inner, outer)) = share_out(self, free, &inside, &outside) else { return };
        let parts = [(before, outer), (self.run.clone(), inner), (after, outer)];
        if parts.iter().any(|(places, share)| house[places.clone()].iter().any(|digits| digits & share == 0)) {
            return;
        }
        for (places, share) in parts {
            doubted[places].iter_mut().for_each(|digits| *digits &= !share);
        }
        self.fixed.iter().for_each(|&(place, digit)| doubted[place] &= !mask::of(digit));
    }
}
