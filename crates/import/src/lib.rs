//! Reads the puzzles of SudokuPad, SudokuMaker and Interactive Sudoku Solver, and writes SudokuPad's links.
//!
//! These may have any rule at all, and SudokuPad's name none. So this crate needs the engine, and is kept apart from
//! the reader, which only finds such a text.

#[macro_use]
extern crate ninefold_model;

mod iss;
mod json;
mod maker;
mod pad;
mod recognise;
mod trial;

use ninefold_model::{
    Error, Puzzle,
    general::{General, Trust, prose},
};
use ninefold_text::{Foreign, ForeignForm, Record};

pub use pad::{link::write as sudokupad_link, paint};

/// The most cells in an arrow's bulb.
const LONGEST_PILL: usize = 4;

/// Whether `open` may change it.
#[inline]
pub fn has_work(record: &Record) -> bool {
    let has_artwork = |puzzle: &Puzzle| puzzle.about().is_some_and(|about| about.artwork.is_some());
    record.foreign.is_some() || record.puzzle.as_ref().is_ok_and(|puzzle| has_artwork(puzzle) || may_hide_rules(puzzle))
}

/// Reads a record that was only found, and the rules that another has only as drawings.
pub fn open(record: &mut Record) {
    if !has_work(record) {
        return;
    }
    let opened = match (record.foreign.take(), &record.puzzle) {
        (Some(foreign), _) => read(&foreign),
        (None, puzzle) => puzzle.clone().and_then(|puzzle| complete(&puzzle)),
    };
    record.puzzle = opened.map(Puzzle::from).map_err(|error| record.locate(error));
}

fn read(Foreign { form, text }: &Foreign) -> Result<General, Error> {
    match form {
        ForeignForm::Pad => pad::read(text),
        ForeignForm::PackedPad => json::unpack(text, pad::read),
        ForeignForm::PadClassic => pad::classic::read(text).map_err(json::fault),
        ForeignForm::Replay => {
            let payload = json::parse(text)?["puzzle"].as_str().unwrap_or_default().to_owned();
            let mut record = ninefold_text::read(&payload).swap_remove(0);
            // A replay in a replay is none that SudokuPad saves.
            record.foreign.take_if(|foreign| foreign.form == ForeignForm::Replay);
            open(&mut record);
            record.puzzle.map(|puzzle| puzzle.general().into_owned())
        }
        ForeignForm::Maker => maker::read(text),
        ForeignForm::PackedMaker => json::unpack(text, maker::read),
        ForeignForm::Iss => iss::read(text),
    }
}

/// A format may name some rules and only draw others. Those need the setter's solution or words to be recognised.
fn may_hide_rules(puzzle: &Puzzle) -> bool {
    let Some(about) = puzzle.about().filter(|about| about.trust == Trust::Unknown) else { return false };
    let has_drawings = about.shapes().next().is_some() || !about.shading.is_empty();
    match about.solution {
        Some(_) => has_drawings || !prose::is_explained(&puzzle.general()),
        None => has_drawings && !about.prose.is_empty(),
    }
}

fn complete(puzzle: &Puzzle) -> Result<General, Error> {
    let mut general = puzzle.general().into_owned();
    if general.about.artwork.is_some() {
        paint(&mut general);
        return general.checked().map_err(json::fault);
    }
    Ok(recognise::beside_named_rules(general))
}
