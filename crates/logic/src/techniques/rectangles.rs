//! Where a second solution could come about.

use ninefold_model::grid::{Cell, Cells, Digits};

use crate::Position;

/// Four open cells in two rows, two columns and two boxes. If all held just `digits`, those could swap.
pub struct Rectangle {
    pub corners: Cells,
    pub digits: Digits,
    /// The corners that have further candidates.
    pub roof: Cells,
    pub extras: Digits,
}

pub fn find(position: &Position) -> Vec<Rectangle> {
    if !position.is_proper() {
        return Vec::new();
    }
    let mut rectangles: Vec<Rectangle> = Vec::new();
    for floor in position.cells_with(2).iter() {
        let digits = position.candidates(floor);
        let fits =
            |cell: Cell| !(position.candidates(cell) & digits).is_empty() && position.allowed(cell) & digits == digits;
        for opposite in (position.open() - floor.peers() - floor).iter().filter(|&cell| fits(cell)) {
            let sides = [Cell::at(floor.row(), opposite.column()), Cell::at(opposite.row(), floor.column())];
            let in_two_boxes = floor.row() / 3 == opposite.row() / 3 || floor.column() / 3 == opposite.column() / 3;
            if !in_two_boxes || !sides.into_iter().all(fits) {
                continue;
            }
            let corners = sides.into_iter().collect::<Cells>() | floor | opposite;
            let roof: Cells = corners.iter().filter(|&cell| !(position.candidates(cell) - digits).is_empty()).collect();
            if roof.len() <= 2 && !rectangles.iter().any(|known| (known.corners, known.digits) == (corners, digits)) {
                rectangles.push(Rectangle { corners, digits, roof, extras: position.candidates_in(roof) - digits });
            }
        }
    }
    rectangles
}
