//! The law of leftovers: where some lines nearly match as many regions, the cells that stick out of the ones hold the
//! same digits as those that stick out of the others.

use ninefold_model::general::mask;

use super::subsets::listed;
use crate::{
    finding::{Finding, Pattern},
    layout::Layout,
    lore::Basis,
    position::Position,
    step::Candidate,
    telling::names,
};

/// The smallest leftovers come first.
pub fn find(layout: &Layout, position: &Position) -> Option<Finding> {
    if !layout.puzzle.is_jigsaw() {
        return None;
    }
    let mut findings = Vec::new();
    for (lines, regions) in
        layout.grids.iter().flat_map(|[rows, columns, regions]| [(rows, regions), (columns, regions)])
    {
        for run in (2..lines.len()).flat_map(|length| lines.windows(length)) {
            let is_mostly_inside = |&region: &usize| 2 * sticking_out(layout, &[region], run).len() < layout.size;
            let matching = Vec::from_iter(regions.iter().copied().filter(is_mostly_inside));
            if matching.len() == run.len() {
                findings.extend(compare(layout, position, run, &matching));
                findings.extend(compare(layout, position, &matching, run));
            }
        }
    }
    findings.into_iter().min_by_key(|&(cells, _)| cells).map(|(_, finding)| finding)
}

fn sticking_out(layout: &Layout, houses: &[usize], others: &[usize]) -> Vec<usize> {
    let cells = houses.iter().flat_map(|&house| &layout.houses[house].cells).copied();
    cells.filter(|&cell| !layout.houses_of[cell].iter().any(|house| others.contains(house))).collect()
}

/// A digit that is not in the leftovers of `houses` is not in those of `others`.
fn compare(layout: &Layout, position: &Position, houses: &[usize], others: &[usize]) -> Option<(usize, Finding)> {
    let (own, theirs) = (sticking_out(layout, houses, others), sticking_out(layout, others, houses));
    let possible = own.iter().fold(0, |digits, &cell| digits | position.digits[cell]);
    let lacking = theirs.iter().fold(0, |digits, &cell| digits | position.open_digits(cell)) & !possible;
    if lacking == 0 {
        return None;
    }
    let removed = theirs.iter().flat_map(|&cell| Candidate::each(cell, position.digits[cell] & lacking)).collect();
    let lines = if layout.houses[houses[0]].is_line() { houses } else { others };
    let span = || names::span(layout, &Vec::from_iter(lines.iter().map(|&line| layout.houses[line].source)));
    let (cells, rest) = (layout.names(&own), layout.names(&theirs));
    let in_full = phrase!("step.leftovers", lines = span(), cells = cells, others = rest, digits = listed(lacking));
    let bases = houses.iter().flat_map(|&house| mask::digits(lacking).map(move |digit| Basis::Digit { house, digit }));
    let mut pattern = Pattern::new(in_full, bases).in_houses(lines).showing(mask::digits(lacking), &own, &theirs);
    pattern.reasons.push(phrase!("step.leftoversMarked", lines = span(), digits = listed(lacking)));
    Some((own.len(), pattern.removing(removed)))
}
