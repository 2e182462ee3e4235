//! Locked candidates and pairs, as a person knows them. Each is looked for only among what is new.

use fearless_simd::{dispatch, prelude::*, u32x16};
use ninefold_model::general::mask::{self, Mask};

use crate::propagators::{
    bits::{members, places_where},
    domains::{Domains, PADDING},
    houses::{Copies, Finding},
    journal::Cause,
};

pub struct Patterns {
    /// For each of the padded cells.
    pub with_two_places: Vec<Mask>,
    /// A bit for each cell that had two digits at the last look.
    pub with_two_digits: Vec<u64>,
}

impl Patterns {
    pub fn new(domains: &Domains) -> Self {
        let cells = domains.padded().len();
        Self { with_two_places: vec![0; cells], with_two_digits: vec![0; cells.div_ceil(64)] }
    }

    /// A digit with two or three places in a house leaves the cells that see them all. Two digits with the same two
    /// places fill them.
    #[inline(never)]
    pub fn use_few_places(&mut self, findings: &[Finding], copies: &Copies, domains: &mut Domains) {
        let (houses, peers) = (copies.houses, &domains.peers.table);
        for &Finding { house, digits } in findings {
            domains.cause = Cause::House(house as u16);
            let cells = &houses.cells[house];
            for digit in mask::digits(digits).map(mask::of) {
                let places = places_where(cells, |&cell| domains.digits(cell) & digit != 0);
                // An earlier finding may have taken some.
                if places.count_ones() < 2 {
                    continue;
                }
                let all_but_first = places & (places - 1);
                let [first, second, last] = [places.trailing_zeros(), all_but_first.trailing_zeros(), places.ilog2()]
                    .map(|at| cells[at as usize]);
                for word in 0..peers.words {
                    let onlookers = peers.word(first, word) & peers.word(second, word) & peers.word(last, word);
                    let outside = onlookers & !houses.members.word(house, word);
                    members(word, outside).for_each(|cell| domains.keep(cell, !digit));
                }
                if second == last {
                    self.with_two_places[first] |= digit;
                    self.with_two_places[last] |= digit;
                    let shared = copies.with_two_places(house, digit) & domains.digits(first) & domains.digits(last);
                    if !mask::is_settled(shared) {
                        domains.keep(first, shared);
                        domains.keep(last, shared);
                    }
                }
            }
        }
    }

    /// Two peers with the same two digits take them from the cells that see both.
    #[inline(never)]
    pub fn use_naked_pairs(&mut self, domains: &mut Domains) {
        let known = &mut self.with_two_digits;
        for word in 0..known.len() {
            let now = with_two_digits(domains, word);
            let new = now & !known[word];
            known[word] &= now;
            for cell in members(word, new) {
                let (digits, peers) = (domains.digits(cell), &domains.peers.table);
                for (word, known) in known.iter().enumerate() {
                    for other in members(word, peers.word(cell, word) & known) {
                        if domains.digits(other) == digits && digits.count_ones() == 2 {
                            domains.cause = Cause::NakedPair(cell as u16);
                            domains.confine(digits, [cell, other].into_iter());
                        }
                    }
                }
                known[word] |= 1 << (cell % 64);
            }
        }
    }
}

/// Of 64 cells.
#[inline]
fn with_two_digits(domains: &Domains, word: usize) -> u64 {
    let (parts, _) = domains.padded()[word * 64..].as_chunks::<PADDING>();
    dispatch!(domains.level, simd => {
        let mut cells = 0;
        for (at, &part) in parts.iter().take(64 / PADDING).enumerate() {
            cells |= u32x16::simd_from(simd, part).count_ones().simd_eq(2).to_bitmask() << (at * PADDING);
        }
        cells
    })
}
