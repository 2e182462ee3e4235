//! The rule of 45, as people use it: take some houses, and set the sums that lie there against their total.

use ninefold_engine::{
    Rulebook,
    constraints::{
        Constraint, Source,
        rule_of_45::{self, Area},
    },
};
use ninefold_logic::Technique;
use ninefold_model::{general::Kind, sort_few};

use crate::{layout::Layout, position::Position};

/// A sum of more open cells than this rules out too little to be worth the arithmetic.
const MOST_OPEN: usize = 5;
/// The same, where they all differ.
const MOST_OPEN_IN_A_HOUSE: usize = 7;

/// Each cell's digit times its factor adds up to the total.
#[derive(Clone, PartialEq, Eq)]
pub struct Equation {
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

/// Where a sum comes from.
#[derive(Clone)]
pub enum Derivation {
    /// The sums of these rules are taken from the total of these houses. `is_turned` if all signs were then changed.
    Area { houses: Vec<Source>, rules: Vec<usize>, is_turned: bool },
    /// This rule's sum, less that of a part of it, which comes from these houses.
    Split { rule: usize, part: Equation, houses: Vec<Source>, is_turned: bool },
}

/// A puzzle's own sums, and the areas to set them against.
pub struct Ledger {
    /// Each with its rule.
    sums: Vec<(usize, Equation)>,
    areas: Vec<Area>,
}

impl Equation {
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, factor)| factor == 1)
    }

    /// Perhaps with all signs changed.
    fn is_same(&self, other: &Self) -> bool {
        let is_opposite = |(a, b): (&(usize, i32), &(usize, i32))| *a == (b.0, -b.1);
        let is_turned = self.total == -other.total && self.terms.len() == other.terms.len();
        self == other || (is_turned && self.terms.iter().zip(&other.terms).all(is_opposite))
    }

    pub fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// The same, with the digits of the filled cells taken into the total.
    pub fn open(&self, position: &Position) -> Self {
        let known: i32 = self.terms.iter().map(|&(cell, factor)| factor * i32::from(position.grid[cell])).sum();
        let terms = self.terms.iter().copied().filter(|&(cell, _)| position.is_open(cell)).collect();
        Self { terms, total: self.total - known }
    }
}

impl Derivation {
    pub fn technique(&self, open: &Equation) -> Technique {
        match self {
            Self::Split { .. } => Technique::SplitCage,
            Self::Area { .. } if !open.is_plain() => Technique::InniesAndOuties,
            Self::Area { is_turned: true, .. } => Technique::Outies,
            Self::Area { .. } => Technique::Innies,
        }
    }

    pub fn houses(&self) -> &[Source] {
        match self {
            Self::Area { houses, .. } | Self::Split { houses, .. } => houses,
        }
    }
}

impl Ledger {
    pub fn new(rules: &Rulebook) -> Self {
        let mut sums = Vec::new();
        for (source, constraint) in rules.constraints() {
            if let (&Source::Rule(rule), Constraint::Sum(terms, total)) = (source, constraint) {
                sums.push((rule, Equation { terms: terms.clone(), total: *total }));
            }
        }
        let areas = if sums.is_empty() { Vec::new() } else { rule_of_45::areas(&rules.puzzle) };
        Self { sums, areas }
    }

    /// The short sums that follow in a position, those of the smallest areas first.
    pub fn derive(&self, layout: &Layout, position: &Position) -> Vec<(Equation, Derivation)> {
        let stated = Vec::from_iter(self.sums.iter().map(|(_, sum)| sum.open(position)));
        let mut found = Findings { layout, position, known: stated.clone(), sums: Vec::new() };
        found.known.iter_mut().for_each(|sum| sort_few(&mut sum.terms, |term| term.0));
        // By how many open cells a sum takes out of the total, and how many it brings in: innies, outies, and both.
        let policies: [fn(usize, usize) -> bool; 3] =
            [|out, into| out > 0 && into == 0, |out, _| out > 0, |out, into| out > into];
        for area in &self.areas {
            for is_taken in policies {
                let (sum, derivation) = self.leftover(layout, position, area, &stated, is_taken);
                // The outies would give the same sum, with more to add up.
                for (rest, split) in self.splits(layout, position, &sum, &derivation) {
                    found.add(rest, split);
                }
                found.add(sum, derivation);
            }
        }
        found.sums
    }

