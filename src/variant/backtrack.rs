//! A depth-first search that can pause.

use super::{
    blame::{Blame, Guess},
    board::Board,
    mask::{self, Mask},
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
    board: Board<'a>,
    blame: &'a mut Blame,
    /// The guesses that stand, and in `saved` the board before each.
    guesses: Vec<Guess>,
    saved: Vec<Mask>,
    /// The board has no solution left to give.
    is_spent: bool,
    /// The fewest guesses that ever stood when one was taken back.
    pub highest_retreat: usize,
}

impl<'a> Backtracker<'a> {
    pub fn new(board: Board<'a>, blame: &'a mut Blame) -> Self {
        Self { board, blame, guesses: Vec::new(), saved: Vec::new(), is_spent: false, highest_retreat: usize::MAX }
    }

    /// Goes on from where it paused.
    pub fn run(&mut self, mut dead_ends: u64) -> Pause {
        while dead_ends > 0 {
            let outcome = if self.is_spent {
                let Some(Guess { cell, digit }) = self.guesses.pop() else { return Pause::Done };
                self.highest_retreat = self.highest_retreat.min(self.guesses.len());
                self.board.restore(&mut self.saved);
                self.board.guess(cell, !digit)
            } else {
                let Some(guess) = self.blame.choose(&self.board) else {
                    self.is_spent = true;
                    return Pause::Solution(
                        self.board.domains().iter().map(|&digit| mask::lowest(digit) as u8).collect(),
                    );
                };
                self.guesses.push(guess);
                self.board.save(&mut self.saved);
                let outcome = self.board.guess(guess.cell, guess.digit);
                self.blame.note_guess(guess.cell, outcome.is_err());
                outcome
            };
            self.is_spent = outcome.is_err();
            if self.is_spent {
                self.blame.add_dead_end(&self.board);
                dead_ends -= 1;
            }
        }
        Pause::Tired
    }
}
