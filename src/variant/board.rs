//! The digits that each cell may still take, and how one change leads to the next.
//!
//! ```text
//! follow each change:    a cell with no digit is a dead end
//!                        a cell with one clears it from its peers
//!                        a cell narrows those that it is paired with, and wakes its other constraints
//! until nothing changes: place the houses' hidden singles
//!                        run each constraint that is awake
//!                        and when those have no more to say, use the digits with two places in a house
//! ```

use std::rc::Rc;

use super::{
    SIZES,
    houses::{Copies, Finding},
    mask::{self, Mask},
    network::Network,
    peers::{OpenPeers, members},
    propagate::Propagator,
};

/// A power of two, so that a remainder can stand in for a bounds check.
const ROOM: usize = (*SIZES.end() * *SIZES.end()).next_power_of_two();

/// Some cell has no digit left, or some constraint cannot be met.
pub(super) struct DeadEnd;

pub(super) type Outcome = Result<(), DeadEnd>;

/// A cell, and the digits that it was left with.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub cell: usize,
    pub digits: Mask,
}

pub(super) struct Board<'a> {
    pub network: &'a Network,
    open_peers: Rc<OpenPeers>,
    cells: usize,
    domains: [Mask; ROOM],
    /// They lag behind the changes that are yet to be followed.
    copies: Copies<'a>,
    findings: Vec<Finding>,
    /// Since the start or the latest guess.
    pub changes: Vec<Change>,
    followed: usize,
    awake: Vec<u64>,
    /// After a dead end, the cells of the constraint that was applied last.
    pub suspects: &'a [usize],
}

impl<'a> Board<'a> {
    /// With nothing applied yet.
    pub fn new(network: &'a Network, domains: &[Mask]) -> Self {
        let mut board = Self {
            network,
            open_peers: Rc::default(),
            cells: domains.len(),
            domains: [0; ROOM],
            copies: Copies::new(&network.houses),
            findings: Vec::new(),
            changes: Vec::with_capacity(domains.len() * 8),
            followed: 0,
            awake: vec![0; network.wakes.words],
            suspects: &[],
        };
        board.domains[..domains.len()].copy_from_slice(domains);
        board
    }

    /// With every constraint applied, until none has more to say.
    pub fn start(network: &'a Network, domains: &[Mask]) -> Result<Self, DeadEnd> {
        let mut board = Self::new(network, domains);
        board.clear_around_clues();
        board.open_peers = Rc::new(OpenPeers::new(&network.peers, board.domains()));
        board.changes.extend((0..domains.len()).map(|cell| Change { cell, digits: board.domains[cell] }));
        let is_never_woken = |each: &Propagator| matches!(each, Propagator::Allowed(..)) || each.cells().is_empty();
        for (_, propagator) in network.propagators.iter().filter(|(_, each)| is_never_woken(each)) {
            propagator.run(&mut board)?;
        }
        board.propagate()?;
        Ok(board)
    }

    /// Clears each settled cell's digit from its peers, for a fraction of what following each change would cost.
    fn clear_around_clues(&mut self) {
        let mut settled = Vec::from_iter((0..self.cells).filter(|&cell| mask::is_settled(self.digits(cell))));
        while let Some(cell) = settled.pop() {
            let digit = self.digits(cell);
            self.network.peers.of(cell).for_each(|peer| {
                let before = self.digits(peer);
                self.domains[peer % ROOM] = before & !digit;
                if mask::is_settled(before & !digit) & !mask::is_settled(before) {
                    settled.push(peer);
                }
            });
        }
    }

    pub fn domains(&self) -> &[Mask] {
        &self.domains[..self.cells]
    }

    #[inline]
    pub fn digits(&self, cell: usize) -> Mask {
        self.domains[cell % ROOM]
    }

    /// Those of a cell's digits that have just one other place in some house.
    #[inline]
    pub fn digits_with_two_places(&self, cell: usize) -> Mask {
        self.digits(cell) & self.copies.with_two_places(cell)
    }

    pub fn save(&self, stack: &mut Vec<Mask>) {
        stack.extend_from_slice(self.domains());
        stack.extend_from_slice(&self.copies.masks);
    }