    fn leftover(
        &self,
        layout: &Layout,
        position: &Position,
        area: &Area,
        open_sums: &[Equation],
        is_taken: fn(usize, usize) -> bool,
    ) -> (Equation, Derivation) {
        let mut factors = Vec::from_iter(area.holds.iter().map(|&is_inside| i32::from(is_inside)));
        let mut total = layout.total_of(area.houses.len());
        let mut rules = Vec::new();
        for ((rule, sum), open) in self.sums.iter().zip(open_sums) {
            // An arrow may stand in for its shaft, or for its bulb.
            let cancels = |sign: &i32| {
                let out = open.terms.iter().filter(|&&(cell, factor)| factors[cell] == 1 && sign * factor == 1).count();
                let into = open.terms.iter().filter(|&&(cell, _)| factors[cell] == 0 && !area.holds[cell]).count();
                let doubles = open.terms.len() - out - into;
                is_taken(out, into + doubles) && (doubles == 0 || !sum.is_plain())
            };
            if let Some(sign) = [1, -1].into_iter().find(cancels) {
                sum.terms.iter().for_each(|&(cell, factor)| factors[cell] -= sign * factor);
                total -= sign * sum.total;
                rules.push(*rule);
            }
        }
        let is_turned = !layout.cells().any(|cell| position.is_open(cell) && factors[cell] > 0);
        let sign = if is_turned { -1 } else { 1 };
        let terms = layout.cells().filter(|&cell| factors[cell] != 0).map(|cell| (cell, sign * factors[cell]));
        let derivation = Derivation::Area { houses: area.houses.clone(), rules, is_turned };
        (Equation { terms: terms.collect(), total: sign * total }, derivation)
    }

    /// What is left of each cage that holds all the open cells of a sum, if both parts have two or more.
    fn splits(
        &self,
        layout: &Layout,
        position: &Position,
        part: &Equation,
        from: &Derivation,
    ) -> Vec<(Equation, Derivation)> {
        let open = part.open(position);
        if !(2..layout.size).contains(&open.terms.len()) {
            return Vec::new();
        }
        let is_cage =
            |rule: usize| matches!(layout.puzzle.rules[rule].kind, Kind::Cage | Kind::LittleKiller | Kind::SumCage);
        let is_turned = matches!(from, Derivation::Area { is_turned: true, .. });
        let holds_it = |(rule, cage): &&(usize, Equation)| {
            is_cage(*rule)
                && open.terms.iter().all(|term| cage.terms.contains(term))
                && cage.open(position).terms.len() >= open.terms.len() + 2
        };
        let split = |(rule, cage): &(usize, Equation)| {
            let mut factors = vec![0; layout.area()];
            cage.terms.iter().for_each(|&(cell, factor)| factors[cell] += factor);
            part.terms.iter().for_each(|&(cell, factor)| factors[cell] -= factor);
            let terms = layout.cells().map(|cell| (cell, factors[cell])).filter(|&(_, factor)| factor != 0).collect();
            let derivation =
                Derivation::Split { rule: *rule, part: part.clone(), houses: from.houses().to_vec(), is_turned };
            (Equation { terms, total: cage.total - part.total }, derivation)
        };
        self.sums.iter().filter(holds_it).map(split).collect()
    }
}

struct Findings<'a> {
    layout: &'a Layout<'a>,
    position: &'a Position,
    /// By their open cells.
    known: Vec<Equation>,
    sums: Vec<(Equation, Derivation)>,
}

impl Findings<'_> {
    /// Unless it is long, or says nothing new.
    fn add(&mut self, sum: Equation, derivation: Derivation) {
        let open = sum.open(self.position);
        let length = open.terms.len();
        let is_a_set = || open.is_plain() && self.layout.all_differ(&open.cells());
        let is_short =
            (1..=MOST_OPEN).contains(&length) || ((1..=MOST_OPEN_IN_A_HOUSE).contains(&length) && is_a_set());
        let uses_a_sum = !matches!(&derivation, Derivation::Area { rules, .. } if rules.is_empty());
        if is_short && uses_a_sum && !self.known.iter().any(|known| known.is_same(&open)) {
            self.known.push(open);
            self.sums.push((sum, derivation));
        }
    }
}
