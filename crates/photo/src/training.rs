//! What `train/` needs of the reader, so that the networks learn from the very patches that they will be shown.

use ninefold_model::general::Board;

use crate::{cutout, find, geometry::Point, patches::Cutter, pyramid::Pyramid};

/// A 9×9 grid's cells, then their corners, and then its borders. It is between `corners`, or else the likeliest that
/// can be found.
pub fn patches(rgba: &[u8], width: usize, height: usize, corners: Option<[[f32; 2]; 4]>) -> Option<Vec<f32>> {
    let pyramid = Pyramid::new(rgba, width, height);
    let mesh = match corners {
        Some(corners) => find::of_board(&pyramid, Board::CLASSIC, corners.map(|[x, y]| Point::new(x, y)))?.mesh,
        None => find::lattices(&pyramid).into_iter().find(|lattice| lattice.board == Board::CLASSIC)?.mesh,
    };
    let cells = Vec::from_iter(Board::CLASSIC.cells());
    let cutter = Cutter::new(&pyramid, &mesh, &cells);
    let mut numbers = Vec::from_iter(cutout::cut(&pyramid, &mesh, &cells).into_iter().flat_map(|cut| cut.inkiness));
    numbers.extend(cells.iter().flat_map(|&cell| cutter.corner(cell)));
    numbers.extend(cutter.strips(&Vec::from_iter(Board::CLASSIC.pairs(&[(0, 1), (1, 0)]))).concat().concat());
    Some(numbers)
}
