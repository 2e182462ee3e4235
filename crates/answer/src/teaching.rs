//! Hints, explanations and ratings for every kind of puzzle. A classic one keeps its own ladder.

use ninefold_engine::Rulebook;
use ninefold_kernel::Goal;
use ninefold_logic::{self as logic, Grade, Progress, Technique};
use ninefold_model::{
    Error, ErrorCode, Phrase, Value,
    general::mask::{self, Mask},
    grid::{Digits, Grid},
};
use ninefold_text::Record;
use ninefold_tutor::{Patience, Step, Tutor};
use serde::Serialize;

use crate::{
    answer::Answer,
    explaining::{self, Explained, Hinted, fields_or_error},
    scope::{self, EveryKind},
    searching,
};

/// The two have the same fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum AnyStep {
    Classic(logic::Step),
    General(Step),
}

#[derive(Serialize)]
pub struct Rated {
    /// The clues as one line, or nothing if the record could not be read.
    pub puzzle: String,
    #[serde(flatten, serialize_with = "fields_or_error")]
    pub grade: Result<Grade, Error>,
}

/// What a player has added to the clues. Either list may be empty.
#[derive(Clone, Copy, Default)]
pub struct Play<'a> {
    /// As one line, in the puzzle's own symbols.
    pub entries: &'a str,
    /// A cell with none may hold anything.
    pub marks: &'a [Mask],
}

impl AnyStep {
    pub fn technique(&self) -> Technique {
        match self {
            Self::Classic(step) => step.technique,
            Self::General(step) => step.technique,
        }
    }

    pub fn phrase(&self) -> &Phrase {
        match self {
            Self::Classic(step) => &step.phrase,
            Self::General(step) => &step.phrase,
        }
    }
}

pub fn hint(record: &Record, play: Play) -> Hinted<AnyStep> {
    let step = || {
        let entries = entries_of(record, play)?;
        let Some(rules) = scope::rulebook::<EveryKind>(record)? else {
            let marks =
                std::array::from_fn(|cell| Digits::from_bits(play.marks.get(cell).map_or(0, |&own| own as u16)));
            let progress = Progress { entries: Grid::from_numbers(&entries), marks };
            return explaining::hint(record, &progress).step.map(AnyStep::Classic);
        };
        Lesson::new(record, &rules)?.hint(&entries, play.marks).map(AnyStep::General)
    };
    Hinted { step: step() }
}

pub fn explain(record: &Record) -> Explained<AnyStep> {
    let explained = || {
        let Some(rules) = scope::rulebook::<EveryKind>(record)? else {
            let Explained { steps, error } = explaining::explain(record);
            return Ok(Explained { steps: steps.into_iter().map(AnyStep::Classic).collect(), error });
        };
        let lesson = Lesson::new(record, &rules)?;
        let explanation = lesson.tutor().explain(&rules.puzzle.clues);
        let error = (!explanation.is_complete()).then(|| lesson.why_stuck());
        Ok(Explained { steps: explanation.steps().into_iter().map(AnyStep::General).collect(), error })
    };
    explained().unwrap_or_else(|error| Explained { steps: Vec::new(), error: Some(error) })
}

pub fn rate(record: &Record) -> Rated {
    let grade = || match scope::rulebook::<EveryKind>(record)? {
        None => explaining::rate(record).grade,
        Some(rules) => {
            let lesson = Lesson::new(record, &rules)?;
            lesson.only.as_ref().ok_or_else(|| lesson.why_stuck())?;
            Ok(lesson.tutor().explain(&rules.puzzle.clues).grade())
        }
    };
    let puzzle = record.puzzle.as_ref().map(|puzzle| puzzle.general()).map(|puzzle| puzzle.line(&puzzle.clues));
    Rated { puzzle: puzzle.unwrap_or_default(), grade: grade() }
}

/// A digit or 0 for each cell.
fn entries_of(record: &Record, Play { entries, marks }: Play) -> Result<Vec<u8>, Error> {
    let puzzle = record.puzzle()?.general();
    let (cells, notation) = (puzzle.clues.len(), puzzle.notation().compact());
    let characters = Vec::from_iter(entries.chars());
    let digit = |symbol: &[char]| {
        let is_blank = symbol.iter().all(|each| ".0-".contains(*each));
        notation.digit(&String::from_iter(symbol)).or(is_blank.then_some(0))
    };
    let digits = match entries {
        "" => Some(vec![0; cells]),
        _ => characters.chunks(notation.symbols[0].chars().count()).map(digit).collect(),
    };
    let fitting = digits.filter(|digits| digits.len() == cells && (marks.is_empty() || marks.len() == cells));
    fitting
        .map(|digits| puzzle.fitted(&digits))
        .ok_or_else(|| record.locate(Error::new(ErrorCode::Parse, phrase!("error.progress", cells = cells))))
}

