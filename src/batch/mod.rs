//! Answers for [`Record`]s, one each and in order, so that a bad record costs no other.
//!
//! Each answer serialises to the object that the command line and the JavaScript package give.

mod logic;
#[cfg_attr(not(feature = "wasm-quick"), allow(dead_code))]
pub(crate) mod quick;

pub(crate) mod whole;

use serde::{Serialize, Serializer};

use crate::{
    Error, ErrorCode, Verdict,
    diagnose::Diagnosis,
    grid::{Digits, Grid, Puzzle, canonical},
    search::{
        self, Found, Solver,
        textbook::{Run, State, Strategy},
    },
    text::{Layout, Record},
};

pub use logic::{Explained, Hinted, Rated, explain, hint, rate};

/// Where counting stops unless it is told otherwise.
pub const DEFAULT_LIMIT: u64 = 1_000_000;

/// A puzzle's verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Checked {
    /// The clues. If the verdict is `invalid` there are none, which serialises as an empty string.
    #[serde(serialize_with = "grid_or_empty")]
    #[cfg_attr(feature = "_typescript", ts(as = "Grid"))]
    pub puzzle: Option<Grid>,
    /// The digits allowed in each of the 81 cells, if the puzzle came with pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<Vec<Digits>>,
    /// How many solutions it has.
    pub verdict: Verdict,
    /// One of them, for `unique` and `multiple`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
    /// Why there is none, for `none` and `invalid`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
    /// Prose and drawings that came with the puzzle, and may hold rules which were not applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<String>>,
}

/// The number of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Counted {
    /// The solutions found.
    pub count: u64,
    /// Whether that is all of them. It is not when the limit was reached, or the record could not be read.
    pub exact: bool,
    /// Why the record could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

/// A puzzle's solution, or the reason why there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The clues, unless the record could not be read.
    #[serde(serialize_with = "grid_or_empty")]
    pub puzzle: Option<Grid>,
    /// The solution, or one of several.
    #[serde(flatten, serialize_with = "solution_or_error")]
    pub solution: Result<Grid, Error>,
    /// How many digits a textbook strategy wrote.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<u64>,
}

impl Checked {
    /// Appends the puzzle, the verdict and the solution if there is one, separated by tabs.
    pub fn write_columns(&self, out: &mut String) {
        if let Some(puzzle) = &self.puzzle {
            Layout::Line.write(puzzle, out);
        }
        out.extend(["\t", self.verdict.name()]);
        if let Some(solution) = &self.solution {
            out.push('\t');
            Layout::Line.write(solution, out);
        }
    }
}

/// Solves each record.
pub fn solve(records: &[Record]) -> Vec<Solved> {
    let answer = |record: &Record, found: Result<Found, Error>| Solved {
        puzzle: clues(record),
        solution: found.and_then(|found| solution(record, &found)),
        placements: None,
    };
    search_each(records, Solver::solve, answer)
}

/// Solves a record with a textbook strategy, which may make up to `budget` placements.
pub fn solve_with(strategy: Strategy, record: &Record, budget: u64) -> Solved {
    let puzzle = match &record.puzzle {
        Ok(puzzle) => puzzle,
        Err(error) => return Solved { puzzle: None, solution: Err(error.clone()), placements: None },
    };
    let mut run = Run::new(strategy, puzzle);
    let solution = match run.finish(budget) {
        State::Solved => Ok(*run.grid()),
        State::Exhausted => Err(search::no_solution(&puzzle.clues)),
        State::Running => Err(Error::new(ErrorCode::GaveUp, phrase!("error.budget", budget = budget))),
        State::Stuck => {
            Err(Error::new(ErrorCode::GaveUp, phrase!("error.stuck", cells = 81 - run.grid().filled().count())))
        }
    };
    let solution = solution.map_err(|error| record.locate(error));
    Solved { puzzle: Some(puzzle.clues), solution, placements: Some(run.placements()) }
}

/// Tells whether each record has one solution, several or none.
pub fn check(records: &[Record]) -> Vec<Checked> {
    search_each(records, Solver::check, checked)
}

