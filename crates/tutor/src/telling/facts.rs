//! The words for what one fact says by itself: the rule or the sum, the cells that limit it, and what follows.

use ninefold_model::{
    Phrase, Value,
    general::{Rule, mask},
};

use super::{
    arithmetic, names,
    outcomes::{self, LONGEST, first_that_fits, lacking, length, sentences},
};
use crate::{
    facts::{Fact, Origin, sums::Equation},
    lore::Lore,
    position::Position,
    premises::Moment,
    step::Candidate,
};

/// More ways or sets than this are not read, but skipped.
const MOST_LISTED: usize = 6;
/// Steps are merged only while they stay well short of the limit.
const LONGEST_MERGED: usize = LONGEST * 4 / 5;

/// A fact, and the candidates that it rules out in a position.
#[derive(Clone)]
pub struct Ruling<'a> {
    pub lore: &'a Lore<'a>,
    pub position: &'a Position,
    pub number: usize,
    pub removed: Vec<Candidate>,
}

impl Ruling<'_> {
    fn fact(&self) -> &Fact<'_> {
        &self.lore.facts[self.number]
    }

    pub fn rule(&self) -> Option<&Rule> {
        let Origin::Rule { rule, .. } = self.fact().origin else { return None };
        Some(&self.lore.layout.puzzle.rules[rule])
    }

    fn name(&self) -> Phrase {
        names::fact(self.lore, self.position, self.number)
    }

    fn open_sum(&self) -> Option<Equation> {
        self.fact().sum.as_ref().map(|sum| sum.open(self.position))
    }

    /// The candidates of each cell once the fact has had its say.
    fn left(&self) -> Vec<mask::Mask> {
        let mut left = self.position.digits.clone();
        let losses = self.fact().losses(&self.lore.layout, &left).unwrap_or_default();
        losses.into_iter().for_each(|(cell, lost)| left[cell] &= !lost);
        left
    }

    pub fn placing(mut self, placed: Candidate) -> Phrase {
        let layout = &self.lore.layout;
        // The reason should account for every other digit, if the fact alone can.
        self.removed = Candidate::each(placed.cell, mask::all(layout.size) & !mask::of(placed.digit)).collect();
        let is_last_cell = self.open_sum().is_some_and(|open| open.terms.len() == 1);
        let is_plain_cage = self.fact().cells.len() > 1 && self.fact().sum.as_ref().is_some_and(Equation::is_plain);
        // Such arithmetic ends in the digit.
        if is_last_cell && (is_plain_cage || self.rule().is_none()) {
            return first_that_fits(self.leads());
        }
        self.claiming(names::claim(layout, placed).into())
    }

    /// For what it rules out of its own cells.
    pub fn of_own_cells(&self) -> Phrase {
        self.claiming(lacking(&self.lore.layout, &self.removed, &self.position.digits))
    }

    fn claiming(&self, claims: Value) -> Phrase {
        let (layout, digits) = (&self.lore.layout, &self.position.digits);
        let reasons = self.reasons();
        let conclusion = |reason: &Phrase| phrase!("step.so", reason = reason.clone(), claims = claims.clone());
        // One cell is always worth naming, even at the cost of the reason.
        let is_one_cell = names::cells_of(&self.removed).len() == 1;
        let named = reasons[..reasons.len() - usize::from(!is_one_cell)].iter().map(conclusion);
        first_that_fits(
            named.chain(std::iter::once_with(|| outcomes::conclude(layout, &reasons, &self.removed, digits))),
        )
    }

    /// For the digits that it needs, and so takes from the cells around it.
    pub fn of_other_cells(&self) -> Phrase {
        let (layout, left) = (&self.lore.layout, self.left());
        let need = |digit: usize| {
            let places = self.fact().cells.iter().copied().filter(|&cell| Candidate { cell, digit }.is_in(&left));
            phrase!("step.needIn", digit = digit, cells = layout.names(&Vec::from_iter(places)))
        };
        let digits = names::digits_of(&self.removed);
        let needs = [
            phrase!("step.needs", needs = Value::from_iter(digits.iter().map(|&digit| need(digit)))),
            phrase!("step.needs", needs = Value::from_iter(digits)),
        ];
        let reasons =
            self.reasons().into_iter().flat_map(|reason| needs.clone().map(|needs| sentences([reason.clone(), needs])));
        outcomes::conclude(layout, &Vec::from_iter(reasons), &self.removed, &self.position.digits)
    }

    /// The fewest candidates of its cells that must be gone. A sum's filled cells are in its arithmetic already.
    fn givens(&self) -> Vec<Candidate> {
        let (layout, position) = (&self.lore.layout, self.position);
        let is_counted = |cell: usize| self.fact().sum.is_some() && !position.is_open(cell);
        let loosest = |cell| if is_counted(cell) { position.digits[cell] } else { mask::all(layout.size) };
        // A filled cell is the plainest reason, and a cell that is itself narrowed the least so.
        let cost = |each: Candidate| {
            usize::from(position.is_open(each.cell)) + usize::from(self.removed.iter().any(|own| own.cell == each.cell))
        };
        let plain = Vec::from_iter((0..layout.area()).map(loosest));
        Moment { lore: self.lore, digits: &position.digits, plain: &plain, cost: &cost }
            .of_fact(self.number, &self.removed)
    }

    /// The fullest first. The last says next to nothing.
    fn reasons(&self) -> Vec<Phrase> {
        let givens = given(self.lore, self.position, &self.givens());
        let detail = self.sets().map(|sets| phrase!("sum.sets", sets = sets)).or_else(|| self.bounds());
        let (leads, mut reasons) = (self.leads(), Vec::new());
        for more in [[&givens, &detail], [&None, &detail], [&None, &None]] {
            let with_more = |lead: &Phrase| sentences([lead].into_iter().chain(more.into_iter().flatten()).cloned());
            reasons.extend(leads.iter().map(with_more));
        }
        reasons.push(phrase!("step.lookAtMarked"));
        reasons
    }

    /// What it says, the fullest wording first.
    fn leads(&self) -> Vec<Phrase> {
        let (layout, position) = (&self.lore.layout, self.position);
        let meaning = self
            .rule()
            .map(|rule| phrase!("step.lookAt", rule = self.name(), meaning = rule.meaning(layout.puzzle.board)));
        let Some(sum) = &self.fact().sum else {
            let crusts = self.rule().and_then(|rule| arithmetic::outside_sandwich(layout, rule));
            let in_full = meaning.clone().zip(crusts).map(|(meaning, crusts)| sentences([meaning, crusts]));
            return in_full.into_iter().chain(meaning).collect();
        };
        if let Origin::Derived(derivation) = &self.fact().origin {
            return arithmetic::derivation(layout, position, sum, derivation);
        }
        if !sum.is_plain() {
            let here = phrase!("sum.here", equation = arithmetic::filled_in(layout, position, sum));
            return meaning
                .into_iter()
                .flat_map(|meaning| [sentences([meaning.clone(), here.clone()]), meaning])
                .collect();
        }
        let open = sum.open(position);
        let (cells, total, rest) = (layout.names(&open.cells()), sum.total as usize, open.total as usize);
        vec![match total - rest {
            0 => phrase!("sum.is", rule = self.name(), count = open.terms.len(), total = total),
            known => {
                phrase!("sum.leaves", rule = self.name(), total = total, known = known, rest = rest, cells = cells)
            }
        }]
    }

    /// The sets of digits that the open cells of a plain sum may still hold, if they are few.
    fn sets(&self) -> Option<Value> {
        let open = self.open_sum().filter(|open| open.is_plain() && open.terms.len() > 1)?;
        let sets = match self.fact().ways(&self.position.digits) {
            Some(ways) => sets_of(self.fact(), self.position, &ways),
            None => sets_that_fit(self.lore, &open, &self.left())?,
        };
        (sets.len() <= MOST_LISTED).then(|| sets.iter().map(|set| added(set)).collect())
    }

    /// The least or the most that the other cells of a sum make, if that is what narrows the first one.
    fn bounds(&self) -> Option<Phrase> {
        let (open, left) = (self.open_sum().filter(|open| open.terms.len() > 1)?, self.left());
        let first = self.removed.iter().find(|each| open.cells().contains(&each.cell))?;
        let (lowest, highest) = (mask::lowest(left[first.cell]), left[first.cell].ilog2() as usize + 1);
        let is_opposite = |&&(cell, factor): &&(usize, i32)| cell != first.cell && factor == 1;
        let others = Vec::from_iter(open.terms.iter().filter(is_opposite).map(|&(cell, _)| cell));
        if others.len() + 1 != open.terms.len() || others.len() < 2 || (lowest..=highest).contains(&first.digit) {
            return None;
        }
        let factor = open.terms.iter().find(|term| term.0 == first.cell)?.1;
        let is_too_high = first.digit > highest;
        let bound = usize::try_from(open.total - factor * (if is_too_high { highest } else { lowest }) as i32).ok()?;
        let cells = self.lore.layout.names(&others);
        Some(match is_too_high == (factor > 0) {
            true => phrase!("sum.atLeast", cells = cells, total = bound),
            false => phrase!("sum.atMost", cells = cells, total = bound),
        })
    }
}

