//! Guesses that steer a long sum towards its total.
//!
//! Such a sum rules out little until it is nearly full. A search that tries the lowest digits first gets there with
//! a total that only the highest can make up, and several such sums in one grid get in each other's way.

use ninefold_model::general::mask::{self, Mask};

use super::domains::Domains;

pub struct Aim {
    pub cell: usize,
    pub digit: Mask,
    /// It only fills a sum, and does not decide which cells are in one.
    pub can_wait: bool,
}

/// So that a search that starts afresh goes another way. It throws the same numbers every time.
#[derive(Default)]
pub struct Dice(u32);

impl Dice {
    /// From 0 to 1.
    pub fn throw(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as f32 / u32::MAX as f32
    }
}

fn mean(digits: Mask) -> f32 {
    mask::digits(digits).sum::<usize>() as f32 / digits.count_ones() as f32
}

/// For the open cell with the fewest digits, one that makes up a share of what the terms would miss if each had its mean.
pub(super) fn at_total(
    terms: impl Iterator<Item = (usize, i32)> + Clone,
    total: i32,
    domains: &Domains,
    dice: &mut Dice,
) -> Option<Aim> {
    let open = terms.clone().filter(|&(cell, _)| !mask::is_settled(domains.digits(cell)));
    let (cell, factor) = open.clone().min_by_key(|&(cell, _)| domains.digits(cell).count_ones())?;
    let digits = domains.digits(cell);
    let missing = total as f32 - terms.map(|(cell, factor)| factor as f32 * mean(domains.digits(cell))).sum::<f32>();
    let open = open.count() as f32;
    let share = missing / factor as f32 / open.sqrt();
    // The more cells come after it, the more they can make up for.
    let scatter = (open - 1.0).sqrt() * domains.every_digit.count_ones() as f32 / 2.0;
    let wanted = mean(digits) + share + (dice.throw() - 0.5) * scatter;
    let digit = nearest_to(wanted, mask::digits(digits), |&digit| digit as f32)?;
    Some(Aim { cell, digit: mask::of(digit), can_wait: true })
}

pub(super) fn nearest_to<Item>(
    wanted: f32,
    items: impl Iterator<Item = Item>,
    mut value: impl FnMut(&Item) -> f32,
) -> Option<Item> {
    // Floats that are not negative are in the order of their bits.
    items.min_by_key(|item| (value(item) - wanted).abs().to_bits())
}
