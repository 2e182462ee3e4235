//! What cells and houses are called. Where grids overlap, each counts its own rows and columns.
//!
//! A name then says which grid it means, as in "top left grid, r3c4". A shared cell has a name in each of its grids,
//! so [`Board::worded`] goes over a finished sentence, and keeps it to one grid as far as it can.

use super::{Board, Corner};
use crate::{Phrase, Value};

/// A rectangle of cells that has a name, by its first cell and its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    kind: SpotKind,
    first: usize,
    last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    Cell,
    /// One, or a run of them.
    Rows,
    Columns,
    Box,
}

impl Board {
    pub fn name(self, cell: usize) -> Value {
        self.name_of(SpotKind::Cell, cell, cell)
    }

    pub fn names(self, cells: &[usize]) -> Value {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }

    pub fn name_of(self, kind: SpotKind, first: usize, last: usize) -> Value {
        let spot = Spot { kind, first, last };
        match self.arrangement {
            None => self.name_within((0, 0), spot),
            Some(_) => Value::Spot(spot, Box::new(self.name_with_grid(self.home_of(&[spot]), spot))),
        }
    }

    /// By its side of the board, or where two grids share a side, by counting.
    pub fn grid_name(self, grid: Corner) -> Phrase {
        let grids = self.grids();
        let side = |start: usize, length: usize| usize::from(start > 0) + usize::from(start + self.digits == length);
        let sides = |(top, left): Corner| (side(top, self.height), side(left, self.width));
        let has_a_side_to_itself =
            |&own: &Corner| grids.iter().all(|&other| other == own || sides(other) != sides(own));
        if !grids.iter().all(has_a_side_to_itself) {
            let mut tiers = Vec::from_iter(grids.iter().map(|&(top, _)| top).filter(|&top| top <= grid.0));
            tiers.dedup();
            let n = grids.iter().filter(|&&(top, left)| top == grid.0 && left <= grid.1).count();
            return phrase!("layout.inTier", n = n, tier = tiers.len());
        }
        match sides(grid) {
            (0, 0) => phrase!("layout.topLeft"),
            (0, 1) => phrase!("layout.top"),
            (0, _) => phrase!("layout.topRight"),
            (1, 0) => phrase!("layout.left"),
            (1, 1) => phrase!("layout.centre"),
            (1, _) => phrase!("layout.right"),
            (_, 0) => phrase!("layout.bottomLeft"),
            (_, 1) => phrase!("layout.bottom"),
            _ => phrase!("layout.bottomRight"),
        }
    }

    /// A sentence about one grid names it once. Any other names a grid each time, unless a list goes on in the same.
    pub fn worded(self, mut sentence: Phrase) -> Phrase {
        if self.arrangement.is_none() {
            return sentence;
        }
        let mut spots = Vec::new();
        sentence.visit_spots(&mut |spot, _, _| spots.push(spot));
        let home = self.home_of(&spots);
        let is_about_one_grid = spots.iter().all(|&spot| self.holds(home, spot));
        let mut previous = None;
        sentence.visit_spots(&mut |spot, name, continues_list| {
            let grid = if self.holds(home, spot) { home } else { self.home_of(&[spot]) };
            let is_known = previous.replace(grid) == Some(grid) && (is_about_one_grid || continues_list);
            *name = if is_known { self.name_within(grid, spot) } else { self.name_with_grid(grid, spot) };
        });
        sentence
    }

    /// The first grid that holds the most of them.
    fn home_of(self, spots: &[Spot]) -> Corner {
        let missing = |&grid: &Corner| spots.iter().filter(|&&spot| !self.holds(grid, spot)).count();
        self.grids().into_iter().min_by_key(missing).unwrap_or_default()
    }

    fn holds(self, grid: Corner, spot: Spot) -> bool {
        self.is_in_grid(spot.first, grid) && self.is_in_grid(spot.last, grid)
    }

    fn name_with_grid(self, grid: Corner, spot: Spot) -> Value {
        let (name, grid) = (self.name_within(grid, spot), self.grid_name(grid));
        match spot.kind {
            SpotKind::Cell => phrase!("cell.inGrid", grid = grid, cell = name).into(),
            _ => phrase!("house.inGrid", house = name, grid = grid).into(),
        }
    }

    fn name_within(self, (top, left): Corner, Spot { kind, first, last }: Spot) -> Value {
        let from_one = |cell: usize| (cell / self.width - top + 1, cell % self.width - left + 1);
        let ((row, column), (last_row, last_column)) = (from_one(first), from_one(last));
        Value::from(match kind {
            SpotKind::Cell => return format!("r{row}c{column}").into(),
            SpotKind::Rows if row == last_row => phrase!("house.row", n = row),
            SpotKind::Rows => phrase!("house.rows", first = row, last = last_row),
            SpotKind::Columns if column == last_column => phrase!("house.column", n = column),
            SpotKind::Columns => phrase!("house.columns", first = column, last = last_column),
            SpotKind::Box => {
                // A band has as many boxes as it has rows.
                phrase!("house.box", n = row - 1 + last_column / (last_column + 1 - column))
            }
        })
    }
}
