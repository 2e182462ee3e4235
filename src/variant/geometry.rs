//! Places in a grid of any size. Cells count from 0, row by row.

/// A row and a column from 0. The rim around the grid lies at -1 and at the size.
pub(crate) type Place = (i32, i32);

pub(crate) const SIDES: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Reads `R1C1`, as f-puzzles names a cell or a place on the rim.
pub(crate) fn place_named(name: &str) -> Option<Place> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((i32::from(row.parse::<u8>().ok()?) - 1, i32::from(column.parse::<u8>().ok()?) - 1))
}

#[derive(Clone, Copy)]
pub(crate) struct Square(pub usize);

impl Square {
    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.0 * self.0
    }

    pub fn place(self, cell: usize) -> Place {
        ((cell / self.0) as i32, (cell % self.0) as i32)
    }

    pub fn cell_at(self, (row, column): Place) -> Option<usize> {
        let inside = 0..self.0 as i32;
        (inside.contains(&row) && inside.contains(&column)).then(|| row as usize * self.0 + column as usize)
    }

    pub fn name(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.0 + 1, cell % self.0 + 1)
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

    /// The cells from the one after `start` to the edge.
    pub fn ray(self, (row, column): Place, (down, right): Place) -> Vec<usize> {
        (1..).map_while(|steps| self.cell_at((row + steps * down, column + steps * right))).collect()
    }

    pub fn row(self, row: usize) -> Vec<usize> {
        self.ray((row as i32, -1), (0, 1))
    }

    pub fn column(self, column: usize) -> Vec<usize> {
        self.ray((-1, column as i32), (1, 0))
    }

    /// Boxes are as square as they can be, and wider than tall. A prime size has only its rows.
    pub fn box_height(self) -> usize {
        (1..=self.0.isqrt()).rfind(|&height| self.0.is_multiple_of(height)).unwrap_or(1)
    }

    pub fn boxes(self, height: usize) -> Vec<Option<u8>> {
        let width = self.0 / height;
        let stacks = Vec::from_iter((0..self.0).map(|column| column / width));
        let mut boxes = Vec::with_capacity(self.0 * self.0);
        for first_of_band in (0..self.0).map(|row| row / height * height) {
            boxes.extend(stacks.iter().map(|stack| Some((first_of_band + stack) as u8)));
        }
        boxes
    }

    pub fn usual_boxes(self) -> Vec<Option<u8>> {
        self.boxes(self.box_height())
    }

    /// Windoku's extra boxes, which only a square size has.
    pub fn windows(self) -> Option<Vec<Vec<usize>>> {
        let side = self.0.isqrt();
        let starts = || (0..side - 1).map(move |n| 1 + n * (side + 1));
        let window =
            |top: usize, left: usize| (0..self.0).map(|n| (top + n / side) * self.0 + left + n % side).collect();
        (side * side == self.0).then(|| starts().flat_map(|top| starts().map(move |left| window(top, left))).collect())
    }

    /// The groups of cells that hang together by their sides, in the order of their first cells.
    pub fn pieces(self, are_joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_taken = vec![false; self.cells().len()];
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
            piece.sort_unstable();
            pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
        }
        pieces
    }
}
