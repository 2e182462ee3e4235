//! Puzzles and answers as text.

use ninefold_draw::Filling;
use ninefold_kernel::Goal;
use ninefold_model::{Error, Phrase, Puzzle, general::mask::Mask};
use ninefold_text::{Format, Layout, Record, write_filled, write_puzzle};

use crate::{
    answer::{Answer, Solution, answer},
    scope::Scope,
};

impl Answer<'_> {
    /// Appends the solution in this format, or else in the record's own layout. A link holds it beside the clues.
    pub fn write_solution(&self, to: Option<Format>, out: &mut String) {
        let (Some(Format::Sudokupad), Some(puzzle), Some(solution)) = (to, self.puzzle, &self.solution) else {
            return self.write_in(to.map_or(self.record.layout, Format::layout), out);
        };
        let mut solved = puzzle.general().into_owned();
        solved.about.solution = Some(solution.numbers());
        *out += &ninefold_import::sudokupad_link(&solved);
    }

    fn write_in(&self, layout: Layout, out: &mut String) {
        match (self.puzzle, &self.solution) {
            (Some(Puzzle::Classic(_, None)), Some(Solution::Classic(grid))) => layout.write(grid, out),
            (Some(puzzle), Some(solution)) => write_filled(&puzzle.general(), &solution.numbers(), layout, out),
            _ => {}
        }
    }

    /// Appends the puzzle, the verdict and the solution if there is one, separated by tabs.
    pub fn write_columns(&self, out: &mut String) {
        if self.is_plain() {
            self.classic_checked().write_columns(out)
        } else {
            self.general_checked().write_columns(out)
        }
    }
}

/// Appends each solution on lines of its own, and fails at the first record that has none.
pub fn append_solutions<S: Scope>(records: &[Record], out: &mut String) -> Result<(), Error> {
    for answer in answer::<S>(records, Goal::SOLUTION).map(Answer::settled) {
        if let Some(error) = answer.error {
            return Err(error);
        }
        out.extend((!out.is_empty()).then_some('\n'));
        out.extend(answer.record.follows_gap.then_some('\n'));
        answer.write_in(answer.record.layout, out);
    }
    Ok(())
}

/// The same for the puzzles themselves.
pub fn append_puzzles<S: Scope>(records: &[Record], to: Format, out: &mut String) -> Result<(), Error> {
    records.iter().try_for_each(|record| {
        out.extend((!out.is_empty()).then_some('\n'));
        convert::<S>(record, to, out)
    })
}

/// Appends a record's puzzle in another format, unless that has no room for its rules.
pub fn convert<S: Scope>(record: &Record, to: Format, out: &mut String) -> Result<(), Error> {
    let puzzle = record.puzzle()?;
    if let (Puzzle::General(general), false) = (puzzle, to == Format::Sudokupad) {
        S::admit(general, record)?;
    }
    write::<S>(puzzle, to, out).map_err(|error| record.locate(error))
}

pub(crate) fn write<S: Scope>(puzzle: &Puzzle, to: Format, out: &mut String) -> Result<(), Error> {
    if to == Format::Sudokupad { S::link(puzzle).map(|link| *out += &link) } else { write_puzzle(puzzle, to, out) }
}

/// A record's puzzle as SVG on one line. A caption names any rules that have no drawing.
pub fn draw(record: &Record) -> Result<String, Error> {
    let puzzle = record.puzzle()?.general();
    let caption = Vec::from_iter(ninefold_draw::undrawn(&puzzle).iter().map(Phrase::to_string)).join(" · ");
    Ok(ninefold_draw::picture(&puzzle, Filling::default(), &caption))
}

/// For whoever is about to show all of a puzzle that has fog.
pub fn fog_warning() -> Phrase {
    phrase!("variant.fog")
}

/// A puzzle as SVG with what a player has written, and with this caption.
pub fn picture<S: Scope>(record: Record, digits: &[u8], marks: &[Mask], caption: &str) -> Result<String, Error> {
    let puzzle = S::open(vec![record]).swap_remove(0).puzzle?;
    let puzzle = puzzle.general();
    Ok(ninefold_draw::picture(&puzzle, Filling { digits: &puzzle.fitted(digits), marks }, caption))
}