fn checked(record: &Record, found: Result<Found, Error>) -> Checked {
    Checked {
        puzzle: clues(record),
        marks: record.puzzle.as_ref().ok().and_then(Puzzle::listed_marks),
        verdict: found.as_ref().map_or(Verdict::Invalid, Found::verdict),
        solution: found.as_ref().ok().and_then(|found| found.solution),
        error: found.and_then(|found| solution(record, &found)).err(),
        warnings: record.variant.as_ref().and_then(|_| {
            Some(Vec::from_iter(record.warnings().iter().map(ToString::to_string))).filter(|all| !all.is_empty())
        }),
    }
}

/// Counts each record's solutions, up to `limit`.
pub fn count(records: &[Record], limit: u64) -> Vec<Counted> {
    let answer = |_: &Record, found: Result<Found, Error>| match found {
        Ok(Found { count, .. }) => Counted { count, exact: count < limit, error: None },
        Err(error) => Counted { count: 0, exact: false, error: Some(error) },
    };
    search_each(records, |solver, puzzles| solver.count(puzzles, limit), answer)
}

/// Says what is wrong with a record, counting its solutions up to `limit`.
pub fn diagnose(record: &Record, limit: u64) -> Diagnosis {
    record
        .puzzle
        .as_ref()
        .map_or_else(|error| Diagnosis::unreadable(error.clone()), |puzzle| Diagnosis::of(puzzle, limit))
}

/// The least of a record's equivalent forms, read row by row with blanks first. Two puzzles have the same one just
/// if they differ only by transposing, by the order of bands, stacks and the lines within them, and by their digits.
///
/// # Errors
///
/// The record could not be read, its clues clash, or it has pencil marks, for which 81 cells have no room.
pub fn canonical(record: &Record) -> Result<Grid, Error> {
    let puzzle = record.puzzle.as_ref().map_err(Error::clone)?;
    if puzzle.marks.is_some() && puzzle.allowed() != Puzzle::from(puzzle.clues).allowed() {
        return Err(record.locate(Error::new(ErrorCode::Parse, phrase!("error.marksLost"))));
    }
    if !puzzle.clues.clashes().is_empty() {
        return Err(record.locate(search::no_solution(&puzzle.clues)));
    }
    Ok(canonical::of(&puzzle.clues))
}

/// Searches the readable records together, and pairs every record with what was found or its error.
fn search_each<Answer>(
    records: &[Record],
    search: impl Fn(Solver, &[Puzzle]) -> Vec<Found>,
    answer: impl Fn(&Record, Result<Found, Error>) -> Answer,
) -> Vec<Answer> {
    let mut puzzles = Vec::with_capacity(records.len());
    puzzles.extend(records.iter().filter_map(|record| record.puzzle.as_ref().ok()).cloned());
    let mut found = search(Solver::default(), &puzzles).into_iter();
    let mut next = |_| found.next().expect("the search answers every puzzle");
    records.iter().map(|record| answer(record, record.puzzle.as_ref().map(&mut next).map_err(Error::clone))).collect()
}

fn clues(record: &Record) -> Option<Grid> {
    record.puzzle.as_ref().ok().map(|puzzle| puzzle.clues)
}

fn solution(record: &Record, found: &Found) -> Result<Grid, Error> {
    found.solution.ok_or_else(|| {
        let error = search::no_solution(&clues(record).unwrap_or(Grid::EMPTY));
        record.locate(if record.warnings().is_empty() { error } else { error.qualified() })
    })
}

fn grid_or_empty<S: Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
    match grid {
        Some(grid) => grid.serialize(serializer),
        None => serializer.serialize_str(""),
    }
}

fn solution_or_error<S: Serializer>(result: &Result<Grid, Error>, serializer: S) -> Result<S::Ok, S::Error> {
    match result {
        Ok(solution) => serializer.collect_map([("solution", solution)]),
        Err(error) => serializer.collect_map([("error", error)]),
    }
}
