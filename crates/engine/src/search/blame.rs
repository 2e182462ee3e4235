//! Where to guess: in the cell with the most blame for each branch that it has left.
//!
//! A cell is blamed for the dead ends that it had a part in, so a search soon turns to the knot of a puzzle,
//! wherever that lies. Looking ahead at every guess instead takes several times as many steps.

use ninefold_model::general::mask::{self, Mask};

use super::{
    cascade::Cascade,
    scores::{Branching, Scores},
};
use crate::{
    constraints::{Constraint, Constraints},
    propagators::network::Network,
};

/// At the start, each constraint shares this much blame among its cells.
const FIRST_BLAME: f32 = 4.0;
/// Of a dead end's weight, the cell that was guessed gets this much on top.
const FOR_THE_GUESS: f32 = 0.1;
/// Each dead end weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.0003;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: Mask,
}

pub(super) struct Blame {
    scores: Scores,
    branching: Branching,
    /// The cell of the latest guess that failed at once, until a guess there holds.
    sore_cell: Option<usize>,
}

impl Blame {
    /// A cell of many rules is the likelier to matter.
    pub fn new(network: &Network, constraints: &Constraints) -> Self {
        // A sum prunes by the bounds of many cells, so there it pays to narrow the most blamed from below.
        let has_sums = constraints.iter().any(|(_, constraint)| matches!(constraint, Constraint::Sum(..)));
        let branching = if has_sums { Branching::ByDigits } else { Branching::ByDigitsOrPlaces };
        let mut scores = Scores::new(network.board.area());
        for (_, propagator) in &network.propagators {
            scores.share(propagator.cells(), FIRST_BLAME);
        }
        Self { scores, branching, sore_cell: None }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Blames the constraint that failed, and as much again the cells that were settled on the way there.
    pub fn add_dead_end(&mut self, Cascade { suspects, domains, .. }: &Cascade) {
        self.scores.share(suspects, 1.0);
        self.scores.share(domains.journal.settled(), 1.0);
        self.scores.share(&[domains.journal.changes()[0].cell], FOR_THE_GUESS);
        self.scores.fade(GROWTH);
    }

    pub fn note_guess(&mut self, cell: usize, has_failed: bool) {
        if has_failed {
            self.sore_cell = Some(cell);
        } else if self.sore_cell == Some(cell) {
            self.sore_cell = None;
        }
    }

    fn weigh_sore_cell(&mut self, factor: f32) {
        if let Some(cell) = self.sore_cell {
            self.scores.multiply(cell, factor);
        }
    }

    /// None if every cell is settled.
    ///
    /// The sore cell counts double, since what failed there tends to fail after the next retreat too.
    pub fn choose(&mut self, cascade: &Cascade) -> Option<Guess> {
        self.weigh_sore_cell(2.0);
        let best = self.scores.best(cascade, self.branching);
        self.weigh_sore_cell(0.5);
        let cell = best?;
        let digits = cascade.domains.digits(cell);
        let two_ways = digits & cascade.with_two_places()[cell] & self.branching.places_that_count();
        let choices = if digits.count_ones() > 2 && two_ways != 0 { two_ways } else { digits };
        Some(Guess { cell, digit: mask::of(mask::lowest(choices)) })
    }
}
