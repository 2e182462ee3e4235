//! Hill climbs towards puzzles that make a search slow.

mod clues;
mod rules;

use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use fastrand::Rng;

/// What a climb changes.
#[derive(Clone, Copy, ValueEnum)]
pub enum Subject {
    Clues,
    Marks,
    Rules,
    /// All that a setter may have put in a half-finished grid: clues, rules of the whole grid, lines and the rim
    Sketches,
}

pub fn run(subject: Subject, duration: Duration, random: &mut Rng) -> Result<()> {
    match subject {
        Subject::Clues => clues::run(duration, random),
        Subject::Marks => rules::run(rules::any_mark, duration, random),
        Subject::Rules => rules::run(rules::any_rule, duration, random),
        Subject::Sketches => rules::run(rules::anything, duration, random),
    }
}
