//! Chances, and picks from lists of measurements: a quantile, which a few wild values do not move, or the best.

/// The value that this share of them lie below, or 0 if there are none. It reorders them.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub(crate) fn median(values: &mut [f32]) -> f32 {
    quantile(values, 0.5)
}

pub(crate) fn median_of(values: impl Iterator<Item = f32>) -> f32 {
    median(&mut values.collect::<Vec<_>>())
}

/// Removes the item that is worth most. To take a few this way is far less code in WebAssembly than a sort.
pub(crate) fn take_best<Item>(items: &mut Vec<Item>, worth: impl Fn(&Item) -> f32) -> Option<Item> {
    let (best, _) = items.iter().map(worth).enumerate().max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some(items.swap_remove(best))
}

/// Scores, as the logarithms of chances that add up to 1.
pub(crate) fn log_chances<const N: usize>(scores: &[f32]) -> [f32; N] {
    let scores = &scores[..N];
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = scores.iter().map(|score| (score - most).exp()).sum::<f32>().ln() + most;
    std::array::from_fn(|n| scores[n] - total)
}

pub(crate) fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The negative logarithm of that chance.
pub(crate) fn cost_of(log_odds: f32) -> f32 {
    (-log_odds.abs()).exp().ln_1p() - log_odds.min(0.0)
}
