//! Linear sums: arrows, little killers, lines of equal sums, and what follows from the rule of 45.
//!
//! Cells that must differ form a group, and a group's least sum is found as a schedule: each cell takes its
//! lowest digit or, if that is taken, the next free one.
//!
//! ```text
//! lowest digits  1 1 2 6    schedule  1 2 3 . . 6    least sum 12
//! ```
//!
//! Without one cell, the schedule loses at most the top of that cell's run: 3 for any of the first three. So the
//! cell can exceed that top by no more than the sum has to spare. The greatest sum is the same in a mirror.

use ninefold_model::general::mask::{self, Mask};

use super::{
    aim::{self, Aim, Dice},
    domains::{DeadEnd, Domains, Outcome},
    few::{self, Addend},
    peers::Peers,
    propagator::Woken,
};

pub struct Sum {
    /// Group after group.
    cells: Vec<usize>,
    terms: Vec<Term>,
    /// How many have a factor above zero. They come first.
    added: usize,
    total: i32,
}

#[derive(Clone, Copy, Default)]
struct Term {
    cell: usize,
    factor: i32,
    /// No bits for the first cell of a group, and all for the others.
    joins: u64,
}

/// What some terms can add up to, without their sign.
#[derive(Default)]
struct Reach {
    least: i32,
    most: i32,
    /// The most that one of them can vary.
    widest: i32,
}

/// The digits that a group's cells take at the least, and at the most as seen in a mirror of 32 digits.
#[derive(Clone, Copy, Default)]
struct Schedules {
    low: u64,
    high: u64,
}

/// Parts the terms into few groups of cells that differ. Each is the largest that a greedy search finds in the rest.
pub fn groups(terms: &[(usize, i32)], peers: &Peers) -> Vec<Vec<(usize, i32)>> {
    let mut rest = terms.to_vec();
    let mut groups = Vec::new();
    let (mut best, mut group) = (Vec::new(), Vec::new());
    while !rest.is_empty() {
        for start in 0..rest.len().min(32) {
            group.clear();
            for &(cell, factor) in rest[start..].iter().chain(&rest[..start]) {
                if group.iter().all(|&(other, its_factor)| factor == its_factor && peers.differ(cell, other)) {
                    group.push((cell, factor));
                }
            }
            if group.len() > best.len() {
                best.clone_from(&group);
            }
        }
        rest.retain(|term| !best.contains(term));
        groups.push(std::mem::take(&mut best));
    }
    groups
}

impl Sum {
    pub fn new(terms: &[(usize, i32)], total: i32, peers: &Peers) -> Self {
        let term = |(at, (cell, factor))| Term { cell, factor, joins: if at == 0 { 0 } else { u64::MAX } };
        let in_groups = groups(terms, peers).into_iter().flat_map(|group| group.into_iter().enumerate().map(term));
        let (mut terms, taken_away): (Vec<Term>, Vec<Term>) = in_groups.partition(|term| term.factor > 0);
        let added = terms.len();
        terms.extend(taken_away);
        Self { cells: terms.iter().map(|term| term.cell).collect(), terms, added, total }
    }

    /// With up to three cells open, every way to fill them is tried.
    fn fill(&self, domains: &mut Domains) -> Outcome {
        let (mut rest, mut open, mut count) = (self.total, [Addend { cell: 0, factor: 0 }; 4], 0);
        for &Term { cell, factor, .. } in &self.terms {
            let digits = domains.digits(cell);
            open[count % 4] = Addend { cell, factor };
            count += usize::from(!mask::is_settled(digits));
            rest -= if mask::is_settled(digits) { factor * mask::lowest(digits) as i32 } else { 0 };
        }
        match open[..count] {
            [a] => few::fill_one(a, rest, domains),
            [a, b] => few::fill_two([a, b], rest, domains),
            [a, b, c] => few::fill_three([a, b, c], rest, domains),
            _ if rest != 0 => return Err(DeadEnd),
            _ => {}
        }
        Ok(())
    }

