//! The few kinds of constraint that every rule comes down to.

use super::{
    Puzzle,
    automaton::Automaton,
    cases::Case,
    geometry::Square,
    mask::{self, Mask},
    relation::Relation,
};
use crate::Phrase;

#[derive(Clone)]
pub(crate) enum Constraint {
    /// No digit repeats. With as many cells as there are digits, it is a house.
    Different(Vec<usize>),
    Allowed(usize, Mask),
    Pair([usize; 2], Relation),
    /// The cells differ, and their digits are one of these sets.
    Sets(Vec<usize>, Vec<Mask>),
    /// Each cell's digit times its factor, added up.
    Sum(Vec<(usize, i32)>, i32),
    Automaton(Vec<usize>, Automaton),
    /// A house, and the ways in which it may be filled.
    Cases(Vec<usize>, Vec<Case>),
}

/// Where a constraint comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Row(usize),
    Column(usize),
    Region(usize),
    /// By its place among the puzzle's rules.
    Rule(usize),
    /// It follows from several others.
    Derived,
}

impl Source {
    pub fn name(self, puzzle: &Puzzle) -> Phrase {
        match self {
            Self::Row(row) => phrase!("house.row", n = row + 1),
            Self::Column(column) => phrase!("house.column", n = column + 1),
            Self::Region(region) if !puzzle.is_jigsaw() => phrase!("house.box", n = region + 1),
            Self::Region(region) => {
                phrase!("house.region", cell = puzzle.square().name(puzzle.region_cells()[region][0]))
            }
            Self::Rule(rule) => puzzle.rules[rule].name(puzzle.square()),
            Self::Derived => unreachable!("only a puzzle's own constraints are named"),
        }
    }
}

impl Constraint {
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Different(cells) | Self::Sets(cells, _) | Self::Automaton(cells, _) | Self::Cases(cells, _) => {
                cells.clone()
            }
            Self::Allowed(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum(terms, _) => terms.iter().map(|&(cell, _)| cell).collect(),
        }
    }
}

/// What a rule says about itself, it says to this.
pub(crate) struct Compiler<'a> {
    pub puzzle: &'a Puzzle,
    pub size: usize,
    pub square: Square,
    source: Source,
    constraints: Vec<(Source, Constraint)>,
}

pub(crate) fn compile(puzzle: &Puzzle) -> Vec<(Source, Constraint)> {
    let square = puzzle.square();
    let mut compiler = Compiler { puzzle, size: puzzle.size, square, source: Source::Derived, constraints: Vec::new() };
    let regions = puzzle.region_cells().into_iter().enumerate().map(|(n, cells)| (Source::Region(n), cells));
    let rows = (0..puzzle.size).map(|n| (Source::Row(n), square.row(n)));
    let columns = (0..puzzle.size).map(|n| (Source::Column(n), square.column(n)));
    let houses = regions.chain(rows).chain(columns).filter(|(_, cells)| !cells.is_empty());
    compiler.constraints.extend(houses.map(|(source, cells)| (source, Constraint::Different(cells))));
    for (index, rule) in puzzle.rules.iter().enumerate() {
        compiler.source = Source::Rule(index);
        (rule.kind.compile)(rule, &mut compiler);
    }
    compiler.constraints
}

/// The groups of cells that hold no digit twice.
pub(crate) fn groups(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let group = |(_, constraint)| if let Constraint::Different(cells) = constraint { Some(cells) } else { None };
    compile(puzzle).into_iter().filter_map(group).collect()
}

impl Compiler<'_> {
    fn add(&mut self, constraint: Constraint) {
        self.constraints.push((self.source, constraint));
    }

    pub fn different(&mut self, cells: &[usize]) {
        self.add(Constraint::Different(cells.to_vec()));
    }

    pub fn allow(&mut self, cell: usize, test: impl Fn(usize) -> bool) {
        self.add(Constraint::Allowed(cell, mask::matching(self.size, test)));
    }

    pub fn pairs(&mut self, pairs: impl IntoIterator<Item = (usize, usize)>, holds: impl Fn(usize, usize) -> bool) {
        let relation = Relation::new(self.size, &holds);
        for (a, b) in pairs {
            if a == b {
                self.allow(a, |digit| holds(digit, digit));
            } else {
                self.add(Constraint::Pair([a, b], relation.clone()));
            }
        }
    }

    /// For every two cells of a line that are this many steps apart.
    pub fn along(&mut self, line: &[usize], steps: usize, holds: impl Fn(usize, usize) -> bool) {
        self.pairs(line.iter().copied().zip(line.iter().copied().skip(steps)), holds);
    }

    pub fn sets(&mut self, cells: &[usize], sets: Vec<Mask>) {
        self.different(cells);
        self.add(Constraint::Sets(cells.to_vec(), sets));
    }

    /// A cell may come more than once.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (usize, i32)>, total: usize) {
        let mut merged: Vec<(usize, i32)> = Vec::new();
        for (cell, factor) in terms {
            match merged.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, sofar)) => *sofar += factor,
                None => merged.push((cell, factor)),
            }
        }
        merged.retain(|&(_, factor)| factor != 0);
        self.add(Constraint::Sum(merged, total as i32));
    }

    pub fn total(&mut self, cells: &[usize], total: Option<usize>) {
        if let Some(total) = total {
            self.sum(cells.iter().map(|&cell| (cell, 1)), total);
        }
    }

    pub fn equal_sums(&mut self, one: &[usize], other: &[usize]) {
        self.sum(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    pub fn cases(&mut self, house: &[usize], cases: Vec<Case>) {
        self.add(Constraint::Cases(house.to_vec(), cases));
    }

    /// `step` takes a state, a cell's place in the list and its digit to the next state, if that digit may stand there.
    pub fn automaton<State: Ord + Copy>(
        &mut self,
        cells: &[usize],
        start: State,
        step: impl Fn(State, usize, usize) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        self.add(Constraint::Automaton(cells.to_vec(), Automaton::new(self.size, cells.len(), start, step, accepts)));
    }
}
