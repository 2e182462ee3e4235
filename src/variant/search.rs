//! Finds a puzzle's solutions, with no more machinery than it turns out to need.
//!
//! Most puzzles fall to a short search, sooner than anything more could be set up. Each stage passes on to the next
//! the digits that it ruled out without a guess, and the blame for its dead ends:
//!
//! ```text
//! with sums                            without
//! a short search                       a short search
//! another, with the rule of 45         then by turns, a search and a solver that learns clauses
//! the last, with sums of sums too
//! ```

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    Puzzle,
    backtrack::{Backtracker, Pause},
    blame::Blame,
    board::Board,
    clauses::{self, Learner},
    combine,
    constraint::{Constraint, Source, compile},
    derive, hall,
    mask::Mask,
    network::Network,
    rules::CAN_SOLVE,
};

// Patience is counted in dead ends. That of a stage costs about as much as setting up the next.
const PATIENCE_BEFORE_RULE_OF_45: u64 = 30;
const PATIENCE_BEFORE_SUMS_OF_SUMS: u64 = 1000;
const PATIENCE_BEFORE_LEARNING: u64 = 300;
const FIRST_TURN: u64 = 1000;
/// The learner forgets most of its clauses between turns, so this bounds its memory.
const LONGEST_TURN: u64 = 1 << 15;
/// A search that has taken back none of this many first guesses is stuck below a bad one, and starts again.
const EARLY_GUESSES: usize = 8;
/// Longer leftovers of the rule of 45 cost more than they prune.
const LONGEST_LEFTOVER: usize = 6;
/// Past this many solutions, the search that is under way is left to find the rest.
const MOST_KNOWN: usize = 64;

/// The first solution, and how many there are up to `limit`.
pub(crate) fn count(puzzle: &Puzzle, limit: u64) -> (Option<Vec<u8>>, u64) {
    let mut first = None;
    let mut count = 0;
    if limit > 0 {
        for_each_solution(puzzle, &mut |solution| {
            first.get_or_insert_with(|| solution.to_vec());
            count += 1;
            if count < limit { Continue(()) } else { Break(()) }
        });
    }
    (first, count)
}

/// Up to this many solutions, which is at least one.
pub(super) fn first_solutions(puzzle: &Puzzle, wanted: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    for_each_solution(puzzle, &mut |solution| {
        found.push(solution.to_vec());
        if found.len() < wanted { Continue(()) } else { Break(()) }
    });
    found
}

/// What the last stage would work with.
pub(super) fn for_a_long_search(puzzle: &Puzzle) -> (Network, Blame) {
    let mut constraints = compile(puzzle);
    let has_sums = has_sums(&constraints);
    if has_sums {
        add_rule_of_45(puzzle, &mut constraints);
        add_sums_of_sums(puzzle, &mut constraints);
    }
    let network = Network::new(puzzle.size, &constraints).with_sets_tied_to_houses();
    let blame = Blame::new(&network, has_sums);
    (network, blame)
}

fn has_sums(constraints: &[(Source, Constraint)]) -> bool {
    CAN_SOLVE && constraints.iter().any(|(_, constraint)| matches!(constraint, Constraint::Sum(..)))
}

fn add_rule_of_45(puzzle: &Puzzle, constraints: &mut Vec<(Source, Constraint)>) {
    let leftovers = derive::leftovers(puzzle, constraints, LONGEST_LEFTOVER);
    constraints.extend(leftovers.into_iter().map(|sum| (Source::Derived, Constraint::Sum(sum.terms, sum.total))));
}

fn add_sums_of_sums(puzzle: &Puzzle, constraints: &mut Vec<(Source, Constraint)>) {
    let combined = combine::telling_sums(puzzle, constraints);
    constraints.extend(combined.into_iter().map(|sum| (Source::Derived, sum)));
}

/// Gives each solution once, until `take` has had enough.
fn for_each_solution(puzzle: &Puzzle, take: &mut dyn FnMut(&[u8]) -> ControlFlow<()>) {
    let constraints = compile(puzzle);
    let network = Network::new(puzzle.size, &constraints);
    let has_sums = has_sums(&constraints);
    let mut search = Search {
        domains: puzzle.start(),
        blame: Blame::new(&network, has_sums),
        solutions: Solutions { known: Vec::new(), is_sealed: false, take },
    };
    let _ = if has_sums {
        search.with_sums(puzzle, constraints, &network)
    } else {
        search.without_sums(&network, clauses::can_express(&constraints))
    };
}