    /// For terms whose factors have one sign.
    #[inline]
    fn reach(terms: &[Term], sign: i32, domains: &Domains) -> Reach {
        let mut reach = Reach::default();
        let mut schedules = Schedules::default();
        for term in terms {
            let (digits, times) = (domains.digits(term.cell), term.factor * sign);
            let (low, high) = schedules.take(term, digits);
            reach.least += low * times;
            reach.most += high * times;
            let range = 31 - digits.leading_zeros() as i32 - digits.trailing_zeros() as i32;
            reach.widest = reach.widest.max(range * times);
        }
        reach
    }

    /// The total lies `spare` above the least sum, and `lacking` below the greatest.
    fn bound(&self, spare: i32, lacking: i32, domains: &mut Domains) {
        for group in self.terms.chunk_by(|_, next| next.joins != 0) {
            let mut schedules = Schedules::default();
            for term in group {
                schedules.take(term, domains.digits(term.cell));
            }
            let (rise, fall) = match group[0].factor {
                1 => (spare, lacking),
                -1 => (lacking, spare),
                factor @ 2.. => (spare / factor, lacking / factor),
                factor => (lacking / -factor, spare / -factor),
            };
            for term in group {
                let digits = domains.digits(term.cell);
                let highest = top_of_run(schedules.low, lowest_bit(digits)) + rise;
                let too_low = 32 - top_of_run(schedules.high, highest_in_mirror(digits)) - fall;
                domains.keep(term.cell, mask::all(highest.min(31) as usize) & !mask::all(too_low.max(0) as usize));
            }
        }
    }
}

impl Woken for Sum {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn aim(&self, domains: &Domains, dice: &mut Dice) -> Option<Aim> {
        aim::at_total(self.terms.iter().map(|term| (term.cell, term.factor)), self.total, domains, dice)
    }

    fn cost(&self) -> u8 {
        2
    }

    fn run(&self, domains: &mut Domains) -> Outcome {
        if self.cells.iter().filter(|&&cell| !mask::is_settled(domains.digits(cell))).count() <= 3 {
            return self.fill(domains);
        }
        let (added, taken_away) = self.terms.split_at(self.added);
        let (added, taken_away) = (Self::reach(added, 1, domains), Self::reach(taken_away, -1, domains));
        let spare = self.total - (added.least - taken_away.most);
        let lacking = (added.most - taken_away.least) - self.total;
        if spare < 0 || lacking < 0 {
            return Err(DeadEnd);
        }
        if spare.min(lacking) < added.widest.max(taken_away.widest) {
            self.bound(spare, lacking, domains);
        }
        Ok(())
    }
}

impl Schedules {
    /// Gives a cell its place in either schedule, and returns those places' digits.
    #[inline]
    fn take(&mut self, term: &Term, digits: Mask) -> (i32, i32) {
        self.low &= term.joins;
        self.high &= term.joins;
        (take_slot(&mut self.low, lowest_bit(digits)), 33 - take_slot(&mut self.high, highest_in_mirror(digits)))
    }
}

#[inline]
fn lowest_bit(digits: Mask) -> u64 {
    u64::from(digits & digits.wrapping_neg())
}

#[inline]
fn highest_in_mirror(digits: Mask) -> u64 {
    1 << digits.leading_zeros()
}

/// Adding a bit to a run of ones carries to the first free place above it.
#[inline]
fn first_free(schedule: u64, bit: u64) -> u64 {
    schedule.wrapping_add(bit) & !schedule
}

/// Returns the slot's digit.
#[inline]
fn take_slot(schedule: &mut u64, bit: u64) -> i32 {
    let slot = first_free(*schedule, bit);
    *schedule |= slot;
    slot.trailing_zeros() as i32 + 1
}

#[inline]
fn top_of_run(schedule: u64, bit: u64) -> i32 {
    first_free(schedule, bit).trailing_zeros() as i32
}
