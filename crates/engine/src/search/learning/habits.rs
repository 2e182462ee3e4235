//! Where a learner guesses, and which digit it tries.
//!
//! To give each cell the digit that it last had mends a nearly full grid, and so finds one of many solutions soonest.
//! But it slows the proof that there are no more, so every other spell goes without. Until there is a solution, most
//! spells first [aim](crate::propagators::aim) at the long sums.

use ninefold_model::general::{
    Board,
    mask::{self, Mask},
};

use crate::{
    propagators::{
        aim::{Aim, Dice},
        journal::Change,
    },
    search::{
        blame::Guess,
        cascade::Cascade,
        scores::{Branching, Scores},
    },
};

/// Each dead end weighs this much more than the last, so that old ones fade.
const GROWTH: f32 = 1.02;

pub(super) struct Habits {
    blame: Scores,
    last_digits: Vec<Mask>,
    /// The fresh starts so far.
    spell: usize,
    dice: Dice,
}

impl Habits {
    /// At first the digits are those of the simplest full grid, in which each row is the first one shifted.
    pub fn new(board: Board, blame: &Scores) -> Self {
        let (size, height) = (board.digits, board.usual_box_height());
        let shift = |row: usize| row % height * (size / height) + row / height;
        let digit = |cell: usize| mask::of((shift(cell / board.width) + cell % board.width) % size + 1);
        Self {
            blame: blame.outweighed(),
            last_digits: (0..board.area()).map(digit).collect(),
            spell: 0,
            dice: Dice::default(),
        }
    }

    pub fn change(&mut self) {
        self.spell += 1;
    }

    #[inline]
    pub fn note(&mut self, Change { cell, digits, .. }: Change) {
        if mask::is_settled(digits) {
            self.last_digits[cell] = digits;
        }
    }

    /// For the cells that had a part in a dead end.
    pub fn blame(&mut self, cells: &[usize]) {
        self.blame.share(cells, cells.len() as f32);
        self.blame.fade(GROWTH);
    }

    /// None if every cell is settled.
    pub fn choose(&mut self, cascade: &Cascade, has_solution: bool) -> Option<Guess> {
        let is_aiming = !has_solution && self.spell % 4 < 3;
        if is_aiming && let Some(guess) = self.aim(cascade) {
            return Some(guess);
        }
        self.by_blame(cascade)
    }

    fn aim(&mut self, Cascade { network, domains, .. }: &Cascade) -> Option<Guess> {
        let aims = network.propagators.iter().filter_map(|(_, each)| each.woken()?.aim(domains, &mut self.dice));
        let Aim { cell, digit, .. } = aims.min_by_key(|aim| (aim.can_wait, domains.digits(aim.cell).count_ones()))?;
        Some(Guess { cell, digit })
    }

    /// The cell with the most blame for each digit that it has left.
    fn by_blame(&self, cascade: &Cascade) -> Option<Guess> {
        let cell = self.blame.best(cascade, Branching::ByDigits)?;
        let digits = cascade.domains.digits(cell);
        let last = self.last_digits[cell] & digits;
        let uses_last = self.spell.is_multiple_of(2) && last != 0;
        Some(Guess { cell, digit: if uses_last { last } else { mask::of(mask::lowest(digits)) } })
    }
}
