//! Which cells of a wider mesh are the grid.

use ninefold_model::general::Board;

use super::{
    USUAL_SIDE, boards,
    lines::{Clarity, Snapped},
};
use crate::{
    pyramid::Level,
    statistics::{median_of, quantile, take_best},
};

/// Some grids have no border.
const BORDER_WEIGHT: f32 = 0.08;
/// A grid may touch another on one side. Lines that run on at both are part of something larger.
const ONE_END_COST: f32 = 0.15;
const BOTH_ENDS_COST: f32 = 0.45;
/// Lines that run on this clearly both across and down belong to a larger puzzle, of which this is a corner.
const RUNS_ON: f32 = 0.8;
const OVERLAPS: f32 = 0.45;
/// A row or column that shows less than this is not there: the grid is smaller, or cut off.
const MISSING: f32 = 0.35;
/// Most grids are 9×9, so any other must score more by this, and have no weak row or column.
const UNUSUAL_COST: f32 = 0.04;
const UNUSUAL_MISSING: f32 = 0.55;
/// Each of several overlapping grids scores nearly as well as their whole.
const WHOLE_LEAD: f32 = 0.06;
/// Between two neighbours, only its boxes tell where a grid begins.
const BOXED_LEAD: f32 = 0.8;

pub(super) struct Window {
    pub board: Board,
    pub left: usize,
    pub top: usize,
    /// 1 if every line shows inside it and none outside.
    pub score: f32,
    /// Its lines go on past one of its sides.
    pub runs_on: bool,
    /// Those of a corner box go on past both its sides, as where grids overlap.
    pub may_overlap: bool,
    /// It is neither part of a larger grid, nor has a row or column missing.
    pub is_grid: bool,
}

/// A board's stretches of one direction, each as its line and its place along that. Places count from the one before
/// the board.
#[derive(Default)]
struct Stencil {
    /// By place.
    inner: Vec<Vec<(usize, usize)>>,
    border: Vec<(usize, usize)>,
    /// Where the inner lines would go on, before the board and after it.
    beyond: [Vec<(usize, usize)>; 2],
}

/// How clearly a window's lines of one direction show.
struct Lines {
    inner: f32,
    border: f32,
    /// Across the row or column where they show least.
    weakest: f32,
    /// Beyond each end.
    beyond: [f32; 2],
    /// What nearly all of them reach beyond one end. Print beside a grid passes for a few lines, but not for all.
    running_on: f32,
    /// How much better the two at one side show beyond one end than the two in the middle.
    overlapping: f32,
}

/// The window that scores best.
pub(super) fn best(Snapped { mesh, horizontal, vertical, weights }: &Snapped, picture: &Level) -> Option<Window> {
    let mut windows = Vec::new();
    for board in boards() {
        let has = |row: i32, column: i32| board.cell_at((row, column)).is_some();
        let across = Stencil::new(board.height, board.width, &has);
        let down = Stencil::new(board.width, board.height, &|column, row| has(row, column));
        for top in 1..mesh.rows.saturating_sub(board.height) {
            for left in 1..mesh.columns.saturating_sub(board.width) {
                let lines = [across.lay(horizontal, top, left), down.lay(vertical, left, top)];
                windows.push(Window::new(board, left, top, &lines));
            }
        }
    }
    windows.retain(|window| window.is_grid || window.board == Board::CLASSIC);
    let has_holes = |board: Board| board.cells().count() < board.area();
    let best = take_best(&mut windows, |window| window.score + f32::from(has_holes(window.board)) * WHOLE_LEAD)?;
    if best.board != Board::CLASSIC || !best.runs_on {
        return Some(best);
    }
    let is_in_view = |&Window { left, top, .. }: &Window| {
        let corners = mesh.window(left, top, USUAL_SIDE, USUAL_SIDE).corners();
        (0..4).all(|n| picture.contains(corners[n].towards(corners[(n + 2) % 4], 0.02)))
    };
    let is_rival = |window: &Window| window.board == Board::CLASSIC && window.is_grid && is_in_view(window);
    windows.retain(is_rival);
    if windows.is_empty() || is_rival(&best) {
        windows.push(best);
    }
    let boxed =
        |&Window { left, top, .. }: &Window| boxedness(&weights[0], top, left) + boxedness(&weights[1], left, top);
    take_best(&mut windows, |window| window.score + BOXED_LEAD * boxed(window))
}

