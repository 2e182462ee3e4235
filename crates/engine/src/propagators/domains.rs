//! The digits that each cell may still take.

use fearless_simd::Level;
use ninefold_model::general::mask::Mask;

use super::peers::{Peers, members};

/// For the largest board. It is a power of two, so that a remainder can stand in for a bounds check.
const ROOM: usize = 2048;

/// Some cell has no digit left, or some constraint cannot be met.
pub struct DeadEnd;

pub type Outcome = Result<(), DeadEnd>;

/// A cell, and the digits that it was left with.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub digits: Mask,
    pub cause: Cause,
}

/// What is being applied. Only a search that learns looks at it, and only after a dead end.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Guess,
    /// This peer has just one digit.
    Settled(u16),
    /// A rule pairs the cell with this one.
    Paired(u16),
    /// A digit has few places in this house.
    House(u16),
    /// By its place in the network.
    Propagator(u16),
    /// By its place among those that have been learnt.
    Clause(u16),
}

/// All that a propagator sees of a search, and all that it changes.
pub struct Domains<'a> {
    pub(crate) peers: &'a Peers,
    pub(crate) level: Level,
    /// Every digit of the puzzle.
    pub(crate) every_digit: Mask,
    cells: usize,
    masks: [Mask; ROOM],
    /// Since the start or the latest guess.
    pub(crate) changes: Vec<Change>,
    /// That of the changes that come next, or of the dead end.
    pub(crate) cause: Cause,
}

impl<'a> Domains<'a> {
    pub(crate) fn new(peers: &'a Peers, level: Level, every_digit: Mask, start: &[Mask]) -> Self {
        let (cells, changes) = (start.len(), Vec::with_capacity(start.len() * 8));
        let mut domains = Self { peers, level, every_digit, cells, masks: [0; ROOM], changes, cause: Cause::Guess };
        domains.all_mut().copy_from_slice(start);
        domains
    }

    /// No change is noted.
    pub(crate) fn all_mut(&mut self) -> &mut [Mask] {
        &mut self.masks[..self.cells]
    }

    pub fn all(&self) -> &[Mask] {
        &self.masks[..self.cells]
    }

    #[inline]
    pub fn digits(&self, cell: usize) -> Mask {
        self.masks[cell % ROOM]
    }

    /// Keeps only these digits in a cell.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: Mask) {
        if self.digits(cell) & !digits != 0 {
            self.narrow(cell, digits);
        }
    }

    /// A CPU cannot foresee which of the cells will change, so those are first gathered without a branch.
    #[inline]
    pub fn keep_in_all(&mut self, cells: &[u16], digits: Mask) {
        for some in cells.chunks(64) {
            let changing = |bits, &cell: &u16| bits << 1 | u64::from(self.digits(cell.into()) & !digits != 0);
            for place in members(0, some.iter().rfold(0, changing)) {
                self.narrow(some[place].into(), digits);
            }
        }
    }

    #[inline]
    fn narrow(&mut self, cell: usize, digits: Mask) {
        self.masks[cell % ROOM] &= digits;
        self.changes.push(Change { cell, digits: self.digits(cell), cause: self.cause });
    }
}
