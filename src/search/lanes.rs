//! Keeps every lane of the board busy with a depth-first search.

use fearless_simd::prelude::*;

use super::{
    blame::{self, Blame},
    board::{Board, Pass},
    branch,
    matching::{self, Outcome},
    node::Node,
};
use crate::grid::{Candidate, FEWEST_CLUES, Grid, Puzzle};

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
    /// Grows with each dead end since the last solution.
    strain: u32,
    /// Looked up at the first dead end, which most puzzles never meet.
    has_too_few_clues: bool,
    blame: Option<Box<Blame>>,
}

/// How a search came to a position.
#[derive(Clone, Copy, Default)]
struct Path {
    puzzle: usize,
    /// The guesses that are in force.
    depth: u8,
    /// The candidate that was last guessed or ruled out.
    last: Option<Candidate>,
}

/// A position that waits its turn.
#[derive(Clone)]
struct Branch {
    node: Node,
    path: Path,
}

#[derive(Default)]
struct Lane {
    path: Path,
    /// A stack of `waiting` branches. The slots above stay, so that a node is saved straight into its place.
    slots: Vec<Branch>,
    waiting: usize,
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
            let path = search.lanes[lane].path;
            search.tallies[path.puzzle].note_dead_end(path, puzzles);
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
                self.scratch.start(self.simd, puzzle);
                self.lanes[lane].path = Path { puzzle: self.tallies.len(), depth: 0, last: None };
                self.tallies.push(Tally::default());
            } else if let Some(branch) = self.spare_branch() {
                (self.scratch, self.lanes[lane].path) = (branch.node, branch.path);
            } else {
                return;
            }
            self.board.load(lane, &self.scratch);
            self.busy |= 1 << lane;
        }
    }

    /// Takes a lane's oldest branch, which is likely its largest. Until a search has met a dead end it may
    /// never need its branches, so it keeps them. So does one that blame will steer, since that is slow for each lane.
    #[inline(always)]
    fn spare_branch(&mut self) -> Option<Branch> {
        let can_spare = |lane: &Lane| {
            let tally = &self.tallies[lane.path.puzzle];
            lane.waiting > 0
                && (tally.count > 1 || tally.strain > 0 && !tally.has_too_few_clues && tally.blame.is_none())
        };
        let owner = each(if self.goal.share { self.busy } else { 0 }).find(|&owner| can_spare(&self.lanes[owner]))?;
        self.lanes[owner].waiting -= 1;
        let branch = self.lanes[owner].slots.remove(0);
        self.tallies[branch.path.puzzle].shared = true;
        Some(branch)
    }

    /// Makes a guess in a settled lane, or records its solution. Says whether the lane goes on.
    #[inline(always)]
    fn descend(&mut self, index: usize) -> bool {
        let Lane { path, slots, waiting } = &mut self.lanes[index];
        let tally = &mut self.tallies[path.puzzle];
        if tally.count >= self.goal.limit {
            return false;
        }
        if slots.len() == *waiting {
            slots.resize(*waiting + 8, Branch { node: Node::EMPTY, path: *path });
        }
        let Branch { node, path: other_path } = &mut slots[*waiting];
        self.board.save(index, node);
        let guess = match &tally.blame {
            None => branch::choose(self.simd, node),
            Some(blame) => match matching::narrow(node) {
                Outcome::Unchanged => blame.choose(node),
                Outcome::Narrowed => {
                    self.board.load(index, node);
                    return true;
                }
                Outcome::Dead => {
                    tally.note_dead_end(*path, self.puzzles);
                    return false;
                }
            },
        };
        let Some(guess) = guess else {
            tally.count += 1;
            if self.goal.keep_solution && tally.count == 1 {
                tally.solution = Some(node.solution());
            }
            (tally.strain, tally.blame) = (tally.strain.min(1), None);
            return false;
        };
        tally.guesses += 1;
        path.last = Some(guess);
        node.remove(guess);
        (*other_path, *waiting) = (*path, *waiting + 1);
        path.depth += 1;
        self.board.place(index, guess);
        true
    }

    #[inline(always)]
    fn backtrack(&mut self, index: usize) {
        let Lane { path, slots, waiting } = &mut self.lanes[index];
        if *waiting == 0 || self.tallies[path.puzzle].count >= self.goal.limit {
            (*waiting, self.busy) = (0, self.busy & !(1 << index));
            return;
        }
        *waiting -= 1;
        self.board.load(index, &slots[*waiting].node);
        *path = slots[*waiting].path;
    }
}

impl Tally {
    #[inline(always)]
    fn note_dead_end(&mut self, path: Path, puzzles: &[Puzzle]) {
        if self.strain == 0 {
            self.has_too_few_clues = puzzles[path.puzzle].clues.0.iter().flatten().count() < FEWEST_CLUES;
        }
        self.strain = self.strain.saturating_add(blame::strain(path.depth, self.has_too_few_clues));
        if self.strain > blame::PATIENCE
            && let Some(guess) = path.last
        {
            self.blame.get_or_insert_with(Blame::new).add(guess);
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
