//! A rule for two cells, as tables.

use std::rc::Rc;

use ninefold_model::general::{
    SIZES,
    mask::{self, Mask},
};

/// A table for all 25 digits at once would be too large, so each serves this many.
const DIGITS_A_TABLE: usize = 5;
const MOST_DIGITS: usize = *SIZES.end();
const TABLES: usize = MOST_DIGITS / DIGITS_A_TABLE;
const ENTRIES: usize = 1 << DIGITS_A_TABLE;

/// From the first cell to the second, and back.
#[derive(Clone)]
pub struct Relation(pub [Rc<Partners>; 2]);

/// For any digits of one cell, those that the other may have.
pub struct Partners([[Mask; ENTRIES]; TABLES]);

impl Relation {
    pub fn new(size: usize, holds: impl Fn(usize, usize) -> bool) -> Self {
        let (mut onward, mut back) = ([0; MOST_DIGITS], [0; MOST_DIGITS]);
        for (a, partners) in onward[..size].iter_mut().enumerate() {
            *partners = mask::matching(size, |b| holds(a + 1, b));
            mask::digits(*partners).for_each(|b| back[b - 1] |= 1 << a);
        }
        let of_each = |partners: &[Mask]| Partners::new(size, |digit| partners[digit - 1]);
        let first = of_each(&onward);
        let second = if back == onward { first.clone() } else { of_each(&back) };
        Self([first, second])
    }

    /// Whether it is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0[0], &other.0[0])
    }

    pub fn allows_equal_digits(&self, size: usize) -> bool {
        (1..=size).map(mask::of).any(|digit| self.0[0].of(digit) & digit != 0)
    }

    pub fn is_equality(&self, size: usize) -> bool {
        (1..=size).map(mask::of).all(|digit| self.0[0].of(digit) == digit)
    }

    /// For cells that must also differ.
    pub fn between_peers(&self, size: usize) -> Self {
        let unequal = |all: &Partners| Partners::new(size, |digit| all.of(mask::of(digit)) & !mask::of(digit));
        Self(self.0.each_ref().map(|partners| unequal(partners)))
    }
}

impl Partners {
    fn new(size: usize, of_digit: impl Fn(usize) -> Mask) -> Rc<Self> {
        let mut tables = [[0; ENTRIES]; TABLES];
        for index in 0..size {
            let partners = of_digit(index + 1);
            let (without, with) = tables[index / DIGITS_A_TABLE].split_at_mut(1 << (index % DIGITS_A_TABLE));
            with.iter_mut().zip(without).for_each(|(entry, lower)| *entry = *lower | partners);
        }
        Rc::new(Self(tables))
    }

    #[inline]
    pub fn of(&self, digits: Mask) -> Mask {
        let from = |table: usize| self.0[table][(digits >> (table * DIGITS_A_TABLE)) as usize % ENTRIES];
        let of_first_ten = from(0) | from(1);
        if digits <= mask::all(10) { of_first_ten } else { of_first_ten | from(2) | from(3) | from(4) }
    }
}
