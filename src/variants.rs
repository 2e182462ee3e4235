//! Answers for puzzles of any size from 4 to 25 and under any rules, classic ones included.
//!
//! ```
//! let record = &ninefold::text::read("1... ..2. .3.. ...4")[0];
//! assert!(record.puzzle.is_err());
//! assert_eq!(ninefold::variants::check(record).size, 4);
//! ```

use std::{iter, slice};

use serde::Serialize;

use crate::{
    Error, ErrorCode, Phrase, Verdict, batch, draw,
    search::any,
    text::{Format, Record, notation::Notation},
    variant::{Puzzle, clash, stream::Stream},
};

/// A puzzle's verdict, and the rules that it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(optional_fields, rename = "VariantChecked"))]
#[non_exhaustive]
pub struct Checked {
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
    /// The grid's side, or 0 if the verdict is `invalid`.
    pub size: usize,
    /// The rules that were applied beyond rows, columns and usual boxes, by their keys in f-puzzles, and `jigsaw`.
    pub rules: Vec<&'static str>,
    /// The solution as numbers from 1, row by row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u8>>,
    /// Prose and drawings that may hold rules which were not applied.
    pub warnings: Vec<String>,
}

/// Whether the record needs this module: it has another size or more rules, or came in a format that may.
pub fn applies_to(record: &Record) -> bool {
    record.variant.is_some()
}

/// Tells whether a record has one solution, several or none.
pub fn check(record: &Record) -> Checked {
    let mut checked = Checked {
        puzzle: String::new(),
        verdict: Verdict::Invalid,
        solution: None,
        error: None,
        size: 0,
        rules: Vec::new(),
        values: None,
        warnings: Vec::new(),
    };
    let written = match record.written() {
        Ok(written) => written,
        Err(error) => return Checked { error: Some(error), ..checked },
    };
    let puzzle = &written.puzzle;
    let (values, verdict) = any::judge(puzzle);
    checked.verdict = verdict;
    checked.solution = values.as_deref().map(|digits| written.line(digits));
    checked.error = values.is_none().then(|| record.locate(no_solution(puzzle)));
    checked.puzzle = written.line(&puzzle.clues);
    checked.size = puzzle.size;
    checked.rules = puzzle.kinds().into_iter().map(|(key, _)| key).collect();
    checked.warnings = warnings(puzzle, values.as_deref().filter(|_| verdict == Verdict::Unique))
        .iter()
        .map(Phrase::to_string)
        .collect();
    checked.values = values;
    checked
}

/// Writes a solution in this layout, or else in the record's own.
///
/// # Errors
///
/// The record could not be read, or has no solution.
pub fn solve(record: &Record, to: Option<Format>) -> Result<String, Error> {
    let written = record.written()?;
    let solution = any::solve(&written.puzzle).ok_or_else(|| record.locate(no_solution(&written.puzzle)))?;
    Ok(written.filled_with(&solution, to.map_or(record.layout, Format::layout)))
}

/// Counts a record's solutions, up to `limit`.
pub fn count(record: &Record, limit: u64) -> batch::Counted {
    match &record.variant {
        Some(written) => {
            let count = any::count(&written.puzzle, limit).1;
            batch::Counted { count, exact: count < limit, error: None }
        }
        None => batch::count(slice::from_ref(record), limit).remove(0),
    }
}

/// Writes a record's puzzle in another format.
///
/// # Errors
///
/// The record could not be read, or has rules and the format has no room for them.
pub fn convert(record: &Record, to: Format) -> Result<String, Error> {
    record.written()?.convert(to).map_err(|error| record.locate(error))
}

/// Lists a record's solutions as they are asked for, each once and in bounded memory.
///
/// # Errors
///
/// The record could not be read, or has no solution.
pub fn solutions(record: &Record) -> Result<Solutions, Error> {
    let written = record.written()?;
    let puzzle = &written.puzzle;
    // The kernel cannot list solutions, but it is the quickest to show that there is no second one.
    let mut stream = match record.puzzle.is_ok().then(|| any::judge(puzzle)) {
        Some((solution, Verdict::None | Verdict::Unique)) => Stream::of(puzzle.clone(), solution),
        _ => Stream::new(puzzle.clone()),
    };
    let first = stream.next().ok_or_else(|| record.locate(no_solution(puzzle)))?;
    Ok(Solutions { all: iter::once(first).chain(stream), notation: written.notation.compact() })
}

/// Draws a record's puzzle with its rules and pencil marks, as SVG on one line. A caption names any rules that have
/// no drawing.
///
/// # Errors
///
/// The record could not be read.
pub fn draw(record: &Record) -> Result<String, Error> {
    let written = record.written()?;
    let caption = Vec::from_iter(draw::undrawn(&written.puzzle).iter().map(Phrase::to_string)).join(" · ");
    Ok(draw::picture(&written.puzzle, draw::Filling::default(), &written.notation.symbols, &caption))
}

/// A puzzle's solutions, each as one line of cells. The lower bound of `size_hint` is how many are found already.
pub struct Solutions {
    all: iter::Chain<iter::Once<Vec<u8>>, Stream>,
    notation: Notation,
}

impl Iterator for Solutions {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.all.next().map(|digits| self.notation.line(&digits))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.all.size_hint()
    }
}

impl Checked {
    /// Appends the puzzle, the verdict and the solution if there is one, separated by tabs.
    pub fn write_columns(&self, out: &mut String) {
        out.extend([&self.puzzle, "\t", self.verdict.name()]);
        out.extend(self.solution.iter().flat_map(|solution| ["\t", solution]));
    }
}

fn warnings(puzzle: &Puzzle, only_solution: Option<&[u8]>) -> Vec<Phrase> {
    let differs = only_solution.zip(puzzle.about.solution.as_deref()).is_some_and(|(ours, setters)| ours != setters);
    puzzle.warnings().into_iter().chain(differs.then(|| phrase!("variant.otherSolution"))).collect()
}

fn no_solution(puzzle: &Puzzle) -> Error {
    let (code, cause, cells) = match clash::find(puzzle, &puzzle.clues).into_iter().next() {
        Some(clash) => (ErrorCode::Conflict, clash.cause, clash.cells),
        None => (ErrorCode::Unsolvable, phrase!("error.unsolvable"), Vec::new()),
    };
    let error = Error::new(code, cause).at_indexes(cells);
    if puzzle.warnings().is_empty() { error } else { error.qualified() }
}
