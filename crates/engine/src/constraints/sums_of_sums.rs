//! Sums of sums. Four little killers beside a diagonal may cover three boxes and twelve more cells, and then the
//! total of those twelve is known, though no rule speaks of it.
//!
//! Any sums can be added, so the question is which results are worth keeping. One is, if much of its parts has
//! cancelled out, and a grid filled at random would seldom come near its total. A beam search looks for those:
//!
//! ```text
//! start with each sum that is no cage, and each house that is no row, column or region
//! a few times over: add one more to each, or take it away, and go on with the results of most worth
//! ```
//!
//! Cages are left to the [rule of 45](super::rule_of_45), which knows how they tile the grid.

use std::array;

use ninefold_model::{
    general::{General, Houses, Kind},
    sort_few, sort_many,
};

use super::{Constraint, Constraints, Source};

// The work is bounded by the product of these three.
const MOST_EQUATIONS: usize = 48;
const BEAM_WIDTH: usize = 16;
const MOST_PARTS: usize = 6;

// Each sum that is kept slows every step of the search.
const MOST_KEPT: usize = 4;
const MOST_TERMS: usize = 16;

const FAMILIES: usize = 3;

/// Each cell's digit times its factor, added up.
#[derive(Clone)]
struct Equation {
    factors: Vec<i32>,
    total: i32,
    merit: Merit,
}

/// What is known of an equation without a look at its cells.
#[derive(Clone, Copy)]
struct Merit {
    /// A bit for each of the first equations that went into it.
    parts: u64,
    /// The variances of those, added up.
    variance_of_parts: f32,
    /// How far its total lies above that of a grid filled at random.
    excess: f32,
    /// For each family, how much the factors vary within its houses.
    spreads: [i32; FAMILIES],
    worth: f32,
}

/// An equation of the beam with one more of the first added to it, or taken away.
struct Proposal {
    sofar: usize,
    more: usize,
    sign: i32,
    merit: Merit,
}

/// Houses that share no cell: the rows, the columns or the regions.
type Family = Vec<Vec<usize>>;

struct Grid {
    size: usize,
    cells: usize,
    house_sum: i32,
    families: Vec<Family>,
}

pub(crate) fn telling_sums(puzzle: &General, constraints: &Constraints) -> Vec<Constraint> {
    let grid = Grid::new(puzzle);
    if grid.families.is_empty() {
        return Vec::new();
    }
    let is_no_cage = |source| matches!(source, Source::Rule(rule) if puzzle.rules[rule].kind != Kind::Cage);
    let own = constraints.iter().filter(|(source, _)| is_no_cage(*source));
    let mut firsts: Vec<Equation> = own.filter_map(|(_, constraint)| grid.equation(constraint)).collect();
    keep_worthiest(&mut firsts, MOST_EQUATIONS, |equation| &equation.merit);
    for (at, equation) in firsts.iter_mut().enumerate() {
        equation.merit.parts = 1 << at;
    }
    let terms = Vec::from_iter(firsts.iter().map(Equation::terms));
    let mut beam = firsts.clone();
    let mut found = Vec::new();
    for _ in 1..MOST_PARTS {
        let mut proposals = Vec::new();
        for (sofar, Equation { factors, merit, .. }) in beam.iter().enumerate() {
            let centred = grid.centred(factors);
            for more in (0..firsts.len()).filter(|more| merit.parts >> more & 1 == 0) {
                let overlaps = overlaps(&centred, &terms[more]);
                for sign in [1, -1] {
                    let merit = grid.merit_of_sum(*merit, firsts[more].merit, sign, overlaps);
                    proposals.push(Proposal { sofar, more, sign, merit });
                }
            }
        }
        keep_worthiest(&mut proposals, BEAM_WIDTH, |proposal| &proposal.merit);
        beam = proposals.iter().map(|each| beam[each.sofar].plus(&firsts[each.more], each.sign, each.merit)).collect();
        found.extend(beam.iter().cloned());
    }
    keep_worthiest(&mut found, usize::MAX, |equation| &equation.merit);
    let sums = found.iter().map(|equation| grid.shortest_form(equation));
    let short = sums.filter(|(terms, _)| terms.len() <= MOST_TERMS);
    short.take(MOST_KEPT).map(|(terms, total)| Constraint::Sum(terms, total)).collect()
}

/// Of those with the same parts, only the best.
fn keep_worthiest<Item>(items: &mut Vec<Item>, most: usize, merit: impl Fn(&Item) -> &Merit) {
    // Floats that are not negative are in the order of their bits.
    sort_many(items, |item| !merit(item).worth.to_bits());
    let mut kept: Vec<u64> = Vec::new();
    items.retain(|item| {
        let parts = merit(item).parts;
        let is_kept = kept.len() < most && (parts == 0 || !kept.contains(&parts));
        kept.extend(is_kept.then_some(parts));
        is_kept
    });
}

