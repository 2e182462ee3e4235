//! What is seen in each cell of a lattice.

use crate::{
    cutout::Cutout,
    eyes::{Eyes, OfCell},
    look::Look,
    samples::{PIXELS, Pixels},
    statistics::{chance_of, log_chances, take_best},
    symbols::{Alphabet, Chances, MOST_DIGITS},
};

/// A cell whose reading has less than this chance gets a second look, as far as time allows.
const SURE: f32 = 0.95;
const MOST_SECOND_LOOKS: usize = 10;
const NUDGES: [[isize; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

/// The digit of a cell that has none.
pub(crate) const BLANK: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub cell: usize,
    pub chances: Chances,
    /// The log-odds that its digit is handwritten.
    pub handwritten: f32,
    pub look: Look,
}

impl Sighting {
    pub fn new(cell: usize, seen: &OfCell, look: Look, alphabet: &Alphabet) -> Self {
        Self { cell, chances: alphabet.chances(&seen.symbols), handwritten: seen.handwritten, look }
    }

    /// The likeliest digit, even where a blank is likelier still.
    pub fn best_digit(&self) -> u8 {
        let likelier = |best: usize, digit: usize| if self.chances[digit] > self.chances[best] { digit } else { best };
        (1..=MOST_DIGITS).fold(1, likelier) as u8
    }

    pub fn digit(&self) -> u8 {
        let best = self.best_digit();
        if self.chance(best) > self.chance(BLANK) { best } else { BLANK }
    }

    pub fn chance(&self, digit: u8) -> f32 {
        self.chances[usize::from(digit)].exp()
    }

    /// Adds to the log-odds of a blank against any digit.
    pub fn favour_blank(&mut self, odds: f32) {
        self.chances[0] += odds;
        self.chances = log_chances(&self.chances);
    }

    /// Makes a blank the likeliest, by no more than leaves the cell a doubt.
    pub fn take_for_mark(&mut self) {
        const LEAD: f32 = 2.6;
        self.favour_blank(LEAD - self.chances[0]);
    }

    fn sureness(&self) -> f32 {
        self.chance(BLANK).max(self.chance(self.best_digit()) * chance_of(self.handwritten.abs()))
    }
}

/// A cell that the network is unsure of is read again a little to each side, since its errors are seldom steady.
pub(crate) fn look_again(eyes: &Eyes, alphabet: &Alphabet, cutouts: &[Cutout], sightings: &mut [Sighting]) {
    let mut unsure = Vec::from_iter(sightings.iter_mut().zip(cutouts).filter(|(first, _)| first.sureness() < SURE));
    for _ in 0..MOST_SECOND_LOOKS {
        let Some((first, cutout)) = take_best(&mut unsure, |(first, _)| -first.sureness()) else { break };
        let again =
            |nudge| Sighting::new(first.cell, &eyes.cell(&nudged(&cutout.inkiness, nudge)), first.look, alphabet);
        let looks = Vec::from_iter(NUDGES.map(again).into_iter().chain([*first]));
        let mean = |of: &dyn Fn(&Sighting) -> f32| looks.iter().map(of).sum::<f32>() / looks.len() as f32;
        let chances: Chances = std::array::from_fn(|digit| mean(&|look| look.chances[digit]));
        first.chances = log_chances(&chances);
        first.handwritten = mean(&|look| look.handwritten);
    }
}

fn nudged(pixels: &Pixels, [across, down]: [isize; 2]) -> Pixels {
    let moved = |place: usize, by: isize| place.saturating_add_signed(by).min(PIXELS - 1);
    std::array::from_fn(|pixel| pixels[moved(pixel / PIXELS, down) * PIXELS + moved(pixel % PIXELS, across)])
}
