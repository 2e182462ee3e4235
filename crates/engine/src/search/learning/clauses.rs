//! What has been learnt. A clause says that one of some cells holds one of its own few digits.
//!
//! A clause has nothing to say while two of its ways are open, so only its first two are watched.

use ninefold_model::{general::mask::Mask, sort_many};

use crate::propagators::{domains::Domains, journal::Cause};

/// One way to meet a clause. No two of them have the same cell.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub cell: u16,
    pub digits: Mask,
}

struct Clause {
    ways: Vec<Way>,
    /// The guesses that it ties together. The fewer, the more it is worth, and one with none is never forgotten.
    span: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    digits: Mask,
    clause: u16,
    /// If this way is certain, the clause need not be looked at.
    other: Way,
}

pub(super) struct Clauses {
    all: Vec<Clause>,
    /// For each cell.
    watches: Vec<Vec<Watch>>,
}

impl Way {
    #[inline]
    fn is_open(self, domains: &Domains) -> bool {
        domains.digits(self.cell.into()) & self.digits != 0
    }

    #[inline]
    fn is_certain(self, domains: &Domains) -> bool {
        domains.digits(self.cell.into()) & !self.digits == 0
    }
}

impl Clauses {
    pub fn new(cells: usize) -> Self {
        Self { all: Vec::new(), watches: vec![Vec::new(); cells] }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn ways(&self, clause: u16) -> &[Way] {
        &self.all[usize::from(clause)].ways
    }

    /// Its first two ways must be those that open first as guesses are taken back.
    pub fn add(&mut self, ways: Vec<Way>, span: u32) -> Cause {
        let clause = self.all.len() as u16;
        if let [first, second, ..] = ways[..] {
            for (own, other) in [(first, second), (second, first)] {
                self.watches[usize::from(own.cell)].push(Watch { digits: own.digits, clause, other });
            }
        }
        self.all.push(Clause { ways, span });
        Cause::Clause(clause)
    }

    /// Keeps the better half. No guess may stand, since the rest get new places.
    pub fn forget(&mut self) {
        let mut all = std::mem::take(&mut self.all);
        all.reverse();
        sort_many(&mut all, |clause| clause.span);
        all.truncate((all.len() / 2).max(all.partition_point(|clause| clause.span == 0)));
        self.watches.iter_mut().for_each(Vec::clear);
        for Clause { ways, span } in all.into_iter().rev() {
            self.add(ways, span);
        }
    }

    /// After a cell has changed. A clause with one way left takes it, and one with none empties that way's cell.
    pub fn follow(&mut self, cell: usize, domains: &mut Domains) {
        let digits = domains.digits(cell);
        let mut watches = std::mem::take(&mut self.watches[cell]);
        watches.retain_mut(|watch| {
            if watch.digits & digits != 0 || watch.other.is_certain(domains) {
                return true;
            }
            let ways = &mut self.all[usize::from(watch.clause)].ways;
            if usize::from(ways[0].cell) == cell {
                ways.swap(0, 1);
            }
            watch.other = ways[0];
            if ways[0].is_certain(domains) {
                return true;
            }
            let Some(open) = (2..ways.len()).find(|&at| ways[at].is_open(domains)) else {
                domains.cause = Cause::Clause(watch.clause);
                domains.keep(ways[0].cell.into(), ways[0].digits);
                return true;
            };
            ways.swap(1, open);
            self.watches[usize::from(ways[1].cell)].push(Watch { digits: ways[1].digits, ..*watch });
            false
        });
        self.watches[cell] = watches;
    }
}
