//! From the findings that were kept to steps. They are played again from the start, since without the others a fact
//! may have more to remove than it had.

mod arithmetic;
pub mod facts;
mod lines;
pub mod names;
mod outcomes;

use ninefold_logic::Technique;
use ninefold_model::general::mask;

use crate::{
    facts::Origin,
    finding::{Finding, Grounds, Pattern},
    lore::{Basis, Lore},
    position::Position,
    premises::Moment,
    route::Leg,
    step::{Candidate, Frame, Proof, Scene, Step},
};
use facts::Ruling;
use lines::Teller;

/// A step, with the position that it is taken in and the findings that it stands for.
pub struct Told {
    pub step: Step,
    position: Position,
    findings: Vec<Finding>,
}

pub fn tell(lore: &Lore, start: &Position, mut legs: &[Leg]) -> Vec<Told> {
    let mut position = start.clone();
    let mut all = Vec::new();
    while !legs.is_empty() {
        let (mut step, findings) = next_step(lore, &position, legs);
        step.phrase = lore.layout.puzzle.board.worded(step.phrase);
        legs = &legs[findings.len()..];
        let before = position.clone();
        position.apply(&lore.layout, step.placements.first().copied(), &step.eliminations);
        all.push(Told { step, position: before, findings });
    }
    all
}

impl Told {
    pub fn frame(self, lore: &Lore) -> Frame {
        let Self { step, position, findings } = self;
        let moment = Moment { lore, digits: &position.digits, plain: &position.plain, cost: &|_| 0 };
        let mut premises = Vec::from_iter(findings.iter().flat_map(|finding| finding.premises(&moment)));
        premises.sort_unstable();
        premises.dedup();
        Frame { scene: scene(&position), level: Some(step.rating.level()), step: Some(step), premises }
    }
}

pub fn scene(position: &Position) -> Scene {
    let candidates = (0..position.grid.len()).map(|cell| mask::digits(position.open_digits(cell)).collect());
    Scene { grid: position.grid.clone(), candidates: candidates.collect() }
}

/// For the first leg, and as many after it as merge with it.
fn next_step(lore: &Lore, position: &Position, legs: &[Leg]) -> (Step, Vec<Finding>) {
    let finding = in_full(lore, position, &legs[0]);
    let bare = Step {
        rating: finding.rating,
        placements: Vec::from_iter(finding.placed),
        eliminations: finding.removed.clone(),
        ..Step::remark(finding.technique, phrase!("step.lookAtMarked"), Vec::new())
    };
    let teller = Teller { lore, position };
    let step = match &finding.grounds {
        Grounds::Fact(_) => return of_facts(lore, position, finding, &legs[1..], bare),
        Grounds::Pattern(pattern) => of_pattern(lore, position, Pattern::clone(pattern), bare),
        Grounds::Refutation(line) => teller.refutation(line, bare),
        Grounds::Cases(basis, lines) => teller.cases(*basis, lines, bare),
    };
    (step, vec![finding])
}

/// With all that it removes in this position, as a person would, but nothing that a later step is there to remove.
fn in_full(lore: &Lore, position: &Position, leg: &Leg) -> Finding {
    let mut finding = leg.finding.clone();
    if let (&Grounds::Fact(number), None) = (&finding.grounds, finding.placed) {
        let fact = &lore.facts[number];
        let is_outside = finding.technique == Technique::NeededDigit;
        let losses = fact.losses(&lore.layout, &position.digits).unwrap_or_default();
        let wanted = losses.into_iter().filter(|(cell, _)| fact.cells.contains(cell) != is_outside);
        finding.removed.extend(wanted.flat_map(|(cell, lost)| Candidate::each(cell, lost & !leg.after[cell])));
        finding.removed.sort_unstable();
        finding.removed.dedup();
    }
    finding
}

fn of_pattern(lore: &Lore, position: &Position, pattern: Pattern, step: Step) -> Step {
    let Pattern { mut reasons, bases, houses, cells, others, digits, links } = pattern;
    let phrase = match step.eliminations.is_empty() {
        true => reasons.remove(0),
        false => outcomes::conclude(&lore.layout, &reasons, &step.eliminations, &position.digits),
    };
    let truths = bases.into_iter().map(|basis| names::truth(lore, position, basis)).collect();
    Step { phrase, houses, cells, others, digits, links, proof: Some(Proof::Pattern { truths }), ..step }
}

fn of_facts(lore: &Lore, position: &Position, first: Finding, later: &[Leg], mut step: Step) -> (Step, Vec<Finding>) {
    let ruling = |finding: &Finding| {
        let Grounds::Fact(number) = finding.grounds else { return None };
        Some(Ruling { lore, position, number, removed: finding.ruled_out(&position.digits) })
    };
    let mut rulings = Vec::from_iter(ruling(&first));
    step.phrase = match (first.technique, first.placed) {
        (Technique::NeededDigit, _) => rulings[0].of_other_cells(),
        (_, Some(placed)) => rulings[0].clone().placing(placed),
        _ => rulings[0].of_own_cells(),
    };
    let mut findings = vec![first];
    let is_routine = |each: &Finding| {
        each.placed.is_none() && matches!(each.technique, Technique::CageCombinations | Technique::OneRule)
    };
    for leg in later.iter().take_while(|leg| is_routine(&leg.finding)) {
        let finding = in_full(lore, position, leg);
        let Some(next) = ruling(&finding).filter(|_| is_routine(&findings[0])) else { break };
        let stands_alone = lore.facts[next.number].rules_out(&lore.layout, &position.digits, &next.removed);
        let is_alike = next.rule().map(|rule| rule.kind) == rulings[0].rule().map(|rule| rule.kind);
        let more = [&rulings[..], &[next]].concat();
        let Some(phrase) = (stands_alone && is_alike).then(|| facts::merged(&more)).flatten() else { break };
        step.eliminations.extend(&finding.removed);
        (step.phrase, step.rating, rulings) = (phrase, step.rating.max(finding.rating), more);
        findings.push(finding);
    }
    step.eliminations.sort_unstable();
    step.eliminations.dedup();
    (showing_facts(lore, position, &Vec::from_iter(rulings.iter().map(|each| each.number)), step), findings)
}

fn showing_facts(lore: &Lore, position: &Position, numbers: &[usize], mut step: Step) -> Step {
    for fact in numbers.iter().map(|&number| &lore.facts[number]) {
        let (Origin::Derived(derivation), Some(sum)) = (&fact.origin, &fact.sum) else {
            step.cells.extend(&fact.cells);
            continue;
        };
        let is_in_area = |&house: &usize| derivation.houses().contains(&lore.layout.houses[house].source);
        step.houses.extend((0..lore.layout.houses.len()).filter(is_in_area));
        for (cell, factor) in sum.open(position).terms {
            let side = if factor > 0 { &mut step.cells } else { &mut step.others };
            side.push(cell);
        }
    }
    let truths = numbers.iter().map(|&number| names::truth(lore, position, Basis::Fact(number))).collect();
    let digits = match step.technique {
        Technique::NeededDigit => names::digits_of(&step.eliminations),
        _ => names::digits_of(&step.placements),
    };
    Step { cells: names::each_once(step.cells), digits, proof: Some(Proof::Pattern { truths }), ..step }
}
