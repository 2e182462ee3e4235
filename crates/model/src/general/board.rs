//! Places on a board of any size. Cells count from 0, row by row.
//!
//! Where grids overlap, the count runs on through the holes between them. A list with an item for each cell has one
//! for each hole too: no digit, and no candidate.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{
    arrangement::{self, Arrangement, Corner},
    mask::{self, Mask},
};
use crate::sort_few;

/// A row and a column from 0. The rim lies at -1, and just past the last row or column.
pub type Place = (i32, i32);

pub const SIDES: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// How many digits a puzzle may have.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// The size of the grid that has this many cells, if there is one.
pub fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIZES.contains(side))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    pub width: usize,
    pub height: usize,
    /// As many as a house has cells.
    pub digits: usize,
    /// Unless it is one grid.
    #[serde(skip)]
    pub arrangement: Option<Arrangement>,
}

impl Board {
    pub const CLASSIC: Self = Self::square(9);

    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side, digits: side, arrangement: None }
    }

    pub fn overlapping(arrangement: Arrangement) -> Self {
        let digits = arrangement::SIDE;
        let reach = |(height, width): (usize, usize), (top, left): Corner| (height.max(top), width.max(left));
        let (top, left) = arrangement.corners().into_iter().fold((0, 0), reach);
        Self { width: left + digits, height: top + digits, digits, arrangement: Some(arrangement) }
    }

    /// What the digits of a house add up to.
    pub fn house_sum(self) -> usize {
        self.digits * (self.digits + 1) / 2
    }

    /// The length of a list of cells, holes included.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether a number below the area is a cell's, and no hole's.
    #[inline]
    pub fn has(self, cell: usize) -> bool {
        self.arrangement.is_none_or(|grids| grids.covers(cell / self.width, cell % self.width))
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.area()).filter(move |&cell| self.has(cell))
    }

    /// The candidates of an empty board.
    pub fn every_digit(self) -> Vec<Mask> {
        (0..self.area()).map(|cell| if self.has(cell) { mask::all(self.digits) } else { 0 }).collect()
    }

    /// Whether a grid has a digit in every cell.
    pub fn is_filled(self, grid: &[u8]) -> bool {
        self.cells().all(|cell| grid[cell] > 0)
    }

    /// In reading order. Each is a square with as many rows as there are digits.
    pub fn grids(self) -> Vec<Corner> {
        self.arrangement.map_or_else(|| vec![(0, 0)], Arrangement::corners)
    }

    pub fn is_in_grid(self, cell: usize, (top, left): Corner) -> bool {
        let (row, column) = (cell / self.width, cell % self.width);
        (top..top + self.digits).contains(&row) && (left..left + self.digits).contains(&column)
    }

    /// The rectangles of one size that start at these places in each grid, in order. Grids may share one.
    pub fn in_each_grid(self, starts: &[Corner], height: usize, width: usize) -> Vec<Vec<usize>> {
        let mut corners = Vec::new();
        for (top, left) in self.grids() {
            corners.extend(starts.iter().map(|(down, right)| (top + down, left + right)));
        }
        sort_few(&mut corners, |&corner| corner);
        corners.dedup();
        corners.into_iter().map(|(top, left)| self.block(top, left, height, width)).collect()
    }

    pub fn place(self, cell: usize) -> Place {
        ((cell / self.width) as i32, (cell % self.width) as i32)
    }

    pub fn cell_at(self, (row, column): Place) -> Option<usize> {
        let is_inside = (0..self.height as i32).contains(&row) && (0..self.width as i32).contains(&column);
        is_inside.then(|| row as usize * self.width + column as usize).filter(|&cell| self.has(cell))
    }

    pub fn moved(self, cell: usize, (down, right): Place) -> Option<usize> {
        let (row, column) = self.place(cell);
        self.cell_at((row + down, column + right))
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        SIDES.into_iter().filter_map(move |side| self.moved(cell, side))
    }

    /// Every two cells that lie one of these moves apart.
    pub fn pairs(self, moves: &[Place]) -> impl Iterator<Item = (usize, usize)> {
        self.cells().flat_map(move |cell| moves.iter().filter_map(move |&step| Some((cell, self.moved(cell, step)?))))
    }

    /// The cells from the one after `start` to the edge, or to a hole.
    pub fn ray(self, (row, column): Place, (down, right): Place) -> Vec<usize> {
        (1..).map_while(|steps| self.cell_at((row + steps * down, column + steps * right))).collect()
    }

    /// The cells of a rectangle, row by row.
    pub fn block(self, top: usize, left: usize, height: usize, width: usize) -> Vec<usize> {
        let mut cells = Vec::with_capacity(height * width);
        for first in (top..top + height).map(|row| row * self.width + left) {
            cells.extend(first..first + width);
        }
        cells
    }

    /// The square of four cells that starts with this one, if they are all there.
    pub fn quad(self, first: usize) -> Option<Vec<usize>> {
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(|step| self.moved(first, step)).collect()
    }

    /// Usual boxes are as square as they can be, and wider than tall. With a prime number of digits they are rows.
    pub fn usual_box_height(self) -> usize {
        (1..=self.digits.isqrt()).rfind(|&height| self.digits.is_multiple_of(height)).unwrap_or(1)
    }

    pub fn boxes(self, height: usize) -> Vec<Vec<usize>> {
        let width = self.digits / height;
        let starts = Vec::from_iter((0..self.digits).map(|n| (n / height * height, n % height * width)));
        self.in_each_grid(&starts, height, width)
    }

    /// Windoku's extra boxes, which only a square number of digits has.
    pub fn windows(self) -> Option<Vec<Vec<usize>>> {
        let side = Some(self.digits.isqrt()).filter(|side| side * side == self.digits)?;
        let starts = || (0..side - 1).map(move |n| 1 + n * (side + 1));
        let corners = Vec::from_iter(starts().flat_map(|top| starts().map(move |left| (top, left))));
        Some(self.in_each_grid(&corners, side, side))
    }

    pub fn is_in_one_piece(self, cells: &[usize]) -> bool {
        let mut reached = Vec::from_iter(cells.first().copied());
        for at in 0..cells.len() {
            let Some(&cell) = reached.get(at) else { return false };
            let further = self.neighbours(cell).filter(|other| cells.contains(other) && !reached.contains(other));
            reached.extend(Vec::from_iter(further));
        }
        true
    }

    /// The groups of cells that hang together by their sides, in the order of their first cells.
    pub fn pieces(self, are_joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_taken = vec![false; self.area()];
        let mut pieces = Vec::new();
        for first in self.cells() {
            let mut piece = Vec::new();
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[cell], true) {
                    piece.push(cell);
                    waiting.extend(self.neighbours(cell).filter(|&other| are_joined(cell, other)));
                }
            }
            sort_few(&mut piece, |&cell| cell);
            pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
        }
        pieces
    }
}
