//! A search of one puzzle that may take millions of guesses, and can be put aside between them.
//!
//! It keeps no blame. That ends a runaway, but on a puzzle that is merely very hard it makes each guess far dearer
//! and spares few.

use fearless_simd::prelude::*;
use ninefold_model::grid::{Candidates, Classic};

use crate::{
    branch::{self, Score},
    found::{Found, Goal},
    node::{Node, Settled},
};

pub struct Marathon {
    goal: Goal,
    /// The positions that are yet to be searched, the next last.
    waiting: Vec<Candidates>,
    found: Found,
}

impl Marathon {
    pub fn new(puzzle: &Classic, goal: Goal) -> Self {
        Self { goal, waiting: vec![puzzle.allowed()], found: Found::NOTHING }
    }

    #[inline(always)]
    pub(crate) fn run<S: Simd>(&mut self, simd: S, guesses: u64) -> Option<Found> {
        let mut waiting = Vec::from_iter(self.waiting.iter().map(|each| Node::from_candidates(simd, each)));
        let last_guess = self.found.guesses.saturating_add(guesses);
        while self.found.guesses < last_guess {
            let Some(mut node) = waiting.pop().filter(|_| self.found.count < self.goal.limit) else {
                return Some(self.found);
            };
            while !matches!(node.settle(), Settled::Dead) {
                let Some(guess) = branch::choose_by(simd, &node, Score::PeersAndPivots) else {
                    self.found.count += 1;
                    if self.goal.keep_solution && self.found.count == 1 {
                        self.found.solution = Some(node.solution());
                    }
                    break;
                };
                self.found.guesses += 1;
                waiting.push_mut(node).rule_out(guess);
                node.place(guess);
            }
        }
        self.waiting = waiting.into_iter().map(Node::to_candidates).collect();
        None
    }
}
