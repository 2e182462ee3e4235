//! Cells among which some digits must stand, as around a quadruple.

use ninefold_model::general::mask::{self, Mask};

use super::{
    bits::{members, places_where},
    domains::{DeadEnd, Domains, Outcome},
    propagator::Woken,
};

const MOST_DIGITS: usize = 4;

pub(super) struct Includes {
    pub cells: Vec<usize>,
    /// One that is listed twice needs two cells.
    pub digits: Vec<usize>,
}

impl Woken for Includes {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> u8 {
        1
    }

    /// Any few of the digits need as many places between them, and fill them if they have no more.
    fn run(&self, domains: &mut Domains) -> Outcome {
        let cells_at = |places: u64| members(0, places).map(|place| self.cells[place]);
        // Each choice of the digits, with its places. It is numbered by a bit for each digit that it has.
        let mut choices = [(0 as Mask, 0); 1 << MOST_DIGITS];
        for (at, &digit) in self.digits.iter().enumerate() {
            let places = places_where(&self.cells, |&cell| domains.digits(cell) & mask::of(digit) != 0);
            for without in 0..1 << at {
                let (digits, places) = (choices[without].0 | mask::of(digit), choices[without].1 | places);
                choices[without | 1 << at] = (digits, places);
                match places.count_ones().checked_sub(without.count_ones() + 1) {
                    None => return Err(DeadEnd),
                    Some(0) => cells_at(places).for_each(|cell| domains.keep(cell, digits)),
                    Some(_) => {}
                }
            }
            domains.confine(mask::of(digit), cells_at(places));
        }
        Ok(())
    }
}
