//! The rules that are drawn on a grid: its regions, its cages, and its extra houses.

mod cages;
mod extras;
mod parts;
mod regions;
mod unread;

use ninefold_model::general::General;

pub(crate) use cages::OtherSum;
pub(crate) use unread::Unread;

use crate::{cells::Cells, view::View};

pub(crate) struct Rules {
    /// With no clues.
    pub puzzle: General,
    pub other_sums: Vec<OtherSum>,
    pub doubts: Cells,
    /// How many of the last rules were read from a tint, which may be mere ornament.
    pub tinted: usize,
    /// Something was seen that only a Sudoku has: boxes, regions or cages.
    pub is_divided: bool,
    pub unread: Unread,
}

pub(crate) fn read(view: &View) -> Rules {
    let cages = cages::read(view);
    let regions = regions::read(view, cages.as_ref().map(|cages| cages.drawn_by));
    let extras = extras::read(view, &regions.puzzle, cages.is_some());
    let unread = Unread::new(view, &regions, cages.as_ref(), &extras);

    let is_divided = regions.seen_by.is_some() || cages.is_some() && view.board().usual_box_height() > 1;
    let mut puzzle = regions.puzzle;
    let cages = cages.unwrap_or_default();
    let tinted = extras.tinted.len();
    puzzle.rules = [cages.rules, extras.drawn, extras.tinted].concat();
    puzzle.about.notation = view.alphabet.notation();
    Rules { puzzle, other_sums: cages.other_sums, doubts: regions.doubts | cages.doubts, tinted, is_divided, unread }
}
