//! Answers for [`Record`]s of classic puzzles, one each and in order, so that a bad record costs no other.
//!
//! Each answer serialises to the object that the command line and the JavaScript package give.

use ninefold_answer::{Answer, ClassicOnly, Goal};
pub use ninefold_answer::{
    DEFAULT_LIMIT, Explained, Hinted, Rated,
    reports::{Checked, Counted, Solved},
};

use crate::{Error, diagnose::Diagnosis, grid::Grid, logic::Progress, search::textbook::Strategy, text::Record};

fn answer_each<View>(records: &[Record], goal: Goal, view: impl Fn(Answer) -> View) -> Vec<View> {
    let records = Vec::from_iter(records.iter().map(Record::as_read));
    ninefold_answer::answer::<ClassicOnly>(&records, goal).map(view).collect()
}

/// Solves each record.
pub fn solve(records: &[Record]) -> Vec<Solved> {
    answer_each(records, Goal::SOLUTION, |answer| answer.settled().classic_solved())
}

/// Solves a record with a textbook strategy, which may make up to `budget` placements.
pub fn solve_with(strategy: Strategy, record: &Record, budget: u64) -> Solved {
    ninefold_answer::by_strategy(strategy, &record.as_read(), budget).settled().classic_solved()
}

/// Tells whether each record has one solution, several or none.
pub fn check(records: &[Record]) -> Vec<Checked> {
    answer_each(records, Goal::VERDICT, |answer| answer.classic_checked())
}

/// Counts each record's solutions, up to `limit`.
pub fn count(records: &[Record], limit: u64) -> Vec<Counted> {
    answer_each(records, Goal::count(limit), |answer| answer.counted())
}

/// Says what is wrong with a record, counting its solutions up to `limit`.
pub fn diagnose(record: &Record, limit: u64) -> Diagnosis {
    ninefold_answer::diagnose::diagnose(&record.as_read(), limit)
}

/// The next step for a record, from the player's position.
pub fn hint(record: &Record, progress: &Progress) -> Hinted {
    ninefold_answer::hint(&record.as_read(), progress)
}

/// Every step for a record.
pub fn explain(record: &Record) -> Explained {
    ninefold_answer::explain(&record.as_read())
}

/// Rates a record.
pub fn rate(record: &Record) -> Rated {
    ninefold_answer::rate(&record.as_read())
}

/// The least of a record's equivalent forms, read row by row with blanks first. Two puzzles have the same one just
/// if they differ only by transposing, by the order of bands, stacks and the lines within them, and by their digits.
///
/// # Errors
///
/// The record could not be read, its clues clash, or it has pencil marks, for which 81 cells have no room.
pub fn canonical(record: &Record) -> Result<Grid, Error> {
    ninefold_answer::canonical(&record.as_read())
}
