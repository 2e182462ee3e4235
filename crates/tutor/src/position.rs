use ninefold_model::general::mask::{self, Mask};

use crate::{layout::Layout, step::Candidate};

/// A grid part of the way through. Each list has an item for each cell.
#[derive(Clone)]
pub struct Position {
    /// A digit, or 0.
    pub grid: Vec<u8>,
    /// The candidates. A filled cell has its own digit.
    pub digits: Vec<Mask>,
    /// What the filled cells alone leave. Any more that `digits` lacks was removed by a step.
    pub plain: Vec<Mask>,
}

impl Position {
    pub fn new(layout: &Layout, grid: &[u8]) -> Self {
        let allowed = &layout.puzzle.allowed;
        let mut position = Self { grid: vec![0; grid.len()], digits: allowed.clone(), plain: allowed.clone() };
        for (cell, &digit) in grid.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
            position.place(layout, Candidate { cell, digit: digit.into() });
        }
        position
    }

    fn place(&mut self, layout: &Layout, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = digit as u8;
        for digits in [&mut self.digits, &mut self.plain] {
            digits[cell] = mask::of(digit);
            layout.peers[cell].iter().for_each(|&peer| digits[peer] &= !mask::of(digit));
        }
    }

    pub fn apply(&mut self, layout: &Layout, placed: Option<Candidate>, removed: &[Candidate]) {
        removed.iter().for_each(|each| self.digits[each.cell] &= !mask::of(each.digit));
        if let Some(placed) = placed {
            self.place(layout, placed);
        }
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.grid[cell] == 0
    }

    pub fn is_complete(&self, layout: &Layout) -> bool {
        !layout.cells().any(|cell| self.is_open(cell))
    }

    pub fn open_among(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| self.is_open(cell)).collect()
    }

    /// A filled cell has none.
    pub fn open_digits(&self, cell: usize) -> Mask {
        if self.is_open(cell) { self.digits[cell] } else { 0 }
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..self.grid.len()).flat_map(|cell| Candidate::each(cell, self.open_digits(cell)))
    }
}