/// A puzzle that has a solution, and so can be explained.
struct Lesson<'a> {
    record: &'a Record,
    rules: &'a Rulebook<'a>,
    /// Its solution, if it has no other. It serves only to point out a player's mistakes.
    only: Option<Vec<u8>>,
    is_beyond_us: bool,
}

impl<'a> Lesson<'a> {
    fn new(record: &'a Record, rules: &'a Rulebook) -> Result<Self, Error> {
        let Answer { error, solution, count, is_beyond_us, .. } = Answer::by_engine(record, rules, Goal::VERDICT);
        let only = solution.filter(|_| count == 1 && !is_beyond_us).map(|solution| solution.numbers());
        let lesson = Self { record, rules, only, is_beyond_us };
        if is_beyond_us && is_misread(rules) {
            return Err(lesson.why_stuck());
        }
        error.map_or(Ok(lesson), Err)
    }

    fn tutor(&self) -> Tutor<'a> {
        if self.only.is_some() { Tutor::new(self.rules) } else { Tutor::new(self.rules).without_nesting() }
    }

    fn why_stuck(&self) -> Error {
        self.record.locate(match self.only {
            Some(_) => Error::new(ErrorCode::GaveUp, phrase!("error.beyondLadder")),
            None if self.is_beyond_us => Error::new(ErrorCode::GaveUp, phrase!("error.rulesMissing")),
            None => logic::ambiguous(),
        })
    }

    fn hint(&self, entries: &[u8], marks: &[Mask]) -> Result<Step, Error> {
        let puzzle = &self.rules.puzzle;
        let grid =
            Vec::from_iter(puzzle.clues.iter().zip(entries).map(|(&clue, &entry)| if clue > 0 { clue } else { entry }));
        let listed = |cell: usize| marks.get(cell).copied().filter(|&digits| digits != 0).unwrap_or(Mask::MAX);
        let allowed = |cell: usize| if grid[cell] > 0 { mask::of(grid[cell].into()) } else { listed(cell) };
        let remark = |technique, phrase: fn(Value) -> Phrase, cells: Vec<usize>| {
            Ok(Step::remark(technique, puzzle.board.worded(phrase(puzzle.board.names(&cells))), cells))
        };
        if let Some(only) = &self.only {
            let mistaken = puzzle.board.cells().filter(|&cell| allowed(cell) & mask::of(only[cell].into()) == 0);
            let (wrong, struck): (Vec<usize>, Vec<usize>) = mistaken.partition(|&cell| grid[cell] > 0);
            if !wrong.is_empty() {
                return remark(Technique::WrongEntry, |cells| phrase!("step.wrongEntry", cells = cells), wrong);
            }
            if !struck.is_empty() {
                return remark(Technique::MissingMark, |cells| phrase!("step.missingMark", cells = cells), struck);
            }
        } else {
            // With no one solution to compare with, a mistake shows only in that none is left.
            let start = Vec::from_iter(puzzle.start().into_iter().enumerate().map(|(cell, own)| own & allowed(cell)));
            let unsolvable = || self.record.locate(Error::new(ErrorCode::Unsolvable, phrase!("error.unsolvable")));
            searching::solve(Some(self.rules), &start).ok_or_else(unsolvable)?;
        }
        if puzzle.board.is_filled(&grid) {
            return remark(Technique::Solved, |_| phrase!("status.finished"), Vec::new());
        }
        self.tutor()
            .next_digit(&grid, marks, Patience::Blink)
            .steps()
            .into_iter()
            .next()
            .ok_or_else(|| self.why_stuck())
    }
}

/// The setter's solution breaks the rules that are applied, so what follows from those may be false.
pub(crate) fn is_misread(rules: &Rulebook) -> bool {
    let setters = rules.puzzle.about.solution.as_ref();
    setters.is_some_and(|digits| !ninefold_engine::clash::find(rules, digits).is_empty())
}
