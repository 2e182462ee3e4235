//! The diagnosis of a puzzle that is not classic. A slip may lie in its rules as well as in its clues.

mod clues;
mod conflict;
mod drawings;
mod trials;
mod values;

use std::fmt;

use ninefold_engine::{Rulebook, Stream};
use ninefold_model::{
    Error, Phrase, Puzzle, Value, Verdict,
    general::{General, mask},
};
use ninefold_text::Record;
use serde::Serialize;

use crate::leeway;
use trials::Trials;

/// A puzzle's verdict and, if it is not proper, the evidence and the remedies.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "VariantDiagnosis"))]
pub struct Diagnosis {
    /// How many solutions it has.
    pub verdict: Verdict,
    /// The undoings of one slip that would make it proper, likeliest first.
    pub repairs: Vec<Repair>,
    /// With one solution: the clues that could go, though perhaps not together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<usize>>,
    /// With no solution: the cells of the fewest clues and rules that cannot stand together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
    /// Those clues and rules by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflicting: Option<Vec<Phrase>>,
    /// What is plainly amiss, such as a region in pieces or sums that miss their total.
    pub flaws: Vec<Phrase>,
    /// With several solutions: how they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambiguity: Option<Ambiguity>,
    /// What the conflict or the difference is, in words.
    #[serde(skip)]
    evidence: Option<Phrase>,
}

/// What a repair does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "VariantRepairKind"))]
pub enum RepairKind {
    /// Gives a clue another digit.
    Change,
    /// Moves a clue one cell up, down, left or right.
    Move,
    /// Takes a clue away.
    Remove,
    /// Fills a blank.
    Add,
    /// Gives a cage another sum, or a clue on the rim another number.
    Sum,
    /// Moves a cell into another cage, or out of its own.
    Cage,
    /// Moves a cell into another region, or swaps two.
    Region,
    /// Turns the diagonals or the windows on or off.
    Rule,
}

/// One change that makes a puzzle proper.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "VariantRepair"))]
pub struct Repair {
    /// What it does.
    pub kind: RepairKind,
    /// The cells to check: a clue's, a whole cage's for its `sum`, or those that change their cage or region.
    pub cells: Vec<usize>,
    /// The digit that is written, moved or removed, or the new `sum`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<usize>,
    /// The repaired puzzle: a line of cells, or f-puzzles JSON if that would lose anything.
    pub puzzle: String,
    /// The advice in words. It serialises as `text` and `phrase`.
    #[serde(flatten, serialize_with = "Phrase::serialize_with_text")]
    pub phrase: Phrase,
}

/// The solutions of a puzzle that has several.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "VariantAmbiguity"))]
pub struct Ambiguity {
    /// Their number, up to the limit.
    pub count: u64,
    /// Whether that is all of them.
    pub exact: bool,
    /// The digits that are the same in every one, clues included, whatever the limit.
    pub common: String,
    /// Two that differ in few cells.
    pub solutions: [String; 2],
    /// Those two as numbers from 1.
    pub values: [Vec<u8>; 2],
    /// The cells where they differ.
    pub difference: Vec<usize>,
    /// For each cell, the digits that it has in any solution, whatever the limit.
    pub candidates: Vec<Vec<usize>>,
}

/// The two have the fields of a classic one in common.
#[derive(Serialize)]
#[serde(untagged)]
pub enum AnyDiagnosis {
    Classic(Box<super::Diagnosis>),
    General(Box<Diagnosis>),
}

/// Says what is wrong with a record of any kind, counting its solutions up to `limit`.
pub fn diagnose(record: &Record, limit: u64) -> AnyDiagnosis {
    match &record.puzzle {
        Ok(Puzzle::General(general)) => AnyDiagnosis::General(Box::new(Diagnosis::of(general, limit))),
        _ => AnyDiagnosis::Classic(Box::new(super::diagnose(record, limit))),
    }
}