/// From -1 to 1: how much stronger every third line of a 9×9 window is than the others.
fn boxedness(weights: &[Vec<f32>], first_line: usize, first_place: usize) -> f32 {
    let [walls, others] = [true, false].map(|is_wall| {
        let lines = (0..=USUAL_SIDE).filter(|line| (line % 3 == 0) == is_wall);
        let weight = |line: usize| median_of(weights[first_line + line][first_place..][..USUAL_SIDE].iter().copied());
        lines.clone().map(weight).sum::<f32>() / lines.count() as f32
    });
    (walls - others) / (walls + others + 1.0)
}

impl Window {
    fn new(board: Board, left: usize, top: usize, lines: &[Lines; 2]) -> Self {
        let [across, down] = lines.each_ref().map(|lines| lines.running_on > RUNS_ON * lines.inner);
        let is_whole = |missing: f32| lines.iter().all(|lines| lines.weakest > missing * lines.inner);
        let score = (lines[0].score() + lines[1].score()) / 2.0;
        let runs_on = across || down;
        let may_overlap = lines.iter().all(|lines| lines.overlapping > OVERLAPS * lines.inner);
        let (score, is_grid) = match board {
            Board::CLASSIC => (score, is_whole(MISSING) && !(across && down)),
            _ => (score - UNUSUAL_COST, is_whole(UNUSUAL_MISSING) && !runs_on),
        };
        Self { board, left, top, score, runs_on, may_overlap, is_grid }
    }
}

impl Stencil {
    /// `has` says whether there is a cell just after a line, at a place along it.
    fn new(lines: usize, length: usize, has: &dyn Fn(i32, i32) -> bool) -> Self {
        let mut stencil = Self { inner: vec![Vec::new(); length], ..Self::default() };
        for line in 0..=lines {
            let cells_at =
                |place: i32| usize::from(has(line as i32 - 1, place - 1)) + usize::from(has(line as i32, place - 1));
            for place in 0..length + 2 {
                match [-1, 0, 1].map(|step| cells_at(place as i32 + step)) {
                    [_, 2, _] => stencil.inner[place - 1].push((line, place)),
                    [_, 1, _] => stencil.border.push((line, place)),
                    [_, _, 2] => stencil.beyond[0].push((line, place)),
                    [2, _, _] => stencil.beyond[1].push((line, place)),
                    _ => {}
                }
            }
        }
        stencil
    }

    fn lay(&self, clarity: &Clarity, first_line: usize, first_place: usize) -> Lines {
        let at = |&(line, place): &(usize, usize)| clarity[first_line + line][first_place + place - 1];
        let mean = |stretches: &Vec<(usize, usize)>| stretches.iter().map(at).sum::<f32>() / stretches.len() as f32;
        let nearly_all =
            |stretches: &Vec<(usize, usize)>| quantile(&mut Vec::from_iter(stretches.iter().map(at)), 0.15);
        let overlapping = |all: &Vec<(usize, usize)>| {
            let both = |first: usize| at(&all[first]).min(at(&all[first + 1]));
            both(0).max(both(all.len() - 2)) - both(all.len() / 2 - 1)
        };
        Lines {
            inner: self.inner.iter().map(mean).sum::<f32>() / self.inner.len() as f32,
            border: mean(&self.border),
            weakest: self.inner.iter().map(mean).fold(1.0, f32::min),
            beyond: self.beyond.each_ref().map(mean),
            running_on: self.beyond.iter().map(nearly_all).fold(0.0, f32::max),
            overlapping: self.beyond.iter().map(overlapping).fold(0.0, f32::max),
        }
    }
}

impl Lines {
    fn score(&self) -> f32 {
        let [before, after] = self.beyond;
        (1.0 - BORDER_WEIGHT) * self.inner + BORDER_WEIGHT * self.border
            - ONE_END_COST * before.max(after)
            - BOTH_ENDS_COST * before.min(after)
    }
}
