//! A sum with two or three cells open, for which every way to fill them is tried.

use ninefold_model::general::mask::{self, Mask};

use super::domains::Domains;

/// An open cell of a sum.
#[derive(Clone, Copy)]
pub struct Addend {
    pub cell: usize,
    pub factor: i32,
}

/// Two open cells, with their digits.
struct Couple {
    digits: [Mask; 2],
    factors: [i32; 2],
    must_differ: bool,
}

pub fn fill_one(only: Addend, total: i32, domains: &mut Domains) {
    domains.keep(only.cell, quotient(total, only.factor));
}

#[inline]
pub fn fill_two([a, b]: [Addend; 2], total: i32, domains: &mut Domains) {
    let [for_a, for_b] = Couple::new(a, b, domains).supports(total, [0, 0]);
    domains.keep(a.cell, for_a);
    domains.keep(b.cell, for_b);
}

#[inline]
pub fn fill_three([a, b, c]: [Addend; 3], total: i32, domains: &mut Domains) {
    let couple = Couple::new(a, b, domains);
    let peers = domains.peers;
    let sees_c = [a, b].map(|addend| if peers.differ(addend.cell, c.cell) { Mask::MAX } else { 0 });
    let (mut for_a, mut for_b, mut for_c, mut required) = (0, 0, 0, Mask::MAX);
    for digit in mask::digits(domains.digits(c.cell)) {
        let taken = mask::of(digit);
        let supports = couple.supports(total - c.factor * digit as i32, [taken & sees_c[0], taken & sees_c[1]]);
        for_a |= supports[0];
        for_b |= supports[1];
        for_c |= if supports[0] == 0 { 0 } else { taken };
        required &= couple.required(supports) | taken;
    }
    domains.keep(a.cell, for_a);
    domains.keep(b.cell, for_b);
    domains.keep(c.cell, for_c);
    if for_c != 0 {
        point(required, [(a.cell, for_a), (b.cell, for_b), (c.cell, for_c)], domains);
    }
}

/// Each digit that the cells must hold, and that has several places, leaves the cells that see all of those.
#[inline]
fn point(required: Mask, cells: [(usize, Mask); 3], domains: &mut Domains) {
    let [(_, a), (_, b), (_, c)] = cells;
    for digit in mask::digits(required & ((a & b) | (c & (a | b)))).map(mask::of) {
        domains.confine(digit, cells.iter().filter(|(_, digits)| digits & digit != 0).map(|&(cell, _)| cell));
    }
}

impl Couple {
    /// The digits that are in every way to fill the two with these supports.
    #[inline(always)]
    fn required(&self, [for_a, for_b]: [Mask; 2]) -> Mask {
        match for_a.count_ones() {
            0 => Mask::MAX,
            1 => for_a | for_b,
            2 if self.must_differ => for_a & for_b,
            _ => 0,
        }
    }

    #[inline]
    fn new(a: Addend, b: Addend, domains: &Domains) -> Self {
        Self {
            digits: [domains.digits(a.cell), domains.digits(b.cell)],
            factors: [a.factor, b.factor],
            must_differ: domains.peers.differ(a.cell, b.cell),
        }
    }

    /// The digits of either cell, apart from those that are taken from it, with which the two reach `total`.
    #[inline(always)]
    fn supports(&self, total: i32, taken: [Mask; 2]) -> [Mask; 2] {
        let (of_a, of_b) = (self.digits[0] & !taken[0], self.digits[1] & !taken[1]);
        match self.factors {
            [sign @ (1 | -1), other] if other == sign => self.with_sum(of_a, of_b, total * sign),
            [sign @ (1 | -1), other] if other == -sign => self.with_difference(of_a, of_b, total * sign),
            _ => self.with_any_factors(of_a, of_b, total),
        }
    }

    /// A mirror of 32 digits turns `b` into `33 - b`, which leaves a shift to turn it into `sum - b`.
    #[inline(always)]
    fn with_sum(&self, of_a: Mask, of_b: Mask, sum: i32) -> [Mask; 2] {
        let twins = if self.must_differ { quotient(sum, 2) } else { 0 };
        let for_a = of_a & !twins & shifted(mirrored(of_b), sum - 33);
        [for_a, shifted(mirrored(for_a), sum - 33)]
    }

    #[inline(always)]
    fn with_difference(&self, of_a: Mask, of_b: Mask, difference: i32) -> [Mask; 2] {
        let for_a = if self.must_differ && difference == 0 { 0 } else { of_a & shifted(of_b, difference) };
        [for_a, shifted(for_a, -difference)]
    }

    #[inline(never)]
    fn with_any_factors(&self, of_a: Mask, of_b: Mask, total: i32) -> [Mask; 2] {
        let (mut for_a, mut for_b) = (0, 0);
        for a in mask::digits(of_a) {
            let b = of_b & quotient(total - self.factors[0] * a as i32, self.factors[1]);
            if b != 0 && !(self.must_differ && b == mask::of(a)) {
                for_a |= mask::of(a);
                for_b |= b;
            }
        }
        [for_a, for_b]
    }
}

/// The digit that gives `product` when multiplied by `factor`, if there is one.
#[inline]
fn quotient(product: i32, factor: i32) -> Mask {
    let digit = product / factor;
    if digit * factor == product && (1..=32).contains(&digit) { mask::of(digit as usize) } else { 0 }
}

/// Each digit plus `amount`.
#[inline]
fn shifted(digits: Mask, amount: i32) -> Mask {
    if amount.abs() < 32 { (u64::from(digits) << 31 >> (31 - amount)) as Mask } else { 0 }
}

#[inline]
fn mirrored(digits: Mask) -> Mask {
    digits.reverse_bits()
}