fn given(lore: &Lore, position: &Position, gone: &[Candidate]) -> Option<Phrase> {
    (!gone.is_empty()).then(|| phrase!("step.given", claims = lacking(&lore.layout, gone, &position.digits)))
}

/// One wording for several routine rulings of one kind of rule, if it is short and leaves out no reason.
pub fn merged(rulings: &[Ruling]) -> Option<Phrase> {
    let Ruling { lore, position, .. } = rulings.first()?;
    let layout = &lore.layout;
    let removed = Vec::from_iter(rulings.iter().flat_map(|each| each.removed.clone()));
    let givens = Vec::from_iter(rulings.iter().flat_map(Ruling::givens));
    let wording = if rulings.iter().all(|each| each.fact().sum.is_none()) {
        let meaning = |each: &Ruling| Some(each.rule()?.meaning(layout.puzzle.board));
        let reason =
            meaning(&rulings[0]).filter(|first| rulings.iter().all(|each| meaning(each).as_ref() == Some(first)))?;
        let reason = phrase!("step.lookAtKind", rule = rulings[0].rule()?.label(), meaning = reason);
        let reason = sentences([reason].into_iter().chain(given(lore, position, &givens)));
        phrase!("step.so", reason = reason, claims = lacking(layout, &removed, &position.digits))
    } else {
        let sets = |each: &Ruling| Some(phrase!("sum.mustBe", rule = each.name(), sets = each.sets()?));
        let is_whole = |each: &Ruling| each.fact().open_cells(position) == each.fact().cells.len();
        let all = outcomes::in_turn(rulings.iter().map(sets).collect::<Option<Vec<Phrase>>>()?)?;
        Some(phrase!("sum.routine", sums = all)).filter(|_| givens.is_empty() && rulings.iter().all(is_whole))?
    };
    Some(wording).filter(|wording| length(wording) <= LONGEST_MERGED)
}

