use serde::{Deserialize, Serialize};

use super::{Board, Corner};

/// The groups of cells that hold each digit once. Each has its cells in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Houses {
    pub rows: Vec<Vec<usize>>,
    pub columns: Vec<Vec<usize>>,
    /// Boxes or a jigsaw's pieces, in the order of their first cells. A cell may be in none.
    pub regions: Vec<Vec<usize>>,
}

impl Houses {
    pub fn usual(board: Board) -> Self {
        let lines = 0..board.digits;
        Self {
            rows: board.in_each_grid(&Vec::from_iter(lines.clone().map(|row| (row, 0))), 1, board.digits),
            columns: board.in_each_grid(&Vec::from_iter(lines.map(|column| (0, column))), board.digits, 1),
            regions: board.boxes(board.usual_box_height()),
        }
    }

    /// The numbers of one grid's rows, of its columns and of its regions, each in order.
    pub fn of_grid(&self, board: Board, grid: Corner) -> [Vec<usize>; 3] {
        [&self.rows, &self.columns, &self.regions].map(|houses| {
            let is_inside = |&house: &usize| houses[house].iter().all(|&cell| board.is_in_grid(cell, grid));
            (0..houses.len()).filter(is_inside).collect()
        })
    }

    /// The number of each cell's region, if it has one.
    pub fn region_numbers(&self, board: Board) -> Vec<Option<usize>> {
        let mut numbers = vec![None; board.area()];
        for (number, cells) in self.regions.iter().enumerate() {
            cells.iter().for_each(|&cell| numbers[cell] = Some(number));
        }
        numbers
    }
}
