//! Depth-first searches of many puzzles, one in each lane of a [`Board`].
//!
//! Lanes answer only what [`solo`](super::solo) would answer alike, and leave the rest to it.

use fearless_simd::prelude::*;
use ninefold_model::grid::Classic;

use crate::{
    board::{Board, Pass},
    branch::{self, BLOCK, MOST_NODES, Score, Shortlist},
    found::{Found, Goal},
    node::{Guess, Node},
};

/// A lane gives up after this many guesses. Hardly any proper puzzle needs them.
const BUDGET: u64 = 1024;

#[derive(Clone, Copy)]
struct Lane {
    puzzle: usize,
    /// The height of its stack.
    waiting: usize,
    found: Found,
}

struct Search<'a, S: Simd> {
    simd: S,
    goal: Goal,
    puzzles: &'a [Classic],
    /// One for each puzzle that has been started.
    answers: Vec<Option<Found>>,
    board: Board<S>,
    lanes: [Lane; 32],
    /// Every lane's stack of branches, interleaved. Slots are reused, so a node is saved straight into its place.
    stacks: Vec<Node<S>>,
    /// A bit for each lane that holds a position.
    busy: u64,
    /// The lanes that must keep a solution, and met no dead end before it. Until it they settle thoroughly, so they
    /// make the very guesses of a solo search.
    in_step: u64,
}

/// The answer for each puzzle, or `None` where it needs a solo search.
#[inline(always)]
pub(crate) fn search<S: Simd>(simd: S, puzzles: &[Classic], goal: Goal) -> Vec<Option<Found>> {
    let mut search = Search {
        simd,
        goal,
        puzzles,
        answers: Vec::with_capacity(puzzles.len()),
        board: Board::new(simd),
        lanes: [Lane { puzzle: 0, waiting: 0, found: Found::NOTHING }; 32],
        stacks: Vec::new(),
        busy: 0,
        in_step: 0,
    };
    loop {
        search.employ_idle_lanes();
        // With so few at work, solo searches are quicker even from the start.
        if search.busy.count_ones() as usize <= Board::<S>::LANES / 4 {
            return search.answers;
        }
        let Pass { dead, solved, open } = search.board.pass(search.in_step);
        let (dead, solved, open) = (dead & search.busy, solved & search.busy, open & search.busy);
        // Lanes that fill no group wait for the next pass. More than a group are busy, so some lane always moves on.
        let mut lanes = each::<S>(open);
        for _ in 0..open.count_ones() as usize / Search::<S>::GROUP {
            search.guess(&mut lanes);
        }
        for lane in each::<S>(dead | solved) {
            search.backtrack(lane, solved >> lane & 1 == 1);
        }
    }
}

