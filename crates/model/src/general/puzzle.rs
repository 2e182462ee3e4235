use std::borrow::Cow;

use serde::Serialize;

use super::{
    About, Board, Form, Houses, Kind, Notation, Rule,
    mask::{self, Mask},
};
use crate::{Phrase, Value, sort_few};

/// A 25×25 grid with a dot on every edge has 1,200.
const MOST_RULES: usize = 2000;
const MOST_RULE_CELLS: usize = 10_000;
const MOST_SHAPES: usize = 5000;
const MOST_POINTS: usize = 50_000;

/// A puzzle of any size, with any rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct General {
    pub board: Board,
    pub houses: Houses,
    pub rules: Vec<Rule>,
    /// A digit for each cell, or 0.
    pub clues: Vec<u8>,
    /// What the setter's pencil marks allow in each cell.
    pub allowed: Vec<Mask>,
    pub about: About,
}

impl General {
    /// A square grid with the usual boxes, and no other rule.
    pub fn plain(size: usize, clues: Vec<u8>) -> Self {
        Self { clues, ..Self::blank(Board::square(size)) }
    }

    /// With the usual houses, and no clue or rule.
    pub fn blank(board: Board) -> Self {
        let (houses, clues) = (Houses::usual(board), vec![0; board.area()]);
        Self { board, houses, rules: Vec::new(), clues, allowed: board.every_digit(), about: About::default() }
    }

    /// That of its boxes, whichever way they lie. A jigsaw has none.
    pub fn box_height(&self) -> Option<usize> {
        let Board { width, digits, .. } = self.board;
        let height = self.houses.regions.first()?.last()? / width + 1;
        // A row or a column is a box only where no other fits.
        let is_box =
            digits.is_multiple_of(height) && height < digits && (height > 1 || self.board.usual_box_height() == 1);
        (is_box && self.houses.regions == self.board.boxes(height)).then_some(height)
    }

    pub fn is_jigsaw(&self) -> bool {
        self.box_height().is_none()
    }

    pub fn has_marks(&self) -> bool {
        self.allowed != self.board.every_digit()
    }

    pub fn notation(&self) -> Cow<'_, Notation> {
        self.about.notation.as_ref().map_or_else(|| Cow::Owned(Notation::numbers(self.board.digits)), Cow::Borrowed)
    }

    /// A digit or 0 for each cell, from a list of any length and any numbers.
    pub fn fitted(&self, grid: &[u8]) -> Vec<u8> {
        let digit = |cell| grid.get(cell).copied().filter(|&digit: &u8| usize::from(digit) <= self.board.digits);
        (0..self.board.area()).map(|cell| digit(cell).filter(|_| self.board.has(cell)).unwrap_or(0)).collect()
    }

    /// These digits side by side.
    pub fn line(&self, digits: &[u8]) -> String {
        self.notation().compact().line(digits, self.board)
    }

    /// Takes any label for each cell's region.
    pub fn set_regions<Label: PartialEq>(&mut self, labels: &[Option<Label>]) -> Result<(), Phrase> {
        self.set_regions_within(labels, 0)
    }

    /// The same for labels that a person may have typed. One cell may be in the wrong region, for a diagnosis to find.
    pub fn set_typed_regions<Label: PartialEq>(&mut self, labels: &[Option<Label>]) -> Result<(), Phrase> {
        self.set_regions_within(labels, 2)
    }

    /// `slack` is how many cells the regions may have too many and too few, in all.
    pub fn set_regions_within<Label: PartialEq>(
        &mut self,
        labels: &[Option<Label>],
        slack: usize,
    ) -> Result<(), Phrase> {
        let mut regions: Vec<Vec<usize>> = Vec::new();
        for (cell, label) in labels.iter().enumerate().filter(|&(cell, label)| label.is_some() && self.board.has(cell))
        {
            match regions.iter_mut().find(|region| labels[region[0]] == *label) {
                Some(region) => region.push(cell),
                None => regions.push(vec![cell]),
            }
        }
        let amiss: usize = regions.iter().map(|region| region.len().abs_diff(self.board.digits)).sum();
        let earlier = std::mem::replace(&mut self.houses.regions, regions);
        let Some(cause) = self.misfit_region().filter(|_| amiss > slack) else { return Ok(()) };
        self.houses.regions = earlier;
        Err(cause)
    }

    /// Refuses rules that cannot be meant, and more than a search could be set up for. The rest are put in the
    /// order of the table, so that two spellings of a puzzle are one puzzle.
    pub fn checked(mut self) -> Result<Self, Phrase> {
        let cells: usize = self.rules.iter().map(|rule| rule.cells.len()).sum();
        if self.rules.len() > MOST_RULES || cells > MOST_RULE_CELLS {
            return Err(phrase!("read.tooManyRules", rules = MOST_RULES, cells = MOST_RULE_CELLS));
        }
        let points: usize = self.about.shapes().map(|shape| shape.points().len()).sum();
        if self.about.drawings.len().max(self.about.shapes().count()) > MOST_SHAPES || points > MOST_POINTS {
            return Err(phrase!("read.tooManyDrawings", shapes = MOST_SHAPES, points = MOST_POINTS));
        }
        for rule in &self.rules {
            if rule.kind == Kind::DisjointGroups && self.box_height().is_some_and(|height| height == 1) {
                return Err(phrase!("read.noBoxes"));
            }
            let is_group =
                matches!(rule.kind.form(), Form::Cells | Form::Tally | Form::Dot | Form::Letter | Form::Quadruple);
            let repeated = (0..rule.cells.len()).find(|&at| is_group && rule.cells[..at].contains(&rule.cells[at]));
            let name = || rule.name(self.board);
            if let Some(at) = repeated {
                return Err(phrase!("read.cellTwice", rule = name(), cell = self.board.name(rule.cells[at])));
            }
            let has_no_repeats = matches!(rule.kind, Kind::Cage | Kind::ExtraRegion);
            let most = if has_no_repeats { self.board.digits } else { self.clues.len() };
            if rule.cells.len() > most {
                return Err(phrase!("read.tooManyCells", rule = name(), found = rule.cells.len(), most = most));
            }
        }
        sort_few(&mut self.rules, |rule| rule.kind as usize);
        Ok(self)
    }

    /// What the clues and the pencil marks allow, before any rule is applied.
    pub fn start(&self) -> Vec<Mask> {
        self.start_from(&self.clues)
    }

    /// What a grid that may have blanks allows.
    pub fn start_from(&self, grid: &[u8]) -> Vec<Mask> {
        let at_start = |(&digit, &allowed): (&u8, &Mask)| if digit > 0 { mask::of(digit.into()) } else { allowed };
        grid.iter().zip(&self.allowed).map(at_start).collect()
    }

    /// The key and the name of each kind of rule beyond rows, columns and usual boxes.
    pub fn kinds(&self) -> Vec<(&'static str, Phrase)> {
        let mut kinds = Vec::from_iter(self.is_jigsaw().then(|| ("jigsaw", phrase!("rule.jigsaw"))));
        for Rule { kind, .. } in &self.rules {
            if kinds.iter().all(|(key, _)| *key != kind.key()) {
                kinds.push((kind.key(), kind.name()));
            }
        }
        kinds
    }

    /// The names of those kinds as a list, if it has any.
    pub fn kind_names(&self) -> Option<Value> {
        let kinds = self.kinds();
        (!kinds.is_empty()).then(|| kinds.into_iter().map(|(_, name)| name).collect())
    }
}
