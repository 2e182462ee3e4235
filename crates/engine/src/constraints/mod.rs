//! The few kinds of constraint that every rule comes down to, and those that follow from others.

pub mod automaton;
pub(crate) mod compiler;
pub(crate) mod complements;
pub mod relation;
pub mod rule_of_45;
pub(crate) mod sums_of_sums;
pub(crate) mod twins;

use std::{ops::Range, rc::Rc};

use ninefold_model::{
    Value,
    general::{General, Houses, SpotKind, mask::Mask},
};

use automaton::Automaton;
use relation::Relation;

pub type Constraints = Vec<(Source, Constraint)>;

#[derive(Clone)]
pub enum Constraint {
    /// No digit repeats. With as many cells as there are digits, it is a house.
    Different(Vec<usize>),
    Allowed(usize, Mask),
    Pair([usize; 2], Relation),
    /// The cells differ, and their digits are one of these sets.
    Sets(Vec<usize>, Vec<Mask>),
    /// Up to four digits stand among the cells, each as often as it is listed.
    Includes(Vec<usize>, Vec<usize>),
    /// Each cell's digit times its factor, added up.
    Sum(Vec<(usize, i32)>, i32),
    Automaton(Vec<usize>, Automaton),
    /// A house, and the ways in which it may be filled.
    Cases(Vec<usize>, Vec<Case>),
}

/// One way to fill a house: some digits stand in fixed places, and a run of cells has a sum.
#[derive(Clone)]
pub struct Case {
    /// One or two places that border on the run, each with its digit.
    pub fixed: Vec<(usize, usize)>,
    pub run: Range<usize>,
    pub sum: usize,
    /// Those that make it without a fixed digit, unless they are too many to list.
    pub sets: Option<Rc<[Mask]>>,
}

/// Where a constraint comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Row(usize),
    Column(usize),
    Region(usize),
    /// By its place among the puzzle's rules.
    Rule(usize),
    /// It follows from several others.
    Derived,
}

impl Source {
    /// Its cells, if it is a row, a column or a region.
    pub fn house(self, houses: &Houses) -> Option<&[usize]> {
        match self {
            Self::Row(row) => Some(&houses.rows[row]),
            Self::Column(column) => Some(&houses.columns[column]),
            Self::Region(region) => Some(&houses.regions[region]),
            Self::Rule(_) | Self::Derived => None,
        }
    }

    pub fn name(self, puzzle: &General) -> Value {
        self.name_up_to(self, puzzle)
    }

    /// That of a run of rows or columns, from this one.
    pub fn name_up_to(self, last: Self, puzzle: &General) -> Value {
        let (board, cells) = (puzzle.board, |source: Self| source.house(&puzzle.houses).unwrap_or_default());
        let kind = match self {
            Self::Row(_) => SpotKind::Rows,
            Self::Column(_) => SpotKind::Columns,
            Self::Region(_) if !puzzle.is_jigsaw() => SpotKind::Box,
            Self::Region(_) => return phrase!("house.region", cell = board.name(cells(self)[0])).into(),
            Self::Rule(rule) => return puzzle.rules[rule].name(board).into(),
            Self::Derived => unreachable!("only a puzzle's own constraints are named"),
        };
        board.name_of(kind, cells(self)[0], cells(last)[board.digits - 1])
    }
}

impl Constraint {
    /// A cell may come more than once.
    pub(crate) fn sum(terms: impl IntoIterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut merged: Vec<(usize, i32)> = Vec::new();
        for (cell, factor) in terms {
            match merged.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, sofar)) => *sofar += factor,
                None => merged.push((cell, factor)),
            }
        }
        merged.retain(|&(_, factor)| factor != 0);
        Self::Sum(merged, total)
    }

    /// Its cells, if they hold each of so many digits once.
    pub fn house(&self, size: usize) -> Option<&[usize]> {
        match self {
            Self::Different(cells) if cells.len() == size => Some(cells),
            _ => None,
        }
    }

    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Different(cells)
            | Self::Sets(cells, _)
            | Self::Includes(cells, _)
            | Self::Automaton(cells, _)
            | Self::Cases(cells, _) => cells.clone(),
            Self::Allowed(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.to_vec(),
            Self::Sum(terms, _) => terms.iter().map(|&(cell, _)| cell).collect(),
        }
    }
}

pub(crate) fn of_houses(Houses { rows, columns, regions }: &Houses) -> Constraints {
    let families = [(Source::Region as fn(_) -> _, regions), (Source::Row, rows), (Source::Column, columns)];
    let mut constraints = Vec::new();
    for (source, houses) in families {
        constraints.extend((0..).zip(houses).map(|(n, cells)| (source(n), Constraint::Different(cells.clone()))));
    }
    constraints
}
