//! How one change leads to the next.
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

use ninefold_model::general::mask::{self, Mask};

use crate::propagators::{
    domains::{Cause, Change, DeadEnd, Domains, Outcome},
    houses::{Copies, Finding},
    network::Network,
    peers::{OpenPeers, Peers, members},
    propagator::Propagator,
};

pub(super) struct Cascade<'a> {
    pub network: &'a Network,
    open_peers: Rc<OpenPeers>,
    pub domains: Domains<'a>,
    /// They lag behind the changes that are yet to be followed.
    copies: Copies<'a>,
    findings: Vec<Finding>,
    followed: usize,
    awake: Vec<u64>,
    /// After a dead end, the cells of the constraint that was applied last.
    pub suspects: &'a [usize],
}

impl<'a> Cascade<'a> {
    /// With every constraint applied, until none has more to say.
    pub fn start(network: &'a Network, start: &[Mask]) -> Result<Self, DeadEnd> {
        let mut domains = network.domains(start);
        clear_around_clues(domains.all_mut(), &network.peers);
        for cell in network.board.cells() {
            domains.changes.push(Change { cell, digits: domains.digits(cell), cause: Cause::Guess });
        }
        let mut cascade = Self {
            network,
            open_peers: Rc::new(OpenPeers::new(&network.peers, domains.all())),
            domains,
            copies: Copies::new(&network.houses),
            findings: Vec::new(),
            followed: 0,
            awake: vec![0; network.wakes.words],
            suspects: &[],
        };
        let is_never_woken = |each: &Propagator| matches!(each, Propagator::Allowed(..)) || each.cells().is_empty();
        for (_, propagator) in network.propagators.iter().filter(|(_, each)| is_never_woken(each)) {
            propagator.run(&mut cascade.domains)?;
        }
        cascade.propagate()?;
        Ok(cascade)
    }

    /// Those of a cell's digits that have just one other place in some house.
    #[inline]
    pub fn digits_with_two_places(&self, cell: usize) -> Mask {
        self.domains.digits(cell) & self.copies.with_two_places(cell)
    }

    /// Once every cell is settled.
    pub fn solution(&self) -> Vec<u8> {
        self.domains.all().iter().copied().map(mask::digit).collect()
    }

    pub fn save(&self, stack: &mut Vec<Mask>) {
        stack.extend_from_slice(self.domains.all());
        stack.extend_from_slice(&self.copies.masks);
    }

    /// Goes back to what was saved last, and takes that off the stack.
    pub fn restore(&mut self, stack: &mut Vec<Mask>) {
        let cells = self.domains.all().len();
        let start = stack.len() - cells - self.copies.masks.len();
        let (domains, copies) = stack[start..].split_at(cells);
        self.domains.all_mut().copy_from_slice(domains);
        self.copies.masks.copy_from_slice(copies);
        stack.truncate(start);
    }

    /// Goes back to what was saved when the stack had this many before it.
    pub fn restore_to(&mut self, stack: &mut Vec<Mask>, height: usize) {
        stack.truncate((height + 1) * (self.domains.all().len() + self.copies.masks.len()));
        self.restore(stack);
    }

    /// Keeps only these digits in a cell, with all that follows.
    pub fn guess(&mut self, cell: usize, digits: Mask) -> Outcome {
        self.narrow(cell, digits, Cause::Guess)
    }

    pub fn narrow(&mut self, cell: usize, digits: Mask, cause: Cause) -> Outcome {
        self.domains.cause = cause;
        self.domains.changes.clear();
        self.followed = 0;
        self.suspects = &[];
        self.awake.iter_mut().for_each(|bits| *bits = 0);
        self.domains.keep(cell, digits);
        self.propagate()
    }

    /// Follows the changes that have yet to be followed.
    pub fn propagate(&mut self) -> Outcome {
        loop {
            while self.followed < self.domains.changes.len() {
                self.follow_changes()?;
                self.place_hidden_singles()?;
            }
            let earlier = self.domains.changes.len();
            self.run_those_awake()?;
            if self.domains.changes.len() > earlier {
                self.place_hidden_singles()?;
                continue;
            }
            self.use_two_places();
            if self.domains.changes.len() == earlier {
                return Ok(());
            }
        }
    }

    #[inline]
    fn follow_changes(&mut self) -> Outcome {
        let network = self.network;
        let open_peers = Rc::clone(&self.open_peers);
        while let Some(&Change { cell, digits, .. }) = self.domains.changes.get(self.followed) {
            self.followed += 1;
            self.copies.write(cell, digits);
            if mask::is_settled(digits) {
                if digits == 0 {
                    return Err(DeadEnd);
                }
                self.copies.place(cell, digits);
                self.domains.cause = Cause::Settled(cell as u16);
                self.domains.keep_in_all(open_peers.of(cell), !digits);
            }
            self.domains.cause = Cause::Paired(cell as u16);
            for (other, partners) in &network.pairs[cell] {
                self.domains.keep(*other, partners.of(self.domains.digits(cell)));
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
                self.domains.cause = Cause::Propagator((word * 64 + bit) as u16);
                propagator.run(&mut self.domains)?;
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
            self.domains.cause = Cause::House(house as u16);
            let mut found = 0;
            for &cell in self.suspects {
                let own = self.domains.digits(cell) & digits;
                found |= own;
                if own != 0 {
                    self.domains.keep(cell, if mask::is_settled(own) { own } else { 0 });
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
            self.domains.cause = Cause::House(house as u16);
            for digit in mask::digits(digits).map(mask::of) {
                let [a, b] = self.copies.two_places(house, digit).map(|cell| peers.table.row(cell));
                for (word, ((a, b), inside)) in a.iter().zip(b).zip(houses.members.row(house)).enumerate() {
                    members(word, a & b & !inside).for_each(|cell| self.domains.keep(cell, !digit));
                }
            }
        }
    }
}

/// Clears each settled cell's digit from its peers, for a fraction of what following each change would cost.
fn clear_around_clues(masks: &mut [Mask], peers: &Peers) {
    let mut settled = Vec::from_iter((0..masks.len()).filter(|&cell| mask::is_settled(masks[cell])));
    while let Some(cell) = settled.pop() {
        let digit = masks[cell];
        peers.of(cell).for_each(|peer| {
            let before = masks[peer];
            masks[peer] = before & !digit;
            if mask::is_settled(before & !digit) & !mask::is_settled(before) {
                settled.push(peer);
            }
        });
    }
}
