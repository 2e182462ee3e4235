//! Signs of rules that are drawn, and that the reader does not read: lines, dots, shapes, and clues on the rim.

use ninefold_model::{Verdict, general::Kind};

use super::{
    cages::Cages,
    extras::Extras,
    parts::{Cue, Parts},
    regions::Regions,
};
use crate::{cells::Cells, geometry::Point, sighting::BLANK, statistics::median_of, view::View};

/// The log-odds at which a marking is counted.
const SURE: f32 = 2.0;
/// A player's pen makes a few, so it takes many to cast doubt on clues that have one solution.
const FEW: usize = 3;
const MANY: usize = 12;
/// A selection tints whole houses and the copies of one digit, and makes few patches.
const TINTED_PATCHES: usize = 8;

pub(crate) struct Unread {
    /// In each grid, of those that no classic puzzle has.
    markings: usize,
    /// Print beside the grid and tints, which classic puzzles have too.
    has_slight_signs: bool,
    has_stray_walls: bool,
    /// Their outlines can pass for markings, and for walls.
    has_cages: bool,
}

impl Unread {
    pub(super) fn new(view: &View, regions: &Regions, cages: Option<&Cages>, extras: &Extras) -> Self {
        let board = view.board();
        let diagonals = extras.drawn.iter().filter(|rule| rule.kind != Kind::ExtraRegion);
        let on_diagonals = Cells::from_iter(diagonals.flat_map(|rule| rule.all_cells(board)));
        let mut markings = 0;
        for (cell, seen) in board.cells().zip(&view.cells) {
            let slanted = if on_diagonals.contains(cell) { 0.0 } else { seen.diagonals[0].max(seen.diagonals[1]) };
            markings += usize::from(seen.marked.max(slanted) > SURE);
        }
        let caged = Cells::from_iter(cages.iter().flat_map(|cages| &cages.rules).flat_map(|cage| cage.cells.clone()));
        for (&(one, other), drawn) in view.borders.iter().zip(&view.drawn) {
            let is_explained = extras.explains_outlines || caged.contains(one) || caged.contains(other);
            markings += usize::from(drawn.marked > SURE || drawn.outline > SURE && !is_explained);
        }
        let are_fills_explained = cages.is_some() || regions.seen_by == Some(Cue::Fills) || !extras.tinted.is_empty();
        let has_slight_signs = rim_clues(view) >= FEW || !are_fills_explained && has_tinted_blanks(view, regions);
        Self {
            markings: markings / board.grids().len(),
            has_slight_signs,
            has_stray_walls: regions.has_stray_walls,
            has_cages: cages.is_some(),
        }
    }

    /// Whether a rule may be missing, given the verdict without it. No further rule can change a lone solution.
    pub fn matters(&self, verdict: Verdict) -> bool {
        let is_likely = match verdict {
            Verdict::Unique if self.has_cages => return false,
            Verdict::Unique => self.markings >= MANY,
            Verdict::None => self.markings >= FEW,
            _ => self.markings >= FEW || self.has_slight_signs,
        };
        is_likely || self.has_stray_walls
    }
}

fn has_tinted_blanks(view: &View, regions: &Regions) -> bool {
    let boxes = Parts::of(view, &regions.puzzle.houses.regions);
    let blanks = Cells::from_iter(view.sightings.iter().filter(|seen| seen.digit() == BLANK).map(|seen| seen.cell));
    let is_step = |&(&(one, other), &odds): &(&(usize, usize), &f32)| {
        odds > SURE && blanks.contains(one) && blanks.contains(other) && !boxes.divides((one, other))
    };
    view.borders.iter().zip(&view.fills).filter(is_step).count() >= 2 * TINTED_PATCHES
}

/// How many places around the grid have ink in their middle alone. A line of text runs on from one to the next.
fn rim_clues(view: &View) -> usize {
    const SAMPLES: usize = 20;
    /// The samples that the grid's frame may cover, and those that a clue leaves clear at each other side.
    const FRAME: usize = 3;
    const MARGIN: usize = 2;
    const INK: f32 = 50.0;
    let mut count = 0;
    for mesh in (0..4).map(|quarters| view.lattice.mesh.turned(quarters)) {
        let level = view.pyramid.level_for(mesh.pitch() / SAMPLES as f32);
        for column in 0..mesh.columns {
            let samples = (FRAME..SAMPLES).flat_map(|out| (0..SAMPLES).map(move |along| (along, out)));
            let grey = |(along, out): (usize, usize)| {
                let within = Point::new(along as f32 + 0.5, -0.5 - out as f32) * (1.0 / SAMPLES as f32);
                level.grey_at(mesh.at(Point::new(column as f32, 0.0) + within))
            };
            let paper = median_of(samples.clone().map(grey));
            let inked = Vec::from_iter(samples.filter(|&sample| (grey(sample) - paper).abs() > INK));
            let is_inside =
                |&(along, out): &(usize, usize)| (MARGIN..SAMPLES - MARGIN).contains(&along) && out < SAMPLES - 1;
            count += usize::from(inked.len() > SAMPLES / 2 && inked.iter().all(is_inside));
        }
    }
    count
}
