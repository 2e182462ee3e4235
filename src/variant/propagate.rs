//! What each kind of constraint can rule out.

use std::slice;

use super::{
    automaton::Automaton,
    board::{Board, Outcome},
    cases::{self, Case},
    mask::Mask,
    relation::Relation,
    sets::Sets,
    sum::Sum,
};

pub(super) enum Propagator {
    Allowed(usize, Mask),
    Pair([usize; 2], Relation),
    Sets(Sets),
    Sum(Sum),
    Cases(Vec<usize>, Vec<Case>),
    Automaton(Vec<usize>, Automaton),
}

impl Propagator {
    /// The others are applied once at the start, or as each change is followed.
    pub fn is_woken(&self) -> bool {
        !matches!(self, Self::Allowed(..) | Self::Pair(..))
    }

    /// Only its order matters.
    pub fn cost(&self) -> u8 {
        match self {
            Self::Allowed(..) | Self::Pair(..) => 0,
            Self::Sets(..) => 1,
            Self::Sum(_) => 2,
            Self::Cases(..) | Self::Automaton(..) => 3,
        }
    }

    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Allowed(cell, _) => slice::from_ref(cell),
            Self::Pair(cells, _) => cells,
            Self::Sets(sets) => &sets.cells,
            Self::Cases(cells, _) | Self::Automaton(cells, _) => cells,
            Self::Sum(sum) => &sum.cells,
        }
    }

    #[inline]
    pub fn run(&self, board: &mut Board) -> Outcome {
        match self {
            Self::Allowed(cell, digits) => board.keep(*cell, *digits),
            &Self::Pair([a, b], Relation([ref onward, ref back])) => {
                board.keep(b, onward.of(board.digits(a)));
                board.keep(a, back.of(board.digits(b)));
            }
            Self::Sets(sets) => sets.run(board)?,
            Self::Cases(cells, cases) => cases::run(cells, cases, board),
            Self::Sum(sum) => sum.run(board)?,
            Self::Automaton(cells, automaton) => {
                let supports = automaton.supports(&Vec::from_iter(cells.iter().map(|&cell| board.digits(cell))));
                cells.iter().zip(supports).for_each(|(&cell, digits)| board.keep(cell, digits));
            }
        }
        Ok(())
    }
}
