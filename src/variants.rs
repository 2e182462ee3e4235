//! Answers for puzzles of any size from 4 to 25 and under any rules, classic ones included.
//!
//! ```
//! let record = &ninefold::text::read("1... ..2. .3.. ...4")[0];
//! assert!(record.puzzle.is_err());
//! assert_eq!(ninefold::variants::check(record).size, 4);
//! ```

use ninefold_answer::{Answer, EveryKind, Goal};
pub use ninefold_answer::{Solutions, reports::GeneralChecked as Checked};

use crate::{
    Error,
    batch::Counted,
    text::{Format, Record},
};

fn answer_one<View>(record: &Record, goal: Goal, view: impl Fn(&Answer) -> View) -> View {
    view(&ninefold_answer::answer_one::<EveryKind>(&record.as_read(), goal))
}

/// Whether the record has another size or more rules, or came in a format that may.
pub fn applies_to(record: &Record) -> bool {
    record.whole.is_some()
}

/// Tells whether a record has one solution, several or none.
pub fn check(record: &Record) -> Checked {
    answer_one(record, Goal::VERDICT, |answer| answer.general_checked())
}

/// Writes a solution in this layout, or else in the record's own.
///
/// # Errors
///
/// The record could not be read, or has no solution.
pub fn solve(record: &Record, to: Option<Format>) -> Result<String, Error> {
    let record = record.as_read();
    let answer = ninefold_answer::answer_one::<EveryKind>(&record, Goal::SOLUTION).settled();
    let mut text = String::new();
    answer.write_solution(to, &mut text);
    answer.error.map_or(Ok(text), Err)
}

/// Counts a record's solutions, up to `limit`.
pub fn count(record: &Record, limit: u64) -> Counted {
    answer_one(record, Goal::count(limit), |answer| answer.counted())
}

/// Writes a record's puzzle in another format.
///
/// # Errors
///
/// The record could not be read, or has rules and the format has no room for them.
pub fn convert(record: &Record, to: Format) -> Result<String, Error> {
    let mut text = String::new();
    ninefold_answer::convert::<EveryKind>(&record.as_read(), to, &mut text).map(|()| text)
}

/// Lists a record's solutions as they are asked for, each once and in bounded memory.
///
/// # Errors
///
/// The record could not be read, or has no solution.
pub fn solutions(record: &Record) -> Result<Solutions, Error> {
    ninefold_answer::solutions::<EveryKind>(&record.as_read())
}

/// Draws a record's puzzle with its rules and pencil marks, as SVG on one line. A caption names any rules that have
/// no drawing.
///
/// # Errors
///
/// The record could not be read.
pub fn draw(record: &Record) -> Result<String, Error> {
    ninefold_answer::draw(&record.as_read())
}
