//! Diagonals, windows and other extra houses, whether drawn with lines or tinted.

use ninefold_model::general::{General, Rule};

use super::parts::{Cue, Parts};
use crate::{
    cells::Cells,
    sighting::{BLANK, Sighting},
    statistics::chance_of,
    view::View,
};

/// The share of a diagonal's cells that its line must show in.
const CROSSED: f32 = 0.6;
/// How much more often a cue must show around a house than elsewhere.
const SET_APART: f32 = 0.6;

#[derive(Default)]
pub(super) struct Extras {
    pub drawn: Vec<Rule>,
    pub tinted: Vec<Rule>,
    pub explains_outlines: bool,
}

pub(super) fn read(view: &View, puzzle: &General, has_cages: bool) -> Extras {
    let board = puzzle.board;
    let mut extras = Extras::default();
    let [rising, falling] = Rule::diagonals();
    for (slope, diagonal) in [falling, rising].into_iter().enumerate().rev() {
        let cells = Cells::from_iter(diagonal.all_cells(board));
        let on_it = board.cells().zip(&view.cells).filter(|&(cell, _)| cells.contains(cell));
        if on_it.map(|(_, seen)| chance_of(seen.diagonals[slope])).sum::<f32>() > CROSSED * cells.len() as f32 {
            extras.drawn.push(diagonal);
        }
    }

    let is_set_apart = |rules: &[Rule], cue: Cue| {
        let cells = Cells::from_iter(rules.iter().flat_map(|rule| rule.all_cells(board)));
        let parts = Parts((0..board.area()).map(|cell| usize::from(cells.contains(cell))).collect());
        parts.separation(view, &cue.odds(view)) > SET_APART
    };
    let windows = Vec::from_iter(board.windows().into_iter().flatten().map(Rule::extra_region));
    let diagonals = if extras.drawn.is_empty() { Rule::diagonals().to_vec() } else { Vec::new() };
    extras.explains_outlines = !has_cages && is_set_apart(&windows, Cue::Outlines);
    if extras.explains_outlines {
        extras.drawn.extend(windows);
    } else {
        let scattered = if has_cages { None } else { scattered_house(view) };
        let choices = [Vec::from_iter(scattered), [&diagonals[..], &windows].concat(), windows, diagonals];
        extras.tinted = choices.into_iter().rfind(|rules| is_set_apart(rules, Cue::Fills)).unwrap_or_default();
    }
    extras
}

/// Tinted cells that lie apart and are as many as a house has, such as an asterisk's. An app tints the copies of one
/// digit so, but those are no house.
fn scattered_house(view: &View) -> Option<Rule> {
    let parts = Parts::cut(view, |at| view.fills[at] > 0.0).groups(view);
    let cells = Vec::from_iter(parts.iter().filter(|part| part.len() == 1).map(|part| part[0]));
    let has_blank = view.sightings.iter().any(|seen| cells.contains(&seen.cell) && seen.digit() == BLANK);
    let digits = view.sightings.iter().filter(|seen| cells.contains(&seen.cell)).map(Sighting::digit);
    let filled = Vec::from_iter(digits.filter(|&digit| digit != BLANK));
    let has_twins = (1..filled.len()).any(|at| filled[..at].contains(&filled[at]));
    let is_house = cells.len() == view.board().digits && parts.len() == cells.len() + 1 && has_blank && !has_twins;
    is_house.then(|| Rule::extra_region(cells))
}
