//! Finds a puzzle's solutions, with no more machinery than it turns out to need.
//!
//! Most puzzles fall to a short search, sooner than anything more could be set up. Each stage passes on to the next
//! the digits that it ruled out without a guess, and the blame for its dead ends:
//!
//! ```text
//! a short search
//! another, with the constraints that follow from one or two others, such as the rule of 45
//! if the puzzle is its own mirror image, a search of one of each pair
//! the last, with sums of sums too
//! ```
//!
//! In the last, a backtracker and a search that learns clauses take turns.

use std::ops::ControlFlow::{self, Break, Continue};

use ninefold_model::general::mask::Mask;

use super::{
    backtrack::Backtracker,
    blame::Blame,
    cascade::Cascade,
    enriched::Enriched,
    learning::Learner,
    solutions::{Solutions, Take},
    symmetry::Symmetries,
};
use crate::{
    propagators::{hall, network::Network},
    rulebook::Rulebook,
};

// Patience is counted in dead ends.
/// A derivation costs about as much as the search before it.
const BEFORE_DERIVATIONS: [u64; 2] = [60, 300];
const FIRST_TURN: u64 = 1000;
/// A budget is looked at after each turn.
const LONGEST_TURN: u64 = 1 << 15;
/// A search that has taken back none of this many first guesses is stuck below a bad one, and starts again.
const EARLY_GUESSES: usize = 8;

/// The first solution that keeps to these digits in each cell, and how many there are up to `limit`.
pub fn count(rules: &Rulebook, start: &[Mask], limit: u64) -> (Option<Vec<u8>>, u64) {
    count_within(rules, start, limit, u64::MAX).expect("no search lasts that long")
}

/// The same, unless it takes more than about so many dead ends.
pub fn count_within(rules: &Rulebook, start: &[Mask], limit: u64, budget: u64) -> Option<(Option<Vec<u8>>, u64)> {
    let mut first = None;
    let mut count = 0;
    let is_over = limit == 0
        || for_each_solution(rules, start, budget, &mut |solution| {
            first.get_or_insert_with(|| solution.to_vec());
            count += 1;
            if count < limit { Continue(()) } else { Break(()) }
        });
    is_over.then_some((first, count))
}

/// Up to this many solutions, which is at least one.
pub(super) fn first_solutions(rules: &Rulebook, start: &[Mask], wanted: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    for_each_solution(rules, start, u64::MAX, &mut |solution| {
        found.push(solution.to_vec());
        if found.len() < wanted { Continue(()) } else { Break(()) }
    });
    found
}

/// What the last stage would work with.
pub(super) fn for_a_long_search(rules: &Rulebook) -> (Network, Blame) {
    let mut enriched = Enriched::new(rules);
    rules.derivations.into_iter().for_each(|derivation| enriched.derive(derivation));
    let network = enriched.into_network();
    let blame = Blame::new(&network, &rules.constraints);
    (network, blame)
}

/// Gives each solution once, until `take` has had enough. Says whether the budget sufficed.
fn for_each_solution(rules: &Rulebook, start: &[Mask], budget: u64, take: Take) -> bool {
    let mut search = Search::new(rules, start.to_vec(), budget, take);
    let _ = search.in_stages(rules);
    search.budget > 0
}

/// What lasts from stage to stage. A stage breaks when the whole search is over.
struct Search<'a> {
    domains: Vec<Mask>,
    /// The dead ends that the last stage may still meet.
    budget: u64,
    blame: Blame,
    solutions: Solutions<'a>,
}

impl<'a> Search<'a> {
    fn new(rules: &Rulebook, domains: Vec<Mask>, budget: u64, take: Take<'a>) -> Self {
        let blame = Blame::new(&rules.network, &rules.constraints);
        Self { domains, budget, blame, solutions: Solutions::new(take) }
    }

    fn in_stages(&mut self, rules: &Rulebook) -> ControlFlow<()> {
        let mut enriched = Enriched::new(rules);
        for (patience, derivation) in BEFORE_DERIVATIONS.into_iter().zip(rules.derivations) {
            self.try_briefly(enriched.network(), patience)?;
            enriched.derive(derivation);
        }
        if self.solutions.is_empty()
            && let Some(symmetries) = Symmetries::of(&rules.network, &self.domains)
        {
            self.find_any(rules, &symmetries)?;
        }
        self.finish(enriched.network())
    }

    /// Searches one of each set of images, and gives the first solution with its own.
    fn find_any(&mut self, rules: &Rulebook, symmetries: &Symmetries) -> ControlFlow<()> {
        let (mut network, mut domains) = ((rules.wire)(rules.puzzle.board, &rules.constraints), self.domains.clone());
        symmetries.put_in_order(&mut network, &mut domains);
        let mut first = None;
        let take = &mut |solution: &[u8]| {
            first = Some(solution.to_vec());
            Break(())
        };
        let mut search = Search::new(rules, domains, self.budget, take);
        let _ = search.finish(&network);
        self.budget = search.budget;
        let Some(first) = first else { return Break(()) };
        let images = symmetries.images(&first);
        [first].into_iter().chain(images).try_for_each(|solution| self.solutions.add(solution))
    }

    fn try_briefly(&mut self, network: &Network, patience: u64) -> ControlFlow<()> {
        let cascade = start(network, &mut self.domains)?;
        self.solutions.gather(&mut Backtracker::new(cascade, &mut self.blame), patience)
    }

    /// Turns double in length, so whichever way suits the puzzle ends it at a few times its own cost.
    fn finish(&mut self, network: &Network) -> ControlFlow<()> {
        let mut learner = None;
        let mut patience = FIRST_TURN;
        loop {
            let cascade = start(network, &mut self.domains)?;
            let digits_in = |house: &Vec<usize>| Vec::from_iter(house.iter().map(|&cell| cascade.domains.digits(cell)));
            if !network.houses.cells.iter().all(|house| hall::can_be_filled(&digits_in(house))) {
                return Break(());
            }
            let mut backtracker = Backtracker::new(cascade, &mut self.blame);
            loop {
                let turn = patience.min(LONGEST_TURN);
                for _ in 0..patience / turn {
                    self.solutions.gather(&mut backtracker, turn)?;
                    let learner = match &mut learner {
                        Some(learner) => learner,
                        None => learner.insert(Learner::new(start(network, &mut self.domains)?, backtracker.blame())),
                    };
                    self.solutions.learn(learner, learners_share(turn, network.board.digits))?;
                    self.budget = self.budget.saturating_sub(turn);
                    if self.budget == 0 {
                        return Break(());
                    }
                }
                patience *= 2;
                if backtracker.highest_retreat > EARLY_GUESSES {
                    break;
                }
            }
        }
    }
}

/// Leaves in `domains` what the network has ruled out without a guess.
fn start<'n>(network: &'n Network, domains: &mut [Mask]) -> ControlFlow<(), Cascade<'n>> {
    let Ok(cascade) = Cascade::start(network, domains) else { return Break(()) };
    domains.copy_from_slice(cascade.domains.all());
    Continue(cascade)
}

/// The learner's dead ends for each turn of the backtracker. On a small grid that is nearly always the faster, and the
/// learner is there for the few puzzles on which it runs away. On the largest it is the other way round.
fn learners_share(turn: u64, size: usize) -> u64 {
    match size {
        ..=9 => turn / 64,
        10..=16 => turn / 4,
        _ => turn * 2,
    }
}
