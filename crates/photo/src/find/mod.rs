//! Finds the lattices of puzzles in a picture.
//!
//! ```text
//! for each size of the picture, and each strength of edge
//!     tiles  = the even patches with four sides
//!     groups = the tiles that lie side by side
//! for each group, largest first
//!     spread its lattice over every board that could hold it, and snap that to the lines
//!     take the window whose lines show inside it and stop at its border
//! ```
//!
//! The usual way is to take the largest outline. That fails on a grid with no border, or one that touches a
//! heading or the picture's edge, while a handful of whole cells is nearly always there.

mod groups;
mod lines;
mod marked;
mod surface;
mod tiles;
mod window;

use ninefold_model::general::{Arrangement, Board};

pub(crate) use marked::{between, of_board};

use crate::{geometry::Point, mesh::Mesh, pyramid::Pyramid, statistics::take_best, symbols::MOST_DIGITS};
use groups::Group;
use lines::Snapped;
use surface::Surface;
use tiles::Edges;
use window::Window;

/// An edge must pass the noise by a factor and then some grey levels: few for faint lines, and more on rough paper.
/// The second round is only for pictures in which the first finds nothing sure.
const ROUNDS: [&[(f32, f32)]; 2] = [&[(1.5, 2.5), (2.5, 9.0)], &[(1.2, 0.5), (2.0, 1.0), (2.0, 5.0), (4.0, 25.0)]];
/// With fewer pixels a side, a large puzzle's cells are all edge.
const THUMBNAIL: usize = 400;
/// Bounds the time that a picture full of squares can take.
const MOST_TRIES: usize = 5;
/// A group that is longer than this is squared paper, or a larger puzzle than a samurai.
pub(crate) const MOST_CELLS: usize = 21;
const USUAL_SIDE: usize = 9;
/// A window that scores less is no grid.
const LEAST_SCORE: f32 = 0.45;
/// One that scores more is surely a grid.
const SURE_SCORE: f32 = 0.7;
/// A group with fewer tiles foretells the far side of its grid poorly, and gets more passes to grow out to there.
const MANY_TILES: usize = 40;
/// A stretch that shows this well can be relied on to fix the surface.
const CLEAR: f32 = 0.55;

/// A lattice, with its rows as nearly level as a quarter turn can make them.
pub(crate) struct Lattice {
    pub mesh: Mesh,
    pub board: Board,
    /// Its lines show.
    pub is_ruled: bool,
    score: f32,
}

/// All that a picture may show, with the squares first.
pub(crate) fn boards() -> Vec<Board> {
    let overlapping = Arrangement::all().into_iter().map(Board::overlapping);
    let squares = (4..=MOST_DIGITS).map(Board::square);
    squares.chain(overlapping.filter(|board| board.width.max(board.height) <= MOST_CELLS)).collect()
}

/// The likeliest to be meant comes first.
pub(crate) fn lattices(pyramid: &Pyramid) -> Vec<Lattice> {
    let mut found: Vec<Lattice> = Vec::new();
    for thresholds in ROUNDS {
        let mut groups = all_groups(pyramid, thresholds);
        for _ in 0..MOST_TRIES {
            let Some(group) = take_best(&mut groups, Group::promise) else { break };
            if let Some(lattice) = Lattice::around(pyramid, &group) {
                groups.retain(|group| !lattice.explains(group));
                found.push(lattice);
            }
        }
        if found.iter().any(Lattice::is_sure) {
            break;
        }
    }
    let level = &pyramid.0[0];
    let size = Point::new(level.width as f32, level.height as f32) * level.scale;
    std::iter::from_fn(|| take_best(&mut found, |lattice| lattice.prominence(size))).collect()
}

fn all_groups(pyramid: &Pyramid, thresholds: &[(f32, f32)]) -> Vec<Group> {
    let mut groups = Vec::new();
    let largest = &pyramid.0[0];
    let doubled = (largest.width.max(largest.height) < THUMBNAIL).then(|| largest.doubled());
    for level in doubled.iter().chain(&pyramid.0) {
        let edges = Edges::new(level);
        let noise = f32::from(edges.noise());
        for (factor, margin) in thresholds {
            groups.extend(groups::groups(edges.tiles((noise * factor + margin).min(254.0) as u8)));
        }
    }
    groups.retain(|group| group.columns.max(group.rows) <= MOST_CELLS);
    groups
}

impl Group {
    /// Among the windows that hold the group, or all but `slack` cells of it.
    fn best_window(&self, pyramid: &Pyramid, slack: usize) -> Option<(Snapped, Window)> {
        // One more cell each side shows whether the lines stop where they should.
        let longest = self.columns.max(self.rows);
        let side = if longest > USUAL_SIDE { longest + 1 } else { USUAL_SIDE };
        let margin = |cells: usize| side - cells + slack + 1;
        let (left, top) = (margin(self.columns), margin(self.rows));
        let origin = Point::new(left as f32, top as f32) * -1.0;
        let spread = self.surface.mesh(self.columns + 2 * left, self.rows + 2 * top, origin);
        let passes = if self.tiles < MANY_TILES || slack > USUAL_SIDE { 3 } else { 1 };
        let snapped = (0..passes).fold(lines::snap(pyramid, &spread), |snapped, _| settle(pyramid, snapped));
        let best = window::best(&snapped, &pyramid.0[0])?;
        Some((snapped, best))
    }

