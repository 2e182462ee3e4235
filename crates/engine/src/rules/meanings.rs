//! What each rule means, as constraints.

use std::rc::Rc;

use ninefold_model::{
    general::{Kind, Place, Rule, mask},
    sort_few,
};

use crate::constraints::{Case, automaton::State, compiler::Compiler};

/// A sum on the rim with more sets of digits than this is held only to its least and its most.
const MOST_LISTED: usize = 100;
const DOTS: &[Kind] = &[Kind::Difference, Kind::Ratio];
const SIDE_BY_SIDE: &[Place] = &[(0, 1), (1, 0)];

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

fn are_in_ratio(a: usize, b: usize, ratio: Option<usize>) -> bool {
    a.max(b) == a.min(b) * ratio.unwrap_or(2)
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

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third_of(size: usize) -> impl Fn(usize) -> usize {
    let outer = (size + 1) / 3;
    move |digit| usize::from(digit > outer) + usize::from(digit > size - outer)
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