impl<S: Simd> Search<'_, S> {
    /// This many lanes guess together, so that choosing fills a vector.
    const GROUP: usize = S::u8s::LEN / BLOCK;

    #[inline(always)]
    fn employ_idle_lanes(&mut self) {
        for lane in each::<S>(!self.busy & ((1 << Board::<S>::LANES) - 1)) {
            let Some(puzzle) = self.puzzles.get(self.answers.len()) else { return };
            self.board.start(lane, puzzle);
            self.lanes[lane] = Lane { puzzle: self.answers.len(), waiting: 0, found: Found::NOTHING };
            self.answers.push(None);
            self.busy |= 1 << lane;
            self.in_step |= u64::from(self.goal.keep_solution) << lane;
        }
    }

    /// The slot just above a lane's stack.
    #[inline(always)]
    fn slot(&self, lane: usize) -> usize {
        self.lanes[lane].waiting * Board::<S>::LANES + lane
    }

    /// The same, once there is room for it.
    #[inline(always)]
    fn free_slot(&mut self, lane: usize) -> usize {
        let slot = self.slot(lane);
        if slot >= self.stacks.len() {
            self.stacks.resize(slot + Board::<S>::LANES, Node::empty(self.simd));
        }
        slot
    }

    /// Makes a guess in each lane of the next group.
    #[inline(always)]
    fn guess(&mut self, open: &mut impl Iterator<Item = usize>) {
        let (mut group, mut slots, mut by) = ([0; MOST_NODES], [0; MOST_NODES], [Score::Peers; MOST_NODES]);
        for n in 0..Self::GROUP {
            let Some(index) = open.next() else { return };
            let slot = self.free_slot(index);
            self.board.save(index, &mut self.stacks[slot]);
            let follows_solo = self.in_step >> index & 1 == 1 && self.lanes[index].found.count == 0;
            (group[n], slots[n]) = (index, slot);
            by[n] = if follows_solo { Score::Peers } else { Score::PeersAndPivots };
        }
        let mut nodes = [&self.stacks[0]; MOST_NODES];
        unrolled!(n in [0, 1, 2, 3] { nodes[n] = &self.stacks[slots[n]] });
        let shortlists = branch::choose_each::<S, S::u8s>(self.simd, nodes, by);
        for n in 0..Self::GROUP {
            self.take_guesses(group[n], shortlists[n]);
        }
    }

    /// A grid with many solutions needs guesses in all its corners, and seldom a retreat. So until its first one, a
    /// lane that only counts makes two guesses far apart, and saves and settles once for both.
    #[inline(always)]
    fn take_guesses(&mut self, index: usize, shortlist: Shortlist<S>) {
        let node = &self.stacks[self.slot(index)];
        // With no open cell, the next pass reports the lane as solved.
        let Some(guess) = shortlist.winner(node) else { return };
        let has_retreated = (self.lanes[index].waiting as u64) < self.lanes[index].found.guesses;
        if !has_retreated
            && !self.goal.keep_solution
            && let Some(second) = shortlist.away_from(guess.square).winner(node)
        {
            let mut guessed = *node;
            guessed.place(guess);
            self.split(index, guess);
            let slot = self.free_slot(index);
            self.stacks[slot] = guessed;
            self.split(index, second);
        } else {
            self.split(index, guess);
        }
    }

    /// Splits a lane's saved position: the lane takes the guess, and its stack the rest.
    #[inline(always)]
    fn split(&mut self, index: usize, guess: Guess) {
        let slot = self.slot(index);
        self.stacks[slot].rule_out(guess);
        self.board.place(index, guess);
        let lane = &mut self.lanes[index];
        lane.waiting += 1;
        lane.found.guesses += 1;
        self.busy &= !(u64::from(lane.found.guesses > BUDGET) << index);
    }

    /// Takes a lane from a solution or a dead end to its next branch, or to its answer.
    #[inline(always)]
    fn backtrack(&mut self, index: usize, is_solved: bool) {
        let found = &mut self.lanes[index].found;
        if is_solved {
            found.count += 1;
            if self.goal.keep_solution && found.count == 1 {
                let mut node = Node::empty(self.simd);
                self.board.save(index, &mut node);
                found.solution = Some(node.solution());
            }
        }
        self.in_step &= !(u64::from(found.count == 0) << index);
        // A solution that was found out of step will do only if it is the only one.
        let must_be_unique = self.goal.keep_solution && self.in_step >> index & 1 == 0;
        let is_enough = found.count >= if must_be_unique { 2 } else { self.goal.limit };
        let lane = &mut self.lanes[index];
        if is_enough || lane.waiting == 0 {
            if !(is_enough && must_be_unique) {
                self.answers[lane.puzzle] = Some(lane.found);
            }
            self.busy &= !(1 << index);
            return;
        }
        lane.waiting -= 1;
        self.board.load(index, &self.stacks[self.slot(index)]);
    }
}

/// The lanes whose bits are set.
#[inline(always)]
fn each<S: Simd>(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        // The remainder changes nothing, but spares every later check of bounds.
        Some(lane % Board::<S>::LANES)
    })
}