impl Diagnosis {
    pub fn of(puzzle: &General, limit: u64) -> Self {
        let rules = trials::rulebook(puzzle);
        let verdict = Verdict::of_count(ninefold_engine::count(&rules, &puzzle.start(), 2).1);
        let mut diagnosis = Self {
            verdict,
            repairs: Vec::new(),
            redundant: None,
            conflict: None,
            conflicting: None,
            flaws: Vec::new(),
            ambiguity: None,
            evidence: None,
        };
        let whole = Puzzle::General(Box::new(puzzle.clone()));
        if verdict == Verdict::Unique {
            return Self { redundant: Some(leeway::spare_clues(&whole, Some(&rules))), ..diagnosis };
        }
        let mut trials = Trials::new(puzzle);
        drawings::switches(&mut trials);
        values::changed(&mut trials, verdict);
        drawings::regions(&mut trials);
        drawings::cages(&mut trials);
        if verdict == Verdict::None {
            let (cells, parts) = conflict::fewest(puzzle);
            diagnosis.evidence =
                (!parts.is_empty()).then(|| phrase!("diagnosis.conflicting", parts = Value::from_iter(parts.clone())));
            (diagnosis.conflict, diagnosis.conflicting) = (Some(cells), Some(parts));
        } else {
            let solutions =
                Vec::from_iter(Stream::new(trials::owned_rulebook(puzzle), puzzle.start()).take(clues::MOST_SOLUTIONS));
            clues::missing(&mut trials, &solutions);
            let ambiguity = ambiguity(&whole, &rules, &solutions, limit);
            let count = format!("{}{}", ambiguity.count, if ambiguity.exact { "" } else { "+" });
            let cells = puzzle.board.names(&ambiguity.difference);
            diagnosis.evidence = Some(phrase!("diagnosis.difference", count = count, cells = cells));
            diagnosis.ambiguity = Some(ambiguity);
        }
        clues::wrong(&mut trials, verdict);
        let evidence = diagnosis.evidence.map(|evidence| puzzle.board.worded(evidence));
        Self { evidence, repairs: trials.likeliest_first(), flaws: puzzle.flaws(), ..diagnosis }
    }
}

/// Takes two or more of the solutions.
fn ambiguity(whole: &Puzzle, rules: &Rulebook, solutions: &[Vec<u8>], limit: u64) -> Ambiguity {
    let (puzzle, first) = (&rules.puzzle, &solutions[0]);
    let difference = |other: &[u8]| Vec::from_iter(puzzle.board.cells().filter(|&cell| first[cell] != other[cell]));
    let nearest = solutions[1..].iter().min_by_key(|other| difference(other).len()).unwrap_or(first);
    let possible = leeway::possible_digits(whole, Some(rules));
    let common = possible.iter().map(|&digits| if mask::is_settled(digits) { mask::digit(digits) } else { 0 });
    let count = ninefold_engine::count(rules, &puzzle.start(), limit).1;
    Ambiguity {
        count,
        exact: count < limit,
        common: puzzle.line(&Vec::from_iter(common)),
        solutions: [first, nearest].map(|digits| puzzle.line(digits)),
        values: [first.clone(), nearest.clone()],
        difference: difference(nearest),
        candidates: possible.into_iter().map(|digits| mask::digits(digits).collect()).collect(),
    }
}

impl AnyDiagnosis {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Classic(classic) => classic.verdict,
            Self::General(general) => general.verdict,
        }
    }

    /// Why the record could not be read.
    pub fn error(&self) -> Option<&Error> {
        if let Self::Classic(classic) = self { classic.error.as_ref() } else { None }
    }
}

/// The verdict and its evidence on one line, then a line for each flaw and each repair.
impl fmt::Display for AnyDiagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Diagnosis { verdict, repairs, flaws, evidence, .. } = match self {
            Self::Classic(classic) => return classic.fmt(f),
            Self::General(general) => &**general,
        };
        verdict.fmt(f)?;
        evidence.iter().try_for_each(|evidence| write!(f, ": {evidence}"))?;
        flaws.iter().try_for_each(|flaw| write!(f, "\n  {}", phrase!("diagnosis.flaw", flaw = flaw.clone())))?;
        repairs.iter().try_for_each(|repair| write!(f, "\n  {}", repair.phrase))
    }
}
