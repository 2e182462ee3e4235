//! Keeps every lane of the board busy with a depth-first search.

use fearless_simd::prelude::*;

use super::{
    blame::{self, Blame},
    board::{Board, Pass},
    branch,
    node::Node,
};
use crate::grid::{Candidate, Grid, Puzzle};

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// Stop at this many solutions.
    pub limit: u64,
    pub keep_solution: bool,
    /// Whether idle lanes may take over branches. That changes which solution comes first.
    pub share: bool,
}

/// What the search has found for one puzzle.
#[derive(Default)]
pub(super) struct Tally {
    pub count: u64,
    pub guesses: u64,
    /// The first solution found.
    pub solution: Option<Grid>,
    /// More than one lane worked on it.
    pub shared: bool,
    /// Dead ends since the last solution.
    dead_ends: u32,
    blame: Option<Box<Blame>>,
}

/// A position that waits its turn, and the guess that it rules out.
struct Branch {
    node: Node,
    guess: Candidate,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    pending: Vec<Branch>,
    last_guess: Option<Candidate>,
}

struct Search<'a, S: Simd> {
    simd: S,
    goal: Goal,
    puzzles: &'a [Puzzle],
    /// One for each puzzle that has been started.
    tallies: Vec<Tally>,
    board: Board<S>,
    lanes: [Lane; 32],
    /// A bit for each lane that holds a position.
    busy: u64,
    scratch: Node,
}

#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, puzzles: &[Puzzle], goal: Goal) -> Vec<Tally> {
    let mut search = Search {
        simd,
        goal,
        puzzles,
        tallies: Vec::with_capacity(puzzles.len()),
        board: Board::new(simd),
        lanes: Default::default(),
        busy: 0,
        scratch: Node::EMPTY,
    };
    loop {
        search.employ_idle_lanes();
        if search.busy == 0 {
            return search.tallies;
        }
        let Pass { dead, settled } = search.board.pass();
        let mut finished = dead & search.busy;
        for lane in each(finished) {
            search.note_dead_end(lane);
        }
        for lane in each(settled & search.busy) {
            finished |= u64::from(!search.descend(lane)) << lane;
        }
        for lane in each(finished) {
            search.backtrack(lane);
        }
    }
}

impl<S: Simd> Search<'_, S> {
    #[inline(always)]
    fn employ_idle_lanes(&mut self) {
        for lane in each(!self.busy & ((1 << Board::<S>::LANES) - 1)) {
            if let Some(puzzle) = self.puzzles.get(self.tallies.len()) {
                self.scratch.start(puzzle);
                (self.lanes[lane].puzzle, self.lanes[lane].last_guess) = (self.tallies.len(), None);
                self.tallies.push(Tally::default());
            } else if !(self.goal.share && self.take_over_branch(lane)) {
                return;
            }
            self.board.load(lane, &self.scratch);
            self.busy |= 1 << lane;
        }
    }

    /// Moves another lane's oldest branch, which is likely its largest, to the scratch node.
    #[inline(always)]
    fn take_over_branch(&mut self, lane: usize) -> bool {
        let Some(owner) = each(self.busy).find(|&owner| !self.lanes[owner].pending.is_empty()) else {
            return false;
        };
        let owner = &mut self.lanes[owner];
        let Branch { node, guess } = owner.pending.remove(0);
        let puzzle = owner.puzzle;
        self.scratch = node;
        self.tallies[puzzle].shared = true;
        (self.lanes[lane].puzzle, self.lanes[lane].last_guess) = (puzzle, Some(guess));
        true
    }

    /// Makes a guess in a settled lane, or records its solution. Says whether the lane goes on.
    #[inline(always)]
    fn descend(&mut self, index: usize) -> bool {
        let lane = &mut self.lanes[index];
        let tally = &mut self.tallies[lane.puzzle];
        if tally.count >= self.goal.limit {
            return false;
        }
        let node = &mut self.scratch;
        self.board.save(index, node);
        lane.last_guess = match &tally.blame {
            None => branch::choose(self.simd, node),
            Some(_) if blame::is_overcrowded(node) => {
                self.note_dead_end(index);
                return false;
            }
            Some(blame) => blame.choose(node),
        };
        let Some(guess) = lane.last_guess else {
            tally.count += 1;
            if self.goal.keep_solution && tally.count == 1 {
                tally.solution = Some(node.solution());
            }
            (tally.dead_ends, tally.blame) = (0, None);
            return false;
        };
        tally.guesses += 1;
        self.board.place(index, guess);
        lane.pending.push_mut(Branch { node: *node, guess }).node.remove(guess);
        true
    }

    #[inline(always)]
    fn backtrack(&mut self, index: usize) {
        let lane = &mut self.lanes[index];
        if self.tallies[lane.puzzle].count >= self.goal.limit {
            lane.pending.clear();
        }
        match lane.pending.last() {
            Some(branch) => {
                self.board.load(index, &branch.node);
                lane.last_guess = Some(branch.guess);
                lane.pending.pop();
            }
            None => self.busy &= !(1 << index),
        }
    }

    #[inline(always)]
    fn note_dead_end(&mut self, index: usize) {
        let lane = &self.lanes[index];
        let tally = &mut self.tallies[lane.puzzle];
        tally.dead_ends = tally.dead_ends.saturating_add(1);
        if tally.dead_ends > blame::PATIENCE
            && let Some(guess) = lane.last_guess
        {
            tally.blame.get_or_insert_with(Blame::new).add(guess);
        }
    }
}

/// The places of the set bits.
#[inline(always)]
fn each(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
