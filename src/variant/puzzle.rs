use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::{
    geometry::{Place, Square},
    mask::{self, Mask},
    rules::{self, Form, Kind, Look},
};
use crate::{
    Phrase,
    grid::{self, Candidates, Digit, Digits, Grid},
    phrase::Value,
};

pub(crate) const SIZES: RangeInclusive<usize> = 4..=25;
/// A 25×25 grid with a dot on every edge has 1,200.
const MOST_RULES: usize = 2000;
const MOST_RULE_CELLS: usize = 10_000;

/// The size of the grid that has this many cells, if there is one.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIZES.contains(side))
}

/// A puzzle of any size. No row or column repeats a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub size: usize,
    /// A digit for each cell, or 0.
    pub clues: Vec<u8>,
    /// What the setter's pencil marks allow in each cell.
    pub allowed: Vec<Mask>,
    /// Each cell's box or region, if it has one.
    pub regions: Vec<Option<u8>>,
    pub rules: Vec<Rule>,
    pub about: About,
}

/// One cage, line or dot, or one rule of the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub kind: &'static Kind,
    pub cells: Vec<usize>,
    /// An arrow's bulb, or a clone's other half.
    pub others: Vec<usize>,
    pub value: Option<usize>,
    /// A quadruple's.
    pub digits: Vec<usize>,
    /// Where a clue outside the grid stands.
    pub rim: Option<Place>,
}

/// What came with a puzzle and is no rule, or none that can be applied.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct About {
    pub title: String,
    pub author: String,
    pub prose: String,
    /// Drawings, fog and clues that lie off the grid, each with its key, as f-puzzles has them.
    pub extras: Vec<(String, Json)>,
    /// The cells that the setter shaded, with their colours.
    pub shading: Vec<(usize, String)>,
    /// The setter's.
    pub solution: Option<Vec<u8>>,
}

impl Rule {
    pub fn new(kind: &'static Kind, cells: Vec<usize>) -> Self {
        Self { kind, cells, others: Vec::new(), value: None, digits: Vec::new(), rim: None }
    }

    /// A sum of 0 is none.
    pub fn cage(cells: Vec<usize>, sum: usize) -> Self {
        Self { value: (sum > 0).then_some(sum), ..Self::new(&rules::CAGE, cells) }
    }

    pub fn diagonals() -> [Self; 2] {
        [&rules::RISING_DIAGONAL, &rules::FALLING_DIAGONAL].map(|kind| Self::new(kind, Vec::new()))
    }

    pub fn extra_region(cells: Vec<usize>) -> Self {
        Self::new(&rules::EXTRA_REGION, cells)
    }

    /// Its cells, if it is a diagonal.
    pub fn diagonal(&self, square: Square) -> Vec<usize> {
        match self.kind.look {
            Look::Diagonal { is_rising: true } => square.ray((square.0 as i32, -1), (-1, 1)),
            Look::Diagonal { is_rising: false } => square.ray((-1, -1), (1, 1)),
            _ => Vec::new(),
        }
    }

    /// As in "the cage (17) at r1c1".
    pub fn name(&self, square: Square) -> Phrase {
        let kind = (self.kind.name)();
        let Some(&first) = self.cells.first().or(self.others.first()) else {
            return phrase!("variant.wholeRule", rule = kind);
        };
        let values: Vec<usize> = self.value.into_iter().chain(self.digits.iter().copied()).collect();
        if values.is_empty() {
            return phrase!("variant.ruleAt", rule = kind, cell = square.name(first));
        }
        phrase!("variant.valuedRuleAt", rule = kind, value = Value::from_iter(values), cell = square.name(first))
    }
}

impl Puzzle {
    /// With the usual boxes, and no other rule.
    pub fn plain(size: usize, clues: Vec<u8>) -> Self {
        let allowed = vec![mask::all(size); clues.len()];
        Self { size, clues, allowed, regions: Square(size).usual_boxes(), rules: Vec::new(), about: About::default() }
    }

    pub fn square(&self) -> Square {
        Square(self.size)
    }

    pub fn is_jigsaw(&self) -> bool {
        self.regions != self.square().usual_boxes()
    }

    pub fn has_marks(&self) -> bool {
        self.allowed.iter().any(|&digits| digits != mask::all(self.size))
    }

    /// The cells of each region, by its number.
    pub fn region_cells(&self) -> Vec<Vec<usize>> {
        let mut regions = vec![Vec::new(); self.size];
        for (cell, region) in self.regions.iter().enumerate() {
            region.iter().for_each(|&region| regions[usize::from(region)].push(cell));
        }
        regions
    }

