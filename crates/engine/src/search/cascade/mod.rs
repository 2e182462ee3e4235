//! How one change leads to the next.
//!
//! ```text
//! follow each change:    a cell with no digit is a dead end
//!                        a cell with one clears it from its peers
//!                        a cell narrows those that it is paired with
//! until nothing changes: place the houses' hidden singles
//!                        run each constraint that a change has woken
//!                        and when those have no more to say, look for patterns
//! ```
//!
//! Each step catches up on the changes only when its turn comes, since many a cascade meets a dead end before.

mod opening;
mod patterns;
mod saved;

use ninefold_model::general::mask::{self, Mask};

use crate::propagators::{
    bits::{members, places_where},
    domains::{DeadEnd, Domains, Outcome},
    houses::{Copies, Finding},
    journal::Cause,
    network::Network,
    peers::OpenPeers,
};
use patterns::Patterns;
pub(super) use saved::Saved;

pub(super) struct Cascade<'a> {
    pub network: &'a Network,
    pub domains: Domains<'a>,
    /// After a dead end, the cells of the constraint that was applied last.
    pub suspects: &'a [usize],
    open_peers: OpenPeers,
    copies: Copies<'a>,
    patterns: Patterns,
    findings: Vec<Finding>,
    progress: Progress,
    awake: Vec<u64>,
}

/// How far each step has come in the journal.
#[derive(Default)]
struct Progress {
    // Among the settled cells.
    cleared: usize,
    placed: usize,
    // Among the changes.
    paired: usize,
    copied: usize,
    woken: usize,
}

impl<'a> Cascade<'a> {
    /// With every constraint applied, until none has more to say.
    pub fn start(network: &'a Network, start: &[Mask]) -> Result<Self, DeadEnd> {
        let mut domains = network.domains(start);
        opening::clear_around_clues(domains.all_mut(), &network.peers);
        network.board.cells().for_each(|cell| domains.announce(cell));
        let mut cascade = Self {
            network,
            suspects: &[],
            open_peers: OpenPeers::new(&network.peers, domains.all()),
            copies: Copies::new(&network.houses, network.level),
            patterns: Patterns::new(&domains),
            findings: Vec::new(),
            progress: Progress { cleared: domains.journal.settled().len(), ..Progress::default() },
            awake: vec![0; network.wakes.len()],
            domains,
        };
        opening::apply_those_never_woken(network, &mut cascade.domains)?;
        loop {
            cascade.propagate()?;
            let earlier = cascade.domains.journal.len();
            opening::narrow_forks(network, &mut cascade.domains);
            if cascade.domains.journal.len() == earlier {
                return Ok(cascade);
            }
        }
    }

    /// For each cell, digits that have just one other place in some house. It may have lost some of them since.
    pub fn with_two_places(&self) -> &[Mask] {
        &self.patterns.with_two_places
    }

    /// Once every cell is settled.
    pub fn solution(&self) -> Vec<u8> {
        self.domains.all().iter().copied().map(mask::digit).collect()
    }

    /// Keeps only these digits in a cell, with all that follows.
    pub fn guess(&mut self, cell: usize, digits: Mask) -> Outcome {
        self.narrow(cell, digits, Cause::Guess)
    }

    pub fn narrow(&mut self, cell: usize, digits: Mask, cause: Cause) -> Outcome {
        self.domains.cause = cause;
        self.domains.journal.clear();
        self.progress = Progress::default();
        self.suspects = &[];
        self.awake.iter_mut().for_each(|bits| *bits = 0);
        self.domains.keep(cell, digits);
        self.propagate()
    }

    /// Follows the changes that have yet to be followed.
    pub fn propagate(&mut self) -> Outcome {
        loop {
            while self.progress.copied < self.domains.journal.len() {
                self.follow_changes()?;
                self.place_hidden_singles()?;
            }
            let earlier = self.domains.journal.len();
            self.run_those_awake()?;
            if self.domains.journal.len() == earlier {
                self.copies.find_new_with_few_places(&mut self.findings);
                self.patterns.use_few_places(&self.findings, &self.copies, &mut self.domains);
            }
            if self.domains.journal.len() == earlier {
                self.patterns.use_naked_pairs(&mut self.domains);
            }
            if self.domains.journal.len() == earlier {
                return Ok(());
            }
        }
    }

