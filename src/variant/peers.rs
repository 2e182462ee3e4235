//! Which cells must differ.

use super::constraint::{Constraint, Source};

/// A row of bits for each cell.
pub(super) struct Table {
    pub words: usize,
    bits: Vec<u64>,
}

impl Table {
    pub fn new(cells: usize, columns: usize) -> Self {
        let words = columns.div_ceil(64);
        Self { words, bits: vec![0; cells * words] }
    }

    #[inline]
    pub fn row(&self, cell: usize) -> &[u64] {
        &self.bits[cell * self.words..][..self.words]
    }

    #[inline]
    pub fn has(&self, cell: usize, column: usize) -> bool {
        self.bits[cell * self.words + column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, cell: usize, column: usize) {
        self.bits[cell * self.words + column / 64] |= 1 << (column % 64);
    }
}

/// The places of the ones in the word at this place of a row.
#[inline]
pub(super) fn members(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * 64 + bit)
    })
}

pub(super) struct Peers {
    pub table: Table,
    lists: Vec<u16>,
    starts: Vec<usize>,
}

impl Peers {
    pub fn new(cells: usize, constraints: &[(Source, Constraint)]) -> Self {
        let mut table = Table::new(cells, cells);
        let mut group_row = Table::new(1, cells);
        for (_, constraint) in constraints {
            let Constraint::Different(group) = constraint else { continue };
            group_row.bits.fill(0);
            group.iter().for_each(|&cell| group_row.set(0, cell));
            for &cell in group {
                let row = &mut table.bits[cell * table.words..];
                row.iter_mut().zip(&group_row.bits).for_each(|(peers, group)| *peers |= group);
                row[cell / 64] &= !(1 << (cell % 64));
            }
        }
        let mut lists = Vec::with_capacity(table.bits.iter().map(|bits| bits.count_ones() as usize).sum());
        let mut starts = Vec::with_capacity(cells + 1);
        for cell in 0..cells {
            starts.push(lists.len());
            for (word, &bits) in table.row(cell).iter().enumerate() {
                lists.extend(members(word, bits).map(|peer| peer as u16));
            }
        }
        starts.push(lists.len());
        Self { table, lists, starts }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[u16] {
        &self.lists[self.starts[cell]..self.starts[cell + 1]]
    }

    #[inline]
    pub fn differ(&self, a: usize, b: usize) -> bool {
        self.table.has(a, b)
    }

    /// The cells that are peers of all of these.
    #[inline]
    pub fn common(&self, cells: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = usize> {
        let common = move |word| cells.clone().fold(u64::MAX, |common, cell| common & self.table.row(cell)[word]);
        (0..self.table.words).flat_map(move |word| members(word, common(word)))
    }

    pub fn all_differ(&self, cells: &[usize]) -> bool {
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.differ(a, b)))
    }
}
