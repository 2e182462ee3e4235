//! Which digits were written by hand.
//!
//! The network judges each cell's shape alone. But one press printed all the clues, and one pen wrote the rest, so
//! the cells that it is sure of show what each ink looks like here.

use crate::{
    sighting::{BLANK, Sighting},
    statistics::median_of,
};

/// The log-odds past which the network is sure.
const SURE: f32 = 2.5;
/// Fewer examples say too little about an ink.
const FEWEST_EXAMPLES: usize = 3;
/// With no handwriting elsewhere, a lone doubtful cell is likelier to be a blemished clue.
const LONE_ODDS: f32 = -2.5;
/// With printed digits in fewer than one cell of this many, the whole puzzle was copied out by hand, and its digits are
/// taken for clues. A killer needs none, though.
const CELLS_A_PRINTED_DIGIT: usize = 8;
const COPIED_ODDS: f32 = -4.0;
/// The most that one feature adds to the log-odds. They are not independent, and light and focus sway them.
const MOST_A_FEATURE: f32 = 1.5;

const FEATURES: usize = 6;
/// Each feature varies by at least this much within one ink.
const LEAST_SPREADS: [f32; FEATURES] = [0.04, 0.03, 0.03, 0.006, 0.02, 0.02];

/// How dark, how red and how blue the ink is against its paper, how wide its strokes are, and where it stands.
fn features(Sighting { look, .. }: &Sighting) -> [f32; FEATURES] {
    let [red, green, blue] =
        [0, 1, 2].map(|channel| (look.ink[channel] + 1.0) / (look.paper[channel].max(look.ink[channel]) + 1.0));
    [look.contrast(), red - green, blue - green, look.weight, look.top, look.bottom]
}

/// Each feature's middle and spread.
struct Ink([(f32, f32); FEATURES]);

impl Ink {
    fn of<'a>(examples: impl Iterator<Item = &'a Sighting>) -> Option<Self> {
        /// A normal distribution's standard deviation, in median deviations.
        const NORMAL: f32 = 1.48;
        let examples: Vec<_> = examples.filter(|sighting| sighting.digit() != BLANK).map(features).collect();
        let summary = |feature: usize| {
            let middle = median_of(examples.iter().map(|example| example[feature]));
            let deviation = median_of(examples.iter().map(|example| (example[feature] - middle).abs()));
            (middle, LEAST_SPREADS[feature].max(NORMAL * deviation))
        };
        (examples.len() >= FEWEST_EXAMPLES).then(|| Self(std::array::from_fn(summary)))
    }

    /// The logarithm of a density with long tails, but for a constant.
    fn fit(&self, feature: usize, value: f32) -> f32 {
        let (middle, spread) = self.0[feature];
        -(value - middle).abs() / spread - spread.ln()
    }
}

/// For each cell, the log-odds that its digit is handwritten beside printed clues.
pub(crate) fn odds(sightings: &[Sighting], has_cages: bool) -> Vec<f32> {
    let is_printed = |sighting: &&Sighting| sighting.digit() != BLANK && sighting.handwritten < 0.0;
    if !has_cages && sightings.iter().filter(is_printed).count() < sightings.len() / CELLS_A_PRINTED_DIGIT {
        return vec![COPIED_ODDS; sightings.len()];
    }
    let print = Ink::of(sightings.iter().filter(|sighting| sighting.handwritten < -SURE));
    let pen = Ink::of(sightings.iter().filter(|sighting| sighting.handwritten > SURE));
    let by_ink = |sighting: &Sighting| match (&print, &pen) {
        (Some(print), Some(pen)) => (features(sighting).into_iter().enumerate())
            .map(|(n, value)| (pen.fit(n, value) - print.fit(n, value)).clamp(-MOST_A_FEATURE, MOST_A_FEATURE))
            .sum(),
        (Some(_), None) => LONE_ODDS,
        _ => 0.0,
    };
    sightings.iter().map(|sighting| sighting.handwritten + by_ink(sighting)).collect()
}
