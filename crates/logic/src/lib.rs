//! Solving as people do: hints, full explanations and a rating.
//!
//! No step is read off the solution. Each comes from a technique, and carries a [`Proof`].

#[macro_use]
extern crate ninefold_model;

pub mod aim;
mod hint;
mod ladder;
mod need;
mod position;
mod premises;
mod proof;
mod rating;
mod step;
pub mod technique;
mod techniques;
mod verdict;
pub mod walk;

use std::ops::ControlFlow;

use ninefold_model::{Error, Verdict, grid::Classic};
use serde::Serialize;

pub use hint::{Progress, hint};
pub use need::{Need, need_for};
use position::Position;
pub use proof::{Inference, Proof, Refutation, Truth};
pub use rating::{Level, Rating, for_length};
pub use step::{Group, Link, Step};
pub use technique::Technique;
use techniques::survey::Survey;
pub use verdict::ambiguous;
use verdict::solve;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Grade {
    /// That of its hardest step.
    pub rating: Rating,
    /// The band that the rating falls in.
    pub level: Level,
    /// The technique of its hardest step.
    pub technique: Technique,
}

impl Grade {
    #[doc(hidden)]
    pub const SOLVED: Self = Self { rating: Rating(0), level: Level::Easy, technique: Technique::Solved };

    #[doc(hidden)]
    pub fn of(rating: Rating, technique: Technique) -> Self {
        Self { rating, level: rating.level(), technique }
    }

    /// Of steps that are equally hard, the first counts.
    fn with(self, step: &Step) -> Self {
        if step.rating > self.rating { Self::of(step.rating, step.technique) } else { self }
    }
}

/// The steps that solve a puzzle, always the easiest next. They are found one at a time, as they are asked for.
pub struct Explanation {
    position: Position,
}

/// Starts to explain a puzzle. One with several solutions is explained as far as they all agree.
///
/// # Errors
///
/// If the puzzle has no solution.
pub fn explain(puzzle: &Classic) -> Result<Explanation, Error> {
    let (verdict, _) = solve(puzzle)?;
    Ok(Explanation { position: Position::new(puzzle, verdict == Verdict::Unique) })
}

impl Iterator for Explanation {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = ladder::easiest(&self.position, Rating::MAX)?;
        self.position.apply(&step);
        Some(step)
    }
}

impl Explanation {
    /// Whether the steps so far have filled the grid.
    pub fn is_complete(&self) -> bool {
        self.position.open().is_empty()
    }
}

/// Rates a puzzle by its hardest step, on the scale of Sudoku Explainer.
///
/// # Errors
///
/// If the puzzle has no solution, or several.
pub fn rate(puzzle: &Classic) -> Result<Grade, Error> {
    let explanation = explain(puzzle)?;
    if explanation.position.is_proper() {
        Ok(explanation.fold(Grade::SOLVED, |grade, step| grade.with(&step)))
    } else {
        Err(ambiguous())
    }
}

/// Whether a proper puzzle rates at this level. It is quicker than [`rate`], since it looks for no step above
/// the level, and for no extreme one at all.
pub fn is_at_level(puzzle: &Classic, level: Level) -> bool {
    let (mut position, mut hardest) = (Position::new(puzzle, true), Rating::default());
    while let Some(step) = ladder::easiest(&position, level.min(Level::Expert).ceiling()) {
        hardest = hardest.max(step.rating);
        position.apply(&step);
    }
    level == if position.open().is_empty() { hardest.level() } else { Level::Extreme }
}

/// Every step of one technique in a position, whether or not there is an easier one.
///
/// # Errors
///
/// If the puzzle has no solution.
pub fn steps_of(technique: Technique, puzzle: &Classic, progress: &Progress) -> Result<Vec<Step>, Error> {
    Ok(steps_in(&progress.position(explain(puzzle)?.position), technique))
}

fn steps_in(position: &Position, technique: Technique) -> Vec<Step> {
    let survey = Survey::of(position);
    let mut steps = Vec::new();
    for rung in ladder::LADDER.iter().filter(|rung| rung.technique == technique) {
        let _ = rung.search(&survey, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
    }
    steps
}
