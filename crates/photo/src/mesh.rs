//! Where the crossings of a grid's lines lie in a picture. Each has its own place, since pages curve.

use crate::geometry::Point;

#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    /// In cells. There is one more crossing each way.
    pub columns: usize,
    pub rows: usize,
    crossings: Vec<Point>,
}

impl Mesh {
    /// `place` is given each crossing's column and row.
    pub fn new(columns: usize, rows: usize, place: impl Fn(usize, usize) -> Point) -> Self {
        let crossings = (0..=rows).flat_map(|row| (0..=columns).map(move |column| (column, row)));
        Self { columns, rows, crossings: crossings.map(|(column, row)| place(column, row)).collect() }
    }

    pub fn crossing(&self, column: usize, row: usize) -> Point {
        self.crossings[row * (self.columns + 1) + column]
    }

    /// Where a place that is given in cells lies. Past the edge, the edge's cells go on.
    pub fn at(&self, place: Point) -> Point {
        let column = (place.x as usize).min(self.columns - 1);
        let row = (place.y as usize).min(self.rows - 1);
        let along = |row| self.crossing(column, row).towards(self.crossing(column + 1, row), place.x - column as f32);
        along(row).towards(along(row + 1), place.y - row as f32)
    }

    /// A cell's top left corner, in cells.
    pub fn origin_of(&self, cell: usize) -> Point {
        Point::new((cell % self.columns) as f32, (cell / self.columns) as f32)
    }

    /// Clockwise from the first.
    pub fn corners(&self) -> [Point; 4] {
        [(0, 0), (self.columns, 0), (self.columns, self.rows), (0, self.rows)].map(|(x, y)| self.crossing(x, y))
    }

    pub fn middle(&self) -> Point {
        self.at(Point::new(self.columns as f32, self.rows as f32) * 0.5)
    }

    /// The side of a cell in the middle, in pixels.
    pub fn pitch(&self) -> f32 {
        let (column, row) = (self.columns / 2, self.rows / 2);
        let corner = self.crossing(column, row);
        (self.crossing(column + 1, row) - corner).cross(self.crossing(column, row + 1) - corner).abs().sqrt()
    }

    /// The part of this size that begins at this crossing.
    pub fn window(&self, left: usize, top: usize, columns: usize, rows: usize) -> Self {
        Self::new(columns, rows, |column, row| self.crossing(left + column, top + row))
    }

    /// The same crossings, counted from the corner that is this many further clockwise.
    pub fn turned(&self, quarters: usize) -> Self {
        let turn =
            |mesh: Self, _| Self::new(mesh.rows, mesh.columns, |column, row| mesh.crossing(mesh.columns - row, column));
        (0..quarters).fold(self.clone(), turn)
    }

    /// The same crossings, with rows for columns.
    pub fn transposed(&self) -> Self {
        Self::new(self.rows, self.columns, |column, row| self.crossing(row, column))
    }
}
