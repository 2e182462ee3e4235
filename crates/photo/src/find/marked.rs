//! The lattice between corners that a person has marked.

use ninefold_model::general::Board;

use super::{Lattice, boards, lines, settle, surface::Surface};
use crate::{geometry::Point, mesh::Mesh, pyramid::Pyramid, statistics::median_of};

/// A lattice is ruled if even its faintest line shows this well, along most of its length.
const RULED: f32 = 0.4;
/// Beside the best, one whose faintest line shows less than this has lines that are not there.
const NEARLY_AS_CLEAR: f32 = 0.7;

/// The corners may come in any order, so long as they go round something. With no lines to count, it is 9×9.
pub(crate) fn between(pyramid: &Pyramid, corners: [Point; 4]) -> Option<Lattice> {
    let corners = clockwise(corners)?;
    let tried = boards().into_iter().filter(|board| board.width == board.height);
    let tried = Vec::from_iter(tried.filter_map(|board| Some((board, faintest_line(pyramid, board, corners)?))));
    let best = tried.iter().fold(0.0_f32, |best, &(_, clarity)| best.max(clarity));
    // Every other line of an 8×8 grid makes a 4×4 one, so the finest is taken. Of two as fine, the square comes first.
    let ruled = tried.iter().rev().filter(|&&(_, clarity)| clarity > RULED.max(NEARLY_AS_CLEAR * best));
    let finest = ruled.map(|&(board, _)| board).max_by_key(|board| board.cells().count());
    let mut lattice = of_board(pyramid, finest.unwrap_or(Board::CLASSIC), corners)?;
    lattice.is_ruled = finest.is_some();
    Some(lattice)
}

pub(crate) fn of_board(pyramid: &Pyramid, board: Board, corners: [Point; 4]) -> Option<Lattice> {
    /// A stretch that shows less is not there.
    const FAINT: f32 = 0.2;
    let marked = spread(board, corners)?;
    let snapped = settle(pyramid, lines::snap(pyramid, &marked));
    // With no lines to follow, the mesh would catch on the digits and bend them.
    let is_ruled = median_of(snapped.horizontal.iter().chain(&snapped.vertical).flatten().copied()) > FAINT;
    Some(Lattice { mesh: if is_ruled { snapped.mesh } else { marked }, board, is_ruled, score: 1.0 })
}

fn clockwise([first, a, b, c]: [Point; 4]) -> Option<[Point; 4]> {
    let bends_right = |corners: &[Point; 4]| {
        (0..4).all(|n| (corners[(n + 1) % 4] - corners[n]).cross(corners[(n + 2) % 4] - corners[n]) > 0.0)
    };
    let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
    orders.map(|[second, third, fourth]| [first, second, third, fourth]).into_iter().find(bends_right)
}

fn spread(Board { width, height, .. }: Board, corners: [Point; 4]) -> Option<Mesh> {
    let flat = Mesh::new(width, height, |column, row| Point::new(column as f32, row as f32));
    let surface = Surface::fit(&Vec::from_iter(flat.corners().into_iter().zip(corners)))?;
    Some(surface.mesh(width, height, Point::default()))
}

/// Of the lines between the board's cells.
fn faintest_line(pyramid: &Pyramid, board: Board, corners: [Point; 4]) -> Option<f32> {
    let snapped = lines::snap(pyramid, &spread(board, corners)?);
    let mut faintest = 1.0_f32;
    for line in 1..board.width {
        for (clarity, [across, along]) in
            [(&snapped.horizontal, [board.width, 1]), (&snapped.vertical, [1, board.width])]
        {
            let is_inner =
                |&place: &usize| [line - 1, line].iter().all(|side| board.has(side * across + place * along));
            faintest = faintest.min(median_of((0..board.width).filter(is_inner).map(|place| clarity[line][place])));
        }
    }
    Some(faintest)
}
