//! New puzzles, from a seed.
//!
//! An attempt draws a full grid at random, and takes clues away in random order as long as they can be spared, or
//! until the number asked for is reached. The result is kept if it is all that was asked for, and dropped if not.

mod cages;
mod classic;
mod full_grid;
mod other_kinds;
mod practice;
mod random;
mod refusal;
mod request;
mod symmetry;

use std::ops::Range;

use ninefold_model::{Error, ErrorCode, Phrase, general::General, grid::Classic};
use ninefold_text::Format;

use crate::{
    scope::{ClassicOnly, EveryKind, Scope},
    writing::write,
};
use random::Random;

pub use request::{DEFAULT_BUDGET, Generated, Request, Variant};
pub use symmetry::Symmetry;

impl Request {
    /// The classic puzzles at these places in the series. None depends on which others are asked for with it, but
    /// many at once are made faster. Other sizes and variants are errors here, and need [`Self::generate_text`].
    pub fn generate(&self, places: Range<u64>) -> Vec<Result<Generated, Error>> {
        let refusal = (!self.is_classic()).then(|| phrase!("error.onlyAsText"));
        self.grids(places, refusal)
    }

    /// The same for puzzles of any kind, as text. Unless a format is named, each is a line of cells, or f-puzzles'
    /// JSON if it has rules to write. Its solution is always a line of cells.
    pub fn generate_text(&self, places: Range<u64>, to: Option<Format>) -> Vec<Result<Generated<String>, Error>> {
        if self.is_classic() {
            return as_text::<EveryKind>(self.grids(places, None), to);
        }
        let to =
            to.unwrap_or(if self.variant.is_some_and(Variant::has_rules) { Format::Fpuzzles } else { Format::Line });
        let generate = |place| {
            self.validate()?;
            let (puzzle, solution) = self.other_kind(place).ok_or_else(|| self.gave_up())?;
            let mut generated = Generated { puzzle: String::new(), solution: puzzle.line(&solution) };
            write::<EveryKind>(&puzzle.into(), to, &mut generated.puzzle)?;
            Ok(generated)
        };
        places.map(generate).collect()
    }

    /// For a module that makes only classic puzzles, and says where the others are made.
    #[doc(hidden)]
    pub fn classic_text(&self, places: Range<u64>, to: Option<Format>) -> Vec<Result<Generated<String>, Error>> {
        let refusal =
            (!self.is_classic()).then(|| phrase!("error.madeElsewhere", module = "ninefold/variants".to_owned()));
        as_text::<ClassicOnly>(self.grids(places, refusal), to)
    }

    fn grids(&self, places: Range<u64>, refusal: Option<Phrase>) -> Vec<Result<Generated, Error>> {
        if let Some(error) = self.validate().err().or(refusal.map(|cause| Error::new(ErrorCode::Parse, cause))) {
            return places.map(|_| Err(error.clone())).collect();
        }
        let made = classic::make(self, places.map(|place| Random::new(self.seed, place)).collect());
        made.into_iter().map(|generated| generated.ok_or_else(|| self.gave_up())).collect()
    }

    fn other_kind(&self, place: u64) -> Option<(General, Vec<u8>)> {
        let mut random = Random::new(self.seed, place);
        (0..self.attempts()).find_map(|_| other_kinds::attempt(self, &mut random))
    }

    fn gave_up(&self) -> Error {
        let cause = match self.clues {
            _ if self.technique.is_some() || !self.is_classic() => {
                phrase!("error.attemptsAtSuch", budget = self.attempts())
            }
            Some(clues) => phrase!("error.attemptsWithClues", budget = self.budget, clues = clues),
            None => phrase!("error.attempts", budget = self.budget),
        };
        Error::new(ErrorCode::GaveUp, cause)
    }
}

fn as_text<S: Scope>(made: Vec<Result<Generated, Error>>, to: Option<Format>) -> Vec<Result<Generated<String>, Error>> {
    let spell = |Generated { puzzle, solution }: Generated| {
        let mut text = String::new();
        write::<S>(&Classic::from(puzzle).into(), to.unwrap_or(Format::Line), &mut text)?;
        Ok(Generated { puzzle: text, solution: solution.to_string() })
    };
    made.into_iter().map(|generated| generated.and_then(spell)).collect()
}
