//! Sums, spelt out. The signs are the same in every language.

use ninefold_engine::constraints::Source;
use ninefold_model::{
    Phrase, Value,
    general::{Kind, Rule},
    sort_few,
};

use super::names;
use crate::{
    facts::sums::{Derivation, Equation},
    layout::Layout,
    position::Position,
};

/// With more cages than this, only their total is given.
const MOST_ADDENDS: usize = 6;
const MOST_RULES_NAMED: usize = 2;

/// As in `r1c1 + r1c2 = r2c3 + 4`.
pub fn equation(layout: &Layout, sum: &Equation) -> Value {
    with_sides(sum, &|cell| layout.name(cell))
}

/// The same with a digit for each filled cell, as in `r1c1 + 3 = 8`.
pub fn filled_in(layout: &Layout, position: &Position, sum: &Equation) -> Value {
    with_sides(sum, &|cell| if position.is_open(cell) { layout.name(cell) } else { text(position.grid[cell]) })
}

fn text(what: impl ToString) -> Value {
    what.to_string().into()
}

fn with_sides(sum: &Equation, spell: &dyn Fn(usize) -> Value) -> Value {
    let side = |sign: i32| {
        let terms = sum.terms.iter().filter(|&&(_, factor)| factor * sign > 0);
        Vec::from_iter(terms.map(|&(cell, factor)| (1, times(factor.abs(), spell(cell)))))
    };
    let mut right = side(-1);
    if sum.total != 0 || right.is_empty() {
        right.push((sum.total, text(sum.total.abs())));
    }
    signed(side(1)).then(text(" = ")).then(signed(right))
}

fn times(factor: i32, what: Value) -> Value {
    if factor == 1 { what } else { text(factor).then(text("×")).then(what) }
}

/// Each item comes with its sign.
fn signed(items: Vec<(i32, Value)>) -> Value {
    let mut items = items.into_iter();
    let first = match items.next() {
        None => text(0),
        Some((..0, item)) => text("−").then(item),
        Some((_, item)) => item,
    };
    items.fold(first, |sofar, (sign, item)| sofar.then(text(if sign < 0 { " − " } else { " + " })).then(item))
}

fn numbers(numbers: &[i32]) -> Value {
    signed(numbers.iter().filter(|&&each| each != 0).map(|&each| (each, text(each.abs()))).collect())
}

/// As in `r1c1 − r2c3 = 45 − 38 − 4 = 3`, where the last number makes up for the filled cells.
fn worked(layout: &Layout, position: &Position, sum: &Equation, from: [i32; 2]) -> Value {
    let mut open = sum.open(position);
    sort_few(&mut open.terms, |&(_, factor)| factor < 0);
    let terms = open.terms.iter().map(|&(cell, factor)| (factor, times(factor.abs(), layout.name(cell))));
    let (working, result) = (numbers(&[from[0], from[1], open.total - from[0] - from[1]]), numbers(&[open.total]));
    let right = if working == result { result } else { working.then(text(" = ")).then(result) };
    signed(terms.collect()).then(text(" = ")).then(right)
}

/// A large sandwich is easier to see by what it leaves out.
pub fn outside_sandwich(layout: &Layout, rule: &Rule) -> Option<Phrase> {
    let filling = layout.size * (layout.size - 1) / 2 - 1;
    let inside = rule.value.filter(|&value| rule.kind == Kind::Sandwich && 2 * value > filling)?;
    Some(phrase!("sum.outsideSandwich", all = filling, inside = inside, outside = filling.checked_sub(inside)?))
}

/// How a sum follows, the fullest wording first.
pub fn derivation(layout: &Layout, position: &Position, sum: &Equation, derivation: &Derivation) -> Vec<Phrase> {
    match derivation {
        Derivation::Area { houses, rules, is_turned } => of_area(layout, position, sum, houses, rules, *is_turned),
        Derivation::Split { rule, part, houses, is_turned } => {
            let rule = &layout.puzzle.rules[*rule];
            let first = worked(layout, position, part, totals(layout, part, houses, *is_turned));
            let rest = worked(layout, position, sum, [rule.value.unwrap_or(0) as i32, -part.open(position).total]);
            let (houses, name) = (names::span(layout, houses), rule.name(layout.puzzle.board));
            vec![phrase!("sum.split", houses = houses, part = first, rule = name, equation = rest)]
        }
    }
}

/// That of the houses and that of their cages, with the signs that they have in a sum.
fn totals(layout: &Layout, sum: &Equation, houses: &[Source], is_turned: bool) -> [i32; 2] {
    let whole = layout.total_of(houses.len());
    if is_turned { [whole + sum.total, -whole] } else { [whole, sum.total - whole] }
}

fn of_area(
    layout: &Layout,
    position: &Position,
    sum: &Equation,
    houses: &[Source],
    rules: &[usize],
    is_turned: bool,
) -> Vec<Phrase> {
    let whole = layout.total_of(houses.len());
    let caged = if is_turned { whole + sum.total } else { whole - sum.total };
    let working = worked(layout, position, sum, totals(layout, sum, houses, is_turned));
    let result = match sum.open(position).total == sum.total {
        true => phrase!("sum.so", equation = working),
        false => phrase!("sum.withPlaced", equation = working),
    };
    let area = phrase!("sum.area", houses = names::span(layout, houses), whole = whole as usize);
    let rules = Vec::from_iter(names::each_once(rules.to_vec()).into_iter().map(|rule| &layout.puzzle.rules[rule]));
    if rules.iter().any(|rule| rule.kind != Kind::Cage) {
        let named = Vec::from_iter(rules.iter().map(|rule| rule.name(layout.puzzle.board)));
        // Two arrows may start in one circle, and then have one name.
        let are_few = named.len() <= MOST_RULES_NAMED && !named[1..].contains(&named[0]);
        let in_full =
            phrase!("sum.rules", area = area.clone(), rules = Value::from_iter(named), result = result.clone());
        let briefly = phrase!("sum.manyRules", area = area, count = rules.len(), result = result);
        return are_few.then_some(in_full).into_iter().chain([briefly]).collect();
    }
    let addends = numbers(&Vec::from_iter(rules.iter().filter_map(|rule| Some(rule.value? as i32))));
    let totals = (2..=MOST_ADDENDS).contains(&rules.len()).then(|| format!("{addends} = {caged}"));
    let word = |total: String| {
        let (area, result, count) = (area.clone(), result.clone(), rules.len());
        match (sum.open(position).is_plain(), is_turned) {
            (true, false) => phrase!("sum.innies", area = area, count = count, total = total, result = result),
            (true, true) => phrase!("sum.outies", area = area, count = count, total = total, result = result),
            (false, _) => phrase!("sum.both", area = area, count = count, total = total, result = result),
        }
    };
    totals.into_iter().chain([caged.to_string()]).map(word).collect()
}
