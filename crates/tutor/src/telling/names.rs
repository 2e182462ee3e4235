//! What things are called.

use ninefold_engine::constraints::Source;
use ninefold_model::{Phrase, Value};

use super::arithmetic;
use crate::{
    facts::Origin,
    layout::Layout,
    lore::{Basis, Lore},
    position::Position,
    step::{Candidate, Truth},
};

/// As in "the cage (17) at r1c1".
pub fn fact(lore: &Lore, position: &Position, fact: usize) -> Phrase {
    let (layout, fact) = (&lore.layout, &lore.facts[fact]);
    match &fact.origin {
        &Origin::Rule { rule, .. } => {
            let rule = &layout.puzzle.rules[rule];
            if rule.cells.is_empty() {
                return phrase!("variant.ruleAt", rule = rule.label(), cell = layout.names(&fact.cells));
            }
            rule.name(layout.puzzle.board)
        }
        Origin::Derived(derivation) => {
            let sum = fact.sum.as_ref().map(|sum| arithmetic::equation(layout, &sum.open(position)));
            phrase!(
                "sum.named",
                equation = sum.unwrap_or(Value::Text(String::new())),
                houses = span(layout, derivation.houses())
            )
        }
    }
}

pub fn truth(lore: &Lore, position: &Position, basis: Basis) -> Truth {
    let number = match basis {
        Basis::Cell(cell) => return Truth::Cell { cell },
        Basis::Digit { house, digit } => return Truth::Digit { house, digit },
        Basis::Fact(number) => number,
    };
    let (own, name) = (&lore.facts[number], lore.layout.puzzle.board.worded(fact(lore, position, number)));
    let cells = own.cells.clone();
    match own.origin {
        Origin::Rule { rule, .. } => Truth::Rule { rule: lore.layout.puzzle.rules[rule].kind.key(), cells, name },
        Origin::Derived(_) => {
            let factors = own.sum.iter().flat_map(|sum| &sum.terms).map(|&(_, factor)| factor).collect();
            Truth::Sum { cells, factors, total: own.sum.as_ref().map_or(0, |sum| sum.total), name }
        }
    }
}

/// As in "that leaves no digit for r1c1".
pub fn dead_end(lore: &Lore, position: &Position, basis: Basis) -> Phrase {
    match basis {
        Basis::Cell(cell) => phrase!("step.noDigit", cell = lore.layout.name(cell)),
        Basis::Digit { house, digit } => phrase!("step.noPlace", digit = digit, house = lore.layout.house_name(house)),
        Basis::Fact(number) => phrase!("step.noWay", rule = fact(lore, position, number)),
    }
}

pub fn claim(layout: &Layout, Candidate { cell, digit }: Candidate) -> Phrase {
    phrase!("step.is", cell = layout.name(cell), digit = digit)
}

/// Some houses together. Rows and columns come in runs.
pub fn span(layout: &Layout, houses: &[Source]) -> Value {
    match *houses {
        [first @ (Source::Row(_) | Source::Column(_)), _, .., last] => first.name_up_to(last, layout.puzzle),
        _ => houses.iter().map(|house| house.name(layout.puzzle)).collect(),
    }
}

pub fn digits_of(candidates: &[Candidate]) -> Vec<usize> {
    each_once(candidates.iter().map(|each| each.digit).collect())
}

pub fn cells_of(candidates: &[Candidate]) -> Vec<usize> {
    each_once(candidates.iter().map(|each| each.cell).collect())
}

pub fn each_once(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
