//! A depth-first search that can pause.

use super::{
    blame::{Blame, Guess},
    cascade::{Cascade, Saved},
    scores::Scores,
};

/// Where a search paused.
pub(super) enum Pause {
    Solution(Vec<u8>),
    /// It has met as many dead ends as it was allowed.
    Tired,
    /// There are no more solutions.
    Done,
}

pub(super) struct Backtracker<'a> {
    cascade: Cascade<'a>,
    blame: &'a mut Blame,
    trail: Trail,
    /// The fewest guesses that ever stood when one was taken back.
    pub highest_retreat: usize,
}

/// How far a search has come. After a pause its next step is to take back a guess, so it needs no cascade of its own.
#[derive(Default)]
pub(super) struct Trail {
    /// The guesses that stand, and in `saved` the cascade before each.
    guesses: Vec<Guess>,
    saved: Saved,
    /// The cascade has no solution left to give.
    is_spent: bool,
}

impl<'a> Backtracker<'a> {
    pub fn new(cascade: Cascade<'a>, blame: &'a mut Blame) -> Self {
        Self::resume(cascade, blame, Trail::default())
    }

    /// The cascade has to start as the trail's own did.
    pub fn resume(cascade: Cascade<'a>, blame: &'a mut Blame, trail: Trail) -> Self {
        Self { cascade, blame, trail, highest_retreat: usize::MAX }
    }

    /// For each cell.
    pub fn blame(&self) -> &Scores {
        self.blame.scores()
    }

    pub fn put_aside(self) -> Trail {
        self.trail
    }

    /// Goes on from where it paused.
    pub fn run(&mut self, mut dead_ends: u64) -> Pause {
        let Trail { guesses, saved, is_spent } = &mut self.trail;
        while dead_ends > 0 {
            let outcome = if *is_spent {
                let Some(Guess { cell, digit }) = guesses.pop() else { return Pause::Done };
                self.highest_retreat = self.highest_retreat.min(guesses.len());
                saved.pop_into(&mut self.cascade);
                self.cascade.guess(cell, !digit)
            } else {
                let Some(guess) = self.blame.choose(&self.cascade) else {
                    *is_spent = true;
                    return Pause::Solution(self.cascade.solution());
                };
                guesses.push(guess);
                saved.push(&self.cascade);
                let outcome = self.cascade.guess(guess.cell, guess.digit);
                self.blame.note_guess(guess.cell, outcome.is_err());
                outcome
            };
            *is_spent = outcome.is_err();
            if *is_spent {
                self.blame.add_dead_end(&self.cascade);
                dead_ends -= 1;
            }
        }
        Pause::Tired
    }
}
