//! Puzzles of other sizes and rules. A clue can be spared if hints of the wanted level find it again.

use std::borrow::Cow;

use ninefold_engine::Rulebook;
use ninefold_logic::Level;
use ninefold_model::general::{Corner, General, Rule};
use ninefold_tutor::Tutor;

use super::{Request, Variant, cages::Killer, full_grid::FullGrid, random::Random};
use crate::searching;

/// Unless a level is asked for, none is harder.
const USUAL_CEILING: Level = Level::Hard;
/// A search that meets more dead ends is not waited for.
pub(super) const BUDGET: u64 = 1000;

/// A puzzle and its solution. Hints never guess, so a puzzle that they solve has no other.
pub(super) fn attempt(request: &Request, random: &mut Random) -> Option<(General, Vec<u8>)> {
    let mut blank = General::blank(request.board());
    if request.variant == Some(Variant::X) {
        blank.rules.extend(Rule::diagonals());
    }
    let mut grid = FullGrid::random(blank, random)?;
    if request.variant == Some(Variant::Jigsaw) {
        grid.bend_regions(random)?;
    }
    let FullGrid { mut puzzle, digits: solution, .. } = grid;
    let ceiling = request.level.unwrap_or(USUAL_CEILING);
    if request.variant == Some(Variant::Killer) {
        let mut killer = Killer { puzzle: &mut puzzle, solution: &solution, random };
        let cages = killer.draw(ceiling.min(USUAL_CEILING))?;
        let cages = killer.harden(cages, request.level.unwrap_or(Level::Easy))?;
        killer.set(&cages);
    }
    if request.variant != Some(Variant::Killer) || request.clues.is_some() {
        puzzle.clues = dig(&puzzle, &solution, request, ceiling, random);
    }
    let has_its_clues = request.clues.is_none_or(|clues| count_clues(&puzzle.clues) == clues);
    let is_as_asked = has_its_clues && needs_its_overlaps(&puzzle) && is_as_hard_as_asked(&puzzle, request, ceiling);
    is_as_asked.then_some((puzzle, solution))
}

/// No grid that overlaps another can be solved alone.
fn needs_its_overlaps(puzzle: &General) -> bool {
    let (board, start) = (puzzle.board, puzzle.start());
    let is_open_alone = |(top, left): Corner| {
        let own = board.block(top, left, board.digits, board.digits).into_iter().map(|cell| start[cell]);
        searching::search(None, &Vec::from_iter(own), 2).1 > 1
    };
    board.arrangement.is_none() || board.grids().into_iter().all(is_open_alone)
}

fn is_as_hard_as_asked(puzzle: &General, request: &Request, ceiling: Level) -> bool {
    let rules = Rulebook::new(Cow::Borrowed(puzzle));
    let explanation = Tutor::new(&rules).up_to(ceiling).explain(&puzzle.clues);
    explanation.is_complete() && request.level.is_none_or(|level| explanation.grade().level == level)
}

fn dig(puzzle: &General, solution: &[u8], request: &Request, ceiling: Level, random: &mut Random) -> Vec<u8> {
    let rules = Rulebook::new(Cow::Borrowed(puzzle));
    let mut groups = request.symmetry.groups(puzzle.board.width);
    groups.retain(|group| puzzle.board.has(group[0]));
    random.shuffle(&mut groups);
    let mut clues = solution.to_vec();
    for group in groups {
        let mut fewer = clues.clone();
        group.iter().for_each(|&cell| fewer[cell] = 0);
        if count_clues(&fewer) >= request.clues.unwrap_or(0) && left_open(&rules, &fewer, &group, ceiling).is_empty() {
            clues = fewer;
        }
    }
    clues
}

/// Those of these cells that hints up to a level may not fill.
pub(super) fn left_open(rules: &Rulebook, grid: &[u8], cells: &[usize], ceiling: Level) -> Vec<usize> {
    let by_hints = |ceiling| Tutor::new(rules).up_to(ceiling).left_open(grid, cells);
    // The hardest techniques are slow to fail, and a search soon tells whether they must.
    let is_proper = || {
        let counted = ninefold_engine::count_within(rules, &rules.puzzle.start_from(grid), 2, BUDGET);
        counted.is_some_and(|(_, count)| count == 1)
    };
    match ceiling {
        Level::Expert | Level::Extreme if !is_proper() => cells.to_vec(),
        Level::Extreme => Vec::new(),
        _ => by_hints(ceiling),
    }
}

fn count_clues(clues: &[u8]) -> usize {
    clues.iter().filter(|&&digit| digit > 0).count()
}
