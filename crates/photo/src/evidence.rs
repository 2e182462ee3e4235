//! Weighs each cell against the rest of its grid, which knows things that the cell alone cannot.

use crate::{
    cells::Cells,
    handwriting,
    judge::{Judge, has_cages},
    reading::Evidence,
    sighting::{BLANK, Sighting},
    statistics::{chance_of, median_of},
    styles,
};

/// A typeset digit that is less tall than this share of the others is a lone pencil mark.
const MARK_HEIGHT: f32 = 0.62;
/// So is a taller one that stands this many cells above or below them.
const OFF_CENTRE: f32 = 0.15;
const OFF_CENTRE_MARK_HEIGHT: f32 = 0.9;
/// Where no cell but the clues has less than this chance of being blank, the puzzle has not been begun. What looks a
/// little like handwriting is then likelier a smudge, by these log-odds.
const SURELY_FILLED: f32 = 0.02;
const SMUDGE_ODDS: f32 = 2.0;
/// A killer may have no clue to compare with the print on the back of its page. That has less contrast than this.
const GHOST_CONTRAST: f32 = 0.14;
const GHOST_ODDS: f32 = 12.0;
/// Most printed puzzles are symmetric. One is taken to be so if no more than this share of its clues lack a partner,
/// where chance would leave over half without.
const UNPAIRED_SHARE: f32 = 0.2;
/// What a partner then adds to the log-odds of a clue, or takes from them.
const PARTNER_ODDS: f32 = 2.5;
/// A digit that is this plainly printed needs no partner. It may be a misprint, which must be read as it stands.
const PLAINLY_PRINTED: f32 = -5.0;

/// `pitch` is a cell's side in pixels.
pub(crate) fn weigh(sightings: Vec<Sighting>, judge: &Judge, pitch: f32) -> Vec<Evidence> {
    let played = handwriting::odds(&sightings, has_cages(judge.puzzle));
    let mut cells =
        Vec::from_iter(sightings.into_iter().zip(played).map(|(sighting, played)| Weighed { sighting, played }));
    if has_cages(judge.puzzle) {
        let ghosts = cells.iter_mut().filter(|cell| cell.sighting.look.contrast() < GHOST_CONTRAST);
        ghosts.for_each(|cell| cell.sighting.favour_blank(GHOST_ODDS));
    } else {
        // A cage's outline would count towards a digit's height.
        take_small_digits_for_marks(&mut cells);
    }

    let sightings = Vec::from_iter(cells.iter().map(|cell| cell.sighting));
    let by_style = styles::odds(&sightings, likely_clues(&cells), judge, pitch);
    for cell in &mut cells {
        cell.played = by_style.iter().find(|odds| odds.0 == cell.sighting.cell).map_or(cell.played, |odds| odds.1);
    }

    let clues = likely_clues(&cells);
    let is_entry =
        |Weighed { sighting, .. }: &Weighed| sighting.chance(BLANK) < SURELY_FILLED && !clues.contains(sighting.cell);
    if !cells.iter().any(is_entry) {
        cells.iter_mut().filter(|cell| cell.played > 0.0).for_each(|cell| cell.sighting.favour_blank(SMUDGE_ODDS));
    }
    if !has_cages(judge.puzzle) {
        favour_symmetry(&mut cells, clues, judge.puzzle.board.area());
    }
    cells.into_iter().map(|Weighed { sighting, played }| Evidence { sighting, played: chance_of(played) }).collect()
}

struct Weighed {
    sighting: Sighting,
    /// The log-odds that its digit is the player's.
    played: f32,
}

impl Weighed {
    fn is_likely_clue(&self) -> bool {
        self.sighting.digit() != BLANK && self.played < 0.0
    }

    fn height(&self) -> f32 {
        self.sighting.look.bottom - self.sighting.look.top
    }

    fn middle(&self) -> f32 {
        (self.sighting.look.bottom + self.sighting.look.top) / 2.0
    }
}

fn likely_clues(cells: &[Weighed]) -> Cells {
    cells.iter().filter(|cell| cell.is_likely_clue()).map(|cell| cell.sighting.cell).collect()
}

fn take_small_digits_for_marks(cells: &mut [Weighed]) {
    let usual = |of: fn(&Weighed) -> f32| median_of(cells.iter().filter(|cell| cell.is_likely_clue()).map(of));
    let (height, middle) = (usual(Weighed::height), usual(Weighed::middle));
    for cell in cells.iter_mut().filter(|cell| cell.is_likely_clue()) {
        let is_off_centre = (cell.middle() - middle).abs() > OFF_CENTRE;
        if cell.height() < height * if is_off_centre { OFF_CENTRE_MARK_HEIGHT } else { MARK_HEIGHT } {
            cell.sighting.take_for_mark();
        }
    }
}

fn favour_symmetry(cells: &mut [Weighed], clues: Cells, area: usize) {
    let has_partner = |cell: usize| clues.contains(area - 1 - cell);
    if clues.iter().filter(|&cell| !has_partner(cell)).count() as f32 > UNPAIRED_SHARE * clues.len() as f32 {
        return;
    }
    for Weighed { sighting, played } in cells {
        if *played < PLAINLY_PRINTED || 2 * sighting.cell + 1 == area {
            continue;
        }
        *played += if has_partner(sighting.cell) { -PARTNER_ODDS } else { PARTNER_ODDS };
        if has_partner(sighting.cell) {
            sighting.favour_blank(-PARTNER_ODDS);
        }
    }
}
