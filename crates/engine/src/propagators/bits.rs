//! Sets of cells, in the forms that the hot loops want.

/// A row of bits for each cell.
pub struct Table {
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
    pub fn word(&self, row: usize, word: usize) -> u64 {
        self.bits[row * self.words + word]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.bits[row * self.words..][..self.words]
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
pub fn members(word: usize, mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * 64 + bit)
    })
}

/// The same, added to a list.
#[inline]
pub fn add_members(list: &mut Vec<u16>, word: usize, mut bits: u64) {
    // With the number known, the list checks its room only once.
    list.extend((0..bits.count_ones()).map(|_| {
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        (word * 64 + bit) as u16
    }));
}

/// A bit for each of up to 64 items that passes a test. Unlike a filter, it takes no branch that a CPU cannot foresee.
#[inline]
pub fn places_where<Item>(items: &[Item], test: impl Fn(&Item) -> bool) -> u64 {
    items.iter().rfold(0, |bits, item| bits << 1 | u64::from(test(item)))
}

/// Loops over cells take this many a step.
pub const BATCH: usize = 4;

/// Fills up the last batch with a cell that no board has, and that has no digit to lose.
#[inline]
pub fn pad(cells: &mut Vec<u16>) {
    cells.resize(cells.len().next_multiple_of(BATCH), u16::MAX);
}
