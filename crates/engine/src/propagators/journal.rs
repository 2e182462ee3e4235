//! The changes since the start, or since the latest guess.

use ninefold_model::general::mask::Mask;

use super::domains::ROOM;

pub(super) const MOST_AT_ONCE: usize = 64;

/// A cell, and the digits that it was left with.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: usize,
    pub digits: Mask,
    pub cause: Cause,
}

/// What is being applied. Only a search that learns looks at it, and only after a dead end.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(4))]
pub enum Cause {
    Guess,
    /// This peer has just one digit.
    Settled(u16),
    /// A rule pairs the cell with this one.
    Paired(u16),
    /// A digit has few places in this house.
    House(u16),
    /// This peer and another have the same two digits.
    NakedPair(u16),
    /// By its place in the network.
    Propagator(u16),
    /// By its place among those that have been learnt.
    Clause(u16),
}

/// Each list has room past its end, so that adding to it takes no branch.
pub struct Journal {
    changes: Vec<Change>,
    change_count: usize,
    settled: Box<[u16; ROOM]>,
    settled_count: usize,
    has_empty_cell: bool,
}

impl Journal {
    pub fn new() -> Self {
        let settled = vec![0; ROOM].try_into().expect("it has that length");
        Self { changes: Vec::new(), change_count: 0, settled, settled_count: 0, has_empty_cell: false }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.change_count
    }

    #[inline]
    pub fn changes(&self) -> &[Change] {
        &self.changes[..self.change_count]
    }

    /// The cells that were left with one digit.
    #[inline]
    pub fn settled(&self) -> &[u16] {
        &self.settled[..self.settled_count]
    }

    #[inline]
    pub fn has_empty_cell(&self) -> bool {
        self.has_empty_cell
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.change_count, self.settled_count, self.has_empty_cell) = (0, 0, false);
    }

    #[inline(never)]
    pub fn add(&mut self, change: Change) {
        self.add_all([change].into_iter());
    }

    /// Takes up to [`MOST_AT_ONCE`].
    #[inline(always)]
    pub fn add_all(&mut self, entries: impl Iterator<Item = Change>) {
        if self.changes.len() < self.change_count + MOST_AT_ONCE {
            self.grow();
        }
        let room = &mut self.changes[self.change_count..][..MOST_AT_ONCE];
        let (mut added, mut settled_count, mut least) = (0, self.settled_count, Mask::MAX);
        for change in entries {
            room[added % MOST_AT_ONCE] = change;
            added += 1;
            self.settled[settled_count % ROOM] = change.cell as u16;
            settled_count += usize::from(change.digits.is_power_of_two());
            least = least.min(change.digits);
        }
        self.change_count += added;
        self.settled_count = settled_count;
        self.has_empty_cell |= least == 0;
    }

    #[cold]
    fn grow(&mut self) {
        self.changes.resize((self.change_count + MOST_AT_ONCE) * 2, Change { cell: 0, digits: 0, cause: Cause::Guess });
    }
}
