//! A killer's cages. Each has one sum, which its cells can add up to, and that mends a border that was misread.
//!
//! A cost is the negative logarithm of a chance.

use ninefold_model::general::Rule;

use super::parts::{Cue, Parts};
use crate::{cells::Cells, eyes::OfCorner, judge::Tally, statistics::cost_of, view::View};

/// A cue that shows on fewer borders draws no cages.
const FEWEST_BORDERS: usize = 6;
/// A border with greater odds either way is not tried the other way.
const SURE_ODDS: f32 = 8.0;
/// Each pass makes the one change that helps most.
const MOST_PASSES: usize = 12;
/// For a sum that is not in its cage's first cell, for one that its cage cannot make, and for cells in no cage.
const ELSEWHERE_COST: f32 = 2.5;
const MISPRINT_COST: f32 = 6.0;
const UNCAGED_COST: f32 = 4.0;
/// What it is worth that the cages cover the board and add up to what its rows do, which chance seldom brings about.
const ADDING_UP: f32 = 5.0;
/// A pencil mark can be just like a sum.
const MOST_STRAY_COST: f32 = 6.0;
/// Walls and fills mean many things, and are taken for cages only if this share of the cells is then in one.
const COVERED: f32 = 0.85;

#[derive(Default)]
pub(super) struct Cages {
    pub rules: Vec<Rule>,
    pub other_sums: Vec<OtherSum>,
    pub doubts: Cells,
    pub drawn_by: Cue,
}

/// What a cage's sum could be instead.
#[derive(Clone, Copy)]
pub(crate) struct OtherSum {
    /// Its place among the rules.
    pub cage: usize,
    pub sum: usize,
    pub cost: f32,
}

pub(super) fn read(view: &View) -> Option<Cages> {
    [Cue::Outlines, Cue::Walls, Cue::Fills].into_iter().find_map(|cue| Search { view, odds: cue.odds(view) }.cages(cue))
}

struct Search<'a> {
    view: &'a View<'a>,
    odds: Vec<f32>,
}

/// A part of the board, as a cage.
struct Caged {
    corner: usize,
    sum: usize,
    cost: f32,
}

impl Search<'_> {
    fn cages(&self, drawn_by: Cue) -> Option<Cages> {
        let Self { view, odds } = self;
        let board = view.board();
        let first = Parts::cut(view, |at| odds[at] > 0.0);
        let fewest_parts = if drawn_by == Cue::Outlines { 2 } else { board.cells().count() / 5 };
        if first.groups(view).len() < fewest_parts || odds.iter().filter(|&&odds| odds > 0.0).count() < FEWEST_BORDERS {
            return None;
        }
        let sure_sums = board.cells().filter(|&cell| view.corners()[cell].is_sure()).count();
        if sure_sums * 2 < fewest_parts {
            return None;
        }

        let parts = self.likeliest();
        let mut cages = Cages { drawn_by, doubts: parts.overruled(view, odds), ..Cages::default() };
        for cells in parts.groups(view) {
            let Some(Caged { corner, sum, .. }) = self.caged(&cells) else { continue };
            let seen = &view.corners()[corner];
            let other =
                |other| OtherSum { cage: cages.rules.len(), sum: other, cost: seen.chance(sum) - seen.chance(other) };
            let others = Vec::from_iter(self.possible_sums(&cells).filter(|&other| other != sum).map(other));
            cages.other_sums.extend(others);
            if seen.has_sum < 0.0 || OfCorner::SUMS.into_iter().any(|other| seen.chance(other) > seen.chance(sum)) {
                cages.doubts.insert(cells[0]);
            }
            cages.rules.push(Rule::cage(cells, sum));
        }
        let covered = cages.rules.iter().map(|cage| cage.cells.len()).sum::<usize>() as f32;
        let is_enough = drawn_by == Cue::Outlines || covered > COVERED * board.cells().count() as f32;
        (is_enough && cages.rules.len() >= fewest_parts).then_some(cages)
    }

    /// Climbs from the borders as they look, by changing one at a time.
    fn likeliest(&self) -> Parts {
        let mut cuts = Vec::from_iter(self.odds.iter().map(|&odds| odds > 0.0));
        let mut least = self.cost(&Parts::cut(self.view, |at| cuts[at]));
        for _ in 0..MOST_PASSES {
            let mut best = None;
            for changed in (0..cuts.len()).filter(|&at| self.odds[at].abs() < SURE_ODDS) {
                let cost = self.cost(&Parts::cut(self.view, |at| cuts[at] != (at == changed)));
                if cost < least {
                    (least, best) = (cost, Some(changed));
                }
            }
            let Some(changed) = best else { break };
            cuts[changed] ^= true;
        }
        Parts::cut(self.view, |at| cuts[at])
    }

    fn cost(&self, parts: &Parts) -> f32 {
        let of_border = |(&border, &odds): (_, &f32)| cost_of(if parts.divides(border) { odds } else { -odds });
        let mut cost: f32 = self.view.borders.iter().zip(&self.odds).map(of_border).sum();
        let mut tally = Tally::default();
        for cells in parts.groups(self.view) {
            match self.caged(&cells) {
                Some(caged) => {
                    cost += caged.cost;
                    tally.add(&cells, caged.sum);
                }
                None => cost += self.uncaged(&cells),
            }
        }
        if tally.adds_up(self.view.board()) == Some(true) { cost - ADDING_UP } else { cost }
    }

    fn without_sum(&self, cell: usize) -> f32 {
        cost_of(-self.view.corners()[cell].has_sum).min(MOST_STRAY_COST)
    }

    fn uncaged(&self, cells: &[usize]) -> f32 {
        UNCAGED_COST + cells.iter().map(|&cell| self.without_sum(cell)).sum::<f32>()
    }

    /// Its likeliest sum, unless it is likelier to be no cage.
    fn caged(&self, cells: &[usize]) -> Option<Caged> {
        if cells.len() > self.view.board().digits {
            return None;
        }
        let uncaged = self.uncaged(cells);
        let possible = self.possible_sums(cells);
        let mut best: Option<Caged> = None;
        for &corner in cells {
            let seen = &self.view.corners()[corner];
            let place = if corner == cells[0] { 0.0 } else { ELSEWHERE_COST };
            let here = uncaged - UNCAGED_COST - self.without_sum(corner) + cost_of(seen.has_sum) + place;
            for sum in OfCorner::SUMS.filter(|_| here < uncaged) {
                let cost = here - seen.chance(sum) + if possible.contains(&sum) { 0.0 } else { MISPRINT_COST };
                if best.as_ref().is_none_or(|best| cost < best.cost) {
                    best = Some(Caged { corner, sum, cost });
                }
            }
        }
        best
    }

    fn possible_sums(&self, cells: &[usize]) -> std::ops::Range<usize> {
        let (size, digits) = (cells.len(), self.view.board().digits);
        let least = size * (size + 1) / 2;
        least..(least + size * (digits - size) + 1).min(OfCorner::SUMS.end)
    }
}