    /// Takes any labels for the regions. Those that only rename the usual boxes leave them as they are.
    pub fn set_regions<Label: PartialEq>(&mut self, labels: &[Option<Label>]) -> Result<(), Phrase> {
        let mut seen = Vec::new();
        for (cell, label) in labels.iter().enumerate().filter(|(_, label)| label.is_some()) {
            if !seen.contains(&label) {
                let cells = labels.iter().filter(|&other| other == label).count();
                if cells != self.size {
                    let cell = self.square().name(cell);
                    return Err(phrase!("read.regionSize", cell = cell, cells = cells, size = self.size));
                }
                seen.push(label);
            }
        }
        self.regions =
            labels.iter().map(|label| seen.iter().position(|&each| each == label).map(|n| n as u8)).collect();
        Ok(())
    }

    /// Refuses rules that cannot be meant, and more than a search could be set up for.
    pub fn checked(self) -> Result<Self, Phrase> {
        let cells: usize = self.rules.iter().map(|rule| rule.cells.len()).sum();
        if self.rules.len() > MOST_RULES || cells > MOST_RULE_CELLS {
            return Err(phrase!("read.tooManyRules", rules = MOST_RULES, cells = MOST_RULE_CELLS));
        }
        for rule in &self.rules {
            let is_group = matches!(rule.kind.form, Form::Cells | Form::Dot | Form::Letter | Form::Quadruple);
            let repeated = (0..rule.cells.len()).find(|&at| is_group && rule.cells[..at].contains(&rule.cells[at]));
            let name = || rule.name(self.square());
            if let Some(at) = repeated {
                return Err(phrase!("read.cellTwice", rule = name(), cell = self.square().name(rule.cells[at])));
            }
            let most =
                if [&rules::CAGE, &rules::EXTRA_REGION].contains(&rule.kind) { self.size } else { self.clues.len() };
            if rule.cells.len() > most {
                return Err(phrase!("read.tooManyCells", rule = name(), found = rule.cells.len(), most = most));
            }
        }
        Ok(self)
    }

    /// What the clues and the pencil marks allow, before any rule is applied.
    pub fn start(&self) -> Vec<Mask> {
        let at_start = |(&clue, &allowed): (&u8, &Mask)| if clue > 0 { mask::of(clue.into()) } else { allowed };
        self.clues.iter().zip(&self.allowed).map(at_start).collect()
    }

    /// The key and the name of each kind of rule beyond rows, columns and usual boxes.
    pub fn kinds(&self) -> Vec<(&'static str, Phrase)> {
        let mut kinds = Vec::from_iter(self.is_jigsaw().then(|| ("jigsaw", phrase!("rule.jigsaw"))));
        for Rule { kind, .. } in &self.rules {
            if kinds.iter().all(|(key, _)| *key != kind.key) {
                kinds.push((kind.key, (kind.name)()));
            }
        }
        kinds
    }

    /// The names of those kinds as a list, if it has any.
    pub fn kind_names(&self) -> Option<Value> {
        let kinds = self.kinds();
        (!kinds.is_empty()).then(|| kinds.into_iter().map(|(_, name)| name).collect())
    }

    /// The same puzzle for the classic engine, if it is a classic one.
    pub fn classic(&self) -> Option<grid::Puzzle> {
        if self.size != 9 || !self.rules.is_empty() || self.is_jigsaw() {
            return None;
        }
        let clues = Grid(std::array::from_fn(|cell| Digit::new(self.clues[cell])));
        let marks = Candidates(std::array::from_fn(|cell| Digits::from_bits(self.allowed[cell] as u16)));
        Some(grid::Puzzle { clues, marks: self.has_marks().then(|| Box::new(marks)) })
    }

    /// What may hold a rule that is not applied.
    pub fn warnings(&self) -> Vec<Phrase> {
        let About { prose, extras, shading, .. } = &self.about;
        let mut keys: Vec<String> = extras.iter().map(|(key, _)| key.clone()).collect();
        keys.dedup();
        let prose = (!prose.is_empty()).then(|| phrase!("variant.prose", prose = prose.clone()));
        let extras = (!keys.is_empty()).then(|| phrase!("variant.extras", keys = Value::from_iter(keys)));
        let shading = (!shading.is_empty()).then(|| phrase!("variant.shading"));
        [prose, extras, shading].into_iter().flatten().collect()
    }
}

impl From<&grid::Puzzle> for Puzzle {
    fn from(classic: &grid::Puzzle) -> Self {
        let mut puzzle = Self::plain(9, classic.clues.numbers().to_vec());
        if let Some(marks) = &classic.marks {
            let to_mask = |digits: &Digits| digits.iter().map(|digit| mask::of(digit.get().into())).sum();
            puzzle.allowed = marks.0.iter().map(to_mask).collect();
        }
        puzzle
    }
}
