//! The answers of [`batch`](crate::batch), for a whole text at once.

use ninefold_answer::{
    Answer, ClassicOnly, EveryKind, Explained, Goal, Hinted, Rated, Scope, append_puzzles, append_solutions,
    diagnose::Diagnosis,
    reports::{Checked, Counted},
};
use ninefold_logic::Progress;
use ninefold_model::Error;
use ninefold_text::{Format, Record};

fn batches(text: &[u8]) -> impl Iterator<Item = Vec<Record>> {
    ninefold_text::batches(text).map(EveryKind::open)
}

fn read(text: &str) -> Vec<Record> {
    batches(text.as_bytes()).flatten().collect()
}

fn answer_each<View>(text: &str, goal: Goal, view: impl Fn(&Answer) -> View) -> Vec<View> {
    let mut views = Vec::new();
    for records in batches(text.as_bytes()) {
        views.extend(ninefold_answer::answer::<ClassicOnly>(&records, goal).map(|answer| view(&answer)));
    }
    views
}

/// Solves every puzzle in the text, and answers each in the layout that it came in. Lines are joined
/// by `\n`, with none at the end.
///
/// # Errors
///
/// The first puzzle that cannot be read or has no solution fails the whole call. [`check`] does not.
pub fn solve(text: &str) -> Result<String, Error> {
    let mut out = String::new();
    batches(text.as_bytes()).try_for_each(|records| append_solutions::<ClassicOnly>(&records, &mut out))?;
    Ok(out)
}

/// Gives a verdict for each puzzle in the text.
pub fn check(text: &str) -> Vec<Checked> {
    answer_each(text, Goal::VERDICT, |answer| answer.classic_checked())
}

/// Counts the solutions of each puzzle in the text, up to `limit`.
pub fn count(text: &str, limit: u64) -> Vec<Counted> {
    answer_each(text, Goal::count(limit), |answer| answer.counted())
}

/// Says what is wrong with each puzzle in the text, counting its solutions up to `limit`.
pub fn diagnose(text: &str, limit: u64) -> Vec<Diagnosis> {
    read(text).iter().map(|record| ninefold_answer::diagnose::diagnose(record, limit)).collect()
}

/// Gives the next step for each puzzle in the text, from the player's position.
pub fn hint(text: &str, progress: &Progress) -> Vec<Hinted> {
    read(text).iter().map(|record| ninefold_answer::hint(record, progress)).collect()
}

/// Gives every step for each puzzle in the text.
pub fn explain(text: &str) -> Vec<Explained> {
    read(text).iter().map(ninefold_answer::explain).collect()
}

/// Rates each puzzle in the text.
pub fn rate(text: &str) -> Vec<Rated> {
    read(text).iter().map(ninefold_answer::rate).collect()
}

/// Writes the clues of every puzzle in the text in another format.
///
/// # Errors
///
/// The first puzzle that cannot be read fails the whole call.
pub fn convert(text: &str, to: Format) -> Result<String, Error> {
    let (mut out, mut puzzles) = (String::new(), 0);
    for records in batches(text.as_bytes()) {
        append_puzzles::<ClassicOnly>(&records, to, &mut out)?;
        puzzles += records.len();
    }
    Ok(if to == Format::Acm { format!("{puzzles}\n{out}") } else { out })
}
