//! The rules that hold everywhere.

use ninefold_model::general::{Kind, Place, Rule};

use super::{are_in_ratio, third_of};
use crate::constraints::compiler::Compiler;

const DOTS: &[Kind] = &[Kind::Difference, Kind::Ratio];
const SIDE_BY_SIDE: &[Place] = &[(0, 1), (1, 0)];

pub fn diagonal(rule: &Rule, out: &mut Compiler) {
    rule.diagonal_lines(out.board).iter().for_each(|cells| out.different(cells));
}

pub fn anti_knight(_: &Rule, out: &mut Compiler) {
    out.board.pairs(&[(1, 2), (2, 1), (1, -2), (2, -1)]).for_each(|(a, b)| out.different(&[a, b]));
}

pub fn anti_king(_: &Rule, out: &mut Compiler) {
    out.board.pairs(&[(1, 1), (1, -1)]).for_each(|(a, b)| out.different(&[a, b]));
}

pub fn disjoint_groups(_: &Rule, out: &mut Compiler) {
    let houses = &out.puzzle.houses;
    for grid in out.board.grids() {
        let [.., regions] = houses.of_grid(out.board, grid);
        for place in 0..out.board.digits {
            out.different(&Vec::from_iter(regions.iter().filter_map(|&at| houses.regions[at].get(place).copied())));
        }
    }
}

/// The cells that share a side with none of these marks on it.
fn unmarked(out: &Compiler, kinds: &[Kind]) -> Vec<(usize, usize)> {
    let is_mark = |rule: &&Rule| kinds.contains(&rule.kind) && (rule.kind != Kind::Xv || rule.value.is_some());
    let marks: Vec<&Rule> = out.puzzle.rules.iter().filter(is_mark).collect();
    let is_bare = |&(a, b): &(usize, usize)| !marks.iter().any(|mark| mark.cells == [a, b] || mark.cells == [b, a]);
    out.board.pairs(SIDE_BY_SIDE).filter(is_bare).collect()
}

pub fn non_consecutive(_: &Rule, out: &mut Compiler) {
    out.pairs(unmarked(out, DOTS), |a, b| a.abs_diff(b) != 1);
}

/// It bans the ratios that the dots show, and without dots that of 2.
pub fn no_other_ratios(_: &Rule, out: &mut Compiler) {
    let mut banned: Vec<_> =
        out.puzzle.rules.iter().filter(|dot| dot.kind == Kind::Ratio).map(|dot| dot.value).collect();
    banned.extend(banned.is_empty().then_some(None));
    out.pairs(unmarked(out, DOTS), |a, b| !banned.iter().any(|&ratio| are_in_ratio(a, b, ratio)));
}

pub fn no_other_xv(_: &Rule, out: &mut Compiler) {
    out.pairs(unmarked(out, &[Kind::Xv]), |a, b| a + b != 5 && a + b != 10);
}

pub fn no_sum(rule: &Rule, out: &mut Compiler) {
    out.pairs(unmarked(out, &[Kind::Xv]), |a, b| Some(a + b) != rule.value);
}

pub fn no_difference(rule: &Rule, out: &mut Compiler) {
    out.pairs(unmarked(out, &[Kind::Difference]), |a, b| Some(a.abs_diff(b)) != rule.value);
}

pub fn no_ratio(rule: &Rule, out: &mut Compiler) {
    out.pairs(unmarked(out, &[Kind::Ratio]), |a, b| !are_in_ratio(a, b, rule.value));
}

/// Every 2×2 square has a digit of each of three classes.
fn in_every_square(class: impl Fn(usize) -> usize, out: &mut Compiler) {
    let board = out.board;
    for square in board.cells().filter_map(|first| board.quad(first)) {
        out.automaton(
            &square,
            (0, 0),
            |(seen, _), _, digit| Some((seen | 1 << class(digit), 0)),
            |(seen, _)| seen == 0b111,
        );
    }
}

pub fn global_entropy(_: &Rule, out: &mut Compiler) {
    in_every_square(third_of(out.board.digits), out);
}

pub fn global_modular(_: &Rule, out: &mut Compiler) {
    in_every_square(|digit| digit % 3, out);
}
