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

use ninefold_model::general::{General, Houses, Kind};

use super::{Constraint, Constraints, Source};

// The work is bounded by the product of these three.
const MOST_EQUATIONS: usize = 48;
const BEAM_WIDTH: usize = 16;
const MOST_PARTS: usize = 6;

// Each sum that is kept slows every step of the search.
const MOST_KEPT: usize = 4;
const MOST_TERMS: usize = 16;

/// Each cell's digit times its factor, added up.
#[derive(Clone)]
struct Equation {
    factors: Vec<i32>,
    total: i32,
    /// A bit for each of the first equations that went into it.
    parts: u64,
    /// The variances of those, added up.
    variance_of_parts: f32,
    worth: f32,
}

/// Houses that share no cell: the rows, the columns or the regions.
type Family = Vec<Vec<usize>>;

struct Grid {
    size: usize,
    cells: usize,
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
    keep_worthiest(&mut firsts, MOST_EQUATIONS);
    for (at, equation) in firsts.iter_mut().enumerate() {
        equation.parts = 1 << at;
    }
    let mut beam = firsts.clone();
    let mut found = Vec::new();
    for _ in 1..MOST_PARTS {
        let mut next: Vec<Equation> = Vec::new();
        for sofar in &beam {
            for more in firsts.iter().filter(|more| more.parts & sofar.parts == 0) {
                next.extend([1, -1].map(|sign| grid.added(sofar, more, sign)));
            }
        }
        keep_worthiest(&mut next, BEAM_WIDTH);
        found.extend(next.iter().cloned());
        beam = next;
    }
    keep_worthiest(&mut found, usize::MAX);
    let sums = found.iter().map(|equation| grid.shortest_form(equation));
    let short = sums.filter(|(terms, _)| terms.len() <= MOST_TERMS);
    short.take(MOST_KEPT).map(|(terms, total)| Constraint::Sum(terms, total)).collect()
}

fn keep_worthiest(equations: &mut Vec<Equation>, most: usize) {
    equations.sort_by(|a, b| b.worth.total_cmp(&a.worth).then(a.parts.cmp(&b.parts)));
    equations.dedup_by(|a, b| a.parts != 0 && a.parts == b.parts);
    equations.truncate(most);
}

impl Grid {
    fn new(puzzle: &General) -> Self {
        let Houses { rows, columns, regions } = puzzle.houses.clone();
        let (size, cells) = (puzzle.board.digits, puzzle.board.area());
        let covers_board = |family: &Family| family.len() * size == puzzle.board.cells().count();
        Self { size, cells, families: [rows, columns, regions].into_iter().filter(covers_board).collect() }
    }

    fn house_sum(&self) -> i32 {
        (self.size * (self.size + 1) / 2) as i32
    }

    fn equation(&self, constraint: &Constraint) -> Option<Equation> {
        let mut factors = vec![0; self.cells];
        let total = match constraint {
            Constraint::Sum(terms, total) if terms.iter().all(|(_, factor)| factor.abs() == 1) => {
                terms.iter().for_each(|&(cell, factor)| factors[cell] = factor);
                *total
            }
            Constraint::Different(cells) if cells.len() == self.size => {
                cells.iter().for_each(|&cell| factors[cell] = 1);
                self.house_sum()
            }
            _ => return None,
        };
        let (variance, _) = self.least_variance(&factors);
        let worth = self.distance_from_mean(&factors, total) / variance.sqrt();
        Some(Equation { factors, total, parts: 0, variance_of_parts: variance, worth })
    }

    fn added(&self, one: &Equation, other: &Equation, sign: i32) -> Equation {
        let factors: Vec<i32> = one.factors.iter().zip(&other.factors).map(|(a, b)| a + sign * b).collect();
        let total = one.total + sign * other.total;
        let (variance, _) = self.least_variance(&factors);
        let variance_of_parts = one.variance_of_parts + other.variance_of_parts;
        let surprise = self.distance_from_mean(&factors, total) / variance.sqrt();
        let worth = surprise * variance_of_parts / variance;
        Equation { factors, total, parts: one.parts | other.parts, variance_of_parts, worth }
    }

    fn distance_from_mean(&self, factors: &[i32], total: i32) -> f32 {
        let mean_digit = (self.size + 1) as f32 / 2.0;
        (total as f32 - factors.iter().sum::<i32>() as f32 * mean_digit).abs()
    }

    /// The variance of the sum if the houses of a family were each filled at random, for the family where it is
    /// least. One is added, so that it can be divided by.
    fn least_variance(&self, factors: &[i32]) -> (f32, &Family) {
        let size = self.size as i32;
        let spread_in = |house: &Vec<usize>| {
            let sum: i32 = house.iter().map(|&cell| factors[cell]).sum();
            let squares: i32 = house.iter().map(|&cell| factors[cell].pow(2)).sum();
            size * squares - sum * sum
        };
        let spreads = self.families.iter().map(|family| family.iter().map(spread_in).sum::<i32>());
        let (spread, family) = spreads.zip(0..).min().unwrap_or_default();
        ((spread * (size + 1)) as f32 / 12.0 + 1.0, &self.families[family])
    }

    /// With each house taken away as often as leaves the least.
    fn shortest_form(&self, equation: &Equation) -> (Vec<(usize, i32)>, i32) {
        let mut terms = Vec::new();
        let mut total = equation.total;
        for house in self.least_variance(&equation.factors).1 {
            let mut factors: Vec<i32> = house.iter().map(|&cell| equation.factors[cell]).collect();
            let median = *factors.select_nth_unstable(self.size / 2).1;
            terms.extend(house.iter().map(|&cell| (cell, equation.factors[cell] - median)));
            total -= median * self.house_sum();
        }
        terms.retain(|&(_, factor)| factor != 0);
        (terms, total)
    }
}
