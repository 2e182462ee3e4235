//! Lines and arrows.

use ninefold_model::{
    general::{Rule, mask},
    sort_few,
};

use super::{MOST_LISTED, third_of};
use crate::constraints::{automaton::State, compiler::Compiler};

pub fn thermometer(rule: &Rule, out: &mut Compiler) {
    out.different(&rule.cells);
    out.along(&rule.cells, 1, |a, b| a < b);
}

pub fn slow_thermometer(rule: &Rule, out: &mut Compiler) {
    out.along(&rule.cells, 1, |a, b| a <= b);
}

fn mirrored(line: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    line.iter().copied().zip(line.iter().copied().rev()).take(line.len() / 2)
}

pub fn palindrome(rule: &Rule, out: &mut Compiler) {
    out.pairs(mirrored(&rule.cells), |a, b| a == b);
}

/// A line may come back to a cell, as a loop does.
fn each_once(line: &[usize]) -> Vec<usize> {
    let mut cells = line.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub fn renban(rule: &Rule, out: &mut Compiler) {
    let cells = each_once(&rule.cells);
    if cells.len() == 2 {
        // A pair is cheaper to run than sets.
        out.different(&cells);
        return out.along(&cells, 1, |a, b| a.abs_diff(b) == 1);
    }
    let starts = 0..(out.board.digits + 1).saturating_sub(cells.len());
    out.sets(&cells, starts.map(|start| mask::all(cells.len()) << start).collect());
}

pub fn nabner(rule: &Rule, out: &mut Compiler) {
    let cells = each_once(&rule.cells);
    // Spread out by one each, any digits are such a set. Pairs alone would not see that a long line has few or none.
    let (size, count) = (out.board.digits, cells.len());
    let spread = |set: mask::Mask| mask::digits(set).enumerate().map(|(at, digit)| mask::of(digit + at)).sum();
    match mask::subsets((size + 1).saturating_sub(count), count, MOST_LISTED) {
        Some(sets) if count > 2 => out.sets(&cells, sets.into_iter().map(spread).collect()),
        _ => out.different(&cells),
    }
    (1..cells.len().min(out.board.digits)).for_each(|steps| out.along(&cells, steps, |a, b| a.abs_diff(b) >= 2));
}

pub fn whispers(rule: &Rule, out: &mut Compiler) {
    let least = rule.value.unwrap_or(out.board.digits.div_ceil(2));
    out.along(&rule.cells, 1, |a, b| a.abs_diff(b) >= least);
}

/// Any three cells in a row are of three classes, so every third is of the same.
fn in_turns(line: &[usize], class: impl Fn(usize) -> usize, out: &mut Compiler) {
    (1..=2).for_each(|steps| out.along(line, steps, |a, b| class(a) != class(b)));
    out.along(line, 3, |a, b| class(a) == class(b));
}

pub fn entropic(rule: &Rule, out: &mut Compiler) {
    in_turns(&rule.cells, third_of(out.board.digits), out);
}

pub fn modular(rule: &Rule, out: &mut Compiler) {
    in_turns(&rule.cells, |digit| digit % 3, out);
}

pub fn parity(rule: &Rule, out: &mut Compiler) {
    out.along(&rule.cells, 1, |a, b| a % 2 != b % 2);
}

pub fn sequence(rule: &Rule, out: &mut Compiler) {
    // The state is the last two digits.
    let step = |(before, last): State, place, digit| (place < 2 || before + digit == 2 * last).then_some((last, digit));
    out.automaton(&rule.cells, (0, 0), step, |_| true);
}

/// Each sum is tied to the shortest, which says most, and to the next.
fn all_equal_sums(mut pieces: Vec<Vec<usize>>, out: &mut Compiler) {
    sort_few(&mut pieces, Vec::len);
    for later in 1..pieces.len() {
        out.equal_sums(&pieces[0], &pieces[later]);
        if later > 1 {
            out.equal_sums(&pieces[later - 1], &pieces[later]);
        }
    }
}

pub fn region_sum(rule: &Rule, out: &mut Compiler) {
    let regions = out.puzzle.houses.region_numbers(out.board);
    let mut pieces = Vec::from_iter(rule.cells.chunk_by(|&a, &b| regions[a] == regions[b]).map(<[usize]>::to_vec));
    // A loop ends in the piece that it began with.
    if rule.cells.first() == rule.cells.last() && pieces.len() > 1 {
        let last = pieces.pop().unwrap_or_default();
        pieces[0] = [&last[..], &pieces[0][1..]].concat();
    }
    all_equal_sums(pieces, out);
}

pub fn zipper(rule: &Rule, out: &mut Compiler) {
    let length = rule.cells.len();
    let middle = (length % 2 == 1).then(|| vec![rule.cells[length / 2]]);
    all_equal_sums(middle.into_iter().chain(mirrored(&rule.cells).map(|(a, b)| vec![a, b])).collect(), out);
}

pub fn double_arrow(rule: &Rule, out: &mut Compiler) {
    if let [first, inner @ .., last] = &rule.cells[..] {
        out.equal_sums(&[*first, *last], inner);
    }
}

/// `fits` gets the lower end, the higher end and an inner digit.
fn by_ends(line: &[usize], least_gap: usize, fits: impl Fn(usize, usize, usize) -> bool, out: &mut Compiler) {
    let [first, inner @ .., last] = line else { return };
    let step = |(low, high): State, place, digit: usize| match place {
        0 => Some((digit, digit)),
        1 => (digit.abs_diff(low) >= least_gap).then_some((digit.min(low), digit.max(low))),
        _ => fits(low, high, digit).then_some((low, high)),
    };
    out.automaton(&[&[*first, *last], inner].concat(), (0, 0), step, |_| true);
}

pub fn between(rule: &Rule, out: &mut Compiler) {
    by_ends(&rule.cells, 0, |low, high, digit| low < digit && digit < high, out);
}

pub fn lockout(rule: &Rule, out: &mut Compiler) {
    by_ends(
        &rule.cells,
        rule.value.unwrap_or(out.board.digits / 2),
        |low, high, digit| digit < low || high < digit,
        out,
    );
}

/// The line starts in the bulb, whose cells are a decimal number.
pub fn arrow(rule: &Rule, out: &mut Compiler) {
    if let [_, shaft @ ..] = &rule.cells[..]
        && !shaft.is_empty()
    {
        let bulb = rule.others.iter().rev().zip(0..).map(|(&cell, place)| (cell, -(10_i32.pow(place))));
        out.sum(shaft.iter().map(|&cell| (cell, 1)).chain(bulb), 0);
    }
}
