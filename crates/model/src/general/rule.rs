use serde::{Deserialize, Serialize};

use super::{Board, Corner, Form, Kind, Place, SIDES};
use crate::{Phrase, Value};

/// One cage, line or dot, or one rule of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rule {
    pub kind: Kind,
    pub cells: Vec<usize>,
    /// An arrow's bulb, or a clone's other half.
    pub others: Vec<usize>,
    pub value: Option<usize>,
    /// A quadruple's, or the figures of a tally.
    pub digits: Vec<usize>,
    /// Where a clue outside the grid stands.
    pub rim: Option<Place>,
}

impl Rule {
    pub fn new(kind: Kind, cells: Vec<usize>) -> Self {
        Self { kind, cells, others: Vec::new(), value: None, digits: Vec::new(), rim: None }
    }

    /// A sum of 0 is none.
    pub fn cage(cells: Vec<usize>, sum: usize) -> Self {
        Self { value: (sum > 0).then_some(sum), ..Self::new(Kind::Cage, cells) }
    }

    /// The figures of a clue such as `2315`, for two 3s and one 5.
    pub fn tally(clue: &str) -> Option<Vec<usize>> {
        const MOST_PAIRS: usize = 10;
        let figures = clue.chars().map(|figure| Some(figure.to_digit(10)? as usize));
        figures.collect::<Option<_>>().filter(|_| clue.len().is_multiple_of(2) && clue.len() <= 2 * MOST_PAIRS)
    }

    pub fn diagonals() -> [Self; 2] {
        [Kind::RisingDiagonal, Kind::FallingDiagonal].map(|kind| Self::new(kind, Vec::new()))
    }

    pub fn extra_region(cells: Vec<usize>) -> Self {
        Self::new(Kind::ExtraRegion, cells)
    }

    /// For the row or the column that starts beside this place on the rim, if one does.
    pub fn from_rim(kind: Kind, rim: Place, board: Board) -> Option<Self> {
        let mut cells = SIDES.into_iter().map(|step| board.ray(rim, step)).find(|cells| !cells.is_empty())?;
        // It may run on into another grid.
        cells.truncate(board.digits);
        board.cell_at(rim).is_none().then(|| Self { rim: Some(rim), ..Self::new(kind, cells) })
    }

    /// Its cells in each grid, if it is a diagonal.
    pub fn diagonal_lines(&self, board: Board) -> Vec<Vec<usize>> {
        let row_of: fn(usize, usize) -> usize = match self.kind {
            Kind::RisingDiagonal => |column, side| side - 1 - column,
            Kind::FallingDiagonal => |column, _| column,
            _ => return Vec::new(),
        };
        let side = board.digits;
        let in_grid = |(top, left): Corner| {
            Vec::from_iter((0..side).map(|column| (top + row_of(column, side)) * board.width + left + column))
        };
        board.grids().into_iter().map(in_grid).collect()
    }

    /// Every cell that it is drawn on.
    pub fn all_cells(&self, board: Board) -> Vec<usize> {
        [self.cells.clone(), self.others.clone(), self.diagonal_lines(board).concat()].concat()
    }

    /// Its kind, with the number that a rule of the whole grid has no place to show.
    pub fn label(&self) -> Phrase {
        match self.value.filter(|_| self.kind.form() == Form::Number) {
            Some(value) => phrase!("rule.valued", rule = self.kind.name(), value = value),
            None => self.kind.name(),
        }
    }

    /// The number or the figures that are drawn with it.
    pub fn clue(&self) -> String {
        self.value.iter().chain(&self.digits).map(usize::to_string).collect()
    }

    /// As in "the cage (17) at r1c1".
    pub fn name(&self, board: Board) -> Phrase {
        let kind = self.label();
        let Some(&first) = self.cells.first().or(self.others.first()) else {
            return phrase!("variant.wholeRule", rule = kind);
        };
        let values: Vec<usize> = self.value.into_iter().chain(self.digits.iter().copied()).collect();
        if values.is_empty() {
            return phrase!("variant.ruleAt", rule = kind, cell = board.name(first));
        }
        phrase!("variant.valuedRuleAt", rule = kind, value = Value::from_iter(values), cell = board.name(first))
    }
}
