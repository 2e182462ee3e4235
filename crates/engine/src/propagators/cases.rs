//! A house that one of several cases must fit, as for a sandwich or an X-sum: some digits stand in fixed places, and a
//! run of cells has a sum. Unlike an automaton, it knows that the other cells get the other digits.

use ninefold_model::general::{
    SIZES,
    mask::{self, Mask},
};

use super::{
    domains::{Domains, Outcome},
    propagator::Woken,
};
use crate::constraints::Case;

/// The cells inside a run, or those outside it.
#[derive(Default)]
struct Spread {
    /// The digits that they may hold, and those that they do.
    possible: Mask,
    certain: Mask,
    cells: usize,
}

impl Spread {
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
    mask::digits(digits).sum()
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
    pub cells: Vec<usize>,
    pub cases: Vec<Case>,
}

impl Woken for Cases {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> u8 {
        3
    }

    fn run(&self, domains: &mut Domains) -> Outcome {
        narrow(&self.cells, &self.cases, domains);
        Ok(())
    }
}

fn narrow(cells: &[usize], cases: &[Case], domains: &mut Domains) {
    let mut supports = [0; *SIZES.end()];
    for case @ Case { fixed, run, .. } in cases {
        if fixed.iter().any(|&(place, digit)| domains.digits(cells[place]) & mask::of(digit) == 0) {
            continue;
        }
        let free = fixed.iter().fold(mask::all(cells.len()), |free, &(_, digit)| free & !mask::of(digit));
        let places = (0..cells.len()).filter(|place| fixed.iter().all(|(taken, _)| taken != place));
        let [mut outside, mut inside] = <[Spread; 2]>::default();
        for place in places.clone() {
            let digits = domains.digits(cells[place]);
            let spread = if run.contains(&place) { &mut inside } else { &mut outside };
            spread.cells += 1;
            spread.possible |= digits;
            spread.certain |= if mask::is_settled(digits) { digits } else { 0 };
        }
        let Some((inner, outer)) = share_out(case, free, &inside, &outside) else { continue };
        let left = |place: usize| domains.digits(cells[place]) & if run.contains(&place) { inner } else { outer };
        if places.clone().all(|place| left(place) != 0) {
            places.for_each(|place| supports[place] |= left(place));
            fixed.iter().for_each(|&(place, digit)| supports[place] |= mask::of(digit));
        }
    }
    cells.iter().zip(supports).for_each(|(&cell, digits)| domains.keep(cell, digits));
}