/// For each family, how far some terms vary in step with the factors that were centred.
fn overlaps(centred: &[[i32; FAMILIES]], terms: &[(usize, i32)]) -> [i32; FAMILIES] {
    terms.iter().fold([0; FAMILIES], |sums, &(cell, factor)| array::from_fn(|n| sums[n] + factor * centred[cell][n]))
}

impl Equation {
    fn terms(&self) -> Vec<(usize, i32)> {
        self.factors.iter().copied().enumerate().filter(|&(_, factor)| factor != 0).collect()
    }

    fn plus(&self, other: &Self, sign: i32, merit: Merit) -> Self {
        let factors = self.factors.iter().zip(&other.factors).map(|(a, b)| a + sign * b).collect();
        Self { factors, total: self.total + sign * other.total, merit }
    }
}

impl Grid {
    fn new(puzzle: &General) -> Self {
        let Houses { rows, columns, regions } = puzzle.houses.clone();
        let (size, cells) = (puzzle.board.digits, puzzle.board.area());
        let covers_board = |family: &Family| family.len() * size == puzzle.board.cells().count();
        let families = [rows, columns, regions].into_iter().filter(covers_board).collect();
        Self { size, cells, house_sum: puzzle.board.house_sum() as i32, families }
    }

    fn equation(&self, constraint: &Constraint) -> Option<Equation> {
        let mut factors = vec![0; self.cells];
        let total = match constraint {
            Constraint::Sum(terms, total) if terms.iter().all(|(_, factor)| factor.abs() == 1) => {
                terms.iter().for_each(|&(cell, factor)| factors[cell] = factor);
                *total
            }
            _ if let Some(cells) = constraint.house(self.size) => {
                cells.iter().for_each(|&cell| factors[cell] = 1);
                self.house_sum
            }
            _ => return None,
        };
        let terms = Vec::from_iter(factors.iter().copied().enumerate());
        let spreads = overlaps(&self.centred(&factors), &terms);
        let excess = total as f32 - factors.iter().sum::<i32>() as f32 * (self.size + 1) as f32 / 2.0;
        let variance = self.variance(spreads);
        let merit =
            Merit { parts: 0, variance_of_parts: variance, excess, spreads, worth: excess.abs() / variance.sqrt() };
        Some(Equation { factors, total, merit })
    }

    /// For each cell and family, how far its factor lies above the mean in its house, times the size of that.
    fn centred(&self, factors: &[i32]) -> Vec<[i32; FAMILIES]> {
        let mut centred = vec![[0; FAMILIES]; self.cells];
        for (n, family) in self.families.iter().enumerate() {
            for house in family {
                let sum: i32 = house.iter().map(|&cell| factors[cell]).sum();
                house.iter().for_each(|&cell| centred[cell][n] = self.size as i32 * factors[cell] - sum);
            }
        }
        centred
    }

    fn merit_of_sum(&self, one: Merit, other: Merit, sign: i32, overlaps: [i32; FAMILIES]) -> Merit {
        let spreads = array::from_fn(|n| one.spreads[n] + other.spreads[n] + 2 * sign * overlaps[n]);
        let excess = one.excess + sign as f32 * other.excess;
        let (variance, variance_of_parts) = (self.variance(spreads), one.variance_of_parts + other.variance_of_parts);
        let surprise = excess.abs() / variance.sqrt();
        let worth = surprise * variance_of_parts / variance;
        Merit { parts: one.parts | other.parts, variance_of_parts, excess, spreads, worth }
    }

    /// The family in whose houses the factors vary least.
    fn best_family(&self, spreads: [i32; FAMILIES]) -> usize {
        (0..self.families.len()).min_by_key(|&n| spreads[n]).unwrap_or(0)
    }

    /// That of the sum if the houses of the best family were each filled at random. One is added, so that it can be
    /// divided by.
    fn variance(&self, spreads: [i32; FAMILIES]) -> f32 {
        (spreads[self.best_family(spreads)] * (self.size as i32 + 1)) as f32 / 12.0 + 1.0
    }

    /// With each house taken away as often as leaves the least.
    fn shortest_form(&self, equation: &Equation) -> (Vec<(usize, i32)>, i32) {
        let mut terms = Vec::new();
        let mut total = equation.total;
        for house in &self.families[self.best_family(equation.merit.spreads)] {
            let mut factors: Vec<i32> = house.iter().map(|&cell| equation.factors[cell]).collect();
            sort_few(&mut factors, |&factor| factor);
            let median = factors[self.size / 2];
            terms.extend(house.iter().map(|&cell| (cell, equation.factors[cell] - median)));
            total -= median * self.house_sum;
        }
        terms.retain(|&(_, factor)| factor != 0);
        (terms, total)
    }
}
