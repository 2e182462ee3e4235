//! The rules that some digits break, each taken alone.

use ninefold_model::{
    Phrase,
    general::{General, mask},
    sort_many,
};
use serde::Serialize;

use crate::{
    constraints::{Constraint, Source},
    propagators::{
        network::Network,
        propagator::{Propagator, apply_only},
    },
    rulebook::Rulebook,
};

/// Digits that cannot stand together.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Clash {
    pub cause: Phrase,
    pub cells: Vec<usize>,
}

/// The propagators of one cage or line, or of one constraint of a rule for the whole grid.
struct Part<'a> {
    source: Source,
    cells: Vec<usize>,
    propagators: Vec<&'a Propagator>,
}

/// All but the houses.
fn parts<'a>(puzzle: &General, constraints: &[(Source, Constraint)], network: &'a Network) -> Vec<Part<'a>> {
    let mut in_order: Vec<&(usize, Propagator)> = network.propagators.iter().collect();
    sort_many(&mut in_order, |&&(at, _)| at as u32);
    let mut parts: Vec<Part> = Vec::new();
    for (at, propagator) in in_order {
        let (source, constraint) = &constraints[*at];
        let is_local = matches!(*source, Source::Rule(rule) if !puzzle.rules[rule].cells.is_empty());
        match parts.last_mut().filter(|last| is_local && last.source == *source) {
            Some(part) => {
                part.cells.extend(constraint.cells());
                part.propagators.push(propagator);
            }
            None => parts.push(Part { source: *source, cells: constraint.cells(), propagators: vec![propagator] }),
        }
    }
    for part in &mut parts {
        part.cells.sort_unstable();
        part.cells.dedup();
    }
    parts
}

/// `grid` has a digit or 0 for each cell.
pub fn find(Rulebook { puzzle, constraints, network, .. }: &Rulebook, grid: &[u8]) -> Vec<Clash> {
    let names = |cells: &[usize]| puzzle.board.names(cells);
    let mut clashes = Vec::new();
    for (source, constraint) in constraints {
        let Constraint::Different(group) = constraint else { continue };
        for digit in 1..=puzzle.board.digits {
            let cells: Vec<usize> = group.iter().copied().filter(|&cell| usize::from(grid[cell]) == digit).collect();
            if cells.len() > 1 {
                let cause = match group.len() {
                    2 => phrase!("variant.broken", rule = source.name(puzzle), cells = names(&cells)),
                    _ => phrase!("error.conflict", house = source.name(puzzle), digit = digit, cells = names(&cells)),
                };
                clashes.push(Clash { cause, cells });
            }
        }
    }
    for Part { source, cells, propagators } in parts(puzzle, constraints, network) {
        let filled: Vec<usize> = cells.iter().copied().filter(|&cell| grid[cell] > 0).collect();
        let fails_with = |filled: &[usize]| {
            let mut domains = vec![mask::all(puzzle.board.digits); grid.len()];
            filled.iter().for_each(|&cell| domains[cell] = mask::of(grid[cell].into()));
            apply_only(&propagators, &mut network.domains(&domains)).is_err()
        };
        if !fails_with(&filled) {
            continue;
        }
        clashes.push(if fails_with(&[]) {
            Clash { cause: phrase!("variant.impossible", rule = source.name(puzzle)), cells }
        } else {
            Clash {
                cause: phrase!("variant.broken", rule = source.name(puzzle), cells = names(&filled)),
                cells: filled,
            }
        });
    }
    clashes.into_iter().map(|clash| Clash { cause: puzzle.board.worded(clash.cause), ..clash }).collect()
}