    /// Many large tiles, though more than a grid has are no better.
    fn promise(&self) -> f32 {
        self.tiles.min(USUAL_SIDE * USUAL_SIDE) as f32 * self.pitch
    }
}

/// Smooths a mesh by its clear crossings, which frees any line that had caught on something else, and snaps again.
fn settle(pyramid: &Pyramid, snapped: Snapped) -> Snapped {
    let Snapped { mesh, horizontal, vertical, .. } = &snapped;
    let is_clear = |line: &[f32], at: usize| line[at - 1].min(line[at]) > CLEAR;
    let mut pairs = Vec::new();
    for (row, line) in horizontal.iter().enumerate().take(mesh.rows).skip(1) {
        let columns = (1..mesh.columns).filter(|&n| is_clear(line, n) && is_clear(&vertical[n], row));
        pairs.extend(columns.map(|column| (Point::new(column as f32, row as f32), mesh.crossing(column, row))));
    }
    match Surface::fit(&pairs).filter(|_| pairs.len() >= USUAL_SIDE) {
        Some(fitted) => lines::snap(pyramid, &fitted.mesh(mesh.columns, mesh.rows, Point::default())),
        None => snapped,
    }
}

impl Lattice {
    fn around(pyramid: &Pyramid, group: &Group) -> Option<Self> {
        // A box beside the grid can pass for a tile, and hold every window off by a cell or two.
        const SLACK: usize = 2;
        let (mut snapped, mut best) = group.best_window(pyramid, 0)?;
        if best.runs_on {
            (snapped, best) = group.best_window(pyramid, SLACK)?;
        }
        if best.may_overlap && best.board.arrangement.is_none() {
            // Thick walls can keep the tiles of overlapping grids apart.
            let wider = group.best_window(pyramid, MOST_CELLS - USUAL_SIDE);
            (snapped, best) = wider.filter(|(_, wider)| wider.board.arrangement.is_some()).unwrap_or((snapped, best));
        }
        let Window { board, left, top, score, is_grid, .. } = best;
        if !is_grid || score < LEAST_SCORE {
            return None;
        }

        let window =
            settle(pyramid, lines::snap(pyramid, &snapped.mesh.window(left, top, board.width, board.height))).mesh;
        let found = Self { mesh: window, board, is_ruled: true, score };
        let rightness = |Self { mesh, .. }: &Self| {
            let top = mesh.crossing(mesh.columns, 0) - mesh.crossing(0, 0);
            top.x / top.length()
        };
        take_best(&mut (0..4).map(|quarters| found.turned(quarters)).collect(), rightness)
    }

    pub fn cells(&self) -> Vec<usize> {
        self.board.cells().collect()
    }

    /// The same lattice, counted from the corner that is this many further clockwise.
    pub fn turned(&self, quarters: usize) -> Self {
        let turn = |board: Board, _| {
            let fits = |other: &Board| {
                let before = |cell: usize| cell % other.width * board.width + board.width - 1 - cell / other.width;
                (other.width, other.height) == (board.height, board.width)
                    && (0..other.area()).all(|cell| other.has(cell) == board.has(before(cell)))
            };
            boards().into_iter().find(fits).expect("a layout is listed with all its turns")
        };
        Self { mesh: self.mesh.turned(quarters), board: (0..quarters).fold(self.board, turn), ..*self }
    }

    /// A keypad or a table makes a small lattice, and must not end the search.
    fn is_sure(&self) -> bool {
        self.score > SURE_SCORE && self.board.width >= USUAL_SIDE
    }

    fn side(&self) -> f32 {
        self.mesh.pitch() * self.board.width as f32
    }

    /// Whether the group is only another sighting of this lattice. A doubtful lattice rules nothing out.
    fn explains(&self, group: &Group) -> bool {
        let distance = (group.middle - self.mesh.middle()).length();
        let is_as_fine = self.is_sure() || self.score > SURE_SCORE && group.pitch > 0.8 * self.mesh.pitch();
        is_as_fine && distance < self.side() * std::f32::consts::FRAC_1_SQRT_2
    }

    /// Of two grids in view, the one that is meant is clearer, larger and nearer the middle.
    fn prominence(&self, picture: Point) -> f32 {
        let off_centre = (self.mesh.middle() - picture * 0.5).length() / picture.length();
        self.score.powi(2) * self.side() * (1.0 - off_centre)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_can_be_turned() {
        for board in boards() {
            let mesh = Mesh::new(board.width, board.height, |_, _| Point::default());
            let round = Lattice { mesh, board, is_ruled: true, score: 1.0 }.turned(4);
            assert!(round.board.cells().eq(board.cells()));
        }
    }
}