    /// Goes back to what was saved last, and takes that off the stack.
    pub fn restore(&mut self, stack: &mut Vec<Mask>) {
        let start = stack.len() - self.cells - self.copies.masks.len();
        let (domains, copies) = stack[start..].split_at(self.cells);
        self.domains[..self.cells].copy_from_slice(domains);
        self.copies.masks.copy_from_slice(copies);
        stack.truncate(start);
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
        self.domains[cell % ROOM] &= digits;
        self.changes.push(Change { cell, digits: self.digits(cell) });
    }

    /// Keeps only these digits in a cell, with all that follows.
    pub fn guess(&mut self, cell: usize, digits: Mask) -> Outcome {
        self.changes.clear();
        self.followed = 0;
        self.suspects = &[];
        self.awake.iter_mut().for_each(|bits| *bits = 0);
        self.keep(cell, digits);
        self.propagate()
    }

    fn propagate(&mut self) -> Outcome {
        loop {
            while self.followed < self.changes.len() {
                self.follow_changes()?;
                self.place_hidden_singles()?;
            }
            let earlier = self.changes.len();
            self.run_those_awake()?;
            if self.changes.len() > earlier {
                self.place_hidden_singles()?;
                continue;
            }
            self.use_two_places();
            if self.changes.len() == earlier {
                return Ok(());
            }
        }
    }

    #[inline]
    fn follow_changes(&mut self) -> Outcome {
        let network = self.network;
        let open_peers = Rc::clone(&self.open_peers);
        while let Some(&Change { cell, digits }) = self.changes.get(self.followed) {
            self.followed += 1;
            self.copies.write(cell, digits);
            if mask::is_settled(digits) {
                if digits == 0 {
                    return Err(DeadEnd);
                }
                self.copies.place(cell, digits);
                self.keep_in_all(open_peers.of(cell), !digits);
            }
            for (other, partners) in &network.pairs[cell] {
                self.keep(*other, partners.of(self.digits(cell)));
            }
            self.awake.iter_mut().zip(network.wakes.row(cell)).for_each(|(awake, wakes)| *awake |= wakes);
        }
        Ok(())
    }

    /// Each runs once at most, so that none has its turn again before the others have had theirs.
    fn run_those_awake(&mut self) -> Outcome {
        for word in 0..self.awake.len() {
            let mut ahead = u64::MAX;
            while let Some(bit) = members(0, self.awake[word] & ahead).next() {
                ahead = !1 << bit;
                self.awake[word] &= !(1 << bit);
                let (_, propagator) = &self.network.propagators[word * 64 + bit];
                self.suspects = propagator.cells();
                propagator.run(self)?;
                self.follow_changes()?;
            }
        }
        Ok(())
    }

    /// A digit with no place in a house is a dead end, and one with a single place takes it.
    fn place_hidden_singles(&mut self) -> Outcome {
        self.copies.find_scarce(&mut self.findings);
        while let Some(Finding { house, digits }) = self.findings.pop() {
            self.suspects = &self.network.houses.cells[house];
            let mut found = 0;
            for &cell in self.suspects {
                let own = self.digits(cell) & digits;
                found |= own;
                if own != 0 {
                    self.keep(cell, if mask::is_settled(own) { own } else { 0 });
                }
            }
            if found != digits {
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    /// Such a digit leaves the cells that see both places.
    fn use_two_places(&mut self) {
        let Network { houses, peers, .. } = self.network;
        self.copies.find_new_with_two_places(&mut self.findings);
        while let Some(Finding { house, digits }) = self.findings.pop() {
            for digit in mask::digits(digits).map(mask::of) {
                let [a, b] = self.copies.two_places(house, digit).map(|cell| peers.table.row(cell));
                for (word, ((a, b), inside)) in a.iter().zip(b).zip(houses.members.row(house)).enumerate() {
                    members(word, a & b & !inside).for_each(|cell| self.keep(cell, !digit));
                }
            }
        }
    }

    /// Applies these propagators alone, until they have no more to say.
    pub fn apply_only(&mut self, propagators: &[&Propagator]) -> Outcome {
        loop {
            let mut is_quiet = true;
            for propagator in propagators {
                self.changes.clear();
                propagator.run(self)?;
                if self.changes.iter().any(|change| change.digits == 0) {
                    return Err(DeadEnd);
                }
                is_quiet &= self.changes.is_empty();
            }
            if is_quiet {
                return Ok(());
            }
        }
    }
}
