//! Where to guess: in the cell with the most blame for each branch that it has left.
//!
//! A cell is blamed for the dead ends that it had a part in, so a search soon turns to the knot of a puzzle,
//! wherever that lies. Looking ahead at every guess instead takes several times as many steps.

use ninefold_model::general::mask::{self, Mask};

use super::cascade::Cascade;
use crate::propagators::network::Network;

/// At the start, each constraint shares this much blame among its cells.
const FIRST_BLAME: f32 = 4.0;
/// Of a dead end's weight, the cell that was guessed gets this much on top.
const FOR_THE_GUESS: f32 = 0.1;
/// Each dead end weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.000_125;
/// Past this weight all blame is scaled down, long before a float would overflow.
const HEAVIEST: f32 = 1e12;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: usize,
    pub digit: Mask,
}

pub(super) struct Blame {
    pub cells: Vec<f32>,
    /// That of the next dead end.
    weight: f32,
    /// A sum prunes by the bounds of many cells, so there it pays to keep to the most blamed and to narrow them from
    /// below. Other rules fail close to their cause, and two more habits pay: see [`Self::choose`].
    has_sums: bool,
    /// The cell of the latest guess that failed at once, until a guess there holds.
    sore_cell: Option<usize>,
}

impl Blame {
    /// A cell of many rules is the likelier to matter.
    pub fn new(network: &Network, has_sums: bool) -> Self {
        let mut blame = Self { cells: vec![1.0; network.board.area()], weight: 1.0, has_sums, sore_cell: None };
        for (_, propagator) in &network.propagators {
            blame.share(propagator.cells().iter().copied(), FIRST_BLAME);
        }
        blame
    }

    /// Blames the constraint that failed, and as much again the cells that were settled on the way there.
    pub fn add_dead_end(&mut self, cascade: &Cascade) {
        self.share(cascade.suspects.iter().copied(), self.weight);
        let settled = cascade.domains.changes.iter().filter(|change| mask::is_settled(change.digits));
        self.share(settled.map(|change| change.cell), self.weight);
        self.cells[cascade.domains.changes[0].cell] += self.weight * FOR_THE_GUESS;
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            self.cells.iter_mut().for_each(|blame| *blame = (*blame / self.weight).max(1.0 / HEAVIEST));
            self.weight = 1.0;
        }
    }

    pub fn note_guess(&mut self, cell: usize, has_failed: bool) {
        if has_failed && !self.has_sums {
            self.sore_cell = Some(cell);
        } else if self.sore_cell == Some(cell) {
            self.sore_cell = None;
        }
    }

    #[inline]
    fn share(&mut self, cells: impl Iterator<Item = usize> + Clone, blame: f32) {
        let share = blame / cells.clone().count() as f32;
        cells.for_each(|cell| self.cells[cell] += share);
    }

    /// None if every cell is settled.
    ///
    /// The sore cell counts double, since what failed there tends to fail after the next retreat too. A digit with
    /// two places in a house counts as two branches, since where it is wrong its other place takes it.
    pub fn choose(&self, cascade: &Cascade) -> Option<Guess> {
        let mut best = None;
        let mut best_score = 0.0;
        for (cell, (&digits, &blame)) in cascade.domains.all().iter().zip(&self.cells).enumerate() {
            let blame = if self.sore_cell == Some(cell) { blame * 2.0 } else { blame };
            // No guess has fewer than two branches.
            if (blame <= best_score * 2.0) | mask::is_settled(digits) {
                continue;
            }
            let with_two_places = if self.has_sums { 0 } else { cascade.digits_with_two_places(cell) };
            let (choices, branches) = match digits.count_ones() {
                3.. if with_two_places != 0 => (with_two_places, 2.0),
                count => (digits, count as f32),
            };
            if blame > best_score * branches {
                best = Some(Guess { cell, digit: mask::of(mask::lowest(choices)) });
                best_score = blame / branches;
            }
        }
        best
    }
}
