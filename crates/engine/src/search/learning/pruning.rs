//! Shortens a clause, by dropping each loss that follows from the others.

use ninefold_model::general::mask::Mask;

use super::{
    clauses::Clauses,
    history::{History, Loss},
    reasons::{Question, Reasons},
};
use crate::propagators::journal::Cause;

/// How many reasons of reasons are followed.
const REACH: usize = 20;

pub(super) struct Pruning<'p, 'a> {
    reasons: &'p mut Reasons<'a>,
    history: &'p History,
    clauses: &'p Clauses,
    /// For each cell, the losses that are known to follow, and those that are known not to.
    implied: Vec<Mask>,
    unimplied: Vec<Mask>,
    /// For each depth, whether some blamed loss has it. No loss of another can follow.
    is_tied: Vec<bool>,
    /// The reasons that have yet to be followed.
    waiting: Vec<Loss>,
}

impl<'p, 'a> Pruning<'p, 'a> {
    pub fn new(reasons: &'p mut Reasons<'a>, blamed: &[Mask], history: &'p History, clauses: &'p Clauses) -> Self {
        let (unimplied, is_tied) = (vec![0; blamed.len()], vec![false; history.guesses.len() + 1]);
        Self { reasons, history, clauses, implied: blamed.to_vec(), unimplied, is_tied, waiting: Vec::new() }
    }

    /// The newest cell keeps all its losses.
    pub fn apply(mut self, cells: &[usize], newest: usize, blamed: &mut [Mask]) {
        let history = self.history;
        for &cell in cells {
            history.of((cell, blamed[cell])).for_each(|(_, event)| self.is_tied[event.depth] = true);
        }
        for &cell in cells.iter().filter(|&&cell| cell != newest) {
            for (time, event) in history.of((cell, blamed[cell])) {
                if self.follows(time, event.lost & blamed[cell], REACH) {
                    blamed[cell] &= !event.lost;
                }
            }
        }
    }

    /// Whether these digits' loss in the event at this time follows from earlier losses that are blamed.
    fn follows(&mut self, time: usize, lost: Mask, reach: usize) -> bool {
        let Self { history, clauses, .. } = *self;
        let event = history.events[time];
        // Asking a propagator would cost more than it saves.
        if reach == 0 || !self.is_tied[event.depth] || matches!(event.cause, Cause::Guess | Cause::Propagator(_)) {
            return false;
        }
        let question = Question { time, cause: event.cause, loss: Some((event.cell, lost)), history, clauses };
        self.reasons.find(&question, &self.implied);
        let first = self.waiting.len();
        let unsettled = |&(cell, lost): &Loss| (cell, lost & history.start[cell] & !self.implied[cell]);
        self.waiting.extend(self.reasons.losses.iter().map(unsettled).filter(|&(_, lost)| lost != 0));
        let may_follow = self.waiting[first..].iter().all(|&(cell, lost)| lost & self.unimplied[cell] == 0);
        let follows = may_follow && (first..self.waiting.len()).all(|at| self.all_follow(self.waiting[at], reach - 1));
        self.waiting.truncate(first);
        follows
    }

    fn all_follow(&mut self, (cell, lost): Loss, reach: usize) -> bool {
        self.history.of((cell, lost & !self.implied[cell])).all(|(time, event)| {
            let follows = self.follows(time, lost & event.lost, reach);
            let known = if follows { &mut self.implied } else { &mut self.unimplied };
            known[cell] |= lost & event.lost;
            follows
        })
    }
}
