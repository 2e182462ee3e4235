//! Which cells must differ.

use ninefold_model::general::mask::{self, Mask};

use super::bits::{Table, add_members, members, pad};
use crate::constraints::{Constraint, Source};

pub struct Peers {
    pub table: Table,
}

impl Peers {
    pub fn new(cells: usize, constraints: &[(Source, Constraint)]) -> Self {
        let mut table = Table::new(cells, cells);
        let mut group_row = Table::new(1, cells);
        for (_, constraint) in constraints {
            let Constraint::Different(group) = constraint else { continue };
            if let [a, b] = group[..] {
                table.set(a, b);
                table.set(b, a);
                continue;
            }
            group_row.row_mut(0).fill(0);
            group.iter().for_each(|&cell| group_row.set(0, cell));
            for (word, &members) in group_row.row(0).iter().enumerate().filter(|(_, members)| **members != 0) {
                group.iter().for_each(|&cell| table.row_mut(cell)[word] |= members);
            }
        }
        (0..cells).for_each(|cell| table.row_mut(cell)[cell / 64] &= !(1 << (cell % 64)));
        Self { table }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.table.row(cell).iter().enumerate().flat_map(|(word, &bits)| members(word, bits))
    }

    #[inline]
    pub fn differ(&self, a: usize, b: usize) -> bool {
        self.table.has(a, b)
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.differ(a, b)))
    }
}

/// For each cell that a search has to fill, its peers among the others. A list is quicker to walk than a row of bits.
pub struct OpenPeers {
    lists: Vec<u16>,
    starts: Vec<usize>,
}

impl OpenPeers {
    pub fn new(peers: &Peers, domains: &[Mask]) -> Self {
        let mut open = Table::new(1, domains.len());
        (0..domains.len()).filter(|&cell| !mask::is_settled(domains[cell])).for_each(|cell| open.set(0, cell));
        let mut lists = Vec::with_capacity(domains.len() * 20);
        let mut starts = Vec::with_capacity(domains.len() + 1);
        for cell in 0..domains.len() {
            starts.push(lists.len());
            if open.has(0, cell) {
                for (word, (peers, open)) in peers.table.row(cell).iter().zip(open.row(0)).enumerate() {
                    add_members(&mut lists, word, peers & open);
                }
                pad(&mut lists);
            }
        }
        starts.push(lists.len());
        Self { lists, starts }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[u16] {
        &self.lists[self.starts[cell]..self.starts[cell + 1]]
    }
}