/// What lasts from stage to stage. A stage breaks when the whole search is over.
struct Search<'a> {
    domains: Vec<Mask>,
    blame: Blame,
    solutions: Solutions<'a>,
}

impl Search<'_> {
    fn with_sums(
        &mut self,
        puzzle: &Puzzle,
        mut constraints: Vec<(Source, Constraint)>,
        plain: &Network,
    ) -> ControlFlow<()> {
        self.try_briefly(plain, PATIENCE_BEFORE_RULE_OF_45)?;

        add_rule_of_45(puzzle, &mut constraints);
        let network = Network::new(puzzle.size, &constraints).with_sets_tied_to_houses();
        self.try_briefly(&network, PATIENCE_BEFORE_SUMS_OF_SUMS)?;

        add_sums_of_sums(puzzle, &mut constraints);
        self.finish(&Network::new(puzzle.size, &constraints).with_sets_tied_to_houses(), false)
    }

    fn without_sums(&mut self, network: &Network, can_learn: bool) -> ControlFlow<()> {
        self.try_briefly(network, PATIENCE_BEFORE_LEARNING)?;
        self.finish(network, can_learn)
    }

    fn try_briefly(&mut self, network: &Network, patience: u64) -> ControlFlow<()> {
        let board = self.start(network)?;
        self.solutions.gather(&mut Backtracker::new(board, &mut self.blame), patience)
    }

    /// Turns double in length, so whichever way suits the puzzle ends it at a few times its own cost.
    fn finish(&mut self, network: &Network, can_learn: bool) -> ControlFlow<()> {
        let mut learner = None;
        let mut patience = FIRST_TURN;
        loop {
            let board = self.start(network)?;
            let digits_in = |house: &Vec<usize>| Vec::from_iter(house.iter().map(|&cell| board.digits(cell)));
            if !network.houses.cells.iter().all(|house| hall::can_be_filled(&digits_in(house))) {
                return Break(());
            }
            let mut backtracker = Backtracker::new(board, &mut self.blame);
            loop {
                let turn = patience.min(LONGEST_TURN);
                for _ in 0..patience / turn {
                    self.solutions.gather(&mut backtracker, turn)?;
                    if can_learn {
                        let learner = learner.get_or_insert_with(|| Learner::new(network, self.domains.clone()));
                        self.solutions.learn(learner, clauses::share_of(turn, network.size))?;
                    }
                }
                patience *= 2;
                if backtracker.highest_retreat > EARLY_GUESSES {
                    break;
                }
            }
        }
    }

    fn start<'n>(&mut self, network: &'n Network) -> ControlFlow<(), Board<'n>> {
        let Ok(board) = Board::start(network, &self.domains) else { return Break(()) };
        self.domains.copy_from_slice(board.domains());
        Continue(board)
    }
}

/// Hands on each solution once, though several stages may find it.
struct Solutions<'a> {
    known: Vec<Vec<u8>>,
    /// Some solution is not among the known, so no other stage may start.
    is_sealed: bool,
    take: &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>,
}

impl Solutions<'_> {
    fn gather(&mut self, backtracker: &mut Backtracker, patience: u64) -> ControlFlow<()> {
        loop {
            match backtracker.run(patience) {
                Pause::Solution(solution) => self.add(solution)?,
                Pause::Tired if self.is_sealed => {}
                Pause::Tired => return Continue(()),
                Pause::Done => return Break(()),
            }
        }
    }

    /// The learner cannot list solutions without a clause for each, so it stops before the known are sealed.
    fn learn(&mut self, learner: &mut Learner, patience: u64) -> ControlFlow<()> {
        while self.known.len() < MOST_KNOWN {
            match learner.run(&self.known, patience) {
                Pause::Solution(solution) => self.add(solution)?,
                Pause::Tired => break,
                Pause::Done => return Break(()),
            }
        }
        Continue(())
    }

    fn add(&mut self, solution: Vec<u8>) -> ControlFlow<()> {
        if self.known.contains(&solution) {
            return Continue(());
        }
        (self.take)(&solution)?;
        self.is_sealed = self.known.len() == MOST_KNOWN;
        if !self.is_sealed {
            self.known.push(solution);
        }
        Continue(())
    }
}
