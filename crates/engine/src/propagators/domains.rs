//! The digits that each cell may still take.

use fearless_simd::Level;
use ninefold_model::general::mask::{self, Mask};

use super::{
    bits::{BATCH, members, places_where},
    journal::{Cause, Change, Journal, MOST_AT_ONCE},
    peers::Peers,
};

/// For the largest board. It is a power of two, so that a remainder can stand in for a bounds check.
pub(super) const ROOM: usize = 2048;
/// The most cells that a vector takes at once.
pub(crate) const PADDING: usize = 16;

/// Some cell has no digit left, or some constraint cannot be met.
pub struct DeadEnd;

pub type Outcome = Result<(), DeadEnd>;

/// All that a propagator sees of a search, and all that it changes.
pub struct Domains<'a> {
    pub(crate) peers: &'a Peers,
    pub(crate) level: Level,
    /// Every digit of the puzzle.
    pub(crate) every_digit: Mask,
    cells: usize,
    masks: Box<[Mask; ROOM]>,
    pub(crate) journal: Journal,
    /// That of the changes that come next, or of the dead end.
    pub(crate) cause: Cause,
}

impl<'a> Domains<'a> {
    pub(crate) fn new(peers: &'a Peers, level: Level, size: usize, start: &[Mask]) -> Self {
        let mut domains = Self {
            peers,
            level,
            every_digit: mask::all(size),
            cells: start.len(),
            masks: vec![0; ROOM].try_into().expect("it has that length"),
            journal: Journal::new(),
            cause: Cause::Guess,
        };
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

    /// The same, and then cells with no digit up to a multiple of [`PADDING`].
    pub(crate) fn padded(&self) -> &[Mask] {
        &self.masks[..self.cells.next_multiple_of(PADDING)]
    }

    #[inline]
    pub fn digits(&self, cell: usize) -> Mask {
        self.masks[cell % ROOM]
    }

    /// Keeps only these digits in a cell.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: Mask) {
        if self.digits(cell) & !digits != 0 {
            self.masks[cell % ROOM] &= digits;
            self.announce(cell);
        }
    }

    /// Notes a cell as changed.
    #[inline]
    pub(crate) fn announce(&mut self, cell: usize) {
        self.journal.add(Change { cell, digits: self.digits(cell), cause: self.cause });
    }

    /// Keeps only these digits in each cell of a [padded](super::bits::pad) list.
    #[inline(never)]
    pub fn keep_in_all(&mut self, cells: &[u16], digits: Mask) {
        let (masks, cause) = (&mut *self.masks, self.cause);
        for some in cells.chunks(MOST_AT_ONCE) {
            let is_changing = |&cell: &u16| masks[usize::from(cell) % ROOM] & !digits != 0;
            let (batches, _) = some.as_chunks::<BATCH>();
            let changing = batches.iter().rfold(0, |bits, batch| bits << BATCH | places_where(batch, is_changing));
            if changing == 0 {
                continue;
            }
            self.journal.add_all(members(0, changing).map(|place| {
                let cell = usize::from(some[place]) % ROOM;
                masks[cell] &= digits;
                Change { cell, digits: masks[cell], cause }
            }));
        }
    }

    /// Digits that must be in these places leave the cells that see them all.
    #[inline]
    pub fn confine(&mut self, digits: Mask, places: impl Iterator<Item = usize> + Clone) {
        let peers = &self.peers.table;
        for word in 0..peers.words {
            let onlookers = places.clone().fold(u64::MAX, |cells, place| cells & peers.word(place, word));
            members(word, onlookers).for_each(|cell| self.keep(cell, !digits));
        }
    }
}
