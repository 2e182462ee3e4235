//! An answer as the objects of the released interface, which serialise as the package and `--json` give them.

use ninefold_model::{
    Error, Phrase, Puzzle, Verdict,
    grid::{Classic, Digits, Grid},
};
use ninefold_text::Layout;
use serde::{Serialize, Serializer};

use crate::answer::{Answer, Solution};

/// A puzzle's verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Checked {
    /// The clues. If the verdict is `invalid` there are none, which serialises as an empty string.
    #[serde(serialize_with = "grid_or_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Grid"))]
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
    /// The signs that a rule was not applied, such as prose and drawings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<String>>,
}

/// The number of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Counted {
    /// The solutions found.
    pub count: u64,
    /// Whether that is all of them. It is not when the limit was reached, or the record could not be read.
    pub exact: bool,
    /// Why the record could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
    /// The signs that a rule was not applied, for a puzzle that came as more than classic cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<String>>,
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

/// A puzzle's verdict, and the rules that it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "VariantChecked"))]
#[non_exhaustive]
pub struct GeneralChecked {
    /// The clues as one line, with a character for each cell. It is empty if the verdict is `invalid`.
    pub puzzle: String,
    /// How many solutions it has under `rules`.
    pub verdict: Verdict,
    /// One of them, in the same characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Why there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
    /// The grid's side, or 0 if the verdict is `invalid`. Where grids overlap, it is that of each.
    pub size: usize,
    /// The columns of the whole board, if grids overlap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<usize>,
    /// Its rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<usize>,
    /// The name of their layout, such as `samurai`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<&'static str>,
    /// The rules that were applied beyond rows, columns and usual boxes, by their keys in f-puzzles, and `jigsaw`.
    pub rules: Vec<&'static str>,
    /// The solution as numbers from 1, row by row, with 0 where there is no cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u8>>,
    /// The signs that a rule was not applied, such as prose and drawings.
    pub warnings: Vec<String>,
}

impl GeneralChecked {
    /// Appends the puzzle, the verdict and the solution if there is one, separated by tabs.
    pub fn write_columns(&self, out: &mut String) {
        out.extend([&self.puzzle, "\t", self.verdict.name()]);
        out.extend(self.solution.iter().flat_map(|solution| ["\t", solution]));
    }
}

/// An object of `check`.
#[derive(Serialize)]
#[serde(untagged)]
enum AnyChecked {
    Classic(Checked),
    General(GeneralChecked),
}

/// An object of `solve --json`.
#[derive(Serialize)]
struct AnySolved<'a> {
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Error>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Answer<'_> {
    pub fn checked(&self) -> impl Serialize + use<> {
        if self.is_plain() {
            AnyChecked::Classic(self.classic_checked())
        } else {
            AnyChecked::General(self.general_checked())
        }
    }

    pub fn solved(&self) -> impl Serialize {
        let (puzzle, solution) = self.lines();
        AnySolved { puzzle, solution, error: self.error.as_ref(), placements: self.placements, warnings: self.worded() }
    }

    pub fn counted(&self) -> Counted {
        let warnings = (!self.is_plain()).then(|| self.worded());
        Counted { count: self.count, exact: self.is_exact, error: self.error.clone(), warnings }
    }

    pub fn classic_checked(&self) -> Checked {
        Checked {
            puzzle: self.classic().map(|classic| classic.clues),
            marks: self.classic().and_then(Classic::listed_marks),
            verdict: self.verdict(),
            solution: self.grid(),
            error: self.error.clone(),
            warnings: (!self.warnings.is_empty()).then(|| self.worded()),
        }
    }

    /// For a search that keeps its solution.
    pub fn classic_solved(&self) -> Solved {
        let solution = self.error.clone().map_or_else(|| Ok(self.grid().expect("it has a solution or an error")), Err);
        Solved { puzzle: self.classic().map(|classic| classic.clues), solution, placements: self.placements }
    }

    pub fn general_checked(&self) -> GeneralChecked {
        let (puzzle, solution) = self.lines();
        let general = self.puzzle.map(Puzzle::general);
        let overlapping = self.puzzle.map(Puzzle::board).filter(|board| board.arrangement.is_some());
        GeneralChecked {
            puzzle,
            verdict: self.verdict(),
            solution,
            error: self.error.clone(),
            size: general.as_ref().map_or(0, |general| general.board.digits),
            width: overlapping.map(|board| board.width),
            height: overlapping.map(|board| board.height),
            layout: overlapping.and_then(|board| Some(board.arrangement?.key())),
            rules: general.iter().flat_map(|general| general.kinds()).map(|(key, _)| key).collect(),
            values: self.solution.as_ref().map(Solution::numbers),
            warnings: self.worded(),
        }
    }

    /// It is about classic cells and nothing else, or about no puzzle.
    pub(crate) fn is_plain(&self) -> bool {
        self.puzzle.and_then(Puzzle::about).is_none()
    }

    fn classic(&self) -> Option<&Classic> {
        self.puzzle?.classic()
    }

    fn grid(&self) -> Option<Grid> {
        if let Some(Solution::Classic(grid)) = self.solution { Some(grid) } else { None }
    }

    /// The clues and the solution, with a character for each cell.
    fn lines(&self) -> (String, Option<String>) {
        let Some(puzzle) = self.puzzle.filter(|_| !self.is_plain()).map(Puzzle::general) else {
            let clues = self.classic().map(|classic| classic.clues.to_string());
            return (clues.unwrap_or_default(), self.grid().map(|grid| grid.to_string()));
        };
        (puzzle.line(&puzzle.clues), self.solution.as_ref().map(|solution| puzzle.line(&solution.numbers())))
    }

    fn worded(&self) -> Vec<String> {
        self.warnings.iter().map(Phrase::to_string).collect()
    }
}

pub(crate) fn grid_or_empty<S: Serializer>(grid: &Option<Grid>, serializer: S) -> Result<S::Ok, S::Error> {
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
