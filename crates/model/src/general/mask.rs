//! Sets of digits, with bit 0 for the digit 1.

use std::iter;

pub type Mask = u32;

#[inline]
pub fn of(digit: usize) -> Mask {
    1 << (digit - 1)
}

/// The digits from 1 to `size`.
#[inline]
pub fn all(size: usize) -> Mask {
    (1 << size) - 1
}

pub fn matching(size: usize, test: impl Fn(usize) -> bool) -> Mask {
    (1..=size).filter(|&digit| test(digit)).map(of).sum()
}

/// Whether it has one digit at most.
#[inline]
pub fn is_settled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub fn lowest(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}

/// That of a settled cell, or 0 if it has none.
#[inline]
pub fn digit(mask: Mask) -> u8 {
    (Mask::BITS - mask.leading_zeros()) as u8
}

#[inline]
pub fn digits(mut mask: Mask) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let digit = (mask != 0).then(|| lowest(mask))?;
        mask &= mask - 1;
        Some(digit)
    })
}

/// Every set of `count` digits up to `size` that has this sum, unless there are more than `most`.
pub fn with_sum(size: usize, count: usize, sum: usize, most: usize) -> Option<Vec<Mask>> {
    let mut sets = Vec::new();
    extend(&mut sets, 0, size, count, sum, most)?;
    Some(sets)
}

fn extend(sets: &mut Vec<Mask>, chosen: Mask, highest: usize, count: usize, sum: usize, most: usize) -> Option<()> {
    let least = count * (count + 1) / 2;
    if count > highest || sum < least || sum > least + count * (highest - count) {
        return Some(());
    }
    if count == 0 {
        sets.push(chosen);
        return (sets.len() <= most).then_some(());
    }
    // The highest digit is at least the mean, and leaves the others at least their least.
    (sum / count..=highest.min(sum + count - least))
        .try_for_each(|digit| extend(sets, chosen | of(digit), digit - 1, count - 1, sum - digit, most))
}

/// Every set of `count` digits up to `size`, unless there are more than `most`.
pub fn subsets(size: usize, count: usize, most: usize) -> Option<Vec<Mask>> {
    let mut sets = Vec::new();
    (0..=size * count).try_for_each(|sum| extend(&mut sets, 0, size, count, sum, most))?;
    Some(sets)
}
