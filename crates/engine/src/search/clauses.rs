//! A puzzle as clauses, for a solver that learns from its dead ends. That pays on large grids and on rules
//! between neighbours. It does not on sums, whose reasoning clauses spell out too slowly.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};
use ninefold_model::general::mask::{self, Mask};

use super::backtrack::Pause;
use crate::{
    constraints::{Constraint, Source},
    propagators::{network::Network, propagator::Propagator},
};

pub(super) fn can_express(constraints: &[(Source, Constraint)]) -> bool {
    !constraints.iter().any(|(_, constraint)| {
        matches!(constraint, Constraint::Sum(..) | Constraint::Cases(..) | Constraint::Automaton(..))
    })
}

/// The learner's dead ends for each turn of a search. On a small grid the search is nearly always the faster, and the
/// learner is there for the few puzzles on which that runs away. On the largest it is the other way round.
pub(super) fn share_of(turn: u64, size: usize) -> u64 {
    match size {
        ..=9 => turn / 64,
        10..=16 => turn / 2,
        _ => turn * 2,
    }
}

/// Stops the solver when it has learnt this many more clauses, which is one for each dead end.
#[derive(Default)]
struct Allowance(u64);

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.0 = self.0.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub(super) struct Learner {
    solver: Solver<Allowance>,
    /// After propagation, so that a settled cell needs no variable.
    domains: Vec<Mask>,
    /// For each open cell, that it holds each of its digits, in order.
    literals: Vec<Vec<Lit>>,
    /// How many solutions it has been told to pass over.
    forbidden: usize,
}

impl Learner {
    pub fn new(network: &Network, domains: Vec<Mask>) -> Self {
        let mut solver = Solver::default();
        let mut variables = |&digits: &Mask| {
            let count = if mask::is_settled(digits) { 0 } else { digits.count_ones() };
            (0..count).map(|_| Lit::new(solver.new_var_default(), true)).collect()
        };
        let literals = domains.iter().map(&mut variables).collect();
        let mut learner = Self { solver, domains, literals, forbidden: 0 };
        (0..learner.domains.len()).for_each(|cell| learner.add_cell(cell, network));
        for cells in &network.houses.cells {
            (1..=network.board.digits).for_each(|digit| learner.require(None, cells, mask::of(digit)));
        }
        network.propagators.iter().for_each(|(_, propagator)| learner.add_propagator(propagator));
        learner
    }

    /// Looks for a solution that is not known. From call to call, the known may only grow.
    pub fn run(&mut self, known: &[Vec<u8>], dead_ends: u64) -> Pause {
        known[self.forbidden..].iter().for_each(|solution| self.forbid(solution));
        self.forbidden = known.len();
        *self.solver.cb_mut() = Allowance(dead_ends);
        match self.solver.solve_limited(&[]) {
            verdict if verdict == lbool::TRUE => Pause::Solution(self.solution()),
            verdict if verdict == lbool::FALSE => Pause::Done,
            _ => Pause::Tired,
        }
    }

    fn solution(&self) -> Vec<u8> {
        let digit_of = |cell: usize| {
            let place = self.literals[cell].iter().position(|&literal| self.solver.value_lit(literal) == lbool::TRUE);
            mask::digits(self.domains[cell]).nth(place.unwrap_or(0)).unwrap_or(0) as u8
        };
        (0..self.domains.len()).map(digit_of).collect()
    }

    fn forbid(&mut self, solution: &[u8]) {
        let held = solution
            .iter()
            .enumerate()
            .filter(|&(_, &digit)| digit > 0)
            .filter_map(|(cell, &digit)| self.holds(cell, digit.into()));
        self.add(held.map(|literal| !literal).collect());
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }

    /// That an open cell holds this digit, if it may.
    fn holds(&self, cell: usize, digit: usize) -> Option<Lit> {
        let digits = self.domains[cell];
        let place = (digits & mask::all(digit - 1)).count_ones() as usize;
        self.literals[cell].get(place).copied().filter(|_| digits & mask::of(digit) != 0)
    }

    /// An open cell's digits, each with its literal.
    fn options(&self, cell: usize) -> Vec<(usize, Lit)> {
        mask::digits(self.domains[cell]).zip(self.literals[cell].iter().copied()).collect()
    }

    fn holds_any(&self, cell: usize, digits: Mask) -> impl Iterator<Item = Lit> {
        mask::digits(digits & self.domains[cell]).filter_map(move |digit| self.holds(cell, digit))
    }

    /// Unless `condition` is false, some cell holds one of the digits.
    fn require(&mut self, condition: Option<Lit>, cells: &[usize], digits: Mask) {
        let is_met = cells.iter().any(|&cell| self.domains[cell] & !digits == 0);
        if !is_met {
            let ways = cells.iter().flat_map(|&cell| self.holds_any(cell, digits));
            self.add(ways.chain(condition.map(|literal| !literal)).collect());
        }
    }

    /// It holds one digit, which none of its peers does.
    fn add_cell(&mut self, cell: usize, network: &Network) {
        let own = self.literals[cell].clone();
        if own.is_empty() {
            return;
        }
        self.add(own.clone());
        for (place, (&literal, digit)) in own.iter().zip(mask::digits(self.domains[cell])).enumerate() {
            let earlier_peers = network.peers.of(cell).filter(|&peer| peer < cell);
            let rivals: Vec<Lit> = earlier_peers.filter_map(|peer| self.holds(peer, digit)).collect();
            own[..place].iter().chain(&rivals).for_each(|&rival| self.add(vec![!literal, !rival]));
        }
    }

    fn add_propagator(&mut self, propagator: &Propagator) {
        match propagator {
            Propagator::Pair(cells, relation) => {
                for side in 0..2 {
                    for (digit, literal) in self.options(cells[side]) {
                        self.add_partners(literal, cells[1 - side], relation.0[side].of(mask::of(digit)));
                    }
                }
            }
            Propagator::Woken(woken) => {
                self.add_sets(woken.cells(), woken.sets().expect("`can_express` has refused the others"))
            }
            // The domains have it already.
            Propagator::Allowed(..) => {}
        }
    }

    /// Where few digits are excluded, clauses of two say so most cheaply.
    fn add_partners(&mut self, literal: Lit, other: usize, partners: Mask) {
        let excluded: Vec<Lit> = self.holds_any(other, !partners).collect();
        if excluded.len() > 2 {
            self.require(Some(literal), &[other], partners);
        } else {
            excluded.into_iter().for_each(|rival| self.add(vec![!literal, !rival]));
        }
    }

    fn add_sets(&mut self, cells: &[usize], sets: &[Mask]) {
        let chosen: Vec<Lit> = sets.iter().map(|_| Lit::new(self.solver.new_var_default(), true)).collect();
        self.add(chosen.clone());
        for (&set, &is_chosen) in sets.iter().zip(&chosen) {
            mask::digits(set).for_each(|digit| self.require(Some(is_chosen), cells, mask::of(digit)));
            cells.iter().for_each(|&cell| self.require(Some(is_chosen), &[cell], set));
        }
        for &cell in cells {
            for digit in mask::digits(self.domains[cell]) {
                let with_digit = sets.iter().zip(&chosen).filter(|&(set, _)| set & mask::of(digit) != 0);
                let is_elsewhere = self.holds(cell, digit).map(|held| !held);
                self.add(with_digit.map(|(_, &is_chosen)| is_chosen).chain(is_elsewhere).collect());
            }
        }
    }
}
