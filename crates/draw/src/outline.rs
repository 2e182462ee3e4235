//! The lines of the grid, and those around a group of cells.

use ninefold_model::general::{Board, General, Place, Point, SIDES, centre};

use crate::canvas::{Canvas, INK, PAPER, fill, opacity, stroke};

/// The thin lines of some rectangles, each between two corners. As one path, they are no darker where they overlap.
pub(crate) fn lattice(rectangles: impl IntoIterator<Item = [Place; 2]>, canvas: &mut Canvas) {
    let line = |from: Place, to: Place| [(from.1 as f32, from.0 as f32), (to.1 as f32, to.0 as f32)];
    let mut lines = Vec::new();
    for [(top, left), (bottom, right)] in rectangles {
        lines.extend((top..=bottom).map(|row| line((row, left), (row, right))));
        lines.extend((left..=right).map(|column| line((top, column), (bottom, column))));
    }
    canvas.lines(lines, &(stroke(INK, 0.02) + &opacity(0.35)));
}

/// The corners of each grid, clockwise from its top left.
pub(crate) fn squares(board: Board) -> impl Iterator<Item = [Point; 4]> {
    board.grids().into_iter().map(move |(top, left)| {
        let [top, left, bottom, right] = [top, left, top + board.digits, left + board.digits].map(|at| at as f32);
        [(left, top), (right, top), (right, bottom), (left, bottom)]
    })
}

pub(crate) fn grid(puzzle: &General, canvas: &mut Canvas) {
    let board = puzzle.board;
    let side = board.digits as i32;
    let corners = board.grids().into_iter().map(|(top, left)| (top as i32, left as i32));
    lattice(corners.map(|(top, left)| [(top, left), (top + side, left + side)]), canvas);
    // A prime size has its rows for boxes, and those need no walls.
    let has_walls = puzzle.box_height() != Some(1);
    let regions = puzzle.houses.region_numbers(board);
    let walls = board.pairs(&[(0, 1), (1, 0)]).filter(|&(a, b)| has_walls && regions[a] != regions[b]);
    let wall = |(a, b): (usize, usize)| {
        let (row, column) = board.place(b);
        let (x, y) = (column as f32, row as f32);
        vec![(x, y), if b == a + 1 { (x, y + 1.0) } else { (x + 1.0, y) }]
    };
    let borders = squares(board).map(|corners| [&corners[..], &corners[..1]].concat());
    let lines = walls.map(wall).chain(borders);
    canvas.lines(lines, &stroke(INK, if puzzle.is_jigsaw() { 0.08 } else { 0.06 }));
}

/// A tint on the cells that several grids share, which grows with their number.
pub(crate) fn overlaps(board: Board, canvas: &mut Canvas) {
    let grids = board.grids();
    for cell in board.cells() {
        let others = grids.iter().filter(|&&grid| board.is_in_grid(cell, grid)).count() - 1;
        if others > 0 {
            let style = fill(INK) + &opacity((3 + 3 * others) as f32 / 100.0) + r#" shape-rendering="crispEdges""#;
            canvas.rectangle(centre(board.place(cell)), 1.0, 1.0, &style);
        }
    }
}

/// The lines that run just inside the edge of these places.
pub(crate) fn inside(places: &[Place], inset: f32) -> Vec<[Point; 2]> {
    let mut lines = Vec::new();
    for &(row, column) in places {
        let holds = |(down, right): Place| places.contains(&(row + down, column + right));
        let (x, y) = centre((row, column));
        for (down, right) in SIDES.into_iter().filter(|&side| !holds(side)) {
            // An end stops short at an outer corner, and runs on around an inner one.
            let end = |along: Place| {
                let reach = match (holds(along), holds((along.0 + down, along.1 + right))) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                let out = 0.5 - inset;
                (x + right as f32 * out + along.1 as f32 * reach, y + down as f32 * out + along.0 as f32 * reach)
            };
            lines.push([end((right, down)), end((-right, -down))]);
        }
    }
    lines
}

/// A dashed cage, with its label in the first cell's corner.
pub(crate) fn cage(places: &[Place], label: &str, canvas: &mut Canvas) {
    const LABEL: f32 = 0.25;
    canvas.lines(inside(places, 0.09), &(stroke(INK, 0.022) + r#" stroke-dasharray=".08 .08" stroke-linecap="butt""#));
    if let Some(&(row, column)) = places.iter().min().filter(|_| !label.is_empty()) {
        let width = LABEL * 0.62 * label.chars().count() as f32;
        let at = (column as f32 + 0.06 + width / 2.0, row as f32 + 0.17);
        canvas.rectangle(at, width + 0.02, LABEL * 0.92, PAPER);
        canvas.text(at, LABEL, label, "");
    }
}
