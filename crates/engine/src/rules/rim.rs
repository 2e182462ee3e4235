//! The clues outside the grid.

use std::rc::Rc;

use ninefold_model::general::{Rule, mask};

use super::MOST_LISTED;
use crate::constraints::{Case, automaton::State, compiler::Compiler};

/// The sets of `count` digits with this sum and without any of `taken`, unless they are too many.
fn sets_without(taken: mask::Mask, size: usize, count: usize, sum: usize) -> Option<Rc<[mask::Mask]>> {
    Some(mask::with_sum(size, count, sum, MOST_LISTED)?.into_iter().filter(|set| set & taken == 0).collect())
}

pub fn sandwich(rule: &Rule, out: &mut Compiler) {
    let (Some(sum), size) = (rule.value, out.board.digits) else { return };
    let mut cases = Vec::new();
    for length in 0..size - 1 {
        let sets = sets_without(mask::of(1) | mask::of(size), size, length, sum);
        for start in (1..size - length).filter(|_| sets.as_ref().is_none_or(|sets| !sets.is_empty())) {
            let run = start..start + length;
            let case = |(first, last)| Case {
                fixed: vec![(start - 1, first), (run.end, last)],
                run: run.clone(),
                sum,
                sets: sets.clone(),
            };
            cases.extend([(1, size), (size, 1)].map(case));
        }
    }
    out.cases(&rule.cells, cases);
}

pub fn x_sum(rule: &Rule, out: &mut Compiler) {
    let (Some(total), size) = (rule.value, out.board.digits) else { return };
    let case = |x: usize| {
        let sum = total - x;
        Case { fixed: vec![(0, x)], run: 1..x, sum, sets: sets_without(mask::of(x), size, x - 1, sum) }
    };
    out.cases(&rule.cells, (1..=size.min(total)).map(case).collect());
}

pub fn skyscraper(rule: &Rule, out: &mut Compiler) {
    let (Some(wanted), size) = (rule.value, out.board.digits) else { return };
    let step = |(tallest, seen): State, place, digit: usize| {
        let next = (tallest.max(digit), seen + usize::from(digit > tallest));
        // The digits differ, so the tallest of them is at least their number.
        let is_possible = digit != tallest && next.0 > place;
        let can_come_right = (next.1..=next.1 + size - next.0).contains(&wanted);
        (is_possible && can_come_right).then_some(next)
    };
    out.automaton(&rule.cells, (0, 0), step, |state| state == (size, wanted));
}

pub fn numbered_room(rule: &Rule, out: &mut Compiler) {
    let Some(wanted) = rule.value else { return };
    for (&cell, place) in rule.cells.iter().zip(1..) {
        out.pairs([(rule.cells[0], cell)], |first, digit| (first == place) == (digit == wanted));
    }
}