    #[inline(never)]
    fn follow_changes(&mut self) -> Outcome {
        loop {
            let journal = &self.domains.journal;
            if journal.has_empty_cell() {
                return Err(DeadEnd);
            } else if let Some(&cell) = journal.settled().get(self.progress.cleared) {
                self.progress.cleared += 1;
                self.domains.cause = Cause::Settled(cell);
                self.domains.keep_in_all(self.open_peers.of(cell.into()), !self.domains.digits(cell.into()));
            } else if self.progress.paired < journal.len() && !self.network.pairs.is_empty() {
                self.narrow_pairs();
            } else {
                return Ok(());
            }
        }
    }

    /// For up to 64 changes.
    #[inline(never)]
    fn narrow_pairs(&mut self) {
        let Self { network: Network { pairs, .. }, domains, progress, .. } = self;
        let first = progress.paired;
        progress.paired = domains.journal.len().min(first + 64);
        let due = places_where(&domains.journal.changes()[first..progress.paired], |change| {
            let is_latest = change.digits == domains.digits(change.cell);
            is_latest & pairs.has_any(change.cell)
        });
        for at in members(0, due) {
            let cell = domains.journal.changes()[first + at].cell;
            let digits = domains.digits(cell);
            domains.cause = Cause::Paired(cell as u16);
            for (other, partners) in pairs.of(cell) {
                domains.keep(*other, partners.of(digits));
            }
        }
    }

    /// A digit with no place in a house is a dead end, and one with a single place takes it.
    #[inline(never)]
    fn place_hidden_singles(&mut self) -> Outcome {
        let Self { domains, progress, .. } = self;
        let (changes, settled) = (domains.journal.changes(), domains.journal.settled());
        self.copies.write(&changes[progress.copied..], &settled[progress.placed..], domains.all());
        (progress.copied, progress.placed) = (changes.len(), settled.len());
        self.copies.find_scarce(&mut self.findings);
        while let Some(Finding { house, digits }) = self.findings.pop() {
            self.suspects = &self.network.houses.cells[house];
            domains.cause = Cause::House(house as u16);
            let mut found = 0;
            for place in members(0, places_where(self.suspects, |&cell| domains.digits(cell) & digits != 0)) {
                let cell = self.suspects[place];
                let own = domains.digits(cell) & digits;
                found |= own;
                domains.keep(cell, if mask::is_settled(own) { own } else { 0 });
            }
            if found != digits {
                return Err(DeadEnd);
            }
        }
        Ok(())
    }

    /// Each runs once at most, so that none has its turn again before the others have had theirs.
    #[inline(never)]
    fn run_those_awake(&mut self) -> Outcome {
        self.wake();
        for word in 0..self.awake.len() {
            let mut ahead = u64::MAX;
            while let Some(bit) = members(0, self.awake[word] & ahead).next() {
                ahead = !1 << bit;
                self.awake[word] &= !(1 << bit);
                let settled = self.domains.journal.settled().len();
                let woken = self.network.woken(word * 64 + bit);
                self.suspects = woken.cells();
                self.domains.cause = Cause::Propagator((word * 64 + bit) as u16);
                woken.run(&mut self.domains)?;
                if self.progress.woken == self.domains.journal.len() {
                    continue;
                }
                // It seldom learns from its own changes, but it has to check the digits that it has settled.
                if self.domains.journal.settled().len() == settled {
                    self.wake();
                    self.awake[word] &= !(1 << bit);
                }
                self.follow_changes()?;
                self.wake();
            }
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self) {
        let changes = &self.domains.journal.changes()[self.progress.woken..];
        for (awake, wakes) in self.awake.iter_mut().zip(&self.network.wakes) {
            *awake = changes.iter().fold(*awake, |awake, change| awake | wakes[change.cell]);
        }
        self.progress.woken = self.domains.journal.len();
    }
}