/// Some of a fact's ways in words, if they are few: as whole sets of digits if they are that, or else cell by cell.
pub fn ways(lore: &Lore, position: &Position, number: usize, some: &[&[u8]], all: &[&[u8]]) -> Option<Phrase> {
    let (layout, fact) = (&lore.layout, &lore.facts[number]);
    let sets = sets_of(fact, position, some);
    let rest = Vec::from_iter(all.iter().copied().filter(|way| !some.contains(way)));
    let are_whole_sets = sets_of(fact, position, &rest).iter().all(|set| !sets.contains(set));
    if are_whole_sets && fact.sum.as_ref().is_some_and(|sum| sum.open(position).is_plain()) {
        let spelt = || phrase!("step.waysAsSets", sets = Value::from_iter(sets.iter().map(|set| added(set))));
        return (sets.len() <= MOST_LISTED).then(spelt);
    }
    let notation = layout.puzzle.notation();
    let in_order = |way: &&[u8]| {
        let symbols = open_digits(fact, position, way).into_iter().map(|digit| &notation.symbols[digit - 1][..]);
        Vec::from_iter(symbols).join("-")
    };
    let cells = layout.names(&position.open_among(&fact.cells));
    (some.len() <= MOST_LISTED)
        .then(|| phrase!("step.waysInOrder", ways = Value::from_iter(some.iter().map(in_order)), cells = cells))
}

fn open_digits(fact: &Fact, position: &Position, way: &[u8]) -> Vec<usize> {
    fact.cells.iter().zip(way).filter(|&(&cell, _)| position.is_open(cell)).map(|(_, &digit)| digit.into()).collect()
}

fn sets_of(fact: &Fact, position: &Position, ways: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut sets = Vec::from_iter(ways.iter().map(|way| open_digits(fact, position, way)));
    sets.iter_mut().for_each(|set| set.sort_unstable());
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// For cells that differ, but have too many ways to list.
fn sets_that_fit(lore: &Lore, open: &Equation, left: &[mask::Mask]) -> Option<Vec<Vec<usize>>> {
    const MOST_TRIED: usize = 200;
    let cells = Some(open.cells()).filter(|cells| lore.layout.all_differ(cells))?;
    let possible = cells.iter().fold(0, |all, &cell| all | left[cell]);
    let sets = mask::with_sum(lore.layout.size, cells.len(), open.total as usize, MOST_TRIED)?;
    let fitting =
        sets.into_iter().filter(|set| set & !possible == 0 && cells.iter().all(|&cell| left[cell] & set != 0));
    let mut sets = Vec::from_iter(fitting.map(|set| Vec::from_iter(mask::digits(set))));
    sets.sort_unstable();
    Some(sets)
}

fn added(set: &[usize]) -> String {
    Vec::from_iter(set.iter().map(usize::to_string)).join("+")
}
