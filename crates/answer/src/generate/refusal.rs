//! Requests that no attempt could meet.

use std::ops::RangeInclusive;

use ninefold_logic::{Level, Technique};
use ninefold_model::{Error, ErrorCode, Phrase, grid::FEWEST_CLUES};

use super::{Request, Variant};

/// With fewer, some house has just one, or else four could swap their digits.
const FEWEST_HARD_BLANKS: usize = 6;
/// Larger puzzles take minutes to make.
const SIZES: RangeInclusive<usize> = 4..=16;

impl Request {
    /// Tells beforehand whether the request is one that no attempt could meet.
    ///
    /// # Errors
    ///
    /// The one that each of its puzzles would get.
    pub fn validate(&self) -> Result<(), Error> {
        if let Some(cause) = self.wrong_kind().or_else(|| self.wrong_difficulty()) {
            return Err(Error::new(ErrorCode::Parse, cause));
        }
        self.wrong_clues().map_or(Ok(()), |cause| Err(Error::new(ErrorCode::GaveUp, cause)))
    }

    fn wrong_kind(&self) -> Option<Phrase> {
        if !SIZES.contains(&self.size) {
            Some(phrase!("error.sizeRange", size = self.size, least = *SIZES.start(), most = *SIZES.end()))
        } else if self.board().digits != self.size {
            Some(phrase!("error.samuraiSize"))
        } else if self.board().usual_box_height() == 1 && self.variant != Some(Variant::Jigsaw) {
            Some(phrase!("error.noBoxes", size = self.size))
        } else {
            None
        }
    }

    fn wrong_difficulty(&self) -> Option<Phrase> {
        match (self.level, self.technique) {
            (None, None) => None,
            (Some(_), Some(_)) => Some(phrase!("error.levelAndTechnique")),
            (Some(level), _) if level > self.hardest_level() => {
                Some(phrase!("error.tooSmallForLevel", size = self.size, level = self.hardest_level().to_string()))
            }
            (_, Some(_)) if !self.is_classic() => Some(phrase!("error.onlyClassicPractice")),
            // It is one in many millions.
            (_, Some(technique @ Technique::NestedForcingChain)) => {
                Some(phrase!("error.tooRare", technique = technique.to_string()))
            }
            (_, Some(technique)) if !can_be_hardest(technique) => {
                Some(phrase!("error.neverNeeded", technique = technique.to_string()))
            }
            _ => None,
        }
    }

    /// Small grids have too few cells for any harder step.
    fn hardest_level(&self) -> Level {
        match (self.size, self.variant) {
            (4, Some(Variant::Killer)) => Level::Medium,
            (4, _) => Level::Easy,
            (5, _) => Level::Medium,
            (6 | 7, _) => Level::Expert,
            (8, variant) if variant != Some(Variant::Killer) => Level::Expert,
            _ => Level::Extreme,
        }
    }

    fn wrong_clues(&self) -> Option<Phrase> {
        let clues = self.clues?;
        let cells = self.board().cells().count();
        let range = self.fewest_clues()..=cells - 1;
        let is_easy = self.level.is_none_or(|level| level == Level::Easy)
            && matches!(self.technique, None | Some(Technique::FullHouse | Technique::HiddenSingle));
        if !range.contains(&clues) {
            Some(phrase!("error.clueRange", clues = clues, fewest = *range.start(), most = *range.end()))
        } else if !is_easy && clues + FEWEST_HARD_BLANKS > cells {
            Some(phrase!("error.cluesForLevel", clues = clues, most = cells - FEWEST_HARD_BLANKS))
        } else if !self.symmetry.allows(self.board().width, clues) {
            Some(phrase!("error.clueSymmetry", clues = clues))
        } else {
            None
        }
    }

    /// No proper puzzle with fewer is known.
    fn fewest_clues(&self) -> usize {
        match (self.variant, self.size) {
            (Some(Variant::Killer), _) => 0,
            // Each corner's grid needs its own, but for the nine cells that it shares.
            (Some(Variant::Samurai), _) => 4 * (FEWEST_CLUES - 9),
            (None, 4) => 4,
            (None, 6) => 8,
            (None, 8) => 14,
            (None, 9) => FEWEST_CLUES,
            (None, 10) => 22,
            (None, 12) => 30,
            (None, 16) => 55,
            // Two digits that no clue has could change places.
            _ => self.size - 1,
        }
    }
}

/// Wherever direct claiming places a digit, an easier technique places one too. The others are only remarks, or
/// need other rules.
fn can_be_hardest(technique: Technique) -> bool {
    technique != Technique::DirectClaiming && ninefold_logic::technique::classic().any(|each| each == technique)
}
