//! Cages, and the marks in cells and between them.

use ninefold_model::general::Rule;

use super::are_in_ratio;
use crate::constraints::{automaton::State, compiler::Compiler};

pub fn no_repeats(rule: &Rule, out: &mut Compiler) {
    out.different(&rule.cells);
}

pub fn total(rule: &Rule, out: &mut Compiler) {
    out.total(&rule.cells, rule.value);
}

pub fn cage(rule: &Rule, out: &mut Compiler) {
    out.different(&rule.cells);
    out.total(&rule.cells, rule.value);
}

pub fn greater_than(rule: &Rule, out: &mut Compiler) {
    out.along(&rule.cells, 1, |a, b| a > b);
}

pub fn difference(rule: &Rule, out: &mut Compiler) {
    out.along(&rule.cells, 1, |a, b| a.abs_diff(b) == rule.value.unwrap_or(1));
}

pub fn ratio(rule: &Rule, out: &mut Compiler) {
    out.along(&rule.cells, 1, |a, b| are_in_ratio(a, b, rule.value));
}

pub fn odd(rule: &Rule, out: &mut Compiler) {
    out.allow(rule.cells[0], |digit| digit % 2 == 1);
}

pub fn even(rule: &Rule, out: &mut Compiler) {
    out.allow(rule.cells[0], |digit| digit % 2 == 0);
}

/// A cell, with each of its neighbours that lacks the same mark.
fn with_plain_neighbours(rule: &Rule, out: &Compiler) -> Vec<(usize, usize)> {
    let is_plain =
        |&cell: &usize| !out.puzzle.rules.iter().any(|other| other.kind == rule.kind && other.cells == [cell]);
    out.board.neighbours(rule.cells[0]).filter(is_plain).map(|neighbour| (rule.cells[0], neighbour)).collect()
}

pub fn minimum(rule: &Rule, out: &mut Compiler) {
    out.pairs(with_plain_neighbours(rule, out), |own, other| own < other);
}

pub fn maximum(rule: &Rule, out: &mut Compiler) {
    out.pairs(with_plain_neighbours(rule, out), |own, other| own > other);
}

pub fn clone(rule: &Rule, out: &mut Compiler) {
    out.pairs(rule.cells.iter().copied().zip(rule.others.iter().copied()), |a, b| a == b);
}

/// A marked cell's digit says where in its house the number of its own place stands.
fn indexes(marked: &[usize], houses: &[Vec<usize>], out: &mut Compiler) {
    for own_place in 0..out.board.digits {
        let is_marked = |house: &&Vec<usize>| house.len() == out.board.digits && marked.contains(&house[own_place]);
        let houses = Vec::from_iter(houses.iter().filter(is_marked));
        for place in (0..out.board.digits).filter(|&place| place != own_place && !houses.is_empty()) {
            let pairs = houses.iter().map(|house| (house[own_place], house[place]));
            out.pairs(pairs, |index, digit| (index == place + 1) == (digit == own_place + 1));
        }
    }
}

pub fn column_indexer(rule: &Rule, out: &mut Compiler) {
    indexes(&rule.cells, &out.puzzle.houses.rows, out);
}

pub fn row_indexer(rule: &Rule, out: &mut Compiler) {
    indexes(&rule.cells, &out.puzzle.houses.columns, out);
}

pub fn box_indexer(rule: &Rule, out: &mut Compiler) {
    indexes(&rule.cells, &out.puzzle.houses.regions, out);
}

pub fn quadruple(rule: &Rule, out: &mut Compiler) {
    out.includes(&rule.cells, &rule.digits);
}

pub fn look_and_say(rule: &Rule, out: &mut Compiler) {
    for pair in rule.digits.chunks_exact(2) {
        let (times, wanted) = (pair[0], pair[1]);
        let count =
            |(seen, _): State, _, digit| Some((seen + usize::from(digit == wanted), 0)).filter(|next| next.0 <= times);
        out.automaton(&rule.cells, (0, 0), count, |(seen, _)| seen == times);
    }
}
